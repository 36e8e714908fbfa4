//! The hero between two tiles. The rules move first, and the picture catches up.

use crate::app::pace::Ahead;
use crate::art::TILE;
use crate::grid::{Dir, Pos};
use crate::stone::Move;
use crate::view::{Pose, corner_of};

/// The least speed of a stone on ice, in pixels a tick.
const SKID_SPEED: i32 = 5;
/// However far it goes, it has stopped after about this many ticks.
const LONGEST_SKID_TICKS: i32 = 24;

/// The hero waits while a pushed stone slides on over ice.
#[derive(Clone, Copy, Debug)]
pub(super) struct Glide {
    facing: Dir,
    is_pushing: bool,
    /// An undone move is shown backwards.
    is_reversed: bool,
    /// Pixels still to go. Below zero it is a head start for the next step.
    left: i32,
    /// How many of the move's pixels are the stone's alone, on ice.
    skid: i32,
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
            skid: 0,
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
        let skid = TILE * (i32::from(made.distance) - 1).max(0);
        let left = self.left.min(0) + TILE + skid;
        let strides = self.strides.wrapping_add(1);
        *self = Glide {
            facing: made.dir,
            is_pushing: made.is_push(),
            is_reversed: false,
            left,
            skid,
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
            let is_skidding =
                if self.is_reversed { self.left > TILE } else { self.left <= self.skid };
            let least =
                if is_skidding { SKID_SPEED.max(self.skid / LONGEST_SKID_TICKS) } else { 0 };
            self.speed = speed.max(least);
            self.left -= self.speed;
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

    /// Of the `left` pixels of a move, those that the hero has still to go.
    fn own_part(&self, left: i32) -> i32 {
        if self.is_reversed { left.min(TILE) } else { (left - self.skid).max(0) }
    }

    fn left_at(&self, ahead: Ahead) -> i32 {
        (self.left - self.speed * i32::from(ahead) / 256).max(0)
    }

    /// So many pixels in the direction of travel.
    fn along(&self, pixels: i32) -> Pos {
        let way = if self.is_reversed { self.facing.opposite() } else { self.facing }.offset();
        Pos::new(way.x * pixels, way.y * pixels)
    }

    pub(super) fn pose(&self, player: Pos, ahead: Ahead) -> Pose {
        let is_striding = (3..TILE - 3).contains(&self.own_part(self.left));
        let stride = if is_striding { 1 + self.strides % 2 } else { 0 };
        Pose {
            at: corner_of(player) - self.along(self.own_part(self.left_at(ahead))),
            facing: self.facing,
            is_pushing: self.is_pushing,
            stride,
        }
    }

    /// The tile that the moving stone is bound for, and the pixels by which it is short of that.
    pub(super) fn sliding(&self, player: Pos, ahead: Ahead) -> Option<(Pos, Pos)> {
        let further = if self.is_reversed { Pos::default() } else { self.along(self.skid / TILE) };
        (self.is_pushing && self.is_moving())
            .then(|| (player.step(self.facing) + further, self.along(self.left_at(ahead))))
    }

    /// The tile that a stone sliding over ice has just left.
    pub(super) fn skid_mark(&self, player: Pos) -> Option<Pos> {
        let is_skidding = !self.is_reversed && (1..=self.skid).contains(&self.left);
        is_skidding.then(|| player + self.along(1 + (self.skid - self.left) / TILE))
    }
}
