//! Panning and zooming, from four times life size out to many tiles a pixel.

use crate::art::TILE;
use crate::grid::{Pos, Rect, Size};
use crate::view::{Camera, MapFrame, MapScale, Zoom, centre_of, corner_of};

/// At this step the largest board is 128 pixels wide.
const FURTHEST: i32 = -8;

/// Which part of a draft shows in `area`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BoardView {
    pub(crate) area: Rect,
    /// 1 is life size. Each step above adds as much again, and each below halves it.
    step: i32,
    /// The world pixel in the middle.
    focus: Pos,
}

/// Converts between tiles and canvas pixels. The board is drawn as in play while its tiles are
/// large enough for that, and as a map beyond.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Projection {
    Near(Camera),
    Far(MapFrame),
}

impl BoardView {
    /// As close as shows all of a board of `size`.
    pub(crate) fn fitting(area: Rect, size: Size) -> BoardView {
        let whole = corner_of(Pos::new(size.width as i32, size.height as i32));
        let at = |step| BoardView { area, step, focus: Pos::new(whole.x / 2, whole.y / 2) };
        let fits = |view: &BoardView| {
            let room = view.in_world(Pos::new(area.width, area.height));
            whole.x <= room.x && whole.y <= room.y
        };
        (FURTHEST..=3).rev().map(at).find(fits).unwrap_or(at(FURTHEST))
    }

    /// At life size, around `tile` of a board of `size`.
    pub(crate) fn close_to(area: Rect, tile: Pos, size: Size) -> BoardView {
        BoardView {
            area,
            step: 1,
            focus: Camera::following(area, Zoom::ONE, size, centre_of(tile)).focus(),
        }
    }

    pub(crate) fn in_area(self, area: Rect) -> BoardView {
        BoardView { area, ..self }
    }

    pub(crate) fn projection(self) -> Projection {
        if self.step >= 0 {
            return Projection::Near(Camera::centred(
                self.area,
                Zoom::HALF.stepped(self.step),
                self.focus,
            ));
        }
        let centre = Pos::new(self.focus.x / TILE, self.focus.y / TILE);
        Projection::Far(MapFrame::centred(self.area, MapScale::MINI.stepped(self.step + 2), centre))
    }

    /// So many steps closer, holding still what is at the canvas pixel `anchor`.
    pub(crate) fn zoomed(self, steps: i32, anchor: Pos, size: Size) -> BoardView {
        let furthest = BoardView::fitting(self.area, size).step.min(0);
        let step = (self.step + steps).clamp(furthest, i32::from(Zoom::MOST));
        let zoomed = BoardView { step, ..self };
        let offset = anchor - self.area.centre();
        BoardView { focus: self.focus + self.in_world(offset) - zoomed.in_world(offset), ..zoomed }
    }

    /// With the view moved by so many canvas pixels.
    pub(crate) fn panned(self, by: Pos) -> BoardView {
        self.shifted(self.in_world(by))
    }

    /// With the view moved by so many world pixels.
    pub(crate) fn shifted(self, by: Pos) -> BoardView {
        BoardView { focus: self.focus + by, ..self }
    }

    /// Moved no more than it takes to show `tile` and a little around it.
    pub(crate) fn showing(self, tile: Pos) -> BoardView {
        let half = self.in_world(Pos::new(self.area.width / 2, self.area.height / 2));
        let reach = Pos::new((half.x - TILE).max(0), (half.y - TILE).max(0));
        let allowed = Rect::between(centre_of(tile) - reach, centre_of(tile) + reach);
        BoardView { focus: allowed.nearest(self.focus), ..self }
    }

    /// With its middle on a board of `size`, so that the board cannot be lost from view.
    pub(crate) fn clamped_to(self, size: Size) -> BoardView {
        let world = Size::new(size.width * TILE as u32, size.height * TILE as u32);
        BoardView { focus: Rect::of(world).nearest(self.focus), ..self }
    }

    fn in_world(self, canvas: Pos) -> Pos {
        let convert = |length: i32| (length << (1 - self.step).max(0)) / self.step.max(1);
        Pos::new(convert(canvas.x), convert(canvas.y))
    }
}

impl Projection {
    pub(crate) fn tile_at(self, canvas: Pos) -> Pos {
        match self {
            Projection::Near(camera) => camera.tile_at(canvas),
            Projection::Far(map) => map.tile_at(canvas),
        }
    }

    /// The canvas pixels of `tile`.
    pub(crate) fn rect_of(self, tile: Pos) -> Rect {
        match self {
            Projection::Near(camera) => {
                Rect::at(camera.to_canvas(corner_of(tile)), camera.zoom.tile(), camera.zoom.tile())
            }
            Projection::Far(map) => map.rect_of(tile),
        }
    }

    pub(super) fn rect_around(self, area: Rect) -> Rect {
        let (first, last) = (self.rect_of(area.corner()), self.rect_of(area.last()));
        Rect::at(first.corner(), last.right() - first.x, last.bottom() - first.y)
    }
}
