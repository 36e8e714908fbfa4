//! Finishing a game with moves that the player has made before.
//!
//! Someone who improves a solution changes one stretch of it, and someone who plays from both ends
//! has the second half already. When a new move leads into such a win, the rest of that is put
//! ahead on the timeline, where End or redo plays it.

use std::sync::Arc;

use super::reverse_save;
use super::surroundings::StoneAttempt;
use crate::app::bindings::Action;
use crate::app::shell::Shell;
use crate::art::sound::Sound;
use crate::deferred::Deferred;
use crate::grid::Dir;
use crate::jobs::{self, Job};
use crate::stone::guide::KnownWin;
use crate::stone::{Board, Position, Rules};
use crate::text::review;
use crate::timeline::Timeline;

type EarlierWin = Deferred<Option<KnownWin>>;

/// Moves that win from the position.
#[derive(Debug)]
struct WayOn {
    moves: Vec<Dir>,
    /// The steps and pushes of the whole game with them.
    counts: (u32, u32),
    /// The same of the solution that they come from. `None` for the reverse game.
    counts_before: Option<(u32, u32)>,
}

#[derive(Debug, Default)]
pub(super) struct Rejoin {
    /// The last line of the timeline that won.
    solution: Option<EarlierWin>,
    /// Whether that is still the timeline's line.
    is_on_solution: bool,
    reverse_game: Option<EarlierWin>,
    search: Option<Job<Option<WayOn>>>,
    /// The revision of the timeline that was last looked at.
    revision: u64,
    /// An arrangement of the stones that leads into neither win, so that walks need no look.
    dead_end: Option<u64>,
    /// Whether the player knows that the way on is there.
    is_told: bool,
}

impl Rejoin {
    pub(super) fn new(timeline: &Timeline<Position>, shell: &Shell) -> Rejoin {
        let (mut rejoin, board) = (Rejoin::default(), timeline.position().board());
        rejoin.note_line(timeline);
        if shell.store.has_save(&reverse_save::key(board)) {
            rejoin.expect_reverse_game(board, shell);
        }
        rejoin
    }

    /// Call when the player goes back, perhaps from a win.
    pub(super) fn note_line(&mut self, timeline: &Timeline<Position>) {
        if timeline.has_ended_game() && !std::mem::replace(&mut self.is_on_solution, true) {
            let (board, history) =
                (Arc::clone(timeline.position().board()), timeline.history().clone());
            self.solution =
                Some(Deferred::new(move || KnownWin::new(Position::new(board), &history.line())));
            self.dead_end = None;
        }
    }

    /// A fresh attempt owes nothing to the last one.
    pub(super) fn forget_solution(&mut self) {
        (self.solution, self.is_on_solution, self.search) = Default::default();
    }

    /// The reverse game is read from its save when it is next needed.
    pub(super) fn expect_reverse_game(&mut self, board: &Arc<Board>, shell: &Shell) {
        if board.rules() != Rules::Classic {
            return;
        }
        let (board, reader) = (Arc::clone(board), shell.store.reader());
        self.reverse_game = Some(Deferred::new(move || reverse_save::as_win(&board, &reader)));
        self.dead_end = None;
    }

    pub(super) fn tick(&mut self, attempt: &mut StoneAttempt, shell: &mut Shell) {
        let (timeline, position) = (&attempt.timeline, attempt.position());
        self.is_on_solution &= timeline.has_ended_game();
        if std::mem::replace(&mut self.revision, timeline.revision()) != self.revision {
            let knows_a_win = self.solution.is_some() || self.reverse_game.is_some();
            let is_at_loose_end =
                !(timeline.has_future() || position.is_won() || attempt.assistant.is_showing());
            let may_help =
                knows_a_win && is_at_loose_end && self.dead_end != Some(position.arrangement());
            self.search = may_help.then(|| {
                let (position, wins) =
                    (position.clone(), [self.solution.clone(), self.reverse_game.clone()]);
                shell.jobs.start(jobs::prepare(move || way_on(&position, wins)))
            });
        }
        match Job::poll(&mut self.search) {
            Some(Some(way)) => self.accept(&way, attempt, shell),
            Some(None) => (self.dead_end, self.is_told) = (Some(position.arrangement()), false),
            None => {}
        }
    }

    fn accept(&mut self, way: &WayOn, attempt: &mut StoneAttempt, shell: &mut Shell) {
        attempt.timeline.continue_with(&way.moves);
        attempt.tally.lend_from(attempt.timeline.made().len());
        let ((steps, pushes), end) = (way.counts, shell.action_name(Action::ToEnd));
        let news = match way.counts_before {
            None => shell.say_with(review::MET_REVERSE, &[&end]),
            Some((old_steps, old_pushes)) if steps < old_steps || pushes < old_pushes => {
                shell.say_with(review::REJOINED, &[&steps, &pushes, &old_steps, &old_pushes, &end])
            }
            Some(_) => return,
        };
        if !std::mem::replace(&mut self.is_told, true) {
            shell.play(Sound::Hint);
            shell.toast(news);
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.search.is_some()
    }
}

fn way_on(position: &Position, [solution, reverse_game]: [Option<EarlierWin>; 2]) -> Option<WayOn> {
    let way_by = |win: Option<EarlierWin>, is_whole: bool| {
        let win = win.as_ref()?.get().as_ref()?;
        let (moves, mut end) = (win.rest_from(position)?, position.clone());
        end.play(&moves).ok()?;
        let counts_before = is_whole.then(|| (win.steps(), win.pushes()));
        Some(WayOn { moves, counts: (end.steps(), end.pushes()), counts_before })
    };
    let ways = [way_by(solution, true), way_by(reverse_game, false)];
    ways.into_iter().flatten().min_by_key(|way| way.counts)
}
