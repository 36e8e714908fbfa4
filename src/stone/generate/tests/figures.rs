//! Measures how rewarding a level is to explore, from its board and solution alone.

use std::collections::{BTreeSet, VecDeque};

use crate::grid::{Grid, Pos, Rect};
use crate::stone::{Board, Level, Position, Tile};

/// A vault's niche is a closed place of at most this many tiles.
const LARGEST_NICHE: usize = 9;

#[derive(Clone, Copy, Debug)]
pub(super) struct LevelFigures {
    /// Steps from a floor tile to the nearest stone, relic or tablet, with gates taken as open.
    pub(super) median_to_find: usize,
    pub(super) p95_to_find: usize,
    /// The share of floor that lies in an open 2x2, in percent.
    pub(super) open_floor: usize,
    /// The gates that the solution steps on.
    pub(super) gates_passed: usize,
    /// Those of them without which the exit cannot be reached.
    pub(super) gates_unavoidable: usize,
    /// The solution's most steps in a row without a push.
    pub(super) longest_walk: usize,
    /// The solution's steps before its first push.
    pub(super) first_walk: usize,
    /// Gates of rooms with several stones that lead only to a niche with a relic, and that the
    /// solution leaves shut.
    pub(super) vaults: usize,
    pub(super) relics: usize,
}

impl LevelFigures {
    /// Panics unless the solution wins with its last move.
    pub(super) fn of(level: &Level) -> LevelFigures {
        let board = &*level.board;
        let mut position = Position::new(level.board.clone());
        let (mut walks, mut passed) = (vec![0], BTreeSet::new());
        for &dir in level.solution.as_ref().unwrap() {
            if position.step(dir).expect("the solution is legal").is_push() {
                walks.push(0);
            } else {
                *walks.last_mut().unwrap() += 1;
            }
            passed.extend(Some(position.player()).filter(|&pos| board.tile(pos) == Tile::Gate));
        }
        assert!(position.is_won(), "{}", level.title);

        let floor: Vec<Pos> = board.tiles().positions_where(|tile| tile == Tile::Floor).collect();
        let to_find = steps_to_finds(board);
        let mut steps: Vec<usize> = floor.iter().map(|&pos| to_find[pos]).collect();
        steps.sort_unstable();
        let is_open = |square: Rect| square.positions().all(|pos| !board.tile(pos).is_solid());
        let is_in_open_square = |pos: &&Pos| {
            Rect::around(**pos, 2, 2).positions().any(|at| is_open(Rect::at(at, 2, 2)))
        };
        let is_unavoidable = |gate: &&Pos| {
            let reached = reachable(board, Some(**gate));
            !board.doors().iter().any(|&door| board.tile(door) == Tile::Exit && reached[door])
        };
        let is_vault = |gate: &&Pos| {
            !passed.contains(gate) && guards_a_relic(board, **gate) && stones_by(board, **gate) > 1
        };
        LevelFigures {
            median_to_find: steps[steps.len() / 2],
            p95_to_find: steps[steps.len() * 95 / 100],
            open_floor: 100 * floor.iter().filter(is_in_open_square).count() / floor.len(),
            gates_passed: passed.len(),
            gates_unavoidable: passed.iter().filter(is_unavoidable).count(),
            longest_walk: walks.iter().copied().max().unwrap(),
            first_walk: walks[0],
            vaults: board.doors().iter().filter(is_vault).count(),
            relics: board.tiles().positions_where(|tile| tile == Tile::Relic).count(),
        }
    }
}

fn steps_to_finds(board: &Board) -> Grid<usize> {
    let finds = board.tiles().positions_where(|tile| matches!(tile, Tile::Relic | Tile::Tablet));
    let mut waiting: VecDeque<(Pos, usize)> =
        finds.chain(board.stones().iter().copied()).map(|pos| (pos, 0)).collect();
    let mut steps = Grid::filled(board.size(), usize::MAX);
    while let Some((pos, count)) = waiting.pop_front() {
        if !board.tile(pos).is_solid() && steps[pos] == usize::MAX {
            steps[pos] = count;
            waiting.extend(pos.neighbours().map(|next| (next, count + 1)));
        }
    }
    steps
}

/// Where a player who solves every puzzle can get without `barred`. A door opens only once all that
/// it waits for has been reached, so a gate cannot be passed from behind.
pub(super) fn reachable(board: &Board, barred: Option<Pos>) -> Grid<bool> {
    let mut reached = Grid::filled(board.size(), false);
    let (mut waiting, mut shut) = (vec![board.start()], BTreeSet::new());
    while !waiting.is_empty() {
        while let Some(pos) = waiting.pop() {
            if std::mem::replace(&mut reached[pos], true) {
                continue;
            }
            for next in pos.neighbours() {
                match board.tile(next) {
                    tile if tile.is_solid() || reached[next] || Some(next) == barred => {}
                    tile if tile.is_door() => shut.extend([next]),
                    _ => waiting.push(next),
                }
            }
        }
        let opens = |door: &Pos| board.hollows_of(*door).iter().all(|&key| reached[key]);
        waiting.extend(shut.extract_if(.., opens));
    }
    reached
}

/// How many stones the room of `gate` has.
fn stones_by(board: &Board, gate: Pos) -> usize {
    let (mut room, mut waiting) = (BTreeSet::new(), gate.neighbours().to_vec());
    while let Some(pos) = waiting.pop() {
        if board.tile(pos).takes_stone() && room.insert(pos) {
            waiting.extend(pos.neighbours());
        }
    }
    board.stones().iter().filter(|stone| room.contains(stone)).count()
}

fn guards_a_relic(board: &Board, gate: Pos) -> bool {
    let is_open = |pos: &Pos| *pos != gate && !board.tile(*pos).is_solid();
    gate.neighbours().into_iter().filter(is_open).any(|first| {
        let mut niche = vec![first];
        for index in 0..LARGEST_NICHE {
            let Some(pos) = niche.get(index) else { break };
            let new: Vec<Pos> = pos
                .neighbours()
                .into_iter()
                .filter(|next| is_open(next) && !niche.contains(next))
                .collect();
            niche.extend(new);
        }
        niche.len() <= LARGEST_NICHE && niche.iter().any(|&pos| board.tile(pos) == Tile::Relic)
    })
}
