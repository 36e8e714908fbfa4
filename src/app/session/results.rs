//! What follows the last move: its sparks, a closing picture if the game has one, and the results.

use super::mode::{ClosingPicture, Ending, Setup};
use super::pages::{self, SessionRow};
use crate::app::menu::Page;
use crate::app::shell::Shell;
use crate::grid::Rect;
use crate::store::Beaten;
use crate::timeline::Playable;
use crate::view::panel::RIM;
use crate::view::{Surface, is_narrow};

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

    /// The parts of `surface` for the closing picture and for `page`, which lies beside the picture,
    /// or on a narrow screen under it.
    pub(super) fn areas(&self, page: &Page<SessionRow>, surface: Surface) -> (Rect, Surface) {
        let screen = surface.area;
        let (picture, rest) = if self.ending.picture.is_none() {
            screen.split_left(0)
        } else if is_narrow(screen) {
            let most = screen.split_top(screen.height / 4).1;
            let height = page.layout(surface.part(most)).panel.height + 4 * RIM;
            screen.split_top(screen.height - height.min(most.height))
        } else {
            let width = page.layout(surface).panel.width + 4 * RIM;
            screen.split_left(screen.width - width.min(screen.width))
        };
        (picture, surface.part(rest))
    }
}
