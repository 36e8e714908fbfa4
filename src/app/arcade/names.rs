//! What a layout or a stage is called.

use crate::app::games::GameId;
use crate::stone::format::plain_text;
use crate::text::{Name, arcade, play};

/// The titles from a file as a name that is safe to show and to store.
pub(super) fn titled(english: &str, chinese: &str) -> Name {
    Name::new(|language| match language.pick(english, Some(chinese)) {
        "" => play::UNTITLED.get(language).to_owned(),
        title => plain_text(title).chars().take(80).collect(),
    })
}

/// Such as "Snake: The Courtyard".
pub(super) fn name_within(game: GameId, title: &Name) -> Name {
    Name::new(|language| {
        arcade::GAME_AND_TITLE
            .with(language, &[&game.title().get(language), &title.get(language)])
            .to_string()
    })
}
