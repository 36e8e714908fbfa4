//! What a screen is, and the shell that all screens share: settings, saves, the keyboard, and the
//! ways to other screens and out to the front end.

use std::any::Any;
use std::cell::RefCell;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use super::bindings::Bindings;
use super::buttons::Buttons;
use super::control::{Control, OfferedControls};
use super::destination::Destination;
use super::event::{Event, Grip};
use super::games::GameId;
use super::input::Request;
use super::keyboard::Keyboard;
use super::library::{Library, Origin, ShelfId};
use super::pace::{Ahead, Pace, TICKS_PER_SECOND};
use crate::art::sound::Sound;
use crate::grid::{Pos, Rect};
use crate::jobs::{self, Job, Jobs};
use crate::random::Random;
use crate::raster::Canvas;
use crate::stone::places::Region;
use crate::store::{Key, LanguageChoice, Settings, Store};
use crate::text::problems::Problem;
use crate::text::{Device, Language, Text};
use crate::view::{Surface, hud};

/// More requests than this are waiting only if nobody collects them, and then sounds are dropped.
const MOST_REQUESTS: usize = 64;

pub(crate) trait Screen: Any {
    fn handle(&mut self, event: Event, shell: &mut Shell);

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, ahead: Ahead);

    /// Lists what a player with no keyboard needs buttons for, and the gestures that work.
    fn offer(&self, offer: &mut OfferedControls, _shell: &Shell) {
        offer.main(&[Control::BACK]);
    }

    /// What a finger that lands at `pos` does if it moves.
    fn grip(&self, _pos: Pos, _shell: &Shell) -> Grip {
        Grip::ROWS
    }

    /// Whether dropped files go to it, even from under its own dialogs.
    fn takes_files(&self) -> bool {
        false
    }

    /// Opens a file that was dropped on the window, or picked in the browser.
    fn open_file(&mut self, path: &Path, shell: &mut Shell) {
        shell.go(Destination::File(path.to_owned()));
    }

    /// Called once a tick while this screen is on top.
    fn tick(&mut self, _shell: &mut Shell) {}

    /// Called whenever this screen comes to the top, for the first time or again.
    fn enter(&mut self, _shell: &mut Shell) {}

    /// Called when it stops being on top, and before the app closes: the moment to save.
    fn leave(&mut self, _shell: &mut Shell) {}

    /// Called once, after its last [`Screen::leave`]: the moment to finish what cannot be dropped.
    fn close(&mut self, _shell: &mut Shell) {}

    /// What it has to tell the screen below. Asked once, as it closes for any reason.
    fn result(&mut self) -> Option<Reply> {
        None
    }

    /// Takes the [`Screen::result`] of a screen that lay over it.
    fn receive(&mut self, _reply: Reply, _shell: &mut Shell) {}

    /// Whether it is drawn over the [`Screen::draw_backdrop`] of a screen below.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Draws what shows behind an overlay.
    fn draw_backdrop(&self, canvas: &mut Canvas, shell: &Shell) {
        self.draw(canvas, shell, 0);
    }

    fn pace(&self, _shell: &Shell) -> Pace {
        Pace::Rest
    }

    /// Whether a text field has the keyboard.
    fn wants_text(&self, _shell: &Shell) -> bool {
        false
    }

    /// Where that field's caret is.
    fn caret(&self, _shell: &Shell) -> Option<Pos> {
        None
    }

    /// Whether every key must reach it, even one that works on any other screen.
    fn takes_every_key(&self, shell: &Shell) -> bool {
        self.wants_text(shell)
    }

    /// The region whose music is heard, even while other screens lie over this one.
    fn region(&self) -> Option<Region> {
        None
    }

    /// The game that it plays, or whose levels it lists.
    fn game(&self) -> Option<GameId> {
        None
    }

    /// The fragment of a link to the level that it plays.
    fn link(&self) -> Option<&str> {
        None
    }

    /// Whether the ruin's ambience plays.
    fn has_ambience(&self) -> bool {
        false
    }

    /// Whether it waits for a background job.
    #[cfg(test)]
    fn is_busy(&self) -> bool {
        false
    }

    /// The words of the page that lies over it, if one does.
    #[cfg(test)]
    fn page_text(&self, _shell: &Shell) -> Option<String> {
        None
    }
}

/// What a screen returns to the one that opened it, which knows the type to expect.
pub(crate) struct Reply(Box<dyn Any>);

impl Reply {
    pub(crate) fn new(value: impl Any) -> Reply {
        Reply(Box::new(value))
    }

    /// The value if it is a `T`, and otherwise the reply again.
    pub(crate) fn take<T: Any>(self) -> Result<T, Reply> {
        self.0.downcast().map(|value| *value).map_err(Reply)
    }
}

/// What a file is being looked for as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BrowserPurpose {
    Levels,
    /// A file whose solutions are imported, and which is not opened.
    Solutions,
    /// A folder for the library.
    Folder,
    Profile,
}

/// The reply of the file browser, which any screen takes as [`Screen::open_file`].
pub(crate) struct PickedFile(pub(crate) PathBuf);

/// A change to the stack of screens, at the bottom of which is the title.
pub(super) enum StackChange {
    Push(Box<dyn Screen>),
    Pop,
    /// Back to the title.
    Home,
    /// The top screen gets this, as if from a dialog that had closed.
    Deliver(Reply),
}

pub(crate) struct Shell {
    pub(crate) store: Store,
    pub(crate) jobs: Jobs,
    pub(crate) library: Library,
    /// The stone level that was opened last, and its origin, which its replays do not hold.
    pub(crate) last_opened: Option<(Key, Origin)>,
    pub(crate) keyboard: Keyboard,
    pub(crate) bindings: Bindings,
    /// What the player used last.
    pub(crate) device: Device,
    pub(crate) buttons: Buttons,
    /// The canvas, less the thumb bar if that shows.
    pub(crate) screen: Rect,
    /// The canvas pixel under the pointer.
    pub(crate) pointer: Pos,
    /// The address of the web page that the app runs in. A page has no disk.
    pub(crate) page: Option<String>,
    /// What the page's picker was opened for, until the player does something else.
    pub(crate) picking: Option<BrowserPurpose>,
    pub(super) requests: Vec<Request>,
    pub(super) navigation: Vec<StackChange>,
    pub(super) destinations: Vec<Destination>,
    pub(super) pressed_next: Option<Control>,
    /// Where words are put together for drawing, so that a frame builds no string.
    pub(super) spelled: RefCell<String>,
    /// A passing message, and the ticks that it has left.
    pub(super) toast: Option<(String, u32)>,
    /// Text that is being made for the clipboard.
    pub(super) copying: Option<Job<String>>,
    system_language: Language,
    random: Random,
}

impl Shell {
    pub(super) fn new(
        mut store: Store,
        jobs: Jobs,
        system_language: Language,
        entropy: u64,
        screen: Rect,
    ) -> Shell {
        Shell {
            bindings: Bindings::new(&store.settings().keys),
            library: Library::new(&mut store),
            store,
            jobs,
            last_opened: None,
            keyboard: Keyboard::new(),
            device: Device::default(),
            screen,
            pointer: Pos::new(-1, -1),
            page: None,
            picking: None,
            requests: Vec::with_capacity(MOST_REQUESTS),
            navigation: Vec::new(),
            destinations: Vec::new(),
            buttons: Buttons::default(),
            pressed_next: None,
            spelled: RefCell::default(),
            toast: None,
            copying: None,
            system_language,
            random: Random::new(entropy, 0),
        }
    }

    pub(crate) fn settings(&self) -> &Settings {
        self.store.settings()
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.store.change_settings(change);
        self.bindings = Bindings::new(&self.settings().keys);
    }

    pub(crate) fn language(&self) -> Language {
        match self.settings().language {
            LanguageChoice::Auto => self.system_language,
            LanguageChoice::English => Language::English,
            LanguageChoice::Chinese => Language::Chinese,
        }
    }

    /// `text` in the player's language, and worded for their device.
    pub(crate) fn say(&self, text: Text) -> &'static str {
        text.on(self.device).get(self.language())
    }

    /// The same, with its values filled in.
    pub(crate) fn say_with(&self, text: Text, values: &[&dyn Display]) -> String {
        text.on(self.device).with(self.language(), values).to_string()
    }

    /// What screens are laid out for.
    pub(crate) fn surface(&self) -> Surface {
        Surface { area: self.screen, is_touched: self.device == Device::Touch }
    }

    /// The same for a menu or the help, which have no bars but that of a gamepad's buttons.
    pub(crate) fn page_surface(&self) -> Surface {
        let above_bar = self.screen.split_top(hud::play_area(self.screen).bottom()).0;
        self.surface().part(if self.device == Device::Pad { above_bar } else { self.screen })
    }

    /// The count that flames and other loops follow, which stands still under reduced motion.
    pub(crate) fn flicker(&self, ticks: u32) -> u32 {
        if self.settings().reduced_motion { 0 } else { ticks }
    }

    /// Fresh random bits, for the seed of a new game.
    pub(crate) fn entropy(&mut self) -> u64 {
        self.random.bits()
    }

    pub(crate) fn play(&mut self, sound: Sound) {
        if self.requests.len() < MOST_REQUESTS / 2 {
            self.requests.push(Request::Play(sound));
        }
    }

    pub(crate) fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// Puts `text` on the clipboard and says so.
    pub(crate) fn copy(&mut self, text: String) {
        self.copying = None;
        self.request(Request::Copy(text));
        self.tell(crate::text::menu::COPIED);
    }

    /// As [`Shell::copy`], for text that grows with the map and so is made in the background.
    pub(crate) fn copy_when_made(&mut self, make: impl FnOnce() -> String + Send + 'static) {
        self.copying = Some(self.jobs.start(jobs::prepare(make)));
    }

    /// Moves on whatever outlives a screen.
    pub(super) fn tick(&mut self) {
        self.store.tick();
        if let Some(text) = Job::poll(&mut self.copying) {
            self.copy(text);
        } else if self.copying.as_ref().is_some_and(Job::is_slow) && self.toast.is_none() {
            self.tell(crate::text::menu::LOADING);
        }
        match &mut self.toast {
            Some((_, ticks @ 1..)) => *ticks -= 1,
            _ => {
                self.toast = None;
                if let Some(notice) = self.store.next_notice() {
                    self.toast(notice.describe(self.language()));
                }
            }
        }
    }

    /// Shows a message over any screen, for as long as it takes to read.
    pub(crate) fn toast(&mut self, message: String) {
        let ticks = 2 * TICKS_PER_SECOND + 3 * message.len().min(200) as u32;
        self.toast = Some((message, ticks));
    }

    pub(crate) fn clear_toast(&mut self) {
        self.toast = None;
    }

    /// How many rows under the top bar the message covers, if one shows.
    pub(crate) fn toast_height(&self) -> i32 {
        self.toast.as_ref().map_or(0, |(message, _)| hud::note_height(self.screen, message) + 2)
    }

    pub(crate) fn tell(&mut self, text: Text) {
        self.toast(self.say(text).to_owned());
    }

    /// Notes the level of a collection that the player is at, to open on it the next time.
    pub(crate) fn visit(&mut self, shelf: ShelfId, number: usize) {
        self.library.visits.visit(shelf, number, &mut self.store);
    }

    /// Says why something that the player asked for is not done.
    pub(crate) fn refuse(&mut self, reason: Text) {
        self.play(Sound::Bump);
        self.tell(reason);
    }

    /// Says what is wrong with a collection or one of its levels.
    pub(crate) fn complain(&mut self, shelf: &ShelfId, problem: &impl Problem) {
        let language = self.language();
        self.toast(format!("{}: {}", shelf.name(language), problem.describe(language)));
    }

    pub(crate) fn push(&mut self, screen: impl Screen) {
        self.navigation.push(StackChange::Push(Box::new(screen)));
    }

    /// Opens a screen that the asking one need not know.
    pub(crate) fn go(&mut self, destination: Destination) {
        self.destinations.push(destination);
    }

    pub(crate) fn pop(&mut self) {
        self.navigation.push(StackChange::Pop);
    }

    /// Hands the outcome of a wait to the screen that is on top once that has ended.
    pub(crate) fn deliver(&mut self, reply: impl Any) {
        self.navigation.push(StackChange::Deliver(Reply::new(reply)));
    }

    /// Presses `control` on the screen that is on top after the changes that have been asked for.
    pub(crate) fn press_next(&mut self, control: Control) {
        self.pressed_next = Some(control);
    }

    /// Whether a change of screen has been asked for.
    pub(crate) fn is_navigating(&self) -> bool {
        !self.navigation.is_empty()
    }

    /// Leaves every screen but the title.
    pub(crate) fn home(&mut self) {
        self.navigation.push(StackChange::Home);
    }
}
