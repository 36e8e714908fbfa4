//! `play`: straight into a level.

use std::path::PathBuf;

use super::generate::MazeOptions;
use super::input::{self, Input};
use super::outcome::{Answer, Outcome};
use super::window::WindowArgs;
use crate::app::{Opening, Origin, ShelfId};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Prints `level TITLE hash HASH` as a level starts, then `seed N code CODE` if it was generated, and
`won steps N pushes N` on a win.

Examples:
  stone-maze play                             a new maze
  stone-maze play --size 200x200 --seed 42
  stone-maze play Microban.txt --level 7")]
pub(super) struct Arguments {
    /// A level file (.txt, .xsb, .sok or .slc), or - for standard input [default: a new maze]
    #[arg(conflicts_with = "maze")]
    file: Option<PathBuf>,
    /// Which level of the file, counting from 1; without a file, of the campaign
    #[arg(long, value_name = "N", value_parser = input::level_number, conflicts_with = "maze")]
    level: Option<usize>,
    /// Start from the beginning even if there is an unfinished game of this level
    #[arg(long)]
    fresh: bool,
    #[command(flatten)]
    maze: MazeOptions,
    #[command(flatten)]
    window: WindowArgs,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let (shelf, input) = match (&arguments.file, arguments.level) {
        (Some(file), level) if input::is_stdin(file) => {
            (ShelfId::Pasted, Input::open(file, level)?)
        }
        (Some(file), level) => (ShelfId::file(file), Input::open(file, level)?),
        (None, Some(level)) => (ShelfId::Campaign, Input::campaign(level)?),
        (None, None) => {
            let opening = Opening::new(arguments.maze.level()?, Origin::Generated);
            return arguments.window.show(|app| app.open(opening.fresh(arguments.fresh)));
        }
    };
    let Some(level) = input.single() else { return Ok(Answer::No) };
    let origin = Origin::Shelf { shelf: shelf.clone(), number: *input.numbers.start() };
    arguments.window.show(|app| {
        app.shelve(shelf, input.collection);
        app.open(Opening::new(level, origin).fresh(arguments.fresh));
    })
}
