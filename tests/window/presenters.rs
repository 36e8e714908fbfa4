//! Both ways to the screen.

use std::collections::HashSet;

use crate::desk::Desk;
use crate::process::{Process, wait_until};

const SIZES: [(usize, usize); 8] =
    [(1, 1), (1399, 899), (333, 777), (2, 601), (1025, 641), (901, 1), (17, 13), (801, 603)];

/// Waits for `--stats` to say that frames go through `presenter`.
#[track_caller]
pub(crate) fn wait_for_frames(game: &Process, presenter: &str) {
    wait_until(presenter, || game.stderr().contains(&format!(" ms, {presenter} ")));
}

fn resize_and_win(presenter: &str) {
    let desk = Desk::new();
    let mut game = desk.open(&mut desk.game(&format!("play level.txt --presenter {presenter}")));
    for (width, height) in SIZES {
        // As in a drag: sizes that come faster than frames, and then one that stays.
        let drag =
            (1..=12).map(|step| format!("windowsize {} {}", step * 97 + width % 7, step * 59));
        desk.xdotool(&format!("getwindowfocus {}", drag.collect::<Vec<_>>().join(" ")));
        desk.resize(width, height);
        wait_until("a frame of the new size", || desk.picture().is_drawn_to(width, height));
    }
    desk.win(&game);
    assert!(game.end_by("TERM").success());

    let check = desk.game("check level.txt --json").output().unwrap().stdout;
    let hash = serde_json::from_slice::<serde_json::Value>(&check).unwrap()["hash"].take();
    let expected = format!("level Stairs hash {}\nwon steps 5 pushes 1\n", hash.as_str().unwrap());
    assert_eq!(String::from_utf8(game.stdout_bytes()).unwrap(), expected);
    assert_eq!(game.stderr(), "");
}

#[test]
#[ignore = "needs Xvfb"]
fn software_is_resized_and_won() {
    resize_and_win("software");
}

#[test]
#[ignore = "needs Xvfb"]
fn pixels_is_resized_and_won() {
    resize_and_win("pixels");
}

#[test]
#[ignore = "needs Xvfb"]
fn both_show_the_same_pixels_at_an_odd_size() {
    let (width, height) = (1101, 703);
    let [(_one, software), (_other, pixels)] = ["software", "pixels"].map(|presenter| {
        let desk = Desk::new();
        desk.write("home/settings.toml", "version = 1\nreduced_motion = true\n");
        let game = desk.open(&mut desk.game(&format!("play level.txt --presenter {presenter}")));
        desk.resize(width, height);
        (game, desk)
    });
    wait_until("the same picture from both", || {
        let picture = software.picture();
        picture.is_drawn_to(width, height)
            && picture == pixels.picture()
            && picture.pixels.iter().collect::<HashSet<_>>().len() > 50
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn auto_plays_in_software_with_vulkan_hidden() {
    let desk = Desk::new();
    let mut command = desk.game("play level.txt --stats");
    let game = desk.open(command.env("VK_ICD_FILENAMES", "/none").env("WGPU_BACKEND", "vulkan"));
    wait_for_frames(&game, "software");
    desk.win(&game);
}
