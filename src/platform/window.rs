//! The event loop: feeds the app, ticks it, draws it and carries out its requests.

use std::fmt::Display;
use std::io::Write;
use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Fullscreen, Window, WindowId};

use super::audio::Audio;
use super::clipboard::Clipboard;
use super::clock::Clock;
use super::contain::contain_quietly;
use super::events::Translator;
use super::presenter::{Presenter, PresenterChoice};
use super::stats::Stats;
use super::{DisplayError, attributes};
use crate::app::{App, Environment, Input, Pace, Request};
use crate::grid::Size;

#[derive(Clone, Copy, Debug)]
pub(crate) struct WindowOptions {
    pub(crate) presenter: PresenterChoice,
    pub(crate) shows_stats: bool,
    /// Tells the user of a problem that does not end the game.
    pub(crate) warn: fn(&dyn Display),
}

/// Ctrl-C or a request to terminate.
struct Interrupted;

/// Shows the app that `make` builds, until its window closes. Nothing is built without a display.
pub(crate) fn run(
    options: WindowOptions,
    make: impl FnOnce(Size) -> App,
) -> Result<(), DisplayError> {
    let event_loop = connect()?;
    let app = make(attributes::USUAL_SIZE);
    let proxy = event_loop.create_proxy();
    // Without the handler Ctrl-C still ends the game, with all but the last half second saved.
    let _ = ctrlc::set_handler(move || _ = proxy.send_event(Interrupted));
    let mut driver = Driver::new(app, options);
    let ending = event_loop.run_app(&mut driver).map_err(|_| DisplayError::DisplayLost);
    driver.failure.map_or(ending, Err)
}

fn connect() -> Result<EventLoop<Interrupted>, DisplayError> {
    let mut builder = EventLoop::with_user_event();
    #[cfg(target_os = "linux")]
    super::linux::choose_display(&mut builder)?;
    contain_quietly(|| builder.build()).map_err(DisplayError::window)?.map_err(DisplayError::window)
}

/// What the window has been told, so that it is told only of changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct WindowState {
    is_full_screen: bool,
    takes_text: bool,
}

struct Driver {
    app: App,
    options: WindowOptions,
    presenter: Option<Presenter>,
    window: Option<Arc<Window>>,
    clipboard: Clipboard,
    audio: Audio,
    translator: Translator,
    clock: Clock,
    stats: Option<Stats>,
    window_state: WindowState,
    /// Something has happened that the screen does not show yet.
    is_stale: bool,
    is_hidden: bool,
    failure: Option<DisplayError>,
}

impl Driver {
    fn new(app: App, options: WindowOptions) -> Driver {
        let now = Instant::now();
        Driver {
            app,
            options,
            presenter: None,
            window: None,
            clipboard: Clipboard::default(),
            audio: Audio::open(),
            translator: Translator::default(),
            clock: Clock::new(now),
            stats: options.shows_stats.then(|| Stats::new(now)),
            window_state: WindowState::default(),
            is_stale: true,
            is_hidden: false,
            failure: None,
        }
    }

    fn open_window(&mut self, event_loop: &ActiveEventLoop) -> Result<(), DisplayError> {
        let attributes = attributes::for_first_window(event_loop);
        let window = Arc::new(event_loop.create_window(attributes).map_err(DisplayError::window)?);
        self.presenter = Some(Presenter::new(&window, self.options.presenter)?);
        self.app
            .input(Input::Resize(Size::new(window.inner_size().width, window.inner_size().height)));
        self.clock = Clock::new(Instant::now());
        self.window = Some(window);
        self.follow_monitor();
        Ok(())
    }

    fn follow_monitor(&mut self) {
        self.clock.set_refresh(
            self.window
                .as_ref()
                .and_then(|window| window.current_monitor()?.refresh_rate_millihertz()),
        );
    }

    fn pace(&self) -> Pace {
        match self.app.pace() {
            _ if self.is_hidden => Pace::Rest,
            _ if self.is_stale || self.stats.is_some() => Pace::Full,
            pace => pace,
        }
    }

    fn catch_up(&mut self) {
        let pace = self.app.pace();
        let ticks =
            self.clock.take_ticks(Instant::now(), if self.is_hidden { Pace::Rest } else { pace });
        for _ in 0..ticks {
            self.app.tick();
        }
        self.is_stale |= ticks > 0 && pace.max(self.app.pace()) > Pace::Rest;
    }

    fn draw(&mut self) -> Result<(), DisplayError> {
        let (Some(window), Some(presenter)) = (&self.window, &mut self.presenter) else {
            return Ok(());
        };
        let began = Instant::now();
        let viewport = self.app.viewport();
        let mut drawing = Duration::ZERO;
        let ahead = self.clock.ahead(began);
        window.pre_present_notify();
        let shown = presenter.present(viewport, |pixels| {
            let began = Instant::now();
            self.app.draw(pixels, ahead);
            drawing = began.elapsed();
            if let Some(stats) = &self.stats {
                self.app.draw_overlay(pixels, stats.lines());
            }
        });
        if let Some(stats) = &mut self.stats {
            stats.frame_shown(began, drawing, presenter.name());
        }
        if let Err(DisplayError::Gpu(cause)) = &shown {
            (self.options.warn)(&format_args!("the GPU failed ({cause}); drawing in software"));
            // The old surface must be gone before the window gets another.
            self.presenter = None;
            self.presenter = Some(Presenter::new(window, PresenterChoice::Software)?);
            return self.draw();
        }
        shown
    }

    fn serve_requests(&mut self, event_loop: &ActiveEventLoop) {
        // If the window could not open, the level must not be reported as started.
        if self.window.is_none() {
            return;
        }
        let warn = self.options.warn;
        let mut wants_paste = false;
        for request in self.app.requests() {
            match request {
                Request::Play(sound) => self.audio.play(sound),
                Request::Copy(text) => {
                    self.clipboard.copy(text).unwrap_or_else(|error| warn(&error))
                }
                Request::Paste => wants_paste = true,
                // The game goes on even if nobody reads its output any more.
                Request::Report(line) => _ = writeln!(std::io::stdout(), "{line}"),
                Request::Quit => event_loop.exit(),
                // Needed only where this module is compiled against the public API.
                #[allow(unreachable_patterns)]
                _ => {}
            }
        }
        if wants_paste {
            let text = self.clipboard.paste().inspect_err(|error| warn(error));
            self.app.input(Input::Paste(text.unwrap_or_default()));
            self.is_stale = true;
        }
        self.audio.set_volume(self.app.volume());
        self.audio.set_ambience(self.app.wants_ambience() && !self.is_hidden);
    }

    fn update_window(&mut self) {
        let Some(window) = &self.window else { return };
        let wanted = WindowState {
            is_full_screen: self.app.wants_full_screen(),
            takes_text: self.app.wants_text(),
        };
        if wanted.is_full_screen != self.window_state.is_full_screen {
            window.set_fullscreen(wanted.is_full_screen.then_some(Fullscreen::Borderless(None)));
        }
        if wanted.takes_text != self.window_state.takes_text {
            window.set_ime_allowed(wanted.takes_text);
        }
        self.window_state = wanted;
    }

    fn stop_on(&mut self, result: Result<(), DisplayError>, event_loop: &ActiveEventLoop) {
        if let Err(failure) = result {
            self.failure = Some(failure);
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Interrupted> for Driver {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_none() {
            let opened = self.open_window(event_loop);
            self.stop_on(opened, event_loop);
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, _: Interrupted) {
        event_loop.exit();
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match &event {
            _ if event_loop.exiting() => return,
            WindowEvent::CloseRequested | WindowEvent::Destroyed => return event_loop.exit(),
            WindowEvent::RedrawRequested => {
                let drawn = self.draw();
                return self.stop_on(drawn, event_loop);
            }
            WindowEvent::Moved(_) | WindowEvent::ScaleFactorChanged { .. } => self.follow_monitor(),
            WindowEvent::Occluded(is_hidden) => self.is_hidden = *is_hidden,
            WindowEvent::Resized(size) => self.is_hidden = size.width == 0 || size.height == 0,
            _ => {}
        }
        for input in self.translator.translate(event).into_iter().flatten() {
            // The ticks that an idle window slept through came before this input.
            self.catch_up();
            if let Input::KeyDown { .. } = input
                && let Some(stats) = &mut self.stats
            {
                stats.key_pressed(Instant::now());
            }
            self.app.input(input);
            self.is_stale = true;
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if Instant::now() >= self.clock.next_frame(self.pace()) {
            self.catch_up();
            self.clock.take_frame(Instant::now());
            if let Some(window) = self.window.as_ref().filter(|_| self.pace() > Pace::Rest) {
                window.request_redraw();
                self.is_stale = false;
            }
            self.update_window();
        }
        self.serve_requests(event_loop);
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.clock.next_frame(self.pace())));
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.serve_requests(event_loop);
        // Dropping the app saves it, and on macOS Quit ends the process without another chance.
        self.app = App::new(attributes::USUAL_SIZE, Environment::default());
        // A surface must not outlive the connection to its display.
        self.presenter = None;
        self.window = None;
    }
}
