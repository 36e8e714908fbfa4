//! Text to and from another program.

use crate::desk::{Desk, STAIRS};
use crate::process::{output, wait_until};

#[test]
#[ignore = "needs Xvfb"]
fn a_board_is_pasted_and_its_moves_are_copied() {
    let desk = Desk::new();
    let text = STAIRS.replace("Stairs", "石阶");
    desk.write("copied.txt", &text);
    let mut owner =
        desk.start(&mut desk.command("xclip", "-selection clipboard -quiet copied.txt"));
    let mut paste = desk.command("xclip", "-selection clipboard -out");
    wait_until("the board on the clipboard", || output(&mut paste).as_ref() == Some(&text));

    let game = desk.open(&mut desk.game(""));
    desk.press("ctrl+v");
    game.line("level 石阶 hash ");
    owner.end_by("TERM");
    desk.press("Right Down Right");
    assert_eq!(desk.copy_moves(), "Rdr");
}
