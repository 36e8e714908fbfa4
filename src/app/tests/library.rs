//! Finding one's way among many collections.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::{Rig, keep_shot};
use crate::app::screens::{LevelSelect, LibraryScreen};
use crate::app::{Input, Key};
use crate::grid::{Pos, Size};

/// Level N is won by N steps to the right.
fn corridors(title: &str, levels: usize) -> String {
    let level = |number: usize| {
        let (gap, wall) = (" ".repeat(number - 1), "#".repeat(number + 4));
        format!("{wall}\n#@{gap}$.#\n{wall}\nTitle: {title} room {number}\n\n")
    };
    format!("Collection: {title}\nAuthor: Ada\n\n{}", String::from_iter((1..=levels).map(level)))
}

fn put(folder: &Path, name: &str, text: &str) {
    fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
    fs::write(folder.join(name), text).unwrap();
}

fn furnished_home() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    let levels = home.path().join("levels");
    put(&levels, "a.sok", &corridors("Set 10", 3));
    put(&levels, "b.sok", &corridors("Set 9", 40));
    put(&levels, "notes.txt", "Dear reader");
    put(&levels, "China/Old/c.txt", &corridors("华容 Garden", 2).replace("room 2", "小桥流水"));
    home
}

impl Rig {
    /// In the library, which is reached from the title of a game with nothing to continue.
    fn in_library(locale: &str, home: &TempDir) -> Rig {
        let mut rig = Rig::new(locale, Some(home.path()));
        rig.press("Down Down Enter Tab");
        rig
    }

    fn words(&self) -> String {
        self.overlay().unwrap_or_default()
    }

    fn search(&mut self, text: &str) -> &mut Rig {
        self.input(Input::Text(text.into())).settle()
    }

    /// The number of the [`corridors`] level in play.
    fn corridor(&self) -> u32 {
        self.position().board().size().width - 4
    }
}

#[test]
fn collections_are_listed_by_their_own_titles_in_their_folders() {
    let home = furnished_home();
    let mut rig = Rig::in_library("en", &home);
    assert_eq!(
        rig.words(),
        ">Campaign, China, notes, Set 9, Set 10, Open a file…, Add a folder… | 0 of 72 solved"
    );
    assert!(rig.press("Down Down").words().contains("no level"), "{}", rig.words());
    assert_eq!(
        rig.press("Up Enter Enter").words(),
        "Up one folder, >华容 Garden | 0 of 2 solved, Ada, China/Old/c.txt"
    );
    assert!(rig.press("Esc Left").words().contains(">China"));
    assert!(rig.press("Down Down Enter").words().starts_with("Set 9 0/40"));
    assert!(rig.press("Tab").words().contains(">Set 9"));
    assert_eq!(rig.press("Esc").app.screens.len(), 1);
}

#[test]
fn a_search_finds_collections_authors_levels_and_numbers_in_either_language() {
    let home = furnished_home();
    let mut rig = Rig::in_library("en", &home);
    for (typed, found) in [
        ("ＳＥＴ ada", "Collections, >Set 9, Set 10 |"),
        ("华容", "Collections, >华容 Garden |"),
        ("流水", "Levels, >2. 华容 Garden 小桥流水 |"),
        ("b.sok 37", "Levels, >37. Set 9 room 37 |"),
        ("room 3 a.sok", "Levels, >3. Set 10 room 3 |"),
    ] {
        assert!(rig.search(typed).words().starts_with(found), "{typed}: {}", rig.words());
        rig.press("Esc");
    }
    assert_eq!(rig.search("zzz").press("Enter").words(), "");
    assert!(rig.app.text_area().is_some() && rig.screen::<LibraryScreen>().is_some());
    // Enter waits for the rows of what was typed just before it.
    rig.press("Esc").input(Input::Text("b.sok 12".into())).press("Enter");
    assert_eq!(rig.corridor(), 12);
}

#[test]
fn keys_go_to_a_number_a_neighbour_or_the_next_unsolved_and_a_restart_keeps_the_place() {
    let home = furnished_home();
    let mut rig = Rig::in_library("en", &home);
    rig.search("set 9").press("Enter");
    assert!(rig.press("3 7").words().contains("room 37"));
    assert!(rig.press("2").words().contains("room 2 |"), "372 is no level, so 2 begins anew");
    rig.press("Enter").walk("rr").results();
    assert_eq!(rig.press("Enter PgUp PgUp").corridor(), 1);
    assert_eq!(rig.press("PgUp").toast(), "This is the first level.");
    assert_eq!(rig.press("Shift+PgDn").corridor(), 3);
    assert_eq!(rig.press("PgDn").corridor(), 4);
    drop(rig);

    let mut rig = Rig::new("en", Some(home.path()));
    assert!(rig.press("Down Down Enter").words().starts_with("Set 9 1/40 | Set 9 room 4 |"));
    assert!(rig.press("Home u").words().contains("room 3 |"));
    assert!(rig.press("Tab").words().contains("| 1 of 40 solved"));
    assert!(rig.press("Enter").words().contains("room 3 |"));
}

#[test]
fn a_restart_reads_again_only_the_files_that_changed() {
    let home = furnished_home();
    drop(Rig::in_library("en", &home));
    let levels = home.path().join("levels");
    let rewrite = |name: &str, title: &str, seconds_later: u64| {
        let modified = fs::metadata(levels.join(name)).unwrap().modified().unwrap();
        put(&levels, name, &corridors(title, 1));
        let file = fs::File::options().write(true).open(levels.join(name)).unwrap();
        file.set_modified(modified + std::time::Duration::from_secs(seconds_later)).unwrap();
    };
    rewrite("a.sok", "Unnoticed", 0);
    rewrite("b.sok", "Changed", 5);
    fs::remove_dir_all(levels.join("China")).unwrap();
    let words = Rig::in_library("en", &home).words();
    assert!(words.starts_with(">Campaign, Changed, notes, Set 10, Open"), "{words}");
}

#[test]
fn a_dropped_folder_and_an_opened_file_stay_listed_until_they_are_unlisted() {
    let (home, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    for number in 1..=9 {
        put(elsewhere.path(), &format!("Mine/{number}.xsb"), &corridors(&format!("M{number}"), 2));
    }
    put(elsewhere.path(), "stray.txt", &corridors("Stray", 2));
    #[cfg(unix)]
    std::os::unix::fs::symlink(".", elsewhere.path().join("Mine/again")).unwrap();
    let mut rig = Rig::new("en", Some(home.path()));
    rig.input(Input::Drop(elsewhere.path().join("Mine"))).settle();
    assert!(rig.words().starts_with("Up one folder, >M1, M2"), "{}", rig.words());
    rig.press("Down Enter Tab Left").input(Input::Drop(elsewhere.path().join("stray.txt")));
    rig.settle();
    drop(rig);

    let mut rig = Rig::in_library("en", &home);
    let rows = "Recent, >Stray, M2, All collections, Campaign, Mine, Stray, Open";
    assert!(rig.words().starts_with(rows), "{}", rig.words());
    assert!(
        rig.press("Del End Up Up Del").words().starts_with("Campaign, Open"),
        "{}",
        rig.words()
    );
    assert!(elsewhere.path().join("Mine/1.xsb").exists());
}

#[test]
fn a_dropped_folder_with_no_level_file_says_so() {
    let home = tempfile::tempdir().unwrap();
    put(home.path(), "Letters/dear.md", "");
    let mut rig = Rig::new("en", Some(home.path()));
    rig.input(Input::Drop(home.path().join("Letters"))).settle();
    assert_eq!(rig.toast(), "There are no level files in Letters.");
}

#[test]
fn a_pasted_collection_is_kept_under_its_title_and_replaces_nothing() {
    let home = tempfile::tempdir().unwrap();
    put(home.path(), "levels/A_B.txt", "mine");
    let (mut rig, text) = (Rig::new("en", Some(home.path())), corridors("A/B", 3));
    rig.input(Input::Paste(text.clone())).settle().press("Right k");
    assert_eq!(fs::read_to_string(home.path().join("levels/A_B-2.txt")).unwrap(), text);
    drop(rig);
    let mut rig = Rig::new("en", Some(home.path()));
    assert_eq!(rig.press("Down Down Enter Enter").corridor(), 2);
}

#[test]
fn the_mouse_alone_leads_from_the_campaign_to_a_level_far_down_the_list() {
    let home = tempfile::tempdir().unwrap();
    for number in 1..=60 {
        put(home.path(), &format!("levels/{number}.txt"), &corridors(&format!("S{number}"), 2));
    }
    let mut rig = Rig::new("en", Some(home.path()));
    rig.press("Down Down Enter").click(Pos::new(40, 8));
    let layout = crate::view::library::LibraryLayout::new(rig.app.shell.surface());
    rig.click(layout.scroll_track().last()).input(Input::Wheel(1));
    rig.click(layout.row(layout.shown - 1).centre());
    assert!(rig.screen::<LevelSelect>().is_some() && rig.words().starts_with("S59 0/2"));
}

#[test]
fn the_places_of_the_first_library_are_found_again() {
    let home = crate::testing::stored_home("library-v1");
    put(home.path(), "levels/China/c.txt", &corridors("Garden", 2));
    let mut rig = Rig::new("en", Some(home.path()));
    assert_eq!(rig.press("Down Down Enter").screen::<LevelSelect>().unwrap().chosen(), 17);
    assert!(rig.press("Tab").words().starts_with("Up one folder, >Garden"));
    assert_eq!(rig.app.shell.library.visits.added_folders(), [Path::new("/no/such/folder")]);
}

#[test]
fn every_screen_of_the_library_fits() {
    let home = furnished_home();
    for number in 1..=8 {
        let title = "A very long title 很长很长的标题 ".repeat(number);
        put(home.path(), &format!("levels/long-{number}.sok"), &corridors(&title, 2));
    }
    for (locale, window) in [("en", (512, 320)), ("zh", (512, 320)), ("zh", (37, 19))] {
        let window = Size::new(window.0, window.1);
        let look = |name: &str, rig: &mut Rig| {
            keep_shot(&format!("{window}-{locale}-library-{name}"), &rig.frame());
            if window.width == 512 {
                let is_long = |text: &str| {
                    ["long", "title", "长", "标题", "/"].iter().any(|it| text.contains(it))
                };
                rig.fits_phones_but_for(&format!("library-{name}"), is_long);
            }
        };
        let mut rig = Rig::in_library(locale, &home);
        look("top", rig.input(Input::Resize(window)).settle());
        look("end", rig.press("End"));
        look("browser", rig.press("Enter"));
        look("long", rig.press("Esc").search("很长").press("End"));
        look("levels", rig.press("Enter 2"));
        look("menu", rig.press("m"));
        look("found", rig.press("Esc Tab Esc").search("room"));
        look("nothing", rig.search(&"迷".repeat(70)));
        rig.tap(Key::Escape);
    }
}
