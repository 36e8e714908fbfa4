//! The moves of a game as they are stored: the past, the undone future, and the resets in each.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::shared_stack::SharedStack;
use crate::grid::Dir;

/// How a move is written in a stored history.
pub(crate) trait Notation: Sized {
    fn write(&self, text: &mut String);

    /// The move that `text` begins with, and the text after it.
    fn read(text: &str) -> Option<(Self, &str)>;
}

impl Notation for Dir {
    fn write(&self, text: &mut String) {
        text.push(self.letter());
    }

    fn read(text: &str) -> Option<(Dir, &str)> {
        let mut letters = text.chars();
        Some((Dir::from_letter(letters.next()?)?, letters.as_str()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Logged<M> {
    pub(super) wanted: M,
    /// Whether it is part of the same action as the move before, and so is undone with it.
    pub(super) is_joined: bool,
}

/// The other side of a reset: swapping it in gives the moves as they were, or as they became.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "M: Notation")]
pub(super) struct Rewrite<M> {
    /// How many moves its track held when it was put there, which is when it is next on top.
    pub(super) at: usize,
    /// How many of the game's first moves both sides share.
    pub(super) keep: usize,
    /// The moves that follow those on this side.
    #[serde(serialize_with = "write_moves", deserialize_with = "read_moves")]
    pub(super) tail: SharedStack<Logged<M>>,
    /// The seed of this side, in a game of chance.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) seed: Option<u64>,
}

/// A stack of moves with rewrites between them: the past of a game, or its undone future.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "M: Notation")]
pub(super) struct Track<M> {
    #[serde(serialize_with = "write_moves", deserialize_with = "read_moves")]
    pub(super) moves: SharedStack<Logged<M>>,
    rewrites: Vec<Rewrite<M>>,
}

impl<M: Clone> Track<M> {
    pub(super) const fn new() -> Track<M> {
        Track { moves: SharedStack::new(), rewrites: Vec::new() }
    }

    pub(super) fn has_rewrite_on_top(&self) -> bool {
        self.rewrites.last().is_some_and(|rewrite| rewrite.at == self.moves.len())
    }

    pub(super) fn pop_rewrite(&mut self) -> Option<Rewrite<M>> {
        self.rewrites.pop_if(|rewrite| rewrite.at == self.moves.len())
    }

    pub(super) fn push_rewrite(&mut self, rewrite: Rewrite<M>) {
        self.rewrites.push(Rewrite { at: self.moves.len(), ..rewrite });
    }

    /// Puts a whole other line under all the moves, where an undo at the start finds it.
    pub(super) fn shelve(&mut self, line: SharedStack<Logged<M>>) {
        self.rewrites.push(Rewrite { at: 0, keep: 0, tail: line, seed: None });
    }

    /// Makes sure that no rewrite lies over the first `count` moves, so that the others can be
    /// taken off. One that does is shelved. Those before it belong to its other side.
    pub(super) fn clear_way_back_to(&mut self, count: usize) {
        if let Some(rewrite) = self.rewrites.pop_if(|rewrite| rewrite.at > count) {
            let mut line = self.moves.clone();
            line.truncate(rewrite.keep);
            line.append(rewrite.tail);
            self.shelve(line);
        }
    }

    /// The index of the first of the moves that lie over every rewrite.
    fn first_uncovered(&self) -> usize {
        self.rewrites.last().map_or(0, |rewrite| rewrite.at.min(self.moves.len()))
    }

    /// Takes the move on top if it is `wanted`, unless a rewrite lies over it.
    pub(super) fn pop_move_if(&mut self, wanted: impl Fn(&Logged<M>) -> bool) -> Option<Logged<M>> {
        if self.has_rewrite_on_top() { None } else { self.moves.pop_if(wanted) }
    }

    pub(super) fn clear(&mut self) {
        self.moves.clear();
        self.rewrites.clear();
    }
}

/// Everything that undo and redo can reach. With the starting position, it is the whole game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "M: Notation")]
pub(crate) struct History<M> {
    pub(super) past: Track<M>,
    pub(super) future: Track<M>,
    /// Whether the future was left by a jump, and not taken back a move at a time.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) has_jumped_back: bool,
}

impl<M: Clone> History<M> {
    pub(super) fn ahead(&self) -> impl ExactSizeIterator<Item = &M> {
        let future = &self.future;
        future.moves.iter_from(future.first_uncovered()).rev().map(|logged| &logged.wanted)
    }

    /// The moves that were made, followed by those that redo would make, up to the next reset.
    pub(crate) fn line(&self) -> Vec<M> {
        let made = self.past.moves.iter_from(0).map(|logged| &logged.wanted);
        made.chain(self.ahead()).cloned().collect()
    }
}

/// Comparing two histories of one level, such as those of two machines.
impl<M: Clone + PartialEq> History<M> {
    /// How many moves lead to the position.
    pub(crate) fn made(&self) -> usize {
        self.past.moves.len()
    }

    /// Whether this is `earlier` played on, so that undo and redo reach here all that they do there.
    pub(crate) fn includes(&self, earlier: &History<M>) -> bool {
        let later_rewrites = self.past.rewrites.strip_prefix(&earlier.past.rewrites[..]);
        let Some(later_rewrites) = later_rewrites.filter(|_| earlier.future.rewrites.is_empty())
        else {
            return self == earlier;
        };
        let (mut line, wanted) = (self.line(), earlier.line());
        if line.starts_with(&wanted) && (line.len() > wanted.len() || self.made() >= earlier.made())
        {
            return true;
        }
        for rewrite in later_rewrites.iter().rev() {
            line.truncate(rewrite.keep);
            line.extend(rewrite.tail.iter_from(0).map(|logged| logged.wanted.clone()));
        }
        !later_rewrites.is_empty() && line.starts_with(&wanted)
    }

    /// Puts the moves that were made in `other` under all else, where an undo at the start finds them.
    pub(crate) fn keep_line(&mut self, other: &History<M>) {
        let tail = other.past.moves.clone();
        self.past.rewrites.insert(0, Rewrite { at: 0, keep: 0, tail, seed: None });
    }

    /// Whether [`History::keep_line`] would add nothing.
    pub(crate) fn has_line(&self, other: &History<M>) -> bool {
        let is_it = |rewrite: &Rewrite<M>| rewrite.keep == 0 && rewrite.tail == other.past.moves;
        other.made() == 0 || self.past.rewrites.iter().any(is_it)
    }
}

/// Stands before each move that joins the one before.
const JOINED: char = '+';

fn write_moves<M: Notation, S: Serializer>(
    moves: &SharedStack<Logged<M>>,
    out: S,
) -> Result<S::Ok, S::Error> {
    let mut text = String::with_capacity(moves.len());
    for logged in moves.iter_from(0) {
        text.extend(logged.is_joined.then_some(JOINED));
        logged.wanted.write(&mut text);
    }
    out.serialize_str(&text)
}

fn read_moves<'de, M: Notation, D: Deserializer<'de>>(
    from: D,
) -> Result<SharedStack<Logged<M>>, D::Error> {
    let text = String::deserialize(from)?;
    let (mut moves, mut rest) = (SharedStack::new(), text.as_str());
    while !rest.is_empty() {
        let joined = rest.strip_prefix(JOINED);
        let Some((wanted, after)) = M::read(joined.unwrap_or(rest)) else {
            return Err(serde::de::Error::custom(format!("move {} is no move", moves.len() + 1)));
        };
        moves.push(Logged { wanted, is_joined: joined.is_some() });
        rest = after;
    }
    Ok(moves)
}
