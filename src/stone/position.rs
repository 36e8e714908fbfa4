//! The rules: a position, the moves that it accepts, and how each is taken back.

use std::sync::Arc;

use super::{Board, OnPush, OnWalk, Rules, Tile};
use crate::grid::{BitGrid, Dir, Grid, Pos};

/// What a move did besides moving the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// Nothing.
    Walk,
    /// It slid a stone one tile.
    Push,
    /// It seated a stone in a hollow.
    Seat,
    /// It filled a pit with a stone.
    Fill,
}

/// A move that the rules accepted, with all that is needed to take it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Which way the player went.
    pub dir: Dir,
    /// What happened to the stone in the way, if there was one.
    pub effect: Effect,
}

impl Move {
    /// Whether it moved a stone.
    pub fn is_push(self) -> bool {
        self.effect != Effect::Walk
    }

    /// Its LURD letter: a capital for a push.
    pub fn letter(self) -> char {
        if self.is_push() { self.dir.letter().to_ascii_uppercase() } else { self.dir.letter() }
    }
}

/// Where everything on a board stands after some moves.
///
/// It holds only bitgrids beside the shared board, so a copy for a search is cheap: a filled
/// hollow or pit is the board's own tile with its `filled` bit set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Arc<Board>,
    player: Pos,
    stones: BitGrid,
    filled: BitGrid,
    /// Where the player cannot walk without pushing: the one bit that a step tests.
    blocked: BitGrid,
    /// For each of the board's links, how many of its hollows are still empty.
    waiting: Vec<u32>,
    covered: u32,
    steps: u32,
    pushes: u32,
    won: bool,
}

impl Position {
    /// The board before any move.
    pub fn new(board: Arc<Board>) -> Position {
        let tiles: &Grid<Tile> = board.tiles();
        let empty = |hollows: &[Pos]| {
            hollows.iter().filter(|&&pos| tiles[pos] != Tile::Seated).count() as u32
        };
        let on_goals =
            board.stones().iter().filter(|&&pos| tiles[pos] == Tile::Goal).count() as u32;
        let mut position = Position {
            board: Arc::clone(&board),
            player: board.start(),
            stones: BitGrid::new(board.size()),
            filled: BitGrid::new(board.size()),
            blocked: BitGrid::from_grid(tiles, |tile| !tile.is_walkable()),
            waiting: board.links().iter().map(|link| empty(&link.hollows)).collect(),
            covered: board.targets().len() as u32 - empty(board.targets()) + on_goals,
            steps: 0,
            pushes: 0,
            won: false,
        };
        for &stone in board.stones() {
            position.stones.set(stone, true);
            position.blocked.set(stone, true);
        }
        position.refresh_doors();
        position
    }

    /// The board that it started from.
    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    /// Where the player stands.
    pub fn player(&self) -> Pos {
        self.player
    }

    /// The terrain at `pos` as it is now; [`Tile::Void`] off the map.
    pub fn tile(&self, pos: Pos) -> Tile {
        let tile = self.board.tile(pos);
        tile.spec().becomes.filter(|_| self.filled.contains(pos)).unwrap_or(tile)
    }

    /// Where the loose stones or boxes are.
    pub fn stones(&self) -> &BitGrid {
        &self.stones
    }

    /// Where the player cannot walk: walls, stones, pits and shut doors.
    pub fn blocked(&self) -> &BitGrid {
        &self.blocked
    }

    /// Whether the player can walk onto `pos`. For a door, that is whether it is open.
    pub fn is_free(&self, pos: Pos) -> bool {
        self.blocked.get(pos) == Some(false)
    }

    /// An empty hollow that keeps `door` shut, if there is one.
    pub(crate) fn awaited_hollow(&self, door: Pos) -> Option<Pos> {
        self.board.hollows_of(door).iter().copied().find(|&pos| self.tile(pos).is_empty_hollow())
    }

    /// How many hollows are filled, or goals covered.
    pub fn covered(&self) -> u32 {
        self.covered
    }

    /// How many moves have been made, pushes included.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// How many of the moves were pushes.
    pub fn pushes(&self) -> u32 {
        self.pushes
    }

    /// Whether the last move won. A won position accepts no more moves.
    pub fn is_won(&self) -> bool {
        self.won
    }

    /// The move that [`Position::step`] would make, or `None` if it is blocked.
    pub fn peek(&self, dir: Dir) -> Option<Move> {
        let ahead = self.player.step(dir);
        let beyond = ahead.step(dir);
        if self.won {
            return None;
        }
        if self.is_free(ahead) {
            return Some(Move { dir, effect: Effect::Walk });
        }
        if !self.stones.contains(ahead) || self.stones.contains(beyond) {
            return None;
        }
        let effect = match self.tile(beyond).spec().on_push {
            OnPush::Blocks => return None,
            OnPush::Rests => Effect::Push,
            OnPush::Seats => Effect::Seat,
            OnPush::Fills => Effect::Fill,
        };
        Some(Move { dir, effect })
    }

    /// Moves the player one tile. A blocked move changes nothing and returns `None`.
    pub fn step(&mut self, dir: Dir) -> Option<Move> {
        let made = self.peek(dir)?;
        self.player = self.player.step(dir);
        self.steps += 1;
        if made.is_push() {
            self.pushes += 1;
            self.set_stone(self.player, false);
            self.set_landing(made, true);
        }
        self.won = match self.board.rules() {
            Rules::Stone => self.board.tile(self.player).spec().on_walk == OnWalk::WinsIfOpen,
            Rules::Classic => made.is_push() && self.all_covered(),
        };
        Some(made)
    }

    /// Plays `moves` until they end or win. At a blocked one it stops and gives its index.
    pub fn play(&mut self, moves: &[Dir]) -> Result<(), usize> {
        for (index, &dir) in moves.iter().enumerate() {
            if self.won {
                break;
            }
            self.step(dir).ok_or(index)?;
        }
        Ok(())
    }

    /// Takes back `made`, which must be the last move made.
    pub(crate) fn unstep(&mut self, made: Move) {
        if made.is_push() {
            self.pushes -= 1;
            self.set_landing(made, false);
            self.set_stone(self.player, true);
        }
        self.player = self.player.step(made.dir.opposite());
        self.steps -= 1;
        self.won = false;
    }

    fn all_covered(&self) -> bool {
        self.covered as usize == self.board.targets().len()
    }

    fn set_stone(&mut self, pos: Pos, present: bool) {
        self.stones.set(pos, present);
        self.blocked.set(pos, present);
        if self.board.tile(pos) == Tile::Goal {
            self.covered = count(self.covered, present);
        }
    }

    /// Does or undoes what a push did to the tile in front of the player.
    fn set_landing(&mut self, made: Move, landed: bool) {
        let pos = self.player.step(made.dir);
        match made.effect {
            Effect::Walk => {}
            Effect::Push => self.set_stone(pos, landed),
            Effect::Fill => {
                self.filled.set(pos, landed);
                self.blocked.set(pos, !landed);
            }
            Effect::Seat => {
                self.filled.set(pos, landed);
                self.blocked.set(pos, landed);
                self.covered = count(self.covered, landed);
                for (link, waiting) in self.board.links().iter().zip(&mut self.waiting) {
                    if link.hollows.binary_search(&pos).is_ok() {
                        *waiting = count(*waiting, !landed);
                    }
                }
                self.refresh_doors();
            }
        }
    }

    fn refresh_doors(&mut self) {
        let all_covered = self.all_covered();
        // Doors and links are both in reading order, so one pass pairs them.
        let mut links = self.board.links().iter().zip(&self.waiting).peekable();
        for &door in self.board.doors() {
            let link = links.next_if(|(link, _)| link.door == door);
            let open = link.map_or(all_covered, |(_, &waiting)| waiting == 0);
            self.blocked.set(door, !open);
        }
    }
}

fn count(value: u32, up: bool) -> u32 {
    if up { value + 1 } else { value - 1 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stone::{test_board, test_moves};

    fn after(level: &str, moves: &str) -> Position {
        let mut position = Position::new(test_board(level));
        position.play(&test_moves(moves)).expect("every move is legal");
        position
    }

    fn assert_blocked(mut position: Position, dir: Dir) {
        let before = position.clone();
        assert_eq!(position.step(dir), None);
        assert_eq!(position, before);
    }

    #[test]
    fn a_stone_stops_at_everything_but_floor_hollows_and_pits() {
        for obstacle in ['#', 'S', 'O', '=', 'G', 'E'] {
            assert_blocked(after(&format!("#PS{obstacle} E#"), ""), Dir::Right);
        }
    }

    #[test]
    fn the_player_stops_at_walls_pits_seated_stones_and_shut_doors() {
        for obstacle in ['#', '~', 'O', 'G', 'E'] {
            assert_blocked(after(&format!("#P{obstacle} STE#"), ""), Dir::Right);
        }
    }

    #[test]
    fn off_the_map_and_past_a_rows_end_is_wall() {
        let level = "#####\n#E P\n#####";
        assert_blocked(after(level, ""), Dir::Right);
        assert_blocked(after("#E P#", ""), Dir::Up);
    }

    #[test]
    fn a_seated_stone_stays_and_opens_the_exit() {
        for hollow in ['T', 'H'] {
            let position = after(&format!("#EPS{hollow} #"), "r");
            assert_eq!((position.steps(), position.pushes(), position.covered()), (1, 1, 1));
            assert_eq!(position.tile(Pos::new(4, 0)), Tile::Seated);
            assert!(position.is_free(Pos::new(1, 0)));
            assert_blocked(position, Dir::Right);
        }
    }

    #[test]
    fn a_filled_pit_is_floor() {
        let position = after("#PS~ E#", "rrrr");
        assert!(position.is_won());
        assert_eq!((position.pushes(), position.stones().ones().count()), (1, 0));
    }

    #[test]
    fn a_linked_gate_waits_only_for_its_own_hollows() {
        let position = after("#########\n#PST#TE##\n#  G    #\n#########\nLink: 4,3 <- 4,2", "r");
        assert!(position.is_free(Pos::new(3, 2)));
        assert!(!position.is_free(Pos::new(6, 1)));
    }

    #[test]
    fn moves_after_the_win_are_ignored() {
        let position = after("#P E #", "rrrll");
        assert_eq!((position.is_won(), position.steps()), (true, 2));
    }

    #[test]
    fn a_box_may_leave_its_goal() {
        let position = after("#@$. #\n#$.  #", "rr");
        assert_eq!((position.covered(), position.is_won()), (0, false));
    }

    #[test]
    fn a_board_that_starts_solved_is_won_only_by_a_push() {
        let level = "#     #\n# @*  #";
        assert!(!after(level, "l").is_won());
        assert!(after(level, "rurrdl").is_won());
    }
}
