//! `2048 auto`: the hint engine plays whole games.

use std::io::{self, Write};
use std::time::Instant;

use clap::{Args, Subcommand};
use serde::Serialize;

use super::outcome::{Answer, Outcome, write_json};
use crate::arcade::twenty48::{Engine, Twenty48Position};
use crate::timeline::Playable;

#[derive(Debug, Args)]
#[command(args_conflicts_with_subcommands = true)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<Twenty48Command>,
    #[command(flatten)]
    pub(super) window: super::window::WindowArgs,
}

#[derive(Debug, Subcommand)]
pub(super) enum Twenty48Command {
    /// Let the hint engine play, with no window; a game takes some seconds
    Auto(AutoArguments),
}

#[derive(Debug, Args)]
pub(super) struct AutoArguments {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The first game's seed; each later game has the next [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct GameReport {
    seed: u64,
    score: u64,
    max_tile: u32,
    moves: usize,
    ms: u128,
}

pub(super) fn run(Twenty48Command::Auto(arguments): &Twenty48Command) -> Outcome {
    let first = arguments.seed.unwrap_or_else(|| super::entropy() % 1_000_000);
    let mut engine = Engine::new();
    let mut out = io::stdout().lock();
    for number in 0..arguments.games {
        let report = play(&mut engine, first.wrapping_add(number.into()));
        if arguments.json {
            write_json(&mut out, &report)?;
        } else {
            let GameReport { seed, score, max_tile, moves, ms } = report;
            writeln!(out, "seed {seed}: score {score} max tile {max_tile} moves {moves} ms {ms}")?;
        }
    }
    Ok(Answer::Yes)
}

fn play(engine: &mut Engine, seed: u64) -> GameReport {
    let (mut game, began) = (Twenty48Position::new(seed), Instant::now());
    let moves =
        std::iter::from_fn(|| game.make(&engine.best_move(game.board(), &|| false)?)).count();
    let max_tile = game.board().max_tile();
    GameReport { seed, score: game.score(), max_tile, moves, ms: began.elapsed().as_millis() }
}
