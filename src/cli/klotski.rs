//! `klotski solve`: a shortest solution of a Klotski layout.

use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use clap::{Args, Subcommand, ValueEnum};
use serde::Serialize;

use super::input;
use super::outcome::{Failure, Outcome, write_json};
use crate::arcade::klotski::{self, Algorithm, Layout, Metric, Position};
use crate::stone::format::guess_text;

const EXAMPLES: &str = "\
Examples:
  stone-maze klotski solve 横刀立马
  stone-maze klotski solve \"Five Passes\" --metric steps --algorithm a-star
  stone-maze klotski solve VCCW/VCCW/XHHY/XabY/c..d --json

Exit status: 0 if it is solved, 1 if it has no solution, 2 if it is not a layout.";

#[derive(Debug, Args)]
#[command(args_conflicts_with_subcommands = true)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<KlotskiCommand>,
    #[command(flatten)]
    pub(super) window: super::window::WindowArgs,
}

#[derive(Debug, Subcommand)]
pub(super) enum KlotskiCommand {
    /// Print a shortest solution of a layout
    Solve(SolveArguments),
}

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct SolveArguments {
    /// A built-in layout's name, a file with one layout, or a grid: five rows parted by /, with a
    /// letter for each piece and . for an empty cell
    layout: String,
    /// What to have the fewest of
    #[arg(long, value_enum, default_value = "moves")]
    metric: MetricName,
    /// How to search; each finds a shortest solution
    #[arg(long, value_enum, default_value = "bfs")]
    algorithm: AlgorithmName,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum MetricName {
    /// One piece slid any distance, round corners too
    Moves,
    /// One piece slid one cell
    Steps,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum AlgorithmName {
    /// Breadth-first
    #[value(alias = "breadth-first")]
    Bfs,
    /// A*
    #[value(aliases = ["astar", "a*"])]
    AStar,
    /// IDA* with a transposition table
    #[value(aliases = ["idastar", "ida*", "ida"])]
    IdaStar,
}

#[derive(Serialize)]
struct SolutionReport {
    status: &'static str,
    /// `null` if there is no solution.
    length: Option<usize>,
    moves: Vec<String>,
    us: u128,
    /// Says what the letters in `moves` stand for when the layout was given by name.
    grid: String,
}

pub(super) fn run(KlotskiCommand::Solve(arguments): &KlotskiCommand) -> Outcome {
    let start = find_layout(&arguments.layout)?;
    let (metric, unit) = match arguments.metric {
        MetricName::Moves => (Metric::Moves, "moves"),
        MetricName::Steps => (Metric::Steps, "steps"),
    };
    let algorithm = match arguments.algorithm {
        AlgorithmName::Bfs => Algorithm::BreadthFirst,
        AlgorithmName::AStar => Algorithm::AStar,
        AlgorithmName::IdaStar => Algorithm::IdaStar,
    };
    let began = Instant::now();
    let solution = klotski::solve(&start, metric, algorithm, &|| false).ok();
    let report = SolutionReport {
        us: began.elapsed().as_micros(),
        status: if solution.is_some() { "solved" } else { "unsolvable" },
        length: solution.as_ref().map(Vec::len),
        moves: solution.iter().flatten().map(ToString::to_string).collect(),
        grid: start.to_string(),
    };

    let mut out = io::stdout().lock();
    let SolutionReport { grid, us, .. } = &report;
    if arguments.json {
        write_json(&mut out, &report)?;
    } else if let Some(length) = report.length {
        writeln!(out, "{grid}: solved, {unit} {length} us {us}\n{}", report.moves.join(" "))?;
    } else {
        writeln!(out, "{grid}: unsolvable, us {us}")?;
    }
    Ok(solution.is_some().into())
}

fn find_layout(text: &str) -> Result<Position, Failure> {
    let path = Path::new(text);
    if let Some(layout) = Layout::named(text) {
        Ok(layout.start)
    } else if input::is_stdin(path) || path.is_file() {
        read_layout(path)
    } else {
        text.parse().map_err(|error| {
            if text.contains(['/', '\n']) {
                return input::refusal(&format!("{text:?} is neither a file nor a grid"), error);
            }
            let names: Vec<&str> = Layout::catalogue().iter().map(|l| l.title.as_str()).collect();
            let names = names.join(", ");
            Failure::usage(format!("no layout or file is named {text:?}; the layouts are {names}"))
        })
    }
}

fn read_layout(path: &Path) -> Result<Position, Failure> {
    let name = input::name_of(path);
    let bytes = input::read_bytes(path)?;
    let layouts: Result<Vec<Layout>, _> =
        Layout::read_all(&guess_text(&bytes)).into_iter().collect();
    match &layouts.map_err(|error| input::refusal(&name, error))?[..] {
        [layout] => Ok(layout.start.clone()),
        other => Err(input::refusal(&name, format!("it holds {} layouts, not one", other.len()))),
    }
}
