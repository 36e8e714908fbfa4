//! Blocks of dressed stone with a carved face: the pieces of Klotski and the tablets of 2048.

use super::noise::{is_among, jitter, smooth};
use super::theme::Ramp;
use crate::grid::{Pos, Rect, Size};
use crate::raster::{Colour, Sprite};

const OUTLINE: Colour = Colour(0x120f1a);
/// The rows of the front, which shows below the face.
const THICKNESS: i32 = 4;
/// How far its shadow falls to the right and down.
const SHADOW: i32 = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Slab {
    pub(crate) size: Size,
    pub(crate) stone: &'static Ramp,
    /// Where on the ramp its face lies, in tenths.
    pub(crate) shade: i32,
    /// What the carving is filled with. With none, it is a bare dark cut.
    pub(crate) inlay: Option<Colour>,
    /// Whether a line is cut around the face.
    pub(crate) is_framed: bool,
    /// Gives each slab a grain of its own.
    pub(crate) salt: u32,
}

impl Slab {
    /// The top, on which the carving goes.
    pub(crate) fn face(self) -> Rect {
        let inside = Rect::of(self.size).inset(1, 1);
        inside.split_top(inside.height - THICKNESS).0
    }

    /// The slab and its shadow, cut wherever `is_cut` says.
    pub(crate) fn carve(self, is_cut: impl Fn(Pos) -> bool) -> Sprite {
        let whole = Rect::of(self.size);
        let size = Size::new(self.size.width + SHADOW as u32, self.size.height + SHADOW as u32);
        Sprite::from_fn(size, |pos| match depth_in(whole, pos) {
            ..0 if depth_in(whole.moved(SHADOW, SHADOW), pos) >= 0 => (OUTLINE, 110),
            ..0 => (OUTLINE, 0),
            0 => (OUTLINE, 255),
            _ => (self.colour(pos, &is_cut), 255),
        })
    }

    fn colour(self, pos: Pos, is_cut: impl Fn(Pos) -> bool) -> Colour {
        let (face, above) = (self.face(), pos - Pos::new(0, 1));
        let depth = depth_in(face, pos);
        let is_lit_side = (pos.x - face.x).min(pos.y - face.y)
            < (face.right() - 1 - pos.x).min(face.bottom() - 1 - pos.y);
        let towards_light = if is_lit_side { 1 } else { -1 };
        let relief = match (depth, self.inlay) {
            (..0, _) => -17 - 2 * (pos.y - face.bottom()),
            (0, _) => 15 * towards_light,
            (1, _) => 7 * towards_light,
            (_, Some(inlay)) if is_cut(pos) && is_cut(above) => return inlay,
            (_, Some(inlay)) if is_cut(pos) => return inlay.mix(Colour::WHITE, 130),
            (_, Some(_)) if is_cut(above) || is_cut(pos - Pos::new(1, 1)) => -24,
            (_, None) if is_cut(pos) && is_cut(above) => 9 - self.shade,
            (_, None) if is_cut(pos) => -self.shade,
            (_, None) if is_cut(above) => 14,
            (3, _) if self.is_framed => return self.frame_colour(),
            (4, _) if self.is_framed => -6 * towards_light,
            _ if is_among(pos, self.salt, 2) => -6,
            _ => 4 - 8 * (pos.x + pos.y) / (face.width + face.height),
        };
        let grain = smooth(pos, self.salt, 8, 128) / 34 + jitter(pos, self.salt + 1, 1);
        self.stone.at(self.shade + relief + grain).lit_by(Colour(0xfff4e4))
    }

    fn frame_colour(self) -> Colour {
        let groove = self.stone.at(self.shade - 13);
        self.inlay.map_or(groove, |inlay| groove.mix(inlay, 130))
    }
}

/// How far inside `area`, with its corners knocked off, `pos` lies. Negative outside.
fn depth_in(area: Rect, pos: Pos) -> i32 {
    let across = (pos.x - area.x).min(area.right() - 1 - pos.x);
    let down = (pos.y - area.y).min(area.bottom() - 1 - pos.y);
    across.min(down).min(across + down - 2)
}
