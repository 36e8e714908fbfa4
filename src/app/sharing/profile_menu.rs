//! Exporting and importing a profile in the window: the menu, the waits, and what is said after.

use std::path::PathBuf;

use super::check::ProfileCheck;
use super::export::{ExportedProfile, ProfileExport};
use super::import::{ImportCounts, ProfileImport};
use crate::app::bindings::Bindings;
use crate::app::handover::{EXPORTS_FOLDER, Outbox};
use crate::app::library::{ShelfId, Visits};
use crate::app::menu::{Choice, Form, Menu, Page};
use crate::app::screens::FileBrowser;
use crate::app::shell::{BrowserPurpose, Shell};
use crate::app::widgets::Loading;
use crate::jobs;
use crate::store::profile_file::{PROFILE_EXTENSION, ProfileError, ProfileItem};
use crate::text::problems::Problem;
use crate::text::{menu, sharing as text};

/// A message shows so many characters of a file's name.
const LONGEST_NAME: usize = 60;

#[derive(Clone, Copy, Debug)]
pub(in crate::app) enum ProfileRow {
    Export,
    Import,
    Back,
}

pub(in crate::app) struct ProfileMenu;

impl Form for ProfileMenu {
    type Command = ProfileRow;

    fn page(&self, shell: &Shell) -> Page<ProfileRow> {
        let mut page = Page::new(shell.say(text::PROFILE).trim_end_matches('…'));
        page.notes = shell.say(text::ABOUT_PROFILE).to_owned();
        page.button(ProfileRow::Export, shell.say(text::EXPORT));
        page.button(ProfileRow::Import, shell.say(text::IMPORT));
        page.button(ProfileRow::Back, shell.say(menu::BACK));
        page
    }

    fn choose(&mut self, choice: Choice<ProfileRow>, shell: &mut Shell) {
        match choice {
            Choice::Pick(ProfileRow::Export) => export(shell),
            Choice::Pick(ProfileRow::Import) => FileBrowser::open(BrowserPurpose::Profile, shell),
            _ => shell.pop(),
        }
    }
}

fn export(shell: &mut Shell) {
    let Some(outbox) = Outbox::new(EXPORTS_FOLDER, shell) else { return };
    Loading::batches(ProfileExport::new(&shell.store), text::EXPORTING, shell, |profile, shell| {
        let Some(profile) = profile else { return };
        let write = jobs::prepare(move || {
            let ExportedProfile { bytes, left_out } = profile?;
            Ok::<_, ProfileError>((outbox.put("profile", PROFILE_EXTENSION, bytes)?, left_out))
        });
        Loading::wait(write, shell, |written, shell| {
            let message = match written {
                Ok((file, left_out)) => {
                    let name = file.hand_over(shell);
                    let loss = (left_out > 0).then(|| shell.say_with(text::LEFT_OUT, &[&left_out]));
                    let lines = [shell.say_with(text::EXPORTED, &[&name])].into_iter().chain(loss);
                    Vec::from_iter(lines).join("\n")
                }
                Err(error) => {
                    shell.say_with(text::NOT_EXPORTED, &[&error.describe(shell.language())])
                }
            };
            shell.toast(message);
        });
    });
}

pub(in crate::app) fn import_path(path: PathBuf, shell: &mut Shell) {
    let (files, wanted) = (shell.store.level_files(), path.clone());
    Loading::wait(jobs::prepare(move || files.read(&wanted)), shell, |bytes, shell| match bytes {
        Ok(bytes) => import(path, bytes, shell),
        Err(error) => refuse(path, &error.into(), shell),
    });
}

pub(in crate::app) fn import(name: PathBuf, profile: Vec<u8>, shell: &mut Shell) {
    let then = |checked, shell: &mut Shell| match checked {
        Some(Ok(items)) => merge(items, shell),
        Some(Err(error)) => refuse(name, &error, shell),
        None => {}
    };
    Loading::batches(ProfileCheck::new(profile), text::CHECKING, shell, then);
}

/// Leaves every screen first. A game in progress would write its own state over what comes in.
fn merge(items: Vec<ProfileItem>, shell: &mut Shell) {
    shell.home();
    let work = ProfileImport::new(items, &shell.store);
    Loading::batches(work, text::IMPORTING, shell, |outcome, shell| {
        shell.store.catch_up();
        shell.library.visits = Visits::load(&mut shell.store);
        shell.bindings = Bindings::new(&shell.settings().keys);
        match outcome {
            Some(Ok(counts)) => shell.push(Menu::new(ImportReport(counts))),
            Some(Err(notice)) => {
                let cause = notice.describe(shell.language());
                shell.toast(format!("{cause}\n{}", shell.say(text::IMPORT_STOPPED)));
            }
            None => shell.tell(text::IMPORT_STOPPED),
        }
    });
}

fn refuse(file: PathBuf, error: &ProfileError, shell: &mut Shell) {
    let language = shell.language();
    let name = format!("{:.LONGEST_NAME$}", ShelfId::File(file).name(language));
    shell.toast(shell.say_with(text::NOT_IMPORTED, &[&name, &error.describe(language)]));
}

pub(super) struct ImportReport(ImportCounts);

impl Form for ImportReport {
    type Command = ();

    fn page(&self, shell: &Shell) -> Page<()> {
        let mut page = Page::new(shell.say(text::IMPORTED));
        let fact = |(label, count)| (shell.say(label).to_owned(), format!("+{count}"));
        page.facts = self.0.listed().map(fact).collect();
        if page.facts.is_empty() {
            page.notes = shell.say(text::NOTHING_NEW).to_owned();
        } else if self.0.spares > 0 {
            page.notes = shell.say(text::ABOUT_SPARES).to_owned();
        }
        page.button((), shell.say(text::DONE));
        page
    }

    fn choose(&mut self, _: Choice<()>, shell: &mut Shell) {
        shell.pop();
    }
}
