//! `play`: straight into a level.

use std::path::{Path, PathBuf};

use super::generate::MazeOptions;
use super::input::{self, Input};
use super::outcome::{Failure, Outcome};
use super::window::WindowArgs;
use crate::app::{self, Opening, Origin, ShelfId};
use crate::stone::web_link::WebLink;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Prints `level TITLE hash HASH` as a level starts, then `seed N code CODE` if it was generated, and
`won steps N pushes N` on a win.

Examples:
  stone-maze play                             a new maze
  stone-maze play --size 200x200 --seed 42
  stone-maze play Microban.txt --level 7")]
pub(super) struct Arguments {
    /// A level file (.txt, .xsb, .sok or .slc), a shared link, or - for standard input [default: a new maze]
    #[arg(conflicts_with = "maze")]
    file: Option<PathBuf>,
    /// Which level of the file, counting from 1; without a file, of the campaign
    #[arg(long, value_name = "N", value_parser = input::level_number, conflicts_with = "maze")]
    level: Option<usize>,
    /// Start an unfinished game of this level again; undo brings it back
    #[arg(long)]
    fresh: bool,
    #[command(flatten)]
    maze: MazeOptions,
    #[command(flatten)]
    window: WindowArgs,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    if let Some(fragment) = arguments.file.as_deref().and_then(link_in) {
        if arguments.fresh || arguments.level.is_some() {
            return Err(Failure::usage("--fresh and --level do not go with a link"));
        }
        return play_link(fragment, &arguments.window);
    }
    let (shelf, input) = match (&arguments.file, arguments.level) {
        (Some(file), level) => (shelf_of(file), Input::open(file, level)?),
        (None, Some(level)) => (ShelfId::Campaign, Input::campaign(level)?),
        (None, None) => {
            let opening = Opening::new(arguments.maze.level()?, Origin::Generated);
            return arguments.window.show(|app| app.open(opening.fresh(arguments.fresh)));
        }
    };
    play_first(shelf, input, arguments.fresh, &arguments.window)
}

/// `stone-maze FILE`.
pub(super) fn run_file(file: &Path, window: &WindowArgs) -> Outcome {
    match link_in(file) {
        Some(fragment) => play_link(fragment, window),
        None => play_first(shelf_of(file), Input::open(file, None)?, false, window),
    }
}

/// The fragment, if `word` is a link and names no file.
fn link_in(word: &Path) -> Option<&str> {
    WebLink::find(word.to_str()?).filter(|_| !word.exists())
}

fn play_link(fragment: &str, window: &WindowArgs) -> Outcome {
    WebLink::read(fragment).map_err(Failure::usage)?;
    window.show(|app| app.input(app::Input::Link(fragment.to_owned())))
}

fn shelf_of(file: &Path) -> ShelfId {
    if input::is_stdin(file) { ShelfId::Pasted } else { ShelfId::file(file) }
}

fn play_first(shelf: ShelfId, input: Input, is_fresh: bool, window: &WindowArgs) -> Outcome {
    let level = input.single()?;
    let origin = Origin::Shelf { shelf: shelf.clone(), number: *input.numbers.start() };
    window.show(|app| {
        app.shelve(shelf, input.collection);
        app.open(Opening::new(level, origin).fresh(is_fresh));
    })
}
