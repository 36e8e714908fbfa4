//! The row of large buttons for a touch screen: along the bottom of an upright canvas, and down the
//! right of a wide one.

use super::palette::{BRIGHT, EDGE, EDGE_LIGHT, GOLD, INK, PANEL, PLAIN, RAISED};
use crate::art::icon;
use crate::grid::{Dir, Pos, Rect};
use crate::raster::{Canvas, Font, LINE_HEIGHT};

/// So many fit the narrowest phone and are still as wide as a thumb.
pub(crate) const MOST_BUTTONS: usize = 6;
const ROW_HEIGHT: i32 = 56;
const COLUMN_WIDTH: i32 = 80;
/// A button that is alone lies at the start of the bar, where the menu's button was.
const LONE_LENGTH: i32 = 130;
/// Between a button's face and the place that counts as its own.
const MARGIN: i32 = 2;
const ICON_SCALE: i32 = 2;

/// What a button shows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ThumbFace {
    pub(crate) label: &'static str,
    pub(crate) icon: Option<&'static str>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ThumbBar {
    area: Rect,
    is_row: bool,
}

impl ThumbBar {
    /// The bar on `canvas`, and what it leaves of that.
    pub(crate) fn split(canvas: Rect) -> (ThumbBar, Rect) {
        let is_row = canvas.height > canvas.width;
        let (rest, area) = if is_row {
            canvas.split_top((canvas.height - ROW_HEIGHT).max(1))
        } else {
            canvas.split_left((canvas.width - COLUMN_WIDTH).max(1))
        };
        (ThumbBar { area, is_row }, rest)
    }

    /// The place of each button. They share the bar equally, but in a row a button whose longest
    /// word needs more gets that first.
    pub(crate) fn places(
        self,
        faces: impl Iterator<Item = ThumbFace> + Clone,
    ) -> impl Iterator<Item = Rect> {
        let ThumbBar { area, is_row } = self;
        let need =
            move |face: ThumbFace| if is_row { longest_word(face.label) + 2 * MARGIN } else { 0 };
        let (length, count) =
            (if is_row { area.width } else { area.height }, faces.clone().count() as i32);
        let total = |share: i32| faces.clone().map(|face| need(face).max(share)).sum::<i32>();
        let equal = if count > 1 { length / count } else { LONE_LENGTH };
        let share = (0..=equal).rev().find(|&share| total(share) <= length).unwrap_or(0);
        let first = if count > 1 { (length - total(share)) / 2 } else { 0 };
        faces.scan(first, move |start, face| {
            let (from, size) = (*start, need(face).max(share));
            *start += size;
            Some(if is_row {
                Rect { x: area.x + from, width: size, ..area }
            } else {
                Rect { y: area.y + from, height: size, ..area }
            })
        })
    }

    /// The button at `pressed`, if there is one, is drawn sunk.
    pub(crate) fn draw(
        self,
        canvas: &mut Canvas,
        faces: impl Iterator<Item = ThumbFace> + Clone,
        pressed: Option<Pos>,
    ) {
        canvas.fill(self.area, INK);
        for (face, place) in faces.clone().zip(self.places(faces)) {
            let is_pressed = pressed.is_some_and(|pos| place.contains(pos));
            let slab = place.inset(MARGIN, MARGIN);
            if is_pressed {
                canvas.fill(slab, PANEL);
                canvas.outline(slab, GOLD);
                face.draw(canvas, slab.moved(0, 1), BRIGHT);
            } else {
                canvas.fill(slab, RAISED);
                canvas.bevel(slab, EDGE, PANEL);
                canvas.fill(slab.edge(Dir::Up).inset(1, 0), EDGE_LIGHT);
                face.draw(canvas, slab, PLAIN);
            }
        }
    }
}

impl ThumbFace {
    /// The icon gives way to a label that needs its room.
    fn draw(self, canvas: &mut Canvas, slab: Rect, font: Font) {
        let lines = font.wrap(self.label, slab.width).take((slab.height / LINE_HEIGHT) as usize);
        let text_height = lines.clone().count() as i32 * LINE_HEIGHT;
        let side = |name| icon(name).size().height as i32 * ICON_SCALE;
        let picture = self.icon.filter(|name| side(name) + text_height <= slab.height);
        let icon_height = picture.map_or(0, side);
        let top = slab.centre().y - (icon_height + text_height) / 2;
        if let Some(name) = picture {
            let corner = Pos::new(slab.centre().x - icon_height / 2, top);
            canvas.blit_scaled(icon(name), corner, ICON_SCALE);
        }
        for (y, line) in (top + icon_height..).step_by(LINE_HEIGHT as usize).zip(lines) {
            canvas.text_centred(line, Rect { y, height: LINE_HEIGHT, ..slab }, font);
        }
    }
}

/// Chinese can be broken anywhere.
fn longest_word(label: &str) -> i32 {
    let words = label.split(' ').filter(|word| word.is_ascii());
    words.map(|word| PLAIN.width(word)).max().unwrap_or(0)
}
