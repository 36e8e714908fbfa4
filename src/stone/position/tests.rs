//! The rules, one at a time.

use super::*;
use crate::stone::{test_board, test_moves};

fn after(level: &str, moves: &str) -> Position {
    let mut position = Position::new(test_board(level));
    position.play(&test_moves(moves)).expect("every move is legal");
    position
}

fn assert_blocked(mut position: Position, dir: Dir) {
    let before = position.clone();
    assert_eq!(position.step(dir), None);
    assert_eq!(position, before);
}

#[test]
fn a_stone_stops_at_everything_but_floor_hollows_and_pits() {
    for obstacle in ['#', 'S', 'O', '=', 'G', 'E'] {
        assert_blocked(after(&format!("#PS{obstacle} E#"), ""), Dir::Right);
    }
}

#[test]
fn the_player_stops_at_walls_pits_seated_stones_and_shut_doors() {
    for obstacle in ['#', '~', 'O', 'G', 'E'] {
        assert_blocked(after(&format!("#P{obstacle} STE#"), ""), Dir::Right);
    }
}

#[test]
fn off_the_map_and_past_a_rows_end_is_wall() {
    let level = "#####\n#E P\n#####";
    assert_blocked(after(level, ""), Dir::Right);
    assert_blocked(after("#E P#", ""), Dir::Up);
}

#[test]
fn a_seated_stone_stays_and_opens_the_exit() {
    for hollow in ['T', 'H'] {
        let position = after(&format!("#EPS{hollow} #"), "r");
        assert_eq!((position.steps(), position.pushes(), position.covered()), (1, 1, 1));
        assert_eq!(position.tile(Pos::new(4, 0)), Tile::Seated);
        assert!(position.is_free(Pos::new(1, 0)));
        assert_blocked(position, Dir::Right);
    }
}

#[test]
fn a_filled_pit_is_floor() {
    let position = after("#PS~ E#", "rrrr");
    assert!(position.is_won());
    assert_eq!((position.pushes(), position.stones().ones().count()), (1, 0));
}

#[test]
fn a_linked_gate_waits_only_for_its_own_hollows() {
    let position = after("#########\n#PST#TE##\n#  G    #\n#########\nLink: 4,3 <- 4,2", "r");
    assert!(position.is_free(Pos::new(3, 2)));
    assert!(!position.is_free(Pos::new(6, 1)));
}

#[test]
fn moves_after_the_win_are_ignored() {
    let position = after("#P E #", "rrrll");
    assert_eq!((position.is_won(), position.steps()), (true, 2));
}

#[test]
fn a_box_may_leave_its_goal() {
    let position = after("#@$. #\n#$.  #", "rr");
    assert_eq!((position.covered(), position.is_won()), (0, false));
}

#[test]
fn a_board_that_starts_solved_is_won_only_by_a_push() {
    let level = "#     #\n# @*  #";
    assert!(!after(level, "l").is_won());
    assert!(after(level, "rurrdl").is_won());
}
