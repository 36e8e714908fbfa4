//! What is shown for a moment over the ruin: a relic or a landmark, or a district's name.

use super::palette::{BRIGHT, CARVED, EDGE, GOLD, INK, PANEL, PLAIN, QUIET};
use crate::grid::{Pos, Rect};
use crate::raster::{Canvas, LINE_HEIGHT, Sprite};

/// The side of the picture on a card.
pub(crate) const PICTURE: u32 = 48;
const PADDING: i32 = 6;
/// The room that a card takes.
pub(crate) const CARD_HEIGHT: i32 = PICTURE as i32 + 2 * PADDING + 4;
const WIDEST_CARD: i32 = 440;

/// A card at the bottom of the canvas, `sunk` 256ths of the way out of sight.
pub(crate) fn card(canvas: &mut Canvas, picture: &Sprite, [name, line]: [&str; 2], sunk: i32) {
    let (area, side) = (canvas.area(), PICTURE as i32);
    let room = WIDEST_CARD.min(area.width - 16) - side - 3 * PADDING;
    let lines = PLAIN.wrap(line, room).take(2);
    let text_width = lines.clone().map(|line| PLAIN.width(line)).fold(BRIGHT.width(name), i32::max);
    let (width, height) = (text_width.min(room) + side + 3 * PADDING, side + 2 * PADDING);
    let top = area.bottom() - CARD_HEIGHT * (256 - sunk) / 256;
    let card = Rect::new(area.centre().x - width / 2, top, width, height);
    canvas.fill(card.inset(-1, -1), INK);
    canvas.fill(card, PANEL);
    canvas.outline(card, GOLD);
    canvas.outline(card.inset(1, 1), EDGE);
    canvas.blit(picture, card.corner() + Pos::new(PADDING, PADDING));

    let text_height = (1 + lines.clone().count() as i32) * LINE_HEIGHT;
    let mut at = card.corner() + Pos::new(side + 2 * PADDING, (height - text_height) / 2);
    let canvas = &mut canvas.clipped(card.inset(PADDING, 0));
    canvas.text_cropped(name, at, BRIGHT);
    for line in lines {
        at.y += LINE_HEIGHT;
        canvas.text_cropped(line, at, PLAIN);
    }
}

/// The room that a district's name takes.
pub(crate) const DISTRICT_HEIGHT: i32 = 2 * LINE_HEIGHT + 8;

/// A name and any line under it, between two rules at the top of the canvas, `sunk` 256ths of the
/// way out of sight.
pub(crate) fn district(canvas: &mut Canvas, [name, line]: [&str; 2], sunk: i32) {
    let (area, quiet) = (canvas.area(), QUIET.with_shadow(INK));
    let width = CARVED.width(name).max(quiet.width(line)) + 48;
    let height = if line.is_empty() { LINE_HEIGHT + 4 } else { 2 * LINE_HEIGHT + 4 };
    let top = area.y - height + (height + 4) * (256 - sunk) / 256;
    let band = Rect::new(area.centre().x - width / 2, top, width, height);
    for fade in 0..4 {
        canvas.tint(band.inset(6 * fade, 0), INK, 80);
    }
    for y in [band.y, band.bottom() - 1] {
        canvas.tint(Rect { y, height: 1, ..band.inset(10, 0) }, GOLD, 170);
    }
    for (row, (text, font)) in (0..).zip([(name, CARVED), (line, quiet)]) {
        let at = Pos::new(band.centre().x - font.width(text) / 2, band.y + 2 + row * LINE_HEIGHT);
        canvas.text_cropped(text, at, font);
    }
}
