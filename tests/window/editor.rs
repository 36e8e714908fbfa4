//! The editor under a real mouse.

use std::fs;

use crate::desk::Desk;
use crate::process::{wait_for, wait_until};

/// Where things are in a window of 1280x720.
fn tool(index: u32) -> String {
    format!("mousemove 28 {}", 64 + 50 * index)
}

fn brush(index: u32) -> String {
    format!("mousemove 78 {}", 64 + 50 * index)
}

fn tile(x: u32, y: u32) -> String {
    format!("mousemove {} {}", 284 + 64 * x, 72 + 64 * y)
}

const SAVE: &str = "mousemove 1250 114";

#[test]
#[ignore = "needs Xvfb"]
fn a_level_with_a_gate_and_a_pit_is_drawn_saved_opened_and_won() {
    let desk = Desk::new();
    let mut editor = desk.open(&mut desk.game("edit mine.txt"));
    desk.resize(1280, 720);
    wait_until("the editor", || desk.picture().is_drawn_to(1280, 720));
    let click = |place: &str| _ = desk.xdotool(&format!("{place} click 1"));

    click(&tool(1));
    for x in [5, 9] {
        desk.xdotool(&format!("{} mousedown 1 {} mouseup 1", tile(x, 1), tile(x, 7)));
    }
    for (index, x, y) in
        [(2, 2, 2), (3, 2, 3), (3, 7, 3), (4, 2, 4), (5, 11, 3), (6, 5, 3), (7, 9, 3)]
    {
        click(&brush(index));
        click(&tile(x, y));
    }
    [&tool(6), &tile(5, 3), &tile(2, 4), SAVE].into_iter().for_each(click);
    let file = wait_for("the level's file", || fs::read_to_string(desk.path("mine.txt")).ok());
    assert!(file.contains("# S  G S ~ E#") && file.contains("Link: 6,4 <- 3,5"), "{file}");
    editor.end_by("TERM");

    let game = desk.open(&mut desk.game("play mine.txt"));
    game.line("level ");
    desk.press(&format!("Down{}", " Right".repeat(9)));
    assert_eq!(game.line("won "), "won steps 10 pushes 3");
}
