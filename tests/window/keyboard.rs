//! Keyboard layouts, and what keys type.

use crate::desk::{Desk, STAIRS, STAIRS_WON};
use crate::process::{output, wait_until};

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

/// The name is typed into the file browser, and the level starts only if it came out right.
#[test]
#[ignore = "needs Xvfb"]
fn a_field_gets_keypad_digits_and_no_letter_of_a_shortcut_or_an_arrow() {
    let desk = Desk::new();
    desk.write("4286.txt", STAIRS);
    let game = desk.open(&mut desk.game(""));
    wait_until("the title screen", || desk.picture().is_drawn_to(1280, 720));
    let heading = || desk.picture().pixels[..40 * 1400].to_vec();
    let title = heading();
    desk.press("ctrl+o");
    wait_until("the browser", || heading() != title);
    // The folder is read behind a veil, which looks the same.
    std::thread::sleep(std::time::Duration::from_secs(1));
    desk.press("Num_Lock KP_Left KP_Down UF701 ctrl+b super+b KP_Up KP_Right Return");
    game.line("level Stairs ");
    // In a game the same keys are arrows.
    desk.press("KP_Right KP_Down KP_Right KP_Down KP_Right");
    assert_eq!(game.line("won "), STAIRS_WON);
}
