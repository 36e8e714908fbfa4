//! Races Stone Maze against other libraries: the same work on both sides, both results checked.
//!
//! `cargo run --release -- [RACE]...` runs the named races, or all of them. It prints a heading,
//! then one tab-separated line for each piece of work and peer.
//! `cargo run --release -- sokoban FILE` races on a collection of Sokoban levels.

mod carving;
mod race;
mod shortest_path;
mod sokoban;
#[cfg(feature = "tile-pass")]
mod tile_pass;

use std::process::ExitCode;

const RACES: &[(&str, fn())] = &[
    ("carving", carving::run),
    ("shortest-path", shortest_path::run),
    #[cfg(feature = "tile-pass")]
    ("tile-pass", tile_pass::run),
];

fn main() -> ExitCode {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    if wanted.first().is_some_and(|name| name == "sokoban") {
        return sokoban::run(&wanted[1..]);
    }
    let names: Vec<&str> = RACES.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!(
            "there is no race named {unknown}; there are: {}, sokoban FILE",
            names.join(", ")
        );
        return ExitCode::from(2);
    }
    println!("{}", race::HEADING);
    for (name, run) in RACES {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            run();
        }
    }
    ExitCode::SUCCESS
}
