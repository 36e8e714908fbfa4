//! Players' own layouts and stages, from a folder beside the saves or from the clipboard.

use std::path::PathBuf;

use crate::app::games::GameId;
use crate::app::shell::Shell;
use crate::arcade::klotski::Layout;
use crate::arcade::sheet::SheetError;
use crate::arcade::snake::SnakeStage;
use crate::stone::format::guess_text;
use crate::store::level_files::display_name;
use crate::text::arcade;
use crate::text::problems::Problem;

/// Makes something of each entry in a file's text.
type Read<T, Cause> = fn(&str) -> Vec<Result<T, SheetError<Cause>>>;

/// A file's name, and each of its entries or else what is wrong with it.
pub(super) struct PlayerFile<T> {
    pub(super) name: String,
    pub(super) entries: Vec<Result<T, String>>,
}

pub(in crate::app) fn folder(game: GameId, shell: &Shell) -> Option<PathBuf> {
    Some(shell.store.root()?.join(game.name()))
}

/// Whether `text` has a sound layout or stage for `game`.
pub(in crate::app) fn has_entry(game: GameId, text: &str) -> bool {
    match game {
        GameId::Klotski => Layout::read_all(text).iter().any(Result::is_ok),
        GameId::Snake => SnakeStage::read_all(text).iter().any(Result::is_ok),
        GameId::Stone | GameId::Ladder | GameId::Twenty48 => false,
    }
}

pub(super) fn files<T, Cause: Problem>(
    game: GameId,
    read: Read<T, Cause>,
    shell: &Shell,
) -> Vec<PlayerFile<T>> {
    let files = shell.store.level_files();
    let paths = folder(game, shell).and_then(|folder| files.list(&folder).ok());
    let open = |path: &PathBuf| PlayerFile {
        name: display_name(path.file_name().unwrap_or_default().as_ref()),
        entries: match files.read(path) {
            Ok(bytes) => entries(&guess_text(&bytes), read, shell),
            Err(error) => vec![Err(error.describe(shell.language()))],
        },
    };
    paths.iter().flatten().map(open).collect()
}

/// The entries in pasted text. If there is none or one is broken, says so instead.
pub(super) fn pasted<T, Cause: Problem>(
    text: &str,
    read: Read<T, Cause>,
    shell: &mut Shell,
) -> Option<Vec<T>> {
    let all: Result<Vec<T>, String> = entries(text, read, shell).into_iter().collect();
    all.map_err(|problem| shell.toast(problem)).ok()
}

/// Never empty.
fn entries<T, Cause: Problem>(
    text: &str,
    read: Read<T, Cause>,
    shell: &Shell,
) -> Vec<Result<T, String>> {
    let worded =
        read(text).into_iter().map(|entry| entry.map_err(|error| error.describe(shell.language())));
    let entries: Vec<_> = worded.collect();
    if entries.is_empty() {
        vec![Err(shell.say(arcade::NOTHING_THERE).to_owned())]
    } else {
        entries
    }
}
