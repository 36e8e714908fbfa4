//! What the targets for stored files share.
//!
//! A checksum would stop nearly every random file, so files are unsealed, edited and sealed again.

use std::path::Path;

use libfuzzer_sys::arbitrary::{self, Arbitrary};
use miniz_oxide::{deflate, inflate};
use stone_maze::app::{App, Environment, Input, Key};
use stone_maze::grid::Size;
use xxhash_rust::xxh3::xxh3_64;

const WINDOW: Size = Size::new(160, 120);

#[derive(Arbitrary, Clone, Copy, Debug, PartialEq)]
enum Layer {
    Body,
    Head,
    Sealed,
}

#[derive(Arbitrary, Debug)]
pub struct Edit<'a> {
    pub file: u8,
    layer: Layer,
    at: u16,
    removed: u8,
    inserted: &'a [u8],
}

pub fn start(home: &Path) -> App {
    let mut environment = Environment::default();
    environment.home = Some(home.to_owned());
    App::new(WINDOW, environment)
}

pub fn tap(app: &mut App, key: Key) {
    app.input(Input::KeyDown { place: key, label: key });
    app.input(Input::KeyUp(key));
}

pub fn press(app: &mut App, letters: &str) {
    for letter in letters.chars() {
        tap(app, Key::Char(letter));
        for _ in 0..8 {
            app.tick();
        }
    }
}

/// The file with its edits made, in the format that `docs/saves.md` gives.
pub fn edited(file: &[u8], edits: &[&Edit]) -> Vec<u8> {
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
