//! Tests that play the whole app, with no window.

mod advice;
mod campaign;
mod desktop;
mod expedition;
mod feel;
mod fingers;
mod known_wins;
mod library;
mod monkey;
mod mouse;
mod optimiser;
mod pad;
mod phones;
mod play;
mod rig;
mod ruin;
mod saves;
mod screens;
mod solutions;
mod sound;
mod timeline;
mod touch;
mod unfinished;

pub(in crate::app) use phones::keep_shot;
pub(in crate::app) use rig::Rig;

/// One stone, one hollow and a gate. `rRRdrrru` wins.
const FIRST_GATE: &str = "\
#########
#P S T#E#
#     G #
#########
Title: The first gate
Link: 7,3 <- 6,2
Solution: rRRdrrru";

/// Two chambers, one after the other.
const TWO_CHAMBERS: &str = "\
###############
#     #       #
#PS T G= S  T #
#     #       #
#######G#######
#######E#######
Link: 7,3 <- 5,3
Link: 8,5 <- 13,3";

/// A relic, and a stone that slides over ice onto the plate of a gate. `rrrRdrrrrddrr` wins.
const FINDS: &str = "\
###############
#P ! S///^ ####
####       ####
#########G#####
#########  E###
###############
Link: 10,4 <- 10,2
District: 2,2 frost The Rink | 冰场
Relic: 4,2 A Small Crown | 小王冠 | It fits. | 正合适。";

/// The level file of a generated ruin.
fn ruin(width: u32, height: u32, seed: u64) -> String {
    use crate::stone::generate::{Recipe, generate};
    let level = generate(&Recipe::new(crate::grid::Size::new(width, height), seed));
    crate::stone::format::write_level(&level.expect("a valid size"))
}
