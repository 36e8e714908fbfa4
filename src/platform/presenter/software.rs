//! Presents through `softbuffer`, scaling on the CPU.

use std::num::NonZeroU32;
use std::sync::Arc;

use softbuffer::{Context, Surface};
use winit::window::Window;

use crate::app::Viewport;
use crate::platform::DisplayError;

pub(in crate::platform) struct Software {
    surface: Surface<Arc<Window>, Arc<Window>>,
    window: Arc<Window>,
    canvas: Vec<u32>,
}

impl Software {
    pub(super) fn new(window: &Arc<Window>) -> Result<Software, DisplayError> {
        let surface = Surface::new(&Context::new(Arc::clone(window))?, Arc::clone(window))?;
        Ok(Software { surface, window: Arc::clone(window), canvas: Vec::new() })
    }

    pub(super) fn present(
        &mut self,
        viewport: Viewport,
        draw: impl FnOnce(&mut [u32]),
    ) -> Result<(), DisplayError> {
        let side = |pixels| NonZeroU32::new(pixels).unwrap_or(NonZeroU32::MIN);
        self.surface.resize(side(viewport.window().width), side(viewport.window().height))?;
        self.canvas.resize(viewport.canvas().area(), 0);
        draw(&mut self.canvas);
        let mut buffer = self.surface.buffer_mut()?;
        viewport.present(&self.canvas, &mut buffer);
        self.window.pre_present_notify();
        Ok(buffer.present()?)
    }
}
