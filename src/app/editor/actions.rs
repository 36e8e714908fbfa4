//! Carries out the commands of keys and buttons.

use super::Editor;
use super::command::{Command, TOOLS, Tool};
use super::document::Document;
use super::gesture::Gesture;
use super::picture::HELP;
use crate::app::input::Request;
use crate::app::library::Origin;
use crate::app::menu::cycle;
use crate::app::shell::Shell;
use crate::app::stone::Opening;
use crate::app::widgets::HelpScreen;
use crate::art::sound::Sound;
use crate::grid::{Pos, Rect};
use crate::stone::draft::{Clip, Notes, Plan, Turn};
use crate::stone::format::{read_level, read_moves, write_level};
use crate::stone::{Game, Level};
use crate::text::editor as text;
use crate::text::problems::Problem;

impl Editor {
    pub(super) fn run(&mut self, command: Command, shell: &mut Shell) {
        let keeps_gesture = match command {
            Command::Turn(_) => matches!(self.gesture, Gesture::Carrying { .. }),
            _ => matches!(command, Command::Zoom(_) | Command::Fit),
        };
        if !keeps_gesture {
            self.give_up();
            self.notice_change();
        }
        let count = self.palette().len() as i32;
        match command {
            Command::Tool(tool) => self.take_tool(tool, shell),
            Command::NextTool(turn) => {
                let tools = TOOLS.map(|entry| entry.command);
                self.run(cycle(&tools, Command::Tool(self.tool), turn), shell);
            }
            Command::Brush(index) => self.take_brush(index, shell),
            Command::NextBrush(turn) => {
                self.take_brush((self.brush as i32 + turn).rem_euclid(count) as usize, shell);
            }
            Command::Pick => {
                let square = self.draft.plan().get(self.cursor);
                let index = self.palette().iter().position(|brush| Some(brush.square) == square);
                if let Some(index) = index {
                    self.take_brush(index, shell);
                }
            }
            Command::Erase => {
                self.erase(
                    self.selection.unwrap_or(Rect::between(self.cursor, self.cursor)),
                    shell,
                );
            }
            Command::Crop => {
                if let Some(area) = self.selection {
                    self.replace_plan(self.draft.plan().part(area), shell);
                }
            }
            Command::Undo | Command::Redo => self.revise(command, shell),
            Command::SelectAll => {
                self.take_tool(Tool::Select, shell);
                self.selection = Some(self.draft.plan().area());
            }
            Command::Copy => self.copy(shell),
            Command::Cut => {
                if let Some(area) = self.selection {
                    self.copy(shell);
                    self.erase(area, shell);
                }
            }
            Command::Paste => shell.request(Request::Paste),
            Command::Turn(turn) => self.turn(turn, shell),
            Command::Zoom(steps) => self.zoom(
                steps,
                self.lens(shell).frame().rect_of(self.cursor_on_board()).centre(),
                shell,
            ),
            Command::Fit => self.lens = None,
            Command::Test => self.test(shell),
            Command::Save => self.ask_to_save(None, shell),
            Command::SaveAs => self.show_save_as(None, shell),
            Command::Help => shell.push(HelpScreen(HELP)),
        }
    }

    fn take_tool(&mut self, tool: Tool, shell: &mut Shell) {
        self.tool = tool;
        self.door = None;
        self.tells_of_brush = false;
        self.selection.take_if(|_| !matches!(tool, Tool::Select | Tool::Pan));
        shell.play(Sound::MenuMove);
    }

    /// Choosing a tile means wanting to paint with it.
    fn take_brush(&mut self, index: usize, shell: &mut Shell) {
        if index < self.palette().len() {
            self.take_tool(if self.tool.paints() { self.tool } else { Tool::Pencil }, shell);
            self.brush = index;
            self.tells_of_brush = true;
        }
    }

    fn erase(&mut self, area: Rect, shell: &mut Shell) {
        self.draft.erase(area);
        self.commit(Sound::Paint, shell);
    }

    fn revise(&mut self, command: Command, shell: &mut Shell) {
        let before = self.draft.version();
        let size = self.draft.plan().size();
        if command == Command::Undo {
            self.draft.undo();
        } else {
            self.draft.redo();
        }
        if self.draft.version() != before {
            self.selection = None;
            shell.play(Sound::Undo);
        }
        if self.draft.plan().size() != size {
            self.frame_board(shell);
        }
    }

    /// Turns what the cursor carries, or else the selection about its middle, or else the board.
    fn turn(&mut self, turn: Turn, shell: &mut Shell) {
        let whole = self.draft.plan().area();
        if let Gesture::Carrying { clip, grip } = &mut self.gesture {
            *grip = turn.apply(*grip, clip.plan.size()).0;
            clip.turn(turn);
        } else if let Some(area) = self.selection.filter(|&area| area != whole) {
            let mut clip = Clip::lifted(self.draft.plan(), area);
            clip.turn(turn);
            let old = area.last() - area.corner();
            let new = clip.plan.area().last();
            let at = area.corner() + Pos::new((old.x - new.x) / 2, (old.y - new.y) / 2);
            let room = whole.last() - new;
            self.put_down(&clip, Pos::new(at.x.min(room.x).max(0), at.y.min(room.y).max(0)), shell);
        } else {
            self.replace_plan(self.draft.plan().turned(turn), shell);
        }
    }

    /// Puts `plan` in place of the whole board, as a step that can be undone.
    pub(super) fn replace_plan(&mut self, plan: Plan, shell: &mut Shell) {
        let is_resized = plan.size() != self.draft.plan().size();
        self.draft.set_plan(plan);
        self.selection = None;
        self.door = None;
        self.commit(Sound::Slide, shell);
        if is_resized {
            self.frame_board(shell);
        }
    }

    /// Takes the board and the notes of `level`, but keeps a title and an author that it lacks.
    pub(super) fn adopt(&mut self, level: &Level, shell: &mut Shell) {
        let (mut notes, old) = (Notes::of(level), self.draft.notes());
        for (new, old) in [(&mut notes.title, &old.title), (&mut notes.author, &old.author)] {
            if new.is_empty() {
                new.clone_from(old);
            }
        }
        self.draft.set_notes(notes);
        self.judge.suggest(level.solution.as_deref().unwrap_or_default());
        self.replace_plan(Plan::of(&level.board), shell);
    }

    /// The draft as a level, with the best solution known.
    pub(super) fn level(&self) -> Option<Level> {
        Some(self.draft.notes().level(self.judge.board(self.draft.plan())?, self.judge.solution()))
    }

    fn test(&mut self, shell: &mut Shell) {
        let Some(level) = self.level() else { return self.tell_what_is_missing(shell) };
        let game = Game::new(level.board.clone());
        Opening::new(level, Origin::Loose).on_trial(game).start(shell);
    }

    pub(super) fn tell_what_is_missing(&self, shell: &mut Shell) {
        shell.play(Sound::Bump);
        shell.toast(self.verdict(shell.language()).0.to_string());
    }

    fn copy(&mut self, shell: &mut Shell) {
        let plan = self.draft.plan();
        let part = plan.part(self.selection.unwrap_or(plan.area()));
        let level = self.selection.is_none().then(|| self.level()).flatten();
        let text = level.as_ref().map_or_else(|| part.rows(), write_level);
        self.copied = level.is_none().then(|| (text.clone(), part));
        shell.copy(text);
    }

    /// Pasted text may be a board, some rows of one, a maze's code or a solution.
    pub(super) fn paste(&mut self, pasted: &str, shell: &mut Shell) {
        self.give_up();
        self.notice_change();
        let plan = self.draft.plan();
        let takes_all = Document::is_blank(plan) || self.selection == Some(plan.area());
        let own = self.copied.as_ref().filter(|(text, _)| text.lines().eq(pasted.lines()));
        if let Some((_, part)) = own {
            return self.carry(part.clone(), shell);
        }
        if let Ok(recipe) = pasted.trim().parse() {
            return self.generate(recipe);
        }
        match (read_level(pasted), Plan::from_rows(pasted, plan.rules()), read_moves(pasted)) {
            (Ok(level), ..) if takes_all => self.adopt(&level, shell),
            (Ok(level), ..) => self.carry(Plan::of(&level.board), shell),
            (_, Some(part), _) => self.carry(part, shell),
            (.., Ok(moves)) if self.judge.offer(plan, &moves) => shell.tell(text::GOOD_SOLUTION),
            (.., Ok(_)) => shell.tell(text::NOT_A_WIN),
            (Err(error), ..) => shell.toast(error.describe(shell.language())),
        }
    }

    fn carry(&mut self, part: Plan, shell: &mut Shell) {
        self.take_tool(Tool::Select, shell);
        self.held = None;
        self.gesture = Gesture::carrying(Clip::copied(part.under(self.draft.plan().rules())));
    }
}
