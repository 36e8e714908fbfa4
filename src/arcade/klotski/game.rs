//! A game of Klotski in progress.

use std::fmt;
use std::str::FromStr;

use super::{Algorithm, Metric, Move, Position, solve};
use crate::Budget;
use crate::arcade::{BadReplay, stored_as_text};
use crate::grid::Dir;

/// A start and the moves made from it. Its text, the grid and then the moves, is save and replay.
///
/// Slides of one piece in a row count as one move by the shortest way, as in a par. So a drag or a
/// run of key presses is played as it happens, and needs no ending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    start: Position,
    position: Position,
    moves: Vec<Move>,
    undone: Vec<Move>,
}

impl Game {
    pub(crate) fn new(start: Position) -> Game {
        Game { position: start.clone(), start, moves: Vec::new(), undone: Vec::new() }
    }

    pub(crate) fn start(&self) -> &Position {
        &self.start
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn is_won(&self) -> bool {
        self.position.is_solved()
    }

    /// Makes a move, such as the solver's. False, and nothing changes, if it is illegal.
    pub(crate) fn play(&mut self, step: &Move) -> bool {
        let next = self.position.after(step).filter(|next| *next != self.position);
        let Some(next) = next.filter(|_| !self.is_won()) else { return false };
        if self.moves.last().is_some_and(|last| last.piece == step.piece) {
            self.undo();
        }
        if next != self.position {
            self.moves.push(self.position.move_to(next.pack()));
        }
        self.position = next;
        self.undone.clear();
        true
    }

    /// The way on that wins in the fewest moves, where sliding the last piece further costs none.
    /// `None` if there is no way or the budget runs out.
    pub(crate) fn solution(&self, budget: &dyn Budget) -> Option<Vec<Move>> {
        let shortest =
            |from: &Position| solve(from, Metric::Moves, Algorithm::BreadthFirst, budget).ok();
        let mut best = shortest(&self.position)?;
        let further = self.moves.last().map(|last| self.position.routes(last.piece));
        for (_, step) in further.into_iter().flatten().skip(1) {
            let rest = shortest(&self.position.after(&step)?)?;
            if rest.len() < best.len() {
                best = [vec![step], rest].concat();
                break;
            }
        }
        Some(best)
    }

    /// Takes back the last move, and returns the way that its piece went back.
    pub(crate) fn undo(&mut self) -> Option<Move> {
        let step = self.moves.pop()?;
        let path = step.path.iter().rev().map(|dir| dir.opposite()).collect();
        let back = Move { piece: step.piece, path };
        self.position = self.position.after(&back).expect("every move can be reversed");
        self.undone.push(step);
        Some(back)
    }

    /// Makes the last undone move again, and returns it.
    pub(crate) fn redo(&mut self) -> Option<Move> {
        let step = self.undone.pop()?;
        self.position = self.position.after(&step).expect("it was legal here before");
        self.moves.push(step.clone());
        Some(step)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.start)?;
        self.moves.iter().try_for_each(|step| write!(f, " {step}"))
    }
}

impl FromStr for Game {
    type Err = BadReplay;

    fn from_str(text: &str) -> Result<Game, BadReplay> {
        let mut words = text.split(' ');
        let mut game = Game::new(words.next().and_then(|grid| grid.parse().ok()).ok_or(BadReplay)?);
        let is_legal = words.all(|word| parse_move(word).is_some_and(|step| game.play(&step)));
        is_legal.then_some(game).ok_or(BadReplay)
    }
}

stored_as_text!(Game);

fn parse_move(word: &str) -> Option<Move> {
    let (piece, path) = word.split_once(':')?;
    let path = path.chars().map(Dir::from_letter).collect::<Option<_>>()?;
    Some(Move { piece: piece.parse().ok()?, path })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Pos;

    const GRID: &str = "VCCW/VCCW/XHHY/XabY/c..d";

    fn game() -> Game {
        GRID.parse().unwrap()
    }

    impl Game {
        fn step(&mut self, piece: char, dir: Dir) -> bool {
            self.play(&Move { piece, path: vec![dir] })
        }
    }

    #[test]
    fn slides_of_one_piece_are_one_move_and_going_back_is_none() {
        let mut game = game();
        assert!(game.step('a', Dir::Down) && game.step('a', Dir::Right));
        assert_eq!(game.to_string(), format!("{GRID} a:dr"));
        assert!(game.step('a', Dir::Left) && game.step('a', Dir::Up));
        assert_eq!(game, self::game());
    }

    #[test]
    fn a_blocked_move_changes_nothing() {
        let mut game = game();
        assert!(
            !game.step('C', Dir::Down) && !game.step('c', Dir::Left) && !game.step('?', Dir::Up)
        );
        assert_eq!(game.position().way_towards('H', Pos::new(1, 4)), None);
        assert_eq!(game, self::game());
    }

    #[test]
    fn a_piece_goes_as_near_as_it_can_to_a_place_far_off_the_board() {
        let way = |piece, x| game().position().way_towards(piece, Pos::new(x, i32::MAX));
        assert_eq!(way('a', i32::MAX).unwrap().to_string(), "a:dr");
        assert_eq!(way('c', i32::MIN), None);
    }

    #[test]
    fn half_of_a_best_move_is_finished_at_no_cost() {
        let mut game = game();
        for step in game.solution(&|| false).unwrap().iter().take(30) {
            let mut begun = game.clone();
            if step.path.len() > 1 && begun.step(step.piece, step.path[0]) {
                assert!(begun.solution(&|| false).unwrap().iter().all(|step| begun.play(step)));
                assert_eq!((begun.is_won(), begun.moves().len()), (true, 81));
            }
            game.play(step);
        }
    }

    #[test]
    fn a_won_game_is_stored_undone_and_watched_again() {
        let mut game = game();
        let moves = solve(game.start(), Metric::Moves, Algorithm::BreadthFirst, &|| false).unwrap();
        assert!(moves.iter().all(|step| game.play(step)));
        assert!(game.is_won() && !game.step('C', Dir::Left) && !game.step('C', Dir::Right));

        let mut watched: Game = serde_json::from_value(serde_json::json!(game)).unwrap();
        while watched.undo().is_some() {}
        assert_eq!(watched.position(), game.start());
        assert!(std::iter::from_fn(|| watched.redo()).eq(moves));
        assert_eq!(watched, game);
    }

    #[test]
    fn a_new_move_drops_the_undone_ones() {
        let mut game = game();
        game.step('a', Dir::Down);
        assert_eq!(game.undo().unwrap().to_string(), "a:u");
        game.step('b', Dir::Down);
        assert_eq!(game.redo(), None);
    }

    #[test]
    fn an_illegal_replay_is_refused() {
        for moves in [" a:u", " a:", " a", " ab:d", " a:x", " "] {
            assert_eq!(format!("{GRID}{moves}").parse::<Game>(), Err(BadReplay), "{moves}");
        }
    }
}
