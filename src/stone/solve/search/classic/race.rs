//! Lets the tactics take turns, on one thread or several, until one has the answer or two that
//! began at opposite ends meet.
//!
//! The next turn goes to the runner that has done the least work for its share. Each is complete by
//! itself, so the first to run out of positions has proved that there is no solution, and one that
//! holds too much memory can simply start again. Turns are measured in work and not in time, so on
//! one thread the answer is the same on every machine. Between turns a thread passes on the
//! deadlock patterns that it has learnt, and takes in those of the others.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::super::crew::first_answer;
use super::super::table::Id;
use super::course::{Course, Haul, Motion};
use super::deadlocks::Deadlocks;
use super::entrant::Entrant;
use super::explorer::Discovery;
use super::patterns::{Pattern, Patterns};
use super::tactic::Tactic;
use crate::SearchProgress;
use crate::stone::solve::{Limit, Meter};

/// The work in one turn.
const TURN: u64 = 40_000;
/// How often a runner may start again for want of memory before it is dropped.
const RESTARTS: u64 = 8;
/// What is known of deadlocks may take this part of the memory.
const KNOWLEDGE_PART: usize = 6;
/// An entry of the table of visits, with its part of the empty room.
const BYTES_A_VISIT: usize = 20;

/// How a runner stands. It can be read while the runner is at work.
#[derive(Clone, Copy, Default)]
struct Standing {
    work: u64,
    restarts: u64,
    is_busy: bool,
    /// Whether it must drop its positions before it goes on.
    is_evicted: bool,
    bytes: usize,
    positions: usize,
    filled: usize,
}

struct Race<const N: usize> {
    /// By [`Motion`], as are the patterns.
    courses: [Course<N>; 2],
    tactics: Vec<Tactic>,
    runners: Vec<Mutex<Entrant<N>>>,
    standings: Mutex<Vec<Standing>>,
    /// By fingerprint, the first runner to store each position, and its number for it.
    visits: Mutex<FxHashMap<u64, (u32, Id)>>,
    /// Each with the thread that found it.
    patterns: [Mutex<Vec<(usize, Pattern<N>)>>; 2],
    /// What the runners and the visits may hold.
    memory: usize,
}

/// The hauls that solve `course`, or `None` if it is proved that none do.
pub(super) fn race<const N: usize>(
    course: Course<N>,
    tactics: &[Tactic],
    memory: usize,
    meter: &Meter,
) -> Result<Option<Vec<Haul>>, Limit> {
    let threads = meter.threads();
    // With more threads than tactics, some run twice and break their ties differently.
    let entrant =
        |(index, &tactic)| Mutex::new(Entrant::new(tactic, (index / tactics.len()) as u64));
    let tactics = Vec::from_iter(tactics.iter().copied().cycle().take(tactics.len().max(threads)));
    let race = Race {
        courses: [course, course.reversed()],
        runners: tactics.iter().enumerate().map(entrant).collect(),
        standings: Mutex::new(vec![Standing::default(); tactics.len()]),
        tactics,
        visits: Mutex::default(),
        patterns: Default::default(),
        memory: memory - memory / KNOWLEDGE_PART,
    };
    first_answer(threads, meter, &|seat, meter| {
        let allowance = memory / KNOWLEDGE_PART / seat.count / 2;
        let mut knowledge =
            race.courses.each_ref().map(|course| (Deadlocks::new(course, allowance), 0));
        loop {
            let runner = race.next_runner()?;
            let way = race.tactics[runner].motion as usize;
            let (deadlocks, heard) = &mut knowledge[way];
            let known = deadlocks.patterns().all().len();
            if let Break(answer) = race.take_turn(runner, deadlocks, meter)? {
                return Ok(answer);
            }
            if seat.count > 1 {
                exchange(
                    &mut lock(&race.patterns[way]),
                    seat.index,
                    deadlocks.patterns(),
                    known,
                    heard,
                );
            }
        }
    })
}

/// Adds the patterns that `thread` has learnt, from number `known` on, to the `news`, and gives it
/// those of other threads that it has not `heard` yet.
fn exchange<const N: usize>(
    news: &mut Vec<(usize, Pattern<N>)>,
    thread: usize,
    own: &mut Patterns<N>,
    known: usize,
    heard: &mut usize,
) {
    news.extend(own.all()[known..].iter().map(|&pattern| (thread, pattern)));
    for &(_, pattern) in news[*heard..].iter().filter(|(finder, _)| *finder != thread) {
        own.add(pattern);
    }
    *heard = news.len();
}

impl<const N: usize> Race<N> {
    /// Fails if memory has left no runner for this thread.
    fn next_runner(&self) -> Result<usize, Limit> {
        let mut standings = lock(&self.standings);
        let is_free =
            |&runner: &usize| !standings[runner].is_busy && standings[runner].restarts <= RESTARTS;
        let due = |&runner: &usize| {
            (!standings[runner].is_evicted, standings[runner].work / self.tactics[runner].share)
        };
        let runner = (0..standings.len()).filter(is_free).min_by_key(due).ok_or(Limit::Memory)?;
        standings[runner].is_busy = true;
        Ok(runner)
    }

    /// Breaks with the answer to the whole race, if this turn finds it.
    fn take_turn(
        &self,
        runner: usize,
        deadlocks: &mut Deadlocks<N>,
        meter: &Meter,
    ) -> Result<ControlFlow<Option<Vec<Haul>>>, Limit> {
        let (tactic, start) = (self.tactics[runner], meter.work());
        let mut standing = lock(&self.standings)[runner];
        let mut entrant = lock(&self.runners[runner]);
        if standing.is_evicted {
            entrant.restart(runner as u64 + (1 + standing.restarts) * self.runners.len() as u64);
            lock(&self.visits).retain(|_, (visitor, _)| *visitor as usize != runner);
            lock(&self.standings)[runner] = Standing {
                work: standing.work,
                restarts: standing.restarts + 1,
                ..Standing::default()
            };
            return Ok(Continue(()));
        }
        let course = &self.courses[tactic.motion as usize];
        let (explorer, is_new) = entrant.prepare(course, standing.work, deadlocks, meter)?;
        let (known, unpacked) =
            if is_new { (0, 0) } else { (explorer.len(), explorer.least_unpacked) };
        while meter.work() < start + TURN {
            match explorer.step(deadlocks, meter)? {
                Discovery::Nothing => {}
                Discovery::Solution(id) => return Ok(Break(Some(explorer.pushes(id)))),
                Discovery::NoSolution => return Ok(Break(None)),
            }
        }
        let news = Vec::from_iter(
            (known as Id..explorer.len() as Id).map(|id| (explorer.fingerprint(id), id)),
        );
        // A turn that gets further counts half, which favours the tactic that suits the level.
        standing.work += (meter.work() - start) >> u8::from(explorer.least_unpacked < unpacked);
        (standing.bytes, standing.positions) = (explorer.bytes(), explorer.len());
        standing.filled = if tactic.motion == Motion::Push { explorer.most_filled } else { 0 };
        drop(entrant);
        if let Some(hauls) = self.meet(runner, &news) {
            return Ok(Break(Some(hauls)));
        }
        meter.report(self.note(runner, standing));
        Ok(Continue(()))
    }

    /// A whole solution, if a runner from the other end has been to one of the `news`.
    fn meet(&self, runner: usize, news: &[(u64, Id)]) -> Option<Vec<Haul>> {
        let motion = self.tactics[runner].motion;
        let mut visits = lock(&self.visits);
        let visit = |&(fingerprint, id): &(u64, Id)| {
            let (other, theirs) = *visits.entry(fingerprint).or_insert((runner as u32, id));
            (self.tactics[other as usize].motion != motion)
                .then_some([(runner, id), (other as usize, theirs)])
        };
        let meetings = Vec::from_iter(news.iter().filter_map(visit));
        drop(visits);
        // A fingerprint proves nothing, and the other may have started again since.
        let half = |(runner, id): (usize, Id)| {
            let entrant = lock(&self.runners[runner]);
            let explorer =
                entrant.explorer.as_ref().filter(|explorer| (id as usize) < explorer.len())?;
            Some((explorer.placement(id), explorer.pushes(id)))
        };
        meetings.into_iter().find_map(|[ours, theirs]| {
            let ((here, ours), (there, theirs)) = (half(ours)?, half(theirs)?);
            (here == there).then(|| {
                if motion == Motion::Push { [ours, theirs] } else { [theirs, ours] }.concat()
            })
        })
    }

    /// Ends a turn, and evicts the largest runner if memory is short.
    fn note(&self, runner: usize, standing: Standing) -> SearchProgress {
        let (visits, is_full) = {
            let visits = lock(&self.visits);
            (visits.capacity() * BYTES_A_VISIT, visits.len() > visits.capacity() / 8 * 7)
        };
        let mut standings = lock(&self.standings);
        standings[runner] =
            Standing { is_busy: false, is_evicted: standings[runner].is_evicted, ..standing };
        let held: usize = standings.iter().map(|it| it.bytes).sum();
        if !standings.iter().any(|it| it.is_evicted)
            && let Some(largest) =
                standings.iter_mut().filter(|it| it.bytes > 0).max_by_key(|it| it.bytes)
        {
            // Whatever is full doubles, and a hash table holds its old self meanwhile.
            largest.is_evicted =
                held + visits + largest.bytes.max(2 * visits * usize::from(is_full)) > self.memory;
        }
        SearchProgress {
            positions: standings.iter().map(|it| it.positions as u64).sum(),
            filled: standings.iter().map(|it| it.filled).max().unwrap_or(0),
            targets: self.courses[0].targets.count(),
            percent: 0,
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
