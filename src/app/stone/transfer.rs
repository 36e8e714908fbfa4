//! Importing and exporting solutions in the window: the waits, and what is said after them.

use std::sync::Arc;

use super::site::Site;
use super::solutions::{Import, ImportedRun, Importer, excerpt, name_in};
use crate::app::destination::Transfer;
use crate::app::games::GameId;
use crate::app::handover::{EXPORTS_FOLDER, Outbox};
use crate::app::library::{Shelf, ShelfId};
use crate::app::shell::Shell;
use crate::app::widgets::{Awaited, Loading};
use crate::grid::Dir;
use crate::jobs;
use crate::stone::format::{
    Collection, EditError, Entry, FileError, FileFormat, StoredGame, compose, guess_text,
    read_games,
};
use crate::store::RecordReader;
use crate::text::library as text;
use crate::text::problems::Problem;

const RECORDS_PER_TICK: usize = 16;

pub(in crate::app) fn start(transfer: Transfer, shell: &mut Shell) {
    match transfer {
        Transfer::Import(id) => {
            let importer = Importer::new(&shell.store);
            let judge = move |shelf: &Shelf| import_all(&importer, &shelf.id, &shelf.collection);
            Loading::shelf(&id, shell, judge, Importing::begin);
        }
        Transfer::ImportText { text, shelf, number } => {
            let importer = Importer::new(&shell.store);
            let judge = move |shelf: &Shelf| import_text(&importer, &text, shelf, number);
            Loading::shelf(&shelf, shell, judge, |import, shell| match import {
                Ok(import) => Importing::begin(import, shell),
                Err(error) => shell.complain(&ShelfId::Pasted, &error),
            });
        }
        Transfer::Export(id) => export(&id, shell),
        Transfer::Copy(id) => {
            let records = shell.store.record_reader();
            let write = move |shelf: &Shelf| {
                with_solutions(shelf, &records).map(|(all, _)| guess_text(all.bytes()).into_owned())
            };
            Loading::shelf(&id.clone(), shell, write, move |text, shell| match text {
                Ok(text) => shell.copy(text),
                Err(error) => shell.complain(&id, &error),
            });
        }
    }
}

/// Imports the solutions in a file that came as bytes. The file itself is not kept.
pub(in crate::app) fn import_file(name: String, bytes: Vec<u8>, shell: &mut Shell) {
    let (importer, id) = (Importer::new(&shell.store), ShelfId::File(name.into()));
    let judge = jobs::prepare(move || {
        (Collection::read_owned(bytes).map(|levels| import_all(&importer, &id, &levels)), id)
    });
    Loading::wait(judge, shell, |(import, id), shell| match import {
        Ok(import) => Importing::begin(import, shell),
        Err(error) => shell.complain(&id, &error),
    });
}

/// Keeps moves that were pasted in play as the player's own, if they win from the start.
pub(super) fn keep_pasted(site: &Arc<Site>, moves: &[Dir], shell: &mut Shell) {
    if site.variant.game != GameId::Stone {
        return;
    }
    let (importer, site, moves) = (Importer::new(&shell.store), Arc::clone(site), moves.to_vec());
    let judge = jobs::prepare(move || {
        let mut import = Import::default();
        importer.offer(&site.level, &site.name(), [&moves[..]], &mut import);
        import.runs.pop()
    });
    Loading::wait(judge, shell, |run, shell| {
        let Some(ImportedRun { key, record, replay }) = run else { return };
        let counts = [record.steps, record.pushes].map(Option::unwrap_or_default);
        shell.toast(shell.say_with(text::KEPT_MOVES, &[&counts[0], &counts[1]]));
        shell.store.add_record(&key, record, replay);
    });
}

fn import_all(importer: &Importer, id: &ShelfId, collection: &Collection) -> Import {
    let mut import = Import::default();
    for Entry { number, level, .. } in collection.entries() {
        let Ok(level) = level else { continue };
        importer.stored((id, collection), (number, &level), &mut import);
    }
    import
}

/// `text` is levels with their solutions, or else moves for level `number` of `shelf`.
fn import_text(
    importer: &Importer,
    text: &str,
    shelf: &Shelf,
    number: usize,
) -> Result<Import, FileError> {
    match Collection::from_text(text) {
        Err(FileError::NoLevel) => {}
        read => return Ok(import_all(importer, &ShelfId::Pasted, &read?)),
    }
    let level = shelf.collection.entry(number).ok_or(FileError::NoLevel)?.level?;
    let (games, mut import) = (read_games(text)?, Import::default());
    let name = name_in(&shelf.id, &shelf.collection, number, &level);
    importer.offer(&level, &name, games.iter().filter_map(StoredGame::forward), &mut import);
    Ok(import)
}

/// The shelf's levels with the player's best solutions, and how many of them have one.
fn with_solutions(shelf: &Shelf, records: &RecordReader) -> Result<(Collection, usize), EditError> {
    let levels = &*shelf.collection;
    let excerpts = Vec::from_iter(levels.entries().map(|entry| excerpt(levels, entry, records)));
    let solved = excerpts.iter().filter(|excerpt| !excerpt.solutions.is_empty()).count();
    Ok((compose(&excerpts, FileFormat::Text)?.without_run_lengths()?, solved))
}

/// Makes a new file, and so can replace nothing.
fn export(id: &ShelfId, shell: &mut Shell) {
    let Some(outbox) = Outbox::new(EXPORTS_FOLDER, shell) else { return };
    let (records, language) = (shell.store.record_reader(), shell.language());
    let write = move |shelf: &Shelf| {
        let (all, solved) = with_solutions(shelf, &records).map_err(|it| it.describe(language))?;
        let file = outbox.put(&shelf.file_stem(language), "sok", all.bytes().to_vec());
        Ok((file.map_err(|notice| notice.describe(language))?, solved, all.count()))
    };
    Loading::shelf(id, shell, write, |written, shell| match written {
        Ok((file, solved, levels)) => {
            let name = file.hand_over(shell);
            shell.toast(shell.say_with(text::EXPORTED, &[&solved, &levels, &name]));
        }
        Err(message) => shell.toast(message),
    });
}

/// Hands imported runs to the store as fast as it writes them. Esc stops it, and keeps those so far.
struct Importing {
    /// Its runs are those that are still to be added.
    import: Import,
    added: usize,
}

impl Importing {
    fn begin(import: Import, shell: &mut Shell) {
        Loading::show(Importing { import, added: 0 }, text::IMPORTING, shell);
    }
}

impl Awaited for Importing {
    fn advance(&mut self, shell: &mut Shell) -> bool {
        if shell.store.is_keeping_up() {
            let rest = self.import.runs.len().saturating_sub(RECORDS_PER_TICK);
            for ImportedRun { key, record, replay } in self.import.runs.drain(rest..) {
                shell.store.add_record(&key, record, replay);
                self.added += 1;
            }
        }
        self.import.runs.is_empty()
    }

    fn percent(&self) -> u32 {
        (100 * self.added / (self.added + self.import.runs.len()).max(1)) as u32
    }

    fn conclude(&mut self, shell: &mut Shell) {
        let Import { no_better, not_wins, .. } = self.import;
        let counts = [
            (text::IMPORTED, self.added),
            (text::NO_BETTER, no_better),
            (text::NOT_WINS, not_wins),
        ];
        let counts = counts.into_iter().filter(|&(_, count)| count > 0);
        match Vec::from_iter(counts.map(|(words, count)| shell.say_with(words, &[&count]))) {
            said if said.is_empty() => shell.tell(text::NO_SOLUTIONS),
            said => shell.toast(said.join(" ")),
        }
    }
}
