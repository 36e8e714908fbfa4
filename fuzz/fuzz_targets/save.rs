//! Edits to the files of a real game: no panic in starting, resuming it or playing on.
//!
//! A checksum would stop nearly every random file, so the files are unsealed, edited and sealed
//! again. Each run writes them anew, which is quickest in a `TMPDIR` that is in memory.
//!
//! ```sh
//! TMPDIR=/dev/shm RUSTC_BOOTSTRAP=1 cargo fuzz run -s none save -- \
//!     -max_total_time=600 -max_len=256 -timeout=20
//! ```
#![no_main]

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use libfuzzer_sys::arbitrary::{self, Arbitrary};
use libfuzzer_sys::fuzz_target;
use miniz_oxide::{deflate, inflate};
use stone_maze::app::{App, Environment, Input, Key, Pace, Request};
use stone_maze::grid::Size;
use stone_maze::stone::Level;
use stone_maze::stone::format::Collection;
use tempfile::TempDir;
use xxhash_rust::xxh3::xxh3_64;

const WINDOW: Size = Size::new(160, 120);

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

#[derive(Arbitrary, Clone, Copy, Debug, PartialEq)]
enum Layer {
    Body,
    Head,
    Sealed,
}

#[derive(Arbitrary, Debug)]
struct Edit<'a> {
    file: u8,
    layer: Layer,
    at: u16,
    removed: u8,
    inserted: &'a [u8],
}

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

fn start(home: &Path) -> App {
    let mut environment = Environment::default();
    environment.home = Some(home.to_owned());
    App::new(WINDOW, environment)
}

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

fn tap(app: &mut App, key: Key) {
    app.input(Input::KeyDown { place: key, label: key });
    app.input(Input::KeyUp(key));
}

fn press(app: &mut App, letters: &str) {
    for letter in letters.chars() {
        tap(app, Key::Char(letter));
        for _ in 0..8 {
            app.tick();
        }
    }
}

/// The file with its edits made, in the format that `docs/saves.md` gives.
fn edited(file: &[u8], edits: &[&Edit]) -> Vec<u8> {
    if edits.is_empty() || !file.starts_with(b"stone-maze ") {
        return edits.iter().copied().fold(file.to_vec(), apply);
    }
    let layer =
        |layer, bytes| edits.iter().copied().filter(|edit| edit.layer == layer).fold(bytes, apply);
    let parts: Vec<&[u8]> = file.splitn(3, |&byte| byte == b'\n').collect();
    let head = layer(Layer::Head, parts[1].to_vec());
    let body = layer(Layer::Body, inflate::decompress_to_vec_zlib(parts[2]).unwrap());
    let body = deflate::compress_to_vec_zlib(&body, 0);
    let (head_sum, body_sum) = (xxh3_64(&head), xxh3_64(&body));
    let checks = format!("stone-maze 1 {head_sum:016x} {body_sum:016x} {:x}\n", body.len());
    layer(Layer::Sealed, [checks.as_bytes(), &head, b"\n", &body].concat())
}

fn apply(mut bytes: Vec<u8>, edit: &Edit) -> Vec<u8> {
    let start = usize::from(edit.at) % (bytes.len() + 1);
    let end = bytes.len().min(start + usize::from(edit.removed));
    bytes.splice(start..end, edit.inserted.iter().copied());
    bytes
}
