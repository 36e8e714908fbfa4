use std::fmt::Debug;

use stone_maze::Budget;
use stone_maze::stone::solve::{Limit, Options, Outcome, solve};
use stone_maze::stone::{Move, Position};

implements!(Options: Copy + Debug + Default + Eq);
implements!(Outcome: Clone + Debug + Eq);
implements!(Limit: Copy + Debug + Eq);

variants!(Limit: Budget Memory);
fields!(Options { optimal: bool, memory: usize });

items! {
    solve => fn(&Position, Options, &dyn Budget) -> Outcome;
    Outcome::Solved => fn(Vec<Move>) -> Outcome;
    Outcome::GaveUp => fn(Limit) -> Outcome;
    // A match needs no catch-all, so no variant can be added.
    |(Outcome::Solved(_) | Outcome::Unsolvable | Outcome::GaveUp(_))| () => fn(Outcome);
}

struct Spent;

impl Budget for Spent {
    fn is_spent(&self) -> bool {
        true
    }
}

#[test]
fn a_budget_is_one_method_or_a_closure_and_can_be_shared() {
    let ask = |budget: &dyn Budget| {
        std::thread::scope(|scope| scope.spawn(|| budget.is_spent()).join().unwrap())
    };
    assert!(ask(&Spent) && !ask(&|| false));
}

#[test]
fn the_default_is_any_solution_in_512_mib() {
    let Options { optimal, memory, .. } = Options::default();
    assert_eq!((optimal, memory), (false, 512 << 20));
}
