//! A touch screen and a gamepad, whose input reaches the screens as keys and clicks.

use super::control::Control;
use super::event::Event;
use super::gestures::{Gestures, Signal};
use super::input::{PadButton, TouchPhase};
use super::keyboard::{Holder, Stroke};
use super::shell::{Screen, Shell};
use super::stick;
use super::widgets::thumb_buttons;
use crate::grid::{Dir, Pos, Rect};
use crate::raster::Canvas;
use crate::text::Device;
use crate::view::thumb_bar::ThumbBar;

/// A swipe lasts longer than the tap of a key, so it gets so many more ticks to end in before it
/// counts as held.
const SWIPE_GRACE: u32 = 9;
/// A thumb button acts when it is let go, or when it has been held for so many ticks.
const THUMB_HOLD_TICKS: u32 = 12;
/// A second tap within so many ticks, and so many pixels, is the rest of a double tap.
const DOUBLE_TAP: (u32, u32) = (18, 24);
const NOWHERE: Pos = Pos::new(-1, -1);

/// A finger on a thumb button, which makes no gesture.
#[derive(Clone, Copy, Debug)]
struct Thumb {
    finger: u64,
    /// Where it landed.
    pos: Pos,
    control: Control,
    ticks: u32,
}

/// After each call that changes it, take its events with [`Devices::next_event`].
#[derive(Debug, Default)]
pub(super) struct Devices {
    gestures: Gestures,
    /// It shows while the player uses a touch screen.
    thumb_bar: Option<ThumbBar>,
    thumb: Option<Thumb>,
    /// The last finger to have tapped a thumb button, with the ticks since.
    lifted: Option<Thumb>,
    /// The way that a gamepad's stick leans.
    stick: Option<Dir>,
    /// The key that a button or the stick has just pressed.
    pressed: Option<Stroke>,
}

impl Devices {
    /// Shares `canvas` between the screens and the thumb bar.
    pub(super) fn lay_out(&mut self, canvas: Rect, shell: &mut Shell) {
        let split = (shell.device == Device::Touch).then(|| ThumbBar::split(canvas));
        self.thumb_bar = split.map(|(bar, _)| bar);
        shell.screen = split.map_or(canvas, |(_, rest)| rest);
    }

    pub(super) fn draw_thumb_bar(&self, canvas: &mut Canvas, shell: &Shell) {
        if let Some(bar) = self.thumb_bar {
            thumb_buttons::draw(canvas, bar, self.thumb.map(|thumb| thumb.pos), shell);
        }
    }

    pub(super) fn thumb_button_at(&self, pos: Pos, shell: &Shell) -> Option<Control> {
        thumb_buttons::control_at(pos, self.thumb_bar?, shell)
    }

    /// Whether a finger is at work, or a list that one has flicked still moves.
    pub(super) fn is_touched(&self) -> bool {
        !self.gestures.is_idle() || self.thumb.is_some()
    }

    /// `top` is the screen that has the input.
    pub(super) fn touch(
        &mut self,
        (finger, phase, pos): (u64, TouchPhase, Pos),
        top: &dyn Screen,
        shell: &mut Shell,
    ) {
        match (phase, self.thumb.filter(|thumb| thumb.finger == finger)) {
            (TouchPhase::Down, _) => self.land(finger, pos, top, shell),
            (TouchPhase::Move, Some(thumb)) => {
                let has_left = self.thumb_button_at(pos, shell) != Some(thumb.control);
                self.thumb.take_if(|_| has_left && thumb.ticks < THUMB_HOLD_TICKS);
            }
            (_, Some(thumb)) => {
                self.let_go_of_thumb_button(shell);
                if phase == TouchPhase::Up && thumb.ticks < THUMB_HOLD_TICKS {
                    shell.press_next(thumb.control);
                    self.lifted = Some(Thumb { ticks: 0, ..thumb });
                }
            }
            (TouchPhase::Move, None) => self.gestures.slide(finger, pos),
            (TouchPhase::Up, None) => self.gestures.lift(finger, pos),
            (TouchPhase::Cancel, None) if self.gestures.has(finger) => self.gestures.cancel(),
            (TouchPhase::Cancel, None) => {}
        }
    }

    fn land(&mut self, finger: u64, pos: Pos, top: &dyn Screen, shell: &mut Shell) {
        if let Some(control) = self.thumb_button_at(pos, shell) {
            self.let_go_of_thumb_button(shell);
            // A double tap on "rewind" must not reach the "reset" that takes its place.
            let is_swapped = |last: Thumb| {
                last.control != control
                    && last.ticks < DOUBLE_TAP.0
                    && last.pos.distance(pos) < DOUBLE_TAP.1
            };
            if !self.lifted.is_some_and(is_swapped) {
                self.thumb = Some(Thumb { finger, pos, control, ticks: 0 });
            }
        } else if shell.screen.contains(pos) {
            self.gestures.land(finger, pos, top.grip(pos, shell));
        }
    }

    fn let_go_of_thumb_button(&mut self, shell: &mut Shell) {
        self.thumb = None;
        shell.keyboard.release(Holder::ThumbButton);
    }

    pub(super) fn tick(&mut self, shell: &mut Shell) {
        self.gestures.tick();
        self.lifted.iter_mut().for_each(|last| last.ticks = last.ticks.saturating_add(1));
        let Some(thumb) = &mut self.thumb else { return };
        thumb.ticks = thumb.ticks.saturating_add(1);
        if thumb.ticks == THUMB_HOLD_TICKS {
            match thumb.control.stroke() {
                Some(stroke) => self.pressed = shell.keyboard.hold(Holder::ThumbButton, stroke, 0),
                None => shell.press_next(thumb.control),
            }
        }
    }

    pub(super) fn pad_down(&mut self, button: PadButton, shell: &mut Shell) {
        match shell.buttons.pad_stroke(button) {
            Some(stroke) => self.pressed = shell.keyboard.hold(Holder::Pad(button), stroke, 0),
            None if button == PadButton::Select => shell.press_next(Control::More),
            None => {}
        }
    }

    /// Says whether the stick has taken up a new direction.
    pub(super) fn lean_stick(&mut self, lean: Pos, shell: &mut Shell) -> bool {
        let wanted = stick::direction(lean, self.stick);
        if std::mem::replace(&mut self.stick, wanted) != wanted {
            shell.keyboard.release(Holder::Stick);
            let stroke = wanted.map(Stroke::of_move);
            self.pressed = stroke.and_then(|stroke| shell.keyboard.hold(Holder::Stick, stroke, 0));
        }
        self.pressed.is_some()
    }

    /// Forgets the fingers and the stick, whose release may never be reported.
    pub(super) fn release_all(&mut self) {
        self.gestures.cancel();
        (self.thumb, self.stick) = (None, None);
    }

    /// Moves the pointer and holds keys as far as the next thing that a screen must hear of.
    pub(super) fn next_event(&mut self, shell: &mut Shell) -> Option<Event<'static>> {
        while self.pressed.is_none() {
            match self.gestures.next_signal()? {
                Signal::Point(pos) => shell.pointer = pos,
                Signal::PointAway => shell.pointer = NOWHERE,
                Signal::Send(event) => return Some(event),
                Signal::Steer { dir, is_turn } => {
                    let grace = if is_turn { 0 } else { SWIPE_GRACE };
                    self.pressed =
                        shell.keyboard.hold(Holder::Swipe(dir), Stroke::of_move(dir), grace);
                }
                Signal::LetGo(dir) => shell.keyboard.release(Holder::Swipe(dir)),
            }
        }
        self.pressed.take().map(Event::Press)
    }
}
