//! Lets a test find out whether anything was drawn where it does not fit.

use std::cell::RefCell;
use std::fmt::Display;

use crate::grid::Rect;

/// What did not fit.
#[derive(Debug, Default)]
pub(crate) struct Overflow {
    /// Text and panels that ran past their room, which is always a fault.
    pub(crate) clipped: Vec<String>,
    /// Text that was cut short or left out, as a long title from a file may be.
    pub(crate) shortened: Vec<String>,
}

// It is `None` unless a test watches, so that noting allocates nothing in any other.
thread_local!(static NOTED: RefCell<Option<Overflow>> = const { RefCell::new(None) });

/// Gives what did not fit while `draw` ran.
pub(crate) fn watch(draw: impl FnOnce()) -> Overflow {
    NOTED.set(Some(Overflow::default()));
    draw();
    NOTED.take().unwrap_or_default()
}

fn note(add: impl FnOnce(&mut Overflow)) {
    NOTED.with_borrow_mut(|noted| noted.as_mut().map(add));
}

pub(crate) fn check(what: impl Display, place: Rect, room: Rect) {
    if !place.is_empty() && place.within(room) != place {
        note(|noted| noted.clipped.push(format!("{what:.80} at {place:?}")));
    }
}

pub(crate) fn note_shortened(text: impl Display) {
    note(|noted| noted.shortened.push(format!("{text:.200}")));
}
