//! Draws the editor from the state of its parts.

use std::fmt::{self, Display};

use super::commands::{self, EditCommand, EditorCommand};
use super::input::EditorInput;
use super::saver::Saver;
use super::solvability::SolvabilityCheck;
use super::toolbox::Tool;
use super::workspace::Workspace;
use super::{key_help, status};
use crate::app::shell::Shell;
use crate::app::widgets::key_bar;
use crate::art::Theme;
use crate::raster::Canvas;
use crate::stone::{Rules, Tile};
use crate::text::{Device, Language, Text, editor as text, menu, play};
use crate::view::editor::toolbars::{self, ButtonState, EditorLayout};
use crate::view::editor::{DraftPicture, Preview};
use crate::view::{Rune, hud};

pub(super) struct EditorPicture<'a> {
    pub(super) workspace: &'a Workspace,
    pub(super) input: &'a EditorInput,
    pub(super) check: &'a SolvabilityCheck,
    pub(super) saver: &'a Saver,
    pub(super) is_working: bool,
}

impl EditorPicture<'_> {
    pub(super) fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        let workspace = self.workspace;
        let (board, toolbox) = (workspace.board(), workspace.toolbox());
        let (layout, language) = (EditorLayout::new(shell.surface()), shell.language());
        let (view, cursor) = (workspace.view(shell.surface()), workspace.viewer.cursor);
        let shows_cursor = self.input.shows_cursor(view, shell) && board.area().contains(cursor);
        let draft = DraftPicture {
            board,
            theme: Theme::named(&workspace.draft().notes().theme).unwrap_or_default(),
            runes: workspace.runes(),
            place_marks: workspace.place_marks(),
            survey: workspace.survey(),
            faults: self.check.obstacle().map_or(&[], |obstacle| &obstacle.tiles),
            language,
            preview: toolbox.gesture.preview(cursor, board.area()),
            selection: toolbox.gesture.selection(cursor, board.area()).or(toolbox.selection),
            cursor: shows_cursor.then_some(cursor),
            door: toolbox.door,
            shows_links: toolbox.tool == Tool::Link,
        };
        draft.draw(canvas, view);

        let hovered = self.input.hovered(workspace, shell);
        layout.draw_toolbars(canvas);
        for button in commands::buttons(toolbox.palette) {
            let area = layout.button(button.toolbar, button.index);
            let state = self.state_of(button.command, hovered);
            toolbars::draw_button(canvas, area, button.face, state, board.rules(), draft.theme);
        }
        let colour = status::colour(board, self.check);
        layout.draw_footer(canvas, (self.status(language), colour), self.tip(hovered, shell));
        hud::top_bar(canvas, self.heading(language), |pairs| {
            self.counters(&draft, language, pairs)
        });
        key_bar::draw(canvas, key_help::key_bar(toolbox), shell);
    }

    pub(super) fn status(&self, language: Language) -> impl Display {
        fmt::from_fn(move |f| {
            if self.is_working {
                return f.write_str(menu::LOADING.get(language));
            }
            status::words(self.workspace.board(), self.check, language).fmt(f)
        })
    }

    /// The name, key and use of the button under the pointer, or else of the last one chosen.
    pub(super) fn tip(
        &self,
        hovered: Option<EditorCommand>,
        shell: &Shell,
    ) -> (impl Display + use<>, &'static str) {
        let toolbox = self.workspace.toolbox();
        let chosen = EditorCommand::Edit(if toolbox.is_brush_last_choice {
            EditCommand::Brush(toolbox.brush_index)
        } else {
            EditCommand::Tool(toolbox.tool)
        });
        let button = commands::buttons(toolbox.palette)
            .find(|button| button.command == hovered.unwrap_or(chosen))
            .expect("every tool and brush has a button");
        let tip = self.next_step().filter(|_| button.command == chosen).unwrap_or(button.tip);
        let name = shell.say(button.name);
        let shortcut = (shell.device == Device::Keyboard).then_some(button.shortcut);
        let subject = fmt::from_fn(move |f| match shortcut {
            Some(shortcut) => write!(f, "{name} ({shortcut})"),
            None => f.write_str(name),
        });
        (subject, shell.say(tip))
    }

    /// What to do next with the tool, where its usual tip does not apply.
    fn next_step(&self) -> Option<Text> {
        let (board, toolbox) = (self.workspace.board(), self.workspace.toolbox());
        let cursor = self.workspace.viewer.cursor;
        let is_on_unlinked_plate = board.tile(cursor) == Tile::Plate
            && self.workspace.runes().at(cursor, Tile::Plate) == Rune::default();
        match toolbox.tool {
            _ if toolbox.gesture.is_carrying() => Some(text::CARRY_TIP),
            Tool::Link if board.rules() == Rules::Classic => Some(text::NO_LINKS_TIP),
            Tool::Link if toolbox.door.is_some() => Some(text::LINK_KEYS_TIP),
            _ if is_on_unlinked_plate => Some(text::UNLINKED_PLATE_TIP),
            _ => None,
        }
    }

    fn state_of(&self, command: EditorCommand, hovered: Option<EditorCommand>) -> ButtonState {
        use EditCommand::{Brush, Redo, Undo};
        use EditorCommand::{Edit, Save, Test};
        let (draft, toolbox) = (self.workspace.draft(), self.workspace.toolbox());
        let is_classic = draft.board().rules() == Rules::Classic;
        match command {
            Edit(EditCommand::Tool(tool)) if tool == toolbox.tool => ButtonState::Chosen,
            Edit(Brush(index)) if index == toolbox.brush_index && toolbox.tool.paints() => {
                ButtonState::Chosen
            }
            Edit(EditCommand::Tool(Tool::Link)) if is_classic => ButtonState::Disabled,
            Edit(Undo) if !draft.can_undo() => ButtonState::Disabled,
            Edit(Redo) if !draft.can_redo() => ButtonState::Disabled,
            Test | Save if !draft.board().is_complete() => ButtonState::Disabled,
            _ if hovered == Some(command) => ButtonState::Hovered,
            _ => ButtonState::Plain,
        }
    }

    /// The title, after a star if there is unsaved work.
    fn heading(&self, language: Language) -> impl Display {
        let notes = self.workspace.draft().notes();
        let file = self.saver.target().and_then(|target| target.path.file_name()?.to_str());
        let titles =
            [language.pick("", Some(&notes.title_zh)), &notes.title, file.unwrap_or_default()];
        let title = titles.into_iter().find(|title| !title.is_empty());
        let title = title.unwrap_or(play::UNTITLED.get(language));
        let star = if self.saver.is_saved(self.workspace.draft()) { "" } else { "* " };
        fmt::from_fn(move |f| write!(f, "{star}{title:.120}"))
    }

    /// The stones and their targets, the cursor's place, and the size of the figure, the selection
    /// or the board.
    fn counters(&self, draft: &DraftPicture, language: Language, pairs: hud::Pairs) {
        let board = draft.board;
        let [stones, targets] = match board.rules() {
            Rules::Stone => [text::STONES, play::HOLLOWS],
            Rules::Classic => [text::BOX_COUNT, play::GOALS],
        };
        pairs(&stones.get(language), &board.counts().stones);
        pairs(&targets.get(language), &board.counts().targets);
        if board.counts().relics > 0 {
            pairs(&text::RELIC_COUNT.get(language), &board.counts().relics);
        }
        let measured = match draft.preview {
            Preview::Figure(figure, _) => figure.area(),
            _ => draft.selection.unwrap_or(board.area()),
        };
        pairs(&self.workspace.cursor_on_board(), &measured.size());
    }
}
