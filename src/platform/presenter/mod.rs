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

/// What became of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Delivery {
    Shown,
    /// The GPU had no image to draw it in, so it is to be drawn again.
    Skipped,
}

pub(super) enum Presenter {
    Gpu(Box<Gpu>),
    Software(Software),
}

impl Presenter {
    pub(super) fn gpu(window: &Arc<Window>) -> Result<Presenter, DisplayError> {
        Ok(Presenter::Gpu(Box::new(Gpu::new(window)?)))
    }

    pub(super) fn software(window: &Arc<Window>) -> Result<Presenter, DisplayError> {
        Ok(Presenter::Software(Software::new(window)?))
    }

    /// Whether it draws through a GPU that the processor emulates.
    pub(super) fn is_emulated(&self) -> bool {
        matches!(self, Presenter::Gpu(gpu) if gpu.is_emulated())
    }

    pub(super) fn name(&self) -> &'static str {
        match self {
            Presenter::Gpu(_) => "pixels",
            Presenter::Software(_) => "software",
        }
    }

    /// Has `draw` fill the viewport's canvas, and shows it.
    ///
    /// Each presenter tells the window only of a frame that it is sure to hand over. On Wayland the
    /// window then waits for the compositor to take that frame before it asks for another.
    pub(super) fn present(
        &mut self,
        viewport: Viewport,
        draw: impl FnOnce(&mut [u32]),
    ) -> Result<Delivery, DisplayError> {
        match self {
            Presenter::Gpu(gpu) => gpu.present(viewport, draw),
            Presenter::Software(software) => {
                software.present(viewport, draw).map(|()| Delivery::Shown)
            }
        }
    }
}
