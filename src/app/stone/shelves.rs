//! The ways into a level of a collection: the campaign, a file or pasted text.

use super::bookmark::Bookmark;
use super::opening::{self, Opening};
use crate::app::library::{Origin, ShelfId};
use crate::app::screens::LevelSelect;
use crate::app::shell::Shell;
use crate::stone::format::{Collection, FileError};
use crate::store::Key;

pub(in crate::app) fn play_first_unwon(shell: &mut Shell) {
    play(&ShelfId::Campaign, first_unwon(shell), shell);
}

/// Opens the level select where it was last played.
pub(in crate::app) fn choose(shell: &mut Shell) {
    let last = shell.library.last_played.clone();
    let (shelf, number) = last.unwrap_or_else(|| (ShelfId::Campaign, first_unwon(shell)));
    shell.push(LevelSelect::new(shelf, number));
}

/// The number of the first campaign level that has no record.
fn first_unwon(shell: &mut Shell) -> usize {
    let Ok(campaign) = shell.library.shelf(&ShelfId::Campaign) else { return 1 };
    let mut levels = campaign.chapters.iter().flat_map(|chapter| &chapter.keys);
    levels.find(|(_, key)| shell.store.leaderboard(key).is_none()).map_or(1, |&(number, _)| number)
}

/// Carries on an unfinished game, or follows the bookmark.
pub(in crate::app) fn resume(key: &Key, shell: &mut Shell) {
    if *key != Bookmark::key() {
        return opening::resume(key, shell);
    }
    if let Some((shelf, number)) = Bookmark::find(shell) {
        play(&shelf, number, shell);
    }
    // Continue must not lead for ever to a file that has gone.
    if !shell.is_navigating() {
        shell.store.remove_save(key);
    }
}

/// Opens pasted text as a maze's code, or as levels.
pub(in crate::app) fn open_text(text: &str, shell: &mut Shell) {
    if let Ok(recipe) = text.trim().parse() {
        return opening::generate(recipe, Origin::Generated, shell);
    }
    match Collection::from_text(text) {
        Ok(collection) => {
            shell.library.insert(ShelfId::Pasted, collection);
            open(ShelfId::Pasted, shell);
        }
        Err(error) => shell.complain(&ShelfId::Pasted, &error),
    }
}

/// A lone level is played at once, and more are listed.
pub(in crate::app) fn open(id: ShelfId, shell: &mut Shell) {
    match shell.library.get(&id) {
        Ok(collection) if collection.count() == 1 => play(&id, 1, shell),
        Ok(_) => {
            shell.home();
            shell.push(LevelSelect::new(id, 1));
        }
        Err(error) => shell.complain(&id, &error),
    }
}

/// Plays one level of a shelf, or says what is wrong with it.
pub(in crate::app) fn play(id: &ShelfId, number: usize, shell: &mut Shell) {
    match shell.library.get(id).map(|collection| collection.entry(number).map(|entry| entry.level))
    {
        Ok(Some(Ok(level))) => {
            Opening::new(level, Origin::Shelf { shelf: id.clone(), number }).start(shell);
        }
        Ok(Some(Err(error))) => shell.complain(id, &error),
        Ok(None) => shell.complain(id, &FileError::NoLevel),
        Err(error) => shell.complain(id, &error),
    }
}
