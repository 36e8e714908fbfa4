//! Copying a level or a part of one as text, and making sense of text that is pasted.

use super::commands::EditCommand;
use super::document::Document;
use super::solvability::SolvabilityCheck;
use super::workspace::Workspace;
use crate::app::shell::Shell;
use crate::stone::draft::DraftBoard;
use crate::stone::format::{read_level, read_moves, write_level};
use crate::stone::generate::Recipe;
use crate::text::editor as text;
use crate::text::problems::Problem;

#[derive(Debug, Default)]
pub(super) struct EditorClipboard {
    /// The part that was last copied, and its text. Rows of tiles cannot hold its links and place notes.
    copied: Option<(String, DraftBoard)>,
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
        let part = board.part(selection.unwrap_or(board.area()));
        let rows = part.rows();
        self.copied = Some((rows.clone(), part));
        shell.copy(rows);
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

    /// Takes a level, some rows of tiles or a solution. A maze's code is returned, to be generated.
    pub(super) fn paste(
        &self,
        pasted: &str,
        workspace: &mut Workspace,
        check: &mut SolvabilityCheck,
        shell: &mut Shell,
    ) -> Option<Recipe> {
        if let Some((rows, part)) = &self.copied
            && rows.lines().eq(pasted.lines())
        {
            workspace.carry(part, shell);
            return None;
        }
        if let Ok(recipe) = pasted.trim().parse() {
            return Some(recipe);
        }
        let board = workspace.board();
        let replaces_all =
            Document::is_blank(board) || workspace.toolbox().selection == Some(board.area());
        match (read_level(pasted), DraftBoard::from_rows(pasted, board.rules()), read_moves(pasted))
        {
            (Ok(level), ..) if replaces_all => {
                check.try_first(level.solution.as_deref().unwrap_or_default());
                workspace.replace_level(level, shell);
            }
            (Ok(level), ..) => workspace.carry(&DraftBoard::of_level(&level), shell),
            (_, Some(part), _) => workspace.carry(&part, shell),
            (.., Ok(moves)) if check.offer(workspace.draft(), &moves) => {
                shell.tell(text::GOOD_SOLUTION)
            }
            (.., Ok(_)) => shell.tell(text::NOT_A_WIN),
            (Err(error), ..) => shell.toast(error.describe(shell.language())),
        }
        None
    }
}
