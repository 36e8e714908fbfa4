//! The event loop: feeds the app, ticks it, draws it and carries out its requests.

use std::fmt::Display;
use std::io::Write;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::{Ime, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use super::audio::Audio;
use super::clipboard::Clipboard;
use super::clock::Clock;
use super::contain::contain_quietly;
use super::events::Translator;
use super::game_window::GameWindow;
use super::presenter::{Delivery, PresenterChoice};
use super::stats::Stats;
use super::{DisplayError, attributes, pads};
use crate::app::{App, Environment, Input, Pace, Request};
use crate::grid::Size;

/// Wayland says nothing when a window first meets a monitor or moves to another, and no system
/// does when a monitor's rate is changed. So the rate is asked for this often while frames are drawn.
const MONITOR_POLL: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug)]
pub(crate) struct WindowOptions {
    pub(crate) presenter: PresenterChoice,
    pub(crate) shows_stats: bool,
    /// Tells the user of a problem that does not end the game.
    pub(crate) warn: fn(&dyn Display),
}

/// What another thread tells the event loop.
enum Wakening {
    /// Ctrl-C or a request to terminate.
    Interrupted,
    Pad(Input),
}

/// Shows the app that `make` builds, until its window closes. Nothing is built without a display.
pub(crate) fn run(
    options: WindowOptions,
    make: impl FnOnce(Size) -> App,
) -> Result<(), DisplayError> {
    let event_loop = connect()?;
    let app = make(attributes::USUAL_SIZE);
    let proxy = event_loop.create_proxy();
    // Without the handler Ctrl-C still ends the game, with all but the last half second saved.
    let _ = ctrlc::set_handler(move || _ = proxy.send_event(Wakening::Interrupted));
    let proxy = event_loop.create_proxy();
    pads::start(move |input| _ = proxy.send_event(Wakening::Pad(input)));
    let mut driver = Driver::new(app, options);
    let ending = event_loop.run_app(&mut driver).map_err(|_| DisplayError::DisplayLost);
    driver.failure.map_or(ending, Err)
}

fn connect() -> Result<EventLoop<Wakening>, DisplayError> {
    let mut builder = EventLoop::with_user_event();
    #[cfg(target_os = "linux")]
    super::linux::choose_display(&mut builder)?;
    contain_quietly(|| builder.build()).map_err(DisplayError::window)?.map_err(DisplayError::window)
}

struct Driver {
    app: App,
    options: WindowOptions,
    window: Option<GameWindow>,
    clipboard: Clipboard,
    audio: Audio,
    translator: Translator,
    clock: Clock,
    stats: Option<Stats>,
    next_monitor_poll: Instant,
    /// Something has happened that the screen does not show yet.
    is_stale: bool,
    is_hidden: bool,
    has_focus: bool,
    failure: Option<DisplayError>,
}

impl Driver {
    fn new(app: App, options: WindowOptions) -> Driver {
        let now = Instant::now();
        Driver {
            app,
            options,
            window: None,
            clipboard: Clipboard::default(),
            audio: Audio::open(),
            translator: Translator::default(),
            clock: Clock::new(now),
            stats: options.shows_stats.then(|| Stats::new(now)),
            next_monitor_poll: now,
            is_stale: true,
            is_hidden: false,
            has_focus: true,
            failure: None,
        }
    }

    fn adopt(&mut self, window: GameWindow) {
        self.app.input(Input::Resize(window.size()));
        self.clock = Clock::new(Instant::now());
        self.window = Some(window);
        self.next_monitor_poll = Instant::now();
    }

    fn pace(&self) -> Pace {
        match self.app.pace() {
            _ if self.is_hidden => Pace::Rest,
            _ if self.is_stale || self.stats.is_some() => Pace::Full,
            pace => pace,
        }
    }

    fn feed(&mut self, input: Input) {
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

    fn catch_up(&mut self) {
        let pace = self.app.pace();
        let ticks =
            self.clock.take_ticks(Instant::now(), if self.is_hidden { Pace::Rest } else { pace });
        for _ in 0..ticks {
            self.app.tick();
        }
        self.is_stale |= ticks > 0 && pace.max(self.app.pace()) > Pace::Rest;
    }

    fn draw(&mut self, event_loop: &ActiveEventLoop) -> Result<(), DisplayError> {
        let Some(window) = &mut self.window else { return Ok(()) };
        let began = Instant::now();
        if began >= self.next_monitor_poll {
            self.clock.set_refresh(window.refresh_rate());
            self.next_monitor_poll = began + MONITOR_POLL;
        }
        let presenter = &mut window.presenter;
        let viewport = self.app.viewport();
        let mut drawing = Duration::ZERO;
        let ahead = self.clock.ahead(began);
        let shown = presenter.present(viewport, |pixels| {
            let began = Instant::now();
            self.app.draw(pixels, ahead);
            drawing = began.elapsed();
            if let Some(stats) = &self.stats {
                self.app.draw_overlay(pixels, stats.lines());
            }
        });
        match (shown, &mut self.stats) {
            (Ok(Delivery::Shown), Some(stats)) => {
                stats.frame_shown(began, drawing, presenter.name())
            }
            (Ok(Delivery::Shown), None) => {}
            (Ok(Delivery::Skipped), _) => self.is_stale = true,
            (Err(DisplayError::Gpu(cause)), _) => {
                (self.options.warn)(&format_args!("the GPU failed ({cause}); drawing in software"));
                if let Some(window) = self.window.take() {
                    self.adopt(window.into_software(event_loop)?);
                }
                return self.draw(event_loop);
            }
            (Err(failure), _) => return Err(failure),
        }
        Ok(())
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
        self.audio.set_music_volume(self.app.music_volume());
        self.audio.set_soundscape(self.app.soundscape().filter(|_| !self.is_hidden));
        self.audio.set_ambience(self.app.wants_ambience() && !self.is_hidden);
    }

    fn stop_on(&mut self, result: Result<(), DisplayError>, event_loop: &ActiveEventLoop) {
        if let Err(failure) = result {
            self.failure = Some(failure);
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Wakening> for Driver {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_none() {
            let window = GameWindow::open(event_loop, self.options.presenter);
            let opened = window.map(|window| self.adopt(window));
            self.stop_on(opened, event_loop);
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, wakening: Wakening) {
        match wakening {
            Wakening::Interrupted => event_loop.exit(),
            // A pad is heard by every program, and is meant for the one in front.
            Wakening::Pad(input) if self.has_focus => self.feed(input),
            Wakening::Pad(_) => {}
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        // A window that has been replaced still reports its end.
        let Some(window) = self.window.as_mut().filter(|it| it.window.id() == id) else { return };
        match &event {
            _ if event_loop.exiting() => return,
            WindowEvent::CloseRequested | WindowEvent::Destroyed => return event_loop.exit(),
            WindowEvent::RedrawRequested => {
                let drawn = self.draw(event_loop);
                return self.stop_on(drawn, event_loop);
            }
            WindowEvent::Ime(Ime::Enabled) => window.forget_text_area(),
            WindowEvent::Focused(has_focus) => self.has_focus = *has_focus,
            WindowEvent::Occluded(is_hidden) => self.is_hidden = *is_hidden,
            WindowEvent::Resized(size) => self.is_hidden = size.width == 0 || size.height == 0,
            _ => {}
        }
        let wants_text =
            matches!(event, WindowEvent::KeyboardInput { .. }) && self.app.wants_text();
        for input in self.translator.translate(event, wants_text).into_iter().flatten() {
            self.feed(input);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if Instant::now() >= self.clock.next_frame(self.pace()) {
            self.catch_up();
            self.clock.take_frame(Instant::now());
            let needs_frame = self.pace() > Pace::Rest;
            if let Some(window) = &mut self.window {
                if needs_frame {
                    window.window.request_redraw();
                    self.is_stale = false;
                }
                window.follow(&self.app);
            }
        }
        self.serve_requests(event_loop);
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.clock.next_frame(self.pace())));
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.serve_requests(event_loop);
        // On macOS Quit ends the process without another chance to save.
        let blank = App::new(attributes::USUAL_SIZE, Environment::default());
        if let Err(loss) = std::mem::replace(&mut self.app, blank).close() {
            (self.options.warn)(&loss);
        }
        // A surface must not outlive the connection to its display.
        self.window = None;
    }
}
