//! `notices`: the licences that must go wherever the binary goes.

use std::io::{self, Write};

use super::outcome::{Answer, Outcome};

pub(super) fn run() -> Outcome {
    let own = include_str!("../../LICENSE");
    let others = include_str!("../../NOTICES.txt");
    write!(io::stdout(), "Stone Maze\n\n{own}\n{others}")?;
    Ok(Answer::Yes)
}
