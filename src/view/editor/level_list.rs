//! The levels of a file in a list, with the chosen one's picture and the buttons that act on it.

use std::fmt::{self, Display};

use crate::grid::{Pos, Rect, Size};
use crate::raster::{Canvas, Sprite};
use crate::text::{Language, collection as text, play};
use crate::view::menu_layout::lines;
use crate::view::palette::{BRIGHT, EDGE, INK, PLAIN, QUIET, RAISED};
use crate::view::{Surface, hud, is_narrow, panel};

const BUTTONS: usize = 8;
const BUTTON_ROWS: i32 = BUTTONS as i32 / 2;
const ROW: i32 = 18;
const BUTTON: i32 = 22;
const GAP: i32 = 4;
const MARGIN: i32 = 12;
const SIDE_WIDTH: i32 = 248;
const LARGEST: (i32, i32) = (616, 340);

#[derive(Debug)]
pub(crate) struct ListedLevel {
    pub(crate) title: String,
    /// `None` if the level is broken.
    pub(crate) size: Option<Size>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ListLayout {
    panel: Rect,
    list: Rect,
    pub(crate) picture: Rect,
    buttons: Rect,
    pitch: i32,
}

impl ListLayout {
    pub(crate) fn new(surface: Surface) -> ListLayout {
        let room = hud::play_area(surface.area).inset(MARGIN, MARGIN);
        let buttons_height = BUTTON_ROWS * surface.target(BUTTON + GAP);
        let largest = Rect::around(room.centre(), LARGEST.0, LARGEST.1);
        let panel = if is_narrow(surface.area) { room } else { room.within(largest) };
        let inside = panel.inset(GAP, GAP);
        let (list, side) = if is_narrow(surface.area) {
            let (list, rest) = inside.split_top((inside.height - buttons_height) * 2 / 3);
            (Rect { width: list.width - GAP, ..list }, rest.split_top(GAP).1)
        } else {
            let (list, side) = inside.split_left(inside.width - SIDE_WIDTH);
            (Rect { width: list.width - 2 * GAP, ..list }, side)
        };
        let (picture, buttons) = side.split_top(side.height - buttons_height);
        ListLayout { panel, list, picture, buttons, pitch: surface.target(ROW) }
    }

    /// How many levels show at once.
    pub(crate) fn shown(self) -> usize {
        (self.list.height / self.pitch).max(1) as usize
    }

    fn row(self, index: usize) -> Rect {
        Rect { y: self.list.y + index as i32 * self.pitch, height: self.pitch, ..self.list }
    }

    pub(crate) fn row_at(self, pos: Pos) -> Option<usize> {
        (0..self.shown()).find(|&index| self.row(index).contains(pos))
    }

    pub(crate) fn button(self, index: usize) -> Rect {
        let (column, row, width) =
            (index as i32 % 2, index as i32 / 2, (self.buttons.width - GAP) / 2);
        let pitch = self.buttons.height / BUTTON_ROWS;
        let corner = Pos::new(column * (width + GAP), GAP + row * pitch);
        Rect::at(self.buttons.corner() + corner, width, pitch - GAP)
    }

    pub(crate) fn button_at(self, pos: Pos) -> Option<usize> {
        (0..BUTTONS).find(|&index| self.button(index).contains(pos))
    }
}

pub(crate) struct LevelList<'a, Key> {
    pub(crate) levels: &'a [ListedLevel],
    /// From 0.
    pub(crate) chosen: usize,
    pub(crate) scrolled: usize,
    pub(crate) preview: Option<&'a Sprite>,
    /// The key of each, if the player has a keyboard, and its label.
    pub(crate) buttons: [(Option<Key>, &'a str); BUTTONS],
    pub(crate) pointer: Pos,
    pub(crate) language: Language,
}

impl<Key: Display> LevelList<'_, Key> {
    pub(crate) fn draw(&self, canvas: &mut Canvas, layout: ListLayout) {
        panel::wall(canvas);
        panel::panel(canvas, layout.panel);
        let shown = self.levels.iter().enumerate().skip(self.scrolled).take(layout.shown());
        for (index, level) in shown {
            self.draw_row(canvas, layout.row(index - self.scrolled), index, level);
        }
        let track = Rect { x: layout.list.right() + 2, width: 2, ..layout.list };
        panel::scroll_bar(canvas, track, self.scrolled, layout.shown(), self.levels.len());
        canvas.fill(layout.picture, INK);
        if let Some(preview) = self.preview {
            canvas.clipped(layout.picture).blit(preview, layout.picture.corner());
        }
        canvas.outline(layout.picture, EDGE);
        for (index, (key, label)) in self.buttons.iter().enumerate() {
            let area = layout.button(index);
            canvas.fill(area, if area.contains(self.pointer) { EDGE } else { RAISED });
            let Some(key) = key else {
                canvas.text_centred(label, area, PLAIN);
                continue;
            };
            let line = area.inset(GAP + 1, 3);
            canvas.text(label, line.corner(), PLAIN);
            canvas.text(key, Pos::new(line.right() - QUIET.width(key), line.y), QUIET);
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, area: Rect, index: usize, level: &ListedLevel) {
        if index == self.chosen {
            panel::highlight(canvas, area);
        }
        let line = lines(area.inset(2 * GAP, 0), 1);
        let numbers_end = line.x + QUIET.width(self.levels.len());
        canvas.text(index + 1, Pos::new(numbers_end - QUIET.width(index + 1), line.y), QUIET);
        let size = fmt::from_fn(|f| match level.size {
            Some(size) => size.fmt(f),
            None => f.write_str(text::BROKEN.get(self.language)),
        });
        let size_start = line.right() - QUIET.width(&size);
        canvas.text(&size, Pos::new(size_start, line.y), QUIET);
        let title =
            if level.title.is_empty() { play::UNTITLED.get(self.language) } else { &level.title };
        let (start, font) =
            (numbers_end + 4 * GAP, if index == self.chosen { BRIGHT } else { PLAIN });
        canvas.text_within(
            format_args!("{title:.80}"),
            Pos::new(start, line.y),
            size_start - GAP - start,
            font,
        );
    }
}
