//! `verify`: replays moves and says whether they win.

use std::fmt;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::input::{self, Input, LevelArgs};
use super::outcome::{Failure, Outcome, write_json};
use crate::console::complain;
use crate::grid::Dir;
use crate::stone::format::{Cause, Entry, read_moves, read_moves_file};
use crate::stone::{Level, Position};

const EXAMPLES: &str = "\
Examples:
  stone-maze verify collection.sok
  stone-maze verify my-level.txt --moves rRRdrrru
  stone-maze verify collection.sok --level 3 --moves-file moves.txt --json

Exit status: 0 if every level is won, 1 if one is not, 2 if a file or the moves cannot be read.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(flatten)]
    levels: LevelArgs,
    /// Play these moves, not the level's own solution: l, u, r, d in either case, or runs as in 3r
    #[arg(long, value_name = "LURD", conflicts_with = "moves_file")]
    moves: Option<String>,
    /// Play the moves in this file, or - for standard input
    #[arg(long, value_name = "F")]
    moves_file: Option<PathBuf>,
    /// Print one JSON object for each level
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct VerifyReport {
    level: usize,
    won: bool,
    steps: u32,
    pushes: u32,
    relics: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let given = given_moves(arguments)?;
    let input = arguments.levels.open()?;
    let mut out = BufWriter::new(io::stdout().lock());
    let mut all_won = true;
    for entry in input.entries() {
        let report = VerifyReport::new(&entry, given.as_deref(), &input);
        all_won &= report.won;
        if arguments.json {
            write_json(&mut out, &report)?;
        } else {
            writeln!(out, "{report}")?;
        }
        if let Err(error) = &entry.level {
            out.flush()?;
            complain(input.describe(error));
        }
    }
    out.flush()?;
    Ok(all_won.into())
}

fn given_moves(arguments: &Arguments) -> Result<Option<Vec<Dir>>, Failure> {
    if let Some(file) = &arguments.moves_file {
        if input::is_stdin(file) && input::is_stdin(&arguments.levels.file) {
            return Err(Failure::usage("FILE and --moves-file cannot both be standard input"));
        }
        let moves = read_moves_file(&input::read_bytes(file)?);
        return moves.map(Some).map_err(|error| input::file_refusal(&input::name_of(file), &error));
    }
    let moves = arguments.moves.as_deref().map(read_moves).transpose();
    moves.map_err(|error| input::refusal("--moves", error))
}

impl VerifyReport {
    fn new(entry: &Entry, given: Option<&[Dir]>, input: &Input) -> VerifyReport {
        let unplayed = |error| VerifyReport {
            level: entry.number,
            won: false,
            steps: 0,
            pushes: 0,
            relics: 0,
            error: Some(error),
        };
        let level = match &entry.level {
            Ok(level) => level,
            Err(error) => return unplayed(input.describe(error)),
        };
        let misspelled = entry
            .warnings
            .iter()
            .find(|warning| !matches!(warning.cause, Cause::ParSyntax | Cause::PlaceNote(_)));
        match (given.or(level.solution.as_deref()), misspelled) {
            (Some(moves), _) => VerifyReport::replay(entry.number, level, moves),
            (None, Some(warning)) => unplayed(input.describe(warning)),
            (None, None) => unplayed("the level has no Solution: give moves with --moves".into()),
        }
    }

    fn replay(number: usize, level: &Level, moves: &[Dir]) -> VerifyReport {
        let mut position = Position::new(level.board.clone());
        let error = position.play(moves).err().map(|index| {
            let letter = moves[index].letter();
            let player = position.player();
            format!("move {} ({letter}) is blocked, with the player at {player}", index + 1)
        });
        let won = position.is_won();
        let steps = position.steps();
        let pushes = position.pushes();
        VerifyReport { level: number, won, steps, pushes, relics: position.relics_taken(), error }
    }
}

impl fmt::Display for VerifyReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = if self.won { "won" } else { "not won" };
        write!(f, "level {}: {verdict} steps {} pushes {}", self.level, self.steps, self.pushes)?;
        if self.relics > 0 {
            write!(f, " relics {}", self.relics)?;
        }
        self.error.as_ref().map_or(Ok(()), |error| write!(f, " ({error})"))
    }
}
