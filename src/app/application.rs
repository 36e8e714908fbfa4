//! [`App`] itself: how one is made, drawn and asked what it wants. `dispatch` gives it its input.

use std::fmt;
use std::path::PathBuf;

use super::composition::Composition;
use super::destination::Destination;
use super::devices::Devices;
use super::editor::{self, Document};
use super::games::GameId;
use super::input::Request;
use super::library::{Origin, ShelfId};
use super::pace::Pace;
use super::shell::{Screen, Shell};
use super::stack::Stack;
use super::stone::opening::Opening;
use super::widgets::key_bar;
use super::{sharing, title, window};
use crate::art::sound::Soundscape;
use crate::grid::{Pos, Rect, Size};
use crate::jobs::{Jobs, Runner};
use crate::raster::{Canvas, Viewport};
use crate::stone::Level;
use crate::stone::format::Collection;
use crate::store::{Storage, Store};
use crate::text::{Device, Language};
use crate::view::{hud, palette};

/// What an [`App`] needs to know of the system that it runs on.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Environment {
    /// The folder for saves, records and settings. With none, they last as long as the app.
    pub home: Option<PathBuf>,
    /// The system's locale, such as `zh-CN`.
    pub locale: String,
    /// Random bits, from which new games take their seeds.
    pub entropy: u64,
    /// The days since 1970-01-01 in UTC, which pick the expedition of the day. With none, the menu
    /// does not offer it.
    pub today: Option<u32>,
    /// What the player is taken to hold until an input shows otherwise.
    pub device: Device,
    /// The address of the web page that the app runs in, with no fragment. With one, Share makes
    /// links to it, files come and go by [`Request::PickFile`] and [`Request::Download`], and no
    /// menu offers to quit.
    pub page: Option<String>,
}

/// Every screen and game. It reads no clock and sees no device: a front end feeds it [`Input`](super::Input),
/// calls [`App::tick`] sixty times a second, has it draw, and carries out its [`Request`]s.
///
/// Dropping it saves the game in progress.
pub struct App {
    pub(super) screens: Stack,
    pub(super) shell: Shell,
    pub(super) viewport: Viewport,
    /// Whether the key that is down was pressed while no text field had the keyboard. If that key
    /// opened a form, its letter must not be typed into the form's field.
    pub(super) is_key_a_command: bool,
    /// The pixel of the window that the pointer was last on.
    pub(super) pointer: Option<Pos>,
    pub(super) composition: Composition,
    pub(super) devices: Devices,
}

impl App {
    /// Opens on the title screen, in a window of `window` physical pixels. Files are kept in
    /// [`Environment::home`], and slow work runs on threads.
    pub fn new(window: Size, environment: Environment) -> App {
        let store = environment.home.as_ref().map_or_else(Store::in_memory, Store::open);
        App::assemble(window, &environment, store, Jobs::default())
    }

    /// Like [`App::new`], but files are kept in `storage` and slow work goes to `runner`.
    /// [`Environment::home`] is not used.
    pub fn with_storage_and_runner(
        window: Size,
        environment: Environment,
        storage: impl Storage + 'static,
        runner: impl Runner + 'static,
    ) -> App {
        App::assemble(window, &environment, Store::on(storage), Jobs::new(runner))
    }

    fn assemble(window: Size, environment: &Environment, mut store: Store, jobs: Jobs) -> App {
        store.appoint(sharing::referee);
        let viewport = Viewport::new(window);
        let language = Language::of_locale(&environment.locale);
        let screen = Rect::of(viewport.canvas());
        let mut shell = Shell::new(store, jobs, language, environment.entropy, screen);
        shell.page.clone_from(&environment.page);
        let mut app = App {
            screens: Stack::new(title::Title::new(environment.today)),
            shell,
            viewport,
            is_key_a_command: false,
            pointer: None,
            composition: Composition::default(),
            devices: Devices::default(),
        };
        app.use_device(environment.device);
        app
    }

    /// Goes straight into `level`, resuming an unfinished game of it if there is one.
    pub fn play(&mut self, level: Level) {
        self.open(Opening::new(level, Origin::Loose));
    }

    pub(crate) fn open(&mut self, opening: Opening) {
        opening.start_now(&mut self.shell);
        self.navigate();
    }

    pub(crate) fn edit(&mut self, document: Document) {
        editor::open(document, &mut self.shell);
        self.navigate();
    }

    /// Opens the game that is filed under `name`, as its entry in the menu does.
    pub(crate) fn open_game(&mut self, name: &str) {
        if let Some(game) = GameId::named(name) {
            self.shell.go(Destination::Game(game));
        }
        self.navigate();
    }

    /// Lists a collection in the level select, and lets one of its levels lead to the next.
    pub(crate) fn shelve(&mut self, id: ShelfId, collection: Collection) {
        self.shell.library.insert(id, collection);
    }

    /// Draws the moment that lies `ahead` 256ths of a tick past the last tick, so that motion is
    /// smooth on a fast display. Each pixel is `0x00RRGGBB`.
    ///
    /// # Panics
    /// Unless `pixels` has the area of the [`Viewport::canvas`].
    pub fn draw(&self, pixels: &mut [u32], ahead: u8) {
        let mut canvas = Canvas::new(pixels, self.viewport.canvas());
        self.devices.draw_thumb_bar(&mut canvas, &self.shell);
        let mut canvas = canvas.clipped(self.shell.screen);
        self.screens.draw(&mut canvas, &self.shell, ahead);
        // A menu has no bar of its own, and nobody can guess a gamepad's buttons.
        if self.shell.device == Device::Pad {
            key_bar::draw(&mut canvas, &[], &self.shell);
        }
        if !self.composition.is_empty()
            && let Some(caret) = self.top().caret(&self.shell)
        {
            self.composition.draw(&mut canvas, caret);
        }
        if let Some((message, _)) = &self.shell.toast {
            hud::toast(&mut canvas, message, palette::PLAIN);
        }
    }

    /// Writes a front end's own lines, such as frame times, over a frame that [`App::draw`] made.
    ///
    /// # Panics
    /// As [`App::draw`] does.
    pub fn draw_overlay(&self, pixels: &mut [u32], lines: &[String]) {
        window::draw_overlay(&mut Canvas::new(pixels, self.viewport.canvas()), lines);
    }

    /// What the app has asked for since the last call.
    pub fn requests(&mut self) -> impl Iterator<Item = Request> {
        self.shell.requests.drain(..)
    }

    /// The window, and the canvas that [`App::draw`] fills.
    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// How soon the next frame is needed if no input comes.
    pub fn pace(&self) -> Pace {
        let is_idle = self.shell.keyboard.is_idle()
            && !self.devices.is_touched()
            && self.shell.copying.is_none();
        let keys = if is_idle { Pace::Rest } else { Pace::Full };
        let toast = if self.shell.toast.is_some() { Pace::Flicker } else { Pace::Rest };
        self.top().pace(&self.shell).max(keys).max(toast)
    }

    /// Whether a text field has the keyboard. An input method should be on only then.
    pub fn wants_text(&self) -> bool {
        self.top().wants_text(&self.shell)
    }

    /// The corner and size, in the window's physical pixels, of the place where that text goes. An
    /// input method should show its candidates beside it.
    pub fn text_area(&self) -> Option<(Pos, Size)> {
        let area = self.composition.area(self.top().caret(&self.shell)?, self.shell.screen);
        let scale = self.viewport.scale();
        let corner = Pos::new(area.x * scale as i32, area.y * scale as i32);
        Some((corner, Size::new(area.width as u32 * scale, area.height as u32 * scale)))
    }

    /// Saves and finishes every write, as dropping the app does.
    ///
    /// # Errors
    /// If something could not be stored even now, the reason, in English.
    pub fn close(mut self) -> Result<(), String> {
        self.screens.close_all(&mut self.shell);
        self.shell.store.finish().map_err(|notice| format!("some progress is lost: {notice}"))
    }

    /// The fragment that leads to what is being played, for a page's address bar. `None` on any
    /// other screen, and for a level that is too big for a link.
    pub fn link(&self) -> Option<&str> {
        self.screens.scene().link()
    }

    /// Whether the player wants the window to fill the screen.
    pub fn wants_full_screen(&self) -> bool {
        self.shell.settings().full_screen
    }

    /// The volume in percent; 0 when muted.
    pub fn volume(&self) -> u8 {
        if self.shell.settings().muted { 0 } else { self.shell.settings().volume }
    }

    /// The music's share of the volume, in percent.
    pub fn music_volume(&self) -> u8 {
        self.shell.settings().music_volume
    }

    /// The music that should be heard, if any; see [`Mixer::set_soundscape`](super::Mixer::set_soundscape).
    pub fn soundscape(&self) -> Option<Soundscape> {
        self.screens.region().map(Soundscape::of)
    }

    /// Whether the ambience should be heard; see [`Mixer::set_ambience`](super::Mixer::set_ambience).
    pub fn wants_ambience(&self) -> bool {
        self.top().has_ambience()
    }

    pub(super) fn top(&self) -> &dyn Screen {
        self.screens.top()
    }
}

impl fmt::Debug for App {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("App").field("viewport", &self.viewport).finish_non_exhaustive()
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.screens.close_all(&mut self.shell);
    }
}
