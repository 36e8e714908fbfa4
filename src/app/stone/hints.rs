//! Asking for the next moves, and showing the answer.
//!
//! Each question is put twice. First comes what needs no search: a win that is already known, and
//! the relic of a solved vault. Only if those give nothing, or moves that have yet to be polished,
//! is the guide asked to search.

use std::sync::Arc;

use super::adviser::PATIENCE_SECONDS;
use super::site::Site;
use super::surroundings::{StoneAttempt, Surroundings};
use crate::app::bindings::Action;
use crate::app::session::Advice;
use crate::app::shell::Shell;
use crate::art::sound::Sound;
use crate::deferred::Deferred;
use crate::grid::Dir;
use crate::jobs::{self, Unstarted};
use crate::stone::format::read_moves;
use crate::stone::guide::{Hint, KnownWin};
use crate::stone::{Move, Position};
use crate::store::{Measure, Record};
use crate::text::play;

type RecordedWin = Deferred<Option<KnownWin>>;

#[derive(Default)]
pub(super) struct Hints {
    /// The player's win with the fewest steps, which is read when a hint first needs it.
    record: Option<(Record, RecordedWin)>,
    /// The revision of the timeline in which only a search can help.
    needs_search_in: Option<u64>,
}

impl Hints {
    /// Call when help is asked for, since the record may be newer than the session.
    pub(super) fn look_up_record(&mut self, site: &Site, shell: &Shell) {
        let board = shell.store.leaderboard(&site.key());
        let records = board
            .into_iter()
            .flat_map(|board| board.kinds().filter_map(|kind| board.leader(Measure::Steps, kind)));
        let best = records.min_by_key(|record| record.steps);
        if best != self.record.as_ref().map(|(record, _)| record) {
            self.record = best.map(|record| (record.clone(), read_win(record, site, shell)));
        }
    }

    pub(super) fn search(
        &self,
        site: &Arc<Site>,
        attempt: &StoneAttempt,
    ) -> Unstarted<Advice<Dir>> {
        if self.needs_search_in != Some(attempt.timeline.revision()) {
            let (site, position) = (Arc::clone(site), attempt.position().clone());
            let record = self.record.as_ref().map(|(_, win)| win.clone());
            return jobs::prepare(move || {
                known_moves(&site, &position, record).map_or(Advice::AskAgain, advice_of)
            });
        }
        jobs::hint(&site.guide, attempt.position(), site.hint_options())
            .within(PATIENCE_SECONDS)
            .map(|hint| match hint {
                Hint::Moves(moves) => advice_of(moves),
                Hint::Lost => Advice::Lost,
                Hint::Unknown => Advice::Unknown,
                Hint::TooLarge => Advice::TooLarge,
            })
    }

    pub(super) fn receive(
        &mut self,
        advice: &Advice<Dir>,
        around: &mut Surroundings,
        attempt: &StoneAttempt,
        shell: &mut Shell,
    ) {
        if let Advice::Moves(_) = advice {
            around.adviser.long_search.end();
        }
        match advice {
            Advice::AskAgain => self.needs_search_in = Some(attempt.timeline.revision()),
            Advice::Moves(_) if attempt.assistant.is_showing() => {}
            Advice::Moves(moves) => around.adviser.show_hint(attempt.position(), moves),
            Advice::Unknown | Advice::TooLarge => {
                around.adviser.long_search.offer(attempt, shell);
            }
            Advice::Lost => {
                shell.play(Sound::Stuck);
                if attempt.position().pushes() == 0 {
                    shell.tell(play::NO_ROUTE);
                } else if !around.adviser.is_lost() || shell.surface().is_touched {
                    // The caption may say so already, but a phone is often silent, and a button
                    // must be seen to answer.
                    shell.toast(shell.say_with(play::STUCK, &[&shell.action_name(Action::Rewind)]));
                }
            }
        }
    }
}

fn advice_of(moves: Vec<Move>) -> Advice<Dir> {
    Advice::Moves(moves.iter().map(|made| made.dir).collect())
}

fn read_win(record: &Record, site: &Site, shell: &Shell) -> RecordedWin {
    let (reader, record) = (shell.store.reader(), record.clone());
    let (key, board) = (site.key(), Arc::clone(&site.level.board));
    Deferred::new(move || {
        let moves = read_moves(reader.replay(&key, &record)?.lines().next()?).ok()?;
        KnownWin::new(Position::new(board), &moves)
    })
}

fn known_moves(site: &Site, position: &Position, record: Option<RecordedWin>) -> Option<Vec<Move>> {
    let by_known_win = || {
        let recorded = record.as_ref().and_then(|win| win.get().as_ref());
        site.guide.known_leg(position, &Vec::from_iter(site.own_win.iter().chain(recorded)))
    };
    // The solution of a level that states its par is shown as its author wrote it.
    let is_authors = site.level.par.is_some() && record.is_none();
    let to_relic = || site.guide.walk_to_relic(position);
    // Where every step counts against par, a relic is a detour that a known win does better without.
    let leg = if site.counts_steps() {
        by_known_win().or_else(to_relic)?
    } else {
        to_relic().or_else(by_known_win)?
    };
    if is_authors { Some(leg) } else { site.guide.adopt(position, leg) }
}
