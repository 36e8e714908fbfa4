//! What the editor shows and says.

use std::fmt::{self, Display};

use super::Editor;
use super::command::{COMMANDS, Command, TOOLS, Tool, brush_shortcut};
use super::gesture::Gesture;
use super::judge::Verdict;
use crate::app::bindings::Action;
use crate::app::input::Key::{self, Char};
use crate::app::shell::Shell;
use crate::app::widgets::Control::{self, Bound, Fixed, Named};
use crate::app::widgets::{Help, key_bar};
use crate::art::Theme;
use crate::raster::{Canvas, Colour};
use crate::stone::Rules;
use crate::stone::draft::Lack;
use crate::text::{Language, Text, editor as text, keys, menu, play};
use crate::view::editor::chrome::{self, Face, Layout, Look, Rack};
use crate::view::editor::{Preview, Sketch};
use crate::view::hud;
use crate::view::palette::{ALARM, BONE, GOLD, JADE};

const TEST: Control = Fixed(Char('t'), text::KEY_TEST);
const ROTATE: Control = Fixed(Char('r'), text::KEY_ROTATE);
const MIRROR: Control = Fixed(Char('m'), text::KEY_MIRROR);
const CANCEL: Control = Fixed(Key::Escape, text::KEY_CANCEL);
const FINISH: Control = Fixed(Key::Space, text::KEY_FINISH);
const NEXT_TOOL: Control = Fixed(Key::Tab, text::KEY_TOOL);
const ERASE: Control = Fixed(Key::Delete, text::KEY_ERASE);

const DRAWING: &[Control] = &[
    Control::MENU,
    Bound(Action::Help),
    TEST,
    Fixed(Key::Space, text::KEY_PAINT),
    NEXT_TOOL,
    Fixed(Char('e'), text::KEY_TILE),
    Bound(Action::Undo),
];
const SELECTED: &[Control] = &[
    Fixed(Key::Escape, text::KEY_DESELECT),
    ERASE,
    ROTATE,
    MIRROR,
    Fixed(Char('c'), text::KEY_CROP),
];
const LINKING: &[Control] = &[Fixed(Key::Escape, text::KEY_FINISH), Bound(Action::Help), TEST];

pub(super) const HELP: Help = Help {
    about: text::HELP,
    legend: &[],
    controls: &[
        Named(keys::ARROWS, text::KEY_CURSOR),
        Fixed(Key::Space, text::KEY_USE),
        ERASE,
        NEXT_TOOL,
        Named(text::TILE_KEYS, text::KEY_TILE),
        Fixed(Char('i'), text::KEY_PICK),
        Named(text::TURN_KEYS, text::KEY_TURNS),
        Named(text::HISTORY_KEYS, text::KEY_HISTORY),
        Named(keys::CONTROL_C_V, keys::COPY_PASTE),
        Named(text::CUT_KEYS, text::KEY_CUT),
        Named(text::ZOOM_KEYS, keys::ZOOM),
        Fixed(Key::Home, text::KEY_FIT),
        TEST,
        Named(text::SAVE_KEYS, text::KEY_SAVE),
        Control::MENU,
    ],
};

impl Editor {
    pub(super) fn draw_picture(&self, canvas: &mut Canvas, shell: &Shell) {
        let layout = Layout::new(shell.screen);
        let language = shell.language();
        let plan = self.draft.plan();
        let lens = self.lens(shell);
        let hovered = self.button_at(shell);
        let is_over_board =
            !self.is_pointing || self.held.is_some() || lens.area.contains(shell.pointer);
        let cursor =
            Some(self.cursor).filter(|&cursor| is_over_board && plan.area().contains(cursor));
        let sketch = Sketch {
            plan,
            theme: self.theme(),
            runes: &self.runes,
            preview: self.preview(),
            selection: self.marked_area(),
            cursor,
            door: self.door,
            shows_links: self.tool == Tool::Link,
        };
        sketch.draw(canvas, lens);

        layout.draw_racks(canvas);
        for (rack, index, command) in self.buttons() {
            let look = self.look_of(command, hovered);
            chrome::button(canvas, layout.button(rack, index), self.face(rack, index), look);
        }
        layout.draw_footer(canvas, self.verdict(language), self.tip(hovered, language));
        hud::top_bar(canvas, self.heading(language), |pairs| self.counters(language, pairs));
        key_bar::draw(canvas, self.controls(), shell);
    }

    pub(super) fn theme(&self) -> Theme {
        Theme::named(&self.draft.notes().theme).unwrap_or_default()
    }

    pub(super) fn controls(&self) -> &'static [Control] {
        match self.gesture {
            Gesture::Carrying { .. } => &[CANCEL, FINISH, ROTATE, MIRROR],
            Gesture::Figure { .. } | Gesture::Selecting { .. } => &[CANCEL, FINISH],
            _ if self.selection.is_some() => SELECTED,
            _ if self.door.is_some() => LINKING,
            _ => DRAWING,
        }
    }

    fn face(&self, rack: Rack, index: usize) -> Face {
        match rack {
            Rack::Tools => Face::Icon(TOOLS[index].icon),
            Rack::Commands => Face::Icon(COMMANDS[index].icon),
            Rack::Palette => {
                Face::Square(self.palette()[index].square, self.draft.plan().rules(), self.theme())
            }
        }
    }

    fn look_of(&self, command: Command, hovered: Option<Command>) -> Look {
        let plan = self.draft.plan();
        match command {
            Command::Tool(tool) if tool == self.tool => Look::Chosen,
            Command::Brush(index) if index == self.brush && self.tool.paints() => Look::Chosen,
            Command::Tool(Tool::Link) if plan.rules() == Rules::Classic => Look::Idle,
            Command::Undo if !self.draft.can_undo() => Look::Idle,
            Command::Redo if !self.draft.can_redo() => Look::Idle,
            Command::Test | Command::Save if plan.lacks().next().is_some() => Look::Idle,
            _ if hovered == Some(command) => Look::Hovered,
            _ => Look::Plain,
        }
    }

    /// The name, key and use of the button under the pointer, or else of the last one chosen.
    pub(super) fn tip(
        &self,
        hovered: Option<Command>,
        language: Language,
    ) -> (impl Display + use<>, &'static str) {
        let chosen =
            if self.tells_of_brush { Command::Brush(self.brush) } else { Command::Tool(self.tool) };
        let command = hovered.unwrap_or(chosen);
        let (name, shortcut, tip) = match TOOLS
            .iter()
            .chain(&COMMANDS)
            .find(|entry| entry.command == command)
        {
            Some(entry) if command == chosen => (entry.name, Some(entry.shortcut), self.tool_tip()),
            Some(entry) => (entry.name, Some(entry.shortcut), entry.tip),
            None => {
                let index = if let Command::Brush(index) = command { index } else { self.brush };
                (self.palette()[index].name, brush_shortcut(index), self.palette()[index].tip)
            }
        };
        let subject = fmt::from_fn(move |f| {
            f.write_str(name.get(language))?;
            shortcut.iter().try_for_each(|shortcut| write!(f, " ({shortcut})"))
        });
        (subject, tip.get(language))
    }

    /// What to do next with the tool in hand.
    pub(super) fn tool_tip(&self) -> Text {
        match self.tool {
            _ if matches!(self.gesture, Gesture::Carrying { .. }) => text::CARRY_TIP,
            Tool::Link if self.draft.plan().rules() == Rules::Classic => text::NO_LINKS_TIP,
            Tool::Link if self.door.is_some() => text::LINK_HOLLOWS_TIP,
            tool => {
                TOOLS
                    .iter()
                    .find(|entry| entry.command == Command::Tool(tool))
                    .unwrap_or(&TOOLS[0])
                    .tip
            }
        }
    }

    /// What is missing, or else what the solver says, with the colour for it.
    pub(super) fn verdict(&self, language: Language) -> (impl Display, Colour) {
        let plan = self.draft.plan();
        let verdict = self.judge.verdict();
        let is_lacking = plan.lacks().next().is_some();
        let words = fmt::from_fn(move |f| {
            let phrase = match verdict {
                _ if self.maze.is_some() => menu::LOADING,
                _ if is_lacking => return write_lacks(f, plan.lacks(), language),
                Verdict::Incomplete | Verdict::Pending => text::CHECKING,
                Verdict::Winnable { solution, is_fewest } => {
                    let phrase = if *is_fewest { text::FEWEST } else { text::WINNABLE };
                    return phrase
                        .with(language, &[&solution.pushes, &solution.moves.len()])
                        .fmt(f);
                }
                Verdict::Unwinnable if plan.census().stones < plan.census().targets => {
                    text::FEW_STONES
                }
                Verdict::Unwinnable => text::UNWINNABLE,
                Verdict::Undecided => text::UNDECIDED,
            };
            f.write_str(phrase.get(language))
        });
        let colour = match verdict {
            _ if is_lacking => GOLD,
            Verdict::Winnable { .. } => JADE,
            Verdict::Unwinnable => ALARM,
            _ => BONE,
        };
        (words, colour)
    }

    /// The title, after a star if there is unsaved work.
    fn heading(&self, language: Language) -> impl Display {
        let notes = self.draft.notes();
        let file = self.target.as_ref().and_then(|target| target.path.file_name()?.to_str());
        let titles =
            [language.pick("", Some(&notes.title_zh)), &notes.title, file.unwrap_or_default()];
        let title = titles.into_iter().find(|title| !title.is_empty());
        let title = title.unwrap_or(play::UNTITLED.get(language));
        fmt::from_fn(move |f| write!(f, "{}{title:.120}", if self.is_saved() { "" } else { "* " }))
    }

    fn counters(&self, language: Language, pairs: hud::Pairs) {
        let plan = self.draft.plan();
        let [stones, targets] = match plan.rules() {
            Rules::Stone => [text::STONES, play::HOLLOWS],
            Rules::Classic => [text::BOX_COUNT, play::GOALS],
        };
        pairs(&stones.get(language), &plan.census().stones);
        pairs(&targets.get(language), &plan.census().targets);
        let drawn = if let Preview::Figure(figure, _) = self.preview() {
            Some(figure.area())
        } else {
            None
        };
        pairs(&self.cursor_on_board(), &drawn.or(self.marked_area()).unwrap_or(plan.area()).size());
    }
}

fn write_lacks(
    f: &mut fmt::Formatter,
    lacks: impl Iterator<Item = Lack>,
    language: Language,
) -> fmt::Result {
    for (index, lack) in lacks.enumerate() {
        let (phrase, count) = match lack {
            Lack::Player => (text::A_PLAYER, 1),
            Lack::Exit => (text::AN_EXIT, 1),
            Lack::BoxAndGoal => (text::BOX_AND_GOAL, 1),
            Lack::Boxes(count) => (if count == 1 { text::A_BOX } else { text::BOXES }, count),
            Lack::Goals(count) => (if count == 1 { text::A_GOAL } else { text::GOALS }, count),
        };
        let lead = if index == 0 { text::MISSING } else { text::AND };
        write!(f, "{}{}", lead.get(language), phrase.with(language, &[&count]))?;
    }
    Ok(())
}
