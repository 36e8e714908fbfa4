//! The snake, its food and the item on one stage.

use std::collections::VecDeque;

use super::SnakeStage;
use crate::grid::{BitGrid, Dir, Pos};
use crate::random::Random;

const SHORTEST: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PickupKind {
    /// Points, the more the sooner it is taken.
    Bonus,
    /// Half as much time again for each move, for a while.
    Slow,
    /// Takes some of the tail off.
    Shrink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pickup {
    pub(crate) kind: PickupKind,
    pub(crate) at: Pos,
    /// Counts down from [`Pickup::LIFETIME`]. In moves, so that it can be reached at any pace.
    pub(crate) moves_left: u32,
}

impl Pickup {
    pub(crate) const LIFETIME: u32 = 50;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SnakeField {
    /// Walls and body together, so that a collision is one bit test.
    blocked: BitGrid,
    /// A ring buffer, head first, with room for the whole board.
    body: VecDeque<Pos>,
    pub(super) heading: Dir,
    vacated: Option<Pos>,
    pub(super) food: Option<Pos>,
    pub(super) item: Option<Pickup>,
}

impl SnakeField {
    pub(super) fn new(stage: &SnakeStage, random: &mut Random) -> SnakeField {
        let mut blocked = stage.walls().clone();
        let mut body = VecDeque::with_capacity(stage.size().area());
        body.extend(stage.body().inspect(|&pos| blocked.set(pos, true)));
        let heading = stage.heading;
        let mut field =
            SnakeField { blocked, body, heading, vacated: None, food: None, item: None };
        field.place_food(random);
        field
    }

    /// The snake's tiles, head first.
    pub(crate) fn body(&self) -> &VecDeque<Pos> {
        &self.body
    }

    pub(crate) fn head(&self) -> Pos {
        self.body[0]
    }

    /// The way that the head last moved, or tried to.
    pub(crate) fn heading(&self) -> Dir {
        self.heading
    }

    /// The tile that the tail left in the last move, for drawing it glide.
    pub(crate) fn vacated(&self) -> Option<Pos> {
        self.vacated
    }

    /// `None` only when the board is full.
    pub(crate) fn food(&self) -> Option<Pos> {
        self.food
    }

    pub(crate) fn item(&self) -> Option<Pickup> {
        self.item
    }

    /// Moves one tile, growing if that is onto the food. False, and nothing moves, in a collision.
    pub(super) fn crawl(&mut self) -> bool {
        let next = self.head().step(self.heading);
        if self.blocked.get(next) != Some(false) && self.body.back() != Some(&next) {
            return false;
        }
        self.vacated = if self.food == Some(next) { None } else { self.drop_tail() };
        self.blocked.set(next, true);
        self.body.push_front(next);
        true
    }

    pub(super) fn shrink(&mut self, tiles: usize) {
        for _ in 0..tiles.min(self.body.len() - SHORTEST) {
            self.vacated = self.drop_tail();
        }
    }

    fn drop_tail(&mut self) -> Option<Pos> {
        self.body.pop_back().inspect(|&tail| self.blocked.set(tail, false))
    }

    /// An item gives way if it lies on the last free tile.
    pub(super) fn place_food(&mut self, random: &mut Random) {
        self.food = self.free_tile(random).or_else(|| self.item.take().map(|item| item.at));
    }

    pub(super) fn place_item(&mut self, random: &mut Random) {
        let kind = random.pick(&[PickupKind::Bonus, PickupKind::Slow, PickupKind::Shrink]);
        let place = kind.zip(self.free_tile(random));
        self.item = place.map(|(kind, at)| Pickup { kind, at, moves_left: Pickup::LIFETIME });
    }

    /// Ages the item by a move, and returns it if the head is on it.
    pub(super) fn take_item(&mut self) -> Option<Pickup> {
        let item = self.item.take()?;
        if item.at == self.head() {
            return Some(item);
        }
        self.item =
            (item.moves_left > 1).then(|| Pickup { moves_left: item.moves_left - 1, ..item });
        None
    }

    /// Counts rather than guesses, so that a nearly full board takes no longer.
    fn free_tile(&self, random: &mut Random) -> Option<Pos> {
        let taken = [self.food, self.item.map(|item| item.at)];
        let is_free = |&pos: &Pos| !self.blocked.contains(pos) && !taken.contains(&Some(pos));
        let free = || self.blocked.size().positions().filter(is_free);
        free().nth(random.below(free().count() as u32) as usize)
    }
}
