//! A file's other levels, its solutions and its formats.

use std::fs;

use super::files::{home_with, titles};
use super::*;
use crate::app::editor::collection::CollectionEditor;
use crate::stone::Rules;
use crate::stone::format::Collection;
use crate::view::editor::level_list::ListLayout;

const TWO_SOLUTIONS: &str = include_str!("../../../../tests/fixtures/sok/two-solutions.sok");
const COMMENTS: &str = include_str!("../../../../tests/fixtures/sok/comment.sok");
const SLC: &str = include_str!("../../../../tests/fixtures/sok/notes-v1.slc");
const COLLECTION: &str = "Esc End Up Up Up Enter";

/// In the editor, on the first level of `file`.
fn editing(locale: &str, home: &Path, file: &Path) -> Rig {
    let mut rig = Rig::new(locale, Some(home));
    let collection = Collection::read(&fs::read(file).unwrap()).unwrap();
    rig.app.edit(Document::from_file(file, &collection, 1).unwrap());
    rig.settle();
    rig
}

fn text(file: &Path) -> String {
    fs::read_to_string(file).unwrap()
}

#[test]
fn saving_an_unchanged_level_changes_no_byte() {
    for old in [TWO_SOLUTIONS, COMMENTS, SLC] {
        let (home, file) = home_with("pack.sok", old);
        assert!(editing("en", home.path(), &file).press("Ctrl+s").toast().starts_with("Saved"));
        assert_eq!(text(&file), old);
    }
}

#[test]
fn mirroring_mirrors_every_solution_under_its_own_heading() {
    let (home, file) = home_with("pack.sok", TWO_SOLUTIONS);
    editing("en", home.path(), &file).press("m Ctrl+s");
    assert_eq!(text(&file), TWO_SOLUTIONS.replace("@ $ .", ". $ @").replace("rRR", "lLL"));
}

#[test]
fn only_the_author_s_own_solutions_are_asked_about() {
    for (answer, is_kept) in [("Enter", true), ("Down Enter", false)] {
        let (home, file) = home_with("pack.sok", TWO_SOLUTIONS);
        let mut rig = editing("en", home.path(), &file);
        rig.put('#', (1, 2)).press("Ctrl+s");
        assert_eq!(text(&file), TWO_SOLUTIONS);
        assert!(rig.press(answer).is_saved());
        assert_eq!(text(&file).contains("durRR"), is_kept);
    }
    let (home, file) = home_with("mine.txt", "########\n#@$ .  #\n########\n");
    let mut rig = editing("en", home.path(), &file);
    rig.put(' ', (4, 1)).put('.', (5, 1)).press("Ctrl+s").put(' ', (5, 1)).put('.', (6, 1));
    assert!(rig.press("Ctrl+s").is_saved());
    assert_eq!(text(&file), "########\n#@$   .#\n########\nPar: 4\nSolution:\nRRRR\n");
}

#[test]
fn a_win_that_the_author_pastes_is_saved_though_nothing_else_changed() {
    let (home, file) = home_with("pack.sok", COMMENTS);
    editing("en", home.path(), &file).paste("rrR").press("Ctrl+s");
    assert!(text(&file).contains("Comment-End:\nSolution:\nrrR\n\n"), "{}", text(&file));
}

#[test]
fn save_as_takes_the_remarks_along_and_can_leave_out_the_spoilers() {
    let (home, file) =
        home_with("pack.sok", &format!("{TWO_SOLUTIONS}\nComment:\nhi\nComment-End:\n"));
    let mut rig = editing("en", home.path(), &file);
    rig.press("Ctrl+Shift+s Down Left Down Down Enter");
    let slc = text(&file.with_file_name("one.slc"));
    assert!(slc.contains("<L>#@ $ .#</L>") && slc.contains("durRR") && slc.contains("\nhi\n"));
    rig.press("Ctrl+Shift+s Down Down Right Down Enter m Ctrl+s");
    let bare = text(&file.with_file_name("one.txt"));
    assert!(bare.contains("#. $ @#") && bare.contains("\nhi\n") && !bare.contains("Solution"));
}

#[test]
fn levels_are_copied_moved_and_deleted_and_undo_gives_the_very_bytes() {
    for (name, old, [one, two]) in
        [("a.sok", COMMENTS, ["One", "Two"]), ("a.slc", SLC, ["门", "2"])]
    {
        let (home, file) = home_with(name, old);
        let mut rig = editing("en", home.path(), &file);
        rig.press(COLLECTION).press("c Shift+Down");
        assert_eq!(titles(&file), [one, two, one]);
        rig.press("Home Del Esc Del Down Enter");
        assert_eq!(titles(&file), [two, one]);
        rig.press("t Del").type_in("Mine").press("Down Del").type_in("Li").press("Enter");
        let named = Collection::read(&fs::read(&file).unwrap()).unwrap();
        assert_eq!((named.title(), named.author()), (Some("Mine"), Some("Li")));
        rig.press("z z z z");
        assert_eq!(text(&file), old);
        assert_eq!(rig.press("Down Enter").edited_level().title, two);
    }
}

#[test]
fn a_new_level_keeps_the_rules_and_joins_the_collection() {
    let (home, file) = home_with("pack.sok", COMMENTS);
    let mut rig = editing("en", home.path(), &file);
    let new = ListLayout::new(rig.app.shell.surface()).button(1).centre();
    rig.press(COLLECTION).click(new).settle();
    rig.put('@', (1, 1)).put('$', (2, 1)).put('.', (3, 1)).press("Ctrl+s");
    assert!(text(&file).starts_with(COMMENTS) && titles(&file).len() == 3);
    rig.press("Esc Down Down Down Down Down Down Down Enter");
    let board = rig.editor().workspace.board();
    assert!(Document::is_blank(board) && board.rules() == Rules::Classic);
}

#[test]
fn a_collection_is_exported_and_replaces_no_file_unasked() {
    let (home, file) = home_with("pack.sok", TWO_SOLUTIONS);
    let copy = file.with_file_name("copy.slc");
    fs::write(&copy, "precious").unwrap();
    let mut rig = editing("zh", home.path(), &file);
    rig.press(COLLECTION).fits_phones("editor-collection");
    rig.press("x").type_in("copy.slc").press("Down Down Right Down Enter").frame();
    assert_eq!(text(&copy), "precious");
    rig.press("Down Enter").frame();
    assert!(titles(&copy) == ["One"] && !text(&copy).contains("RR"));
    rig.press("x").type_in("pack.sok").press("Enter");
    assert_eq!(text(&file), TWO_SOLUTIONS);
}

#[test]
fn a_collection_that_changed_meanwhile_is_listed_afresh_and_not_written() {
    let (home, file) = home_with("pack.sok", COMMENTS);
    let mut rig = editing("en", home.path(), &file);
    rig.press(COLLECTION).fits_phones("editor-collection");
    fs::write(&file, TWO_SOLUTIONS).unwrap();
    assert!(rig.press("c").toast().starts_with("Not saved"));
    assert!(text(&file) == TWO_SOLUTIONS && rig.screen::<CollectionEditor>().is_some());
    rig.press("c");
    assert_eq!(titles(&file), ["One", "One"]);
}
