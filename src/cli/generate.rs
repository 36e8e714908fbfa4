//! `generate`, and the options by which other commands ask for a maze too.

use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::outcome::{Answer, Failure, Outcome};
use crate::grid::Size;
use crate::stone::generate::{Algorithm, Chambers, Difficulty, Generator, Recipe, generate};
use crate::stone::{Level, format};

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    maze: MazeOptions,
    /// Add a `Solution:` with the fewest pushes
    #[arg(long)]
    solution: bool,
}

/// Which maze to make. Its group is named `maze`, for `conflicts_with`.
#[derive(Debug, clap::Args)]
#[group(id = "maze")]
pub(super) struct MazeOptions {
    /// Size in cells, from 2x2 to 2000x2000; 200x200 is 401x401 tiles [default: 24x16]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// The same seed and options always give the same maze [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How the corridors are carved [default: backtracker]
    #[arg(long, value_parser = one_of(Algorithm::ALL, Algorithm::name), ignore_case = true)]
    algorithm: Option<Algorithm>,
    /// How many stone chambers; 0 is a plain perfect maze [default: to suit the size]
    #[arg(long, value_name = "N")]
    chambers: Option<u32>,
    /// How hard the chambers are [default: normal]
    #[arg(long, value_parser = one_of(Difficulty::ALL, Difficulty::name), ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// A maze's short code, which stands for its size, seed and options
    #[arg(long, conflicts_with_all = ["size", "seed", "algorithm", "chambers", "difficulty"])]
    code: Option<Recipe>,
}

impl MazeOptions {
    /// What the options ask for. If they name no seed, each call draws a new one.
    pub(super) fn recipe(&self) -> Recipe {
        self.code.unwrap_or_else(|| Recipe {
            generator: Generator::Plain,
            size: self.size.unwrap_or(Recipe::DEFAULT_SIZE),
            seed: self.seed.unwrap_or_else(|| Recipe::short_seed(super::entropy())),
            algorithm: self.algorithm.unwrap_or_default(),
            chambers: self.chambers.map_or(Chambers::Auto, Chambers::Exactly),
            difficulty: self.difficulty.unwrap_or_default(),
        })
    }

    /// Makes the maze. Its `Seed` and `Code` notes say which one it is.
    pub(super) fn level(&self) -> Result<Level, Failure> {
        generate(&self.recipe()).map_err(Failure::usage)
    }
}

/// Parses one of `choices` by its name, and lists them in the help.
fn one_of<T: Copy + Send + Sync>(
    choices: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().copied().map(name)).try_map(move |text| {
        let is_named = |choice: &T| name(*choice).eq_ignore_ascii_case(&text);
        choices.iter().copied().find(is_named).ok_or("not one of the choices")
    })
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let mut level = arguments.maze.level()?;
    if !arguments.solution {
        level.solution = None;
    }
    io::stdout().write_all(format::write_level(&level).as_bytes())?;
    Ok(Answer::Yes)
}
