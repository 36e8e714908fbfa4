use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::*;
use crate::arcade::klotski::{self, KlotskiGame};
use crate::arcade::twenty48::Twenty48Position;
use crate::grid::Size;
use crate::stone::generate::{Chambers, GenerateError, Recipe};
use crate::stone::guide::{Guide, Hint, HintOptions, Verdict};
use crate::stone::optimise::Metric;
use crate::stone::solve::{Limit, Options, Outcome};
use crate::stone::{Board, Move, Position, test_board, test_moves};
use crate::{Budget, SearchProgress};

/// Keeps each piece of work for the test to deal with, and starts no thread.
#[derive(Clone, Default)]
struct Inbox(Rc<RefCell<Vec<Work>>>);

impl Runner for Inbox {
    fn start(&self, work: Work) {
        self.0.borrow_mut().push(work);
    }
}

fn start<T: Send + 'static>(unstarted: Unstarted<T>) -> (Option<Job<T>>, Work) {
    let inbox = Inbox::default();
    let job = Jobs::new(inbox.clone()).start(unstarted);
    (Some(job), inbox.0.take().remove(0))
}

fn answer_of(work: &Work) -> Vec<u8> {
    answer(&work.question().unwrap(), &|| false).unwrap()
}

fn by_bytes<T: Send + 'static>(unstarted: Unstarted<T>) -> T {
    let (mut job, work) = start(unstarted);
    let answer = answer_of(&work);
    assert!(Job::poll(&mut job).is_none() && job.is_some());
    work.finish(&answer).unwrap();
    Job::poll(&mut job).unwrap()
}

/// The answer, which must be the same by bytes as when it is worked out here.
fn either_way<T: Send + PartialEq + std::fmt::Debug + 'static>(
    ask: impl Fn() -> Unstarted<T>,
) -> T {
    let answer = by_bytes(ask());
    assert_eq!(answer, ask().run(&|| false));
    answer
}

fn played(board: &Arc<Board>, lurd: &str) -> (Position, Vec<Move>) {
    let mut position = Position::new(board.clone());
    let moves = test_moves(lurd).into_iter().map(|dir| position.step(dir).unwrap()).collect();
    (position, moves)
}

/// Has a link, a ragged row, and a pit that "rr" fills.
fn small_board() -> Arc<Board> {
    test_board("#########\n#P S~  ##\n#  S T G E#\n#     ###\n#######\nLink: 8,3 <- 6,3")
}

/// Too crowded for a search for the fewest pushes to finish.
fn hard_search() -> Unstarted<Outcome> {
    let [stones, goals] = ["#  $ $ $ $ $ $ $  #\n#                 #\n", "# . . . . . . .   #\n"];
    let walls = "###################\n";
    let text =
        format!("{walls}#@                #\n{}{}{walls}", stones.repeat(4), goals.repeat(4));
    solve(test_board(&text), Options { optimal: true, ..Options::default() })
}

#[test]
fn a_maze_or_the_reason_for_none_travels_whole() {
    let recipe = Recipe::new(Size::new(14, 9), 5);
    assert!(either_way(|| generate(recipe)).unwrap().solution.is_some());
    let size = Size::new(9999, 1);
    assert_eq!(either_way(|| generate(Recipe { size, ..recipe })), Err(GenerateError::Size(size)));
    let chambers = Chambers::Exactly(u32::MAX);
    assert!(either_way(|| generate(Recipe { chambers, ..recipe })).is_err());
}

/// A worker's budget, which keeps what it is told.
#[derive(Default)]
struct Listener(Mutex<Vec<SearchProgress>>);

impl Budget for Listener {
    fn is_spent(&self) -> bool {
        false
    }

    fn report(&self, progress: SearchProgress) {
        self.0.lock().unwrap().push(progress);
    }
}

#[test]
fn progress_reaches_the_app_from_a_worker_as_from_a_thread() {
    let ask = || start(generate(Recipe::new(Size::new(14, 9), 5)));
    let (job, work) = ask();
    work.run();
    assert_eq!(job.unwrap().percent(), 100);

    let ((job, work), worker) = (ask(), Listener::default());
    let job = job.unwrap();
    answer(&work.question().unwrap(), &worker).unwrap();
    assert_eq!(job.percent(), 0);
    worker.0.into_inner().unwrap().into_iter().for_each(|progress| work.report(progress));
    work.report(SearchProgress { positions: 7, ..SearchProgress::default() });
    assert_eq!((job.percent(), job.positions()), (100, 7));
}

#[test]
fn the_solver_and_the_guide_answer_alike_by_bytes() {
    let board = small_board();
    let guide = || Arc::new(Guide::new(&board));
    assert!(matches!(either_way(|| solve(board.clone(), Options::default())), Outcome::Solved(_)));

    let (good, _) = played(&board, "rrldr");
    assert!(matches!(either_way(|| hint(&guide(), &good, HintOptions::default())), Hint::Moves(_)));

    let (lost, moves) = played(&board, "rrd");
    let verdict = either_way(|| verdict(&guide(), &lost, moves[2]));
    assert!(matches!(verdict, Verdict::Lost { .. }));
    assert_eq!(either_way(|| rewind(&guide(), &lost, moves.clone())).keep, 2);
    assert!(either_way(|| reset_chamber(&guide(), &lost, moves.clone())).is_some());
}

#[test]
fn the_optimiser_answers_alike_by_bytes() {
    let shorten = || optimise(test_board("#@ $ .#"), test_moves("rlrRlrR"), Metric::Moves);
    assert_eq!(either_way(shorten).moves, played(&test_board("#@ $ .#"), "rRR").1);
}

#[test]
fn a_hint_follows_the_leg_that_another_worker_found() {
    let board = small_board();
    let (guide, start) = (Arc::new(Guide::new(&board)), Position::new(board));
    by_bytes(hint(&guide, &start, HintOptions::default()));
    let remembered = guide.memo().clone();
    assert_ne!(remembered, Default::default());

    let (_job, work) = self::start(hint(&guide, &start, HintOptions::default()));
    let answer = answer_of(&work);
    // A worker that only recalled the leg must not write it back over a later one.
    *guide.memo() = Default::default();
    work.finish(&answer).unwrap();
    assert_eq!(*guide.memo(), Default::default());
}

#[test]
fn the_arcade_searches_answer_alike_by_bytes() {
    let random = || klotski_random(3, klotski::Difficulty::Easy).map(Option::unwrap);
    let (grid, par) = either_way(|| random().map(|layout| (layout.start.to_string(), layout.par)));
    let game = KlotskiGame::new(grid.parse().unwrap());
    let solution = either_way(|| klotski_solution(game.clone())).unwrap();
    assert_eq!(Some(solution.len() as u32), par);
    assert_eq!(either_way(|| twenty48_moves(Twenty48Position::new(7), 3)).len(), 3);
}

#[test]
fn a_worker_is_told_the_time_limit_and_answers_when_it_is_spent() {
    let (mut job, work) = start(hard_search().within(3).map(Some));
    assert_eq!(work.time_limit(), Some(Duration::from_secs(3)));
    let answer = answer(&work.question().unwrap(), &|| true).unwrap();
    work.finish(&answer).unwrap();
    assert_eq!(Job::poll(&mut job), Some(Some(Outcome::GaveUp(Limit::Budget))));
}

#[test]
fn on_a_thread_a_search_stops_when_its_ticks_run_out_or_its_job_is_dropped() {
    let mut job = Some(Jobs::default().start(hard_search().within(1)));
    let outcome = std::iter::repeat_with(|| Job::poll(&mut job)).flatten().next();
    assert_eq!((outcome, job.is_none()), (Some(Outcome::GaveUp(Limit::Budget)), true));

    let (sender, outcome) = std::sync::mpsc::channel();
    let (job, work) = start(hard_search().map(move |outcome| sender.send(outcome)));
    assert!(work.is_wanted());
    drop(job);
    assert!(!work.is_wanted());
    Threads.start(work);
    assert_eq!(outcome.recv(), Ok(Outcome::GaveUp(Limit::Budget)));
}

#[test]
fn preparation_has_no_question_and_runs_here() {
    let (mut job, work) = start(prepare(|| 6).map(|number| number + 1));
    assert_eq!(work.question(), None);
    work.run();
    assert_eq!(Job::poll(&mut job), Some(7));
}

#[test]
fn wrong_bytes_are_refused_and_the_app_stops_waiting() {
    let ask = || start(solve(small_board(), Options::default()));
    let (_job, other) = ask();
    let question = other.question().unwrap();
    for length in 0..question.len() {
        let mut garbled = question.clone();
        garbled[length] ^= 1;
        assert_eq!(answer(&garbled, &|| false), Err(BadMessage));
        assert_eq!(answer(&question[..length], &|| false), Err(BadMessage));
    }
    assert_eq!(answer(&answer_of(&other), &|| false), Err(BadMessage));

    for bytes in [Vec::new(), answer_of(&other), question] {
        let (mut job, work) = ask();
        assert_eq!(work.finish(&bytes), Err(BadMessage));
        assert!(Job::poll(&mut job).is_none() && job.is_none());
    }
}
