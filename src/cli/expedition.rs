//! `expedition`: straight into one.

use super::generate::MazeOptions;
use super::outcome::Outcome;
use super::window::WindowArgs;
use crate::app::{Opening, Origin};
use crate::stone::generate::Generator;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
The size is 200x200 unless given, and may be from 20x20 to 500x500. Prints what `play` does.

Examples:
  stone-maze expedition
  stone-maze expedition --size 40x40 --seed 7 --difficulty easy")]
pub(super) struct Arguments {
    /// Start an unfinished game of this expedition again; undo brings it back
    #[arg(long)]
    fresh: bool,
    #[command(flatten)]
    maze: MazeOptions,
    #[command(flatten)]
    window: WindowArgs,
}

pub(super) fn run(arguments: Arguments) -> Outcome {
    let opening =
        Opening::new(arguments.maze.level_by_default_of(Generator::Expedition)?, Origin::Generated);
    arguments.window.show(|app| app.open(opening.fresh(arguments.fresh)))
}
