//! Choosing among the library's rows, by keyboard and by mouse.

use std::ops::Range;

use crate::app::event::Event;
use crate::app::input::{Button, Key};
use crate::app::library::LibraryRow;
use crate::app::shell::Shell;
use crate::art::sound::Sound;
use crate::view::library::LibraryLayout;

/// For a mouse. A finger turns the wheel a notch for each row that it passes.
const ROWS_PER_NOTCH: isize = 3;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RowCursor {
    pub(super) chosen: usize,
    /// The top row in view.
    first: usize,
    holds_scroll_bar: bool,
}

impl RowCursor {
    pub(super) fn in_view(self, rows: &[LibraryRow], layout: LibraryLayout) -> Range<usize> {
        self.first.min(rows.len())..(self.first + layout.shown).min(rows.len())
    }

    /// Takes an event, and says whether it was a click on the row that is now chosen.
    pub(super) fn handle(&mut self, event: Event, rows: &[LibraryRow], shell: &mut Shell) -> bool {
        let layout = LibraryLayout::new(shell.surface());
        let pointed = layout.row_at(shell.pointer).map(|place| self.first + place);
        let pointed = pointed.filter(|&index| can_be_chosen(rows, index));
        let track = layout.scroll_track();
        match event {
            Event::Down(Button::Left) => {
                self.holds_scroll_bar = track.inset(-2, 0).contains(shell.pointer);
            }
            Event::Up(_) | Event::Blur => self.holds_scroll_bar = false,
            _ => {}
        }
        let before = self.chosen;
        match (event, pointed) {
            (Event::Press(stroke), _) => self.step(stroke.key, rows, layout),
            (Event::Pointer | Event::Down(_), _) if self.holds_scroll_bar => {
                let along = (shell.pointer.y - track.y).max(0) as usize;
                let middle = rows.len() * along / track.height.max(1) as usize;
                self.scroll_to(middle.saturating_sub(layout.shown / 2), rows, layout);
            }
            (Event::Pointer | Event::Down(Button::Left), Some(index)) => self.chosen = index,
            (Event::Wheel(notches), _) => {
                let rows_per_notch = if shell.surface().is_touched { 1 } else { ROWS_PER_NOTCH };
                let first = self.first.saturating_add_signed(-notches as isize * rows_per_notch);
                self.scroll_to(first, rows, layout);
            }
            _ => {}
        }
        self.settle(rows, layout);
        if self.chosen != before && matches!(event, Event::Press(_)) {
            shell.play(Sound::MenuMove);
        }
        event == Event::Down(Button::Left) && pointed.is_some() && !self.holds_scroll_bar
    }

    /// Only keys that type nothing move it, since the search field has the others.
    fn step(&mut self, key: Key, rows: &[LibraryRow], layout: LibraryLayout) {
        let above = |index| (0..index).rfind(|&index| can_be_chosen(rows, index));
        self.chosen = match key {
            Key::Up => above(self.chosen).unwrap_or(self.chosen),
            Key::Down => self.chosen + 1,
            Key::PageUp => self.chosen.saturating_sub(layout.shown),
            Key::PageDown => self.chosen + layout.shown,
            Key::Home => 0,
            Key::End => rows.len(),
            _ => self.chosen,
        };
    }

    /// Takes the choice along, clear of the top row, which may be a heading.
    fn scroll_to(&mut self, first: usize, rows: &[LibraryRow], layout: LibraryLayout) {
        self.first = first.min(rows.len().saturating_sub(layout.shown));
        let last = self.first + layout.shown - 1;
        self.chosen = self.chosen.max(self.first + usize::from(self.first > 0)).min(last);
        if !can_be_chosen(rows, self.chosen) && self.chosen == last {
            self.chosen = last.saturating_sub(1);
        }
    }

    /// Moves on from a heading, and scrolls to the chosen row and to a heading just above it.
    pub(super) fn settle(&mut self, rows: &[LibraryRow], layout: LibraryLayout) {
        let last = rows.len().saturating_sub(1);
        let from = self.chosen.min(last);
        self.chosen = (from..last).find(|&index| can_be_chosen(rows, index)).unwrap_or(last);
        let above = self.chosen.checked_sub(1).filter(|&index| !can_be_chosen(rows, index));
        self.first = (self.first.min(rows.len().saturating_sub(layout.shown)))
            .min(above.unwrap_or(self.chosen))
            .max((self.chosen + 1).saturating_sub(layout.shown));
    }

    /// Chooses a row of a list that has changed, and keeps the choice at its height on the screen.
    pub(super) fn follow(&mut self, chosen: usize) {
        self.first = chosen.saturating_sub(self.chosen.saturating_sub(self.first));
        self.chosen = chosen;
    }
}

fn can_be_chosen(rows: &[LibraryRow], index: usize) -> bool {
    rows.get(index).is_some_and(|row| !matches!(row, LibraryRow::Heading(_)))
}
