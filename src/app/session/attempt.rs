//! The state of a game that the session owns and lends to it: the moves, the clock and the help.

use serde::{Deserialize, Serialize};

use super::assistant::{Assistant, Purpose};
use crate::app::pace::TICKS_PER_SECOND;
use crate::timeline::{Playable, Timeline};

pub(crate) struct Attempt<P: Playable> {
    pub(crate) timeline: Timeline<P>,
    pub(crate) tally: Tally,
    pub(crate) assistant: Assistant<P::Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// No move has been made, and the clock waits.
    Ready,
    Playing,
    Over,
}

impl<P: Playable> Attempt<P> {
    pub(crate) fn new(timeline: Timeline<P>, tally: Tally) -> Attempt<P> {
        Attempt { timeline, tally, assistant: Assistant::IDLE }
    }

    /// One that plays `moves` by itself.
    pub(crate) fn replay(start: P, moves: Vec<P::Move>) -> Attempt<P> {
        let mut attempt = Attempt::new(Timeline::new(start), Tally::default());
        attempt.timeline.reserve(moves.len());
        attempt.assistant.begin(Purpose::Replay, moves);
        attempt
    }

    pub(crate) fn position(&self) -> &P {
        self.timeline.position()
    }

    pub(crate) fn is_replay(&self) -> bool {
        self.assistant.purpose() == Some(Purpose::Replay)
    }

    pub(crate) fn is_hinted(&self) -> bool {
        self.tally.is_hinted
    }

    /// Puts its result among the hinted ones.
    pub(crate) fn mark_hinted(&mut self) {
        self.tally.is_hinted = true;
    }

    /// Takes the assistant's next move, for the game to make. That counts as help.
    pub(crate) fn take_shown_move(&mut self) -> Option<P::Move> {
        self.assistant.take().inspect(|_| self.mark_hinted())
    }

    /// A value that changes whenever there is something new to save, the clock apart.
    pub(super) fn stamp(&self) -> (u64, bool) {
        (self.timeline.revision(), self.tally.is_hinted)
    }

    pub(super) fn phase(&self) -> Phase {
        match self.timeline.made() {
            _ if self.position().is_over() => Phase::Over,
            [] => Phase::Ready,
            _ => Phase::Playing,
        }
    }
}

/// The time that an attempt has taken, and whether it had help.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    ticks: u64,
    is_hinted: bool,
    /// The same for the attempts that were reset, since undo can bring one back.
    earlier_ticks: u64,
    was_hinted: bool,
}

impl Tally {
    pub(crate) fn ms(self) -> u64 {
        self.ticks.saturating_mul(1000) / u64::from(TICKS_PER_SECOND)
    }

    /// Whether a reset would change it.
    pub(super) fn has_begun(self) -> bool {
        self.ticks > 0 || self.is_hinted
    }

    pub(super) fn tick(&mut self) {
        self.ticks = self.ticks.saturating_add(1);
    }

    pub(super) fn reset(&mut self) {
        let earlier_ticks = self.earlier_ticks.saturating_add(self.ticks);
        *self = Tally {
            earlier_ticks,
            was_hinted: self.was_hinted || self.is_hinted,
            ..Tally::default()
        };
    }

    pub(super) fn undo_reset(&mut self) {
        self.reset();
        *self = Tally { ticks: self.earlier_ticks, is_hinted: self.was_hinted, ..Tally::default() };
    }
}
