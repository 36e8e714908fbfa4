//! The hero between two tiles. The rules move first, and the picture catches up.

use crate::app::pace::Ahead;
use crate::art::TILE;
use crate::grid::{Dir, Pos};
use crate::stone::Move;
use crate::view::{Pose, corner_of};

#[derive(Clone, Copy, Debug)]
pub(super) struct Glide {
    facing: Dir,
    is_pushing: bool,
    /// An undone move is shown backwards.
    is_reversed: bool,
    /// Pixels still to go. Below zero it is a head start for the next step.
    left: i32,
    /// The speed of the last tick, which drawing carries on between ticks.
    speed: i32,
    strides: usize,
    /// The move whose sound and dust are due when it arrives.
    landing: Option<Move>,
}

impl Glide {
    pub(super) fn new() -> Glide {
        Glide {
            facing: Dir::Down,
            is_pushing: false,
            is_reversed: false,
            left: 0,
            speed: 0,
            strides: 0,
            landing: None,
        }
    }

    pub(super) fn is_moving(&self) -> bool {
        self.left > 0
    }

    pub(super) fn pixels_left(&self) -> i32 {
        self.left
    }

    pub(super) fn is_pushing(&self) -> bool {
        self.is_pushing
    }

    pub(super) fn begin(&mut self, made: Move) {
        let left = self.left.min(0) + TILE;
        let strides = self.strides.wrapping_add(1);
        *self = Glide {
            facing: made.dir,
            is_pushing: made.is_push(),
            is_reversed: false,
            left,
            strides,
            landing: Some(made),
            ..*self
        };
    }

    pub(super) fn reverse(&mut self, undone: Move) {
        self.begin(undone);
        self.is_reversed = true;
        self.landing = None;
    }

    pub(super) fn is_reversed(&self) -> bool {
        self.is_reversed
    }

    pub(super) fn advance(&mut self, speed: i32) {
        if self.is_moving() {
            self.left -= speed;
            self.speed = speed;
        }
    }

    /// The move that has just arrived, once.
    pub(super) fn take_landing(&mut self) -> Option<Move> {
        self.landing.take()
    }

    /// Ends the glide at once.
    pub(super) fn stop(&mut self) {
        self.left = 0;
        self.speed = 0;
        self.is_pushing = false;
        self.is_reversed = false;
    }

    /// Stands facing `dir`, perhaps with both hands on a stone.
    pub(super) fn face(&mut self, dir: Dir, is_pushing: bool) {
        self.stop();
        self.facing = dir;
        self.is_pushing = is_pushing;
    }

    /// How many pixels the hero, and a stone being pushed, are short of their tiles.
    fn shortfall(&self, ahead: Ahead) -> Pos {
        let left = (self.left - self.speed * i32::from(ahead) / 256).max(0);
        let way = if self.is_reversed { self.facing.opposite() } else { self.facing }.offset();
        Pos::new(way.x * left, way.y * left)
    }

    pub(super) fn pose(&self, player: Pos, ahead: Ahead) -> Pose {
        let is_striding = (3..TILE - 3).contains(&self.left);
        let stride = if is_striding { 1 + self.strides % 2 } else { 0 };
        Pose {
            at: corner_of(player) - self.shortfall(ahead),
            facing: self.facing,
            is_pushing: self.is_pushing,
            stride,
        }
    }

    /// The tile of the stone that is sliding, and its shortfall.
    pub(super) fn sliding(&self, player: Pos, ahead: Ahead) -> Option<(Pos, Pos)> {
        (self.is_pushing && self.is_moving())
            .then(|| (player.step(self.facing), self.shortfall(ahead)))
    }
}
