//! The store as the app uses it, on real folders and on storage of other kinds.

mod faults;
mod level_files;
mod records;
mod saves;
mod settings;
mod storage;

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::*;

const SAVE: &str = "saves/stone-00ff.save";
const BASE: &str = "saves/stone-00ff.b1.base";
const RECORDS: &str = "records/stone-00ff.records";
const SETTINGS: &str = "settings.toml";

fn key() -> Key {
    Key::new("stone", "00ff")
}

fn run(steps: u64, pushes: u64, ms: u64) -> Record {
    let steps = Some(steps);
    let pushes = Some(pushes);
    let ms = Some(ms);
    Record {
        player: "Ada".into(),
        title: "第一道门".into(),
        steps,
        pushes,
        ms,
        ..Record::default()
    }
}

fn save(store: &mut Store, moves: &str) {
    store.save_with_base(&key(), "The first gate", moves.to_owned(), "b1", || "board");
}

fn load(store: &mut Store) -> Option<(String, String)> {
    store.load_with_base(&key())
}

fn notices(store: &mut Store) -> Vec<Notice> {
    store.flush();
    std::iter::from_fn(|| store.next_notice()).collect()
}

fn names_in(folder: impl AsRef<Path>) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<String> = entries.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

fn fixture() -> TempDir {
    crate::testing::stored_home("store-v1")
}

#[test]
fn every_file_of_version_1_opens() {
    let home = fixture();
    let mut store = Store::open(home.path());
    assert_eq!(store.latest_save(|_| true), Some((&key(), "The first gate")));
    assert_eq!(load(&mut store), Some(("rRR".into(), "board".into())));
    assert_eq!(store.replay(&key(), &run(8, 2, 4200)).as_deref(), Some("rRRdrrru"));
    let expected = Settings {
        volume: 35,
        muted: true,
        language: LanguageChoice::Chinese,
        walking_speed: 5,
        zoom: 2,
        full_screen: true,
        reduced_motion: true,
        stuck_warnings: false,
        player_name: "小明".into(),
        keys: [("undo".into(), vec!["Z".into(), "Backspace".into()])].into(),
        // The settings that this file does not name.
        ..Settings::default()
    };
    assert_eq!(*store.settings(), expected);
    assert_eq!(notices(&mut store), []);
}
