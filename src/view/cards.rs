//! The grid of level cards.

use std::fmt::{self, Display};

use super::palette::{
    ALARM, BRIGHT, EDGE, EDGE_LIGHT, GOLD, INK, JADE, PANEL, PLAIN, QUIET, RAISED,
};
use super::panel;
use crate::art::Sprites;
use crate::grid::{Pos, Rect};
use crate::raster::{Canvas, Font, Sprite};

const LEAST_WIDTH: i32 = 100;
const LEAST_HEIGHT: i32 = 84;
const CAPTION: i32 = 17;
/// The band above each row of a grid that has headings.
const HEADING: i32 = 19;
/// Cards get this narrow or this wide so that a chapter fills one row.
const WIDTHS_UNDER_HEADINGS: [i32; 2] = [80, 160];

/// Divides an area into as many cards as fit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CardGrid {
    area: Rect,
    heading: i32,
    pub(crate) columns: usize,
    pub(crate) rows: usize,
}

impl CardGrid {
    pub(crate) fn new(area: Rect) -> CardGrid {
        CardGrid {
            area,
            heading: 0,
            columns: (area.width / LEAST_WIDTH).max(1) as usize,
            rows: (area.height / LEAST_HEIGHT).max(1) as usize,
        }
    }

    /// With room for a heading above each row, and with `columns` if they suit the area. A narrow
    /// one has as many as share those out evenly among its rows.
    pub(crate) fn with_headings(area: Rect, columns: usize, is_narrow: bool) -> CardGrid {
        let [most, fewest] =
            WIDTHS_UNDER_HEADINGS.map(|width| (area.width / width).max(1) as usize);
        let grid = CardGrid { heading: HEADING, ..CardGrid::new(area) };
        if !is_narrow {
            return CardGrid { columns: columns.clamp(fewest, most), ..grid };
        }
        let columns = columns.div_ceil(columns.div_ceil(grid.columns).max(1));
        let rows = (area.height / (LEAST_HEIGHT + HEADING)).max(1) as usize;
        CardGrid { columns: columns.clamp(fewest, most), rows, ..grid }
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
        Rect::at(self.area.corner() + corner, width, height).split_top(self.heading).1.inset(3, 3)
    }

    /// The band above the row that begins with `card`.
    pub(crate) fn heading_above(self, card: Rect) -> Rect {
        let width = self.card(self.columns - 1).right() - card.x;
        Rect::new(card.x, card.y - self.heading - 2, width, self.heading)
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
    /// The places of the picture and of the caption, on a card that fills `area`.
    fn parts(area: Rect) -> (Rect, Rect) {
        let (picture, caption) = area.inset(3, 2).split_top(area.height - 4 - CAPTION);
        (picture.moved(0, 1), caption)
    }

    pub(crate) fn picture_area(area: Rect) -> Rect {
        Card::parts(area).0
    }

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
        let (picture, caption) = Card::parts(area);
        paint(canvas, picture);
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

/// So many out of so many, which prints as `3/18`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fraction {
    pub(crate) part: u32,
    pub(crate) whole: u32,
}

impl Fraction {
    pub(crate) fn add(&mut self, part: u32, whole: u32) {
        *self = Fraction { part: self.part + part, whole: self.whole + whole };
    }

    pub(crate) fn is_whole(self) -> bool {
        self.part == self.whole
    }
}

impl std::iter::Sum for Fraction {
    fn sum<I: Iterator<Item = Fraction>>(fractions: I) -> Fraction {
        fractions.fold(Fraction::default(), |mut sum, next| {
            sum.add(next.part, next.whole);
            sum
        })
    }
}

impl Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.part, self.whole)
    }
}

/// A chapter's line above its cards.
pub(crate) struct ChapterHeading<'a> {
    pub(crate) icon: &'a Sprite,
    pub(crate) number: usize,
    pub(crate) name: &'a str,
    pub(crate) stars: Fraction,
    /// Whether all its levels are won.
    pub(crate) is_finished: bool,
}

impl ChapterHeading<'_> {
    /// The side of the icon.
    pub(crate) const ICON: u32 = HEADING as u32;

    pub(crate) fn draw(&self, canvas: &mut Canvas, band: Rect) {
        let (y, middle) = (band.y + 2, band.centre().y + 1);
        let font = |is_bright| if is_bright { BRIGHT } else { PLAIN }.with_shadow(INK);
        canvas.blit(self.icon, band.corner());
        let count_at = band.right() - PLAIN.width(self.stars) - 1;
        canvas.text(self.stars, Pos::new(count_at, y), font(self.stars.is_whole()));
        let star = &Sprites::full().star[usize::from(self.stars.part > 0)];
        let side = star.size().width as i32;
        let star_at = Pos::new(count_at - side - 3, middle - side / 2);
        canvas.blit(star, star_at);

        let x = canvas.text(self.number, Pos::new(band.x + HEADING + 5, y), QUIET.with_shadow(INK));
        let (at, room) = (Pos::new(x + 8, y), star_at.x - x - 24);
        let end = canvas.text_within(self.name, at, room, font(self.is_finished));
        let rule = Rect::new(end + 8, middle, star_at.x - end - 16, 1);
        canvas.tint(rule, if self.is_finished { GOLD } else { EDGE_LIGHT }, 130);
    }
}

/// Stands in for the picture of a level that is broken.
pub(crate) fn broken_picture(canvas: &mut Canvas, area: Rect) {
    canvas.text_centred('!', area, Font::new(ALARM).scaled(2));
}
