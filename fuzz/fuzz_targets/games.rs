//! Edits to the other stored files: the smaller games' saves, a draft, and every game's records.
//!
//! ```sh
//! TMPDIR=/dev/shm RUSTC_BOOTSTRAP=1 cargo fuzz run -s none games -- \
//!     -max_total_time=600 -max_len=256 -timeout=20
//! ```
#![no_main]

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use libfuzzer_sys::fuzz_target;
use stone_maze::app::Key::{Down, Enter};
use stone_maze_fuzz::{Edit, edited, press, start, tap};
use tempfile::TempDir;

const FOLDERS: [&str; 3] = ["arcade-v1/saves", "draft-v1/saves", "games-v1/records"];

static FILES: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures");
    let files = FOLDERS.iter().flat_map(|folder| fs::read_dir(fixtures.join(folder)).unwrap());
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.sort();
    paths
});

fuzz_target!(|edits: Vec<Edit>| {
    let Some(first) = edits.first() else { return };
    let source = &FILES[usize::from(first.file) % FILES.len()];
    let name = source.file_name().unwrap().to_str().unwrap();
    let (folder, way_from_title) = match name {
        _ if name.ends_with(".records") => {
            ("records", &[Down, Down, Down, Down, Down, Enter, Enter, Enter][..])
        }
        _ if name.starts_with("draft") => ("saves", &[Down, Down, Down, Down, Enter, Enter][..]),
        _ => ("saves", &[Enter][..]),
    };
    let home = TempDir::new().unwrap();
    let bytes = edited(&fs::read(source).unwrap(), &Vec::from_iter(&edits));
    fs::create_dir(home.path().join(folder)).unwrap();
    fs::write(home.path().join(folder).join(name), bytes).unwrap();

    let mut app = start(home.path());
    for &key in way_from_title {
        tap(&mut app, key);
    }
    // A replay is read on another thread.
    std::thread::sleep(Duration::from_millis(2));
    press(&mut app, "]]]]zzysdwar");
    app.draw(&mut vec![0; app.viewport().canvas().area()], 0);
});
