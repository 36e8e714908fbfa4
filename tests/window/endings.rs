//! However the game ends, the player's progress is there at the next start.

use std::path::PathBuf;
use std::time::Duration;
use std::{fs, thread};

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::desk::{Desk, GAME_WINDOW, STAIRS_KEYS, STAIRS_WON};
use crate::process::{Process, wait_for, wait_until};

fn saved_files(desk: &Desk, extension: &str) -> Vec<PathBuf> {
    let files = fs::read_dir(desk.path("home/saves")).into_iter().flatten().flatten();
    files
        .map(|file| file.path())
        .filter(|path| path.extension() == Some(extension.as_ref()))
        .collect()
}

fn save(desk: &Desk) -> Option<Vec<u8>> {
    fs::read(saved_files(desk, "save").first()?).ok()
}

#[test]
#[ignore = "needs Xvfb"]
fn killed_at_random_moments_it_always_resumes() {
    let desk = Desk::new();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let pacing = format!("key --delay 20 {}", "Left Right ".repeat(200));
    let (mut game, mut known) = (desk.play(), String::from("R"));
    desk.press("Right");
    for _ in 0..8 {
        let before = wait_for("a save", || save(&desk));
        desk.press("Left Right");
        wait_until("a newer save", || save(&desk).is_some_and(|save| save != before));
        let player = desk.start(&mut desk.command("xdotool", &pacing));
        // Saves come twice a second, so this covers every moment between and during them.
        thread::sleep(Duration::from_millis(random.next_u64() % 600));
        game.end_by("KILL");
        drop(player);
        desk.xdotool("keyup Left keyup Right");

        game = desk.play();
        let moves = desk.copy_moves();
        assert!(moves.len() > known.len() && moves.starts_with(&known), "{known} became {moves}");
        known = moves;
    }
    assert!(saved_files(&desk, "damaged").is_empty());
    desk.press("Right Down Right Down Right");
    let steps = known.len() + usize::from(known.ends_with('l')) + 4;
    assert_eq!(game.line("won "), format!("won steps {steps} pushes 1"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_save_that_is_cut_short_is_kept_and_the_game_starts() {
    for halves_left in [1, 0] {
        let desk = Desk::new();
        let mut game = desk.play();
        desk.press("Right Left");
        wait_for("a save", || save(&desk));
        game.end_by("TERM");
        let mut cut = save(&desk).unwrap();
        cut.truncate(cut.len() * halves_left / 2);
        fs::write(&saved_files(&desk, "save")[0], &cut).unwrap();

        desk.win(&desk.play());
        assert!(saved_files(&desk, "damaged").iter().any(|path| fs::read(path).unwrap() == cut));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_ends_it_cleanly_with_the_last_move_saved() {
    for signal in ["INT", "TERM", "HUP"] {
        let desk = Desk::new();
        let mut game = desk.play();
        desk.press("Right Down Right");
        assert_eq!(desk.copy_moves(), "Rdr");
        assert!(game.end_by(signal).success(), "{signal}");
        assert_eq!(game.stderr(), "");

        let game = desk.play();
        desk.press("Down Right");
        assert_eq!(game.line("won "), STAIRS_WON);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn it_plays_on_when_nobody_reads_its_output() {
    let desk = Desk::new();
    let closed = |_| std::io::pipe().unwrap().1.into();
    let mut game = Process::start_with(&mut desk.game("play level.txt"), &desk.path(""), closed);
    desk.focus(GAME_WINDOW);
    desk.press(STAIRS_KEYS);
    wait_until("the win in the records", || {
        let records = desk.game("records --json").output().unwrap().stdout;
        String::from_utf8(records).unwrap().contains(r#""steps":5"#)
    });
    assert!(game.end_by("INT").success());
    assert_eq!(game.stderr(), "");
}
