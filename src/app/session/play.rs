//! The keys that are the same in every game: help, hints, undo, reset and the timeline.

use super::assistant::Purpose;
use super::attempt::{Attempt, Phase};
use super::mode::{Mode, RevisedOf};
use super::overlay::Overlay;
use super::review::Jump;
use super::screen::{Occasion, Session};
use crate::app::bindings::Action;
use crate::app::destination::Destination;
use crate::app::event::Event;
use crate::app::input::Key;
use crate::app::keyboard::Stroke;
use crate::app::shell::Shell;
use crate::app::widgets::{HelpScreen, key_bar};
use crate::art::sound::Sound;
use crate::timeline::{Playable, Revised};

impl<M: Mode> Session<M> {
    /// Offers an event to the assistant, then to the game, and then takes it itself.
    pub(super) fn handle_play(&mut self, event: Event, shell: &mut Shell) {
        if let Some(jump) = self.review.drag(event, &self.attempt.timeline, shell) {
            return self.jump(jump, shell);
        }
        let mut event = key_bar::translate(event, self.controls(), shell);
        if let Event::Press(stroke) = &mut event {
            let spare = M::SPARE_KEY.filter(|&(key, _)| key == stroke.key);
            stroke.action = stroke.action.or(spare.map(|(_, action)| action));
            if self.attempt.assistant.handle(*stroke) {
                return;
            }
        }
        if self.mode.handle(event, &mut self.attempt, shell) {
            return;
        }
        match event {
            Event::Blur if self.attempt.phase() == Phase::Playing => {
                self.show(Overlay::Away, shell);
            }
            Event::Paste(text) if !self.attempt.is_replay() => {
                shell.go(Destination::Pasted(self.setup.game, text.to_owned()));
            }
            Event::Press(stroke) => self.handle_key(stroke, shell),
            _ => {}
        }
    }

    fn handle_key(&mut self, stroke: Stroke, shell: &mut Shell) {
        let is_replay = self.attempt.is_replay();
        let assistant = &mut self.attempt.assistant;
        match (stroke.key, stroke.action) {
            _ if stroke.is_repeat => self.revise_by(stroke, shell),
            (Key::Escape, _) if is_replay => shell.pop(),
            (_, Some(Action::Help)) => shell.push(HelpScreen::new(self.setup.help)),
            _ if is_replay => self.revise_by(stroke, shell),
            (Key::Escape, _) if assistant.is_showing() || assistant.is_slow() => assistant.stop(),
            (Key::Escape, _) | (_, Some(Action::Timeline)) if self.review.is_open() => {
                self.review.close();
            }
            (Key::Escape, _) | (_, Some(Action::Pause)) => self.pause(shell),
            (_, Some(Action::AutoPlay)) if assistant.is_showing() => assistant.stop(),
            (_, Some(Action::AutoPlay)) => self.ask(Purpose::AutoPlay, shell),
            (_, Some(Action::Hint)) => self.ask(Purpose::Hint, shell),
            (_, Some(Action::Map)) => shell.go(Destination::Chooser(self.setup.game)),
            _ => self.revise_by(stroke, shell),
        }
    }

    fn pause(&mut self, shell: &mut Shell) {
        shell.play(Sound::MenuBack);
        if self.occasion == Occasion::Play { self.show(Overlay::Pause, shell) } else { shell.pop() }
    }

    fn ask(&mut self, purpose: Purpose, shell: &mut Shell) {
        self.attempt.assistant.begin(purpose, Vec::new());
        self.search_if_needed(shell);
        let has_hints = self.attempt.assistant.is_waiting();
        if has_hints && M::MARKS_ASKING {
            self.attempt.mark_hinted();
        }
        if has_hints && purpose == Purpose::Hint {
            shell.play(Sound::Hint);
        }
    }

    pub(super) fn search_if_needed(&mut self, shell: &Shell) {
        if self.attempt.assistant.catch_up(self.attempt.timeline.revision()) {
            match self.mode.search(&self.attempt) {
                Some(search) => self.attempt.assistant.wait_for(shell.jobs.start(search)),
                None => self.attempt.assistant.stop(),
            }
        }
    }

    pub(super) fn revise_by(&mut self, stroke: Stroke, shell: &mut Shell) {
        let cursor = self.attempt.timeline.made().len();
        let has_results = matches!(self.overlay, Overlay::Results(_));
        let jump = Jump::of(stroke, cursor, self.attempt.is_replay());
        // On the results, Home and End belong to the menu.
        if let Some(jump) = jump.filter(|&jump| !has_results || jump == Jump::PreviousMilestone) {
            return self.jump(jump, shell);
        }
        if stroke.action == Some(Action::Timeline) && !stroke.is_repeat && !self.attempt.is_replay()
        {
            return self.jump(Jump::To(cursor), shell);
        }
        let was_ready = self.attempt.phase() == Phase::Ready;
        let Attempt { timeline, tally, .. } = &mut self.attempt;
        tally.note_own_moves(cursor, timeline.ahead().len());
        let revised = match stroke.action {
            _ if self.occasion == Occasion::Replay => None,
            Some(Action::Undo) if stroke.shift => timeline.undo_further(),
            Some(Action::Undo) => timeline.undo(),
            Some(Action::Redo) => {
                timeline.redo().inspect(|_| tally.note_redone(timeline.made().len()))
            }
            Some(Action::Reset) if !stroke.is_repeat => return self.reset(shell),
            _ => None,
        };
        let Some(how) = revised else { return };
        // With no move made, all that undo can take back is a reset.
        if was_ready && stroke.action == Some(Action::Undo) {
            self.attempt.tally.undo_reset();
        }
        shell.play(Sound::Undo);
        self.revised(how, shell);
    }

    fn jump(&mut self, jump: Jump, shell: &mut Shell) {
        if !M::Position::CAN_UNDO {
            return;
        }
        self.overlay = Overlay::None;
        let Attempt { timeline, tally, .. } = &mut self.attempt;
        tally.note_own_moves(timeline.made().len(), timeline.ahead().len());
        let revised = self.review.jump(jump, timeline);
        tally.note_redone(timeline.made().len());
        if self.attempt.is_replay() {
            self.attempt.assistant.cue(self.attempt.timeline.ahead().cloned());
        }
        if let Some(how) = revised {
            self.revised(how, shell);
        }
    }

    pub(super) fn reset(&mut self, shell: &mut Shell) {
        if self.attempt.phase() == Phase::Playing && self.attempt.position().score() > 0 {
            self.enter_result(shell);
        }
        let Attempt { timeline, tally, .. } = &mut self.attempt;
        if timeline.reset(shell.entropy()) || tally.has_begun() {
            // Redo must not bring back moves whose time and hints have just been wiped.
            timeline.forget_undone();
            tally.reset();
            shell.play(Sound::Undo);
        }
        self.revised(Revised::Reset, shell);
    }

    fn revised(&mut self, how: RevisedOf<M>, shell: &mut Shell) {
        self.overlay = Overlay::None;
        self.attempt.assistant.stop();
        self.mode.revised(how, &self.attempt, shell);
    }
}
