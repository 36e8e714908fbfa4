//! LURD in and out.

use super::super::{read_moves, read_moves_file, write_moves, write_position};
use super::*;
use crate::stone::{Position, test_board, test_moves};

#[test]
fn every_spelling_gives_the_same_moves() {
    let plain = test_moves("rrrrrrrrrrrrululd");
    for spelled in [
        "12r2(ul)d",
        "1\n2R 2(U\r\nl)D\n",
        "\u{feff} 3(2(2r))ululd",
        "１２ｒｕｌｕｌｄ",
        "Solution: 12r\n2(ul)d",
        "Solution/Moves 17/0\n12rululd",
        "```\n12rululd\n```",
    ] {
        assert_eq!(read_moves(spelled).as_ref(), Ok(&plain), "{spelled}");
    }
    assert_eq!(read_moves_file(&utf16("\u{feff}12rululd\r\n", u16::to_le_bytes)), Ok(plain));
    assert_eq!(read_moves(" \n"), Ok(vec![]));
}

#[test]
fn a_fault_has_its_place() {
    for (text, fault) in [
        ("rr\nuxd", (2, 2, Cause::NotAMove('x'))),
        ("rr12", (1, 3, Cause::EmptyRun)),
        ("r0l", (1, 2, Cause::EmptyRun)),
        ("r2(ul", (1, 2, Cause::LoneBracket)),
        ("ul)", (1, 3, Cause::LoneBracket)),
        ("l99999999r", (1, 2, Cause::ExpansionLimit)),
    ] {
        let error = read_moves(text).unwrap_err();
        assert_eq!((error.line, error.column, error.cause), fault, "{text}");
    }
}

#[test]
fn capitals_come_from_the_replay() {
    assert_eq!(write_moves(&test_board(GATE), &test_moves("RRRDRRRUDD")), "rRRdrrrudd");
    assert_eq!(write_moves(&test_board(GATE), &test_moves("URR")), "urr");
}

#[test]
fn a_position_is_written_as_it_stands() {
    for (board, moves, written) in [
        ("#@ $..$ #", "rRR", "#   +*$ #\n"),
        ("#PS~S TE#", "RrRR", "#    POE#\n"),
        ("#PST G E#\nLink: 6,1 <- 4,1", "R", "# PO G E#\nLink: 6,1 <- 4,1\n"),
        ("#P =TS E#", "rr", "# P=TS E#\n"),
    ] {
        let mut position = Position::new(test_board(board));
        position.play(&test_moves(moves)).unwrap();
        assert_eq!(write_position(&position), written);
    }
}
