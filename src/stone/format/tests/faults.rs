//! A broken level is one error, at the right place.

use super::*;
use crate::grid::Pos;
use crate::stone::BoardError;

#[test]
fn a_mistyped_character_anywhere_is_one_error_at_its_place() {
    let boards = [
        GATE,
        CRATES,
        "###\n#P#\n#E#\n###\n",
        "#####\n#@$.#\n#####\n",
        "########\n# PSTE #\n########\n",
        "#P S T E#\n",
        "#########\n#P S//^G#\n# / #####\n#  ?  ! #\n#E#######\n",
        " ####\n##  ##\n#@$. #\n######\n",
        "     ###\n######P##\n#  ETT #\n## ####\n ###\n",
        "######\n######\n#@$ .#\n######\n#    #\n######\n",
        "###   ###\n#.#####@#\n#   $   #\n###   ###\n  #####\n",
        "  #######\n  #p s t#\n  #  e\n  #######\n",
    ];
    let mut misread = Vec::new();
    for board in boards {
        let spots = board.match_indices(|symbol| symbol != '\n').map(|(at, _)| at);
        for (at, typo) in spots
            .flat_map(|at| "xXoL,&:;3０(|\\'%é墙\u{200b}\0".chars().map(move |typo| (at, typo)))
        {
            let mistyped = format!("{}{typo}{}", &board[..at], &board[at + 1..]);
            let line = board[..at].matches('\n').count();
            let column = at - board[..at].rfind('\n').map_or(0, |end| end + 1) + 1;
            for between in ["\n", "Next\n"] {
                let read = entries(format!("{GATE}{between}{mistyped}{between}{CRATES}"));
                let error =
                    format!("line {}, column {column}: {}", line + 6, Cause::NotATile(typo));
                if summary(&read) != ["9x4", &error, "9x5"] {
                    misread.push(format!("{mistyped}{between:?}{:?}", summary(&read)));
                }
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn several_slips_in_one_row_are_still_one_error() {
    for (row, line, column) in [
        ("##xx#####", 1, 3),
        ("#P xy #E#", 2, 4),
        ("xx    G #", 3, 1),
        ("####%%###", 4, 5),
        ("#P S T#E# <- start", 2, 11),
        ("######### top", 1, 12),
    ] {
        let mut rows: Vec<&str> = GATE.lines().collect();
        rows[line - 1] = row;
        let fault = only_fault(&rows.join("\n"));
        assert_eq!((fault.0, fault.1), (line, column), "{row}");
    }
}

#[test]
fn each_fault_has_its_cause_and_place() {
    let board = |error| Cause::Board(error);
    for (file, fault) in [
        ("Title\n  #####\n  # SE#\n  #####", (2, 3, Cause::NoPlayer)),
        ("####\n#  #\n####", (1, 1, Cause::NoPlayer)),
        ("#####\n#P E#\n# p #\n#####", (3, 3, Cause::SecondPlayer)),
        ("6#|#2@$.#|6#", (1, 6, Cause::SecondPlayer)),
        ("#####\n#PST#\n#####", (1, 1, board(BoardError::NoExit))),
        ("#@$$.#", (1, 1, board(BoardError::Unequal { boxes: 2, goals: 1 }))),
        ("#P $ T E#", (1, 4, Cause::NotAStoneTile('$'))),
        ("#@ S T E#", (1, 2, Cause::NotAStoneTile('@'))),
        ("#P $ E#", (1, 4, Cause::NotAStoneTile('$'))),
        ("#@ $ . ?#", (1, 8, Cause::NotAClassicTile('?'))),
        ("#@ $ . S#", (1, 8, Cause::NotAClassicTile('S'))),
        ("#####\n#P\tE#\n#####", (2, 3, Cause::Tab)),
        ("#####\n\t#P E#\n#####", (2, 1, Cause::Tab)),
        ("5#|#@$.#|2(5#", (1, 10, Cause::LoneBracket)),
        ("5#|#@0$.#|5#", (1, 6, Cause::EmptyRun)),
        ("5#|#@x.#|5#", (1, 6, Cause::NotATile('x'))),
        ("5#\n#@$.#\n5x", (3, 2, Cause::NotATile('x'))),
        ("\r\n#####\r\n＃Ｐ％Ｅ＃\r\n#####", (3, 3, Cause::NotATile('％'))),
    ] {
        assert_eq!(only_fault(file), fault, "{file}");
    }
}

#[test]
fn a_bad_link_is_an_error_at_its_number() {
    for (link, column, cause) in [
        ("1,1 <- 6,2", 7, Cause::Board(BoardError::NotADoor(Pos::new(0, 0)))),
        ("7,3 <- 6,2 4,2", 18, Cause::Board(BoardError::NotAHollow(Pos::new(3, 1)))),
        ("7,3 <- 0,99", 14, Cause::Board(BoardError::NotAHollow(Pos::new(-1, 98)))),
        ("7,3 -> 6,2", 11, Cause::LinkSyntax),
        ("7,3 <-", 13, Cause::LinkSyntax),
        ("7,3 <- 6", 15, Cause::LinkSyntax),
        ("the gate", 7, Cause::LinkSyntax),
    ] {
        assert_eq!(only_fault(&format!("{GATE}Link: {link}")), (5, column, cause), "{link}");
    }
}

#[test]
fn a_broken_level_keeps_its_number_and_title() {
    let read = entries(format!("{GATE}\nTwo\n#####\n# SE#\n#####\nThree\n{CRATES}"));
    let seen: Vec<_> = read.iter().map(|e| (e.number, &*e.title, e.level.is_ok())).collect();
    assert_eq!(seen, [(1, "", true), (2, "Two", false), (3, "Three", true)]);
}

#[test]
fn a_message_shows_no_control_character() {
    let (.., cause) = only_fault("#P \x1b E#");
    assert_eq!(cause.to_string(), "the character U+001B is not a tile");
}
