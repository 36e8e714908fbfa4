//! The window together with its presenter, and what the window has been told of the app.

use std::sync::Arc;

use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window, WindowAttributes};

use super::presenter::{Presenter, PresenterChoice};
use super::{DisplayError, attributes};
use crate::app::App;
use crate::grid::{Pos, Size};

/// Kept so that the window is told only of changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct WindowState {
    is_full_screen: bool,
    takes_text: bool,
    text_area: Option<(Pos, Size)>,
}

pub(super) struct GameWindow {
    /// First, so that its surface is dropped before the window.
    pub(super) presenter: Presenter,
    pub(super) window: Arc<Window>,
    told: WindowState,
}

impl GameWindow {
    pub(super) fn open(
        event_loop: &ActiveEventLoop,
        choice: PresenterChoice,
    ) -> Result<GameWindow, DisplayError> {
        let window = create(event_loop, attributes::for_first_window(event_loop))?;
        let (presenter, window) = match choice {
            PresenterChoice::Software => (Presenter::software(&window)?, window),
            // Loading the drivers only to find an emulator would be most of the time to start.
            #[cfg(target_os = "linux")]
            PresenterChoice::Auto if !super::linux::has_gpu() => {
                (Presenter::software(&window)?, window)
            }
            PresenterChoice::Pixels => (Presenter::gpu(&window)?, window),
            // A GPU that is emulated presents several times slower than plain copying.
            PresenterChoice::Auto => {
                match Presenter::gpu(&window).ok().filter(|gpu| !gpu.is_emulated()) {
                    Some(gpu) => (gpu, window),
                    None => return GameWindow::after_gpu(event_loop, window),
                }
            }
        };
        Ok(GameWindow { presenter, window, told: WindowState::default() })
    }

    /// Gives the GPU up for the software presenter.
    pub(super) fn into_software(
        self,
        event_loop: &ActiveEventLoop,
    ) -> Result<GameWindow, DisplayError> {
        // The old surface must be gone before the window gets another.
        drop(self.presenter);
        let old_id = self.window.id();
        let new = GameWindow::after_gpu(event_loop, self.window)?;
        let told = if new.window.id() == old_id { self.told } else { new.told };
        Ok(GameWindow { told, ..new })
    }

    /// Windows draws nothing in software on a window that has ever had a GPU's swap chain, so there
    /// a new window takes its place.
    fn after_gpu(
        event_loop: &ActiveEventLoop,
        mut window: Arc<Window>,
    ) -> Result<GameWindow, DisplayError> {
        if cfg!(windows) {
            window = create(event_loop, attributes::in_place_of(&window, event_loop))?;
        }
        let presenter = Presenter::software(&window)?;
        Ok(GameWindow { presenter, window, told: WindowState::default() })
    }

    pub(super) fn size(&self) -> Size {
        Size::new(self.window.inner_size().width, self.window.inner_size().height)
    }

    /// The rate of the monitor that it is on, in millihertz, if that is known yet.
    pub(super) fn refresh_rate(&self) -> Option<u32> {
        self.window.current_monitor()?.refresh_rate_millihertz()
    }

    /// Makes the window what `app` wants it to be.
    pub(super) fn follow(&mut self, app: &App) {
        let wanted = WindowState {
            is_full_screen: app.wants_full_screen(),
            takes_text: app.wants_text(),
            text_area: app.text_area(),
        };
        if wanted.is_full_screen != self.told.is_full_screen {
            let mode = wanted.is_full_screen.then_some(Fullscreen::Borderless(None));
            self.window.set_fullscreen(mode);
        }
        if wanted.takes_text != self.told.takes_text {
            self.window.set_ime_allowed(wanted.takes_text);
        }
        if let Some((pos, size)) = wanted.text_area.filter(|_| wanted != self.told) {
            let size = PhysicalSize::new(size.width, size.height);
            self.window.set_ime_cursor_area(PhysicalPosition::new(pos.x, pos.y), size);
        }
        self.told = wanted;
    }

    /// An input method forgets where the field is whenever it starts, so it must be told again.
    pub(super) fn forget_text_area(&mut self) {
        self.told.text_area = None;
    }
}

fn create(
    event_loop: &ActiveEventLoop,
    attributes: WindowAttributes,
) -> Result<Arc<Window>, DisplayError> {
    event_loop.create_window(attributes).map(Arc::new).map_err(DisplayError::window)
}
