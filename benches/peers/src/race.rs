//! Times two ways of doing one piece of work.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// The columns of the output. A speed-up above 1 means that Stone Maze is faster.
pub const HEADING: &str = "work\tpeer\tours_ms\tpeer_ms\tspeedup";

/// A race goes on until it has had this many laps and lasted this long.
const LEAST_LAPS: u32 = 3;
const LEAST_TIME: Duration = Duration::from_secs(1);

/// Prints the best time of each side, and returns their last results for checking.
///
/// The sides take turns, so that whatever else loads the machine slows both alike.
pub fn race<A, B>(
    work: &str,
    peer: &str,
    mut ours: impl FnMut() -> A,
    mut theirs: impl FnMut() -> B,
) -> (A, B) {
    let start = Instant::now();
    let mut our_best = Duration::MAX;
    let mut their_best = Duration::MAX;
    let mut laps = 0;
    loop {
        let results = (lap(&mut ours, &mut our_best), lap(&mut theirs, &mut their_best));
        laps += 1;
        if laps >= LEAST_LAPS && start.elapsed() >= LEAST_TIME {
            let [our_ms, their_ms] = [our_best, their_best].map(|best| best.as_secs_f64() * 1e3);
            println!("{work}\t{peer}\t{our_ms:.3}\t{their_ms:.3}\t{:.2}", their_ms / our_ms);
            return results;
        }
    }
}

fn lap<T>(work: impl FnOnce() -> T, best: &mut Duration) -> T {
    let start = Instant::now();
    let result = black_box(work());
    *best = start.elapsed().min(*best);
    result
}
