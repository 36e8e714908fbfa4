//! A plain search over the game's own `Position`, which shares nothing with the maker's.

use std::hash::Hash;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::super::{PuzzleRoom, RoomBrief};
use crate::grid::{BitGrid, Dir, Grid, Pos, Rect, Size};
use crate::stone::{Board, Effect, Link, Position, Rules, Tile};

/// A room's top left tile on its board. Outside it are its wall, and a tile behind each door.
pub(super) const CORNER: Pos = Pos::new(3, 3);

/// A room by itself on a board, with the player outside its sill.
#[derive(Clone)]
pub(super) struct Trial {
    pub(super) start: Position,
    pub(super) sill: Pos,
    pub(super) gate: Pos,
}

/// A push that the rules accepted.
pub(super) struct Pushed<'a> {
    pub(super) from: Pos,
    pub(super) to: Pos,
    pub(super) dir: Dir,
    pub(super) effect: Effect,
    pub(super) after: &'a Position,
}

impl Trial {
    pub(super) fn new(brief: &RoomBrief, room: &PuzzleRoom) -> Trial {
        Trial::changed(brief, room, |tile| tile)
    }

    /// The room with each of its tiles taken for what `change` says.
    pub(super) fn changed(
        brief: &RoomBrief,
        room: &PuzzleRoom,
        change: impl Fn(Tile) -> Tile,
    ) -> Trial {
        let size = Size::new(brief.size.width + 6, brief.size.height + 6);
        let inner = |pos| room.tiles.get(pos - CORNER).map_or(Tile::Wall, &change);
        let mut tiles = Grid::from_fn(size, inner);
        let outside = |door: Pos| door + (door - Rect::of(brief.size).nearest(door)) + CORNER;
        let (sill, mut gate) = (brief.sill + CORNER, brief.gate + CORNER);
        if gate == sill {
            // A seal's gate is elsewhere, so it is put further out.
            gate = outside(brief.sill) + (outside(brief.sill) - sill);
        }
        (tiles[sill], tiles[outside(brief.sill)]) = (Tile::Sill, Tile::Floor);
        (tiles[gate], tiles[Pos::new(0, 0)]) = (Tile::Gate, Tile::Exit);
        let placed = |places: &[Pos]| places.iter().map(|&pos| pos + CORNER).collect();
        let back_doors = (room.inner_links.iter())
            .map(|link| Link { door: link.door + CORNER, hollows: placed(&link.hollows) })
            .filter(|link| tiles[link.door] == Tile::Gate);
        let links = back_doors.chain([Link { door: gate, hollows: placed(&room.link) }]).collect();
        let board =
            Board::new(Rules::Stone, tiles, placed(&room.stones), outside(brief.sill), links);
        Trial {
            start: Position::new(Arc::new(board.expect("a room is a valid board"))),
            sill,
            gate,
        }
    }

    /// Whether any pushes at all lead onto the gate.
    pub(super) fn can_be_won(&self) -> bool {
        self.can_be_won_by(|_| true)
    }

    /// Whether pushes that `allows` accepts lead onto the gate.
    pub(super) fn can_be_won_by(&self, allows: impl Fn(&Pushed) -> bool) -> bool {
        self.can_be_won_with((), |(), push| allows(push).then_some(()))
    }

    /// Whether it can be won with each stone moved in one unbroken series, and never again.
    pub(super) fn falls_to_one_stone_at_a_time(&self) -> bool {
        let unmoved: Vec<Pos> = self.start.stones().ones().collect();
        self.can_be_won_with((None, unmoved), |(moving, unmoved), push| {
            let rest = unmoved.iter().copied().filter(|&stone| stone != push.from).collect();
            (*moving == Some(push.from) || unmoved.contains(&push.from))
                .then_some((Some(push.to), rest))
        })
    }

    /// Whether it can be won in at most `most` series of pushes of one stone.
    pub(super) fn can_be_won_in_series(&self, most: u32) -> bool {
        self.can_be_won_with((None, 0), |&(moving, series), push| {
            let series = series + u32::from(moving != Some(push.from));
            (series <= most).then_some((Some(push.to), series))
        })
    }

    fn can_be_won_with<M: Clone + Eq + Hash>(
        &self,
        memory: M,
        allow: impl Fn(&M, &Pushed) -> Option<M>,
    ) -> bool {
        let hopeful =
            |memory: &M, push: &Pushed| allow(memory, push).filter(|_| self.has_hope(push.after));
        self.any_position(memory, hopeful, |reach| reach.contains(self.gate))
    }

    /// Whether enough stones are out of corners for all that the gate still waits for.
    fn has_hope(&self, position: &Position) -> bool {
        let is_shut = |pos| matches!(position.tile(pos), Tile::Wall | Tile::Seated);
        let is_cornered = |stone: Pos| {
            Dir::ALL
                .iter()
                .any(|dir| is_shut(stone.step(*dir)) && is_shut(stone.step(dir.clockwise())))
        };
        let is_of_use = |&stone: &Pos| position.tile(stone) == Tile::Plate || !is_cornered(stone);
        let awaited = position.board().hollows_of(self.gate).iter();
        position.stones().ones().filter(is_of_use).count()
            >= awaited.filter(|&&pos| position.tile(pos) != Tile::Seated).count()
    }

    /// Visits every position, hopeless or not, until `is_sought` says yes to the player's reach in
    /// one. `allow` refuses a push, or says what to remember after it.
    pub(super) fn any_position<M: Clone + Eq + Hash>(
        &self,
        memory: M,
        allow: impl Fn(&M, &Pushed) -> Option<M>,
        mut is_sought: impl FnMut(&BitGrid) -> bool,
    ) -> bool {
        let tiles = self.start.board().tiles();
        let fillable: Vec<Pos> =
            tiles.positions_where(|tile| tile == Tile::Pit || tile.is_empty_hollow()).collect();
        let mut seen = FxHashSet::default();
        let mut waiting = vec![(self.start.clone(), memory)];
        while let Some((mut position, memory)) = waiting.pop() {
            let mut reach = BitGrid::new(tiles.size());
            roam(&mut position, &mut reach, &mut |push| {
                let Some(memory) = allow(&memory, push) else { return };
                let stones: Vec<Pos> = push.after.stones().ones().collect();
                let filled: Vec<Tile> = fillable.iter().map(|&pos| push.after.tile(pos)).collect();
                if seen.insert((stones, filled, first_in_reach(push.after), memory.clone())) {
                    waiting.push((push.after.clone(), memory));
                }
            });
            if is_sought(&reach) {
                return true;
            }
        }
        false
    }
}

/// Walks everywhere that the player can, marking `reach` and trying every push on the way.
pub(super) fn roam(
    position: &mut Position,
    reach: &mut BitGrid,
    on_push: &mut impl FnMut(&Pushed),
) {
    let here = position.player();
    reach.set(here, true);
    for dir in Dir::ALL.into_iter() {
        let from = here.step(dir);
        let Some(made) = position.peek(dir).filter(|_| !reach.contains(from)) else { continue };
        let to = made.is_push().then(|| resting_place(position, from, dir));
        position.step(dir);
        match to {
            Some(to) => on_push(&Pushed { from, to, dir, effect: made.effect, after: position }),
            None => roam(position, reach, on_push),
        }
        position.unstep(made);
    }
}

/// Where the stone at `from` goes: the first tile that way that the push changes.
fn resting_place(before: &Position, from: Pos, dir: Dir) -> Pos {
    let mut after = before.clone();
    after.step(dir);
    let is_changed = |&pos: &Pos| after.is_free(pos) != before.is_free(pos);
    let mut line = std::iter::successors(Some(from.step(dir)), |pos| Some(pos.step(dir)));
    line.find(is_changed).expect("the line has no end")
}

/// A name for the part of the room that the player is in.
fn first_in_reach(position: &Position) -> Pos {
    let mut reach = BitGrid::new(position.board().size());
    let (mut first, mut waiting) = (position.player(), vec![position.player()]);
    while let Some(pos) = waiting.pop() {
        first = first.min(pos);
        for next in pos.neighbours() {
            if position.is_free(next) && !reach.contains(next) {
                reach.set(next, true);
                waiting.push(next);
            }
        }
    }
    first
}
