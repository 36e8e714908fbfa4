//! Copying a level or a part of one as text, and making sense of text that is pasted.

use std::sync::Arc;

use super::commands::EditCommand;
use super::document::Document;
use super::solvability::SolvabilityCheck;
use super::status::tell_what_is_missing;
use super::workspace::{MANY_TILES, Workspace};
use crate::app::handover;
use crate::app::shell::Shell;
use crate::grid::Dir;
use crate::jobs::{self, Job};
use crate::stone::draft::{Draft, DraftBoard};
use crate::stone::format::{FileError, read_level, read_moves, write_level};
use crate::stone::generate::Recipe;
use crate::stone::web_link::{TooBigToLink, WebLink};
use crate::stone::{Level, Rules};
use crate::text::editor as text;
use crate::text::problems::Problem;

#[derive(Debug, Default)]
pub(super) struct EditorClipboard {
    copied: Option<Arc<CopiedPart>>,
    /// A large part that is being copied, and its text once more for the system's clipboard.
    copying: Option<Job<(CopiedPart, String)>>,
    reading: Option<Job<PastedText>>,
}

/// Rows of tiles cannot hold a part's links and place notes, so it is known again by its text.
#[derive(Debug)]
struct CopiedPart {
    rows: String,
    board: DraftBoard,
}

impl EditorClipboard {
    /// Copies the selection as rows, or else the whole level as a file.
    pub(super) fn copy(
        &mut self,
        workspace: &Workspace,
        check: &SolvabilityCheck,
        shell: &mut Shell,
    ) {
        let (board, selection) = (workspace.board(), workspace.toolbox().selection);
        if selection.is_none() && board.is_complete() {
            self.copied = None;
            let level = check.level_maker(workspace.draft());
            return shell
                .copy_when_made(move || level().as_ref().map(write_level).unwrap_or_default());
        }
        let (area, whole) =
            (selection.unwrap_or(board.area()), Arc::clone(workspace.draft().board()));
        let copy = move || {
            let board = whole.part(area);
            let rows = board.rows();
            (CopiedPart { rows: rows.clone(), board }, rows)
        };
        if area.size().area() > MANY_TILES {
            self.copying = Some(shell.jobs.start(jobs::prepare(copy)));
        } else {
            self.finish_copy(copy(), shell);
        }
    }

    fn finish_copy(&mut self, (part, text): (CopiedPart, String), shell: &mut Shell) {
        self.copied = Some(Arc::new(part));
        shell.copy(text);
    }

    pub(super) fn cut(
        &mut self,
        workspace: &mut Workspace,
        check: &SolvabilityCheck,
        shell: &mut Shell,
    ) {
        if workspace.toolbox().selection.is_some() {
            self.copy(workspace, check, shell);
            workspace.run(EditCommand::Erase, shell);
        }
    }

    /// Begins to take a level, a link, some rows of tiles or a solution. Long text is read in the
    /// background. A maze's code is returned, to be generated.
    pub(super) fn paste(
        &mut self,
        pasted: &str,
        workspace: &mut Workspace,
        check: &mut SolvabilityCheck,
        shell: &mut Shell,
    ) -> Option<Recipe> {
        if pasted.len() <= MANY_TILES
            && let Ok(recipe) = pasted.trim().parse()
        {
            return Some(recipe);
        }
        let linked;
        let pasted = match WebLink::find(pasted).map(WebLink::read) {
            Some(Ok(WebLink::Maze(recipe) | WebLink::Ladder(recipe))) => return Some(recipe),
            Some(Ok(WebLink::Level(level))) => {
                linked = write_level(&level);
                &linked
            }
            Some(Err(error)) => {
                shell.toast(error.describe(shell.language()));
                return None;
            }
            Some(Ok(WebLink::Campaign(_))) | None => pasted,
        };
        let board = workspace.board();
        let replaces_all =
            Document::is_blank(board) || workspace.toolbox().selection == Some(board.area());
        let (text, rules, copied) = (pasted.to_owned(), board.rules(), self.copied.clone());
        let read = move || match copied.filter(|copied| copied.rows.lines().eq(text.lines())) {
            Some(copied) => PastedText::Part(copied.board.with_rules(rules)),
            None => PastedText::read(&text, rules, replaces_all),
        };
        if pasted.len() > MANY_TILES {
            self.reading = Some(shell.jobs.start(jobs::prepare(read)));
        } else {
            read().apply(workspace, check, shell);
        }
        None
    }

    pub(super) fn is_busy(&self) -> bool {
        self.copying.is_some() || self.reading.is_some()
    }

    pub(super) fn tick(
        &mut self,
        workspace: &mut Workspace,
        check: &mut SolvabilityCheck,
        shell: &mut Shell,
    ) {
        if let Some(copied) = Job::poll(&mut self.copying) {
            self.finish_copy(copied, shell);
        }
        if let Some(pasted) = Job::poll(&mut self.reading) {
            pasted.apply(workspace, check, shell);
        }
    }
}

/// Copies a link to the level. A browser allows that only just after a press, so it is made here
/// and now: a board that may fit is small.
pub(super) fn share(draft: &Draft, check: &SolvabilityCheck, shell: &mut Shell) {
    if !WebLink::may_hold(draft.board().size()) {
        return handover::share(Err(TooBigToLink), shell);
    }
    match draft.board().is_complete().then(check.level_maker(draft)).flatten() {
        Some(level) => handover::share(WebLink::Level(Box::new(level)).fragment(), shell),
        None => tell_what_is_missing(draft.board(), shell),
    }
}

/// What pasted text turned out to be.
#[derive(Debug)]
enum PastedText {
    /// A level that takes the place of the draft's.
    Whole(Box<Level>),
    /// Tiles to be put down, under the draft's rules.
    Part(DraftBoard),
    Moves(Vec<Dir>),
    Nothing(FileError),
}

impl PastedText {
    fn read(text: &str, rules: Rules, replaces_all: bool) -> PastedText {
        let part = |board: DraftBoard| PastedText::Part(board.with_rules(rules));
        match read_level(text) {
            Ok(level) if replaces_all => PastedText::Whole(Box::new(level)),
            Ok(level) => part(DraftBoard::of_level(&level)),
            Err(error) => (DraftBoard::from_rows(text, rules).map(part))
                .or_else(|| read_moves(text).ok().map(PastedText::Moves))
                .unwrap_or(PastedText::Nothing(error)),
        }
    }

    fn apply(self, workspace: &mut Workspace, check: &mut SolvabilityCheck, shell: &mut Shell) {
        match self {
            PastedText::Whole(level) => {
                check.try_first(level.solution.as_deref().unwrap_or_default());
                workspace.replace_level(*level, shell);
            }
            PastedText::Part(part) => workspace.carry(part, shell),
            PastedText::Moves(moves) if check.offer(workspace.draft(), &moves) => {
                shell.tell(text::GOOD_SOLUTION);
            }
            PastedText::Moves(_) => shell.tell(text::NOT_A_WIN),
            PastedText::Nothing(error) => shell.toast(error.describe(shell.language())),
        }
    }
}
