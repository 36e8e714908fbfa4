//! Titles, solutions and other notes, and which level they belong to.

use super::*;
use crate::stone::test_moves;

#[test]
fn every_key_is_read_in_any_case() {
    let level = only_level(format!(
        "{GATE}\nTITLE : A: b\ntitle-ZH：门\nauthor:Ann\nChapter: One\nTheme: deep\n\
         Text: Push #P S T#\nText-zh: 推\nPar: 8 steps\nMood: calm\nTitle: Again\n"
    ));
    let texts =
        [&level.title_zh, &level.author, &level.chapter, &level.theme, &level.text, &level.text_zh];
    assert_eq!(
        texts.map(|text| text.as_deref().unwrap()),
        ["门", "Ann", "One", "deep", "Push #P S T#", "推"]
    );
    assert_eq!((&*level.title, level.par), ("A: b", Some(8)));
    assert_eq!(level.extra, [("Mood".into(), "calm".into()), ("Title".into(), "Again".into())]);
}

#[test]
fn links_add_up_in_any_spelling() {
    let board = "#PSTSTGE#\n";
    let linked = only_level(format!("{board}Link: 7,1 <- 4,1 6,1")).board;
    assert_ne!(linked.hash(), only_level(board).board.hash());
    for links in ["7,1<-6,1\nlink: 7,1 <- 4,1", "7, 1 <- 4, 1, 6, 1", "(7,1) ← (4,1); (6,1) (4,1)"]
    {
        assert_eq!(only_level(format!("{board}Link: {links}")).board, linked, "{links}");
    }
    assert_eq!(only_level(format!("Link: 7,1 <- 4,1 6,1\n{board}")).board, linked);
    assert_eq!(only_level("#@$.#\nLink: www.example.org").note("link"), Some("www.example.org"));
}

#[test]
fn the_title_is_the_key_or_the_nearest_text_above() {
    for (file, expected) in [
        ("Far\nNear\n\n[]\n[]", ["Near", ""]),
        ("Above\n[]Title: Below\n\n[]", ["Below", ""]),
        ("; 1\n;\n[]# Test\n[]", ["1", "Test"]),
        ("## One ##\n```\n[]```\n\nTwo\n===\n[]", ["One", "Two"]),
        ("[]a remark\nAuthor: Ann\n\n[]", ["", ""]),
        ("[]\nTitle: One\n\n[]\nTitle: Two", ["One", "Two"]),
        ("[]\nTitle: One\n[]", ["One", ""]),
        ("[]\nDate: today\n\n[]", ["", ""]),
        ("Title: One\nAuthor: Ann\n[]\nTitle: Two\n[]", ["One", "Two"]),
        ("Title: Set\n[]Title: One\n\n[]Title: Two", ["One", "Two"]),
        ("Title: Set\n\nLevel 1: In\n[]\nLevel 2: Out\n\n[]", ["Level 1: In", "Level 2: Out"]),
        ("One\nAuthor: Ann\n[]\nTwo\nAuthor: Bo\n[]", ["One", "Two"]),
        ("[]Solution:\nrRR\ndrrru\n\n[]", ["", ""]),
        ("[]Solution: rRRdrrru\n2\n[]", ["", "2"]),
        ("[]\nSolution\n[]", ["", "Solution"]),
        ("\x1b[31mRed\u{202e}\n[]\n[]Title: a\x07\tb", ["Red", "a b"]),
    ] {
        assert_eq!(titles(file.replace("[]", GATE)), expected, "{file}");
    }
}

#[test]
fn levels_without_an_author_have_the_collection_s() {
    let file = format!("Title: Set\nAuthor: Ann\n\n{GATE}Author: Bo\n\n{GATE}");
    let collection = Collection::from_text(&file).unwrap();
    let authors: Vec<_> =
        collection.entries().filter_map(|entry| entry.level.ok()?.author).collect();
    assert_eq!((collection.title(), authors), (Some("Set"), vec!["Bo".into(), "Ann".into()]));
}

#[test]
fn solutions_are_read_under_any_heading() {
    for notes in [
        "Solution: rRRdrrru",
        "solution:3rd3ru\nPar: 8",
        "Solution: rRR\n  drr\nru\nA remark",
        "Solution: 3rd3\nru",
        "Solution: 3rd\n3\nru",
        "Solution:\n\nrRRdrrru",
        "\nSolution/Moves 8/2\nrRRdrrru\n\nSolution/Pushes\nlll",
        "Solution/Moves: 8/2\nrRRdrrru",
        "Solution/Moves 8/2: rRRdrrru",
        "Best Solution 8/2 (YASS 2.33, 00:00:01)\nrRRdrrru",
        "Solution by Ann:\nrRRdrrru",
        "Solution name: dull\nSavegame\nll\nSolution\nrRRdrrru",
        "Solution: unknown\nSolution: rRRdrrru",
        "Solution rRRdrrru",
    ] {
        let level = only_level(format!("{GATE}{notes}"));
        assert_eq!(level.solution, Some(test_moves("rrrdrrru")), "{notes}");
    }
}

#[test]
fn a_note_spoiled_by_a_control_character_stays_unread_when_written() {
    let level = only_level(format!("{GATE}Par: 1\x012\nSolution: rR\0rru"));
    assert_eq!((level.par, &level.solution), (None, &None));
    assert_eq!(only_level(write_level(&level)), level);
    let level = only_level(format!("{CRATES}Link: \x1c7, gate"));
    assert_eq!(level.note("Link"), Some("\u{fffd}7, gate"));
    assert_eq!(only_level(write_level(&level)), level);
}

#[test]
fn a_title_or_author_of_the_file_that_says_nothing_is_none() {
    let text = format!("Title: \0\nAuthor: \0\n\nFirst\n{GATE}");
    let slc = "<SokobanLevels><Title> </Title><LevelCollection Copyright=' '>\
               <Level><L>#@$.#</L></Level></LevelCollection></SokobanLevels>";
    for file in [&text, slc] {
        assert_eq!(Collection::from_text(file).unwrap().title(), None);
        assert_eq!(only_level(file).author, None);
    }
}

#[test]
fn a_bad_par_or_solution_is_a_warning_and_is_kept() {
    let entry = entries(format!("{GATE}Par: -1\nSolution: rRR\ndrrrxrrrr")).remove(0);
    let warnings: Vec<_> =
        entry.warnings.into_iter().map(|w| (w.line, w.column, w.cause)).collect();
    assert_eq!(warnings, [(5, 6, Cause::ParSyntax), (7, 5, Cause::NotAMove('x'))]);
    let level = entry.level.unwrap();
    assert_eq!((level.note("Par"), level.note("Solution")), (Some("-1"), Some("rRR drrrxrrrr")));
    assert_eq!((level.par, level.solution), (None, None));
}
