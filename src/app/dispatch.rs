//! Turns a front end's input, and each tick, into events for the screen on top.

use super::application::App;
use super::bindings::Action;
use super::composition::Composition;
use super::control::Control;
use super::destination::Destination;
use super::event::Event;
use super::incoming;
use super::input::{Button, Input, PadButton, Request, TouchPhase};
use super::keyboard::{Holder, Stroke};
use super::screens::MoreControls;
use crate::grid::{Pos, Rect};
use crate::raster::Viewport;
use crate::stone::web_link::WebLink;
use crate::text::{self, Device};

impl App {
    /// Takes one input. Its effect shows in the next frame.
    pub fn input(&mut self, input: Input) {
        // A phone's own keyboard sends keys too, which must not take the thumb bar away.
        let is_typing_by_touch = self.shell.device == Device::Touch && self.wants_text();
        if matches!(input, Input::KeyDown { .. }) && !is_typing_by_touch {
            self.use_device(Device::Keyboard);
        }
        match input {
            Input::KeyDown { .. } => self.is_key_a_command = !self.wants_text(),
            Input::KeyUp(_) | Input::Blur => self.is_key_a_command = false,
            _ => {}
        }
        if matches!(input, Input::Text(_) | Input::ButtonDown(_) | Input::Blur) {
            self.composition = Composition::default();
        }
        let shell = &mut self.shell;
        match input {
            Input::KeyDown { place, label } => {
                if let Some(stroke) = shell.keyboard.press(place, label, &shell.bindings) {
                    self.dispatch(Event::Press(stroke));
                }
            }
            Input::KeyUp(place) => shell.keyboard.release(Holder::Key(place)),
            Input::Text(text) => self.dispatch(Event::Text(&text)),
            Input::Composing(text) => self.composition = Composition::new(&text),
            Input::Paste(text) if text.is_empty() => shell.tell(text::play::NOTHING_TO_PASTE),
            Input::Paste(text) => self.paste(&text),
            // Some systems move the pointer along with a finger.
            Input::Pointer(_) if self.devices.is_touched() => {}
            Input::Pointer(pos) => {
                shell.pointer = self.viewport.to_canvas(pos);
                // A window that opens or grows under a resting pointer reports it too, and that
                // must not move a menu's cursor.
                if self.pointer.replace(pos).is_some_and(|last| last != pos) {
                    self.dispatch(Event::Pointer);
                }
            }
            Input::ButtonDown(button) => self.mouse_down(button),
            Input::ButtonUp(button) => self.mouse_up(button),
            Input::Wheel(notches) => self.dispatch(Event::Wheel(notches.clamp(-8, 8))),
            Input::Touch { finger, phase, pos } => self.touch(finger, phase, pos),
            Input::PadDown(button) => self.pad_down(button),
            Input::PadUp(button) => shell.keyboard.release(Holder::Pad(button)),
            Input::PadStick(lean) => self.lean_stick(lean),
            Input::Back => self.press(Control::BACK),
            Input::Blur => {
                shell.keyboard.release_all();
                self.devices.release_all();
                self.follow_devices();
                self.dispatch(Event::Blur);
            }
            Input::Resize(window) => {
                self.viewport = Viewport::new(window);
                self.pointer = None;
                self.lay_out();
            }
            Input::LeftFullScreen => shell.change_settings(|settings| settings.full_screen = false),
            Input::Drop(path) => {
                incoming::take_path(path, &mut self.screens, shell);
                self.navigate();
            }
            Input::File { name, bytes } => {
                incoming::take_bytes(name, bytes, &mut self.screens, shell);
                self.navigate();
            }
            Input::Link(fragment) => self.open_link(&fragment),
        }
    }

    /// Advances the game by a sixtieth of a second.
    pub fn tick(&mut self) {
        self.devices.tick(&mut self.shell);
        self.follow_devices();
        if let Some(repeat) = self.shell.keyboard.tick() {
            self.dispatch(Event::Press(repeat));
        }
        self.screens.top_mut().tick(&mut self.shell);
        self.navigate();
        self.shell.tick();
    }

    pub(super) fn use_device(&mut self, device: Device) {
        if std::mem::replace(&mut self.shell.device, device) != device {
            self.lay_out();
        }
    }

    fn lay_out(&mut self) {
        self.devices.lay_out(Rect::of(self.viewport.canvas()), &mut self.shell);
        self.screens.deal_buttons(&mut self.shell);
    }

    fn mouse_down(&mut self, button: Button) {
        match self.devices.thumb_button_at(self.shell.pointer, &self.shell) {
            Some(control) if button == Button::Left => self.press(control),
            _ => self.dispatch(Event::Down(button)),
        }
    }

    fn mouse_up(&mut self, button: Button) {
        self.dispatch(Event::Up(button));
        if self.shell.screen.contains(self.shell.pointer) {
            self.use_device(Device::Keyboard);
        }
    }

    fn touch(&mut self, finger: u64, phase: TouchPhase, pos: Pos) {
        let touch = (finger, phase, self.viewport.to_canvas(pos));
        self.devices.touch(touch, self.screens.top(), &mut self.shell);
        self.follow_devices();
        // The thumb bar moves everything else, so it waits until the first touch has found its mark.
        if phase == TouchPhase::Up {
            self.use_device(Device::Touch);
        }
    }

    fn pad_down(&mut self, button: PadButton) {
        self.use_device(Device::Pad);
        self.devices.pad_down(button, &mut self.shell);
        self.follow_devices();
    }

    fn lean_stick(&mut self, lean: Pos) {
        if self.devices.lean_stick(lean, &mut self.shell) {
            self.use_device(Device::Pad);
            self.follow_devices();
        }
    }

    fn follow_devices(&mut self) {
        while let Some(event) = self.devices.next_event(&mut self.shell) {
            self.dispatch(event);
        }
        self.press_pending();
    }

    fn press_pending(&mut self) {
        if let Some(control) = self.shell.pressed_next.take() {
            self.press(control);
        }
    }

    /// Presses a control and lets go of it.
    fn press(&mut self, control: Control) {
        match control.stroke() {
            Some(stroke) => self.dispatch(Event::Press(stroke)),
            None => {
                MoreControls::open(&mut self.shell);
                self.navigate();
            }
        }
    }

    /// A link to what is being played already changes nothing.
    fn open_link(&mut self, fragment: &str) {
        if !fragment.is_empty() && self.link() != Some(fragment) {
            self.shell.go(Destination::Link(fragment.to_owned()));
            self.navigate();
        }
    }

    /// A link opens from any screen but the editor and a text field.
    fn paste(&mut self, text: &str) {
        match WebLink::find(text) {
            Some(fragment) if !self.screens.scene().takes_files() && !self.wants_text() => {
                self.shell.go(Destination::Link(fragment.to_owned()));
                self.navigate();
            }
            _ => self.dispatch(Event::Paste(text)),
        }
    }

    fn dispatch(&mut self, event: Event) {
        // A picker that is cancelled says nothing, and a later drop is not its answer.
        if matches!(event, Event::Down(_) | Event::Press(Stroke { is_repeat: false, .. })) {
            self.shell.picking = None;
        }
        let is_free = || !self.top().takes_every_key(&self.shell);
        match event {
            Event::Press(stroke) if stroke.is_shortcut('v') => self.shell.request(Request::Paste),
            Event::Press(stroke) if stroke.is_shortcut('o') && is_free() => {
                self.screens.uncover_file_taker(&mut self.shell);
                self.shell.go(Destination::Browse);
            }
            Event::Press(stroke)
                if stroke.action == Some(Action::FullScreen) && !stroke.is_repeat && is_free() =>
            {
                self.shell.change_settings(|settings| settings.full_screen ^= true);
            }
            Event::Press(stroke)
                if stroke.action == Some(Action::Mute) && !stroke.is_repeat && is_free() =>
            {
                self.shell.change_settings(|settings| settings.muted ^= true);
                self.shell.tell(if self.shell.settings().muted {
                    text::menu::MUTED
                } else {
                    text::menu::SOUND_ON
                });
            }
            Event::Text(_) if self.is_key_a_command || !self.wants_text() => {}
            _ => self.screens.top_mut().handle(event, &mut self.shell),
        }
        self.navigate();
    }

    pub(super) fn navigate(&mut self) {
        self.screens.navigate(&mut self.shell);
        self.screens.deal_buttons(&mut self.shell);
        self.press_pending();
    }
}
