//! The ways into a level of a collection: the campaign, a file or pasted text. Each reads in a job.

use std::path::Path;

use super::bookmark::Bookmark;
use super::opening::{self, Opening};
use crate::app::destination::LevelTurn;
use crate::app::library::{self, Origin, Shelf, ShelfId};
use crate::app::screens::{LevelSelect, LibraryScreen};
use crate::app::shell::{PickedFile, Shell};
use crate::app::widgets::Loading;
use crate::jobs;
use crate::stone::format::{Collection, Entry, FileError};
use crate::store::Key;
use crate::store::level_files::{absolute, display_name};
use crate::text::library as text;
use crate::text::problems::Problem;

pub(in crate::app) fn play_first_unwon(shell: &mut Shell) {
    play(&ShelfId::Campaign, first_unwon(shell), shell);
}

/// Opens the level select where it was left.
pub(in crate::app) fn choose(shell: &mut Shell) {
    let latest = shell.library.visits.latest();
    let (shelf, number) = latest.unwrap_or_else(|| (ShelfId::Campaign, first_unwon(shell)));
    shell.push(LevelSelect::new(shelf, number));
}

/// The number of the first campaign level that has no record.
fn first_unwon(shell: &mut Shell) -> usize {
    let Some(campaign) = shell.library.at_hand(&ShelfId::Campaign) else { return 1 };
    let mut levels = campaign.chapters.iter().flat_map(|chapter| &chapter.keys);
    levels.find(|(_, key)| shell.store.leaderboard(key).is_none()).map_or(1, |&(number, _)| number)
}

/// Carries on an unfinished game, or follows the bookmark.
pub(in crate::app) fn resume(key: &Key, shell: &mut Shell) {
    if *key != Bookmark::key() {
        return opening::resume(key, shell);
    }
    let Some(bookmark) = shell.store.load::<Bookmark>(key) else { return };
    let id = bookmark.shelf.clone();
    let found = shell.library.reading(&id).map(move |shelf| {
        shelf.map(|shelf| (shelf.collection.entry(bookmark.find(&shelf.collection)), shelf))
    });
    Loading::wait(found, shell, move |found, shell| {
        // Continue must not lead for ever to a level that has gone.
        if !matches!(found, Ok((Some(Entry { level: Ok(_), .. }), _))) {
            shell.store.remove_save(&Bookmark::key());
        }
        match found {
            Ok((entry, shelf)) => {
                shell.library.keep(shelf);
                start(id, entry, shell);
            }
            Err(error) => shell.complain(&id, &error),
        }
    });
}

/// Opens pasted text as a maze's code, or as levels.
pub(in crate::app) fn open_text(text: String, shell: &mut Shell) {
    if let Ok(recipe) = text.trim().parse() {
        return opening::generate(recipe, Origin::Generated, shell);
    }
    let read = jobs::prepare(move || Collection::from_text(&text).map(Shelf::pasted));
    Loading::wait(read, shell, |read, shell| match read {
        Ok(shelf) => open_pasted(shelf, shell),
        Err(error) => shell.complain(&ShelfId::Pasted, &error),
    });
}

fn open_pasted(shelf: Shelf, shell: &mut Shell) {
    let count = shelf.collection.count();
    shell.library.keep(shelf);
    // The place in what was pasted before means nothing here.
    shell.library.visits.forget(&ShelfId::Pasted, &mut shell.store);
    show(ShelfId::Pasted, count, shell);
}

/// Opens a level file, or adds a folder to the library.
pub(in crate::app) fn open_path(path: &Path, shell: &mut Shell) {
    if path.is_dir() {
        return add_folder(&absolute(path), shell);
    }
    let id = ShelfId::file(path);
    let count = |shelf: &Shelf| shelf.collection.count();
    Loading::shelf(&id.clone(), shell, count, |count, shell| show(id, count, shell));
}

fn add_folder(folder: &Path, shell: &mut Shell) {
    shell.library.visits.add_folder(folder, &mut shell.store);
    let name = display_name(folder.file_name().map_or(folder, Path::new));
    let screen = LibraryScreen::in_folder(name, shell);
    shell.home();
    shell.push(screen);
}

/// Keeps a file that came as bytes among the player's levels, so that it is still there after a
/// restart, and opens it. If it cannot be kept, it opens as pasted text does.
pub(in crate::app) fn receive(name: String, bytes: Vec<u8>, shell: &mut Shell) {
    let (id, folder) = (ShelfId::File((&name).into()), library::levels_folder(&shell.store));
    let files = shell.store.level_files();
    let read = jobs::prepare(move || {
        let shelf = Shelf::pasted(Collection::read(&bytes)?);
        Ok::<_, FileError>((shelf, folder.map(|folder| files.import(&folder, &name, &bytes))))
    });
    Loading::wait(read, shell, move |read, shell| match read {
        Ok((_, Some(Ok(path)))) => shell.deliver(PickedFile(path)),
        Ok((shelf, unkept)) => {
            if let Some(Err(notice)) = unkept {
                shell.toast(notice.describe(shell.language()));
            }
            open_pasted(shelf, shell);
        }
        Err(error) => shell.complain(&id, &error),
    });
}

/// A lone level is played at once, and more are listed.
fn show(id: ShelfId, levels: usize, shell: &mut Shell) {
    if levels == 1 {
        return play(&id, 1, shell);
    }
    shell.home();
    shell.push(LevelSelect::where_left(id, shell));
}

/// Plays one level of a shelf, or says what is wrong with it.
pub(in crate::app) fn play(id: &ShelfId, number: usize, shell: &mut Shell) {
    let (entry, shelf) = (move |shelf: &Shelf| shelf.collection.entry(number), id.clone());
    Loading::shelf(id, shell, entry, |entry, shell| start(shelf, entry, shell));
}

fn start(shelf: ShelfId, entry: Option<Entry>, shell: &mut Shell) {
    match entry {
        Some(Entry { number, level: Ok(level), .. }) => {
            Opening::new(level, Origin::Shelf { shelf, number }).start(shell);
        }
        Some(Entry { level: Err(error), .. }) => shell.complain(&shelf, &error),
        None => shell.complain(&shelf, &FileError::NoLevel),
    }
}

/// Plays the level that `turn` leads to from level `from`, passing over broken ones.
pub(in crate::app) fn play_neighbour(id: ShelfId, from: usize, turn: LevelTurn, shell: &mut Shell) {
    let records = shell.store.record_reader();
    let find = move |shelf: &Shelf| {
        let levels = &shelf.collection;
        let sound = |number| levels.entry(number).filter(|entry| entry.level.is_ok());
        match turn {
            LevelTurn::Previous => {
                (1..from.min(levels.count() + 1)).rev().find_map(sound).ok_or(text::FIRST_LEVEL)
            }
            LevelTurn::Next => {
                (from..=levels.count()).skip(1).find_map(sound).ok_or(text::LAST_LEVEL)
            }
            LevelTurn::NextUnsolved => {
                match shelf.listing().completion(&records).unsolved_after(from) {
                    Some(number) if number == from => Err(text::ONLY_UNSOLVED),
                    number => number.and_then(sound).ok_or(text::ALL_SOLVED),
                }
            }
        }
    };
    Loading::shelf(&id.clone(), shell, find, |found, shell| match found {
        Ok(entry) => start(id, Some(entry), shell),
        Err(reason) => shell.tell(reason),
    });
}
