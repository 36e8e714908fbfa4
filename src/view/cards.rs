//! The grid of level cards.

use std::fmt::Display;

use super::palette::{ALARM, BRIGHT, EDGE, GOLD, INK, JADE, PANEL, PLAIN, RAISED};
use super::panel;
use crate::grid::{Pos, Rect};
use crate::raster::{Canvas, Font};

const LEAST_WIDTH: i32 = 100;
const LEAST_HEIGHT: i32 = 84;
const CAPTION: i32 = 17;

/// Divides an area into as many cards as fit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CardGrid {
    area: Rect,
    pub(crate) columns: usize,
    pub(crate) rows: usize,
}

impl CardGrid {
    pub(crate) fn new(area: Rect) -> CardGrid {
        CardGrid {
            area,
            columns: (area.width / LEAST_WIDTH).max(1) as usize,
            rows: (area.height / LEAST_HEIGHT).max(1) as usize,
        }
    }

    pub(crate) fn capacity(self) -> usize {
        self.columns * self.rows
    }

    /// The place of the card that shows `index`th.
    pub(crate) fn card(self, index: usize) -> Rect {
        let width = self.area.width / self.columns as i32;
        let height = self.area.height / self.rows as i32;
        let corner =
            Pos::new((index % self.columns) as i32 * width, (index / self.columns) as i32 * height);
        Rect::at(self.area.corner() + corner, width, height).inset(3, 3)
    }

    pub(crate) fn card_at(self, pos: Pos) -> Option<usize> {
        (0..self.capacity()).find(|&index| self.card(index).contains(pos))
    }
}

pub(crate) struct Card<'a> {
    pub(crate) label: &'a dyn Display,
    /// `None` if there are none to earn.
    pub(crate) stars: Option<u8>,
    /// The stars were earned with hints.
    pub(crate) is_hinted: bool,
    pub(crate) is_unfinished: bool,
    pub(crate) is_chosen: bool,
}

impl Card<'_> {
    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        paint: impl FnOnce(&mut Canvas, Rect),
    ) {
        canvas.fill(area.inset(-1, -1), INK);
        canvas.fill(area, if self.is_chosen { RAISED } else { PANEL });
        canvas.outline(area, EDGE);
        if self.is_chosen {
            canvas.outline(area, GOLD);
            canvas.outline(area.inset(-1, -1), GOLD);
        }
        let (picture, caption) = area.inset(3, 2).split_top(area.height - 4 - CAPTION);
        paint(canvas, picture.moved(0, 1));
        if let Some(stars) = self.stars {
            panel::stars(canvas, Pos::new(caption.right() - 19, caption.y + 10), stars, 1);
        }
        let room = caption.width - if self.stars.is_some() { 38 } else { 2 };
        let at = caption.corner() + Pos::new(1, 1);
        let end =
            canvas.text_within(self.label, at, room, if self.is_chosen { BRIGHT } else { PLAIN });
        if self.is_unfinished {
            canvas.text_within(
                '…',
                Pos::new(end + 2, at.y),
                caption.x + room - end,
                Font::new(JADE),
            );
        } else if self.is_hinted {
            canvas.text_within('?', Pos::new(caption.right() - 47, at.y), 9, Font::new(JADE));
        }
    }
}

/// Stands in for the picture of a level that is broken.
pub(crate) fn broken_picture(canvas: &mut Canvas, area: Rect) {
    canvas.text_centred('!', area, Font::new(ALARM).scaled(2));
}
