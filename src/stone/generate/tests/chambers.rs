//! The puzzles, judged by their best solutions.

use std::collections::{BTreeSet, VecDeque};
use std::sync::LazyLock;

use super::playthrough::{ChamberVisit, Playthrough, region};
use super::{any_recipe, recipe};
use crate::grid::{Dir, Pos};
use crate::stone::generate::{Chambers, Difficulty, Recipe};
use crate::stone::{Board, Tile};

const CHAMBERS: usize = 36;

/// A long ruin of each difficulty.
static RUINS: LazyLock<[Playthrough; 3]> = LazyLock::new(|| {
    let chambers = Chambers::Exactly(CHAMBERS as u32);
    [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]
        .map(|difficulty| Playthrough::of(&Recipe { chambers, difficulty, ..recipe(80, 80, 7) }))
});

fn pushes(visits: &[ChamberVisit]) -> u32 {
    visits.iter().map(|visit| visit.pushes).sum()
}

/// A plain forward search that shares nothing with the generator's.
fn fewest_pushes(visit: &ChamberVisit, board: &Board) -> Option<u32> {
    let is_hole = |pos: &Pos| board.tile(*pos).is_target() || board.tile(*pos) == Tile::Pit;
    let holes: BTreeSet<Pos> = visit.room.iter().copied().filter(is_hole).collect();
    let mut queue = VecDeque::from([(visit.entry, visit.stones(board), holes, 0)]);
    let mut seen = BTreeSet::new();
    while let Some((player, stones, holes, pushes)) = queue.pop_front() {
        let is_seated = |pos| board.tile(pos).is_target() && !holes.contains(&pos);
        let is_clear = |pos| visit.room.contains(&pos) && !stones.contains(&pos) && !is_seated(pos);
        let reach = region(player, |pos| {
            is_clear(pos) && !(board.tile(pos) == Tile::Pit && holes.contains(&pos))
        });
        if reach.contains(&visit.exit) && holes.iter().all(|&hole| board.tile(hole) == Tile::Pit) {
            return Some(pushes);
        }
        if !seen.insert((reach.first().copied(), stones.clone(), holes.clone())) {
            continue;
        }
        for (&stone, dir) in stones.iter().flat_map(|stone| Dir::ALL.map(|dir| (stone, dir))) {
            if reach.contains(&stone.step(dir.opposite())) && is_clear(stone.step(dir)) {
                let (mut stones, mut holes) = (stones.clone(), holes.clone());
                stones.remove(&stone);
                stones.extend((!holes.remove(&stone.step(dir))).then_some(stone.step(dir)));
                queue.push_back((stone, stones, holes, pushes + 1));
            }
        }
    }
    None
}

#[test]
fn no_solution_has_fewer_pushes() {
    let mut with_an_extra_stone = 0;
    for seed in 0..18 {
        let Playthrough { board, visits, .. } =
            Playthrough::of(&any_recipe(12, 12, seed, Chambers::Exactly(4)));
        for visit in visits.iter().filter(|visit| visit.stones(&board).len() <= 3) {
            assert_eq!(fewest_pushes(visit, &board), Some(visit.pushes), "seed {seed}");
            with_an_extra_stone +=
                visit.stones(&board).len() - visit.count(&board, Tile::is_target);
        }
    }
    assert!(with_an_extra_stone >= 5);
}

#[test]
fn from_normal_up_a_stone_takes_four_pushes_and_one_turns_a_corner() {
    let thin = Playthrough::of(&recipe(2, 200, 1));
    for ruin in RUINS[1..].iter().chain([&thin]) {
        for visit in &ruin.visits {
            let is_turn = |pair: &[Dir]| pair[0].is_horizontal() != pair[1].is_horizontal();
            assert!(visit.pushes as usize >= 4 * visit.stones(&ruin.board).len());
            assert!(visit.journeys.values().any(|journey| journey.windows(2).any(is_turn)));
        }
    }
}

#[test]
fn most_hard_chambers_push_a_stone_away_from_its_hollow() {
    let Playthrough { board, visits, .. } = &RUINS[2];
    let retreats = |(&end, journey): (&Pos, &Vec<Dir>)| {
        board.tile(end).is_target() && journey.iter().any(|dir| journey.contains(&dir.opposite()))
    };
    let tricky = visits.iter().filter(|visit| visit.journeys.iter().any(retreats));
    assert!(tricky.count() > CHAMBERS * 3 / 4);
}

#[test]
fn difficulty_rises_along_the_route_and_with_the_setting() {
    let thirds = RUINS
        .each_ref()
        .map(|ruin| ruin.visits.chunks(CHAMBERS / 3).map(pushes).collect::<Vec<_>>());
    assert!(thirds.iter().all(|thirds| thirds.is_sorted()), "{thirds:?}");
    assert!(
        (0..3).all(|third| thirds.iter().map(|thirds| thirds[third]).is_sorted()),
        "{thirds:?}"
    );
}

#[test]
fn a_long_ruin_has_every_kind_of_chamber() {
    let Playthrough { board, visits, .. } = &RUINS[1];
    let stone_counts: BTreeSet<usize> =
        visits.iter().map(|visit| visit.stones(board).len()).collect();
    assert_eq!(stone_counts, BTreeSet::from([2, 3, 4, 5]));

    let has = |visit: &ChamberVisit, kind: Tile| visit.count(board, |tile| tile == kind) > 0;
    let has_extra =
        |visit: &ChamberVisit| visit.stones(board).len() > visit.count(board, Tile::is_target);
    assert!(visits.iter().any(|visit| has(visit, Tile::Pit)));
    assert!(visits.iter().any(|visit| has_extra(visit) && !has(visit, Tile::Pit)));
    assert!(visits.iter().any(|visit| has(visit, Tile::HiddenHollow)));
    assert!(visits.iter().any(|visit| visit.exit.distance(visit.gate) > 1));

    let shape = |visit: &ChamberVisit| {
        visit.room.iter().map(|&pos| pos - *visit.room.first().unwrap()).collect()
    };
    assert_eq!(visits.iter().map(shape).collect::<BTreeSet<Vec<Pos>>>().len(), CHAMBERS);
}

#[test]
fn a_hidden_hollow_can_be_found_before_any_push() {
    for Playthrough { board, visits, .. } in RUINS.iter() {
        for visit in visits {
            let is_free = |pos| board.tile(pos).is_walkable() && !board.stones().contains(&pos);
            let reach = region(visit.entry, |pos| visit.room.contains(&pos) && is_free(pos));
            assert!(
                visit.room.difference(&reach).all(|&pos| board.tile(pos) != Tile::HiddenHollow)
            );
        }
    }
}
