//! Turns taps and held keys into steps. This is most of how the game feels.

use std::collections::VecDeque;

use crate::app::keyboard::Keyboard;
use crate::grid::Dir;
use crate::stone::{Move, Position};

/// A key down for fewer ticks than this is a tap, and makes exactly one step.
pub(super) const HOLD_TICKS: u32 = 11;
/// A turn tapped too early waits this long for its opening.
const TURN_TICKS: u32 = 16;
/// A glide leans on a stone this long before it pushes.
const LEAN_TICKS: u32 = 15;

/// What the keys ask for at a moment when the hero is free to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wish {
    Step(Dir),
    Run(Dir),
    /// A tap into something that does not give.
    Bump(Dir),
    /// A held key that has met a stone and does not push it yet.
    Lean(Dir),
}

#[derive(Debug)]
pub(super) struct Steering {
    /// Presses that came while the hero was between tiles, each with whether Shift was down.
    taps: VecDeque<(Dir, bool)>,
    /// A turn that was blocked when it was tapped, and the ticks for which it still counts.
    turn: Option<(Dir, u32)>,
    leaning: u32,
    /// Held keys do nothing for so many ticks.
    resting: u32,
    last: Option<Move>,
}

impl Steering {
    pub(super) fn new() -> Steering {
        Steering {
            taps: VecDeque::with_capacity(16),
            turn: None,
            leaning: 0,
            resting: 0,
            last: None,
        }
    }

    pub(super) fn tap(&mut self, dir: Dir, is_running: bool) {
        self.taps.push_back((dir, is_running));
        self.turn = None;
        self.resting = 0;
    }

    pub(super) fn waiting_taps(&self) -> usize {
        self.taps.len()
    }

    /// Holds still for a moment, so that a run that stops at a junction is seen to stop.
    pub(super) fn rest(&mut self) {
        self.resting = HOLD_TICKS + 4;
    }

    pub(super) fn moved(&mut self, made: Move) {
        self.last = Some(made);
        self.leaning = 0;
        self.turn.take_if(|(dir, _)| *dir == made.dir);
    }

    pub(super) fn tick(&mut self) {
        self.resting = self.resting.saturating_sub(1);
        self.turn = self.turn.and_then(|(dir, ticks)| Some((dir, ticks.checked_sub(1)?)));
    }

    /// The oldest waiting tap.
    pub(super) fn next_tap(&mut self, position: &Position, keyboard: &Keyboard) -> Option<Wish> {
        let (dir, is_running) = self.taps.pop_front()?;
        match position.peek(dir) {
            Some(made) if is_running && !made.is_push() => Some(Wish::Run(dir)),
            Some(_) => Some(Wish::Step(dir)),
            None if gliding_across(dir, position, keyboard).is_some() => {
                self.turn = Some((dir, TURN_TICKS));
                self.next_tap(position, keyboard)
            }
            None => Some(Wish::Bump(dir)),
        }
    }

    /// What the held keys ask for. The newer wins; while a wall is in its way, the older carries
    /// the hero along that wall to the next opening.
    pub(super) fn next_held(
        &mut self,
        position: &Position,
        keyboard: &Keyboard,
        is_running: bool,
    ) -> Option<Wish> {
        let walk = |dir| if is_running { Wish::Run(dir) } else { Wish::Step(dir) };
        let can_walk = |dir| position.peek(dir).is_some_and(|made| !made.is_push());
        if let Some((dir, _)) = self.turn.filter(|&(dir, _)| can_walk(dir)) {
            return Some(walk(dir));
        }
        let leaned = std::mem::take(&mut self.leaning);
        let (dir, ticks) = keyboard.directions().next().filter(|_| self.resting == 0)?;
        match position.peek(dir) {
            None => gliding_across(dir, position, keyboard).map(Wish::Step),
            Some(_) if ticks < HOLD_TICKS => None,
            // A run can come round to face the other way, and must not then run back.
            Some(_) if is_running && self.last.is_some_and(|last| last.dir == dir.opposite()) => {
                None
            }
            Some(made) if !made.is_push() => Some(walk(dir)),
            Some(_)
                if leaned >= LEAN_TICKS
                    || self.last.is_some_and(|last| last.is_push() && last.dir == dir) =>
            {
                Some(Wish::Step(dir))
            }
            Some(_) => {
                self.leaning = leaned + 1;
                Some(Wish::Lean(dir))
            }
        }
    }
}

/// A key held at right angles to `dir` that the hero can follow without pushing anything.
fn gliding_across(dir: Dir, position: &Position, keyboard: &Keyboard) -> Option<Dir> {
    let (across, ticks) =
        keyboard.directions().find(|(held, _)| held.is_horizontal() != dir.is_horizontal())?;
    (ticks >= HOLD_TICKS && position.peek(across).is_some_and(|made| !made.is_push()))
        .then_some(across)
}
