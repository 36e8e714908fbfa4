//! The solver against a plain search of every position, and on levels made to mislead it.

mod tiles;

pub(crate) use tiles::random_positions_with_all_tiles;

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use super::*;
use crate::grid::{Grid, Size};
use crate::random::Random;
use crate::stone::generate::{Recipe, generate};
use crate::stone::{Board, Link, Rules, Tile, test_board, test_moves};

const OPTIMAL: Options = Options { optimal: true, all_relics: false, memory: 64 << 20 };

/// The fewest pushes that win, found by trying every step from every position.
pub(crate) fn fewest_pushes(start: &Position) -> Option<u32> {
    fewest_pushes_for(start, false)
}

fn has_all_relics(position: &Position) -> bool {
    position.relics_taken() as usize == position.board().relics().len()
}

fn fewest_pushes_for(start: &Position, all_relics: bool) -> Option<u32> {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([start.clone()]);
    while let Some(position) = queue.pop_front() {
        if position.is_won() && (!all_relics || has_all_relics(&position)) {
            return Some(position.pushes() - start.pushes());
        }
        let mut bits = [position.stones(), position.blocked()].map(|bits| bits.to_bytes()).concat();
        let relics = position.board().relics().iter().filter(|_| all_relics);
        bits.extend(relics.map(|&relic| u8::from(position.is_taken(relic))));
        if seen.insert((position.player(), bits)) {
            for dir in Dir::ALL.into_iter().filter(|&dir| position.peek(dir).is_some()) {
                let mut next = position.clone();
                if next.step(dir).is_some_and(Move::is_push) {
                    queue.push_back(next);
                } else {
                    queue.push_front(next);
                }
            }
        }
    }
    None
}

/// Puts the pieces on random floor and links some doors to some hollows and plates.
fn furnish(
    rules: Rules,
    tiles: Grid<Tile>,
    stones: Vec<Pos>,
    random: &mut Random,
) -> Option<Board> {
    let is_floor = |tile| matches!(tile, Tile::Floor | Tile::Goal);
    let start = random.pick(&tiles.positions_where(is_floor).collect::<Vec<_>>())?;
    let hollows: Vec<Pos> = tiles.positions_where(Tile::is_empty_key).collect();
    let link = |door| {
        let count = random.below(3);
        Link { door, hollows: (0..count).filter_map(|_| random.pick(&hollows)).collect() }
    };
    let links = tiles.positions_where(Tile::is_door).map(link).collect();
    Board::new(rules, tiles, stones, start, links).ok()
}

fn somewhere(size: Size, random: &mut Random) -> Pos {
    size.pos(random.below(size.area() as u32) as usize)
}

/// Mostly away from the edge, where a stone would seldom get anywhere.
fn somewhere_inside(size: Size, random: &mut Random) -> Pos {
    if random.chance(1, 5) {
        return somewhere(size, random);
    }
    somewhere(Size::new(size.width - 2, size.height - 2), random) + Pos::new(1, 1)
}

/// One room with no outer wall, under either rules.
fn random_room(rules: Rules, random: &mut Random) -> Option<Board> {
    use Tile::*;
    let size = Size::new(4 + random.below(2), 3 + random.below(3));
    let odd: &[Tile] = match rules {
        Rules::Stone => {
            &[Wall, Wall, Wall, Hollow, HiddenHollow, Pit, Pit, Sill, Gate, Exit, Seated]
        }
        Rules::Classic => &[Wall],
    };
    let rarity = if rules == Rules::Stone { 4 } else { 7 };
    let mut tiles = Grid::from_fn(size, |_| {
        random.pick(odd).filter(|_| random.chance(1, rarity)).unwrap_or(Floor)
    });
    let stones: Vec<Pos> = (0..=random.below(3)).map(|_| somewhere_inside(size, random)).collect();
    for &stone in &stones {
        tiles[stone] = Floor;
    }
    match rules {
        Rules::Stone => {
            for tile in [Hollow, Exit] {
                tiles[somewhere(size, random)] = tile;
            }
        }
        Rules::Classic => {
            for _ in &stones {
                tiles[somewhere(size, random)] = Goal;
            }
        }
    }
    furnish(rules, tiles, stones, random)
}

/// Up to seven tiny chambers, with sills and gates between them in any pattern.
fn random_chambers(random: &mut Random) -> Option<Board> {
    use Tile::*;
    let (across, down) = random.pick(&[(2, 1), (3, 1), (2, 2), (2, 2), (3, 2), (7, 1)])?;
    let rooms = Size::new(across, down);
    let size = Size::new(4 * rooms.width - 1, 3 * rooms.height - 1);
    let between = [Wall, Wall, Wall, Sill, Sill, Sill, Gate, Gate];
    let mut tiles = Grid::from_fn(size, |pos| {
        random.pick(&between).filter(|_| pos.x % 4 == 3 || pos.y % 3 == 2).unwrap_or(Floor)
    });
    let mut stones = Vec::new();
    for room in rooms.positions() {
        let stone = Pos::new(4 * room.x + 1, 3 * room.y + random.below(2) as i32);
        stones.push(stone);
        tiles[stone.step(random.pick(&[Dir::Left, Dir::Right])?)] =
            random.pick(&[Hollow, Hollow, Pit, Floor])?;
    }
    for _ in 0..=random.below(2) {
        tiles[somewhere(size, random)] = Exit;
    }
    furnish(Rules::Stone, tiles, stones, random)
}

/// Small boards of every kind, some after a few random moves.
pub(crate) fn random_positions(seed: u64) -> impl Iterator<Item = Position> {
    let mut random = Random::new(seed, 0);
    (0..).filter_map(move |kind: u32| {
        let board = match kind % 3 {
            0 => random_room(Rules::Classic, &mut random),
            1 => random_room(Rules::Stone, &mut random),
            _ => random_chambers(&mut random),
        };
        let mut position = Position::new(Arc::new(board?));
        for _ in 0..random.below(2) * 8 {
            position.step(random.pick(&Dir::ALL)?);
        }
        Some(position)
    })
}

/// The pushes of the solver's answer, which must win; `None` if it says that nothing does.
fn pushes(start: &Position, options: Options) -> Option<u32> {
    match solve(start, options, &|| false) {
        Outcome::Solved(moves) => {
            let mut position = start.clone();
            for &made in &moves {
                assert_eq!(position.step(made.dir), Some(made));
            }
            assert!(position.is_won() && (!options.all_relics || has_all_relics(&position)));
            Some(position.pushes() - start.pushes())
        }
        Outcome::Unsolvable => None,
        Outcome::GaveUp(limit) => panic!("gave up: {limit:?}"),
    }
}

fn assert_fewest(level: &str, expected: Option<u32>) {
    let position = Position::new(test_board(level));
    assert_eq!(fewest_pushes(&position), expected);
    assert_eq!(pushes(&position, OPTIMAL), expected);
    assert_eq!(pushes(&position, Options::default()), expected);
}

#[test]
fn random_boards_agree_with_an_exhaustive_search() {
    let mut needed_pushes = 0;
    for position in random_positions(1).take(9000) {
        let expected = fewest_pushes(&position);
        assert_eq!(pushes(&position, OPTIMAL), expected, "{position:?}");
        assert_eq!(pushes(&position, Options::default()).is_some(), expected.is_some());
        needed_pushes += u32::from(expected > Some(0));
    }
    assert!(needed_pushes > 1000, "only {needed_pushes} boards put the search to work");
}

#[test]
fn a_classic_board_that_starts_solved_needs_a_push() {
    assert_fewest("#     #\n# @*  #", Some(2));
    assert_fewest("#@*#", None);
}

#[test]
fn a_box_out_of_reach_must_be_on_its_goal_already() {
    assert_fewest("#@$.#*#", Some(1));
    assert_fewest("#@$.# $.#", None);
}

#[test]
fn seating_a_stone_must_leave_a_way_out() {
    assert_fewest("#PST E#", None);
}

#[test]
fn a_gate_that_need_not_open_stays_shut() {
    let level = "#TS=P=ST#\n##G#=####\n####E####";
    assert_fewest(&format!("{level}\nLink: 3,2 <- 2,1\nLink: 5,3 <- 8,1"), Some(1));
}

#[test]
fn a_chamber_is_left_unsolved_until_the_one_behind_it_is_done() {
    assert_fewest("#   E#####\n#P# ######\n# #S######\n#  T =ST##", Some(2));
}

#[test]
fn generated_ruins_are_solved_and_in_the_fewest_pushes_if_asked() {
    for seed in 0..3 {
        let level = generate(&Recipe::new(Size::new(60, 40), seed)).unwrap();
        let start = Position::new(level.board);
        let mut end = start.clone();
        end.play(&level.solution.unwrap()).unwrap();
        assert_eq!(pushes(&start, OPTIMAL), Some(end.pushes()));
        assert!(pushes(&start, Options::default()).is_some());
    }
}

#[test]
fn a_won_position_needs_no_move() {
    let mut position = Position::new(test_board("#PE#"));
    position.play(&test_moves("r")).unwrap();
    assert_eq!(solve(&position, OPTIMAL, &|| false), Outcome::Solved(Vec::new()));
}

/// A 50x50 yard with 225 boxes, and their goals packed into one corner.
fn crowded_yard() -> Position {
    let size = Size::new(50, 50);
    let tiles = Grid::from_fn(size, |at| match (at.x, at.y) {
        (49, _) => Tile::Wall,
        (..15, ..15) => Tile::Goal,
        _ => Tile::Floor,
    });
    let stones = Size::new(15, 15).positions().map(|at| at + at + Pos::new(17, 17)).collect();
    let board = Board::new(Rules::Classic, tiles, stones, Pos::new(0, 49), Vec::new());
    Position::new(Arc::new(board.unwrap()))
}

#[test]
fn a_search_stops_as_soon_as_its_budget_is_spent() {
    for options in [OPTIMAL, Options::default()] {
        let polls = AtomicU32::new(0);
        let outcome =
            solve(&crowded_yard(), options, &|| polls.fetch_add(1, Ordering::Relaxed) >= 20);
        assert_eq!((outcome, polls.into_inner()), (Outcome::GaveUp(Limit::Budget), 21));
    }
}

#[test]
fn on_a_floor_too_vast_to_search_any_solution_is_found_but_not_the_shortest() {
    let options = Options { optimal: false, memory: 32 << 20, ..OPTIMAL };
    let outcome = |optimal| solve(&open_hall(), Options { optimal, ..options }, &|| false);
    let pushes = |moves: &[Move]| moves.iter().filter(|made| made.is_push()).count();
    assert!(matches!(outcome(false), Outcome::Solved(moves) if pushes(&moves) == 2 * 481));
    assert_eq!(outcome(true), Outcome::GaveUp(Limit::Memory));
}

/// An empty hall of 500x500 tiles, with one stone and its hollow far off.
pub(in crate::stone) fn open_hall() -> Position {
    let size = Size::new(500, 500);
    let is_wall = |pos| crate::grid::Rect::of(size).has_on_rim(pos);
    let mut tiles = Grid::from_fn(size, |pos| if is_wall(pos) { Tile::Wall } else { Tile::Floor });
    (tiles[Pos::new(490, 490)], tiles[Pos::new(20, 495)]) = (Tile::Hollow, Tile::Exit);
    let board = Board::new(Rules::Stone, tiles, vec![Pos::new(9, 9)], Pos::new(3, 3), Vec::new());
    Position::new(Arc::new(board.unwrap()))
}

/// Work is counted, not timed, so this holds on any machine.
#[test]
fn four_times_the_chambers_take_four_times_the_work() {
    let work = |chambers: usize, optimal| {
        let mut text = format!("#{}##\n", "#######".repeat(chambers));
        text += &format!("P{}=E\n", " S T#  ".repeat(chambers));
        text += &format!("#{}##\n", "    G= ".repeat(chambers));
        for left in (0..chambers).map(|chamber| 2 + 7 * chamber) {
            text += &format!("Link: {},3 <- {},2\n", left + 4, left + 3);
        }
        let (start, meter) = (Position::new(test_board(&text)), Meter::new(&|| false));
        assert!(find_win(&start, Options { optimal, ..OPTIMAL }, &meter).unwrap().is_some());
        meter.work()
    };
    for optimal in [false, true] {
        let (few, many) = (work(125, optimal), work(500, optimal));
        assert!(10 * many < 42 * few, "{few} and then {many}");
    }
}

#[test]
fn a_search_stops_at_its_memory_limit() {
    let options = Options { memory: 3 << 20, ..OPTIMAL };
    assert_eq!(solve(&crowded_yard(), options, &|| false), Outcome::GaveUp(Limit::Memory));
}
