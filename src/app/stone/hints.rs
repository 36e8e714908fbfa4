//! Asking for the next moves, and showing the answer.

use super::adviser::PATIENCE_SECONDS;
use super::surroundings::{StoneAttempt, Surroundings, refuse};
use crate::app::bindings::Action;
use crate::app::session::Advice;
use crate::app::shell::Shell;
use crate::art::sound::Sound;
use crate::grid::Dir;
use crate::jobs::{self, Unstarted};
use crate::stone::guide::Hint;
use crate::text::play;

pub(super) fn search(around: &Surroundings, attempt: &StoneAttempt) -> Unstarted<Advice<Dir>> {
    let hint = jobs::hint(&around.site.guide, attempt.position()).within(PATIENCE_SECONDS);
    hint.map(|hint| match hint {
        Hint::Moves(moves) => Advice::Moves(moves.iter().map(|made| made.dir).collect()),
        Hint::Lost => Advice::Lost,
        Hint::Unknown | Hint::TooLarge => Advice::Unknown,
    })
}

pub(super) fn receive(
    advice: &Advice<Dir>,
    around: &mut Surroundings,
    attempt: &StoneAttempt,
    shell: &mut Shell,
) {
    match advice {
        Advice::Moves(_) if attempt.assistant.is_showing() => {}
        Advice::Moves(moves) => around.adviser.show_hint(attempt.position(), moves),
        Advice::Unknown => refuse(play::NO_ANSWER, shell),
        Advice::Lost => {
            shell.play(Sound::Stuck);
            if attempt.position().pushes() == 0 {
                shell.tell(play::NO_ROUTE);
            } else if !around.adviser.is_lost() {
                shell.toast(shell.say_with(play::STUCK, &[&shell.bindings.name(Action::Rewind)]));
            }
        }
    }
}
