//! Carved panels, stars and large lettering: the parts that menus are made of.

use super::palette::{EDGE, EDGE_LIGHT, GOLD, INK, PANEL, RAISED};
use crate::art::{Ground, Shape, Sprites, Theme, hash};
use crate::grid::{Dir, Pos, Rect};
use crate::raster::{Canvas, Colour, Font, LINE_HEIGHT};

/// The width of the stone rim that [`panel`] draws around its area.
pub(crate) const RIM: i32 = 5;

/// Darkens the picture, so that a panel stands out from it.
pub(crate) fn veil(canvas: &mut Canvas) {
    canvas.tint(canvas.area(), INK, 140);
}

/// Fills `area`, and builds a rim of dressed stone around it.
pub(crate) fn panel(canvas: &mut Canvas, area: Rect) {
    let outer = area.inset(-RIM, -RIM);
    #[cfg(test)]
    crate::raster::overflow::check("a panel", outer, canvas.area());
    let stone = &Theme::default().recipe().wall;
    canvas.tint(outer.moved(3, 4), INK, 130);
    let rim = outer.inset(1, 1);
    canvas.fill(outer, INK);
    canvas.mosaic(rim, 18, |block| stone.at(27 + (hash(block, 0) % 9) as i32));
    canvas.bevel(rim, stone.at(46), stone.at(17));
    for x in rim.columns().step_by(18).skip(1) {
        canvas.fill(Rect { x, width: 1, ..rim }, stone.at(14));
    }
    for y in rim.rows().step_by(18).skip(1) {
        canvas.fill(Rect { y, height: 1, ..rim }, stone.at(14));
    }
    canvas.fill(area.inset(-1, -1), INK);
    canvas.fill(area, PANEL);
    for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        let boss = Rect::new(
            outer.x - 1 + x * (outer.width - 7),
            outer.y - 1 + y * (outer.height - 7),
            9,
            9,
        );
        canvas.fill(boss, INK);
        canvas.fill(boss.inset(1, 1), stone.at(42));
        canvas.bevel(boss.inset(1, 1), stone.at(56), stone.at(24));
        canvas.fill(boss.inset(3, 3), Colour(0xc89838));
    }
}

/// Marks the chosen row or card, by a raised slab as well as by colour.
pub(crate) fn highlight(canvas: &mut Canvas, area: Rect) {
    button(canvas, area);
    canvas.fill(Rect { width: 2, ..area }, GOLD);
}

/// A slab that asks to be pressed.
pub(crate) fn button(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, RAISED);
    canvas.bevel(area, EDGE, INK);
}

/// The joint under a row, which shows a finger how far the row reaches.
pub(crate) fn joint(canvas: &mut Canvas, row: Rect) {
    canvas.fill(row.edge(Dir::Down).inset(4, 0), RAISED);
}

/// Shows which of `total` rows are in view, if not all of them are.
pub(crate) fn scroll_bar(
    canvas: &mut Canvas,
    track: Rect,
    first: usize,
    shown: usize,
    total: usize,
) {
    if shown < total {
        let along = |rows: usize| (track.height.max(0) as usize * rows / total) as i32;
        let length = along(shown).max(6);
        canvas.fill(track, INK);
        canvas.fill(
            Rect {
                y: (track.y + along(first)).min(track.bottom() - length),
                height: length,
                ..track
            },
            EDGE_LIGHT,
        );
    }
}

pub(crate) fn progress_bar(canvas: &mut Canvas, track: Rect, percent: u32) {
    canvas.fill(track.inset(-1, -1), EDGE);
    canvas.fill(track, INK);
    canvas.fill(Rect { width: track.width * percent.min(100) as i32 / 100, ..track }, GOLD);
}

/// Three stars around `centre`, of which `earned` shine.
pub(crate) fn stars(canvas: &mut Canvas, centre: Pos, earned: u8, scale: i32) {
    for place in 0..3 {
        let star = &Sprites::full().star[usize::from(place < earned)];
        let side = star.size().width as i32 * scale;
        let area =
            Rect::around(centre + Pos::new((i32::from(place) - 1) * (side + scale), 0), side, side);
        canvas.blit_scaled(star, area.corner(), scale);
    }
}

/// Lettering cut from golden stone, with depth and an outline, centred on `centre`.
pub(crate) fn lettering(canvas: &mut Canvas, text: &str, centre: Pos, scale: i32) {
    let font = |colour| Font::new(colour).scaled(scale);
    let at = Rect::around(centre, font(INK).width(text), LINE_HEIGHT * scale).corner();
    #[cfg(test)]
    crate::raster::overflow::check(text, Rect::at(at, font(INK).width(text), 1), canvas.area());
    let stone = &Theme::default().after(1).recipe().wall;
    // Chinese strokes are one pixel wide, and would look spindly so large.
    let weight = if text.is_ascii() { 1 } else { scale / 2 + 1 };
    let smear = |canvas: &mut Canvas, offsets: Rect, colour| {
        for offset in offsets.positions() {
            canvas.text_cropped(text, at + offset, font(colour));
        }
    };
    let face = Rect::new(0, 0, weight, weight);
    let side = Rect { height: weight + scale, ..face };
    smear(canvas, side.inset(-1, -1), INK);
    smear(canvas, side, stone.at(17));
    smear(canvas, face, stone.at(60));
    // The face darkens downwards, a band for each row of the glyphs; its top edge stays lit.
    for row in 0..=LINE_HEIGHT {
        let band = Rect { y: at.y + row * scale + 1, height: scale, ..canvas.area() };
        smear(
            &mut canvas.clipped(band),
            face.moved(0, 1),
            GOLD.mix(Colour(0xb86428), 14 * row as u32),
        );
    }
}

/// Darkens `area` from its top edge, fading out downwards, so that lettering stands out on it.
pub(crate) fn dusk(canvas: &mut Canvas, area: Rect) {
    for y in area.rows() {
        canvas.tint(Rect { y, height: 1, ..area }, INK, (3 * (area.bottom() - y)).min(150) as u32);
    }
}

/// Covers the canvas with dim masonry, for a screen that has no picture of its own.
pub(crate) fn wall(canvas: &mut Canvas) {
    let masonry = Ground::new(Theme::default(), Shape::amid(u16::MAX));
    canvas.cover(Pos::default(), |pos| masonry.pixels(pos));
    canvas.tint(canvas.area(), INK, 100);
}

/// A plain band across the screen, for a caption.
pub(crate) fn shelf(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, PANEL);
    canvas.fill(area.edge(Dir::Up), EDGE);
}
