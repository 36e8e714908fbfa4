//! Each limit is reached but not passed.

use super::super::{FileError, MAX_FILE_BYTES};
use super::*;

fn cause(file: &str) -> Cause {
    only_fault(file).2
}

#[test]
fn a_side_may_be_4096_tiles() {
    let wide = |width: usize| format!("    #P{}E#   ", " ".repeat(width - 4));
    let high = |height: usize| format!("#P#\n{}#E#\n", "# #\n".repeat(height - 2));
    assert_eq!(only_level(wide(4096)).board.size().width, 4096);
    assert_eq!(only_level(high(4096)).board.size().height, 4096);
    assert_eq!(only_level("#@$.4092#|4095(#|)").board.size().to_string(), "4096x4096");
    for file in [&wide(4097), &high(4097), &high(9000), "#@$.4093#", "#@$.#|4096(#|)", "5000#"] {
        assert_eq!(cause(file), Cause::SideLimit);
    }
}

#[test]
fn bombs_are_refused_by_arithmetic() {
    let huge = "9".repeat(40);
    for board in [format!("#@$.{huge}#"), "#@$.#|9999(9999(9999(#)))".into(), format!("{huge}#")] {
        assert_eq!(cause(&board), Cause::BoardBomb);
    }
    for board in ["#####\n#@$.99999999999#\n#####", "#####\n#P 99999999999#E#\n#####"] {
        assert_eq!(cause(board), Cause::BoardBomb);
    }
    for moves in [format!("{huge}r"), "9999(9999(9999(lr)))".into()] {
        assert_eq!(cause(&format!("#@$.#\nSolution: {moves}")), Cause::ExpansionLimit);
    }
    assert_eq!(
        only_level(format!("#@$.#\nSolution: R{huge}({huge}())")).solution.unwrap().len(),
        1
    );
}

#[test]
fn groups_may_nest_64_deep() {
    let nested = |depth, inside| format!("{}{inside}{}", "(".repeat(depth), ")".repeat(depth));
    only_level(format!("#@$.{}\nSolution: {}", nested(64, "#"), nested(64, "R")));
    assert_eq!(cause(&format!("#@$.{}", "(".repeat(65))), Cause::NestingLimit);
    for depth in [65, 50_000] {
        assert_eq!(cause(&format!("#@$.{}", nested(depth, "#"))), Cause::NestingLimit);
        assert_eq!(cause(&format!("#@$.#\nSolution: {}", nested(depth, "R"))), Cause::NestingLimit);
    }
}

#[test]
fn a_file_is_limited_as_a_whole() {
    let refusal = |file: String| match Collection::from_text(&file) {
        Err(FileError::At(error)) => error.cause,
        other => panic!("{:?}", other.map(|collection| collection.count())),
    };
    assert_eq!(Collection::read(&vec![0; MAX_FILE_BYTES + 1]).err(), Some(FileError::TooLarge));
    assert_eq!(refusal("#@$.#|4000(4000#|)\n\n".repeat(5)), Cause::ExpansionLimit);
    assert_eq!(refusal("#@$.#\nSolution: 40000000R\n\n".repeat(2)), Cause::ExpansionLimit);
    assert_eq!(refusal("#@$.4092#|4095(#|)\n\n".repeat(65)), Cause::AreaLimit);
}
