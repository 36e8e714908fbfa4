//! Keyboard layouts.

use crate::desk::{Desk, STAIRS_WON};
use crate::process::output;

#[test]
#[ignore = "needs Xvfb"]
fn azerty_moves_by_place_and_takes_shortcuts_by_label() {
    let desk = Desk::new();
    // The X server gives xdotool's keyboard a layout of its own when it is first used.
    desk.press("shift");
    output(&mut desk.command("setxkbmap", "fr")).expect("a French layout");
    let game = desk.play();
    // Z and Q lie where a US keyboard has W and A.
    desk.press("d s z q");
    assert_eq!(desk.copy_moves(), "Rdul");
    desk.press("ctrl+z ctrl+z d s d");
    assert_eq!(game.line("won "), STAIRS_WON);
}
