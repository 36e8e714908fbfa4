//! `render`: a level as a PNG.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::input::{self, LevelArgs};
use super::outcome::{Answer, Failure, Outcome};
use crate::app::{App, Environment, Opening, Origin};
use crate::console::complain;
use crate::grid::Size;
use crate::raster::write_png;
use crate::stone::format::read_moves;
use crate::stone::{Game, Level};
use crate::view::Poster;

const LONGEST_VIEWPORT_SIDE: u32 = 16_384;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  stone-maze render level.txt -o map.png
  stone-maze generate --size 200x200 | stone-maze render - -o frame.png --viewport 1280x720")]
pub(super) struct Arguments {
    #[command(flatten)]
    input: LevelArgs,
    /// The PNG to write, or - for standard output
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// Play these moves first
    #[arg(long, value_name = "LURD")]
    moves: Option<String>,
    /// Draw the game's own frame in a window of this size [default: the whole map]
    #[arg(long, value_name = "WxH", value_parser = viewport_size)]
    viewport: Option<Size>,
}

/// Reads the value of `--viewport`.
pub(super) fn viewport_size(text: &str) -> Result<Size, String> {
    let size = text.parse::<Size>().map_err(|error| error.to_string())?;
    let fits = |side| (1..=LONGEST_VIEWPORT_SIDE).contains(&side);
    (fits(size.width) && fits(size.height))
        .then_some(size)
        .ok_or(format!("each side must be from 1 to {LONGEST_VIEWPORT_SIDE} pixels"))
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let moves = read_moves(arguments.moves.as_deref().unwrap_or_default())
        .map_err(|error| input::refusal("--moves", error))?;
    let level = arguments.input.open()?.single()?;
    let mut game = Game::new(Arc::clone(&level.board));
    if let Some(blocked) =
        moves.iter().position(|&dir| game.step(dir).is_none()).filter(|_| !game.position().is_won())
    {
        complain(format!(
            "move {} ({}) is blocked at {}",
            blocked + 1,
            moves[blocked].letter(),
            game.position().player()
        ));
        return Ok(Answer::No);
    }
    let written = match arguments.viewport {
        Some(window) => write_file(&arguments.output, window, [frame(level, game, window)]),
        None => {
            let poster = Poster::new(&level, &game);
            write_file(&arguments.output, poster.size(), poster.strips())
        }
    };
    written.map(|()| Answer::Yes).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::PipeClosed,
        _ => {
            input::refusal(&input::name_of(&arguments.output), format!("cannot write it: {error}"))
        }
    })
}

fn frame(level: Level, game: Game, window: Size) -> Vec<u32> {
    let mut app = App::new(window, Environment::default());
    app.open(Opening::new(level, Origin::Loose).on_trial(game));
    app.tick();
    let viewport = app.viewport();
    let mut canvas = vec![0; viewport.canvas().area()];
    let mut pixels = vec![0; window.area()];
    app.draw(&mut canvas, 0);
    viewport.present(&canvas, &mut pixels);
    pixels
}

fn write_file(
    path: &Path,
    size: Size,
    strips: impl IntoIterator<Item = Vec<u32>>,
) -> io::Result<()> {
    let mut out: BufWriter<Box<dyn Write>> = BufWriter::new(if input::is_stdin(path) {
        Box::new(io::stdout())
    } else {
        Box::new(File::create(path)?)
    });
    write_png(&mut out, size, strips)?;
    out.flush()
}
