//! Hints from wins that are already known, such as a level's own solution or the player's record.
//!
//! Each win is replayed while counting the tiles on which its stones differ from the position's.
//! Wherever none do, and the player can walk to the win's next push, the rest of that win is a way
//! on. The shortest of those is the hint. It only gets shorter as it is followed, so hints never
//! lead in a circle.

use std::sync::Arc;

use super::Guide;
use crate::grid::{Dir, Pos};
use crate::stone::solve::{ChamberGraph, Meter, Push, Walker};
use crate::stone::{Move, Position, Tile};

/// A player who has left a win's path is led back from at most so many steps before its next push.
/// From further, as in a ruin with several ways, a search may well find something nearer.
const LONGEST_RETURN: usize = 100;

/// A win as its pushes, and last the step that wins, each with the number of moves from there on.
type Turns = Vec<(Push, usize)>;

/// A place in a win at which the stones stand as in the position.
struct Junction {
    /// The index of the next turn.
    turn: usize,
    /// Whether the win's walk to that turn passes over the player.
    is_on_path: bool,
}

impl Guide {
    /// The next leg of the shortest of `wins` that `position` lies on. Moves that do not win are
    /// ignored. Takes time in line with the board and the wins, and makes no search.
    pub(crate) fn known_leg(&self, position: &Position, wins: &[&[Dir]]) -> Option<Vec<Move>> {
        let mut walker = Walker::new(position.board().size());
        let legs = wins.iter().filter_map(|win| {
            let (turns, junctions) = trace(win, position, self.graph.as_ref())?;
            let rejoin = |at: &Junction| {
                self.rejoin(position, &turns[at.turn..], at.is_on_path, &mut walker)
            };
            junctions.iter().rev().find_map(rejoin)
        });
        legs.min_by_key(|&(moves_left, _)| moves_left).map(|(_, leg)| leg)
    }

    /// The moves that a win by `turns` takes from `position`, and its first leg.
    fn rejoin(
        &self,
        position: &Position,
        turns: &[(Push, usize)],
        is_on_path: bool,
        walker: &mut Walker,
    ) -> Option<(usize, Vec<Move>)> {
        let (meter, (first, moves_left)) = (Meter::new(&|| false), turns[0]);
        let (mut end, mut leg) = (position.clone(), Vec::new());
        let is_reached = walker.walk_to(&mut end, first.stand(), &mut leg, &meter).ok()?;
        let walk = leg.len();
        let may_return = walk <= LONGEST_RETURN && !self.is_by_other_chamber(position, first.stone);
        if !(is_reached && (is_on_path || may_return)) {
            return None;
        }
        let later = turns[1..].iter().map(|&(push, _)| push);
        let pushes: Vec<Push> = std::iter::once(first)
            .chain(later.take_while(|push| self.same_chamber(first.stone, push.stone)))
            .collect();
        walker
            .perform(&mut end, &pushes, &mut leg, &meter)
            .ok()?
            .then_some((walk + moves_left, leg))
    }

    /// Whether the player is in an unsolved chamber, or on its threshold, and `stone` is in none of
    /// those. Such a player wants help with that chamber.
    fn is_by_other_chamber(&self, position: &Position, stone: Pos) -> bool {
        let Some(graph) = &self.graph else { return false };
        let is_unsolved = |&room: &usize| graph.chambers()[room].is_pending(position);
        let rooms = || graph.chambers_by(position.player());
        rooms().any(|room| is_unsolved(&room))
            && rooms().all(|room| graph.chamber_at(stone) != Some(room))
    }
}

/// Replays `win` from the start of the board of `position`. `None` if it does not win.
fn trace(
    win: &[Dir],
    position: &Position,
    graph: Option<&ChamberGraph>,
) -> Option<(Turns, Vec<Junction>)> {
    let stones_at = |position: &Position, pos: Pos| {
        (
            position.stones().contains(pos),
            matches!(position.tile(pos), Tile::Seated | Tile::FilledPit),
        )
    };
    let differs = |replayed: &Position, pos| stones_at(replayed, pos) != stones_at(position, pos);
    let board = position.board();
    let mut replayed = Position::new(Arc::clone(board));
    let differs_at_start = |&pos: &Pos| differs(&replayed, pos);
    let mut differences = match graph {
        Some(graph) => graph
            .chambers()
            .iter()
            .flat_map(|room| &room.tiles)
            .copied()
            .filter(differs_at_start)
            .count(),
        None => board.size().positions().filter(differs_at_start).count(),
    };
    let (mut turns, mut junctions, mut is_on_path) = (Turns::new(), Vec::new(), false);
    for (index, &dir) in win.iter().enumerate() {
        is_on_path |= replayed.player() == position.player();
        let (made, stone) = (replayed.peek(dir)?, replayed.player().step(dir));
        let touched = if made.is_push() { &[stone, made.stone_end(stone)][..] } else { &[] };
        let count =
            |replayed: &Position| touched.iter().filter(|&&pos| differs(replayed, pos)).count();
        let (was_alike, before) = (differences == 0, count(&replayed));
        replayed.step(dir);
        differences = differences + count(&replayed) - before;
        if made.is_push() || replayed.is_won() {
            junctions.extend(was_alike.then_some(Junction { turn: turns.len(), is_on_path }));
            turns.push((Push { stone, dir }, index));
            is_on_path = false;
        }
        if replayed.is_won() {
            turns.iter_mut().for_each(|(_, moves)| *moves = index + 1 - *moves);
            return Some((turns, junctions));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stone::{test_board, test_moves};

    const ROOM: &str = "#########\n#P S T#E#\n#     G #\n#     ###\n#########\nLink: 7,3 <- 6,2";
    const WIN: &str = "rRRdrrru";

    fn leg(level: &str, played: &str, wins: &[&str]) -> Option<String> {
        let mut position = Position::new(test_board(level));
        position.play(&test_moves(played)).unwrap();
        let wins: Vec<Vec<Dir>> = wins.iter().map(|win| test_moves(win)).collect();
        let wins: Vec<&[Dir]> = wins.iter().map(Vec::as_slice).collect();
        let leg = Guide::new(position.board()).known_leg(&position, &wins)?;
        Some(leg.iter().map(|made| made.letter()).collect())
    }

    #[test]
    fn a_win_is_followed_from_any_point_on_it_and_from_a_few_steps_aside() {
        for (played, rest) in [("", "rRR"), ("rR", "R"), ("rRRd", "rrru"), ("rRd", "uR")] {
            assert_eq!(leg(ROOM, played, &[WIN]).as_deref(), Some(rest), "after {played:?}");
        }
    }

    #[test]
    fn moves_that_do_not_win_and_stones_that_stand_elsewhere_give_no_hint() {
        assert_eq!(leg(ROOM, "", &["rRRd", "uu", ""]), None);
        assert_eq!(leg(ROOM, "drrrul", &[WIN]), None);
    }

    #[test]
    fn the_shortest_win_is_taken_and_its_detours_are_not() {
        let there_and_back = "rRdrruLdlluRRdrrru";
        assert_eq!(leg(ROOM, "", &[there_and_back]).as_deref(), Some("rRR"));
        let level = "#######\n#     #\n# @$ .#\n#     #\n#     #\n#######";
        let round_about = "urDldRdrUluRuu";
        assert_eq!(leg(level, "", &[round_about]).unwrap().len(), 12);
        assert_eq!(leg(level, "", &[round_about, "RR"]).as_deref(), Some("RR"));
    }

    #[test]
    fn a_player_who_has_turned_into_a_vault_is_not_led_away() {
        let vault =
            "###########\n#P=     ###\n# # S ^ G!#\n# #     ###\n#E#########\nLink: 9,3 <- 7,3";
        assert_eq!(leg(vault, "", &["ddd"]).as_deref(), Some("ddd"));
        assert_eq!(leg(vault, "rr", &["ddd"]), None);
    }
}
