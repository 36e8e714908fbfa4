//! `generate`, and the options by which other commands ask for a maze too.

use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish};

use super::outcome::{Answer, Failure, Outcome};
use crate::grid::Size;
use crate::stone::generate::{
    Algorithm, Chambers, Difficulty, GenerateError, Generator, Recipe, generate_with_progress,
};
use crate::stone::{Level, format};

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    maze: MazeOptions,
    /// Add a `Solution:`: the fewest pushes, or for an expedition a short win without its vaults
    #[arg(long)]
    solution: bool,
}

/// Which maze to make. Its group is named `maze`, for `conflicts_with`.
#[derive(Debug, clap::Args)]
#[group(id = "maze")]
pub(super) struct MazeOptions {
    /// A plain maze with chambers in a chain, or a ruined city to explore [default: plain]
    #[arg(long, value_parser = one_of(Generator::ALL, Generator::style), ignore_case = true)]
    style: Option<Generator>,
    /// Size in cells, from 2x2 to 2000x2000, or for an expedition from 20x20 to 500x500; 200x200 is
    /// 401x401 tiles [default: 24x16, or 200x200 for an expedition]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// The same seed and options always give the same maze [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How a plain maze's corridors are carved [default: backtracker]
    #[arg(long, value_parser = one_of(Algorithm::ALL, Algorithm::name), ignore_case = true)]
    algorithm: Option<Algorithm>,
    /// How many stone chambers a plain maze has; 0 is a perfect maze [default: to suit the size]
    #[arg(long, value_name = "N")]
    chambers: Option<u32>,
    /// How hard the chambers are [default: normal]
    #[arg(long, value_parser = one_of(Difficulty::ALL, Difficulty::name), ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// A maze's short code, which stands for its size, seed and options
    #[arg(long, conflicts_with_all = ["style", "size", "seed", "algorithm", "chambers", "difficulty"])]
    code: Option<Recipe>,
}

impl MazeOptions {
    /// Makes the maze. Its `Seed` and `Code` notes say which one it is.
    pub(super) fn level(&self) -> Result<Level, Failure> {
        self.level_by_default_of(Generator::Plain)
    }

    /// Like [`level`](Self::level), for a command whose style is `default` unless one is asked for.
    pub(super) fn level_by_default_of(&self, default: Generator) -> Result<Level, Failure> {
        let recipe = self.recipe(self.style.unwrap_or(default)).map_err(Failure::usage)?;
        // The bar shows only on a terminal, and from the first report of part of the work.
        let bar = ProgressBar::new(100).with_finish(ProgressFinish::AndClear);
        let mut report = |percent: u32| {
            if percent < 100 {
                bar.set_position(percent.into());
            }
        };
        generate_with_progress(&recipe, &|| false, &mut report).map_err(Failure::usage)
    }

    /// What the options ask for. If they name no seed, each call draws a new one.
    fn recipe(&self, generator: Generator) -> Result<Recipe, GenerateError> {
        if let Some(recipe) = self.code {
            return Ok(recipe);
        }
        let is_plain = generator == Generator::Plain;
        // A recipe cannot tell the default algorithm from none, so this is refused here.
        if !is_plain && self.algorithm.is_some() {
            return Err(GenerateError::ExpeditionOptions);
        }
        let default_size = if is_plain { Recipe::DEFAULT_SIZE } else { Recipe::EXPEDITION_SIZE };
        Ok(Recipe {
            generator,
            size: self.size.unwrap_or(default_size),
            seed: self.seed.unwrap_or_else(|| Recipe::short_seed(super::entropy())),
            algorithm: self.algorithm.unwrap_or_default(),
            chambers: self.chambers.map_or(Chambers::Auto, Chambers::Exactly),
            difficulty: self.difficulty.unwrap_or_default(),
        })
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
