//! The games that the shell can open, resume and replay.

use super::shell::Shell;
use super::{arcade, stone};
use crate::store::Key;
use crate::text::Text;

type Open = fn(&mut Shell);

/// How the shared screens reach one game. Each function ends by opening a screen, or by telling
/// the player why it cannot.
#[derive(Debug)]
pub(crate) struct Game {
    /// What its saves and records are filed under.
    pub(crate) name: &'static str,
    pub(crate) title: Text,
    /// What it calls the steps in its records.
    pub(crate) steps: Text,
    /// Opens it from the menu or the command line.
    pub(crate) open: Open,
    /// Opens the screen on which a level or variant is chosen, which is where the pause menu leads.
    pub(crate) choose: Option<(Text, Open)>,
    /// Carries on the unfinished game with this key.
    pub(crate) resume: fn(&Key, &mut Shell),
    /// Shows a record's replay.
    pub(crate) watch: fn(String, &mut Shell),
}

impl Game {
    /// The key of its unfinished game that was played last.
    pub(crate) fn latest_save(&self, shell: &Shell) -> Option<Key> {
        shell.store.latest_save(|key| key.game == self.name).map(|(key, _)| key.clone())
    }

    /// Where it keeps the player's furthest result, if its records cannot tell that.
    pub(crate) fn best_key(&self) -> Key {
        Key::new("best", self.name)
    }
}

/// The main game first, and then the smaller ones.
pub(super) static ALL: &[&Game] =
    &[&stone::STONE, &stone::LADDER, &arcade::KLOTSKI, &arcade::SNAKE, &arcade::TWENTY48];

pub(super) fn named(name: &str) -> Option<&'static Game> {
    ALL.iter().copied().find(|game| game.name == name)
}
