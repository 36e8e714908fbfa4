use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Add, Index, IndexMut, Sub};
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use stone_maze::grid::{BitGrid, Dir, Grid, ParseSizeError, PathFinder, Pos, Size};

implements!(Dir: Copy + Debug + Ord + Hash);
implements!(Pos, Size: Copy + Debug + Default + Eq + Hash + Display + Serialize + DeserializeOwned);
implements!(Pos: Ord + Add<Output = Pos> + Sub<Output = Pos>);
implements!(Size: FromStr<Err = ParseSizeError>);
implements!(ParseSizeError: Copy + Eq + Error);
implements!(BitGrid, Grid<String>: Clone + Debug + Eq);
implements!(Grid<String>: Index<Pos, Output = String> + IndexMut<Pos>);
implements!(PathFinder: Debug + Default);

fields!(Pos { x: i32, y: i32 });
fields!(Size { width: u32, height: u32 });

items! {
    Dir::ALL => [Dir; 4];
    Dir::opposite => fn(Dir) -> Dir;
    Dir::clockwise => fn(Dir) -> Dir;
    Dir::is_horizontal => fn(Dir) -> bool;
    Dir::offset => fn(Dir) -> Pos;
    Dir::letter => fn(Dir) -> char;
    Dir::from_letter => fn(char) -> Option<Dir>;

    Pos { x: 0, y: 0 } => Pos;
    Pos::new => fn(i32, i32) -> Pos;
    Pos::step => fn(Pos, Dir) -> Pos;
    Pos::neighbours => fn(Pos) -> [Pos; 4];
    Pos::distance => fn(Pos, Pos) -> u32;

    Size { width: 0, height: 0 } => Size;
    Size::new => fn(u32, u32) -> Size;
    Size::area => fn(Size) -> usize;
    Size::contains => fn(Size, Pos) -> bool;
    |size| size.positions().next() => fn(Size) -> Option<Pos>;
    ParseSizeError => ParseSizeError;

    BitGrid::new => fn(Size) -> BitGrid;
    BitGrid::size => fn(&BitGrid) -> Size;
    BitGrid::get => fn(&BitGrid, Pos) -> Option<bool>;
    BitGrid::contains => fn(&BitGrid, Pos) -> bool;
    BitGrid::set => fn(&mut BitGrid, Pos, bool);
    |bits| bits.ones().next() => fn(&BitGrid) -> Option<Pos>;
}

// These are `const fn`.
items! {
    Dir::Left.opposite().clockwise().offset() => Pos;
    (Dir::Left.is_horizontal(), Dir::Left.letter()) => (bool, char);
    (Size::new(1, 1).area(), Size::new(1, 1).contains(Pos::new(0, 0))) => (usize, bool);
}

/// Compiles only while the bounds are no tighter than these.
fn _generic_functions<T: Copy>(
    value: T,
    make: impl FnMut(Pos) -> T,
    test: impl Fn(T) -> bool,
    is_goal: impl Fn(Pos) -> bool,
) {
    let _: fn(Size, T) -> Grid<T> = Grid::filled;
    let _: fn(&Grid<T>) -> Size = Grid::size;
    let _: fn(&Grid<T>, Pos) -> Option<T> = Grid::get;
    let mut grid: Grid<T> = Grid::from_fn(Size::default(), make);
    grid[Pos::default()] = value;
    let _: Option<(Pos, T)> = grid.iter().next();
    let _: Option<&[T]> = grid.rows().next();
    let bits: BitGrid = BitGrid::from_grid(&grid, test);
    let _: Option<Vec<Dir>> = PathFinder::default().walk(&bits, Pos::default(), is_goal);
}

#[test]
fn the_four_directions_keep_their_order_and_numbers() {
    let number = |dir| match dir {
        Dir::Left => 0,
        Dir::Up => 1,
        Dir::Right => 2,
        Dir::Down => 3,
    };
    assert_eq!(Dir::ALL.map(number), [0, 1, 2, 3]);
    assert_eq!(Dir::ALL.map(|dir| dir as u8), [0, 1, 2, 3]);
}

#[test]
fn positions_and_sizes_keep_their_serialised_form() {
    let text = serde_json::to_string(&(Pos::new(1, -2), Size::new(3, 4))).unwrap();
    assert_eq!(text, r#"[{"x":1,"y":-2},{"width":3,"height":4}]"#);
}
