//! The symbols that stand on a map, which keep their size at any scale.

use super::{Map, MapFrame, MapScale};
use crate::art::Sprites;
use crate::grid::{Pos, Rect};
use crate::raster::{Canvas, Colour, Sprite};
use crate::stone::Tile;
use crate::view::ruin::is_waiting;
use crate::view::stage::within;

/// From this scale on a chamber shows its own stones, which a symbol would hide.
const LEAST_SHOWING_STONES: MapScale = MapScale::whole(16);

/// In the order of the frames in `tiles/sprites/map.txt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::view) enum Symbol {
    Pin,
    UnsolvedChamber,
    SolvedChamber,
    ShutGate,
    OpenGate,
    Relic,
    Tablet,
    Exit,
}

impl Symbol {
    pub(in crate::view) fn large(self, sprites: &Sprites) -> &Sprite {
        &sprites.large_symbols[self as usize]
    }

    /// Draws it around `centre`, at the size that suits `scale`. Only a gate takes `colour`.
    pub(super) fn draw(self, canvas: &mut Canvas, centre: Pos, scale: MapScale, colour: Colour) {
        let sprites = Sprites::full();
        let is_large = scale > MapScale::MINI || matches!(self, Symbol::Pin | Symbol::Exit);
        let sprite =
            if is_large { self.large(sprites) } else { &sprites.small_symbols[self as usize] };
        let at = centre - Rect::of(sprite.size()).centre();
        match self {
            Symbol::ShutGate | Symbol::OpenGate => canvas.stamp(sprite, at, colour, 256),
            _ => canvas.blit(sprite, at),
        }
    }
}

impl Map<'_> {
    /// The player's pins, and of all else what has been seen. A tablet tells of gates and landmarks.
    pub(super) fn draw_symbols(&self, canvas: &mut Canvas, frame: MapFrame) {
        if frame.scale >= MapScale::LEAST_WITH_SYMBOLS {
            self.draw_landmarks(canvas, frame);
            self.for_each_symbol(frame, |symbol, pos| {
                let is_gate = matches!(symbol, Symbol::ShutGate | Symbol::OpenGate);
                if self.explored.seen().contains(pos) || is_gate && self.is_charted(pos) {
                    let colour = self.decor.rune(pos, Tile::Gate).colour();
                    symbol.draw(canvas, frame.rect_of(pos).centre(), frame.scale, colour);
                }
            });
        }
        for &pin in within(self.explored.pins(), frame.tiles(), |&pin| pin) {
            let head = frame.rect_of(pin).centre() - Pos::new(0, 4);
            Symbol::Pin.draw(canvas, head, frame.scale, Colour::WHITE);
        }
    }

    pub(super) fn draw_landmarks(&self, canvas: &mut Canvas, frame: MapFrame) {
        for (area, icons) in self.decor.landmarks.icons(frame.tiles()) {
            if self.explored.seen().contains(area.centre()) || self.is_charted(area.centre()) {
                let icon = &icons[usize::from(frame.scale > MapScale::MINI)];
                let centre = frame.rect_of(area.centre()).centre();
                canvas.blit(icon, centre - Rect::of(icon.size()).centre());
            }
        }
    }

    fn for_each_symbol(&self, frame: MapFrame, mut visit: impl FnMut(Symbol, Pos)) {
        let Map { position, decor, explored, chambers } = *self;
        let tiles = frame.tiles().inset(-4, -4);
        for &door in within(position.board().doors(), tiles, |&door| door) {
            match (position.tile(door), position.is_free(door)) {
                (Tile::Exit, _) => visit(Symbol::Exit, door),
                (_, true) => visit(Symbol::OpenGate, door),
                (_, false) => visit(Symbol::ShutGate, door),
            }
        }
        let chambers = if frame.scale < LEAST_SHOWING_STONES { chambers } else { &[] };
        for chamber in within(chambers, tiles, |chamber| chamber.floor.centre()) {
            let is_solved = chamber.is_solved(position);
            let symbol = if is_solved { Symbol::SolvedChamber } else { Symbol::UnsolvedChamber };
            visit(symbol, chamber.floor.centre());
        }
        for &find in within(&decor.finds, tiles, |&find| find) {
            if is_waiting(position, explored, find) {
                let is_tablet = position.tile(find) == Tile::Tablet;
                visit(if is_tablet { Symbol::Tablet } else { Symbol::Relic }, find);
            }
        }
    }
}
