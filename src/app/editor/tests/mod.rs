//! The editor, driven through the app as an author drives it.

mod collections;
mod drawing;
mod expeditions;
mod files;

use std::path::Path;

use super::Editor;
use super::commands::EditorCommand::{self, Edit};
use super::commands::{self, EditCommand, ToolbarButton};
use super::document::Document;
use super::toolbox::Tool;
use crate::app::tests::Rig;
use crate::app::widgets::Loading;
use crate::app::{Button, Input, Request};
use crate::grid::Pos;
use crate::stone::Level;
use crate::stone::format::symbols::Square;
use crate::view::editor::toolbars::EditorLayout;

const GATE: &str = "#########\n#P S T#E#\n#     G #\n#########\nLink: 7,3 <- 6,2\n";

/// The keys from the editor to each entry of its menu.
const DETAILS: &str = "Esc Down Down Down Enter";
const RESIZE: &str = "Esc Down Down Down Down Enter";
const RULES: &str = "Esc Down Down Down Down Down Enter";
const MAZE: &str = "Esc Down Down Down Down Down Down Enter";
const LEAVE: &str = "Esc End Enter";

impl Rig {
    /// In the editor, on an empty room.
    fn editing(locale: &str, home: Option<&Path>) -> Rig {
        let mut rig = Rig::new(locale, home);
        rig.app.edit(Document::blank());
        rig
    }

    fn paste(&mut self, text: &str) -> &mut Rig {
        self.input(Input::Paste(text.to_owned())).settle()
    }

    /// Waits for the editor to open, but not for its searches.
    fn until_on_screen(&mut self) -> &mut Rig {
        while self.screen::<Loading>().is_some() {
            self.ticks(1);
        }
        self
    }

    fn type_in(&mut self, text: &str) -> &mut Rig {
        self.input(Input::Text(text.to_owned()))
    }

    #[track_caller]
    fn editor(&self) -> &Editor {
        self.screen().expect("the editor is on screen")
    }

    #[track_caller]
    fn rows(&self) -> String {
        self.editor().workspace.board().rows()
    }

    #[track_caller]
    fn verdict(&self) -> String {
        self.editor().picture().status(self.app.shell.language()).to_string()
    }

    #[track_caller]
    fn edited_level(&self) -> Level {
        self.editor().check.level_maker(self.editor().workspace.draft())().unwrap()
    }

    #[track_caller]
    fn is_saved(&self) -> bool {
        self.editor().saver.is_saved(self.editor().workspace.draft())
    }

    fn buttons(&self) -> Vec<ToolbarButton> {
        commands::buttons(self.editor().workspace.toolbox().palette).collect()
    }

    fn clipboard(&self) -> Option<String> {
        self.requests.iter().rev().find_map(|request| match request {
            Request::Copy(text) => Some(text.clone()),
            _ => None,
        })
    }

    fn button_of(&self, command: EditorCommand) -> Pos {
        let button = self.buttons().into_iter().find(|button| button.command == command).unwrap();
        EditorLayout::new(self.app.shell.surface()).button(button.toolbar, button.index).centre()
    }

    fn click_on(&mut self, command: EditorCommand) -> &mut Rig {
        self.click(self.button_of(command))
    }

    fn take(&mut self, tool: Tool) -> &mut Rig {
        self.click_on(Edit(EditCommand::Tool(tool)))
    }

    fn spot_of(&self, (x, y): (i32, i32)) -> Pos {
        self.editor()
            .workspace
            .view(self.app.shell.surface())
            .projection()
            .rect_of(Pos::new(x, y))
            .centre()
    }

    fn drag_with(&mut self, button: Button, from: (i32, i32), to: (i32, i32)) -> &mut Rig {
        let (from, to) = (self.spot_of(from), self.spot_of(to));
        self.point(from).input(Input::ButtonDown(button)).point(to).frame();
        self.input(Input::ButtonUp(button)).settle()
    }

    fn drag(&mut self, from: (i32, i32), to: (i32, i32)) -> &mut Rig {
        self.drag_with(Button::Left, from, to)
    }

    fn click_tile(&mut self, tile: (i32, i32)) -> &mut Rig {
        self.drag(tile, tile)
    }

    /// Clicks the palette's `symbol`, and then `tile`.
    fn put(&mut self, symbol: char, tile: (i32, i32)) -> &mut Rig {
        let square = Square::from_symbol(symbol, self.editor().workspace.board().rules());
        let index = self
            .editor()
            .workspace
            .toolbox()
            .palette
            .iter()
            .position(|brush| Some(brush.square) == square);
        self.click_on(Edit(EditCommand::Brush(index.unwrap()))).click_tile(tile)
    }
}
