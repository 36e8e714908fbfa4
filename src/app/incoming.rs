//! What becomes of a file that is dropped on the window, or picked on a page.

use std::path::{Path, PathBuf};

use super::arcade::player_files;
use super::destination::Destination;
use super::games::GameId;
use super::sharing::profile_menu;
use super::shell::{BrowserPurpose, Shell};
use super::stack::Stack;
use super::stone::{shelves, transfer};
use super::widgets::Loading;
use crate::jobs;
use crate::stone::format::{Collection, guess_text};
use crate::store::profile_file::{begins_as_profile, has_profile_name};
use crate::text::library::KEPT;
use crate::text::problems::Problem;

pub(super) fn take_path(path: PathBuf, screens: &mut Stack, shell: &mut Shell) {
    if has_profile_name(&path) {
        return profile_menu::import_path(path, shell);
    }
    if let Some(game) = game_with_own_files(screens) {
        let (files, wanted) = (shell.store.level_files(), path.clone());
        let read = jobs::prepare(move || files.read(&wanted).ok());
        return Loading::wait(read, shell, move |bytes, shell| match bytes {
            Some(bytes) => {
                let name = path.to_string_lossy().into_owned();
                take_for(game, name, bytes, shell, |_, _, shell| shell.go(Destination::File(path)));
            }
            None => shell.go(Destination::File(path)),
        });
    }
    screens.uncover_file_taker(shell);
    screens.top_mut().open_file(&path, shell);
}

pub(super) fn take_bytes(name: String, bytes: Vec<u8>, screens: &mut Stack, shell: &mut Shell) {
    let is_profile = begins_as_profile(&bytes) || has_profile_name(Path::new(&name));
    match (shell.picking.take(), game_with_own_files(screens)) {
        (purpose, _) if is_profile || purpose == Some(BrowserPurpose::Profile) => {
            profile_menu::import(name.into(), bytes, shell);
        }
        (Some(BrowserPurpose::Solutions), _) => transfer::import_file(name, bytes, shell),
        (_, Some(game)) => take_for(game, name, bytes, shell, shelves::receive),
        (_, None) => {
            screens.uncover_file_taker(shell);
            shelves::receive(name, bytes, shell);
        }
    }
}

fn game_with_own_files(screens: &Stack) -> Option<GameId> {
    screens.scene().game().filter(|game| matches!(game, GameId::Klotski | GameId::Snake))
}

/// Keeps a file among the player's own for `game`, and plays it as if it were pasted. One that
/// holds levels of the main game instead goes to `open_levels`.
fn take_for(
    game: GameId,
    name: String,
    bytes: Vec<u8>,
    shell: &mut Shell,
    open_levels: impl FnOnce(String, Vec<u8>, &mut Shell) + Send + 'static,
) {
    let (folder, files) = (player_files::folder(game, shell), shell.store.level_files());
    let sort = jobs::prepare(move || {
        let text = guess_text(&bytes).into_owned();
        let is_sound = |levels: Collection| levels.entries().any(|entry| entry.level.is_ok());
        if player_files::has_entry(game, &text) {
            Ok((text, folder.map(|folder| files.import(&folder, &name, &bytes))))
        } else if Collection::read(&bytes).is_ok_and(is_sound) {
            Err((name, bytes))
        } else {
            Ok((text, None))
        }
    });
    Loading::wait(sort, shell, move |sorted, shell| match sorted {
        Ok((text, kept)) => {
            match kept {
                Some(Ok(path)) => {
                    shell.toast(shell.say_with(KEPT, &[&shell.store.level_files().shown(&path)]));
                }
                Some(Err(notice)) => shell.toast(notice.describe(shell.language())),
                None => {}
            }
            shell.go(Destination::Pasted(game, text));
        }
        Err((name, bytes)) => open_levels(name, bytes, shell),
    });
}
