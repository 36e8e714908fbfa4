//! A board with what its author wrote about it.

use std::sync::Arc;

use super::Board;
use crate::grid::Dir;

/// A board and its notes. None of the notes changes how it plays.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// The starting position.
    pub board: Arc<Board>,
    /// Its name; empty if it has none.
    pub title: String,
    /// Its name in Simplified Chinese.
    pub title_zh: Option<String>,
    /// Who made it.
    pub author: Option<String>,
    /// The group of levels that it belongs to.
    pub chapter: Option<String>,
    /// The name of the colours that it is drawn in.
    pub theme: Option<String>,
    /// A line shown in play.
    pub text: Option<String>,
    /// That line in Simplified Chinese.
    pub text_zh: Option<String>,
    /// The number of steps in a good solution.
    pub par: Option<u32>,
    /// Moves that are said to win. Nothing has checked that they do.
    pub solution: Option<Vec<Dir>>,
    /// Any other `Key: value` lines, in the order written.
    pub extra: Vec<(String, String)>,
}

impl Level {
    /// A level with no notes.
    pub fn new(board: impl Into<Arc<Board>>) -> Level {
        Level {
            board: board.into(),
            title: String::new(),
            title_zh: None,
            author: None,
            chapter: None,
            theme: None,
            text: None,
            text_zh: None,
            par: None,
            solution: None,
            extra: Vec::new(),
        }
    }

    /// The value of a key that the format does not know, in any letter case.
    pub fn note(&self, key: &str) -> Option<&str> {
        self.extra
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(key))
            .map(|(_, value)| value.as_str())
    }
}
