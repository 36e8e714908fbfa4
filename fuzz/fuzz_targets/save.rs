//! Edits to the files of a stone game: no panic in starting, resuming it or playing on.
//!
//! Each run writes them anew, which is quickest in a `TMPDIR` that is in memory.
//!
//! ```sh
//! TMPDIR=/dev/shm RUSTC_BOOTSTRAP=1 cargo fuzz run -s none save -- \
//!     -max_total_time=600 -max_len=256 -timeout=20
//! ```
#![no_main]

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use stone_maze::app::{App, Key, Pace, Request};
use stone_maze::stone::Level;
use stone_maze::stone::format::Collection;
use stone_maze_fuzz::{Edit, edited, press, start, tap};
use tempfile::TempDir;

static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let collection = Collection::from_text(include_str!("../../tests/fixtures/levels/stone.txt"));
    collection.unwrap().entries().map(|entry| entry.level.unwrap()).collect()
});

/// What is left by muting the sound, winning one level and leaving another half way.
static FILES: LazyLock<Vec<(PathBuf, Vec<u8>)>> = LazyLock::new(|| {
    let home = TempDir::new().unwrap();
    let mut app = start(home.path());
    app.play(LEVELS[0].clone());
    press(&mut app, "ndddsdddw");
    app.play(LEVELS[1].clone());
    press(&mut app, "ddddsrzdz");
    drop(app);
    let folders = ["saves", "records"].map(|name| fs::read_dir(home.path().join(name)).unwrap());
    let mut paths: Vec<_> =
        folders.into_iter().flatten().map(|file| file.unwrap().path()).collect();
    paths.push(home.path().join("settings.toml"));
    paths.sort();
    let name = |path: &Path| path.strip_prefix(&home).unwrap().to_owned();
    paths.iter().map(|path| (name(path), fs::read(path).unwrap())).collect()
});

fuzz_target!(|input: (bool, Vec<Edit>)| {
    let (by_menu, edits) = input;
    let home = TempDir::new().unwrap();
    for (index, (name, bytes)) in FILES.iter().enumerate() {
        let own = edits.iter().filter(|edit| usize::from(edit.file) % FILES.len() == index);
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, edited(bytes, &own.collect::<Vec<_>>())).unwrap();
    }
    let mut app = start(home.path());
    let has_begun = if by_menu { choose_continue(&mut app) } else { play_level(&mut app) };
    assert!(has_begun || (by_menu && !edits.is_empty()));
    press(&mut app, "yyzzzzzzyysdrz");
    app.draw(&mut vec![0; app.viewport().canvas().area()], 0);
});

fn play_level(app: &mut App) -> bool {
    app.play(LEVELS[1].clone());
    has_reported(app)
}

fn choose_continue(app: &mut App) -> bool {
    tap(app, Key::Enter);
    while !has_reported(app) {
        if app.pace() != Pace::Full {
            return false;
        }
        std::thread::yield_now();
        app.tick();
    }
    true
}

fn has_reported(app: &mut App) -> bool {
    app.requests().any(|request| matches!(request, Request::Report(_)))
}
