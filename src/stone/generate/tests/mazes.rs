//! Corridors, districts and the route.

use std::sync::atomic::{AtomicU32, Ordering};

use proptest::prelude::*;

use super::playthrough::{Playthrough, region};
use super::{any_recipe, recipe};
use crate::grid::{Pos, Size};
use crate::stone::generate::{
    Algorithm, Chambers, GenerateError, Recipe, generate, generate_within, plain,
};
use crate::stone::{Board, Tile};
use crate::testing::seeded;

fn open_tiles(board: &Board) -> Vec<Pos> {
    board.tiles().positions_where(|tile| !tile.is_solid()).collect()
}

fn open_neighbours(board: &Board, pos: Pos) -> usize {
    pos.neighbours().into_iter().filter(|&next| !board.tile(next).is_solid()).count()
}

fn exit(board: &Board) -> Pos {
    board.tiles().positions_where(|tile| tile == Tile::Exit).next().unwrap()
}

/// Each gate is the only way on, its hollows lie before it, and no tile is cut off. So a player
/// can neither miss a chamber nor leave one behind unsolved.
fn assert_gates_part_the_districts(played: &Playthrough) {
    let board = &played.board;
    let (mut entry, mut reached) = (board.start(), 0);
    let district_at =
        |entry| region(entry, |pos| !board.tile(pos).is_solid() && !board.tile(pos).is_door());
    for visit in &played.visits {
        let district = district_at(entry);
        let hollows = board.linked_hollows(visit.gate).unwrap();
        assert!(
            hollows.iter().all(|hollow| visit.room.contains(hollow) && district.contains(hollow))
        );
        let is_beyond = |pos: &Pos| !board.tile(*pos).is_solid() && !district.contains(pos);
        entry = visit.gate.neighbours().into_iter().find(is_beyond).expect("the gate is a border");
        reached += district.len();
    }
    assert_eq!(reached + district_at(entry).len() + board.doors().len(), open_tiles(board).len());
}

fn sides() -> impl Strategy<Value = u32> {
    prop_oneof![2..8u32, 2..40u32, 2..=200u32]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn with_no_chambers_the_maze_is_perfect(width in sides(), height in sides(), seed: u64) {
        let board = Playthrough::of(&any_recipe(width, height, seed, Chambers::Exactly(0))).board;
        let open = open_tiles(&board);
        let joins: usize = open.iter().map(|&pos| open_neighbours(&board, pos)).sum();
        prop_assert_eq!(board.size(), Size::new(2 * width + 1, 2 * height + 1));
        prop_assert_eq!(open.len() as u32, 2 * width * height - 1);
        prop_assert_eq!(joins / 2, open.len() - 1);
        prop_assert_eq!(region(board.start(), |pos| board.tile(pos) == Tile::Floor).len(), open.len() - 1);
        prop_assert_eq!(board.start().distance(exit(&board)), 2 * (width + height - 2));
    }

    #[test]
    fn a_ruin_is_a_journey_from_chamber_to_chamber(width in sides(), height in sides(), seed: u64) {
        let played = Playthrough::of(&any_recipe(width, height, seed, Chambers::Auto));
        assert_gates_part_the_districts(&played);
        prop_assert!(played.walks.iter().all(|&steps| steps <= 400));
        prop_assert!(played.visits.is_empty() || played.walks[0] < 80);
        if width.min(height) >= 10 {
            prop_assert!(!played.visits.is_empty());
            prop_assert!(played.board.start().distance(exit(&played.board)) >= width.max(height));
        }
    }

    #[test]
    fn any_number_of_chambers_that_fits_is_made(width in 2..22u32, height in 2..22u32, seed: u64) {
        let most = plain::most_chambers(Size::new(width, height));
        for count in [(seed >> 32) as u32 % (most + 1), most] {
            let played = Playthrough::of(&any_recipe(width, height, seed, Chambers::Exactly(count)));
            prop_assert_eq!(played.visits.len(), count as usize);
            assert_gates_part_the_districts(&played);
        }
        let crowded = any_recipe(width, height, seed, Chambers::Exactly(most + 1));
        let refusal = GenerateError::TooManyChambers { size: crowded.size, asked: most + 1, most };
        prop_assert_eq!(generate(&crowded), Err(refusal));
    }
}

#[test]
fn the_usual_sizes_have_their_chambers() {
    assert_eq!(Playthrough::of(&recipe(10, 10, 1)).visits.len(), 1);
    assert_eq!(Playthrough::of(&Recipe::new(Recipe::DEFAULT_SIZE, 1)).visits.len(), 3);
    for seed in 0..3 {
        let played = Playthrough::of(&any_recipe(200, 200, seed, Chambers::Auto));
        assert_eq!(played.visits.len(), 25);
        assert!(played.walks.iter().all(|&steps| steps <= 400));
    }
}

#[test]
fn the_smallest_and_thinnest_mazes_can_be_won() {
    for (seed, (width, height)) in (0..).zip([(2, 2), (2, 3), (3, 2), (2, 2000), (2000, 3)]) {
        assert_gates_part_the_districts(&Playthrough::of(&any_recipe(
            width,
            height,
            seed,
            Chambers::Auto,
        )));
    }
}

/// The share of cells that are dead ends is a signature: about 10%, 36% and 31% in large mazes.
#[test]
fn each_algorithm_looks_like_itself_with_or_without_chambers() {
    for (&algorithm, expected) in Algorithm::ALL.iter().zip([9..13, 33..38, 28..32]) {
        for chambers in [Chambers::Exactly(0), Chambers::Exactly(5)] {
            let board =
                generate(&Recipe { algorithm, chambers, ..recipe(100, 100, 1) }).unwrap().board;
            let dead_ends =
                open_tiles(&board).into_iter().filter(|&pos| open_neighbours(&board, pos) == 1);
            let percent = dead_ends.count() / 100;
            assert!(expected.contains(&percent), "{algorithm} has {percent}% dead ends");
        }
    }
}

#[test]
fn a_spent_budget_cancels_part_way() {
    let asked = AtomicU32::new(0);
    let budget = || asked.fetch_add(1, Ordering::Relaxed) >= 3;
    assert_eq!(generate_within(&recipe(2000, 2000, 1), &budget), Err(GenerateError::Cancelled));
    assert_eq!(asked.into_inner(), 4);
}
