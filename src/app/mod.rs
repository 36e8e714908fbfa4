//! The whole game with no window: input in, pixels and requests out.
//!
//! This module and [`jobs`](crate::jobs) are all that a front end needs. It owns an [`App`], may
//! give it a [`Storage`] and a [`Runner`], and turns its sounds into samples with a [`Mixer`].
//! `examples/headless.rs` is a small one.

mod arcade;
mod batched;
mod bindings;
mod buttons;
mod chapters;
mod composition;
mod control;
mod destination;
mod devices;
mod editor;
mod event;
mod games;
mod gestures;
mod handover;
mod incoming;
mod input;
mod journal;
mod keyboard;
mod library;
mod menu;
mod pace;
mod preview;
mod prompts;
mod router;
mod screens;
mod session;
mod sharing;
mod shell;
mod stack;
mod stick;
mod stone;
mod tally;
#[cfg(test)]
mod tests;
mod title;
mod unfinished;
mod widgets;
mod window;

use std::fmt;
use std::path::PathBuf;

#[cfg(feature = "cli")]
pub(crate) use batched::Batched;
use bindings::Action;
use composition::Composition;
use control::Control;
use destination::Destination;
use devices::Devices;
pub(crate) use editor::Document;
use event::Event;
use games::GameId;
pub use input::{Button, Input, Key, PadButton, Request, TouchPhase};
use keyboard::Holder;
use keyboard::Stroke;
pub(crate) use library::{Origin, ShelfId, campaign};
pub use pace::{Pace, TICKS_PER_SECOND};
use screens::MoreControls;
pub use sharing::merge_file;
#[cfg(feature = "cli")]
pub(crate) use sharing::{ProfileCheck, ProfileExport, ProfileImport};
use shell::{Screen, Shell};
use stack::Stack;
pub(crate) use stone::opening::Opening;
pub(crate) use stone::solutions;
use widgets::key_bar;
pub use window::{LEAST_WINDOW, icon};

pub use crate::art::sound::{Mixer, Sound, Soundscape};
use crate::grid::{Pos, Rect, Size};
use crate::jobs::{Jobs, Runner};
use crate::raster::Canvas;
pub use crate::raster::Viewport;
use crate::stone::Level;
use crate::stone::format::Collection;
use crate::stone::web_link::WebLink;
use crate::store::Store;
pub use crate::store::{FolderStorage, MemoryStorage, Storage};
pub use crate::text::Device;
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

/// Every screen and game. It reads no clock and sees no device: a front end feeds it [`Input`],
/// calls [`App::tick`] sixty times a second, has it draw, and carries out its [`Request`]s.
///
/// Dropping it saves the game in progress.
pub struct App {
    screens: Stack,
    shell: Shell,
    viewport: Viewport,
    /// Whether the key that is down was pressed while no text field had the keyboard. If that key
    /// opened a form, its letter must not be typed into the form's field.
    is_key_a_command: bool,
    /// The pixel of the window that the pointer was last on.
    pointer: Option<Pos>,
    composition: Composition,
    devices: Devices,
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

    /// Takes one input. Its effect shows in the next frame.
    pub fn input(&mut self, input: Input) {
        // A phone's own keyboard sends keys too, which must not take the thumb bar away.
        let is_typing_by_touch = self.shell.device == Device::Touch && self.wants_text();
        if matches!(input, Input::KeyDown { .. }) && !is_typing_by_touch {
            self.use_device(Device::Keyboard);
        }
        match input {
            Input::KeyDown { .. } => self.is_key_a_command = !self.wants_text(),
            Input::KeyUp(_) | Input::Blur => self.is_key_a_command = false,
            _ => {}
        }
        if matches!(input, Input::Text(_) | Input::ButtonDown(_) | Input::Blur) {
            self.composition = Composition::default();
        }
        let shell = &mut self.shell;
        match input {
            Input::KeyDown { place, label } => {
                if let Some(stroke) = shell.keyboard.press(place, label, &shell.bindings) {
                    self.dispatch(Event::Press(stroke));
                }
            }
            Input::KeyUp(place) => shell.keyboard.release(Holder::Key(place)),
            Input::Text(text) => self.dispatch(Event::Text(&text)),
            Input::Composing(text) => self.composition = Composition::new(&text),
            Input::Paste(text) if text.is_empty() => shell.tell(text::play::NOTHING_TO_PASTE),
            Input::Paste(text) => self.paste(&text),
            // Some systems move the pointer along with a finger.
            Input::Pointer(_) if self.devices.is_touched() => {}
            Input::Pointer(pos) => {
                shell.pointer = self.viewport.to_canvas(pos);
                // A window that opens or grows under a resting pointer reports it too, and that
                // must not move a menu's cursor.
                if self.pointer.replace(pos).is_some_and(|last| last != pos) {
                    self.dispatch(Event::Pointer);
                }
            }
            Input::ButtonDown(button) => self.mouse_down(button),
            Input::ButtonUp(button) => self.mouse_up(button),
            Input::Wheel(notches) => self.dispatch(Event::Wheel(notches.clamp(-8, 8))),
            Input::Touch { finger, phase, pos } => self.touch(finger, phase, pos),
            Input::PadDown(button) => self.pad_down(button),
            Input::PadUp(button) => shell.keyboard.release(Holder::Pad(button)),
            Input::PadStick(lean) => self.lean_stick(lean),
            Input::Blur => {
                shell.keyboard.release_all();
                self.devices.release_all();
                self.follow_devices();
                self.dispatch(Event::Blur);
            }
            Input::Resize(window) => {
                self.viewport = Viewport::new(window);
                self.pointer = None;
                self.lay_out();
            }
            Input::LeftFullScreen => shell.change_settings(|settings| settings.full_screen = false),
            Input::Drop(path) => {
                incoming::take_path(path, &mut self.screens, shell);
                self.navigate();
            }
            Input::File { name, bytes } => {
                incoming::take_bytes(name, bytes, &mut self.screens, shell);
                self.navigate();
            }
            Input::Link(fragment) => self.open_link(&fragment),
        }
    }

    /// Advances the game by a sixtieth of a second.
    pub fn tick(&mut self) {
        self.devices.tick(&mut self.shell);
        self.follow_devices();
        if let Some(repeat) = self.shell.keyboard.tick() {
            self.dispatch(Event::Press(repeat));
        }
        self.screens.top_mut().tick(&mut self.shell);
        self.navigate();
        self.shell.tick();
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

    /// The music that should be heard, if any; see [`Mixer::set_soundscape`].
    pub fn soundscape(&self) -> Option<Soundscape> {
        self.screens.region().map(Soundscape::of)
    }

    /// Whether the ambience should be heard; see [`Mixer::set_ambience`].
    pub fn wants_ambience(&self) -> bool {
        self.top().has_ambience()
    }

    fn top(&self) -> &dyn Screen {
        self.screens.top()
    }

    fn use_device(&mut self, device: Device) {
        if std::mem::replace(&mut self.shell.device, device) != device {
            self.lay_out();
        }
    }

    fn lay_out(&mut self) {
        self.devices.lay_out(Rect::of(self.viewport.canvas()), &mut self.shell);
        self.screens.deal_buttons(&mut self.shell);
    }

    fn mouse_down(&mut self, button: Button) {
        match self.devices.thumb_button_at(self.shell.pointer, &self.shell) {
            Some(control) if button == Button::Left => self.press(control),
            _ => self.dispatch(Event::Down(button)),
        }
    }

    fn mouse_up(&mut self, button: Button) {
        self.dispatch(Event::Up(button));
        if self.shell.screen.contains(self.shell.pointer) {
            self.use_device(Device::Keyboard);
        }
    }

    fn touch(&mut self, finger: u64, phase: TouchPhase, pos: Pos) {
        let touch = (finger, phase, self.viewport.to_canvas(pos));
        self.devices.touch(touch, self.screens.top(), &mut self.shell);
        self.follow_devices();
        // The thumb bar moves everything else, so it waits until the first touch has found its mark.
        if phase == TouchPhase::Up {
            self.use_device(Device::Touch);
        }
    }

    fn pad_down(&mut self, button: PadButton) {
        self.use_device(Device::Pad);
        self.devices.pad_down(button, &mut self.shell);
        self.follow_devices();
    }

    fn lean_stick(&mut self, lean: Pos) {
        if self.devices.lean_stick(lean, &mut self.shell) {
            self.use_device(Device::Pad);
            self.follow_devices();
        }
    }

    fn follow_devices(&mut self) {
        while let Some(event) = self.devices.next_event(&mut self.shell) {
            self.dispatch(event);
        }
        if let Some(control) = self.shell.pressed_next.take() {
            self.press(control);
        }
    }

    /// Presses a control and lets go of it.
    fn press(&mut self, control: Control) {
        match control.stroke() {
            Some(stroke) => self.dispatch(Event::Press(stroke)),
            None => {
                MoreControls::open(&mut self.shell);
                self.navigate();
            }
        }
    }

    /// A link to what is being played already changes nothing.
    fn open_link(&mut self, fragment: &str) {
        if !fragment.is_empty() && self.link() != Some(fragment) {
            self.shell.go(Destination::Link(fragment.to_owned()));
            self.navigate();
        }
    }

    /// A link opens from any screen but the editor and a text field.
    fn paste(&mut self, text: &str) {
        match WebLink::find(text) {
            Some(fragment) if !self.screens.scene().takes_files() && !self.wants_text() => {
                self.shell.go(Destination::Link(fragment.to_owned()));
                self.navigate();
            }
            _ => self.dispatch(Event::Paste(text)),
        }
    }

    fn dispatch(&mut self, event: Event) {
        // A picker that is cancelled says nothing, and a later drop is not its answer.
        if matches!(event, Event::Down(_) | Event::Press(Stroke { is_repeat: false, .. })) {
            self.shell.picking = None;
        }
        let is_free = || !self.top().takes_every_key(&self.shell);
        match event {
            Event::Press(stroke) if stroke.is_shortcut('v') => self.shell.request(Request::Paste),
            Event::Press(stroke) if stroke.is_shortcut('o') && is_free() => {
                self.screens.uncover_file_taker(&mut self.shell);
                self.shell.go(Destination::Browse);
            }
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
            Event::Text(_) if self.is_key_a_command || !self.wants_text() => {}
            _ => self.screens.top_mut().handle(event, &mut self.shell),
        }
        self.navigate();
    }

    fn navigate(&mut self) {
        self.screens.navigate(&mut self.shell);
        self.screens.deal_buttons(&mut self.shell);
        if let Some(control) = self.shell.pressed_next.take() {
            self.press(control);
        }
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
