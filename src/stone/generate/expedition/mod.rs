//! Generator 2: an expedition, which is a ruined city of five regions with a sanctum at its end.
//!
//! **Frozen.** A change to what this module makes needs a new generator: see `docs/generator.md`.
//!
//! It is made from the top down. `city` runs the steps of the first row, and `quarters` those of the
//! next two.
//!
//! | Scale | Modules, in order |
//! |---|---|
//! | The city | `districts` and `regions`, their `graph`, the `landscape`, and `sites` for rooms |
//! | A district | its kind from `crossings`, then `waysides`, `plazas` and `streets` |
//! | What fills it | `fabric` or `buildings`, and `corridors`, which `connect` joins up |
//! | The rooms | `puzzles` briefs `rooms`, which makes one at a time |
//! | The level | `finds`, the `journey` through it, and `names` and `ground` for its notes |
//!
//! All of them draw on one `map`, and `architecture` holds what differs between regions. A layout
//! can fail, as when a room finds no place on its border. Nothing is repaired then: the next random
//! stream is tried, which costs little since the puzzles are made last.

mod architecture;
mod buildings;
mod city;
mod connect;
mod corridors;
mod crossings;
mod dice;
mod districts;
mod fabric;
mod finds;
mod graph;
mod ground;
mod journey;
mod landscape;
mod map;
mod names;
mod paths;
mod plazas;
mod puzzles;
mod quarters;
mod regions;
mod rooms;
mod sites;
mod streets;
#[cfg(test)]
mod tests;
mod waysides;

use city::City;
pub(crate) use names::NameSupply;
use puzzles::PuzzleOrder;
use rooms::PuzzleRoom;

use super::maze::tile_of;
use super::{Algorithm, Chambers, GenerateError, Recipe};
use crate::Budget;
use crate::grid::Pos;
use crate::random::Random;
use crate::stone::places::{District, Places};
use crate::stone::{Board, Level, Move, Position, Rules};

/// The most steps that the solution takes from one push to the next.
const LONGEST_WALK: usize = 200;
/// After this many layouts, one need only be sound and no longer good.
const STRICT_LAYOUTS: u64 = 60;
/// About how much of the work, in percent, comes before the puzzles.
const LAYOUT_SHARE: usize = 10;

/// The level with its titles, notes and solution. `report` is told the percent done.
pub(super) fn generate(
    recipe: &Recipe,
    threads: usize,
    budget: &dyn Budget,
    report: &mut dyn FnMut(u32),
) -> Result<Level, GenerateError> {
    check(recipe)?;
    for attempt in 0.. {
        if budget.is_spent() {
            break;
        }
        let mut random = Random::new(recipe.seed, attempt);
        let Some(city) = City::lay_out(recipe.size, attempt >= STRICT_LAYOUTS, &mut random) else {
            continue;
        };
        let order =
            PuzzleOrder { difficulty: recipe.difficulty, seed: random.bits(), threads, budget };
        let percent = |done| LAYOUT_SHARE + (99 - LAYOUT_SHARE) * done / city.sites.len();
        let Some(puzzles) =
            puzzles::make_all(&city, &order, &mut |done| report(percent(done) as u32))
        else {
            break;
        };
        let level = finish(recipe, city, &puzzles, &mut random);
        if plays_well(&level) {
            return Ok(level);
        }
    }
    Err(GenerateError::Cancelled)
}

fn check(recipe: &Recipe) -> Result<(), GenerateError> {
    let sides = [recipe.size.width, recipe.size.height];
    if !sides.iter().all(|side| Recipe::EXPEDITION_SIDES.contains(side)) {
        Err(GenerateError::ExpeditionSize(recipe.size))
    } else if recipe.algorithm != Algorithm::default() || recipe.chambers != Chambers::Auto {
        Err(GenerateError::ExpeditionOptions)
    } else {
        Ok(())
    }
}

fn finish(recipe: &Recipe, mut city: City, puzzles: &[PuzzleRoom], random: &mut Random) -> Level {
    let start = journey::start(&city);
    finds::scatter(&mut city, start);
    journey::add_first_relic(&mut city, start);
    let (mut stones, mut links) = puzzles::install(&mut city, puzzles);
    for wayside in &city.waysides {
        wayside.install(&mut city.map, &mut stones, &mut links);
    }
    let solution = journey::solution(&city, start, puzzles);
    let notes = places(&city, start, random).notes();
    let board = Board::new(Rules::Stone, city.map.tiles, stones, start, links);
    let mut level = Level::new(board.expect("a city has an exit, and its pieces stand on floor"));
    let Recipe { size, seed, .. } = recipe;
    level.title = format!("Expedition {seed} ({size})");
    level.title_zh = Some(format!("远征 {seed} ({size})"));
    level.solution = Some(solution);
    level.extra = notes;
    level
}

fn places(city: &City, start: Pos, random: &mut Random) -> Places {
    let district = |(district, name): (usize, _)| {
        let anchor = tile_of(city.plazas[district].hub());
        District { anchor, region: city.plan.region(district), name }
    };
    let mut districts: Vec<(usize, _)> =
        names::names(city, random).into_iter().enumerate().collect();
    // In about the order in which a player comes to them.
    districts.sort_by_key(|&(district, _)| city.graph.depth(district));
    Places {
        districts: districts.into_iter().map(district).collect(),
        landmarks: plazas::landmarks(city, random),
        ground: ground::patches(city),
        waymarks: Some(journey::waymarks(city, start)),
        relics: Vec::new(),
    }
}

/// Whether the level's solution wins by the game's own rules, with no walk that is too long. The
/// layout leaves a margin for the walks inside rooms, but only now are those known.
fn plays_well(level: &Level) -> bool {
    let mut position = Position::new(level.board.clone());
    let solution = level.solution.iter().flatten();
    let moves: Vec<Move> = solution.map_while(|&dir| position.step(dir)).collect();
    debug_assert!(position.is_won(), "the solution of {} does not win", level.title);
    position.is_won() && moves.split(|made| made.is_push()).all(|walk| walk.len() <= LONGEST_WALK)
}
