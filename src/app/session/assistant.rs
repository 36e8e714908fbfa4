//! Moves that are not the player's own: a hint, auto-play, pasted moves or a replay.
//!
//! The assistant holds the moves, and the pause and speed at which they are shown. The game takes
//! them one at a time, whenever its picture is ready for the next.

use std::collections::VecDeque;

use crate::app::bindings::Action;
use crate::app::control::Control;
use crate::app::input::Key;
use crate::app::keyboard::Stroke;
use crate::jobs::Job;
use crate::text::keys;

const SPEEDS: [u32; 7] = [1, 2, 4, 8, 16, 64, 256];
const MOST_STEPS_ASKED: u32 = 4;

/// What a search for the next moves came to.
#[derive(Debug)]
pub(crate) enum Advice<M> {
    Moves(Vec<M>),
    /// It is proved that nothing wins.
    Lost,
    /// The search gave up.
    Unknown,
    /// The search ran out of memory, so more time would not help.
    TooLarge,
    /// A quick way of finding moves gave none, and the game is to be asked for another search.
    AskAgain,
}

/// What the moves are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Hint,
    /// They are played, and more are searched for when they run out.
    AutoPlay,
    /// They are played once, until the player takes over.
    Pasted,
    /// They are all that is played: the player only watches.
    Replay,
}

#[derive(Debug)]
pub(crate) struct Assistant<M> {
    purpose: Option<Purpose>,
    /// The next moves from the position on screen.
    moves: VecDeque<M>,
    search: Option<Job<Advice<M>>>,
    /// The revision of the timeline that the search, or the hint that it gave, is about.
    revision: u64,
    is_paused: bool,
    steps_asked: u32,
    /// An index into [`SPEEDS`].
    notch: usize,
    /// Ticks saved up towards the next move, in a game that has a steady beat.
    credit: u32,
}

impl<M: 'static> Assistant<M> {
    pub(super) const IDLE: Assistant<M> = Assistant {
        purpose: None,
        moves: VecDeque::new(),
        search: None,
        revision: 0,
        is_paused: false,
        steps_asked: 0,
        notch: 0,
        credit: 0,
    };

    pub(crate) fn purpose(&self) -> Option<Purpose> {
        self.purpose
    }

    /// Whether moves are being played, paused or not.
    pub(crate) fn is_showing(&self) -> bool {
        self.purpose.is_some_and(|purpose| purpose != Purpose::Hint)
    }

    /// How many times faster than a player the moves are shown, if they are.
    pub(crate) fn speed(&self) -> Option<u32> {
        self.is_showing().then_some(SPEEDS[self.notch])
    }

    pub(crate) fn hint(&self) -> Option<&M> {
        self.moves.front().filter(|_| self.purpose == Some(Purpose::Hint))
    }

    /// The move that will be played next, unless the showing is paused or has run out.
    pub(crate) fn upcoming(&self) -> Option<&M> {
        let may_move = self.is_showing() && (!self.is_paused || self.steps_asked > 0);
        self.moves.front().filter(|_| may_move)
    }

    /// Whether the search has run long enough for the player to wonder.
    pub(crate) fn is_slow(&self) -> bool {
        self.search.as_ref().is_some_and(Job::is_slow)
    }

    /// Begins anew on `moves`.
    pub(crate) fn begin(&mut self, purpose: Purpose, moves: Vec<M>) {
        *self = Assistant { purpose: Some(purpose), moves: moves.into(), ..Assistant::IDLE };
    }

    /// Pauses a replay, with `moves` still to come.
    pub(super) fn cue(&mut self, moves: impl Iterator<Item = M>) {
        self.moves.clear();
        self.moves.extend(moves);
        (self.is_paused, self.steps_asked) = (true, 0);
    }

    /// Drops any help, as when the player makes a move. A replay goes on.
    pub(crate) fn stop(&mut self) {
        if self.purpose != Some(Purpose::Replay) {
            *self = Assistant::IDLE;
        }
    }

    /// Gives up the rest of the moves, as when one of them is illegal.
    pub(crate) fn drop_moves(&mut self) {
        self.moves.clear();
        self.stop();
    }

    /// Takes the keys for pause, step and speed. Says whether `stroke` was one.
    pub(super) fn handle(&mut self, stroke: Stroke) -> bool {
        match stroke.action.filter(|_| self.is_showing()) {
            Some(Action::Pause) => self.is_paused ^= !stroke.is_repeat,
            Some(Action::Step) => {
                self.is_paused = true;
                self.steps_asked = MOST_STEPS_ASKED.min(self.steps_asked + 1);
            }
            Some(Action::Faster) => self.notch = (self.notch + 1).min(SPEEDS.len() - 1),
            Some(Action::Slower) => self.notch = self.notch.saturating_sub(1),
            _ => return false,
        }
        true
    }

    /// The keys for the bottom bar, while moves are being shown.
    pub(super) fn controls(&self) -> Option<&'static [Control]> {
        const fn with(space: Control) -> [Control; 5] {
            let stop = Control::Fixed(Key::Escape, keys::STOP);
            let step = Control::Bound(Action::Step);
            [stop, space, step, Control::Bound(Action::Slower), Control::Bound(Action::Faster)]
        }
        const PLAYING: &[Control] = &with(Control::Bound(Action::Pause));
        const PAUSED: &[Control] = &with(Control::BoundAs(Action::Pause, keys::PLAY));
        self.is_showing().then_some(if self.is_paused { PAUSED } else { PLAYING })
    }

    /// Whether help is wanted and is still to be found.
    pub(super) fn is_waiting(&self) -> bool {
        matches!(self.purpose, Some(Purpose::Hint | Purpose::AutoPlay)) && self.moves.is_empty()
    }

    /// Drops what the timeline's reaching `revision` has outdated. Says whether a search is needed.
    pub(super) fn catch_up(&mut self, revision: u64) -> bool {
        let is_outdated = std::mem::replace(&mut self.revision, revision) != revision;
        let is_used_up = self.purpose == Some(Purpose::Pasted) && self.moves.is_empty();
        if is_used_up || is_outdated && self.hint().is_some() {
            self.stop();
        }
        self.search.take_if(|_| is_outdated);
        self.is_waiting() && self.search.is_none()
    }

    pub(super) fn wait_for(&mut self, search: Job<Advice<M>>) {
        self.search = Some(search);
    }

    /// Call once a tick. Gives the search's answer, for [`Assistant::accept`].
    pub(super) fn poll(&mut self) -> Option<Advice<M>> {
        self.search.as_ref()?;
        let advice = Job::poll(&mut self.search);
        // Work that its runner lost must not be asked for again and again.
        self.search.is_none().then(|| advice.unwrap_or(Advice::Unknown))
    }

    pub(super) fn accept(&mut self, advice: Advice<M>) {
        match advice {
            Advice::Moves(moves) if !moves.is_empty() => self.moves = moves.into(),
            Advice::AskAgain => {}
            _ => self.stop(),
        }
    }

    /// Takes the upcoming move. While paused, this uses up one step.
    pub(super) fn take(&mut self) -> Option<M> {
        self.upcoming()?;
        self.steps_asked = self.steps_asked.saturating_sub(1);
        self.moves.pop_front()
    }

    /// Call once a tick. Says how many moves are due, at one in `ticks_per_move` at the usual speed.
    pub(crate) fn beats(&mut self, ticks_per_move: u32) -> u32 {
        self.credit += self.speed().unwrap_or(0);
        let beats = self.credit / ticks_per_move;
        self.credit %= ticks_per_move;
        beats
    }
}
