use std::collections::VecDeque;

use super::*;
use crate::grid::{Grid, Size};
use crate::stone::generate::{Algorithm, Chambers, Recipe, generate};
use crate::stone::{test_board, test_moves};

fn marks(rows: &str, length: usize) -> Vec<(Pos, Dir)> {
    marks_after("", rows, length)
}

/// The marks after `moves`, on a board in which `>` stretches its column to `length` tiles.
fn marks_after(moves: &str, rows: &str, length: usize) -> Vec<(Pos, Dir)> {
    let column = rows.lines().find_map(|row| row.find('>')).unwrap();
    let stretch = |row: &str| match row.split_at_checked(column) {
        Some((left, right)) if row.starts_with('#') => {
            format!("{left}{}{}\n", right[..1].replace('>', " ").repeat(length), &right[1..])
        }
        _ => format!("{row}\n"),
    };
    let mut position = Position::new(test_board(&rows.lines().map(stretch).collect::<String>()));
    position.play(&test_moves(moves)).unwrap();
    waymarks(position.board()).iter().map(|mark| (mark.pos, mark.dir(&position))).collect()
}

#[test]
fn a_turn_is_marked_only_when_it_leads_over_150_steps() {
    let board = "#####\n#P >#\n## ##\n##E##\n#####";
    assert_eq!(marks(board, 150), []);
    assert_eq!(marks(board, 151), [(Pos::new(2, 1), Dir::Down)]);
}

#[test]
fn a_junction_inside_a_deep_wrong_branch_points_back() {
    let board = "#######\n#P   >#\n## # ##\n##E####\n#######";
    assert_eq!(marks(board, 200), [(Pos::new(2, 1), Dir::Down), (Pos::new(4, 1), Dir::Left)]);
}

#[test]
fn a_fork_points_to_the_chamber_until_its_gate_is_open() {
    let board = "########\n#P  G>E#\n##=#####\n## ST###\n########";
    assert_eq!(marks(board, 200), [(Pos::new(2, 1), Dir::Down)]);
    assert_eq!(marks_after("rddr", board, 200), [(Pos::new(2, 1), Dir::Right)]);
}

#[test]
fn the_way_never_leads_through_a_gate_to_the_hollow_that_opens_it() {
    let board =
        "##########\n#  P  G E#\n# ## ## ##\n# ## ## ST\n# ## ## ##\n# ##    >#\n##########";
    assert!(marks(board, 200).contains(&(Pos::new(7, 5), Dir::Up)));
}

#[test]
fn an_open_hall_and_a_board_with_no_way_out_have_no_marks() {
    assert_eq!(marks("####\n#P>#\n# >#\n#E>#\n####", 200), []);
    assert_eq!(marks("#####\n#P >#\n## ##\n#####\n##E##", 200), []);
}

/// How many steps deep the turn from `junction` to `first` leads, as things stand.
fn depth_of_turn(position: &Position, junction: Pos, first: Pos) -> u32 {
    let mut seen = Grid::filled(position.board().size(), false);
    seen[junction] = true;
    let mut queue = VecDeque::from([(first, 1)]);
    let mut deepest = 0;
    while let Some((pos, depth)) = queue.pop_front() {
        if position.is_free(pos) && !std::mem::replace(&mut seen[pos], true) {
            deepest = depth;
            queue.extend(pos.neighbours().map(|next| (next, depth + 1)));
        }
    }
    deepest
}

#[test]
fn along_a_generated_solution_every_deep_turn_is_marked_and_no_mark_misleads() {
    let mut deep_turns = 0;
    for (seed, &algorithm) in (0..6).zip(Algorithm::ALL.iter().cycle()) {
        let chambers = Chambers::Exactly([0, 2, 4, 4, 0, 1][seed as usize]);
        let level =
            generate(&Recipe { algorithm, chambers, ..Recipe::new(Size::new(110, 80), seed) })
                .unwrap();
        let board = &level.board;
        let waymarks = waymarks(board);
        let mut position = Position::new(board.clone());
        let mut trodden = Grid::filled(board.size(), false);
        for &dir in level.solution.as_ref().unwrap() {
            let here = position.player();
            let found = waymarks.binary_search_by_key(&here, |mark| mark.pos).ok();
            let mark = found.map(|index| waymarks[index].dir(&position));
            assert!(mark.is_none_or(|mark| mark == dir), "seed {seed} at {here}");
            if !std::mem::replace(&mut trodden[here], true) && is_in_corridor(board, here) {
                let mut turns = here
                    .neighbours()
                    .into_iter()
                    .filter(|&pos| pos != here.step(dir) && !trodden[pos]);
                if turns.any(|turn| {
                    position.is_free(turn) && depth_of_turn(&position, here, turn) > 150
                }) {
                    deep_turns += 1;
                    assert_eq!(mark, Some(dir), "seed {seed} at {here}");
                }
            }
            position.step(dir).unwrap();
        }
    }
    assert!(deep_turns > 20, "only {deep_turns} deep turns were tried");
}
