//! Moves that are not the player's own: a hint, auto-play or a replay.

use std::collections::VecDeque;

use crate::Budget;
use crate::app::bindings::Action;
use crate::app::event::Event;
use crate::app::input::Key;
use crate::app::job::Job;
use crate::app::session::Playback;
use crate::app::shell::Shell;
use crate::app::widgets::Control;
use crate::art::sound::Sound;
use crate::text::{Language, menu};
use crate::view::hud::Pairs;

#[derive(Clone, Copy, Debug)]
enum Task {
    None,
    Hint,
    AutoPlay(Playback),
    Replay(Playback),
}

#[derive(Debug)]
pub(super) struct Guide<Move> {
    task: Task,
    /// The next moves from the position on screen.
    plan: VecDeque<Move>,
    search: Option<Job<Vec<Move>>>,
    ticks_per_move: u32,
    /// Ticks saved up towards the next move.
    credit: u32,
}

impl<Move: Send + 'static> Guide<Move> {
    /// It plays a move every `ticks_per_move` at the usual speed.
    pub(super) fn new(ticks_per_move: u32) -> Guide<Move> {
        Guide { task: Task::None, plan: VecDeque::new(), search: None, ticks_per_move, credit: 0 }
    }

    pub(super) fn replay(&mut self, moves: impl Iterator<Item = Move>) {
        self.task = Task::Replay(Playback::default());
        self.plan = moves.collect();
    }

    pub(super) fn is_replay(&self) -> bool {
        matches!(self.task, Task::Replay(_))
    }

    /// Whether the player has asked for help that is still on.
    pub(super) fn is_helping(&self) -> bool {
        matches!(self.task, Task::Hint | Task::AutoPlay(_))
    }

    pub(super) fn playback(&self) -> Option<Playback> {
        match self.task {
            Task::AutoPlay(playback) | Task::Replay(playback) => Some(playback),
            Task::None | Task::Hint => None,
        }
    }

    pub(super) fn hint(&self) -> Option<&Move> {
        self.plan.front().filter(|_| matches!(self.task, Task::Hint))
    }

    /// Says whether the event was one of its own.
    pub(super) fn handle(&mut self, event: Event) -> bool {
        let Event::Press(stroke) = event else { return false };
        if let Task::AutoPlay(playback) | Task::Replay(playback) = &mut self.task
            && playback.handle(stroke)
        {
            return true;
        }
        match (self.task, stroke.action) {
            _ if stroke.is_repeat || self.is_replay() => return false,
            (Task::AutoPlay(_), Some(Action::AutoPlay)) => self.forget(),
            (Task::AutoPlay(_), _) if stroke.key == Key::Escape => self.forget(),
            (_, Some(Action::AutoPlay)) => self.task = Task::AutoPlay(Playback::default()),
            (_, Some(Action::Hint)) => self.task = Task::Hint,
            _ => return false,
        }
        true
    }

    /// Drops any help, as when the player changes the position.
    pub(super) fn forget(&mut self) {
        if !self.is_replay() {
            self.task = Task::None;
            self.search = None;
            self.credit = 0;
            self.plan.clear();
        }
    }

    /// Whether help is wanted and [`Guide::search`] must find some.
    pub(super) fn is_at_a_loss(&self) -> bool {
        self.is_helping() && self.plan.is_empty() && self.search.is_none()
    }

    pub(super) fn search(&mut self, work: impl FnOnce(&dyn Budget) -> Vec<Move> + Send + 'static) {
        self.search = Some(Job::spawn(work));
    }

    /// Gives a hint in the tick in which it arrives.
    pub(super) fn tick(&mut self, shell: &mut Shell) -> Option<&Move> {
        if let Some(playback) = self.playback() {
            self.credit = self.credit.min(self.ticks_per_move) + playback.speed();
        }
        self.plan = Job::poll(&mut self.search)?.into();
        if self.plan.is_empty() {
            self.forget();
        }
        self.hint().inspect(|_| shell.play(Sound::Hint))
    }

    /// The next move that is due in this tick.
    pub(super) fn due(&mut self) -> Option<Move> {
        let (Task::AutoPlay(playback) | Task::Replay(playback)) = &mut self.task else {
            return None;
        };
        let left = self.credit.checked_sub(self.ticks_per_move)?;
        if self.plan.is_empty() || !playback.take_turn() {
            return None;
        }
        self.credit = left;
        self.plan.pop_front()
    }

    /// Whether it is waiting for a search or making moves.
    pub(super) fn is_active(&self) -> bool {
        let is_playing = self.playback().is_some_and(|playback| !playback.is_still());
        self.is_searching() || is_playing && !self.plan.is_empty()
    }

    pub(super) fn is_searching(&self) -> bool {
        self.search.is_some() || self.is_at_a_loss()
    }

    /// The keys of the playback, or else `usual`.
    pub(super) fn controls(&self, usual: &'static [Control]) -> &'static [Control] {
        self.playback().map_or(usual, Playback::controls)
    }

    /// Adds the speed of any playback to the top bar.
    pub(super) fn counters(&self, language: Language, pairs: Pairs) {
        if let Some(playback) = self.playback() {
            pairs(&menu::SPEED.get(language), &format_args!("{}x", playback.speed()));
        }
    }
}
