//! What a maze is made from.

use std::fmt;
use std::ops::RangeInclusive;

use crate::grid::Size;

/// Which generator a recipe is for.
///
/// A released generator never changes what it makes. A change is a new variant beside the old one,
/// with a new [version](Generator::version), so every code keeps its level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Generator {
    /// A perfect maze, or a chain of them with a chamber and a gate between each and the next.
    #[default]
    Plain,
    /// A ruined city of five regions, with several ways through it and relics to find.
    Expedition,
}

impl Generator {
    /// Every generator, oldest first.
    pub const ALL: &[Generator] = &[Generator::Plain, Generator::Expedition];

    /// The first digit of its codes.
    pub const fn version(self) -> u8 {
        match self {
            Generator::Plain => 1,
            Generator::Expedition => 2,
        }
    }

    /// The style of level that it makes, as `--style` names it.
    pub const fn style(self) -> &'static str {
        match self {
            Generator::Plain => "plain",
            Generator::Expedition => "expedition",
        }
    }
}

/// How the corridors are carved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Long winding corridors with few forks.
    #[default]
    Backtracker,
    /// Corridors that fan out from one point, with many short dead ends.
    Prim,
    /// An even tangle with no favoured direction.
    Kruskal,
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: &[Algorithm] = &[Algorithm::Backtracker, Algorithm::Prim, Algorithm::Kruskal];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        ["backtracker", "prim", "kruskal"][self as usize]
    }
}

/// How hard the chambers are. At each setting they get harder along the route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Two or three stones, close to their hollows.
    Easy,
    /// At least four pushes a stone, and some stone must turn a corner.
    #[default]
    Normal,
    /// Longer still, and needing a certain order or a push away from the hollow.
    Hard,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: &[Difficulty] = &[Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }
}

/// How many stone chambers a maze has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Chambers {
    /// As many as suit the size.
    #[default]
    Auto,
    /// This many. With none, the maze is perfect: one way joins any two cells.
    Exactly(u32),
}

/// All that decides a maze. It prints as a short code, and parses from one.
///
/// ```
/// use stone_maze::grid::Size;
/// use stone_maze::stone::generate::{Recipe, generate};
///
/// let recipe = Recipe::new(Size::new(12, 10), 42);
/// let shared: Recipe = recipe.to_string().parse()?;
/// assert_eq!(generate(&shared)?, generate(&recipe)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Recipe {
    /// Which generator makes it.
    pub generator: Generator,
    /// The size in cells. A side of `n` cells is `2n + 1` tiles long.
    pub size: Size,
    /// Picks one maze out of all those with these settings.
    pub seed: u64,
    /// How the corridors are carved. An expedition takes only the default.
    pub algorithm: Algorithm,
    /// How many stone chambers there are. An expedition takes only [`Chambers::Auto`].
    pub chambers: Chambers,
    /// How hard they are.
    pub difficulty: Difficulty,
}

impl Recipe {
    /// How many cells a side of a plain maze may have.
    pub const SIDES: RangeInclusive<u32> = 2..=2000;

    /// How many cells a side of an expedition may have.
    pub const EXPEDITION_SIDES: RangeInclusive<u32> = 20..=500;

    /// The size of an expedition when none is asked for.
    pub const EXPEDITION_SIZE: Size = Size::new(200, 200);

    /// The size of a plain maze when none is asked for.
    pub(crate) const DEFAULT_SIZE: Size = Size::new(24, 16);

    /// A plain maze of `size` cells with the default settings.
    pub fn new(size: Size, seed: u64) -> Recipe {
        Recipe {
            generator: Generator::Plain,
            size,
            seed,
            algorithm: Algorithm::default(),
            chambers: Chambers::default(),
            difficulty: Difficulty::default(),
        }
    }

    /// An expedition of `size` cells at normal difficulty.
    pub fn expedition(size: Size, seed: u64) -> Recipe {
        Recipe { generator: Generator::Expedition, ..Recipe::new(size, seed) }
    }

    pub(crate) fn allows(size: Size) -> bool {
        Recipe::SIDES.contains(&size.width) && Recipe::SIDES.contains(&size.height)
    }

    /// Cuts random bits down to a seed that is easy to read out and keeps the code short.
    pub(crate) fn short_seed(random_bits: u64) -> u64 {
        random_bits % 400_000
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
