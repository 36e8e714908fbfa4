use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use stone_maze::grid::{BitGrid, Dir, Grid, Pos, Size};
use stone_maze::stone::{
    Board, BoardError, BoardHash, Effect, Game, Level, Link, MAX_SIDE, Move, Position, Rules, Tile,
};

implements!(Board, Level, Link, Position: Clone + Debug + Eq);
implements!(Effect, Move: Copy + Debug + Eq);
implements!(Tile, Rules: Copy + Debug + Eq + Hash);
implements!(Rules: Serialize + DeserializeOwned);
implements!(BoardHash: Copy + Debug + Ord + Hash + Display);
implements!(BoardError: Clone + Eq + Error);
implements!(Game: Clone + Debug);

variants!(Rules: Stone Classic);
variants!(Effect: Walk Push Seat Fill);
variants!(BoardError: NoExit NoBoxes);

fields!(Link { door: Pos, hollows: Vec<Pos> });
fields!(Move { dir: Dir, effect: Effect });
fields!(Level {
    board: Arc<Board>,
    title: String,
    title_zh: Option<String>,
    author: Option<String>,
    chapter: Option<String>,
    theme: Option<String>,
    text: Option<String>,
    text_zh: Option<String>,
    par: Option<u32>,
    solution: Option<Vec<Dir>>,
    extra: Vec<(String, String)>,
});

type NewBoard = fn(Rules, Grid<Tile>, Vec<Pos>, Pos, Vec<Link>) -> Result<Board, BoardError>;

items! {
    MAX_SIDE => u32;
    |door, hollows| Link { door, hollows } => fn(Pos, Vec<Pos>) -> Link;

    BoardError::TooLarge => fn(Size) -> BoardError;
    BoardError::ForeignTile => fn(Pos) -> BoardError;
    BoardError::Misplaced => fn(Pos) -> BoardError;
    BoardError::NotADoor => fn(Pos) -> BoardError;
    BoardError::NotAHollow => fn(Pos) -> BoardError;
    BoardError::Unequal { boxes: 0_usize, goals: 0_usize } => BoardError;

    Board::new => NewBoard;
    Board::rules => fn(&Board) -> Rules;
    Board::size => fn(&Board) -> Size;
    Board::tiles => fn(&Board) -> &Grid<Tile>;
    Board::tile => fn(&Board, Pos) -> Tile;
    Board::stones => fn(&Board) -> &[Pos];
    Board::start => fn(&Board) -> Pos;
    Board::links => fn(&Board) -> &[Link];
    Board::hollows_of => fn(&Board, Pos) -> &[Pos];
    Board::targets => fn(&Board) -> &[Pos];
    Board::doors => fn(&Board) -> &[Pos];
    Board::hash => fn(&Board) -> BoardHash;

    Level::new => fn(Board) -> Level;
    Level::new => fn(Arc<Board>) -> Level;
    Level::note => for<'a> fn(&'a Level, &str) -> Option<&'a str>;

    Move::is_push => fn(Move) -> bool;
    Move::letter => fn(Move) -> char;

    Position::new => fn(Arc<Board>) -> Position;
    Position::board => fn(&Position) -> &Arc<Board>;
    Position::player => fn(&Position) -> Pos;
    Position::tile => fn(&Position, Pos) -> Tile;
    Position::stones => fn(&Position) -> &BitGrid;
    Position::blocked => fn(&Position) -> &BitGrid;
    Position::is_free => fn(&Position, Pos) -> bool;
    Position::covered => fn(&Position) -> u32;
    Position::steps => fn(&Position) -> u32;
    Position::pushes => fn(&Position) -> u32;
    Position::is_won => fn(&Position) -> bool;
    Position::peek => fn(&Position, Dir) -> Option<Move>;
    Position::step => fn(&mut Position, Dir) -> Option<Move>;
    Position::play => fn(&mut Position, &[Dir]) -> Result<(), usize>;

    Game::new => fn(Arc<Board>) -> Game;
    Game::position => fn(&Game) -> &Position;
    |game| game.moves().next_back() => fn(&Game) -> Option<Move>;
    |game| ExactSizeIterator::len(&game.moves()) => fn(&Game) -> usize;
    Game::lurd => fn(&Game) -> String;
    Game::step => fn(&mut Game, Dir) -> Option<Move>;
    Game::undo => fn(&mut Game) -> bool;
    Game::undo_push => fn(&mut Game) -> bool;
    Game::redo => fn(&mut Game) -> bool;
    Game::reset => fn(&mut Game) -> bool;
}

#[test]
fn tiles_rules_and_limits_keep_their_values() {
    use Tile::*;
    let tiles =
        [Void, Wall, Floor, Hollow, HiddenHollow, Seated, Pit, FilledPit, Sill, Gate, Exit, Goal];
    assert_eq!(tiles.map(|tile| tile as u8), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
    let rules = serde_json::to_string(&[Rules::Stone, Rules::Classic]).unwrap();
    assert_eq!(rules, r#"["stone","classic"]"#);
    assert_eq!(MAX_SIDE, 4096);
}
