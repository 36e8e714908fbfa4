//! Follows which device is in use, and hands a touch screen's or a gamepad's input to the screens
//! as keys and clicks.

use super::App;
use super::control::Control;
use super::event::Event;
use super::gestures::{Signal, Thumb};
use super::input::{Button, PadButton, TouchPhase};
use super::keyboard::{Holder, Stroke};
use super::screens::MoreControls;
use super::stick;
use super::widgets::thumb_buttons;
use crate::grid::{Pos, Rect};
use crate::text::Device;
use crate::view::thumb_bar::ThumbBar;

/// A swipe lasts longer than the tap of a key, so it gets so many more ticks to end in before it
/// counts as held.
const SWIPE_GRACE: u32 = 9;
/// A thumb button acts when it is let go, or when it has been held for so many ticks.
const THUMB_HOLD_TICKS: u32 = 12;
const NOWHERE: Pos = Pos::new(-1, -1);

impl App {
    pub(super) fn use_device(&mut self, device: Device) {
        if std::mem::replace(&mut self.shell.device, device) != device {
            self.lay_out();
        }
    }

    /// Shares the canvas between the screens and the thumb bar.
    pub(super) fn lay_out(&mut self) {
        let canvas = Rect::of(self.viewport.canvas());
        let split = (self.shell.device == Device::Touch).then(|| ThumbBar::split(canvas));
        self.thumb_bar = split.map(|(bar, _)| bar);
        self.shell.screen = split.map_or(canvas, |(_, rest)| rest);
        self.deal_buttons();
    }

    pub(super) fn deal_buttons(&mut self) {
        let mut buttons = std::mem::take(&mut self.shell.buttons);
        buttons.deal(self.shell.device, |offer| self.top().offer(offer, &self.shell));
        self.shell.buttons = buttons;
    }

    fn thumb_button_at(&self, pos: Pos) -> Option<Control> {
        thumb_buttons::control_at(pos, self.thumb_bar?, &self.shell)
    }

    pub(super) fn mouse_down(&mut self, button: Button) {
        match self.thumb_button_at(self.shell.pointer) {
            Some(control) if button == Button::Left => self.click_control(control),
            _ => self.dispatch(Event::Down(button)),
        }
    }

    pub(super) fn mouse_up(&mut self, button: Button) {
        self.dispatch(Event::Up(button));
        if self.shell.screen.contains(self.shell.pointer) {
            self.use_device(Device::Keyboard);
        }
    }

    pub(super) fn touch(&mut self, finger: u64, phase: TouchPhase, pos: Pos) {
        let thumb = self.thumb.filter(|thumb| thumb.finger == finger);
        match (phase, thumb) {
            (TouchPhase::Down, _) => self.land(finger, pos),
            (TouchPhase::Move, Some(thumb)) => {
                let has_left = self.thumb_button_at(pos) != Some(thumb.control);
                self.thumb.take_if(|_| has_left && thumb.ticks < THUMB_HOLD_TICKS);
            }
            (_, Some(thumb)) => {
                self.let_go_of_thumb_button();
                if phase == TouchPhase::Up && thumb.ticks < THUMB_HOLD_TICKS {
                    self.click_control(thumb.control);
                }
            }
            (TouchPhase::Move, None) => self.gestures.slide(finger, pos),
            (TouchPhase::Up, None) => self.gestures.lift(finger, pos),
            (TouchPhase::Cancel, None) if self.gestures.has(finger) => self.gestures.cancel(),
            (TouchPhase::Cancel, None) => {}
        }
        self.follow_gestures();
        // The thumb bar moves everything else, so it waits until the first touch has found its mark.
        if phase == TouchPhase::Up {
            self.use_device(Device::Touch);
        }
    }

    fn land(&mut self, finger: u64, pos: Pos) {
        if let Some(control) = self.thumb_button_at(pos) {
            self.let_go_of_thumb_button();
            self.thumb = Some(Thumb { finger, pos, control, ticks: 0 });
        } else if self.shell.screen.contains(pos) {
            self.gestures.land(finger, pos, self.top().grip(pos, &self.shell));
        }
    }

    fn let_go_of_thumb_button(&mut self) {
        self.thumb = None;
        self.shell.keyboard.release(Holder::ThumbButton);
    }

    pub(super) fn tick_fingers(&mut self) {
        self.gestures.tick();
        self.follow_gestures();
        let Some(thumb) = &mut self.thumb else { return };
        thumb.ticks = thumb.ticks.saturating_add(1);
        if thumb.ticks == THUMB_HOLD_TICKS {
            match thumb.control.stroke() {
                Some(stroke) => self.hold(Holder::ThumbButton, stroke, 0),
                None => self.open_more(),
            }
        }
    }

    fn follow_gestures(&mut self) {
        while let Some(signal) = self.gestures.next_signal() {
            match signal {
                Signal::Point(pos) => self.shell.pointer = pos,
                Signal::PointAway => self.shell.pointer = NOWHERE,
                Signal::Send(event) => self.dispatch(event),
                Signal::Steer { dir, is_turn } => {
                    let grace = if is_turn { 0 } else { SWIPE_GRACE };
                    self.hold(Holder::Swipe(dir), Stroke::of_move(dir), grace);
                }
                Signal::LetGo(dir) => self.shell.keyboard.release(Holder::Swipe(dir)),
            }
        }
    }

    pub(super) fn pad_down(&mut self, button: PadButton) {
        self.use_device(Device::Pad);
        match self.shell.buttons.pad_stroke(button) {
            Some(stroke) => self.hold(Holder::Pad(button), stroke, 0),
            None if button == PadButton::Select => self.open_more(),
            None => {}
        }
    }

    pub(super) fn lean_stick(&mut self, lean: Pos) {
        let wanted = stick::direction(lean, self.stick);
        if std::mem::replace(&mut self.stick, wanted) == wanted {
            return;
        }
        self.shell.keyboard.release(Holder::Stick);
        if let Some(dir) = wanted {
            self.use_device(Device::Pad);
            self.hold(Holder::Stick, Stroke::of_move(dir), 0);
        }
    }

    /// Forgets every key, finger and button that is down, whose release may never be reported.
    pub(super) fn release_everything(&mut self) {
        self.gestures.cancel();
        self.follow_gestures();
        (self.thumb, self.stick) = (None, None);
        self.shell.keyboard.release_all();
    }

    /// Presses a control and lets go of it.
    pub(super) fn click_control(&mut self, control: Control) {
        match control.stroke() {
            Some(stroke) => self.dispatch(Event::Press(stroke)),
            None => self.open_more(),
        }
    }

    fn hold(&mut self, holder: Holder, stroke: Stroke, grace: u32) {
        if let Some(stroke) = self.shell.keyboard.hold(holder, stroke, grace) {
            self.dispatch(Event::Press(stroke));
        }
    }

    fn open_more(&mut self) {
        MoreControls::open(&mut self.shell);
        self.navigate();
    }
}
