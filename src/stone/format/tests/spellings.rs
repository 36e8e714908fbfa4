//! Each way of typing a board gives the clean one, and text is not taken for a board.

use super::super::FileError;
use super::*;
use crate::stone::Rules;

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

/// Lines that are made of tiles, or nearly, and are not rows.
pub(super) const NOT_ROWS: &[&str] = &[
    "# Test",
    "# TEST",
    "# test",
    "#Test",
    "## Steps",
    "# STEP",
    "STEP",
    "step",
    "Test",
    "SET",
    "E",
    "GO",
    "B",
    "# 1",
    "#1",
    "#12",
    "#50 (3)",
    "1",
    "12",
    "1.",
    "1-1",
    "(1)",
    "## 2. Test",
    "Level #3",
    "### Level 1 ###",
    "### 1 ###",
    "# Test #",
    "# 迷宫 #",
    "; 1",
    ";",
    "; #P S T E#",
    "// set",
    "=====",
    "-----",
    "* * *",
    "***",
    "...",
    "+---+---+",
    "=== STEP ===",
    "*** Test ***",
    "Best",
    "The Pits",
    "Test: 1",
    "第一关",
    "# 第1关",
    "C#",
    "Set 1",
    "PET SHOP",
    "2 Steps",
    "```text",
    "~~~",
    "__Test__",
    "# -----",
    "# =====",
    "#=====",
    "# * * *",
    "###Test###",
    "# Best $$$",
    "**Test**",
    "#1!",
    "// note",
    "// TEST",
    "^^^^^",
    "//////",
    "???",
    "Easy?",
    "Yes!",
    "GO!",
    "STEP!",
    "1/2",
    "# ? #",
    "# Step! #",
    "### ??? ###",
    "/* Test */",
];

#[test]
fn every_spelling_gives_the_clean_board() {
    for clean in [&format!("{GATE}Link: 7,3 <- 6,2\n"), CRATES] {
        let rows = |change: &dyn Fn(&str) -> String| {
            each_line(clean, |line| if line.contains('#') { change(line) } else { line.into() })
        };
        for spelled in [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', "\r\r\n"),
            format!("\u{feff}{clean}"),
            format!("\n \n{clean}\n\n\x1a"),
            clean.trim_end().to_owned(),
            each_line(clean, |line| format!("{line}  \t")),
            each_line(clean, |line| format!("    {line}")),
            each_line(clean, |line| format!("\t {line}")),
            each_line(clean, |line| format!("\u{3000}{line}\u{a0}")),
            rows(&|row| row.replace(' ', "-")),
            rows(&|row| format!("__{}__", row.replace(' ', "_"))),
            rows(&|row| {
                row.replace('P', "p").replace('S', "s").replace('T', "t").replace('E', "e")
            }),
            rows(&|row| row.replace('@', "p").replace('$', "b").replace('*', "B")),
            clean.replace(' ', "\u{a0}"),
            clean.replace(' ', "\u{3000}"),
            full_width(clean),
            format!("Look:\n```text\n{clean}```\nNice?"),
            format!("~~~\n{clean}~~~\n"),
            format!("###########\n\n{clean}\n###########\n"),
            format!("###########\n# Test    #\n###########\n\n{clean}"),
            format!("###########\n# Level 1\n###########\n\n{clean}"),
            format!("###########\n#  STEP   #\n###########\n\n{clean}"),
            format!("###########\n# Test\n{clean}"),
            format!("# A title\n#\n{clean}"),
            format!("#\n# A title\n#\n# by Ann\n#\n\n{clean}"),
            format!("###########\n# Level 1 #\n###########\n{clean}"),
            format!("###########\nLevel 1\n###########\n{clean}"),
            format!("{}\n{clean}", each_line(GATE, |row| format!(";{row}"))),
        ] {
            assert_eq!(only_level(&spelled).board, only_level(clean).board, "{spelled}");
        }
    }
}

#[test]
fn a_dot_is_floor_under_stone_rules() {
    let dotted =
        format!(".........\n{}", each_line(GATE, |row| format!("..{}.", row.replace(' ', "."))));
    assert_eq!(only_level(dotted).board, only_level(GATE).board);
}

#[test]
fn run_lengths_give_the_clean_board() {
    for coded in [
        "2-4#|3#2-4#|#2-$-.*-#|#-@-#3-#|9#",
        "2 4#|3#2 4#|#2 $ .* #|# @ #3 #|3(3#)|",
        "--4#\n3#--4#\n#--$-.*-#\n#-@-#3-#\n9#",
        "2-4#|3#2-4#|\n#  $ .* #|\n#-@-#3-#|9#",
        "  ####|###  ####|#  $ .* #|# @ #   #|#########",
        "  ####\n###  ####\n#  $ .* #\n# @ #3-#\n#########",
        "  ####\n###  ####\n#  $ .* #\n# @ #   #\n9#",
        "  2-4#|3#2-4#|#2-$-.*-#|#-@-#3-#|9#",
    ] {
        assert_eq!(only_level(coded).board, only_level(CRATES).board, "{coded}");
    }
    assert_eq!(only_level("   5#|#@$.#|5#").board, only_level("#####\n#@$.#\n#####").board);
    assert_eq!(only_level("9#|#P-S-T#E#|#5-G-#|9#").board, only_level(GATE).board);
}

#[test]
fn text_of_tiles_is_no_board() {
    for text in NOT_ROWS.iter().chain(&["", "########", "#", "####\n####", "#=#=#=#", "STEP\nTEST"])
    {
        assert_eq!(Collection::from_text(text).err(), Some(FileError::NoLevel), "{text}");
    }
}

#[test]
fn text_of_tiles_beside_a_board_is_not_a_row() {
    let gapped = "###  ###\n#@####.#\n#  $   #\n### ####\n";
    for board in [GATE, CRATES, gapped, "--####\n###PE#\n######\n"] {
        let clean = only_level(board).board;
        for text in NOT_ROWS {
            for file in [format!("{text}\n{board}"), format!("{text}\n\n{board}{text}")] {
                assert_eq!(only_level(&file).board, clean, "{file}");
            }
            let file = format!("{board}{text}\n{board}");
            assert_eq!(summary(&entries(&file)), vec![clean.size().to_string(); 2], "{file}");
        }
    }
}

#[test]
fn a_title_above_a_board_with_no_top_wall_is_not_a_row() {
    for board in ["#P S T E#\n", "P S T E\n", "@$.\n"] {
        for text in [
            "# Test",
            "STEP",
            "Level 1",
            "1",
            "#1",
            "; 1",
            "### Level 1 ###",
            "~~~",
            "TEST",
            "#1!",
            "// note",
            "^^^^^",
            "Easy?",
            "Yes!",
            "STEP!",
            "# ? #",
        ] {
            assert_eq!(
                only_level(format!("{text}\n{board}")).board,
                only_level(board).board,
                "{text}"
            );
        }
    }
}

#[test]
fn odd_boards_keep_every_row() {
    for (board, size) in [
        ("PE", "2x1"),
        ("PSTE", "4x1"),
        ("P S T\n    E", "5x2"),
        ("P\nS\nT\nE", "1x4"),
        ("P S   T\n  ## ##\n  ##  E\n S    T", "7x4"),
        ("P S T\n  #\n    E", "5x3"),
        ("#######\n#P S T#\n## ####\n  E", "7x4"),
        ("  E\n## ####\n#P S T#\n#######", "7x4"),
        ("#####\n#P E\n#####", "5x3"),
        ("######\n#PSTE\n######", "6x3"),
        ("######\n#STEP#\n######", "6x3"),
        ("########\n# PSTE #\n########", "8x3"),
        ("#####\n#P  #\n# S\n#  T\n#E###", "5x5"),
        ("### ###\n#P    #\n### ###\n# TOT #\n###E###", "7x5"),
        ("#P S#\n     \n#T E#", "5x3"),
        ("##E##\n#   #\n##P##", "5x3"),
        ("#P  #\n=====\n#  E#", "5x3"),
        ("#P S#\n~~~~~\n#  E#", "5x3"),
        ("#####\n#P S#\n#  E#\n~~~~~", "5x4"),
        ("  #\n-\n#####\n#@$.#\n#####\n--\n#\n---", "5x7"),
        ("*****\n*@$.*\n*****", "5x3"),
        ("P S//T E", "8x1"),
        ("#P S//^ !?E#", "12x1"),
        ("P S ^\n  / /\n! ? E", "5x3"),
        ("#####\n#P E#\n#///#\n# ? #\n#####", "5x5"),
        ("P S T\n/////\n    E", "5x3"),
        ("P S T\n    E\n/////_", "5x3"),
        ("#####\n#@$.#\n#####\n $ .", "5x4"),
        ("#####\n#pb.#\n#####", "5x3"),
        ("######\n#P b #\n######", "6x3"),
    ] {
        assert_eq!(only_level(board).board.size().to_string(), size, "{board}");
    }
}

#[test]
fn a_slip_in_a_board_with_no_outer_wall_is_a_fault_and_drops_nothing() {
    assert_eq!(only_fault("P S   T\n  ## ##\n  ##  E\n S    Y"), (4, 7, Cause::NotATile('Y')));
    let read = summary(&entries("P S x T E\n\n#####\n#P E#\n#####"));
    assert_eq!(read, ["line 1, column 5: 'x' is not a tile", "5x3"]);
}

#[test]
fn the_characters_choose_the_rules() {
    for (board, rules) in
        [("#P.E#", Rules::Stone), ("#P$#", Rules::Classic), ("#pB#", Rules::Classic)]
    {
        assert_eq!(only_level(board).board.rules(), rules, "{board}");
    }
}
