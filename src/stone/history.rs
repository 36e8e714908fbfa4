//! The record of a game: one letter a move, and the resets that rewrote it.

use serde::{Deserialize, Serialize};

use super::{Effect, Move};
use crate::grid::Dir;

/// A move in the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry(Move, bool);

impl Entry {
    /// `joined` makes the move part of the same action as the one before, to be undone with it.
    pub(super) fn new(made: Move, joined: bool) -> Entry {
        Entry(made, joined)
    }

    pub(super) fn made(self) -> Move {
        self.0
    }

    pub(super) fn is_joined(self) -> bool {
        self.1
    }
}

/// A run of moves. It is stored as LURD, with `+` before each move that joins the one before.
///
/// Only directions and joins are stored; [`super::Game`] learns each effect again by playing it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct Entries(pub(super) Vec<Entry>);

impl From<Entries> for String {
    fn from(entries: Entries) -> String {
        let letters = |entry: Entry| {
            entry.is_joined().then_some('+').into_iter().chain([entry.made().dir.letter()])
        };
        entries.0.into_iter().flat_map(letters).collect()
    }
}

impl TryFrom<String> for Entries {
    type Error = String;

    fn try_from(text: String) -> Result<Entries, String> {
        let mut entries = Vec::with_capacity(text.len());
        let mut letters = text.chars().peekable();
        while letters.peek().is_some() {
            let joined = letters.next_if_eq(&'+').is_some();
            let dir = letters.next().and_then(Dir::from_letter);
            let dir = dir
                .ok_or_else(|| format!("move {} is not one of l, u, r and d", entries.len() + 1))?;
            entries.push(Entry::new(Move { dir, effect: Effect::Walk, distance: 0 }, joined));
        }
        Ok(Entries(entries))
    }
}

/// The other side of a reset: swapping it in gives the moves as they were, or as they became.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Rewrite {
    /// How many moves its track held when it was put there, which is when it is next on top.
    pub(super) at: usize,
    /// How many of the game's first moves both sides share.
    pub(super) keep: usize,
    /// The moves that follow those on this side.
    pub(super) tail: Entries,
}

/// A stack of moves with rewrites between them: the past of a game, or its undone future.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Track {
    pub(super) moves: Entries,
    pub(super) rewrites: Vec<Rewrite>,
}

impl Track {
    pub(super) fn len(&self) -> usize {
        self.moves.0.len()
    }

    pub(super) fn has_rewrite_on_top(&self) -> bool {
        self.rewrites.last().is_some_and(|rewrite| rewrite.at == self.len())
    }

    pub(super) fn pop_rewrite(&mut self) -> Option<Rewrite> {
        if self.has_rewrite_on_top() { self.rewrites.pop() } else { None }
    }

    pub(super) fn push_rewrite(&mut self, keep: usize, tail: Entries) {
        self.rewrites.push(Rewrite { at: self.len(), keep, tail });
    }

    /// The move on top, unless a rewrite lies over it.
    pub(super) fn top_move(&self) -> Option<Entry> {
        if self.has_rewrite_on_top() { None } else { self.moves.0.last().copied() }
    }

    pub(super) fn clear(&mut self) {
        self.moves.0.clear();
        self.rewrites.clear();
    }
}

/// Everything that undo and redo can reach. With its board, it is the whole game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct History {
    pub(super) past: Track,
    pub(super) future: Track,
}
