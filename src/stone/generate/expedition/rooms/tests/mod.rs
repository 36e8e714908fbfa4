mod claims;
mod exhaustive;
mod sweep;

use claims::{assert_every_win_can_be_crossed, assert_ideas_are_needed, assert_plays, picture};
use exhaustive::Trial;

use super::kind::{KINDS, Need, SANCTUMS};
use super::*;
use crate::grid::{Rect, Size};
use crate::stone::generate::Difficulty;

/// The tiles of a room's wall that can hold a sill or a gate.
fn doorways(size: Size) -> Vec<Pos> {
    let on_the_cell_grid = |pos: &Pos| (pos.x % 2 == 0) != (pos.y % 2 == 0);
    Rect::of(size).inset(-1, -1).rim().filter(on_the_cell_grid).collect()
}

fn brief(size: Size, idea: Idea, role: RoomRole, random: &mut Random) -> RoomBrief {
    let mut doorways = doorways(size);
    let sill = doorways.swap_remove(random.below(doorways.len() as u32) as usize);
    let gate = random.pick(&doorways).unwrap();
    let (mix, difficulty) = (Idea::ALL.to_vec(), Difficulty::Normal);
    RoomBrief { size, sill, gate, idea, mix, role, progress: 30, difficulty, avoid: Vec::new() }
}

/// An easy vault of `kind`, which is had by giving it neighbours of every other kind.
fn vault_of(kind: RoomKind) -> (RoomBrief, PuzzleRoom) {
    let others = KINDS.iter().filter(|&&other| other != kind);
    let avoid: Vec<_> = others.map(|&kind| RoomStyle { kind, shape: RoomShape::BARE }).collect();
    let attempt = |seed| {
        let random = &mut Random::new(seed, 0);
        let size = [Size::new(7, 5), Size::new(5, 7), Size::new(7, 7)][seed as usize % 3];
        let plain = brief(size, kind.ideas[0], RoomRole::Vault, random);
        let brief = RoomBrief { avoid: avoid.clone(), difficulty: Difficulty::Easy, ..plain };
        let room = make(&brief, random);
        (room.style.kind == kind).then_some((brief, room))
    };
    let first = kind.name().len() as u64;
    (first..first + 10).find_map(attempt).unwrap_or_else(|| panic!("no {} is made", kind.name()))
}

#[test]
fn every_kind_needs_its_idea_and_a_return_to_some_stone() {
    for &kind in KINDS {
        let (brief, room) = vault_of(kind);
        assert_plays(&brief, &room);
        assert_ideas_are_needed(&brief, &room);
        assert_every_win_can_be_crossed(&brief, &room);
        let trial = Trial::new(&brief, &room);
        assert!(trial.can_be_won(), "the plain search misses the win{}", picture(&brief, &room));
        assert!(!trial.falls_to_one_stone_at_a_time(), "{}", picture(&brief, &room));
    }
}

#[test]
fn a_teaching_room_has_two_stones_few_pushes_and_no_other_idea() {
    let random = &mut Random::new(1, 0);
    for idea in Idea::ALL {
        let brief = brief(Size::new(7, 5), idea, RoomRole::Teaching, random);
        let room = make(&brief, random);
        assert_eq!((room.style.kind.ideas, room.stones.len()), (&[idea][..], 2));
        assert!(room.pushes <= 9, "{}", picture(&brief, &room));
        assert_plays(&brief, &room);
        assert_ideas_are_needed(&brief, &room);
        assert_every_win_can_be_crossed(&brief, &room);
        let falls = Trial::new(&brief, &room).falls_to_one_stone_at_a_time();
        assert_eq!(falls, idea == Idea::Order, "{}", picture(&brief, &room));
    }
}

#[test]
fn the_sanctum_needs_three_ideas_or_more() {
    let random = &mut Random::new(2, 0);
    let brief = brief(Size::new(11, 9), Idea::Hidden, RoomRole::Sanctum, random);
    let room = make(&brief, random);
    assert!(SANCTUMS.contains(&room.style.kind) && room.style.kind.ideas.len() >= 3);
    assert_plays(&brief, &room);
    assert_ideas_are_needed(&brief, &room);
}

#[test]
fn a_seal_needs_two_ideas_and_is_left_by_its_sill() {
    let random = &mut Random::new(8, 0);
    for idea in [Idea::Ice, Idea::Pits] {
        let brief = brief(Size::new(7, 7), idea, RoomRole::Seal, random);
        let brief = RoomBrief { gate: brief.sill, ..brief };
        let room = make(&brief, random);
        assert!(room.link.iter().all(|&key| room.tiles[key] != Tile::Plate));
        assert!(room.style.kind.ideas.len() == 2 && room.style.kind.ideas.contains(&idea));
        assert_plays(&brief, &room);
        assert_ideas_are_needed(&brief, &room);
    }
}

#[test]
fn a_latch_takes_one_push_wherever_its_doors_are() {
    let random = &mut Random::new(3, 0);
    for size in [Size::new(5, 3), Size::new(3, 5)] {
        let doorways = doorways(size);
        for (&sill, &gate) in doorways.iter().flat_map(|a| doorways.iter().map(move |b| (a, b))) {
            if sill == gate {
                continue;
            }
            let brief = RoomBrief { sill, gate, ..brief(size, Idea::Ice, RoomRole::Latch, random) };
            let frame = RoomFrame::new(&brief);
            let last_resort = frame.room(&RoomMaker::new(&brief, frame).bare_latch());
            for room in [make(&brief, random), last_resort] {
                assert_eq!(room.pushes, 1);
                assert_plays(&brief, &room);
            }
        }
    }
}

#[test]
fn a_latch_is_no_puzzle_by_any_of_the_claims() {
    let random = &mut Random::new(4, 0);
    let brief = brief(Size::new(5, 3), Idea::Order, RoomRole::Latch, random);
    let room = make(&brief, random);
    assert!(Trial::new(&brief, &room).falls_to_one_stone_at_a_time());
    let needs = KINDS.iter().flat_map(|kind| kind.needs);
    assert_eq!(needs.copied().find(|&need| claims::holds(need, &brief, &room)), None::<Need>);
}

#[test]
fn every_size_gives_a_room_that_plays_even_if_it_is_too_small_for_its_role() {
    let random = &mut Random::new(5, 0);
    let sizes = (5..=13)
        .step_by(2)
        .flat_map(|long| (3..=long.min(9)).step_by(2).map(move |short| (long, short)));
    for (turn, (long, short)) in sizes.enumerate() {
        let size = if turn % 2 == 0 { Size::new(long, short) } else { Size::new(short, long) };
        let role = [RoomRole::Vault, RoomRole::Passage, RoomRole::SetPiece][turn % 3];
        let brief = brief(size, Idea::ALL[turn % 5], role, random);
        assert_plays(&brief, &make(&brief, random));
    }
}

#[test]
fn a_room_differs_from_its_neighbours_and_mixes_in_only_what_was_met() {
    let random = &mut Random::new(6, 0);
    for idea in Idea::ALL {
        let mut brief = brief(Size::new(9, 7), idea, RoomRole::Vault, random);
        brief.mix.clear();
        for _ in 0..3 {
            let RoomStyle { kind, shape } = make(&brief, random).style;
            assert_eq!(kind.ideas, [idea]);
            assert!(brief.avoid.iter().all(|other| other.kind != kind && other.shape != shape));
            brief.avoid.push(RoomStyle { kind, shape });
        }
    }
}

#[test]
fn rooms_grow_harder_with_progress_and_difficulty() {
    let pushes = |progress, difficulty| -> u32 {
        let random = &mut Random::new(7, 0);
        let room = |idea| {
            let brief = brief(Size::new(9, 7), idea, RoomRole::Passage, random);
            make(&RoomBrief { progress, difficulty, ..brief }, random).pushes
        };
        Idea::ALL.map(room).iter().sum()
    };
    assert!(pushes(0, Difficulty::Normal) < pushes(100, Difficulty::Normal));
    let by_difficulty = Difficulty::ALL.iter().map(|&difficulty| pushes(50, difficulty));
    assert!(by_difficulty.collect::<Vec<_>>().is_sorted_by(|easier, harder| easier < harder));
}
