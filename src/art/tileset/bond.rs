//! Patterns of laid stones, as shades in tenths to add to a surface's own.

use serde::Deserialize;

use super::PERIOD;
use crate::art::noise::{hash, jitter, smooth};
use crate::grid::{Grid, Pos, Size};

/// The shade of the joint between two stones.
pub(super) const JOINT: i32 = -14;

/// How stones are laid. Their sides, in pixels, must divide the period of the textures.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Bond {
    /// Rows, each set half a stone along from the last.
    Running(i32, i32),
    /// Irregular stones of about this size.
    Crazy(i32, i32),
    /// Pairs of bricks in squares of this side, laid across and along in turn.
    Basket(i32),
    /// Squares that stand on their corners, this far across.
    Diamond(i32),
}

impl Bond {
    /// Each stone has a shade of its own, a lit upper left edge and a joint at its lower right.
    pub(super) fn texture(self, salt: u32) -> Grid<i32> {
        let stones = texture(|pos| self.stone(pos, salt));
        texture(|pos| {
            let is_other = |x: i32, y: i32| stones[wrapped(pos + Pos::new(x, y))] != stones[pos];
            let own = jitter(stones[pos], salt, 4) + smooth(pos, salt, 4, PERIOD) / 60;
            if is_other(1, 0) || is_other(0, 1) {
                JOINT
            } else if is_other(-1, 0) || is_other(0, -1) {
                own + 6
            } else if is_other(0, 2) || is_other(1, 1) {
                own - 4
            } else {
                own
            }
        })
    }

    /// A name for the stone that a pixel belongs to.
    fn stone(self, pos: Pos, salt: u32) -> Pos {
        match self {
            Bond::Running(length, height) => {
                let row = pos.y / height;
                Pos::new((pos.x + row % 2 * length / 2) % PERIOD / length, row)
            }
            Bond::Basket(side) => {
                let is_across = (pos.x / side + pos.y / side) % 2 == 0;
                let [across, down] = if is_across { [side, side / 2] } else { [side / 2, side] };
                Pos::new(pos.x - pos.x % across, pos.y - pos.y % down)
            }
            Bond::Diamond(side) => {
                Pos::new((pos.x + pos.y) % PERIOD / side, (pos.x - pos.y + PERIOD) % PERIOD / side)
            }
            Bond::Crazy(width, height) => {
                // Each cell of a grid holds one point, and a pixel goes to the nearest.
                let name = |cell: Pos| wrapped(Pos::new(cell.x * width, cell.y * height));
                let distance = |&cell: &Pos| {
                    let bits = hash(name(cell), salt) as i32 & 0xffff;
                    let x = cell.x * width + bits % width - pos.x;
                    let y = cell.y * height + (bits >> 8) % (height * 2 / 3) - pos.y;
                    (x * height).pow(2) + (y * width).pow(2)
                };
                let own = Pos::new(pos.x / width, pos.y / height);
                name(own.block().min_by_key(distance).unwrap_or(own))
            }
        }
    }
}

/// One period of a texture.
pub(super) fn texture<T: Copy>(value: impl FnMut(Pos) -> T) -> Grid<T> {
    Grid::from_fn(Size::new(PERIOD as u32, PERIOD as u32), value)
}

pub(super) fn wrapped(pos: Pos) -> Pos {
    Pos::new(pos.x.rem_euclid(PERIOD), pos.y.rem_euclid(PERIOD))
}
