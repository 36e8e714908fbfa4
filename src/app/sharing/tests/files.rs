//! A page has no disk.

use super::*;
use crate::app::editor::Editor;
use crate::app::games::GameId;
use crate::app::screens::LevelSelect;
use crate::app::{Document, Key};
use crate::stone::format::{Collection, read_level};
use crate::stone::generate::{Recipe, generate};

impl Rig {
    /// Presses `keys`, which must ask for the picker.
    #[track_caller]
    fn pick_by(&mut self, keys: &str) -> &mut Rig {
        self.requests.clear();
        assert!(self.press(keys).requests.contains(&Request::PickFile));
        self
    }
}

#[test]
fn a_picked_file_is_kept_and_played_or_only_gives_its_solutions() {
    let storage = MemoryStorage::default();
    let mut rig = page_on(&storage);
    rig.pick_by("End Up Up Up Up Enter").hand("pack.txt", format!("{YARD}\n{CORRIDOR}"));
    assert!(rig.screen::<LevelSelect>().is_some());

    let solved = format!("{CORRIDOR}Solution: RR");
    rig.pick_by("m End Up Up Up Up Enter").hand("solved.txt", &solved);
    assert_eq!(rig.toast(), "Solutions imported: 1.");
    assert_eq!(storage.list("levels").unwrap(), ["pack.txt"]);
    rig.pick_by("m End Up Up Up Up Enter").press("Right").hand("dropped.txt", &solved);
    assert_eq!(storage.list("levels").unwrap().len(), 2, "that picker was cancelled");

    rig.go_home().hand("pack.txt", format!("{YARD}\n{CORRIDOR}"));
    let (name, bytes) = rig.press("x").download();
    assert!(name == "pack.sok" && rig.toast().ends_with("2 levels: pack.sok"), "{}", rig.toast());
    assert!(Collection::read(&bytes).unwrap().entry(2).unwrap().level.unwrap().solution.is_some());
    rig.press("Tab").pick_by("End Enter");
    assert!(!rig.overlay().unwrap().contains("folder"));
}

#[test]
fn the_editor_opens_a_picked_file_and_each_save_is_kept_and_downloaded() {
    let storage = MemoryStorage::default();
    let mut rig = page_on(&storage);
    rig.app.edit(Document::blank());
    rig.pick_by("Esc End Up Up Up Enter").hand("mine.txt", CORRIDOR);
    assert!(rig.screen::<Editor>().is_some());
    let (name, bytes) = rig.press("Ctrl+s").download();
    assert_eq!((&*name, rig.toast()), ("mine.txt", "Saved as level 1 of mine.txt"));
    assert_eq!(storage.read("levels/mine.txt").unwrap(), bytes);

    rig.press("Ctrl+Shift+s Del").input(Input::Text("/etc/../a:b".into())).frame();
    let (name, bytes) = rig.press("Enter").download();
    assert_eq!((&*name, storage.read("levels/a_b.txt").unwrap()), ("a_b.txt", bytes));

    let (name, bytes) = rig.press("Esc End Up Up Up Enter x Enter").download();
    assert_eq!((&*name, rig.toast()), ("a-b.sok", "Saved a copy as a-b.sok"));
    assert_eq!(read_level(str::from_utf8(&bytes).unwrap()).unwrap().title, "Corridor");
}

#[test]
fn klotski_and_snake_keep_and_play_their_own_files_and_pass_on_a_level_file() {
    let storage = MemoryStorage::default();
    let mut rig = page_on(&storage);
    rig.app.open_game("klotski");
    rig.settle().press("m").pick_by("Tab").hand("mine.txt", "VCCW/VCCW/XHHY/XabY/c..d");
    assert_eq!((rig.app.top().game(), rig.toast()), (Some(GameId::Klotski), "Kept as mine.txt"));
    assert_eq!(rig.app.screens.len(), 2, "the game has taken the list's place");
    rig.app.open_game("snake");
    rig.settle().hand("mine.txt", "......\n..>...\n......\n......\nGoal: 1\n");
    assert_eq!(rig.app.top().game(), Some(GameId::Snake));
    assert!(rig.hand("bad.txt", "....\n....\n....\n....").toast().contains("one head"));
    assert_eq!(rig.hand("yard.txt", YARD).lurd(), "");
    let kept = ["klotski", "snake", "levels"].map(|folder| storage.list(folder).unwrap());
    assert_eq!(kept, [["mine.txt"], ["mine.txt"], ["yard.txt"]]);
}

#[test]
fn the_picture_of_a_route_is_a_download() {
    let (recipe, storage) = (Recipe::new(Size::new(24, 14), 1), MemoryStorage::default());
    let mut rig = page_on(&storage);
    rig.follow(&recipe.to_string());
    for dir in generate(&recipe).unwrap().solution.unwrap() {
        rig.tap([Key::Left, Key::Up, Key::Right, Key::Down][dir as usize]);
    }
    rig.results();
    let (name, bytes) = rig.press("Down Enter").download();
    assert_eq!((name, &bytes[1..4]), (format!("ruin-{recipe}.png"), &b"PNG"[..]));
    assert_eq!(storage.list("pictures").unwrap(), [""; 0]);
}

#[test]
fn a_level_file_is_deleted_from_the_library_after_a_question() {
    let storage = MemoryStorage::default();
    let mut rig = page_on(&storage);
    rig.hand("two.txt", format!("{YARD}\n{CORRIDOR}")).press("Tab Del Enter");
    assert_eq!(storage.list("levels").unwrap(), ["two.txt"]);
    assert!(rig.overlay().unwrap().contains(">two"), "{:?}", rig.overlay());
    rig.press("Del Down Enter");
    assert_eq!(storage.list("levels").unwrap(), [""; 0]);
    assert!(!rig.overlay().unwrap().contains("two"), "{:?}", rig.overlay());
}
