//! Which part of the board shows, and the cursor on it.

use crate::grid::{Pos, Size};
use crate::stone::draft::DraftBoard;
use crate::view::editor::toolbars::EditorLayout;
use crate::view::editor::{BoardView, Projection};
use crate::view::{Surface, corner_of};

#[derive(Debug, Default)]
pub(super) struct Viewer {
    /// With none, the whole board shows, whatever its size and the window's.
    view: Option<BoardView>,
    /// The pointer can take it off the board.
    pub(super) cursor: Pos,
}

impl Viewer {
    /// Shows the whole board if its tiles stay large enough to edit, and else the player's part.
    pub(super) fn framing(board: &DraftBoard, surface: Surface) -> Viewer {
        let whole = BoardView::fitting(EditorLayout::new(surface).board, board.size());
        let last = board.area().last();
        let cursor = board.player().unwrap_or(Pos::new(last.x / 2, last.y / 2));
        let view = matches!(whole.projection(), Projection::Far(_))
            .then(|| BoardView::close_to(whole.area, cursor, board.size()));
        Viewer { view, cursor }
    }

    /// The view of a board of `size`, kept on that board.
    pub(super) fn view(&self, size: Size, surface: Surface) -> BoardView {
        let area = EditorLayout::new(surface).board;
        match self.view {
            Some(view) => view.in_area(area).clamped_to(size),
            None => BoardView::fitting(area, size),
        }
    }

    pub(super) fn set_view(&mut self, view: BoardView) {
        self.view = Some(view);
    }

    pub(super) fn show_all(&mut self) {
        self.view = None;
    }

    pub(super) fn shows_all(&self) -> bool {
        self.view.is_none()
    }

    /// Keeps the view and the cursor on the same tiles after all tiles have moved `by` so much.
    pub(super) fn shift(&mut self, by: Pos) {
        self.cursor = self.cursor + by;
        self.view = self.view.map(|view| view.shifted(corner_of(by)));
    }
}
