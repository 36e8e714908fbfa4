use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::str::FromStr;

use stone_maze::Budget;
use stone_maze::grid::Size;
use stone_maze::stone::Level;
use stone_maze::stone::generate::{
    Algorithm, Chambers, CodeError, Difficulty, GenerateError, Recipe, generate, generate_within,
};

implements!(Algorithm, Chambers, Difficulty: Copy + Debug + Default + Eq + Hash);
implements!(Algorithm, Difficulty: Display);
implements!(Recipe: Copy + Debug + Eq + Hash + Display + FromStr<Err = CodeError>);
implements!(CodeError, GenerateError: Copy + Eq + Error);

variants!(Algorithm: Backtracker Prim Kruskal);
variants!(Difficulty: Easy Normal Hard);
variants!(Chambers: Auto);
variants!(CodeError: TooShort Typo);
variants!(GenerateError: Cancelled);

fields!(Recipe {
    size: Size,
    seed: u64,
    algorithm: Algorithm,
    chambers: Chambers,
    difficulty: Difficulty,
});

items! {
    Algorithm::ALL => &[Algorithm];
    Algorithm::name => fn(Algorithm) -> &'static str;
    Difficulty::ALL => &[Difficulty];
    Difficulty::name => fn(Difficulty) -> &'static str;
    [Algorithm::Prim.name(), Difficulty::Easy.name()] => [&str; 2];
    Chambers::Exactly => fn(u32) -> Chambers;

    CodeError::Character => fn(char) -> CodeError;
    CodeError::Newer => fn(u8) -> CodeError;
    GenerateError::Size => fn(Size) -> GenerateError;
    |size, asked, most| GenerateError::TooManyChambers { size, asked, most }
        => fn(Size, u32, u32) -> GenerateError;

    Recipe::SIDES => RangeInclusive<u32>;
    Recipe::new => fn(Size, u64) -> Recipe;
    generate => fn(&Recipe) -> Result<Level, GenerateError>;
    generate_within => fn(&Recipe, &dyn Budget) -> Result<Level, GenerateError>;
}

#[test]
fn choices_keep_their_names_and_defaults() {
    let algorithms = Vec::from_iter(Algorithm::ALL.iter().map(|algorithm| algorithm.name()));
    let difficulties = Vec::from_iter(Difficulty::ALL.iter().map(|difficulty| difficulty.name()));
    assert!(algorithms.starts_with(&["backtracker", "prim", "kruskal"]));
    assert!(difficulties.starts_with(&["easy", "normal", "hard"]));

    let Recipe { algorithm, chambers, difficulty, .. } = Recipe::new(Size::new(2, 2), 0);
    let defaults = (Algorithm::Backtracker, Chambers::Auto, Difficulty::Normal);
    assert_eq!((algorithm, chambers, difficulty), defaults);
    assert_eq!(defaults, Default::default());
    assert_eq!(Recipe::SIDES, 2..=2000);
}
