//! Asks before a level file is deleted from a page's storage, which the player cannot reach otherwise.

use std::path::PathBuf;

use crate::app::library::ShelfId;
use crate::app::menu::{Choice, Form, Page};
use crate::app::shell::Shell;
use crate::text::problems::Problem;
use crate::text::{library as text, menu};

pub(super) struct FileDeletion(pub(super) PathBuf);

impl Form for FileDeletion {
    /// Whether the row deletes.
    type Command = bool;

    fn page(&self, shell: &Shell) -> Page<bool> {
        let name = shell.store.level_files().shown(&self.0);
        let mut page = Page::new(shell.say_with(menu::DELETE_THIS, &[&name]));
        page.notes = shell.say(text::ABOUT_DELETING).to_owned();
        page.button(false, shell.say(menu::KEEP));
        page.button(true, shell.say(menu::DELETE));
        page
    }

    fn choose(&mut self, choice: Choice<bool>, shell: &mut Shell) {
        shell.pop();
        if choice != Choice::Pick(true) {
            return;
        }
        let files = shell.store.level_files();
        match files.remove(&self.0) {
            Ok(()) => shell.library.visits.forget(&ShelfId::File(self.0.clone()), &mut shell.store),
            Err(error) => {
                shell.toast(files.cannot_write(&self.0, &error).describe(shell.language()))
            }
        }
    }
}
