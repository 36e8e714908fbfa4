//! Opens a [`Destination`], and hands a save to its game.
//! This is the one file that knows every game and the editor.

use super::arcade::{klotski, snake, twenty48};
use super::destination::Destination;
use super::editor;
use super::games::GameId;
use super::library::Origin;
use super::menu::Menu;
use super::preview::Preview;
use super::screens::{FileBrowser, LibraryScreen, milestone};
use super::sharing::profile_menu::{self, ProfileMenu};
use super::sharing::spares;
use super::shell::{BrowserPurpose, Shell};
use super::stone::{self, Opening, ladder, links, opening, shelves, transfer};
use crate::store::{Key, SaveReader};

pub(super) fn open(destination: Destination, shell: &mut Shell) {
    match destination {
        Destination::Game(game) => match game {
            GameId::Stone => shelves::play_first_unwon(shell),
            GameId::Ladder => ladder::open(shell),
            GameId::Klotski => klotski::open(shell),
            GameId::Snake => snake::open(shell),
            GameId::Twenty48 => twenty48::open(shell),
        },
        Destination::Chooser(game) => match game {
            GameId::Stone => shelves::choose(shell),
            GameId::Ladder => ladder::choose(shell),
            GameId::Klotski => klotski::choose(shell),
            GameId::Snake => snake::choose(shell),
            GameId::Twenty48 => {}
        },
        Destination::Save(game, key) if key.spare_of().is_some() => {
            spares::resume(game, key, shell)
        }
        Destination::Save(game, key) => match game {
            GameId::Stone | GameId::Ladder => shelves::resume(&key, shell),
            GameId::Klotski => klotski::resume(&key, shell),
            GameId::Snake => snake::resume(&key, shell),
            GameId::Twenty48 => twenty48::open(shell),
        },
        Destination::Replay(game, replay) => match game {
            GameId::Stone => opening::watch(replay, Origin::Generated, shell),
            GameId::Ladder => opening::watch(replay, Origin::Ladder, shell),
            GameId::Klotski => klotski::watch(replay, shell),
            GameId::Snake => snake::watch(replay, shell),
            GameId::Twenty48 => twenty48::watch(replay, shell),
        },
        Destination::Pasted(game, text) => match game {
            GameId::Stone | GameId::Ladder => shelves::open_text(text, shell),
            GameId::Klotski => klotski::paste(&text, shell),
            GameId::Snake => snake::paste(&text, shell),
            GameId::Twenty48 => {}
        },
        Destination::Link(fragment) => links::open(fragment, shell),
        Destination::ProfileMenu => shell.push(Menu::new(ProfileMenu)),
        Destination::Profile(path) => profile_menu::import_path(path, shell),
        Destination::Browse => FileBrowser::open(BrowserPurpose::Levels, shell),
        Destination::File(path) => shelves::open_path(&path, shell),
        Destination::Library(level_use) => shell.push(LibraryScreen::new(level_use, shell)),
        Destination::Transfer(kind) => transfer::start(kind, shell),
        Destination::Level(shelf, number) => shelves::play(&shelf, number, shell),
        Destination::Neighbour(shelf, from, turn) => {
            shelves::play_neighbour(shelf, from, turn, shell)
        }
        Destination::ChapterCard(shelf, number) => milestone::open_card(&shelf, number, shell),
        Destination::PartEnd(shelf, number) => milestone::open_part_end(&shelf, number, shell),
        Destination::Maze(recipe, origin) => opening::generate(recipe, origin, shell),
        Destination::Solution(level, origin) => {
            Opening::new(*level, origin).playing_its_solution().start(shell);
        }
        Destination::Loaded(level, origin, line) => {
            Opening::new(*level, origin).with(line).start(shell)
        }
        Destination::LayoutAfter(done, difficulty) => {
            klotski::start_after(&done, difficulty, shell)
        }
        Destination::EditLevel(shelf, number) => editor::edit_shelved(&shelf, number, shell),
        Destination::EditPlayed(level, origin) => {
            editor::edit_played(*level, origin.place(), shell);
        }
    }
}

/// The game that the save under `key` is an unfinished one of, if it is one.
pub(super) fn game_in_progress(key: &Key) -> Option<GameId> {
    let original = key.spare_of();
    let key = original.as_ref().unwrap_or(key);
    GameId::named(&key.game).filter(|_| stone::is_in_progress(key))
}

/// Reads a save, so it belongs in a job. `None` if the save makes no sense.
pub(super) fn preview(game: GameId, key: &Key, reader: &SaveReader) -> Option<Preview> {
    match game {
        GameId::Stone | GameId::Ladder => stone::preview(key, reader),
        GameId::Klotski => klotski::preview(key, reader),
        GameId::Snake => snake::preview(key, reader),
        GameId::Twenty48 => twenty48::preview(key, reader),
    }
}

pub(super) fn delete_save(game: GameId, key: &Key, shell: &mut Shell) {
    if game == GameId::Twenty48 {
        twenty48::keep_best_score(shell);
    }
    shell.store.remove_save(key);
}
