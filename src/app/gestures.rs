//! Finds taps, swipes, drags and pinches in the movements of fingers.
//!
//! Screens know only keys and a mouse, so each gesture comes out as one of those: a tap as a click,
//! a swipe as a held arrow key, a scroll or a pinch as the wheel. What a moving finger means depends
//! on what it landed on, which the screen says with a [`Grip`].
//!
//! Nothing is pressed when a finger lands, since it may yet become a swipe or half of a pinch. It is
//! *undecided* until it moves or lifts. Places are in canvas pixels, and times in ticks.

use std::collections::VecDeque;

use super::event::{Event, Grip};
use super::input::Button;
use crate::grid::{Dir, Pos};

/// A tap may slip so far.
const SLIP: u32 = 9;
/// A swipe steps once it is so long.
const SWIPE: i32 = 16;
/// A thumb moves in an arc, so a swipe must go further than that to turn.
const TURN: i32 = 22;
/// After a turn the old direction stays held for so long, and carries the hero on to the opening.
const TURN_TICKS: u32 = 20;
/// A finger that rests for so long is no tap.
const HOLD_TICKS: u32 = 30;
/// Where a finger might swipe or drag, it swipes if it lifts sooner than this.
const FLICK_TICKS: u32 = 10;
/// A pinch zooms a notch whenever the fingers' distance has changed by this ratio.
const PINCH_RATIO: (u32, u32) = (7, 5);
/// A list that is let go at this speed or more, in pixels a tick, coasts on.
const FLICK_SPEED: i32 = 6;

/// What a gesture amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Signal {
    /// The pointer is now here. Screens hear of that only through [`Event::Pointer`].
    Point(Pos),
    /// The pointer is nowhere, since a finger does not hover.
    PointAway,
    Send(Event<'static>),
    /// A direction goes down, for the first time in its swipe or as a turn.
    Steer {
        dir: Dir,
        is_turn: bool,
    },
    LetGo(Dir),
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    id: u64,
    pos: Pos,
}

#[derive(Clone, Copy, Debug, Default)]
enum Gesture {
    #[default]
    None,
    Undecided {
        from: Pos,
        ticks: u32,
    },
    /// `from` trails the finger, so that a turn is measured from where it began.
    Swipe {
        from: Pos,
        dir: Dir,
        former: Option<(Dir, u32)>,
    },
    Drag,
    Scroll(Scrolling),
    /// `span` and `centre` are those of the last notch. Both fingers together pan.
    Pinch {
        span: u32,
        centre: Pos,
        is_panning: bool,
    },
}

#[derive(Clone, Copy, Debug)]
struct Scrolling {
    /// Pixels for each notch of the wheel.
    pitch: i32,
    /// Pixels that make no whole notch yet.
    unsent: i32,
    /// Pixels since the last tick.
    moved: i32,
    /// In sixteenths of a pixel a tick.
    speed: i32,
}

#[derive(Debug, Default)]
pub(super) struct Gestures {
    first: Option<Finger>,
    second: Option<Finger>,
    grip: Grip,
    gesture: Gesture,
    signals: VecDeque<Signal>,
}

impl Gestures {
    pub(super) fn next_signal(&mut self) -> Option<Signal> {
        self.signals.pop_front()
    }

    /// Whether no gesture is under way, and no list is coasting.
    pub(super) fn is_idle(&self) -> bool {
        matches!(self.gesture, Gesture::None)
    }

    /// A finger lands on something with this `grip`.
    pub(super) fn land(&mut self, id: u64, pos: Pos, grip: Grip) {
        let finger = Finger { id, pos };
        // If its last lift was never reported, that must not make a pinch of every later tap.
        if self.has(id) {
            self.cancel();
        }
        match (self.first, self.second) {
            (None, _) => {
                // The touch that stops a coasting list picks nothing from it.
                let ticks = if self.is_idle() { 0 } else { HOLD_TICKS };
                (self.first, self.grip) = (Some(finger), grip);
                self.gesture = Gesture::Undecided { from: pos, ticks };
                if grip != Grip::Steer {
                    self.point(pos);
                }
            }
            (Some(first), None) if !matches!(self.grip, Grip::Scroll(_)) => {
                self.end_gesture();
                self.second = Some(finger);
                let (span, centre) = span_and_centre(first.pos, pos);
                self.gesture = Gesture::Pinch { span, centre, is_panning: false };
            }
            _ => {}
        }
    }

    pub(super) fn slide(&mut self, id: u64, pos: Pos) {
        let finger = self.first.iter_mut().chain(&mut self.second).find(|finger| finger.id == id);
        let Some(finger) = finger else { return };
        let before = std::mem::replace(&mut finger.pos, pos);
        match self.gesture {
            Gesture::None => {}
            Gesture::Undecided { from, ticks } => self.decide(from, pos, ticks),
            Gesture::Swipe { .. } => self.steer(pos),
            Gesture::Drag => self.point(pos),
            Gesture::Scroll(_) => self.scroll(pos.y - before.y),
            Gesture::Pinch { .. } => self.pinch(),
        }
    }

    pub(super) fn lift(&mut self, id: u64, pos: Pos) {
        if !self.has(id) {
            return;
        }
        if let (Gesture::Undecided { .. }, Grip::SteerOrDrag) = (self.gesture, self.grip) {
            self.grip = Grip::Steer;
        }
        self.slide(id, pos);
        match (self.gesture, self.grip) {
            (Gesture::Undecided { from, ticks: ..HOLD_TICKS }, _)
            | (Gesture::Undecided { from, .. }, Grip::Steer) => self.click(Button::Left, from),
            (Gesture::Undecided { from, .. }, Grip::Drag) => self.click(Button::Right, from),
            (Gesture::Scroll(list), _) if list.speed.abs() >= 16 * FLICK_SPEED => {
                self.first = None;
                return;
            }
            _ => {}
        }
        self.cancel();
    }

    pub(super) fn has(&self, id: u64) -> bool {
        self.first.iter().chain(&self.second).any(|finger| finger.id == id)
    }

    /// Ends whatever is under way. Fingers that are still down do nothing more.
    pub(super) fn cancel(&mut self) {
        if !self.is_idle() {
            self.end_gesture();
            self.signals.push_back(Signal::PointAway);
        }
        (self.first, self.second) = (None, None);
    }

    pub(super) fn tick(&mut self) {
        match &mut self.gesture {
            Gesture::Undecided { from, ticks } => {
                *ticks = ticks.saturating_add(1);
                let (from, ticks) = (*from, *ticks);
                self.first.into_iter().for_each(|finger| self.decide(from, finger.pos, ticks));
            }
            Gesture::Swipe { former, .. } => {
                former.iter_mut().for_each(|(_, ticks)| *ticks += 1);
                let expired = former.take_if(|(_, ticks)| *ticks >= TURN_TICKS);
                self.signals.extend(expired.map(|(dir, _)| Signal::LetGo(dir)));
            }
            Gesture::Scroll(list) if self.first.is_some() => {
                list.speed = (list.speed + 16 * std::mem::take(&mut list.moved)) / 2;
            }
            Gesture::Scroll(list) => {
                list.speed = list.speed * 19 / 20;
                match list.speed / 16 {
                    -1..=1 => self.cancel(),
                    pixels => self.scroll(pixels),
                }
            }
            Gesture::None | Gesture::Drag | Gesture::Pinch { .. } => {}
        }
    }

    fn decide(&mut self, from: Pos, pos: Pos, ticks: u32) {
        let dir = Dir::nearest_to(pos - from);
        match self.grip {
            Grip::Steer if (pos - from).along(dir) >= SWIPE => {
                self.gesture = Gesture::Swipe { from: pos, dir, former: None };
                self.signals.push_back(Signal::Steer { dir, is_turn: false });
            }
            Grip::SteerOrDrag if ticks < FLICK_TICKS => {}
            Grip::Drag | Grip::SteerOrDrag if from.distance(pos) > SLIP => {
                self.gesture = Gesture::Drag;
                self.signals.extend([Signal::Point(from), Signal::Send(Event::Down(Button::Left))]);
                self.point(pos);
            }
            Grip::Scroll(pitch) if from.distance(pos) > SLIP => {
                self.gesture = Gesture::Scroll(Scrolling { pitch, unsent: 0, moved: 0, speed: 0 });
                self.signals.push_back(Signal::PointAway);
                self.scroll(pos.y - from.y);
            }
            _ => {}
        }
    }

    fn steer(&mut self, pos: Pos) {
        let Gesture::Swipe { from, dir, former } = &mut self.gesture else { return };
        let wanted = Dir::nearest_to(pos - *from);
        let length = (pos - *from).along(wanted);
        if wanted == *dir && length >= SWIPE / 2 {
            *from = pos;
        } else if wanted != *dir && length >= TURN {
            let old = std::mem::replace(dir, wanted);
            let is_reversal = wanted == old.opposite();
            let older = std::mem::replace(former, (!is_reversal).then_some((old, 0)));
            *from = pos;
            let dropped = older.map(|(dir, _)| dir).into_iter().chain(is_reversal.then_some(old));
            self.signals.extend(dropped.map(Signal::LetGo));
            self.signals.push_back(Signal::Steer { dir: wanted, is_turn: true });
        }
    }

    fn scroll(&mut self, pixels: i32) {
        let Gesture::Scroll(list) = &mut self.gesture else { return };
        list.moved += pixels;
        list.unsent += pixels;
        let notches = list.unsent / list.pitch;
        list.unsent %= list.pitch;
        if notches != 0 {
            self.signals.push_back(Signal::Send(Event::Wheel(notches)));
        }
    }

    fn pinch(&mut self) {
        let (Some(first), Some(second)) = (self.first, self.second) else { return };
        let Gesture::Pinch { span, centre, is_panning } = self.gesture else { return };
        let (new_span, new_centre) = span_and_centre(first.pos, second.pos);
        let is_wider = |a: u32, b: u32| a * PINCH_RATIO.1 >= b * PINCH_RATIO.0;
        let notch = i32::from(is_wider(new_span, span)) - i32::from(is_wider(span, new_span));
        if notch != 0 {
            // A pan holds on to the view as it was, so it begins anew after each zoom.
            self.end_gesture();
            self.signals.extend([Signal::Point(new_centre), Signal::Send(Event::Wheel(notch))]);
            self.gesture = Gesture::Pinch { span: new_span, centre: new_centre, is_panning: false };
        } else if is_panning {
            self.point(new_centre);
        } else if self.grip == Grip::Drag && centre.distance(new_centre) > 2 * SLIP {
            self.gesture = Gesture::Pinch { span, centre, is_panning: true };
            self.signals.extend([Signal::Point(centre), Signal::Send(Event::Down(Button::Middle))]);
            self.point(new_centre);
        }
    }

    /// Releases whatever the gesture holds down.
    fn end_gesture(&mut self) {
        match std::mem::take(&mut self.gesture) {
            Gesture::Swipe { dir, former, .. } => {
                let held = former.map(|(dir, _)| dir).into_iter().chain([dir]);
                self.signals.extend(held.map(Signal::LetGo));
            }
            Gesture::Drag => self.signals.push_back(Signal::Send(Event::Up(Button::Left))),
            Gesture::Pinch { is_panning: true, .. } => {
                self.signals.push_back(Signal::Send(Event::Up(Button::Middle)));
            }
            _ => {}
        }
    }

    fn point(&mut self, pos: Pos) {
        self.signals.extend([Signal::Point(pos), Signal::Send(Event::Pointer)]);
    }

    fn click(&mut self, button: Button, pos: Pos) {
        self.signals.push_back(Signal::Point(pos));
        self.signals.extend([Event::Down(button), Event::Up(button)].map(Signal::Send));
    }
}

/// The distance between two fingers, which is never less than a finger is wide, and their middle.
fn span_and_centre(a: Pos, b: Pos) -> (u32, Pos) {
    let square = |a: i32, b: i32| u64::from(a.abs_diff(b)).pow(2);
    let span = (square(a.x, b.x) + square(a.y, b.y)).isqrt() as u32;
    (span.max(2 * SLIP), Pos::new(a.x.midpoint(b.x), a.y.midpoint(b.y)))
}
