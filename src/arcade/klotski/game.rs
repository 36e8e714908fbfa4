//! A game of Klotski in progress.

use std::fmt;
use std::str::FromStr;

use super::{Algorithm, Metric, Move, Position, solve};
use crate::Budget;
use crate::arcade::{BadReplay, stored_as_text};
use crate::grid::Dir;
use crate::timeline::{Notation, Playable, Timeline};

impl Playable for Position {
    type Move = Move;
    type Made = Move;

    fn make(&mut self, step: &Move) -> Option<Move> {
        *self = self.after(step).filter(|next| next != self && !self.is_solved())?;
        Some(step.clone())
    }

    fn take_back(&mut self, step: &Move) {
        *self = self.after(&step.reversed()).expect("every move can be reversed");
    }

    fn is_over(&self) -> bool {
        self.is_solved()
    }
}

/// Its text, the grid and then the moves, is its replay.
pub(crate) type KlotskiGame = Timeline<Position>;

impl KlotskiGame {
    pub(crate) fn start(&self) -> Position {
        let mut position = self.position().clone();
        self.made().iter().rev().for_each(|step| position.take_back(step));
        position
    }

    /// Slides a piece. False, and nothing changes, if that is illegal.
    ///
    /// Slides of one piece in a row count as one move by the shortest way, as in a par. So a drag
    /// or a run of key presses is played as it happens, and needs no ending.
    pub(crate) fn slide(&mut self, step: &Move) -> bool {
        let mut next = self.position().clone();
        if next.make(step).is_none() {
            return false;
        }
        if self.made().last().is_some_and(|last| last.piece == step.piece) {
            self.undo();
            self.forget_undone();
        }
        if next != *self.position() {
            self.play(self.position().move_to(next.pack()));
        }
        true
    }

    /// The way on that wins in the fewest moves, where sliding the last piece further costs none.
    /// `None` if there is no way or the budget runs out.
    pub(crate) fn solution(&self, budget: &dyn Budget) -> Option<Vec<Move>> {
        let shortest =
            |from: &Position| solve(from, Metric::Moves, Algorithm::BreadthFirst, budget).ok();
        let mut best = shortest(self.position())?;
        let further = self.made().last().map(|last| self.position().routes(last.piece));
        for (_, step) in further.into_iter().flatten().skip(1) {
            let rest = shortest(&self.position().after(&step)?)?;
            if rest.len() < best.len() {
                best = [vec![step], rest].concat();
                break;
            }
        }
        Some(best)
    }
}

impl fmt::Display for KlotskiGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.start())?;
        self.moves().try_for_each(|step| write!(f, " {step}"))
    }
}

impl FromStr for KlotskiGame {
    type Err = BadReplay;

    fn from_str(text: &str) -> Result<KlotskiGame, BadReplay> {
        let mut words = text.split(' ');
        let start = words.next().and_then(|grid| grid.parse().ok()).ok_or(BadReplay)?;
        let mut game = KlotskiGame::new(start);
        let is_legal = words.all(|word| Move::parse(word).is_some_and(|step| game.slide(&step)));
        is_legal.then_some(game).ok_or(BadReplay)
    }
}

stored_as_text!(KlotskiGame);

impl Move {
    /// The way back.
    pub(crate) fn reversed(&self) -> Move {
        Move { piece: self.piece, path: self.path.iter().rev().map(|dir| dir.opposite()).collect() }
    }

    fn parse(word: &str) -> Option<Move> {
        let (piece, path) = word.split_once(':')?;
        let path = path.chars().map(Dir::from_letter).collect::<Option<_>>()?;
        Some(Move { piece: piece.parse().ok()?, path })
    }
}

/// A space ends each move.
impl Notation for Move {
    fn write(&self, text: &mut String) {
        *text += &format!("{self} ");
    }

    fn read(text: &str) -> Option<(Move, &str)> {
        let (word, rest) = text.split_once(' ')?;
        Some((Move::parse(word)?, rest))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Pos;
    use crate::timeline::Revised;

    const GRID: &str = "VCCW/VCCW/XHHY/XabY/c..d";

    fn game() -> KlotskiGame {
        GRID.parse().unwrap()
    }

    impl KlotskiGame {
        fn step(&mut self, piece: char, dir: Dir) -> bool {
            self.slide(&Move { piece, path: vec![dir] })
        }
    }

    #[test]
    fn slides_of_one_piece_are_one_move_and_going_back_is_none() {
        let mut game = game();
        assert!(game.step('a', Dir::Down) && game.step('a', Dir::Right));
        assert_eq!(game.to_string(), format!("{GRID} a:dr"));
        assert!(game.step('a', Dir::Left) && game.step('a', Dir::Up));
        assert_eq!(game.to_string(), GRID);
    }

    #[test]
    fn a_blocked_move_changes_nothing() {
        let mut game = game();
        assert!(
            !game.step('C', Dir::Down) && !game.step('c', Dir::Left) && !game.step('?', Dir::Up)
        );
        assert_eq!(game.position().way_towards('H', Pos::new(1, 4)), None);
        assert_eq!(game.to_string(), GRID);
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
                assert!(begun.solution(&|| false).unwrap().iter().all(|step| begun.slide(step)));
                assert_eq!((begun.position().is_solved(), begun.moves().len()), (true, 81));
            }
            game.slide(step);
        }
    }

    #[test]
    fn a_won_game_is_stored_undone_and_watched_again() {
        let mut game = game();
        let moves =
            solve(&game.start(), Metric::Moves, Algorithm::BreadthFirst, &|| false).unwrap();
        assert!(moves.iter().all(|step| game.slide(step)));
        assert!(
            game.position().is_solved()
                && !game.step('C', Dir::Left)
                && !game.step('C', Dir::Right)
        );

        let mut watched: KlotskiGame = serde_json::from_value(serde_json::json!(game)).unwrap();
        while watched.undo().is_some() {}
        assert_eq!(watched.position(), &game.start());
        assert!(std::iter::from_fn(|| watched.redo()).eq(moves.into_iter().map(Revised::Redone)));
        assert_eq!(watched.to_string(), game.to_string());
    }

    #[test]
    fn a_new_move_drops_the_undone_ones() {
        let mut game = game();
        game.step('a', Dir::Down);
        assert_eq!(game.undo(), Move::parse("a:d").map(Revised::Undone));
        game.step('b', Dir::Down);
        assert_eq!(game.redo(), None);
    }

    #[test]
    fn an_illegal_replay_is_refused() {
        for moves in [" a:u", " a:", " a", " ab:d", " a:x", " "] {
            assert_eq!(
                format!("{GRID}{moves}").parse::<KlotskiGame>().err(),
                Some(BadReplay),
                "{moves}"
            );
        }
    }
}
