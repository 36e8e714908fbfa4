//! Tiles, pieces and links that need not make a board yet: a whole draft, or a piece of one.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::shapes::Turn;
use super::{FLOOR, WALL};
use crate::grid::{Grid, Pos, Rect, Size};
use crate::stone::format::symbols::{Piece, Square};
use crate::stone::{Board, Link, Rules, Tile};

/// One hollow that one door waits for. Wires sort by their door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Wire {
    pub(crate) door: Pos,
    pub(crate) hollow: Pos,
}

impl Wire {
    pub(super) fn map(self, place: impl Fn(Pos) -> Pos) -> Wire {
        Wire { door: place(self.door), hollow: place(self.hollow) }
    }

    /// How many of its two ends lie in `area`.
    pub(super) fn ends_in(self, area: Rect) -> usize {
        usize::from(area.contains(self.door)) + usize::from(area.contains(self.hollow))
    }
}

/// How many there are of the things that a level needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Census {
    pub(crate) stones: i32,
    /// Empty hollows, or goals.
    pub(crate) targets: i32,
    exits: i32,
}

impl Census {
    fn add(&mut self, square: Square, count: i32) {
        self.stones += count * i32::from(square.piece == Some(Piece::Stone));
        self.targets += count * i32::from(square.tile.is_target() && square.tile != Tile::Seated);
        self.exits += count * i32::from(square.tile == Tile::Exit);
    }
}

/// Something that a plan needs before it is a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lack {
    Player,
    Exit,
    BoxAndGoal,
    Boxes(i32),
    Goals(i32),
}

/// It has at most one player, and only squares that its rules know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    rules: Rules,
    squares: Grid<Square>,
    pub(super) wires: BTreeSet<Wire>,
    player: Option<Pos>,
    census: Census,
}

impl Plan {
    /// Keeps the first of the players, and the wires that join a door to a hollow.
    pub(super) fn new(
        rules: Rules,
        mut squares: Grid<Square>,
        wires: impl IntoIterator<Item = Wire>,
    ) -> Plan {
        let size = squares.size();
        let mut player = None;
        let mut census = Census::default();
        for (index, square) in squares.cells_mut().iter_mut().enumerate() {
            match (square.piece, player) {
                (Some(Piece::Player), None) => player = Some(size.pos(index)),
                (Some(Piece::Player), Some(_)) => square.piece = None,
                _ => {}
            }
            census.add(*square, 1);
        }
        let mut plan = Plan { rules, squares, wires: BTreeSet::new(), player, census };
        plan.wires = wires.into_iter().filter(|&wire| plan.can_hold(wire)).collect();
        plan
    }

    /// Bare floor with a wall around it.
    pub(crate) fn room(rules: Rules, size: Size) -> Plan {
        let square = |pos| if Rect::of(size).has_on_rim(pos) { WALL } else { FLOOR };
        Plan::new(rules, Grid::from_fn(size, square), [])
    }

    pub(crate) fn of(board: &Board) -> Plan {
        let mut squares = Grid::filled(board.size(), FLOOR);
        for (square, &tile) in squares.cells_mut().iter_mut().zip(board.tiles().cells()) {
            square.tile = if tile == Tile::Void { Tile::Floor } else { tile };
        }
        for &pos in board.stones() {
            squares[pos].piece = Some(Piece::Stone);
        }
        squares[board.start()].piece = Some(Piece::Player);
        Plan::new(board.rules(), squares, wires_of(board.links()))
    }

    /// The board that it makes, or `None` while it [`lacks`](Plan::lacks) something.
    pub(crate) fn board(&self) -> Option<Board> {
        let mut tiles = Grid::filled(self.size(), Tile::Floor);
        let pairs = tiles.cells_mut().iter_mut().zip(self.squares.cells());
        for (tile, square) in pairs {
            *tile = square.tile;
        }
        let stones = self.squares.positions_where(|square| square.piece == Some(Piece::Stone));

        Board::new(self.rules, tiles, stones.collect(), self.player?, self.links()).ok()
    }

    pub(crate) fn lacks(&self) -> impl Iterator<Item = Lack> + use<> {
        let Census { stones, targets, exits } = self.census;
        let of_rules = match self.rules {
            Rules::Stone => (exits == 0).then_some(Lack::Exit),
            Rules::Classic if stones < targets => Some(Lack::Boxes(targets - stones)),
            Rules::Classic if stones > targets => Some(Lack::Goals(stones - targets)),
            Rules::Classic => (stones == 0).then_some(Lack::BoxAndGoal),
        };
        self.player.is_none().then_some(Lack::Player).into_iter().chain(of_rules)
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn size(&self) -> Size {
        self.squares.size()
    }

    pub(crate) fn area(&self) -> Rect {
        Rect::of(self.size())
    }

    pub(super) fn squares(&self) -> &Grid<Square> {
        &self.squares
    }

    #[inline]
    pub(crate) fn get(&self, pos: Pos) -> Option<Square> {
        self.squares.get(pos)
    }

    /// The terrain at `pos`; [`Tile::Void`] off the plan.
    pub(crate) fn tile(&self, pos: Pos) -> Tile {
        self.get(pos).map_or(Tile::Void, |square| square.tile)
    }

    pub(crate) fn player(&self) -> Option<Pos> {
        self.player
    }

    pub(crate) fn census(&self) -> Census {
        self.census
    }

    /// The column after the last square of row `y` that is not bare floor. A board ends there.
    pub(crate) fn row_end(&self, y: i32) -> i32 {
        self.squares.row(y).iter().rposition(|&square| square != FLOOR).map_or(0, |x| x as i32 + 1)
    }

    /// Whether all its outermost tiles are walls.
    pub(crate) fn is_walled(&self) -> bool {
        self.area().rim().all(|pos| self.squares[pos] == WALL)
    }

    /// The wires of the doors that lie in a range of the reading order.
    pub(crate) fn wires(&self, doors: RangeInclusive<Pos>) -> impl Iterator<Item = Wire> {
        let bound = |door, end| Wire { door, hollow: Pos::new(end, end) };
        self.wires.range(bound(*doors.start(), i32::MIN)..=bound(*doors.end(), i32::MAX)).copied()
    }

    /// One link for each wired door, in reading order.
    pub(crate) fn links(&self) -> Vec<Link> {
        let mut links: Vec<Link> = Vec::new();
        for &Wire { door, hollow } in &self.wires {
            match links.last_mut() {
                Some(link) if link.door == door => link.hollows.push(hollow),
                _ => links.push(Link { door, hollows: vec![hollow] }),
            }
        }
        links
    }

    pub(super) fn can_hold(&self, wire: Wire) -> bool {
        self.tile(wire.door).is_door() && self.tile(wire.hollow).is_target()
    }

    /// Puts `square` on `cells`, which are all alike, and returns what they held.
    pub(super) fn swap(&mut self, cells: Range<usize>, square: Square) -> Square {
        let old = self.squares.cells()[cells.start];
        let count = cells.len() as i32;
        self.census.add(old, -count);
        self.census.add(square, count);
        if square.piece == Some(Piece::Player) {
            self.player = Some(self.size().pos(cells.start));
        } else if old.piece == Some(Piece::Player) {
            self.player = None;
        }
        self.squares.cells_mut()[cells].fill(square);
        old
    }

    /// What lies in `area`, with floor where that runs past the plan.
    pub(crate) fn part(&self, area: Rect) -> Plan {
        let squares =
            Grid::from_fn(area.size(), |pos| self.get(pos + area.corner()).unwrap_or(FLOOR));
        Plan::new(
            self.rules,
            squares,
            self.wires.iter().map(|wire| wire.map(|pos| pos - area.corner())),
        )
    }

    pub(crate) fn turned(&self, turn: Turn) -> Plan {
        let place = |pos| turn.apply(pos, self.size()).0;
        let mut squares = Grid::filled(turn.apply(Pos::default(), self.size()).1, FLOOR);
        for (pos, square) in self.squares.iter() {
            squares[place(pos)] = square;
        }
        Plan::new(self.rules, squares, self.wires.iter().map(|wire| wire.map(place)))
    }

    /// The nearest thing to it under `rules`.
    pub(crate) fn under(&self, rules: Rules) -> Plan {
        let squares = Grid::from_fn(self.size(), |pos| translate(self.squares[pos], rules));
        Plan::new(rules, squares, self.wires.iter().copied())
    }
}

pub(super) fn wires_of(links: &[Link]) -> impl Iterator<Item = Wire> {
    links
        .iter()
        .flat_map(|link| link.hollows.iter().map(|&hollow| Wire { door: link.door, hollow }))
}

fn translate(square: Square, rules: Rules) -> Square {
    match (rules, square.tile, square.piece) {
        (Rules::Classic, Tile::Hollow | Tile::HiddenHollow, _) => Square::bare(Tile::Goal),
        (Rules::Classic, Tile::Seated, _) => Square::with(Tile::Goal, Piece::Stone),
        (Rules::Classic, Tile::Pit | Tile::Sill | Tile::Gate | Tile::Exit, _) => FLOOR,
        (Rules::Stone, Tile::Goal, None) => Square::bare(Tile::Hollow),
        (Rules::Stone, Tile::Goal, Some(Piece::Stone)) => Square::bare(Tile::Seated),
        (Rules::Stone, Tile::Goal, Some(player)) => Square::with(Tile::Floor, player),
        _ => square,
    }
}
