//! Turns the mouse and the keyboard into gestures on the board, and into commands.

use super::commands::{self, EditCommand, EditorCommand};
use super::toolbox::{Gesture, Tool};
use super::workspace::Workspace;
use crate::app::bindings::Action;
use crate::app::event::Event;
use crate::app::input::{Button, Key};
use crate::app::keyboard::Stroke;
use crate::app::shell::Shell;
use crate::grid::{Dir, Pos};
use crate::stone::draft::FLOOR;
use crate::view::editor::BoardView;
use crate::view::editor::toolbars::EditorLayout;

/// How many tiles the cursor moves with Shift held.
const LONG_STEP: i32 = 8;
/// How many canvas pixels an arrow key moves the view with the pan tool.
const PAN_STEP: i32 = 16;
/// The most canvas pixels that the view scrolls in a tick, when a drag leaves the board's area.
const SCROLL_SPEED: i32 = 12;

/// Where the pointer and the view were when a drag of the view began.
#[derive(Clone, Copy, Debug)]
struct PanStart {
    button: Button,
    pointer: Pos,
    view: BoardView,
}

#[derive(Debug, Default)]
pub(super) struct EditorInput {
    /// Whether the mouse was used since the cursor last moved by key.
    is_pointing: bool,
    /// The button that began the gesture, while it is down.
    gesture_button: Option<Button>,
    /// The key that last began a gesture.
    gesture_key: Option<Key>,
    pan: Option<PanStart>,
}

impl EditorInput {
    /// Applies a gesture to `workspace` at once, and returns a command for the caller to run.
    pub(super) fn handle(
        &mut self,
        event: Event,
        workspace: &mut Workspace,
        shell: &mut Shell,
    ) -> Option<EditorCommand> {
        match event {
            Event::Press(stroke) => return self.press(stroke, workspace, shell),
            Event::Down(button) => return self.button_down(button, workspace, shell),
            Event::Up(button) => self.button_up(button, workspace, shell),
            Event::Pointer => self.point(workspace, shell),
            Event::Wheel(notches) => {
                self.zoom(notches, shell.pointer, workspace, shell);
                self.point(workspace, shell);
            }
            Event::Blur => {
                self.pan = None;
                if let Some(button) = self.gesture_button {
                    self.button_up(button, workspace, shell);
                }
            }
            // What was pasted is put down by the next click, not by the end of this drag.
            Event::Paste(_) if workspace.toolbox().gesture.is_carrying() => {
                self.gesture_button = None
            }
            Event::Paste(_) | Event::Text(_) => {}
        }
        None
    }

    /// Scrolls while a drag is held outside the board's area.
    pub(super) fn tick(&mut self, workspace: &mut Workspace, shell: &mut Shell) {
        self.end_released_stroke(workspace, shell);
        let view = workspace.view(shell.surface());
        let past = shell.pointer - view.area.nearest(shell.pointer);
        if self.is_dragging() && !workspace.viewer.shows_all() && past != Pos::default() {
            let speed =
                |past: i32| (past / 3 + past.signum() * 4).clamp(-SCROLL_SPEED, SCROLL_SPEED);
            workspace.viewer.set_view(view.panned(Pos::new(speed(past.x), speed(past.y))));
            self.point(workspace, shell);
        }
    }

    /// Ends a stroke by keyboard once its key is up. A key's release is not an event.
    pub(super) fn end_released_stroke(&self, workspace: &mut Workspace, shell: &mut Shell) {
        let is_key_down = self.gesture_key.is_some_and(|key| shell.keyboard.is_down(key));
        if matches!(workspace.toolbox().gesture, Gesture::Stroke(_))
            && !is_key_down
            && !self.is_dragging()
        {
            workspace.finish_gesture(shell);
        }
    }

    /// Forgets the buttons that are down, since another screen will see them released.
    pub(super) fn release_buttons(&mut self) {
        (self.gesture_button, self.pan) = (None, None);
    }

    pub(super) fn is_dragging(&self) -> bool {
        self.gesture_button.is_some()
    }

    /// Whether the cursor is in use, and not left behind by a pointer that is off the board.
    pub(super) fn shows_cursor(&self, view: BoardView, shell: &Shell) -> bool {
        !self.is_pointing || self.is_dragging() || view.area.contains(shell.pointer)
    }

    /// The command of the toolbar button under the pointer.
    pub(super) fn hovered(&self, workspace: &Workspace, shell: &Shell) -> Option<EditorCommand> {
        let layout = EditorLayout::new(shell.surface());
        let hit = commands::buttons(workspace.toolbox().palette).find(|button| {
            layout.button(button.toolbar, button.index).inset(-1, -1).contains(shell.pointer)
        });
        hit.map(|button| button.command).filter(|_| self.is_pointing && !self.is_dragging())
    }

    /// Zooms about the canvas pixel `anchor`, or about the middle if that is out of view.
    pub(super) fn zoom(
        &mut self,
        steps: i32,
        anchor: Pos,
        workspace: &mut Workspace,
        shell: &Shell,
    ) {
        let view = workspace.view(shell.surface());
        let anchor = if view.area.contains(anchor) { anchor } else { view.area.centre() };
        workspace.viewer.set_view(view.zoomed(steps, anchor, workspace.board().size()));
        self.pan = None;
    }

    fn press(
        &mut self,
        stroke: Stroke,
        workspace: &mut Workspace,
        shell: &mut Shell,
    ) -> Option<EditorCommand> {
        let is_idle = workspace.toolbox().gesture.is_idle();
        match (stroke.key, stroke.action) {
            (_, Some(Action::Move(dir))) => {
                self.step(dir, if stroke.shift { LONG_STEP } else { 1 }, workspace, shell);
            }
            (Key::Space | Key::Enter | Key::Escape, _) if stroke.is_repeat => {}
            (Key::Space | Key::Enter, _) if is_idle => {
                self.gesture_key = Some(stroke.place);
                // A step of no tiles brings the cursor onto the board and into view.
                self.step(Dir::Up, 0, workspace, shell);
                workspace.begin_gesture(workspace.toolbox().brush(), stroke.control, shell);
            }
            (Key::Space | Key::Enter, _) => workspace.finish_gesture(shell),
            (Key::Escape, _) if !is_idle => workspace.cancel_gesture(),
            (Key::Escape, _) => return (!workspace.deselect()).then_some(EditorCommand::ShowMenu),
            _ => return EditorCommand::of(stroke),
        }
        None
    }

    fn step(&mut self, dir: Dir, tiles: i32, workspace: &mut Workspace, shell: &mut Shell) {
        self.is_pointing = false;
        let way = Pos::new(dir.offset().x * tiles, dir.offset().y * tiles);
        let view = workspace.view(shell.surface());
        if is_pan_tool_ready(workspace) {
            let view = view.panned(Pos::new(way.x * PAN_STEP, way.y * PAN_STEP));
            workspace.viewer.set_view(view);
            workspace.viewer.cursor = view.projection().tile_at(view.area.centre());
            return;
        }
        let to = workspace.board().area().nearest(workspace.viewer.cursor + way);
        workspace.move_cursor(to, shell);
        if !workspace.viewer.shows_all() {
            workspace.viewer.set_view(view.showing(to));
        }
    }

    fn point(&mut self, workspace: &mut Workspace, shell: &mut Shell) {
        self.is_pointing = true;
        if let Some(start) = self.pan {
            workspace.viewer.set_view(start.view.panned(start.pointer - shell.pointer));
        }
        let view = workspace.view(shell.surface());
        if self.is_dragging() || view.area.contains(shell.pointer) {
            workspace
                .move_cursor(view.projection().tile_at(view.area.nearest(shell.pointer)), shell);
        }
    }

    fn button_down(
        &mut self,
        button: Button,
        workspace: &mut Workspace,
        shell: &mut Shell,
    ) -> Option<EditorCommand> {
        self.point(workspace, shell);
        let view = workspace.view(shell.surface());
        let (is_left, paints) = (button == Button::Left, workspace.toolbox().tool.paints());
        let is_control_down = shell.keyboard.is_down(Key::Control);
        if !view.area.contains(shell.pointer) {
            let on_title = (shell.pointer.y < view.area.y).then_some(EditorCommand::ShowDetails);
            return self.hovered(workspace, shell).or(on_title).filter(|_| is_left);
        } else if button == Button::Middle || is_pan_tool_ready(workspace) {
            self.pan = Some(PanStart { button, pointer: shell.pointer, view });
        } else if !workspace.toolbox().gesture.is_idle() {
            self.gesture_button = None;
            if is_left { workspace.finish_gesture(shell) } else { workspace.cancel_gesture() }
        } else if is_left && paints && is_control_down {
            return Some(EditorCommand::Edit(EditCommand::PickBrush));
        } else if is_left || paints {
            self.gesture_button = Some(button);
            let brush = if is_left { workspace.toolbox().brush() } else { FLOOR };
            workspace.begin_gesture(brush, is_control_down, shell);
        } else {
            workspace.deselect();
        }
        None
    }

    fn button_up(&mut self, button: Button, workspace: &mut Workspace, shell: &mut Shell) {
        self.pan.take_if(|start| start.button == button);
        if self.gesture_button.take_if(|held| *held == button).is_some() {
            workspace.finish_gesture(shell);
        }
    }
}

fn is_pan_tool_ready(workspace: &Workspace) -> bool {
    workspace.toolbox().tool == Tool::Pan && workspace.toolbox().gesture.is_idle()
}
