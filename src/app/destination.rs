//! The places that one screen can send the player to without importing another.

use std::path::PathBuf;

use super::games::GameId;
use super::library::{Origin, ShelfId};
use super::tally::Tally;
use crate::arcade::klotski;
use crate::grid::Dir;
use crate::stone::Level;
use crate::stone::generate::Recipe;
use crate::store::Key;

/// `router` opens each of these, or tells the player why it cannot.
#[derive(Clone, Debug)]
pub(crate) enum Destination {
    /// A game, as its entry in the menu opens it.
    Game(GameId),
    /// The screen on which a game's level is chosen.
    Chooser(GameId),
    /// The unfinished game with this key.
    Save(GameId, Key),
    /// The replay of a record.
    Replay(GameId, String),
    /// Whatever the game makes of this pasted text.
    Pasted(GameId, String),
    /// What a link with this fragment leads to.
    Link(String),
    /// The menu from which a profile is exported or imported.
    ProfileMenu,
    /// The import of the profile in this file.
    Profile(PathBuf),
    /// The screen on which a level file is found.
    Browse,
    /// The levels in a file, or the collections in a folder.
    File(PathBuf),
    /// The list of all collections.
    Library(LevelUse),
    Transfer(Transfer),
    /// One level of a collection, by its number.
    Level(ShelfId, usize),
    /// The level that lies this way from that one.
    Neighbour(ShelfId, usize, LevelTurn),
    /// The card of the chapter that holds this level.
    ChapterCard(ShelfId, usize),
    /// The end of the part that holds this level.
    PartEnd(ShelfId, usize),
    Maze(Recipe, Origin),
    /// A level that plays its own solution.
    Solution(Box<Level>, Origin),
    /// A level with other moves in place of its unfinished game, which undo can still reach.
    Loaded(Box<Level>, Origin, LoadedLine),
    /// The Klotski layout that follows this one, which was random if it has a difficulty.
    LayoutAfter(klotski::Position, Option<klotski::Difficulty>),
    /// One level of a collection, in the editor.
    EditLevel(ShelfId, usize),
    /// A level that is being played, in the editor.
    EditPlayed(Box<Level>, Origin),
}

/// Moves to go on from: a replay that is taken over, or a snapshot.
#[derive(Clone, Debug)]
pub(crate) struct LoadedLine {
    pub(crate) moves: Vec<Dir>,
    /// How many of them are made. The rest lie ahead.
    pub(crate) cursor: usize,
    pub(crate) tally: Tally,
}

/// A way from the level in play to another of its collection.
#[derive(Clone, Copy, Debug)]
pub(crate) enum LevelTurn {
    Previous,
    Next,
    NextUnsolved,
}

/// What a level is being chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LevelUse {
    Play,
    Edit,
}

impl LevelUse {
    pub(crate) fn destination(self, shelf: ShelfId, number: usize) -> Destination {
        match self {
            LevelUse::Play => Destination::Level(shelf, number),
            LevelUse::Edit => Destination::EditLevel(shelf, number),
        }
    }
}

/// A way for the player's solutions to come in or go out.
#[derive(Clone, Debug)]
pub(crate) enum Transfer {
    /// Those that this collection holds become records.
    Import(ShelfId),
    /// The same for pasted levels. Moves with no board are for level `number` of `shelf`.
    ImportText { text: String, shelf: ShelfId, number: usize },
    /// The collection is written to a new file with the player's best.
    Export(ShelfId),
    /// The same, to the clipboard.
    Copy(ShelfId),
}
