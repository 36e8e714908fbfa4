//! The whole game with no window: input in, pixels and requests out.

mod arcade;
mod bindings;
mod destination;
mod editor;
mod event;
mod games;
mod input;
mod job;
mod keyboard;
mod library;
mod menu;
mod pace;
mod router;
mod screens;
mod session;
mod shell;
mod stack;
mod stone;
#[cfg(test)]
mod tests;
mod title;
mod widgets;

use std::fmt;
use std::path::{Path, PathBuf};

use bindings::Action;
use destination::Destination;
pub(crate) use editor::Document;
use event::Event;
use games::GameId;
pub use input::{Button, Input, Key, Request};
pub(crate) use library::{Origin, Shelf, ShelfId, campaign};
pub use pace::{Pace, TICKS_PER_SECOND};
use shell::{Screen, Shell};
use stack::Stack;
pub(crate) use stone::opening::Opening;

pub use crate::art::sound::Sound;
use crate::grid::{Pos, Rect, Size};
use crate::raster::Canvas;
pub use crate::raster::Viewport;
use crate::stone::Level;
use crate::store::Store;
use crate::text::problems::Problem;
use crate::text::{self, Language};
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
}

/// Every screen and game. It reads no clock and sees no device: a front end feeds it [`Input`],
/// calls [`App::tick`] sixty times a second, has it draw, and carries out its [`Request`]s.
///
/// Dropping it saves the game in progress.
pub struct App {
    screens: Stack,
    shell: Shell,
    viewport: Viewport,
    /// Whether the key that is down came before any text field had the keyboard, as one does that
    /// opens a form. Its letter is not meant for the field.
    is_key_spent: bool,
    /// The pixel of the window that the pointer was last on.
    pointer: Option<Pos>,
}

impl App {
    /// Opens on the title screen, in a window of `window` physical pixels.
    pub fn new(window: Size, environment: Environment) -> App {
        let store = environment.home.map_or_else(Store::in_memory, Store::open);
        let viewport = Viewport::new(window);
        let language = Language::of_locale(&environment.locale);
        let shell = Shell::new(store, language, environment.entropy, Rect::of(viewport.canvas()));
        App {
            screens: Stack::new(title::Title::default()),
            shell,
            viewport,
            is_key_spent: false,
            pointer: None,
        }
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
    pub(crate) fn shelve(&mut self, shelf: Shelf) {
        self.shell.library.add(shelf);
    }

    /// Takes one input. Its effect shows in the next frame.
    pub fn input(&mut self, input: Input) {
        match input {
            Input::KeyDown { .. } => self.is_key_spent = !self.wants_text(),
            Input::KeyUp(_) | Input::Blur => self.is_key_spent = false,
            _ => {}
        }
        let shell = &mut self.shell;
        match input {
            Input::KeyDown { place, label } => {
                if let Some(stroke) = shell.keyboard.press(place, label, &shell.bindings) {
                    self.dispatch(Event::Press(stroke));
                }
            }
            Input::KeyUp(place) => shell.keyboard.release(place),
            Input::Text(text) => self.dispatch(Event::Text(&text)),
            Input::Paste(text) if text.is_empty() => shell.tell(text::play::NOTHING_TO_PASTE),
            Input::Paste(text) => self.dispatch(Event::Paste(&text)),
            Input::Pointer(pos) => {
                shell.pointer = self.viewport.to_canvas(pos);
                // A window that opens or grows under a resting pointer must not choose by it.
                if self.pointer.replace(pos).is_some_and(|last| last != pos) {
                    self.dispatch(Event::Pointer);
                }
            }
            Input::ButtonDown(button) => self.dispatch(Event::Down(button)),
            Input::ButtonUp(button) => self.dispatch(Event::Up(button)),
            Input::Wheel(notches) => self.dispatch(Event::Wheel(notches.clamp(-8, 8))),
            Input::Blur => {
                shell.keyboard.release_all();
                self.dispatch(Event::Blur);
            }
            Input::Resize(window) => {
                self.viewport = Viewport::new(window);
                self.pointer = None;
                shell.screen = Rect::of(self.viewport.canvas());
            }
            Input::Drop(path) => self.drop_file(&path),
        }
    }

    /// Advances the game by a sixtieth of a second.
    pub fn tick(&mut self) {
        if let Some(repeat) = self.shell.keyboard.tick() {
            self.dispatch(Event::Press(repeat));
        }
        self.screens.top_mut().tick(&mut self.shell);
        self.navigate();
        match &mut self.shell.toast {
            Some((_, ticks @ 1..)) => *ticks -= 1,
            _ => {
                self.shell.toast = None;
                if let Some(notice) = self.shell.store.next_notice() {
                    self.shell.toast(notice.describe(self.shell.language()));
                }
            }
        }
    }

    /// Draws the moment that lies `ahead` 256ths of a tick past the last tick, so that motion is
    /// smooth on a fast display. Each pixel is `0x00RRGGBB`.
    ///
    /// # Panics
    /// Unless `pixels` has the area of the [`Viewport::canvas`].
    pub fn draw(&self, pixels: &mut [u32], ahead: u8) {
        let mut canvas = Canvas::new(pixels, self.viewport.canvas());
        self.screens.draw(&mut canvas, &self.shell, ahead);
        if let Some((message, _)) = &self.shell.toast {
            hud::toast(&mut canvas, message, palette::PLAIN);
        }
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
        let keys = if self.shell.keyboard.is_idle() { Pace::Rest } else { Pace::Full };
        let toast = if self.shell.toast.is_some() { Pace::Flicker } else { Pace::Rest };
        self.top().pace(&self.shell).max(keys).max(toast)
    }

    /// Whether a text field has the keyboard. An input method should be on only then.
    pub fn wants_text(&self) -> bool {
        self.top().wants_text(&self.shell)
    }

    /// Whether the player wants the window to fill the screen.
    pub fn wants_full_screen(&self) -> bool {
        self.shell.settings().full_screen
    }

    /// The volume in percent; 0 when muted.
    pub fn volume(&self) -> u8 {
        if self.shell.settings().muted { 0 } else { self.shell.settings().volume }
    }

    pub(crate) fn has_ambience(&self) -> bool {
        self.top().has_ambience()
    }

    fn top(&self) -> &dyn Screen {
        self.screens.top()
    }

    fn drop_file(&mut self, path: &Path) {
        self.screens.uncover_file_taker(&mut self.shell);
        self.screens.top_mut().open_file(path, &mut self.shell);
        self.navigate();
    }

    fn dispatch(&mut self, event: Event) {
        let is_free = || !self.top().takes_every_key(&self.shell);
        match event {
            Event::Press(stroke) if stroke.is_shortcut('v') => self.shell.request(Request::Paste),
            Event::Press(stroke)
                if stroke.action == Some(Action::FullScreen) && !stroke.is_repeat && is_free() =>
            {
                self.shell.change_settings(|settings| settings.full_screen ^= true);
            }
            Event::Press(stroke)
                if stroke.action == Some(Action::Mute) && !stroke.is_repeat && is_free() =>
            {
                self.shell.change_settings(|settings| settings.muted ^= true);
                self.shell.tell(if self.shell.settings().muted {
                    text::menu::MUTED
                } else {
                    text::menu::SOUND_ON
                });
            }
            Event::Text(_) if self.is_key_spent || !self.wants_text() => {}
            _ => self.screens.top_mut().handle(event, &mut self.shell),
        }
        self.navigate();
    }

    fn navigate(&mut self) {
        self.screens.navigate(&mut self.shell);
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
