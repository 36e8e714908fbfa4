//! The command line: arguments here, and one file for each subcommand.

mod check;
mod completions;
mod edit;
mod expedition;
mod generate;
mod home;
mod input;
mod klotski;
mod notices;
mod outcome;
mod play;
mod records;
mod render;
mod solve;
mod timedemo;
mod twenty48;
mod verify;
mod window;

use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use outcome::Outcome;

/// Explore a ruin, and push stones into hollows to open its gates. Plays Sokoban too.
#[derive(Debug, Parser)]
#[command(
    name = "stone-maze",
    version,
    max_term_width = 100,
    args_conflicts_with_subcommands = true
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<TopCommand>,
    #[command(flatten)]
    window: window::WindowArgs,
}

#[derive(Debug, Subcommand)]
enum TopCommand {
    /// Play a level file or a new maze
    Play(play::Arguments),
    /// Explore a lost city of five regions
    Expedition(expedition::Arguments),
    /// Draw a new level, or change one
    Edit(edit::Arguments),
    /// Print a new maze as a level file
    Generate(generate::Arguments),
    /// Describe each level of a file, or say where it is broken
    Check(check::Arguments),
    /// Replay moves on the levels of a file, and say whether they win
    Verify(verify::Arguments),
    /// Search for a solution to each level of a file
    Solve(solve::Arguments),
    /// Draw a level as a PNG, with no display
    Render(render::Arguments),
    /// Time the frames of a maze's solution, with no window
    Timedemo(timedemo::Arguments),
    /// Play the maze ladder
    Ladder(window::WindowArgs),
    /// Print the best results on each level
    Records(records::Arguments),
    /// Play Klotski (华容道), or solve a layout
    Klotski(klotski::Arguments),
    /// Play Snake
    Snake(window::WindowArgs),
    /// Play 2048, or let the hint engine play
    #[command(name = "2048")]
    Twenty48(twenty48::Arguments),
    /// Print a script that completes these commands in a shell
    Completions(completions::Arguments),
    /// Print the licences of the game, its font and the crates in it
    Notices,
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    outcome::exit_code(run(Arguments::parse()))
}

/// Random bits from the system, for a seed.
fn entropy() -> u64 {
    RandomState::new().hash_one(())
}

fn run(arguments: Arguments) -> Outcome {
    match arguments.command {
        None => arguments.window.show(|_| {}),
        Some(TopCommand::Play(arguments)) => play::run(&arguments),
        Some(TopCommand::Expedition(arguments)) => expedition::run(arguments),
        Some(TopCommand::Edit(arguments)) => edit::run(&arguments),
        Some(TopCommand::Render(arguments)) => render::run(&arguments),
        Some(TopCommand::Timedemo(arguments)) => timedemo::run(&arguments),
        Some(TopCommand::Ladder(window)) => window.show(|app| app.open_game("ladder")),
        Some(TopCommand::Generate(arguments)) => generate::run(&arguments),
        Some(TopCommand::Completions(arguments)) => completions::run(&arguments),
        Some(TopCommand::Notices) => notices::run(),
        Some(TopCommand::Check(arguments)) => check::run(&arguments),
        Some(TopCommand::Verify(arguments)) => verify::run(&arguments),
        Some(TopCommand::Solve(arguments)) => solve::run(&arguments),
        Some(TopCommand::Records(arguments)) => records::run(&arguments),
        Some(TopCommand::Klotski(klotski::Arguments { command: Some(command), .. })) => {
            klotski::run(&command)
        }
        Some(TopCommand::Twenty48(twenty48::Arguments { command: Some(command), .. })) => {
            twenty48::run(&command)
        }
        Some(TopCommand::Klotski(arguments)) => {
            arguments.window.show(|app| app.open_game("klotski"))
        }
        Some(TopCommand::Snake(window)) => window.show(|app| app.open_game("snake")),
        Some(TopCommand::Twenty48(arguments)) => arguments.window.show(|app| app.open_game("2048")),
    }
}
