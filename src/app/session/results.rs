//! What follows the last move: its sparks, a closing picture if the game has one, and the results.

use super::mode::{ClosingPicture, Ending, Setup};
use super::pages::{self, SessionRow};
use crate::app::menu::Page;
use crate::app::shell::Shell;
use crate::grid::Rect;
use crate::store::Beaten;
use crate::timeline::Playable;
use crate::view::panel::RIM;

/// The last move and its sparks show for this long before anything covers them.
const FLOURISH_TICKS: u32 = 36;

pub(super) struct Results {
    pub(super) ending: Ending,
    beaten: Beaten,
    is_trial: bool,
    /// The ticks until the page is due.
    wait: u32,
    /// The last so many of those belong to the closing picture.
    unfolding: u32,
}

impl Results {
    pub(super) fn new(ending: Ending, beaten: Beaten, is_trial: bool, shell: &Shell) -> Results {
        let moving = ending.picture.as_ref().filter(|_| !shell.settings().reduced_motion);
        let unfolding = moving.map_or(0, |picture| picture.ticks());
        Results { ending, beaten, is_trial, wait: FLOURISH_TICKS + unfolding, unfolding }
    }

    pub(super) fn is_due(&self) -> bool {
        self.wait == 0
    }

    pub(super) fn tick(&mut self) {
        self.wait -= 1;
    }

    pub(super) fn skip(&mut self) {
        self.wait = 0;
    }

    pub(super) fn page(&self, setup: &Setup<impl Playable>, shell: &Shell) -> Page<SessionRow> {
        pages::results(setup, self.is_trial, &self.ending, self.beaten, shell)
    }

    /// The closing picture and the tick that it has come to, once it shows.
    pub(super) fn picture(&self) -> Option<(&dyn ClosingPicture, u32)> {
        let picture = self.ending.picture.as_deref().filter(|_| self.wait <= self.unfolding)?;
        Some((picture, picture.ticks() - self.wait))
    }

    /// The parts of `screen` for the closing picture and for `page`.
    pub(super) fn areas(&self, page: &Page<SessionRow>, screen: Rect) -> (Rect, Rect) {
        let page_width = match self.ending.picture {
            Some(_) => (page.layout(screen).panel.width + 4 * RIM).min(screen.width),
            None => screen.width,
        };
        screen.split_left(screen.width - page_width)
    }
}
