//! What all screens share: settings, saves, the keyboard, and the ways out to the front end.

use std::fmt::Display;

use super::TICKS_PER_SECOND;
use super::bindings::Bindings;
use super::input::Request;
use super::keyboard::Keyboard;
use super::library::Library;
use super::screen::{Nav, Screen};
use crate::art::sound::Sound;
use crate::grid::{Pos, Rect};
use crate::random::Random;
use crate::store::{LanguageChoice, Settings, Store};
use crate::text::{Language, Text};

/// More requests than this are waiting only if nobody collects them, and then sounds are dropped.
const MOST_REQUESTS: usize = 64;

pub(crate) struct Shell {
    pub(crate) store: Store,
    pub(crate) library: Library,
    pub(crate) keyboard: Keyboard,
    pub(crate) bindings: Bindings,
    /// The whole canvas.
    pub(crate) screen: Rect,
    /// The canvas pixel under the pointer.
    pub(crate) pointer: Pos,
    pub(super) requests: Vec<Request>,
    pub(super) navigation: Vec<Nav>,
    /// A passing message, and the ticks that it has left.
    pub(super) toast: Option<(String, u32)>,
    /// The replay of the last trial that was won, for the editor to take.
    pub(super) won_on_trial: Option<String>,
    system_language: Language,
    random: Random,
}

impl Shell {
    pub(super) fn new(
        store: Store,
        system_language: Language,
        entropy: u64,
        screen: Rect,
    ) -> Shell {
        Shell {
            bindings: Bindings::new(&store.settings().keys),
            store,
            library: Library::default(),
            keyboard: Keyboard::new(),
            screen,
            pointer: Pos::new(-1, -1),
            requests: Vec::with_capacity(MOST_REQUESTS),
            navigation: Vec::new(),
            toast: None,
            won_on_trial: None,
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

    /// `text` in the player's language.
    pub(crate) fn say(&self, text: Text) -> &'static str {
        text.get(self.language())
    }

    /// `text` in the player's language, with its values filled in.
    pub(crate) fn say_with(&self, text: Text, values: &[&dyn Display]) -> String {
        text.with(self.language(), values).to_string()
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
        self.request(Request::Copy(text));
        self.tell(crate::text::menu::COPIED);
    }

    /// Shows a message over any screen, for as long as it takes to read.
    pub(crate) fn toast(&mut self, message: String) {
        let ticks = 2 * TICKS_PER_SECOND + 3 * message.len().min(200) as u32;
        self.toast = Some((message, ticks));
    }

    pub(crate) fn tell(&mut self, text: Text) {
        self.toast(self.say(text).to_owned());
    }

    pub(crate) fn push(&mut self, screen: impl Screen) {
        self.navigation.push(Nav::Push(Box::new(screen)));
    }

    pub(crate) fn pop(&mut self) {
        self.navigation.push(Nav::Pop);
    }

    /// Whether a change of screen has been asked for.
    pub(crate) fn is_navigating(&self) -> bool {
        !self.navigation.is_empty()
    }

    /// Leaves every screen but the title.
    pub(crate) fn home(&mut self) {
        self.navigation.push(Nav::Home);
    }
}
