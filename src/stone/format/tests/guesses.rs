//! Guesses that must not change, since saves and records depend on the hashes that they give.

use super::*;

/// `file` holds just these `boards`. Their rows are marked with `_` to be read with no guessing.
#[track_caller]
fn assert_boards(file: &str, boards: &[&str]) {
    let marked = |board: &str| board.lines().map(|row| format!("{row}_\n")).collect::<String>();
    let expected: Vec<_> = boards.iter().map(|rows| Ok(only_level(marked(rows)).board)).collect();
    let read = entries(file).into_iter().map(|entry| entry.level.map(|level| level.board));
    assert_eq!(read.collect::<Vec<_>>(), expected, "{file}");
}

#[test]
fn a_bare_board_keeps_its_words_and_what_lies_past_an_inner_wall() {
    for board in [
        "##P=\n ~SES",
        "  S\n TOE\n P",
        "SP#\nSHE#\nHTT#",
        "  t\ne##\n##p\n###",
        "P##\n#\nE##\n  =",
        "  #\n#ep\n#\ns\n  #",
    ] {
        assert_boards(board, &[board]);
    }
}

#[test]
fn a_title_or_banner_is_no_row_of_a_board_with_no_outer_wall() {
    for (above, board, below) in [
        ("#1\n", " P\n  #\nE", ""),
        ("#1/2\n", "P  T\n # E", ""),
        ("#=====\n", " #\nE#\n-\n P\n ##", ""),
        ("", "  E\n#P#", "\n# GO 1 #"),
        ("", "####P#\n#E###", "\nGO!"),
        ("############\n# see set!\n", "  P\nE ~ O", ""),
        ("##############\nTests Hope\n##############\n", "      #\n    PH\n    E#", ""),
    ] {
        assert_boards(&format!("{above}{board}{below}"), &[board]);
    }
}

#[test]
fn punctuated_text_parts_two_boards() {
    let odd = "########\n#E     #\n##### ##\n   # P #\n   #####";
    for (first, text, second) in
        [(odd, "GO!", "#####\n# P #\n### #\n  #E#"), ("E\n =P", "!!!", "###G\n#E P")]
    {
        assert_boards(&format!("{first}\n{text}\n{second}"), &[first, second]);
    }
}

#[test]
fn a_label_parts_two_boards_when_a_player_is_in_a_label_too() {
    let second = " ######\n#  TTP #\n ###E##";
    assert_boards(&format!("{GATE}# ? #\n{second}"), &[GATE, second]);
}

#[test]
fn a_slip_in_an_outer_row_is_reported() {
    for (file, line, column, slip) in [
        ("PE#\n..a#", 2, 3, 'a'),
        ("X  #\ne ##p", 1, 1, 'X'),
        ("P T\n E\n   T\n, #", 4, 1, ','),
        ("###é##.X#\n#..####E#\n#.S.T.#P#\n#########", 1, 4, 'é'),
    ] {
        assert_eq!(only_fault(file), (line, column, Cause::NotATile(slip)), "{file}");
    }
}

#[test]
fn two_players_with_no_wall_between_them_are_one_broken_level() {
    assert_eq!(only_fault("   S   T\n  S  P\n-\n  TP"), (4, 4, Cause::SecondPlayer));
}

#[test]
fn a_banner_with_punctuation_or_a_number_is_no_level() {
    for text in
        ["# # Go!", "# Get?", "# // PEG! #", "# HOPE HOT 1 #", "# STOP STEP #", "# = STEP SET ="]
    {
        assert_boards(&format!("########\n{text}\n########\n\n{GATE}"), &[GATE]);
    }
}

#[test]
fn a_punctuated_heading_is_no_row_of_the_wall_below_it() {
    for above in ["### EGG? ###", "#######\n# #1!"] {
        assert_boards(&format!("{above}\n{GATE}"), &[GATE]);
    }
}

#[test]
fn a_box_of_letters_that_are_no_word_is_a_level() {
    for row in ["# PTGETS #", "# PES  T #"] {
        let board = format!("##########\n{row}\n##########");
        assert_boards(&board, &[&board]);
    }
}

#[test]
fn a_walled_board_is_written_with_no_marks() {
    for file in [
        "########\n#PS///^#\n# !?  E#\n########\n",
        "########\n# !?  E#\n#PS///^#\n########\n",
        "########\n#P     #\n### ####\n# !?  E#\n########\n",
        "########\n#P  ! ?#\n#  ?! ##\n# STET #\n########\n",
    ] {
        assert_eq!(write_level(&only_level(file)), file);
    }
}
