//! Opening a link.

use super::opening::{self, Opening};
use super::save::StoneSave;
use super::shelves;
use crate::app::games::GameId;
use crate::app::library::{Origin, ShelfId};
use crate::app::shell::Shell;
use crate::app::widgets::Loading;
use crate::jobs;
use crate::stone::Level;
use crate::stone::generate::Recipe;
use crate::stone::web_link::WebLink;
use crate::store::SealedSave;
use crate::text::problems::Problem;
use crate::text::sharing as text;

/// So many of the latest games may be open in tabs.
const SAVES_TRIED: usize = 3;

/// Plays what `fragment` leads to, going on with any unfinished game of it.
pub(in crate::app) fn open(fragment: String, shell: &mut Shell) {
    let read = jobs::prepare(move || WebLink::read(&fragment));
    Loading::wait(read, shell, |link, shell| match link {
        Ok(WebLink::Maze(recipe)) => play_maze(recipe, Origin::Generated, shell),
        Ok(WebLink::Ladder(recipe)) => play_maze(recipe, Origin::Ladder, shell),
        Ok(WebLink::Campaign(hash)) => match campaign_number(&hash, shell) {
            Some(number) => shelves::play(&ShelfId::Campaign, number, shell),
            None => shell.tell(text::NOT_IN_CAMPAIGN),
        },
        // A save knows more of its level than a link does: its solution, and its collection.
        Ok(WebLink::Level(level)) => match GameId::Stone.key(level.board.hash()) {
            key if shell.store.has_save(&key) => opening::resume(&key, shell),
            _ => play_level(*level, shell),
        },
        Err(error) => shell.toast(error.describe(shell.language())),
    });
}

/// A page that is reloaded follows its own link, and a save opens far sooner than a maze is made.
fn play_maze(recipe: Recipe, origin: Origin, shell: &mut Shell) {
    let game = if origin == Origin::Ladder { GameId::Ladder } else { GameId::Stone };
    let latest = shell.store.saves_of(game.name()).into_iter().take(SAVES_TRIED);
    let keys = Vec::from_iter(latest.map(|(key, _)| key.clone()));
    if keys.is_empty() {
        return opening::generate(recipe, origin, shell);
    }
    let (saves, wanted, code) = (shell.store.exchange(), origin.clone(), format!("Code: {recipe}"));
    let is_of_maze = move |save: SealedSave| {
        save.state::<StoneSave>().is_some_and(|game| game.origin == wanted)
            && save.base::<String>().is_some_and(|level| level.lines().any(|line| line == code))
    };
    let found = jobs::prepare(move || {
        keys.into_iter().find(|key| saves.save(key).is_some_and(&is_of_maze))
    });
    Loading::wait(found, shell, move |found, shell| match found {
        Some(key) => opening::resume(&key, shell),
        None => opening::generate(recipe, origin, shell),
    });
}

/// If it is the level that was last visited in a file, it is played there, and leads on to the next.
fn play_level(level: Level, shell: &mut Shell) {
    let Some((id @ ShelfId::File(_), number)) = shell.library.visits.latest() else {
        return Opening::new(level, Origin::Loose).start(shell);
    };
    let hash = level.board.hash();
    let holder = shell.library.reading(&id).map(move |shelf| {
        let shelf = shelf.ok()?;
        (shelf.collection.entry(number)?.level.ok()?.board.hash() == hash).then_some(shelf)
    });
    Loading::wait(holder, shell, move |holder, shell| match holder {
        Some(shelf) => {
            shell.library.keep(shelf);
            shelves::play(&id, number, shell);
        }
        None => Opening::new(level, Origin::Loose).start(shell),
    });
}

fn campaign_number(hash: &str, shell: &mut Shell) -> Option<usize> {
    let campaign = shell.library.at_hand(&ShelfId::Campaign)?;
    let mut levels = campaign.chapters.iter().flat_map(|chapter| &chapter.keys);
    levels.find(|(_, key)| key.id == hash).map(|&(number, _)| number)
}
