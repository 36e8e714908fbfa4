//! Picks the best puzzle that a furnished room holds, and proves what its kind claims of it.
//!
//! One search finds every outset of the room. Each [`Need`] that speaks of a changed room takes
//! one more, of that room, which strikes out at once all the outsets that could still be won.

use std::cmp::Reverse;

use super::RoomStyle;
use super::bits::{TileSet, around, beside, each, shift};
use super::grade::Grade;
use super::kind::Need;
use super::search::{Outset, Pullback};
use super::terrain::{Ban, Situation, Terrain};
use crate::grid::Dir;

/// The most situations that one search may visit.
const MOST_SITUATIONS: u32 = 8_000;
/// The most ways to set a puzzle's stones on the tiles that they can reach.
const MOST_ARRANGEMENTS: u32 = 60_000;
/// How many of a room's best outsets have their walking counted.
const SHORTLIST: usize = 4;
/// What each return to a stone is worth, up to the grade's number.
const RETURN: i32 = 40;

/// A puzzle that meets its kind's needs.
#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub(super) terrain: Terrain,
    pub(super) style: RoomStyle,
    pub(super) stones: TileSet,
    /// From the entry to the exit.
    pub(super) moves: Vec<Dir>,
    pub(super) pushes: u32,
    /// Zero if it is all that its grade asks for, and less the further it falls short.
    pub(super) score: i32,
}

/// Judges one room after another, and counts the work.
pub(super) struct Assessor {
    /// The way that the player faces on coming in.
    heading: Dir,
    room: Pullback,
    changed_room: Pullback,
    /// How many situations have been visited.
    pub(super) spent: u32,
}

impl Assessor {
    pub(super) fn new(heading: Dir) -> Assessor {
        let [room, changed_room] = [MOST_SITUATIONS; 2].map(Pullback::new);
        Assessor { heading, room, changed_room, spent: 0 }
    }

    /// The best puzzle in `terrain`, if it scores more than `to_beat`.
    pub(super) fn best(
        &mut self,
        terrain: &Terrain,
        style: RoomStyle,
        grade: Grade,
        to_beat: i32,
    ) -> Option<Candidate> {
        if !is_worth_searching(terrain, grade.stones) {
            return None;
        }
        let sunk = style.kind.sunk();
        // With a cheaper bridge a stone could be left over, and `wins` would miss that win.
        let has_cheaper_bridge = sunk > 1 && !terrain.bridges(sunk - 1).is_empty();
        let wins = terrain.wins(grade.stones);
        if has_cheaper_bridge || !wins.iter().all(|win| terrain.is_whole(win)) {
            return None;
        }
        self.room.run(terrain, &wins, grade.stones + grade.returns, MOST_SITUATIONS);
        self.spent += self.room.visited();

        let mut outsets: Vec<(i32, Outset)> = (self.room)
            .outsets(grade.stones + grade.returns.min(1))
            .filter(|outset| terrain.hidden & !around(outset.at.reach) == 0)
            .map(|outset| (score(terrain, &outset, grade), outset))
            .filter(|(score, outset)| *score > to_beat && is_small(terrain, outset.at.stones))
            .collect();
        for &need in style.kind.needs {
            if outsets.is_empty() {
                return None;
            }
            self.keep_those_with(need, terrain, grade, &mut outsets);
        }

        outsets.sort_by_key(|&(score, _)| Reverse(score));
        let candidate = |&(score, outset): &(i32, Outset)| {
            let (moves, pushes) = (self.room.moves(&outset, self.heading), outset.pushes);
            let trudge = (moves.len() as u32).saturating_sub(3 * grade.pushes + 20);
            let score = score - trudge as i32;
            Candidate { terrain: *terrain, style, stones: outset.at.stones, moves, pushes, score }
        };
        let shortlist = outsets.iter().take(SHORTLIST).map(candidate);
        shortlist.min_by_key(|puzzle| Reverse(puzzle.score)).filter(|best| best.score > to_beat)
    }

    fn keep_those_with(
        &mut self,
        need: Need,
        terrain: &Terrain,
        grade: Grade,
        outsets: &mut Vec<(i32, Outset)>,
    ) {
        let changed = match need {
            Need::Order => {
                let Some((early, late)) = self.room.usual_order() else { return outsets.clear() };
                Terrain { ban: Ban::Order { early, late }, ..*terrain }
            }
            Need::LostStone => {
                let hopeful = terrain.feeding(terrain.hollows & !terrain.hidden);
                return outsets.retain(|(_, outset)| outset.at.stones & !hopeful != 0);
            }
            Need::Decoy => {
                outsets.retain(|(_, outset)| temptations(terrain, outset.at).next().is_some());
                *terrain
            }
            Need::Door => Terrain { door: 0, ..*terrain },
            Need::Plate => Terrain { hollows: terrain.targets(), plates: 0, ..*terrain },
            Need::Bridge => Terrain { floor: terrain.floor & !terrain.pits, pits: 0, ..*terrain },
            Need::Riddance => Terrain { pits: 0, ..*terrain },
            Need::Slide => Terrain { ban: Ban::Slides, ..*terrain },
            Need::Backstop => Terrain { ban: Ban::Backstops, ..*terrain },
            Need::Detour => Terrain { ice: 0, ..*terrain },
        };
        if outsets.is_empty() {
            return;
        }
        let search = &mut self.changed_room;
        let is_complete =
            search.run(&changed, &changed.wins(grade.stones), u32::MAX, MOST_SITUATIONS);
        self.spent += search.visited();
        let series_from = |outset: &Outset| search.series_from(outset.at.stones, 0, terrain.entry);
        outsets.retain(|(_, outset)| match need {
            Need::Detour => series_from(outset).is_some_and(|series| series < outset.series),
            // Only a complete search proves that what it did not find is lost.
            _ if !is_complete => false,
            Need::Decoy => temptations(terrain, outset.at).any(|(stone, hollow)| {
                search.series_from(outset.at.stones ^ stone, hollow, stone).is_none()
            }),
            _ => series_from(outset).is_none(),
        });
    }
}

/// About how many of `tiles` a stone can stop on. On ice it seldom does.
fn resting_places(terrain: &Terrain, tiles: TileSet) -> u32 {
    (tiles & !terrain.ice).count_ones() + (tiles & terrain.ice).count_ones() / 3
}

/// Whether the stones have room enough for a puzzle, and not so much that the search is too long.
fn is_worth_searching(terrain: &Terrain, stones: u32) -> bool {
    let live = terrain.feeding(terrain.targets() | terrain.pits);
    // Measured: tight rooms give several times as many puzzles for each position visited.
    let floor = terrain.floor.count_ones();
    let most = match stones {
        ..=2 => floor,
        3 => 17 + floor / 6,
        _ => 9 + floor / 3,
    };
    (live & terrain.bare()).count_ones() >= 2 * stones - 1 && resting_places(terrain, live) <= most
}

/// Whether `stones` have few enough positions, lost ones included, for a hint to try them all.
fn is_small(terrain: &Terrain, stones: TileSet) -> bool {
    let range = terrain.range(stones);
    // A pit is somewhere to go both before and after it is filled.
    let places = resting_places(terrain, range) + (range & terrain.pits).count_ones();
    let arrangements =
        (0..stones.count_ones()).fold(1, |ways, n| ways * places.saturating_sub(n) / (n + 1));
    arrangements <= MOST_ARRANGEMENTS
}

/// The stones that the player can push straight into a hollow, each with that hollow.
fn temptations(terrain: &Terrain, at: Situation) -> impl Iterator<Item = (TileSet, TileSet)> {
    Dir::ALL.into_iter().flat_map(move |dir| {
        let ready = at.stones & shift(at.reach, dir) & shift(terrain.hollows, dir.opposite());
        each(ready).map(move |stone| (stone, shift(stone, dir)))
    })
}

/// How near `outset` comes to `grade`: zero at best.
fn score(terrain: &Terrain, outset: &Outset, grade: Grade) -> i32 {
    let Outset { at, series, pushes, .. } = *outset;
    let missing_returns = grade.stones + grade.returns - series;
    let chore = pushes.saturating_sub(grade.pushes);
    let slightness = (grade.pushes * 2 / 3).saturating_sub(pushes);
    // Stones in a heap only need nudging apart, and a forced first push is no decision.
    let heaped = (at.stones & beside(at.stones)).count_ones().saturating_sub(2);
    let free = terrain.floor & !at.stones;
    let first_pushes = |dir| (shift(shift(at.reach, dir) & at.stones, dir) & free).count_ones();
    let choices: u32 = Dir::ALL.into_iter().map(first_pushes).sum();
    let narrowness = grade.stones.saturating_sub(choices);
    -(missing_returns as i32 * RETURN)
        - (6 * chore + 6 * slightness + 8 * heaped + 10 * narrowness) as i32
}
