//! The mouse and the keyboard.

use super::Editor;
use super::command::{COMMANDS, Command, TOOLS, Tool};
use super::gesture::Gesture;
use crate::app::bindings::Action;
use crate::app::event::Event;
use crate::app::input::{Button, Key};
use crate::app::keyboard::Stroke;
use crate::app::shell::Shell;
use crate::app::widgets::key_bar;
use crate::grid::{Dir, Pos};
use crate::stone::draft::FLOOR;
use crate::view::editor::Lens;
use crate::view::editor::chrome::{Layout, Rack};

/// How many tiles the cursor moves with Shift held.
const LEAP: i32 = 8;
/// The most canvas pixels that the view scrolls in a tick, when a drag leaves the board's area.
const SCROLL_SPEED: i32 = 12;

/// The view is being dragged.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pan {
    button: Button,
    pointer: Pos,
    lens: Lens,
}

impl Editor {
    pub(super) fn handle_event(&mut self, event: Event, shell: &mut Shell) {
        self.lift_pencil(shell);
        match key_bar::translate(event, self.controls(), shell) {
            Event::Press(stroke) => self.press(stroke, shell),
            Event::Paste(text) => self.paste(text, shell),
            Event::Pointer => self.point(shell),
            Event::Down(button) => self.button_down(button, shell),
            Event::Up(button) => self.button_up(button, shell),
            Event::Wheel(notches) => {
                self.zoom(notches, shell.pointer, shell);
                self.point(shell);
            }
            Event::Blur => {
                self.pan = None;
                if let Some(button) = self.held {
                    self.button_up(button, shell);
                }
            }
            Event::Text(_) => {}
        }
    }

    /// Ends a stroke by keyboard once its key is up.
    pub(super) fn lift_pencil(&mut self, shell: &mut Shell) {
        let is_down = self.held.is_some() || shell.keyboard.is_down(self.pen);
        if matches!(self.gesture, Gesture::Stroke(_)) && !is_down {
            self.finish(shell);
        }
    }

    fn press(&mut self, stroke: Stroke, shell: &mut Shell) {
        match (stroke.key, stroke.action) {
            (_, Some(Action::Move(dir))) => {
                self.step(dir, if stroke.shift { LEAP } else { 1 }, shell);
            }
            (Key::Space | Key::Enter | Key::Escape, _) if stroke.is_repeat => {}
            (Key::Space | Key::Enter, _) if self.gesture.is_idle() => {
                self.pen = stroke.place;
                self.step(Dir::Up, 0, shell);
                self.begin(self.brush().square, stroke.control, shell);
            }
            (Key::Space | Key::Enter, _) => self.finish(shell),
            (Key::Escape, _) => self.escape(shell),
            _ => {
                if let Some(command) = Command::of(stroke) {
                    self.run(command, shell);
                }
            }
        }
    }

    /// Backs out of one thing, and opens the menu if there is none.
    fn escape(&mut self, shell: &mut Shell) {
        if !self.gesture.is_idle() {
            self.give_up();
        } else if self.selection.take().is_none() && self.door.take().is_none() {
            self.show_menu(shell);
        }
    }

    fn step(&mut self, dir: Dir, tiles: i32, shell: &mut Shell) {
        self.is_pointing = false;
        let (way, lens) = (dir.offset(), self.lens(shell));
        if self.tool == Tool::Pan && self.gesture.is_idle() {
            let lens = lens.panned(Pos::new(way.x * tiles * 16, way.y * tiles * 16));
            self.look(lens);
            self.cursor = lens.frame().tile_at(lens.area.centre());
            return;
        }
        let to =
            self.draft.plan().area().nearest(self.cursor + Pos::new(way.x * tiles, way.y * tiles));
        self.follow(to, shell);
        if self.lens.is_some() {
            self.look(lens.showing(to));
        }
    }

    fn point(&mut self, shell: &mut Shell) {
        self.is_pointing = true;
        if let Some(pan) = self.pan {
            self.look(pan.lens.panned(pan.pointer - shell.pointer));
        }
        let lens = self.lens(shell);
        if self.held.is_some() || lens.area.contains(shell.pointer) {
            self.follow(lens.frame().tile_at(shell.pointer - overshoot(lens, shell)), shell);
        }
    }

    /// Scrolls while a drag is held outside the board's area.
    pub(super) fn scroll(&mut self, shell: &mut Shell) {
        let lens = self.lens(shell);
        let past = overshoot(lens, shell);
        if self.held.is_some() && self.lens.is_some() && past != Pos::default() {
            let speed =
                |past: i32| (past / 3 + past.signum() * 4).clamp(-SCROLL_SPEED, SCROLL_SPEED);
            self.look(lens.panned(Pos::new(speed(past.x), speed(past.y))));
            self.point(shell);
        }
    }

    fn button_down(&mut self, button: Button, shell: &mut Shell) {
        self.point(shell);
        let lens = self.lens(shell);
        let is_left = button == Button::Left;
        if !lens.area.contains(shell.pointer) {
            match self.button_at(shell).filter(|_| is_left) {
                Some(command) => self.run(command, shell),
                None if is_left && shell.pointer.y < lens.area.y => self.show_details(shell),
                None => {}
            }
        } else if button == Button::Middle || self.tool == Tool::Pan && self.gesture.is_idle() {
            self.pan = Some(Pan { button, pointer: shell.pointer, lens });
        } else if !self.gesture.is_idle() {
            self.held = None;
            if is_left { self.finish(shell) } else { self.give_up() }
        } else if is_left && self.tool.paints() && shell.keyboard.is_down(Key::Control) {
            self.run(Command::Pick, shell);
        } else if is_left || self.tool.paints() {
            self.held = Some(button);
            let brush = if is_left { self.brush().square } else { FLOOR };
            self.begin(brush, shell.keyboard.is_down(Key::Control), shell);
        } else {
            self.selection = None;
            self.door = None;
        }
    }

    fn button_up(&mut self, button: Button, shell: &mut Shell) {
        self.pan.take_if(|pan| pan.button == button);
        if self.held.take_if(|held| *held == button).is_some() {
            self.finish(shell);
        }
    }

    /// Every button, with its rack and its place there.
    pub(super) fn buttons(&self) -> impl Iterator<Item = (Rack, usize, Command)> + use<> {
        let listed = [(Rack::Tools, &TOOLS[..]), (Rack::Commands, &COMMANDS[..])].into_iter();
        let listed = listed.flat_map(|(rack, entries)| {
            entries.iter().enumerate().map(move |(index, entry)| (rack, index, entry.command))
        });
        listed.chain(
            (0..self.palette().len()).map(|index| (Rack::Palette, index, Command::Brush(index))),
        )
    }

    pub(super) fn button_at(&self, shell: &Shell) -> Option<Command> {
        let layout = Layout::new(shell.screen);
        let is_hit = |rack, index| layout.button(rack, index).inset(-1, -1).contains(shell.pointer);
        let hit = self.buttons().find(|&(rack, index, _)| is_hit(rack, index));
        hit.map(|(.., command)| command).filter(|_| self.is_pointing && self.held.is_none())
    }
}

/// How far the pointer is outside the lens's area.
fn overshoot(lens: Lens, shell: &Shell) -> Pos {
    shell.pointer - lens.area.nearest(shell.pointer)
}
