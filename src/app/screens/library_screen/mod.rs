//! The list of all collections, with a search field that always has the keyboard. A finger
//! must tap it first.
//!
//! A frame touches only the rows in view. Jobs index the files, make the rows and paint the picture.

mod cursor;
mod deletion;
mod showcase;
mod wording;

use std::path::PathBuf;
use std::sync::Arc;

use cursor::RowCursor;
use deletion::FileDeletion;
use showcase::{Exhibit, Showcase};

use super::file_browser::FileBrowser;
use super::level_select::LevelSelect;
use crate::app::bindings::Action;
use crate::app::control::{Control, OfferedControls};
use crate::app::destination::{Destination, LevelUse};
use crate::app::event::Event;
use crate::app::games::GameId;
use crate::app::input::{Button, Key};
use crate::app::keyboard::Stroke;
use crate::app::library::{Anchor, Findings, LibraryRow, Query, ShelfId};
use crate::app::menu::{Menu, Typing};
use crate::app::pace::{Ahead, Pace};
use crate::app::shell::{BrowserPurpose, Screen, Shell};
use crate::app::widgets::key_bar;
use crate::art::sound::Sound;
use crate::grid::Pos;
use crate::jobs::{self, Job};
use crate::raster::Canvas;
use crate::text::{library as text, menu};
use crate::view::cards::Fraction;
use crate::view::library::{LibraryLayout, draw_heading};
use crate::view::{hud, panel};

/// In characters.
const LONGEST_SEARCH: usize = 60;
const WITH_UNLIST: &[Control] = &[
    Control::BACK,
    Control::Fixed(Key::Enter, text::OPEN_KEY),
    Control::Fixed(Key::Delete, text::UNLIST_KEY),
];
const WITH_DELETE: &[Control] =
    &[CONTROLS[0], CONTROLS[1], Control::Fixed(Key::Delete, menu::DELETE_KEY)];
const CONTROLS: &[Control] = WITH_UNLIST.split_at(2).0;

pub(crate) struct LibraryScreen {
    level_use: LevelUse,
    typed: String,
    /// Whether the last tap was on the search field.
    has_tapped_field: bool,
    findings: Findings,
    finding: Option<Job<Findings>>,
    /// Whether the rows that are being found are for another search or folder, and not the same
    /// ones brought up to date.
    is_changing: bool,
    /// Enter was pressed before those came.
    picks_when_found: bool,
    /// The row to choose when they come.
    anchor: Option<Anchor>,
    cursor: RowCursor,
    showcase: Showcase,
    /// Whether a job may be under way, or about to be.
    has_work: bool,
}

impl LibraryScreen {
    /// Opens in the folder that it was left in, on the collection that was visited last.
    pub(crate) fn new(level_use: LevelUse, shell: &Shell) -> LibraryScreen {
        let latest = shell.library.visits.latest();
        LibraryScreen {
            level_use,
            typed: String::new(),
            has_tapped_field: false,
            findings: Findings::default(),
            finding: None,
            is_changing: true,
            picks_when_found: false,
            anchor: latest.map(|(id, _)| Anchor::Collection { id, is_recent: true }),
            cursor: RowCursor::default(),
            showcase: Showcase::default(),
            has_work: true,
        }
    }

    /// Opens in a folder at the top of the library.
    pub(crate) fn in_folder(name: String, shell: &mut Shell) -> LibraryScreen {
        shell.library.visits.set_open_folder(vec![name], &mut shell.store);
        LibraryScreen { anchor: None, ..LibraryScreen::new(LevelUse::Play, shell) }
    }

    fn chosen(&self) -> Option<LibraryRow> {
        self.findings.rows.get(self.cursor.chosen).copied()
    }

    /// Starts to make the rows afresh, for the same choice unless they are changing.
    fn find(&mut self, shell: &Shell) {
        let Some(catalogue) = shell.library.catalogue().map(Arc::clone) else { return };
        if !self.is_changing {
            self.anchor = self.chosen().map(|row| self.findings.anchor(row));
        }
        let visits = &shell.library.visits;
        let query = Query {
            typed: self.typed.clone(),
            folder: visits.open_folder().to_vec(),
            visited: visits.latest_first().cloned().collect(),
            anchor: self.anchor.clone(),
            language: shell.language(),
            has_disk: shell.page.is_none(),
        };
        let records = shell.store.record_reader();
        let finding = jobs::prepare(move || Findings::new(&query, catalogue, &records));
        self.finding = Some(shell.jobs.start(finding));
    }

    fn change_rows(&mut self, anchor: Option<Anchor>, shell: &Shell) {
        (self.is_changing, self.anchor) = (true, anchor);
        self.find(shell);
    }

    fn show(&mut self, findings: Findings, shell: &mut Shell) {
        let chosen = self.chosen().map(|row| self.findings.anchor(row));
        match findings.anchored {
            // The player has moved on meanwhile, and only a job may look for that row.
            _ if !self.is_changing && chosen != self.anchor => return self.find(shell),
            Some(row) if !self.is_changing => self.cursor.follow(row),
            Some(row) => self.cursor.chosen = row,
            None if self.is_changing => {
                self.cursor = RowCursor::default();
                self.cursor.chosen = usize::from(findings.rows.first() == Some(&LibraryRow::Up));
            }
            None => {}
        }
        if let Some(missing) = shell.library.visits.open_folder().get(findings.folder.len()) {
            shell.toast(shell.say_with(text::EMPTY_FOLDER, &[missing]));
            shell.library.visits.set_open_folder(findings.folder.clone(), &mut shell.store);
        }
        self.cursor.settle(&findings.rows, LibraryLayout::new(shell.surface()));
        (self.findings, self.is_changing) = (findings, false);
        if std::mem::take(&mut self.picks_when_found) {
            self.pick(shell);
        }
    }

    fn edit(&mut self, typing: Typing, shell: &Shell) {
        typing.apply(&mut self.typed, LONGEST_SEARCH);
        self.change_rows(None, shell);
    }

    /// Pasted levels are opened, and one line is searched for.
    fn paste(&mut self, text: &str, shell: &mut Shell) {
        if text.len() <= 4 * LONGEST_SEARCH && !text.trim().contains(['\n', '#']) {
            self.edit(Typing::Text(text.trim()), shell);
        } else {
            shell.go(Destination::Pasted(GameId::Stone, text.to_owned()));
        }
    }

    fn go_to_folder(&mut self, folder: Vec<String>, anchor: Option<Anchor>, shell: &mut Shell) {
        shell.library.visits.set_open_folder(folder, &mut shell.store);
        self.change_rows(anchor, shell);
    }

    /// Says whether there was a folder to leave.
    fn go_up(&mut self, shell: &mut Shell) -> bool {
        let mut folder = self.findings.folder.clone();
        let Some(left) = folder.pop() else { return false };
        self.go_to_folder(folder, Some(Anchor::Folder(left)), shell);
        true
    }

    /// Out of the search, or else the folder, or else the library.
    fn go_back(&mut self, shell: &mut Shell) {
        shell.play(Sound::MenuBack);
        if !self.typed.is_empty() {
            self.edit(Typing::Clear, shell);
        } else if !self.go_up(shell) {
            shell.pop();
        }
    }

    fn pick(&mut self, shell: &mut Shell) {
        self.picks_when_found = self.is_changing;
        let Some(row) = self.chosen().filter(|_| !self.is_changing) else { return };
        shell.play(Sound::MenuPick);
        match row {
            LibraryRow::Heading(_) => {}
            LibraryRow::Up => _ = self.go_up(shell),
            LibraryRow::OpenFile => shell.go(Destination::Browse),
            LibraryRow::AddFolder => FileBrowser::open(BrowserPurpose::Folder, shell),
            LibraryRow::Folder { item, .. } => {
                let folder =
                    self.findings.item(item).folder[..=self.findings.folder.len()].to_vec();
                self.go_to_folder(folder, None, shell);
            }
            LibraryRow::Collection { item, .. } => {
                let id = self.findings.item(item).id.clone();
                let levels = LevelSelect::where_left(id, shell);
                shell.push(levels.over_library(self.level_use));
            }
            LibraryRow::Level { item, number, .. } => {
                shell.go(self.level_use.destination(self.findings.item(item).id.clone(), number));
            }
        }
    }

    /// Whether the chosen row is a folder that was added, or a file that was opened from elsewhere.
    fn can_unlist(&self) -> bool {
        match self.chosen() {
            Some(LibraryRow::Folder { item, .. }) if self.findings.folder.is_empty() => {
                self.findings.item(item).added_folder.is_some()
            }
            Some(LibraryRow::Collection { item, .. }) => self.findings.item(item).is_stray,
            _ => false,
        }
    }

    fn unlist(&mut self, shell: &mut Shell) {
        let Some(row @ (LibraryRow::Folder { item, .. } | LibraryRow::Collection { item, .. })) =
            self.chosen()
        else {
            return;
        };
        let (item, visits) = (self.findings.item(item), &mut shell.library.visits);
        match &item.added_folder {
            Some(folder) => visits.remove_folder(folder, &mut shell.store),
            None => visits.forget(&item.id, &mut shell.store),
        }
        let name = wording::listed(row, &self.findings, shell).name;
        shell.toast(shell.say_with(text::UNLISTED, &[&name]));
        shell.library.start_index(&shell.store, &shell.jobs);
    }

    /// The chosen row's file, if this is a page.
    fn deletable(&self, shell: &Shell) -> Option<&PathBuf> {
        let Some(LibraryRow::Collection { item, .. }) = self.chosen() else { return None };
        let ShelfId::File(path) = &self.findings.item(item).id else { return None };
        shell.page.is_some().then_some(path)
    }

    fn controls(&self, shell: &Shell) -> &'static [Control] {
        match self.deletable(shell) {
            _ if self.can_unlist() => WITH_UNLIST,
            Some(_) => WITH_DELETE,
            None => CONTROLS,
        }
    }

    /// Says whether the key was one of the screen's own.
    fn handle_key(&mut self, stroke: Stroke, shell: &mut Shell) -> bool {
        let is_typing = !self.typed.is_empty();
        match stroke.key {
            Key::Backspace if is_typing => self.edit(Typing::Erase, shell),
            _ if stroke.is_repeat => return false,
            Key::Escape => self.go_back(shell),
            Key::Enter => self.pick(shell),
            Key::Backspace | Key::Left if !is_typing => _ = self.go_up(shell),
            Key::Right if matches!(self.chosen(), Some(LibraryRow::Folder { .. })) => {
                self.pick(shell);
            }
            Key::Delete if self.can_unlist() => self.unlist(shell),
            Key::Delete => {
                let Some(path) = self.deletable(shell).cloned() else { return false };
                shell.push(Menu::new(FileDeletion(path)));
            }
            // These work on every screen but one with a text field, and this one always has that.
            _ if stroke.is_shortcut('o') => shell.go(Destination::Browse),
            Key::Function(_) if stroke.action == Some(Action::FullScreen) => {
                shell.change_settings(|settings| settings.full_screen ^= true);
            }
            _ => return false,
        }
        true
    }

    fn exhibit(&self, shell: &Shell) -> Option<Exhibit> {
        let (item, number) = match self.chosen()? {
            LibraryRow::Folder { item, .. } | LibraryRow::Collection { item, .. } => (item, None),
            LibraryRow::Level { item, number, .. } => (item, Some(number)),
            _ => return None,
        };
        let id = self.findings.item(item).id.clone();
        let number = number.or(shell.library.visits.place_in(&id));
        Some(Exhibit { id, number, area: LibraryLayout::new(shell.surface()).picture() })
    }

    fn draw_rows(&self, canvas: &mut Canvas, layout: LibraryLayout, shell: &Shell) {
        let rows = &self.findings.rows;
        let in_view = self.cursor.in_view(rows, layout);
        panel::scroll_bar(canvas, layout.scroll_track(), in_view.start, layout.shown, rows.len());
        for (place, index) in in_view.enumerate() {
            let area = layout.row(place);
            match rows[index] {
                LibraryRow::Heading(heading) => draw_heading(canvas, area, shell.say(heading)),
                row => {
                    let is_chosen = index == self.cursor.chosen;
                    wording::listed(row, &self.findings, shell).draw(canvas, area, is_chosen);
                }
            }
        }
        if rows.is_empty() {
            let is_final = !self.is_changing && self.findings.catalogue.unread == 0;
            let remark = if is_final { text::NOTHING_FOUND } else { text::READING };
            layout.draw_remark(canvas, shell.say(remark));
        }
    }
}

impl Screen for LibraryScreen {
    fn offer(&self, offer: &mut OfferedControls, shell: &Shell) {
        offer.main(self.controls(shell)).further(Control::ON_LISTS);
    }

    /// Files and records may have changed while it was covered.
    fn enter(&mut self, shell: &mut Shell) {
        self.has_work = true;
        shell.library.start_index(&shell.store, &shell.jobs);
        // An old catalogue might lack the row to open on.
        if !self.is_changing {
            self.find(shell);
        }
    }

    fn handle(&mut self, event: Event, shell: &mut Shell) {
        self.has_work = true;
        if matches!(event, Event::Down(_) | Event::Wheel(_)) {
            self.has_tapped_field = LibraryLayout::new(shell.surface()).is_on_field(shell.pointer);
        }
        match key_bar::translate(event, self.controls(shell), shell) {
            Event::Press(stroke) if self.handle_key(stroke, shell) => {}
            Event::Text(text) => self.edit(Typing::Text(text), shell),
            Event::Paste(text) => self.paste(text, shell),
            Event::Down(Button::Right) => self.go_back(shell),
            event if self.cursor.handle(event, &self.findings.rows, shell) => self.pick(shell),
            _ => {}
        }
    }

    fn tick(&mut self, shell: &mut Shell) {
        shell.library.poll_index(&mut shell.store, &shell.jobs);
        if let Some(findings) = Job::poll(&mut self.finding) {
            self.show(findings, shell);
        }
        let is_stale = |latest| !Arc::ptr_eq(latest, &self.findings.catalogue);
        let awaits_survey = self.findings.rows.is_empty() && shell.library.is_surveying();
        if self.finding.is_none()
            && !awaits_survey
            && shell.library.catalogue().is_some_and(is_stale)
        {
            self.find(shell);
        }
        self.cursor.settle(&self.findings.rows, LibraryLayout::new(shell.surface()));
        self.showcase.tick(self.exhibit(shell), shell);
        self.has_work =
            shell.library.is_indexing() || self.finding.is_some() || self.showcase.is_painting();
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, _: Ahead) {
        let (layout, findings) = (LibraryLayout::new(shell.surface()), &self.findings);
        layout.draw_frame(canvas, &self.typed, shell.say(text::SEARCH), self.wants_text(shell));
        self.draw_rows(canvas, layout, shell);
        if let Some(row) = self.chosen() {
            let picture = self.exhibit(shell).map(|_| self.showcase.likeness());
            wording::details(row, findings, shell).draw(canvas, layout, picture);
        }
        let (whole, unread) = (findings.catalogue.items.len(), findings.catalogue.unread);
        if unread > 0 {
            layout.draw_reading(
                canvas,
                Fraction { part: (whole - unread) as u32, whole: whole as u32 },
            );
        }
        let way = findings.folder.iter().filter(|_| self.typed.is_empty());
        let title = way.fold(shell.say(text::LIBRARY).to_owned(), |way, name| way + " / " + name);
        hud::top_bar(canvas, title, |pairs| {
            if whole > 0 {
                pairs(&shell.say(text::COLLECTIONS), &whole);
                pairs(&shell.say(text::IS_SOLVED), &findings.solved);
            }
        });
        key_bar::draw(canvas, self.controls(shell), shell);
    }

    fn pace(&self, _: &Shell) -> Pace {
        if self.has_work { Pace::Full } else { Pace::Rest }
    }

    fn wants_text(&self, shell: &Shell) -> bool {
        self.has_tapped_field || !shell.surface().is_touched
    }

    fn caret(&self, shell: &Shell) -> Option<Pos> {
        self.wants_text(shell).then(|| LibraryLayout::new(shell.surface()).caret(&self.typed))
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        self.has_work
    }

    /// The rows, of which the chosen one is marked, and then the pane.
    #[cfg(test)]
    fn page_text(&self, shell: &Shell) -> Option<String> {
        let line = |(index, &row)| {
            let mark = if index == self.cursor.chosen { ">" } else { "" };
            format!("{mark}{}", wording::listed(row, &self.findings, shell).name)
        };
        let rows = Vec::from_iter(self.findings.rows.iter().enumerate().map(line));
        let details = wording::details(self.chosen()?, &self.findings, shell);
        let pane = details.solved.map(|(_, words)| words).into_iter().chain(details.remarks);
        Some(format!("{} | {}", rows.join(", "), Vec::from_iter(pane).join(", ")))
    }
}
