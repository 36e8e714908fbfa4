//! Klotski, Snake and 2048 on screen, and the little that only they share.

mod chooser;
mod guide;
pub(super) mod klotski;
mod own;
pub(super) mod snake;
#[cfg(test)]
mod tests;
pub(super) mod twenty48;

use super::games::GameId;
use super::session::Ending;
use super::shell::Shell;
use crate::stone::format::plain_text;
use crate::store::Record;
use crate::text::{Name, Text, arcade, play};

/// The ending of a game that is ranked by score alone.
fn scored(heading: Text, score: u64, replay: String) -> Ending {
    let record = Record { score: Some(score), ..Record::default() };
    Ending {
        heading,
        record,
        replay,
        par: None,
        next: None,
        report: Some(format!("over score {score}")),
    }
}

/// The titles from a file as a name that is safe to show and to store.
fn titled(english: &str, chinese: &str) -> Name {
    Name::new(|language| match language.pick(english, Some(chinese)) {
        "" => play::UNTITLED.get(language).to_owned(),
        title => plain_text(title).chars().take(80).collect(),
    })
}

/// Such as "Snake: The Courtyard".
fn name_within(game: GameId, title: &Name) -> Name {
    Name::new(|language| {
        arcade::GAME_AND_TITLE
            .with(language, &[&game.title().get(language), &title.get(language)])
            .to_string()
    })
}

/// The count that flames and other loops follow, which stands still under reduced motion.
fn flicker(ticks: u32, shell: &Shell) -> u32 {
    if shell.settings().reduced_motion { 0 } else { ticks }
}
