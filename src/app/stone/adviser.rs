//! The game's help, worked out in the background: hints, warnings, rewinds and trips.

use std::sync::Arc;

use super::opening::Site;
use crate::Budget;
use crate::app::job::Job;
use crate::grid::{BitGrid, Dir, PathFinder, Pos};
use crate::stone::guide::{Hint, Rewind, Verdict};
use crate::stone::{Game, Move, Position};
use crate::view::{Footprint, Marks};

/// How long a search may take when the player has asked for it, and when not.
const PATIENCE_SECONDS: u32 = 20;
const WARNING_SECONDS: u32 = 2;
/// A hint to a push further away than this, in another chamber, only asks the way.
const FAR: usize = 16;

/// Footprints up to the next push, or to the exit.
#[derive(Debug)]
pub(super) struct Trail {
    /// In reading order.
    prints: Vec<Footprint>,
    walked: u32,
    push: Option<(Pos, Dir)>,
    /// Whether following it counts as taking a hint.
    is_hint: bool,
}

impl Trail {
    fn new(from: Pos, walk: impl Iterator<Item = Dir>) -> (Trail, Pos) {
        let mut pos = from;
        let print = |(step, dir)| {
            let here = pos;
            pos = pos.step(dir);
            Footprint { pos: here, step, dir }
        };
        let mut prints: Vec<Footprint> = (0..).zip(walk).map(print).collect();
        prints.sort_unstable();
        (Trail { prints, walked: 1, push: None, is_hint: false }, pos)
    }

    fn to_first_push(site: &Site, from: Pos, moves: &[Move]) -> Trail {
        let first = moves.iter().position(|made| made.is_push());
        let walk = &moves[..first.map_or(moves.len(), |first| first + 1)];
        let (trail, end) = Trail::new(from, walk.iter().map(|made| made.dir));
        let is_hint = walk.len() <= FAR || site.guide.same_chamber(from, end);
        Trail { push: first.map(|first| (end, moves[first].dir)), is_hint, ..trail }
    }
}

/// What a question came to.
#[derive(Debug)]
pub(super) enum Answer {
    Trail(Trail),
    /// The next moves of auto-play.
    Leg(Vec<Dir>),
    Lost,
    Unknown,
    Rewind(Rewind),
    Rewrite(Option<(usize, Vec<Dir>)>),
    Trip(Option<Vec<Dir>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Question {
    Hint,
    /// Anything that will move the hero.
    Errand,
}

/// Every change of position is reported here, and drops the answers that it outdates.
#[derive(Debug, Default)]
pub(super) struct Adviser {
    job: Option<Job<Answer>>,
    question: Option<Question>,
    /// A hint was outdated by a step, and is still wanted.
    wants_hint: bool,
    verdict: Option<Job<Verdict>>,
    trail: Option<Trail>,
    /// The stone that lost the game, if it is known to be lost.
    stuck: Option<Pos>,
}

impl Adviser {
    fn ask(
        &mut self,
        question: Question,
        work: impl FnOnce(&dyn Budget) -> Answer + Send + 'static,
    ) {
        self.job = Some(Job::spawn(work).within(PATIENCE_SECONDS));
        self.question = Some(question);
        self.wants_hint = false;
    }

    fn ask_guide(
        &mut self,
        question: Question,
        site: &Arc<Site>,
        position: &Position,
        answer: fn(&Site, Pos, &[Move]) -> Answer,
    ) {
        let (site, position) = (Arc::clone(site), position.clone());
        self.ask(question, move |budget| match site.guide.hint(&position, budget) {
            Hint::Moves(moves) => answer(&site, position.player(), &moves),
            Hint::Lost => Answer::Lost,
            Hint::Unknown => Answer::Unknown,
        });
    }

    pub(super) fn ask_for_hint(&mut self, site: &Arc<Site>, position: &Position) {
        self.ask_guide(Question::Hint, site, position, |site, from, moves| {
            Answer::Trail(Trail::to_first_push(site, from, moves))
        });
    }

    /// Asks for more moves for auto-play, unless that is under way.
    pub(super) fn ask_for_leg(&mut self, site: &Arc<Site>, position: &Position) {
        if self.job.is_none() {
            self.ask_guide(Question::Errand, site, position, |_, _, moves| {
                Answer::Leg(moves.iter().map(|made| made.dir).collect())
            });
        }
    }

    /// Shows the level's own solution from start to exit, or hides what is shown.
    pub(super) fn toggle_path(&mut self, site: &Arc<Site>) {
        if self.trail.take().is_none() {
            let site = Arc::clone(site);
            self.ask(Question::Hint, move |_| {
                let (trail, _) = Trail::new(
                    site.level.board.start(),
                    site.level.solution.iter().flatten().copied(),
                );
                Answer::Trail(trail)
            });
            // The path is the same wherever the player stands, so no step outdates it.
            self.question = None;
        }
    }

    pub(super) fn ask_to_rewind(&mut self, site: &Arc<Site>, game: &Game) {
        let site = Arc::clone(site);
        let position = game.position().clone();
        let moves = game.moves().collect::<Vec<_>>();
        self.ask(Question::Errand, move |budget| {
            Answer::Rewind(site.guide.rewind(&position, &moves, budget))
        });
    }

    pub(super) fn ask_to_reset_chamber(&mut self, site: &Arc<Site>, game: &Game) {
        let site = Arc::clone(site);
        let position = game.position().clone();
        let moves = game.moves().collect::<Vec<_>>();
        self.ask(Question::Errand, move |budget| {
            Answer::Rewrite(site.guide.reset_chamber(&position, &moves, budget))
        });
    }

    /// Asks for a walk to `target` over tiles that have been seen, or to beside it if it is solid.
    pub(super) fn ask_for_trip(&mut self, position: &Position, seen: &BitGrid, target: Pos) {
        let blocked = position.blocked().clone();
        let from = position.player();
        let seen = seen.clone();
        let board = Arc::clone(position.board());
        let reach = u32::from(!position.is_free(target));
        self.ask(Question::Errand, move |_| {
            let mut blocked = blocked.or_not(&seen);
            // A trip must not win on its way to somewhere else.
            let exits = board
                .doors()
                .iter()
                .filter(|&&door| door != target && board.tile(door) == crate::stone::Tile::Exit);
            for &exit in exits {
                blocked.set(exit, true);
            }
            Answer::Trip(
                PathFinder::default().walk(&blocked, from, |pos| pos.distance(target) <= reach),
            )
        });
    }

    /// Has the push that led to `position` judged.
    pub(super) fn judge(&mut self, site: &Arc<Site>, position: &Position, made: Move) {
        if self.stuck.is_none() && !position.is_won() {
            let (site, position) = (Arc::clone(site), position.clone());
            self.verdict = Some(
                Job::spawn(move |budget| site.guide.verdict(&position, made, budget))
                    .within(WARNING_SECONDS),
            );
        }
    }

    /// Has the last push of `game` judged, however many steps have followed it.
    pub(super) fn judge_last_push(&mut self, site: &Arc<Site>, game: &Game) {
        let mut position = game.position().clone();
        for made in game.moves().rev() {
            if made.is_push() {
                return self.judge(site, &position, made);
            }
            position.unstep(made);
        }
    }

    pub(super) fn drop_errand(&mut self) {
        if self.question == Some(Question::Errand) {
            self.job = None;
            self.question = None;
        }
    }

    /// Takes note of a move. Says whether it was a push that a hint had shown.
    pub(super) fn follow(&mut self, position: &Position, made: Move) -> bool {
        if let Some(question) = self.question.take() {
            self.job = None;
            self.wants_hint = question == Question::Hint && !made.is_push();
        }
        let player = position.player();
        if made.is_push() {
            self.verdict = None;
            self.stuck =
                self.stuck.map(|stone| if stone == player { player.step(made.dir) } else { stone });
            return self
                .trail
                .take()
                .is_some_and(|trail| trail.is_hint && trail.push == Some((player, made.dir)));
        }
        self.retrace(player);
        false
    }

    /// Shows the footprints from `player` on, if that is on the trail.
    pub(super) fn retrace(&mut self, player: Pos) {
        if let Some(trail) = &mut self.trail
            && let Ok(found) = trail.prints.binary_search_by_key(&player, |print| print.pos)
        {
            trail.walked = trail.prints[found].step + 1;
        }
    }

    /// Takes note of an undo, a redo or a reset. Unless `stones_moved`, what is known still holds.
    pub(super) fn forget(&mut self, stones_moved: bool) {
        self.job = None;
        self.question = None;
        self.wants_hint = false;
        if stones_moved {
            self.verdict = None;
            self.trail = None;
            self.stuck = None;
        }
    }

    /// Call once a tick. Says whether the game has just been found lost.
    pub(super) fn poll_verdict(&mut self) -> bool {
        let Some(Verdict::Lost { stone }) = Job::poll(&mut self.verdict) else { return false };
        self.stuck.replace(stone).is_none()
    }

    /// Call once a tick. A trail is kept here, and any other answer is handed over.
    pub(super) fn poll(&mut self, site: &Arc<Site>, position: &Position) -> Option<Answer> {
        if self.wants_hint {
            self.ask_for_hint(site, position);
        }
        let answer = Job::poll(&mut self.job)?;
        self.question = None;
        match answer {
            Answer::Trail(trail) => {
                self.trail = Some(trail);
                None
            }
            answer => Some(answer),
        }
    }

    pub(super) fn is_stuck(&self) -> bool {
        self.stuck.is_some()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.job.is_some() || self.verdict.is_some() || self.wants_hint
    }

    pub(super) fn is_slow(&self) -> bool {
        self.job.as_ref().is_some_and(Job::is_slow)
    }

    pub(super) fn marks(&self) -> Marks<'_> {
        let marks = Marks { stuck: self.stuck, ..Marks::default() };
        self.trail.as_ref().map_or(marks, |trail| Marks {
            footprints: &trail.prints,
            walked: trail.walked,
            push: trail.push,
            ..marks
        })
    }
}
