//! The list of the games. `router` knows how each is opened.

use crate::store::{Key, Store};
use crate::text::{Text, arcade, menu, play};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameId {
    Stone,
    Ladder,
    Klotski,
    Snake,
    Twenty48,
}

impl GameId {
    /// The main game first, and then the smaller ones.
    pub(crate) const ALL: [GameId; 5] =
        [GameId::Stone, GameId::Ladder, GameId::Klotski, GameId::Snake, GameId::Twenty48];

    pub(crate) fn named(name: &str) -> Option<GameId> {
        GameId::ALL.into_iter().find(|game| game.name() == name)
    }

    /// What its saves and records are filed under.
    pub(crate) fn name(self) -> &'static str {
        match self {
            GameId::Stone => "stone",
            GameId::Ladder => "ladder",
            GameId::Klotski => "klotski",
            GameId::Snake => "snake",
            GameId::Twenty48 => "2048",
        }
    }

    pub(crate) fn title(self) -> Text {
        match self {
            GameId::Stone => play::STONE_GAME,
            GameId::Ladder => play::LADDER,
            GameId::Klotski => arcade::KLOTSKI,
            GameId::Snake => arcade::SNAKE,
            GameId::Twenty48 => arcade::TWENTY48,
        }
    }

    /// What it calls the steps in its records.
    pub(crate) fn steps_label(self) -> Text {
        match self {
            GameId::Stone | GameId::Ladder => menu::STEPS,
            GameId::Klotski | GameId::Snake | GameId::Twenty48 => arcade::MOVES,
        }
    }

    /// The name of the screen on which its level is chosen, if it has one.
    pub(crate) fn chooser_label(self) -> Option<Text> {
        match self {
            GameId::Stone => Some(menu::LEVELS),
            GameId::Ladder => Some(play::CHOOSE_SIZE),
            GameId::Klotski => Some(arcade::LAYOUTS),
            GameId::Snake => Some(arcade::STAGES),
            GameId::Twenty48 => None,
        }
    }

    /// The key of the save and the records of one of its levels.
    pub(crate) fn key(self, level: impl std::fmt::Display) -> Key {
        Key::new(self.name(), level)
    }

    /// Where it keeps the player's furthest result, if its records cannot tell that.
    pub(crate) fn best_key(self) -> Key {
        Key::new("best", self.name())
    }

    /// The key of its unfinished game that was played last.
    pub(crate) fn latest_save(self, store: &Store) -> Option<Key> {
        store.latest_save(|key| key.game == self.name()).map(|(key, _)| key.clone())
    }
}
