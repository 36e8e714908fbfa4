//! The mouse on the board: what it points at, what it holds, and how far it has pulled that.

use crate::arcade::klotski::{Piece, Position};
use crate::grid::{Dir, Pos};
use crate::view::arcade::klotski::{CELL, pixels, place_of};

/// A press that strays by fewer pixels is a click.
const CLICK_SLACK: u32 = 6;

/// Every pixel here is counted from the top left of the board's floor.
#[derive(Debug, Default)]
pub(super) struct Pointer {
    grip: Option<Grip>,
    /// The piece under the pointer, and the way that a click would slide it.
    pub(super) aim: Option<(char, Dir)>,
    /// How far a drag has pulled the chosen piece off its cell.
    pub(super) lean: Pos,
}

/// A hold on the chosen piece.
#[derive(Clone, Copy, Debug)]
struct Grip {
    /// The pixel on which the button went down.
    pressed: Pos,
    /// The same from the piece's top left.
    within: Pos,
    is_drag: bool,
}

pub(super) fn cell_at(pixel: Pos) -> Pos {
    Pos::new(pixel.x.div_euclid(CELL), pixel.y.div_euclid(CELL))
}

impl Pointer {
    /// Takes hold of the piece at `pixel`, if there is one, and gives its letter.
    pub(super) fn grab(&mut self, pixel: Pos, position: &Position) -> Option<char> {
        let piece = position.piece_at(cell_at(pixel))?;
        self.grip = Some(Grip { pressed: pixel, within: pixel - pixels(piece.at), is_drag: false });
        Some(piece.letter)
    }

    /// Lets go. Says whether that ends a click.
    pub(super) fn release(&mut self) -> bool {
        self.grip.take().is_some_and(|grip| !grip.is_drag)
    }

    /// The cell that the held piece is nearest, once the press has become a drag.
    pub(super) fn dragged_to(&mut self, pixel: Pos) -> Option<Pos> {
        let grip = self.grip.as_mut()?;
        grip.is_drag |= grip.pressed.distance(pixel) >= CLICK_SLACK;
        grip.is_drag.then(|| cell_at(pixel - grip.within + Pos::new(CELL / 2, CELL / 2)))
    }

    /// Pulls the held `piece` up to half a cell towards `pixel`, along a way that is open.
    pub(super) fn lean_towards(&mut self, pixel: Pos, piece: Piece, position: &Position) {
        let Some(grip) = self.grip else { return };
        let pull = pixel - grip.within - pixels(piece.at);
        let way = open_way(piece, pull, position).map_or(Pos::default(), Dir::offset);
        let limit = |pull: i32, way: i32| pull.clamp(-CELL / 2, CELL / 2) * way.abs();
        self.lean = Pos::new(limit(pull.x, way.x), limit(pull.y, way.y));
    }

    pub(super) fn hover(&mut self, pixel: Pos, position: &Position) {
        let is_free = !self.is_holding() && !position.is_solved();
        self.aim = Pointer::aim_at(pixel, position).filter(|_| is_free);
    }

    /// The piece at `pixel`, and the open side of it that the pixel is nearest.
    pub(super) fn aim_at(pixel: Pos, position: &Position) -> Option<(char, Dir)> {
        let piece = position.piece_at(cell_at(pixel))?;
        let area = place_of(piece);
        let off = pixel - area.centre();
        let pull = Pos::new(off.x * area.height, off.y * area.width);
        Some((piece.letter, open_way(piece, pull, position)?))
    }

    /// A piece that was let go springs back to its cell.
    pub(super) fn tick(&mut self) {
        if !self.is_holding() {
            self.lean = Pos::new(self.lean.x / 2, self.lean.y / 2);
        }
    }

    pub(super) fn is_holding(&self) -> bool {
        self.grip.is_some()
    }

    pub(super) fn is_settling(&self) -> bool {
        !self.is_holding() && self.lean != Pos::default()
    }
}

/// Of the ways that `piece` can slide, the one that most agrees with `pull`.
fn open_way(piece: Piece, pull: Pos, position: &Position) -> Option<Dir> {
    let along = |dir: &Dir| dir.offset().x * pull.x + dir.offset().y * pull.y;
    let is_open = |dir: &Dir| along(dir) > 0 && position.can_step(piece, *dir);
    Dir::ALL.into_iter().filter(is_open).max_by_key(along)
}
