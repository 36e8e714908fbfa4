//! Draws 2048: numbered tablets that slide over a paved court.

use std::sync::LazyLock;

use super::court::{Court, socket};
use crate::arcade::twenty48::{Board, SIZE, Turn};
use crate::art::{Slab, Sprites, TILE, Theme};
use crate::grid::{Dir, Pos, Rect, Size};
use crate::raster::{Colour, Sprite};
use crate::view::palette::{BONE, GOLD, INK, JADE};
use crate::view::{Effects, Stage};

const FLOOR_TILES: u32 = 15;
const TABLET: i32 = 54;
const PITCH: i32 = 58;
/// A move's tablets slide for so many ticks, and then the merged and the new ones settle.
const SLIDE_TICKS: u32 = 6;
pub(crate) const TURN_TICKS: u32 = SLIDE_TICKS + 8;

/// For 2, 4, 8 and on: the theme whose stone it is, its shade, and the inlay of its number.
const STONES: [(&str, i32, Option<Colour>); 17] = [
    ("mossy", 45, None),
    ("sandstone", 53, None),
    ("sandstone", 40, None),
    ("ember", 43, Some(BONE)),
    ("ember", 30, Some(BONE)),
    ("deep", 47, None),
    ("deep", 31, Some(BONE)),
    ("frost", 48, None),
    ("frost", 27, Some(BONE)),
    ("mossy", 22, Some(JADE)),
    ("ember", 23, Some(GOLD)),
    ("deep", 20, Some(GOLD)),
    ("frost", 17, Some(GOLD)),
    ("sandstone", 19, Some(GOLD)),
    ("mossy", 13, Some(GOLD)),
    ("ember", 13, Some(JADE)),
    ("deep", 11, Some(JADE)),
];

pub(crate) fn court() -> Court {
    let theme = Theme::named("sandstone").unwrap_or_default();
    Court::with_rooms(Size::new(FLOOR_TILES, FLOOR_TILES), theme, |_| None)
}

/// One moment of a game, as it is shown.
pub(crate) struct Twenty48Picture<'a> {
    pub(crate) court: &'a Court,
    pub(crate) board: &'a Board,
    /// The move that led to the board, and how long ago it was in 256ths of a tick.
    pub(crate) turn: Option<(Turn, u32)>,
    pub(crate) hint: Option<Dir>,
    pub(crate) effects: &'a Effects,
}

impl Twenty48Picture<'_> {
    pub(crate) fn draw(&self, stage: &mut Stage) {
        self.court.draw(stage);
        for cell in SIZE.positions() {
            socket(stage, place_of(self.court, cell));
        }
        let (slide, whole) = (SLIDE_TICKS * 256, TURN_TICKS * 256);
        match self.turn {
            Some((turn, age)) if age < slide => {
                self.draw_sliding(stage, turn, (256 - age * 256 / slide) as i32);
            }
            Some((turn, age)) if age < whole => {
                self.draw_settling(stage, turn, ((whole - age) * 256 / (whole - slide)) as i32);
            }
            _ => {
                for (cell, tablet) in self.tablets() {
                    stage.put(tablet, place_of(self.court, cell).corner());
                }
            }
        }
        if let Some(dir) = self.hint {
            self.draw_hint(stage, dir);
        }
        self.effects.draw(stage);
    }

    fn tablets(&self) -> impl Iterator<Item = (Pos, &'static Sprite)> {
        SIZE.positions().filter_map(|cell| Some((cell, tablet(self.board.tile(cell)?))))
    }

    /// `left` is how much of the slide is still to come, in 256ths.
    fn draw_sliding(&self, stage: &mut Stage, turn: Turn, left: i32) {
        turn.for_each_travel(|travel| {
            let short = |cells: i32| cells * PITCH * left * left / (256 * 256);
            let way = travel.to - travel.from;
            let at =
                place_of(self.court, travel.to).corner() - Pos::new(short(way.x), short(way.y));
            stage.put(tablet(travel.value), at);
        });
    }

    /// A merged tablet hops and flashes, and the new one rises out of its bed.
    fn draw_settling(&self, stage: &mut Stage, turn: Turn, left: i32) {
        for (cell, tablet) in self.tablets() {
            let place = place_of(self.court, cell);
            let mut is_merged = false;
            turn.for_each_travel(|travel| is_merged |= travel.merges && travel.to == cell);
            if cell == turn.spawned {
                stage.put_within(tablet, place.corner() + Pos::new(0, left * left / 4096), place);
                stage.tint(place, INK, left as u32 * 2 / 3);
            } else if is_merged {
                let lifted = place.moved(0, -left * (256 - left) / 4096);
                stage.put(tablet, lifted.corner());
                stage.tint(lifted.inset(1, 1), Colour::WHITE, left as u32 / 2);
            } else {
                stage.put(tablet, place.corner());
            }
        }
    }

    /// Arrows on the wall that the tablets should slide to.
    fn draw_hint(&self, stage: &mut Stage, dir: Dir) {
        let floor = self.court.floor;
        let way = dir.offset();
        let across = dir.clockwise().offset();
        // On a narrow screen the side walls are out of sight.
        let reach = (floor.width + TILE).min(stage.view().width - TILE) / 2;
        let out = reach - (stage.beat() / 2 % 2) as i32;
        for along in [-3, -1, 1, 3].map(|half| half * PITCH / 2) {
            let offset = Pos::new(way.x * out + across.x * along, way.y * out + across.y * along);
            let area = Rect::around(floor.centre() + offset, TILE, TILE);
            stage.tint(area, INK, 190);
            stage.stamp(&stage.sprites.arrow[dir], area.corner(), JADE, 256);
        }
    }
}

/// Sparks from each large merge of `turn`.
pub(crate) fn throw_sparks(effects: &mut Effects, court: &Court, turn: Turn) {
    turn.for_each_travel(|travel| {
        if travel.merges && travel.value >= 32 {
            effects.burst(
                place_of(court, travel.to).centre(),
                GOLD,
                4 * travel.value.ilog2(),
                TABLET,
            );
        }
    });
}

fn place_of(court: &Court, cell: Pos) -> Rect {
    let first = (court.floor.width - 3 * PITCH - TABLET) / 2;
    Rect::at(court.floor.corner(), TABLET, TABLET)
        .moved(first + cell.x * PITCH, first + cell.y * PITCH)
}

fn tablet(value: u32) -> &'static Sprite {
    static TABLETS: LazyLock<Vec<Sprite>> = LazyLock::new(|| {
        (1..).zip(STONES).map(|(power, stone)| carve(1 << power, stone)).collect()
    });
    &TABLETS[value.ilog2() as usize - 1]
}

fn carve(value: u32, (theme, shade, inlay): (&str, i32, Option<Colour>)) -> Sprite {
    let size = Size::new(TABLET as u32, TABLET as u32);
    let stone = super::stone(theme);
    let slab = Slab {
        size,
        stone,
        shade,
        inlay,
        is_framed: matches!(value, 128..1024 | 16384..),
        salt: value,
    };
    let digits = value.to_string().into_bytes();
    let numerals = &Sprites::full().numerals;
    let (wide, tall, gap) = match digits.len() {
        ..=2 => (3, 3, 3),
        3 => (2, 3, 2),
        4 => (2, 2, 1),
        _ => (1, 2, 2),
    };
    let glyph = Rect::of(numerals[0].size());
    let advance = glyph.width * wide + gap;
    let number = Rect::around(
        slab.face().centre(),
        digits.len() as i32 * advance - gap,
        glyph.height * tall,
    );
    slab.carve(|pos| {
        let Pos { x, y } = pos - number.corner();
        number.contains(pos) && {
            let numeral = &numerals[usize::from(digits[(x / advance) as usize] - b'0')];
            numeral.pixel(Pos::new(x % advance / wide, y / tall)).1 > 0
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_that_the_board_can_hold_has_a_tablet_of_its_own() {
        let pixels = |sprite: &Sprite| {
            sprite.size().positions().map(|pos| sprite.pixel(pos).0.0).collect::<Vec<_>>()
        };
        let tablets: std::collections::BTreeSet<_> =
            (1..=17).map(|power| pixels(tablet(1 << power))).collect();
        assert_eq!(tablets.len(), 17);
    }
}
