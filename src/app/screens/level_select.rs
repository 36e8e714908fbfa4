//! Choosing a level from the campaign or any collection. Every level is open.

use std::path::PathBuf;
use std::sync::Arc;

use super::collection_menu::{CollectionCommand, CollectionMenu, CollectionRequest, KEYED};
use super::file_browser::FileBrowser;
use super::level_grid::LevelGrid;
use super::ranking::{Ranking, copy_best};
use super::typed_number::TypedNumber;
use crate::app::control::{Control, OfferedControls};
use crate::app::destination::{Destination, LevelUse, Transfer};
use crate::app::event::{Event, Grip};
use crate::app::games::GameId;
use crate::app::input::{Button, Key};
use crate::app::library::{self, Completion, Shelf, ShelfId};
use crate::app::menu::Menu;
use crate::app::pace::{Ahead, Pace};
use crate::app::shell::{BrowserPurpose, Reply, Screen, Shell};
use crate::app::widgets::{CardCursor, Standing, key_bar};
use crate::art::sound::Sound;
use crate::grid::Pos;
use crate::jobs::{self, Job};
use crate::raster::Canvas;
use crate::stone::format::read_moves;
use crate::store::Notice;
use crate::store::level_files::OpenError;
use crate::text::problems::Problem;
use crate::text::{campaign, keys, library as text, menu};
use crate::view::hud;

pub(crate) struct LevelSelect {
    id: ShelfId,
    /// The level to open on. With none, it is the first that is unsolved.
    first_choice: Option<usize>,
    /// `None` until its file has been read.
    grid: Option<Result<LevelGrid, OpenError>>,
    reading: Option<Job<Result<Shelf, OpenError>>>,
    /// Counting builds every level, so the grid does not wait for it.
    counting: Option<Job<(Completion, bool)>>,
    completion: Option<Completion>,
    has_solutions: bool,
    /// The writing of a pasted collection to the player's folder.
    keeping: Option<Job<Result<PathBuf, Notice>>>,
    typed: TypedNumber,
    level_use: LevelUse,
    /// Whether the library is the screen below.
    is_over_library: bool,
    /// It is left once more as it closes under a game, and that is no visit.
    is_on_top: bool,
}

impl LevelSelect {
    pub(crate) fn new(id: ShelfId, number: usize) -> LevelSelect {
        LevelSelect {
            id,
            first_choice: Some(number),
            grid: None,
            reading: None,
            counting: None,
            completion: None,
            has_solutions: false,
            keeping: None,
            typed: TypedNumber::default(),
            level_use: LevelUse::Play,
            is_over_library: false,
            is_on_top: false,
        }
    }

    /// Opens on the level that the collection was left on, or else on its first unsolved one.
    pub(crate) fn where_left(id: ShelfId, shell: &Shell) -> LevelSelect {
        LevelSelect { first_choice: shell.library.visits.place_in(&id), ..LevelSelect::new(id, 1) }
    }

    pub(crate) fn for_editing(self) -> LevelSelect {
        LevelSelect { level_use: LevelUse::Edit, ..self }
    }

    pub(super) fn over_library(self, level_use: LevelUse) -> LevelSelect {
        LevelSelect { level_use, is_over_library: true, ..self }
    }

    fn grid(&self) -> Option<&LevelGrid> {
        self.grid.as_ref()?.as_ref().ok()
    }

    /// The number of the chosen level.
    pub(in crate::app) fn chosen(&self) -> usize {
        self.grid().map(LevelGrid::chosen).or(self.first_choice).unwrap_or(1)
    }

    fn choose(&mut self, number: usize, shell: &Shell) {
        self.first_choice = Some(number);
        if let Some(Ok(grid)) = &mut self.grid {
            grid.choose(number, shell);
        }
    }

    /// Shows the shelf at once if it is in memory, and has a job see whether its file has changed.
    fn load(&mut self, shell: &mut Shell) {
        if let Some(shelf) = shell.library.at_hand(&self.id) {
            self.show(shelf, shell);
        }
        let reading = shell.library.reading(&self.id);
        self.reading = Some(shell.jobs.start(reading));
    }

    fn show(&mut self, shelf: Shelf, shell: &Shell) {
        match &mut self.grid {
            Some(Ok(grid)) if Arc::ptr_eq(&grid.shelf.collection, &shelf.collection) => {
                grid.count_stars(shell);
            }
            _ => self.grid = Some(Ok(LevelGrid::new(shelf, self.chosen(), shell))),
        }
    }

    fn poll_jobs(&mut self, shell: &mut Shell) {
        match Job::poll(&mut self.reading) {
            Some(Ok(shelf)) => {
                shell.library.keep(shelf.clone());
                self.show(shelf.clone(), shell);
                let records = shell.store.record_reader();
                self.counting = Some(shell.jobs.start(jobs::prepare(move || {
                    (shelf.listing().completion(&records), shelf.listing().has_solutions)
                })));
            }
            Some(Err(error)) => (self.grid, self.completion) = (Some(Err(error)), None),
            None => {}
        }
        if let Some((completion, has_solutions)) = Job::poll(&mut self.counting) {
            if self.first_choice.is_none() && self.chosen() == 1 {
                self.choose(completion.unsolved_after(0).unwrap_or(1), shell);
            }
            (self.completion, self.has_solutions) = (Some(completion), has_solutions);
        }
        match Job::poll(&mut self.keeping) {
            Some(Ok(path)) => {
                shell.toast(shell.say_with(text::KEPT, &[&shell.store.level_files().shown(&path)]));
                self.id = ShelfId::file(&path);
                self.load(shell);
            }
            Some(Err(notice)) => shell.toast(notice.describe(shell.language())),
            None => {}
        }
    }

    fn is_waiting(&self) -> bool {
        self.reading.is_some() || self.counting.is_some() || self.keeping.is_some()
    }

    fn offers(&self, command: CollectionCommand, shell: &Shell) -> bool {
        use CollectionCommand::*;
        let Some(grid) = self.grid() else { return command == Library };
        let is_won = |key| Standing::of(key, shell).best.is_some();
        match command {
            Library | Edit => true,
            _ if self.level_use == LevelUse::Edit => false,
            Keep => self.id == ShelfId::Pasted && shell.store.root().is_some(),
            // The campaign's own solutions would win it at a stroke.
            Import => self.has_solutions && self.id != ShelfId::Campaign,
            Export => shell.store.root().is_some(),
            Records | CopyBest => grid.chosen_key().is_some_and(is_won),
            NextUnsolved => self.completion.is_some(),
            // Whoever has won the campaign's last level may see the ending again.
            Credits => {
                let last = grid.shelf.chapters.last().and_then(|chapter| chapter.keys.last());
                self.id == ShelfId::Campaign && last.is_some_and(|(_, key)| is_won(key))
            }
            More | ImportFile | ImportClipboard | CopyAll => true,
        }
    }

    /// The bar has only the keys that are of use just now. The menu has them all.
    fn controls(&self, shell: &Shell) -> Vec<Control> {
        let solved = self.completion.as_ref().map(|it| it.solved).unwrap_or_default();
        let is_shown = |command: &CollectionCommand| match command {
            CollectionCommand::Export => false,
            CollectionCommand::NextUnsolved => solved.part > 0 && !solved.is_whole(),
            CollectionCommand::Import => !solved.is_whole(),
            CollectionCommand::Edit => self.level_use == LevelUse::Play,
            _ => true,
        };
        let commands = KEYED.iter().map(|keyed| keyed.0).filter(is_shown);
        let keyed = commands.filter(|&it| self.offers(it, shell)).filter_map(|it| it.control());
        let pick = if self.level_use == LevelUse::Edit { keys::EDIT } else { keys::OPEN };
        [Control::BACK, Control::Fixed(Key::Enter, pick)].into_iter().chain(keyed).collect()
    }

    fn run(&mut self, command: CollectionCommand, shell: &mut Shell) {
        let (id, number) = (self.id.clone(), self.chosen());
        let key = self.grid().and_then(LevelGrid::chosen_key).cloned();
        let transfer = Destination::Transfer;
        match command {
            CollectionCommand::CopyBest => key.iter().for_each(|key| copy_best(key, shell)),
            _ if !self.offers(command, shell) => {}
            CollectionCommand::Library => {
                // The library opens on the latest visit.
                self.leave(shell);
                shell.pop();
                if !self.is_over_library {
                    shell.go(Destination::Library(self.level_use));
                }
            }
            CollectionCommand::Keep => self.keep(shell),
            CollectionCommand::NextUnsolved => {
                match self.completion.as_ref().and_then(|it| it.unsolved_after(number)) {
                    Some(unsolved) => self.choose(unsolved, shell),
                    None => shell.tell(text::ALL_SOLVED),
                }
                shell.play(Sound::MenuMove);
            }
            CollectionCommand::Records => {
                key.into_iter().for_each(|key| shell.push(Ranking::menu(key, shell)));
            }
            CollectionCommand::Import => shell.go(transfer(Transfer::Import(id))),
            CollectionCommand::ImportFile => FileBrowser::open(BrowserPurpose::Solutions, shell),
            // The menu asks for the clipboard itself, and returns its text.
            CollectionCommand::ImportClipboard => {}
            CollectionCommand::Export => shell.go(transfer(Transfer::Export(id))),
            CollectionCommand::CopyAll => shell.go(transfer(Transfer::Copy(id))),
            CollectionCommand::Edit => shell.go(Destination::EditLevel(id, number)),
            CollectionCommand::Credits => shell.go(Destination::PartEnd(id, self.count())),
            CollectionCommand::More => {
                let menu = CollectionMenu::new(self.name(shell), |it| self.offers(it, shell));
                shell.push(Menu::new(menu));
            }
        }
    }

    fn keep(&mut self, shell: &Shell) {
        let (Some(grid), Some(folder)) = (self.grid(), library::levels_folder(&shell.store)) else {
            return;
        };
        let (collection, files) = (Arc::clone(&grid.shelf.collection), shell.store.level_files());
        let name = grid.shelf.file_stem(shell.language()) + ".txt";
        self.keeping = Some(
            shell
                .jobs
                .start(jobs::prepare(move || files.import(&folder, &name, collection.bytes()))),
        );
    }

    fn import_text(&self, text: String, shell: &mut Shell) {
        let transfer = Transfer::ImportText { text, shelf: self.id.clone(), number: self.chosen() };
        shell.go(Destination::Transfer(transfer));
    }

    fn count(&self) -> usize {
        self.grid().map_or(0, |grid| grid.shelf.collection.count())
    }

    fn name(&self, shell: &Shell) -> String {
        let language = shell.language();
        self.grid().map_or_else(|| self.id.title("", language), |grid| grid.shelf.title(language))
    }

    fn draw_top_bar(&self, canvas: &mut Canvas, shell: &Shell) {
        let mut title = self.name(shell);
        if let Some(part) = self.grid().and_then(LevelGrid::part) {
            title += &format!("  ·  {}", part.get(shell.language()));
        }
        hud::top_bar(canvas, title, |pairs| match (self.grid(), &self.completion) {
            (Some(grid), _) if !grid.shelf.chapters.is_empty() => {
                pairs(&shell.say(campaign::WON), &grid.totals.levels);
                pairs(&shell.say(campaign::STARS), &grid.totals.stars);
            }
            (_, Some(Completion { solved, .. })) => {
                pairs(&"", &text::SOLVED.with(shell.language(), &[&solved.part, &solved.whole]));
            }
            _ => {}
        });
    }
}

impl Screen for LevelSelect {
    fn offer(&self, offer: &mut OfferedControls, shell: &Shell) {
        offer.main(&self.controls(shell)).further(Control::ON_LISTS);
    }

    fn grip(&self, pos: Pos, shell: &Shell) -> Grip {
        if self.grid().is_some_and(|grid| grid.has_bar_at(pos, shell)) {
            Grip::Drag
        } else {
            Grip::CARDS
        }
    }

    fn enter(&mut self, shell: &mut Shell) {
        self.is_on_top = true;
        self.load(shell);
    }

    fn leave(&mut self, shell: &mut Shell) {
        if std::mem::take(&mut self.is_on_top) && self.grid().is_some() {
            shell.visit(self.id.clone(), self.chosen());
        }
    }

    fn handle(&mut self, event: Event, shell: &mut Shell) {
        let (event, count) =
            (key_bar::translate(event, &self.controls(shell), shell), self.count());
        if let Some(command) = CollectionCommand::of(event) {
            self.typed = TypedNumber::default();
            return self.run(command, shell);
        }
        match event {
            Event::Press(stroke) if self.typed.take(stroke, count) => {
                self.typed.get().into_iter().for_each(|number| self.choose(number, shell));
            }
            Event::Paste(text) if read_moves(text).is_ok_and(|moves| !moves.is_empty()) => {
                self.import_text(text.to_owned(), shell);
            }
            Event::Paste(text) => shell.go(Destination::Pasted(GameId::Stone, text.to_owned())),
            Event::Down(Button::Left) if shell.pointer.y < hud::play_area(shell.screen).y => {
                self.run(CollectionCommand::Library, shell);
            }
            _ => match &mut self.grid {
                Some(Ok(grid)) => {
                    if grid.handle(event, shell) {
                        shell.go(self.level_use.destination(self.id.clone(), grid.chosen()));
                    }
                }
                _ => _ = CardCursor::on(0).handle(event, 0, shell),
            },
        }
    }

    fn receive(&mut self, reply: Reply, shell: &mut Shell) {
        match reply.take() {
            Ok(CollectionRequest::Command(command)) => self.run(command, shell),
            Ok(CollectionRequest::Solutions(text)) => self.import_text(text, shell),
            Err(_) => {}
        }
    }

    fn tick(&mut self, shell: &mut Shell) {
        self.typed.tick();
        self.poll_jobs(shell);
        if let Some(Ok(grid)) = &mut self.grid {
            grid.tick(shell);
        }
    }

    fn pace(&self, shell: &Shell) -> Pace {
        let is_painted = self.grid().is_none_or(|grid| grid.is_painted(shell));
        if self.is_waiting() || !is_painted { Pace::Full } else { Pace::Rest }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, _: Ahead) {
        let draw_remark = |canvas: &mut Canvas, remark: &str| {
            CardCursor::on(0).draw(canvas, 0, ["", remark], |_, _, _| {});
        };
        match &self.grid {
            Some(Ok(grid)) => {
                let [title, facts] = grid.caption(shell);
                let typed = self.typed.get().map(|it| shell.say_with(text::GO_TO, &[&it]));
                grid.draw(canvas, [&title, &typed.unwrap_or(facts)], shell);
            }
            Some(Err(problem)) => draw_remark(canvas, &problem.describe(shell.language())),
            None => draw_remark(canvas, shell.say(menu::LOADING)),
        }
        self.draw_top_bar(canvas, shell);
        key_bar::draw(canvas, &self.controls(shell), shell);
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        self.is_waiting() || self.grid().is_some_and(|grid| grid.cards.is_painting())
    }

    #[cfg(test)]
    fn page_text(&self, shell: &Shell) -> Option<String> {
        let solved = self.completion.as_ref()?.solved;
        Some(format!("{} {solved} | {}", self.name(shell), self.grid()?.caption(shell).join(" | ")))
    }
}
