//! The two ways from a canvas to the screen.

mod gpu;
mod software;

use std::sync::Arc;

use gpu::Gpu;
use software::Software;
use winit::window::Window;

use super::DisplayError;
use crate::app::Viewport;

/// Which presenter to use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum PresenterChoice {
    #[default]
    Auto,
    Pixels,
    Software,
}

pub(super) enum Presenter {
    Gpu(Box<Gpu>),
    Software(Software),
}

impl Presenter {
    pub(super) fn new(
        window: &Arc<Window>,
        choice: PresenterChoice,
    ) -> Result<Presenter, DisplayError> {
        let gpu = match choice {
            PresenterChoice::Software => None,
            // Loading the drivers only to find an emulator would be most of the time to start.
            #[cfg(target_os = "linux")]
            PresenterChoice::Auto if !super::linux::has_gpu() => None,
            PresenterChoice::Pixels => Some(Gpu::new(window)?),
            // A GPU that is emulated presents several times slower than plain copying.
            PresenterChoice::Auto => Gpu::new(window).ok().filter(|gpu| !gpu.is_emulated()),
        };
        Ok(match gpu {
            Some(gpu) => Presenter::Gpu(Box::new(gpu)),
            None => Presenter::Software(Software::new(window)?),
        })
    }

    pub(super) fn name(&self) -> &'static str {
        match self {
            Presenter::Gpu(_) => "pixels",
            Presenter::Software(_) => "software",
        }
    }

    /// Has `draw` fill the viewport's canvas, and shows it.
    pub(super) fn present(
        &mut self,
        viewport: Viewport,
        draw: impl FnOnce(&mut [u32]),
    ) -> Result<(), DisplayError> {
        match self {
            Presenter::Gpu(gpu) => gpu.present(viewport, draw),
            Presenter::Software(software) => software.present(viewport, draw),
        }
    }
}
