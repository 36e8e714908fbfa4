//! What is shown for a moment over the ruin: a relic or a landmark, or a district's name.

use super::palette::{BRIGHT, CARVED, EDGE, GOLD, INK, PANEL, PLAIN, QUIET};
use super::surface::is_narrow;
use crate::grid::{Pos, Rect};
use crate::raster::{Canvas, Font, LINE_HEIGHT, Sprite};

/// The side of the picture on a card.
pub(crate) const PICTURE: u32 = 48;
const PADDING: i32 = 6;
const WIDEST_CARD: i32 = 440;

/// How many lines of words a card or a district's name may have in `area`, the name among them.
fn most_lines(area: Rect) -> i32 {
    if is_narrow(area) { 4 } else { 3 }
}

/// The most room that a card takes in `area`.
pub(crate) fn card_height(area: Rect) -> i32 {
    most_lines(area) * LINE_HEIGHT + 2 * PADDING + 4
}

/// A card at the bottom of the canvas, `sunk` 256ths of the way out of sight.
pub(crate) fn card(canvas: &mut Canvas, picture: &Sprite, [name, line]: [&str; 2], sunk: i32) {
    let (area, side) = (canvas.area(), PICTURE as i32);
    let room = WIDEST_CARD.min(area.width - 16) - side - 3 * PADDING;
    let lines = [(name, BRIGHT), (line, PLAIN)].into_iter();
    let lines = lines.flat_map(|(text, font)| font.wrap(text, room).map(move |line| (line, font)));
    #[cfg(test)]
    lines
        .clone()
        .skip(most_lines(area) as usize)
        .for_each(|(line, _)| crate::raster::overflow::note_shortened(line));
    let lines = lines.take(most_lines(area) as usize);
    let text_width = lines.clone().map(|(line, font)| font.width(line)).fold(0, i32::max);
    let text_height = lines.clone().count() as i32 * LINE_HEIGHT;
    let (width, height) = (text_width + side + 3 * PADDING, side.max(text_height) + 2 * PADDING);
    let top = area.bottom() - (height + 4) * (256 - sunk) / 256;
    let card = Rect::new(area.centre().x - width / 2, top, width, height);
    canvas.fill(card.inset(-1, -1), INK);
    canvas.fill(card, PANEL);
    canvas.outline(card, GOLD);
    canvas.outline(card.inset(1, 1), EDGE);
    canvas.blit(picture, card.corner() + Pos::new(PADDING, (height - side) / 2));

    let mut at = card.corner() + Pos::new(side + 2 * PADDING, (height - text_height) / 2);
    for (line, font) in lines {
        canvas.text_cropped(line, at, font);
        at.y += LINE_HEIGHT;
    }
}

/// The most room that a district's name takes in `area`.
pub(crate) fn district_height(area: Rect) -> i32 {
    (most_lines(area) - 1) * LINE_HEIGHT + 8
}

/// A name and any line under it, between two rules at the top of the canvas, `sunk` 256ths of the
/// way out of sight.
pub(crate) fn district(canvas: &mut Canvas, [name, line]: [&str; 2], sunk: i32) {
    let (area, quiet) = (canvas.area(), QUIET.with_shadow(INK));
    let lines = [(name, CARVED), (line, quiet)].into_iter();
    let wrap = |(text, font): (_, Font)| font.wrap(text, area.width - 16).map(move |it| (it, font));
    let lines = lines.flat_map(wrap).take(most_lines(area) as usize - 1);
    let width = lines.clone().map(|(line, font)| font.width(line)).fold(0, i32::max) + 48;
    let height = lines.clone().count() as i32 * LINE_HEIGHT + 4;
    let top = area.y - height + (height + 4) * (256 - sunk) / 256;
    let band = Rect::new(area.centre().x - width / 2, top, width, height);
    for fade in 0..4 {
        canvas.tint(band.inset(6 * fade, 0), INK, 80);
    }
    for y in [band.y, band.bottom() - 1] {
        canvas.tint(Rect { y, height: 1, ..band.inset(10, 0) }, GOLD, 170);
    }
    for (row, (text, font)) in (0..).zip(lines) {
        let at = Pos::new(band.centre().x - font.width(text) / 2, band.y + 2 + row * LINE_HEIGHT);
        canvas.text_cropped(text, at, font);
    }
}
