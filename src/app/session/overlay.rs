//! What lies over a game: a notice, the pause menu or the results.

use super::mode::Setup;
use super::pages::{self, SessionRow};
use super::results::Results;
use crate::app::menu::Page;
use crate::app::shell::Shell;
use crate::raster::Canvas;
use crate::timeline::Playable;
use crate::view::Surface;

pub(super) enum Overlay {
    None,
    /// The window lost the keyboard. The next key goes on with the game.
    Away,
    Pause,
    Extras,
    Results(Box<Results>),
}

impl Overlay {
    pub(super) fn page(
        &self,
        setup: &Setup<impl Playable>,
        shell: &Shell,
    ) -> Option<Page<SessionRow>> {
        match self {
            Overlay::Pause => Some(pages::pause(setup, shell)),
            Overlay::Extras => Some(pages::extras(setup, shell)),
            Overlay::Results(results) if results.is_due() => Some(results.page(setup, shell)),
            _ => None,
        }
    }

    /// The part of `surface` that its `page` is centred in.
    pub(super) fn page_area(&self, page: &Page<SessionRow>, surface: Surface) -> Surface {
        match self {
            Overlay::Results(results) => results.areas(page, surface).1,
            _ => surface,
        }
    }

    /// Says whether there is one to draw yet.
    pub(super) fn draw_closing_picture(
        &self,
        canvas: &mut Canvas,
        setup: &Setup<impl Playable>,
        shell: &Shell,
    ) -> bool {
        let Overlay::Results(results) = self else { return false };
        let Some((picture, tick)) = results.picture() else { return false };
        let (beside, _) = results.areas(&results.page(setup, shell), shell.page_surface());
        picture.draw(canvas, beside, tick, shell);
        true
    }
}
