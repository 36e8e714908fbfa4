//! Passing a level and its moves to and from the clipboard, the editor and a replay.

use super::StoneMode;
use super::opening::Opening;
use crate::app::destination::Destination;
use crate::app::input::Request;
use crate::app::session::Extra;
use crate::app::shell::Shell;
use crate::stone::format::{read_moves, write_level, write_position};
use crate::stone::{Level, Position};
use crate::text::editor::EDIT_THIS;
use crate::text::{menu, play};

impl StoneMode {
    /// The further entries of the pause menu.
    pub(super) fn exchanges(&self) -> Vec<Extra<StoneMode>> {
        let mut entries: Vec<Extra<StoneMode>> = vec![
            (play::COPY_BOARD, StoneMode::copy_board),
            (play::COPY_POSITION, StoneMode::copy_position),
            (play::COPY_MOVES, StoneMode::copy_moves),
            (play::PASTE, |_, shell| shell.request(Request::Paste)),
        ];
        if self.site.recipe.is_some() {
            entries.insert(0, (menu::COPY_CODE, StoneMode::copy_code));
        }
        if self.site.level.solution.is_some() {
            entries.push((play::WATCH_SOLUTION, StoneMode::watch_solution));
        }
        entries.push((EDIT_THIS, StoneMode::edit));
        entries
    }

    fn copy_code(&mut self, shell: &mut Shell) {
        if let Some(recipe) = self.site.recipe {
            shell.copy(recipe.to_string());
        }
    }

    pub(super) fn copy_board(&mut self, shell: &mut Shell) {
        shell.copy(write_level(&Level { solution: None, ..self.site.level.clone() }));
    }

    fn copy_position(&mut self, shell: &mut Shell) {
        shell.copy(write_position(self.game.position()));
    }

    pub(super) fn copy_moves(&mut self, shell: &mut Shell) {
        shell.copy(self.game.lurd());
    }

    /// Pasted moves are watched, from here if they fit and otherwise from the start. Anything else
    /// is taken for a level.
    pub(super) fn paste(&mut self, text: &str, shell: &mut Shell) {
        let Some(moves) = read_moves(text).ok().filter(|moves| !moves.is_empty()) else {
            return super::shelves::open_text(text, shell);
        };
        self.catch_up(0, shell);
        self.interrupt();
        let wins = |mut position: Position| position.play(&moves).map(|()| position.is_won());
        let from_here = wins(self.game.position().clone());
        let from_start = wins(Position::new(self.site.level.board.clone()));
        match (from_here, from_start) {
            (Ok(true), _) | (Ok(false), Ok(false) | Err(_)) => {}
            (_, Ok(_)) => _ = self.rewrite(shell, |game| game.reset()),
            (Err(here), Err(start)) => {
                return shell.toast(shell.say_with(play::MOVE_BLOCKED, &[&(here.max(start) + 1)]));
            }
        }
        self.route.show(moves, false);
    }

    fn watch_solution(&mut self, shell: &mut Shell) {
        self.tally.is_hinted = true;
        let level = self.site.level.clone();
        let solution = level.solution.clone().unwrap_or_default();
        Opening::new(level, self.site.origin.clone()).replaying(solution).start(shell);
    }

    fn edit(&mut self, shell: &mut Shell) {
        shell.go(Destination::EditPlayed(
            Box::new(self.site.level.clone()),
            self.site.origin.clone(),
        ));
    }
}
