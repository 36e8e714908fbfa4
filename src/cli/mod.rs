//! The command line: arguments here, and one file for each subcommand.

mod check;
mod completions;
mod convert;
mod duplicates;
mod edit;
mod expedition;
mod generate;
mod home;
mod input;
mod klotski;
#[cfg(feature = "desktop")]
mod launcher;
mod metric;
mod notices;
mod optimize;
mod outcome;
mod output;
mod play;
mod printed_solutions;
mod profile;
mod records;
mod render;
mod search_budget;
mod solve;
mod timedemo;
mod twenty48;
mod verify;
mod window;

use std::env;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::error::ErrorKind;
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
    /// A level file or a link to play [default: open the title screen]
    file: Option<PathBuf>,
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
    /// Shorten the solution of each level of a file
    #[command(alias = "optimise")]
    Optimize(optimize::Arguments),
    /// Write levels in another format, or without their solutions
    Convert(convert::Arguments),
    /// Find the levels that are one puzzle
    Duplicates(duplicates::Arguments),
    /// Draw a level as a PNG, with no display
    Render(render::Arguments),
    /// Time the frames of a maze's solution, with no window
    Timedemo(timedemo::Arguments),
    /// Play the maze ladder
    Ladder(window::WindowArgs),
    /// Print the best results on each level, or import or export solutions
    Records(records::Arguments),
    /// Export all your games, records and levels as one file, or import such a file
    Profile(profile::Arguments),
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
    if env::args_os().nth(1).is_some_and(|word| is_bare_word_and_no_file(word.as_ref())) {
        refuse_unless_command();
    }
    let arguments = Arguments::parse();
    crate::stone::format::set_locale(&sys_locale::get_locale().unwrap_or_default());
    // A desktop gives no subcommand.
    #[cfg(feature = "desktop")]
    let may_be_a_click = arguments.command.is_none();
    #[cfg(all(feature = "desktop", windows))]
    if may_be_a_click && let Some(status) = launcher::run_without_console() {
        return status;
    }
    let outcome = run(arguments);
    #[cfg(all(feature = "desktop", not(windows)))]
    if may_be_a_click && let Some(message) = outcome.as_ref().err().and_then(|it| it.message()) {
        launcher::alert(message);
    }
    outcome::exit_code(outcome)
}

fn is_bare_word_and_no_file(word: &Path) -> bool {
    let is_bare = word.to_str().is_some_and(|word| word.chars().all(char::is_alphanumeric));
    is_bare && !word.exists()
}

/// A mistyped subcommand would be taken for `FILE`. This ends with the message for it instead,
/// which names the ones like it.
fn refuse_unless_command() {
    let without_file = TopCommand::augment_subcommands(clap::Command::new("stone-maze"));
    if let Err(error) = without_file.try_get_matches()
        && error.kind() == ErrorKind::InvalidSubcommand
    {
        error.exit();
    }
}

/// Random bits from the system, for a seed.
fn entropy() -> u64 {
    RandomState::new().hash_one(())
}

fn run(arguments: Arguments) -> Outcome {
    match arguments.command {
        None => match &arguments.file {
            Some(file) => play::run_file(file, &arguments.window),
            None => arguments.window.show(|_| {}),
        },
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
        Some(TopCommand::Convert(arguments)) => convert::run(&arguments),
        Some(TopCommand::Duplicates(arguments)) => duplicates::run(&arguments),
        Some(TopCommand::Optimize(arguments)) => optimize::run(&arguments),
        Some(TopCommand::Profile(arguments)) => profile::run(&arguments),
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
