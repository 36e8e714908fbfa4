//! Opening a link.

use super::opening::{self, Opening};
use super::shelves;
use crate::app::games::GameId;
use crate::app::library::{Origin, ShelfId};
use crate::app::shell::Shell;
use crate::app::widgets::Loading;
use crate::jobs;
use crate::stone::web_link::WebLink;
use crate::text::problems::Problem;
use crate::text::sharing as text;

/// Plays what `fragment` leads to, going on with any unfinished game of it.
pub(in crate::app) fn open(fragment: String, shell: &mut Shell) {
    let read = jobs::prepare(move || WebLink::read(&fragment));
    Loading::wait(read, shell, |link, shell| match link {
        Ok(WebLink::Maze(recipe)) => opening::generate(recipe, Origin::Generated, shell),
        Ok(WebLink::Ladder(recipe)) => opening::generate(recipe, Origin::Ladder, shell),
        Ok(WebLink::Campaign(hash)) => match campaign_number(&hash, shell) {
            Some(number) => shelves::play(&ShelfId::Campaign, number, shell),
            None => shell.tell(text::NOT_IN_CAMPAIGN),
        },
        // A save knows more of its level than a link does: its solution, and its collection.
        Ok(WebLink::Level(level)) => match GameId::Stone.key(level.board.hash()) {
            key if shell.store.has_save(&key) => opening::resume(&key, shell),
            _ => Opening::new(*level, Origin::Loose).start(shell),
        },
        Err(error) => shell.toast(error.describe(shell.language())),
    });
}

fn campaign_number(hash: &str, shell: &mut Shell) -> Option<usize> {
    let campaign = shell.library.at_hand(&ShelfId::Campaign)?;
    let mut levels = campaign.chapters.iter().flat_map(|chapter| &chapter.keys);
    levels.find(|(_, key)| key.id == hash).map(|&(number, _)| number)
}
