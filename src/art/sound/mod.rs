//! Every sound in the game, synthesised from struck and scraped stone, and the mixer that plays
//! them. Knows no device.

mod ambience;
mod mixer;
mod recipes;
mod synth;

pub(crate) use mixer::Mixer;

/// Something to be heard once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sound {
    /// A footfall.
    Step,
    /// A stone is pushed.
    Grind,
    /// A stone drops into a hollow.
    Seat,
    /// A stone falls into a pit.
    Fill,
    /// A gate or the exit opens.
    Gate,
    /// A move is blocked.
    Bump,
    Undo,
    /// A hidden hollow is found.
    Reveal,
    /// The puzzle can no longer be solved.
    Stuck,
    Hint,
    Win,
    Lose,
    MenuMove,
    MenuPick,
    MenuBack,
    /// A Klotski piece or the tiles of 2048 move.
    Slide,
    Merge,
    Eat,
    Item,
    /// The editor lays a tile.
    Paint,
}

impl Sound {
    /// In the order of declaration, so that `sound as usize` is an index.
    const ALL: [Sound; 20] = {
        use Sound::*;
        [
            Step, Grind, Seat, Fill, Gate, Bump, Undo, Reveal, Stuck, Hint, Win, Lose, MenuMove,
            MenuPick, MenuBack, Slide, Merge, Eat, Item, Paint,
        ]
    };
}
