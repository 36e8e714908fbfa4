//! What an author writes about a level, apart from its board.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::shapes::Transform::{Mirror, Rotate};
use crate::grid::Dir;
use crate::stone::places::Places;
use crate::stone::{Board, Level, Position};

/// A level's notes. An empty one is left out of the file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LevelNotes {
    pub(crate) title: String,
    pub(crate) title_zh: String,
    pub(crate) author: String,
    pub(crate) chapter: String,
    pub(crate) theme: String,
    pub(crate) text: String,
    pub(crate) text_zh: String,
    extra: Vec<(String, String)>,
    /// The hash of the board that the par and the solution were written for.
    hash: String,
    par: Option<u32>,
    /// In LURD.
    solution: String,
}

impl LevelNotes {
    pub(crate) fn of(level: &Level) -> LevelNotes {
        let text = |note: &Option<String>| note.clone().unwrap_or_default();
        LevelNotes {
            title: level.title.clone(),
            title_zh: text(&level.title_zh),
            author: text(&level.author),
            chapter: text(&level.chapter),
            theme: text(&level.theme),
            text: text(&level.text),
            text_zh: text(&level.text_zh),
            extra: level.extra.clone(),
            hash: level.board.hash().to_string(),
            par: level.par,
            solution: level.solution.iter().flatten().map(|dir| dir.letter()).collect(),
        }
    }

    /// The moves that came with the level. They may no longer win.
    pub(crate) fn solution(&self) -> Vec<Dir> {
        self.solution.chars().filter_map(Dir::from_letter).collect()
    }

    /// The place notes that are spelled rightly, whether or not they suit their tiles.
    pub(super) fn places(&self) -> Places {
        Places::read(&self.extra, None).0
    }

    /// With `places` in place of its own. If they are the same, the author's lines stay as they
    /// were written. A line that cannot be read as a place always stays.
    pub(super) fn with_places(&self, places: &Places) -> LevelNotes {
        let (own, faults) = Places::read(&self.extra, None);
        let mut notes = self.clone();
        if own != *places {
            let is_faulty = |index| faults.binary_search_by_key(&index, |fault| fault.note).is_ok();
            let kept = (std::mem::take(&mut notes.extra).into_iter().enumerate())
                .filter(|(index, (key, _))| !Places::is_key(key) || is_faulty(*index));
            notes.extra = kept.map(|(_, note)| note).chain(places.notes()).collect();
        }
        notes
    }

    /// Whether `board` is the one that the notes came with.
    pub(super) fn came_with(&self, board: &Board) -> bool {
        board.hash().to_string() == self.hash
    }

    /// The level of `board`. If that is the board that the notes came with, their own par and
    /// solution stand; otherwise both come from `found`, and a maze's code no longer applies.
    pub(super) fn level(&self, board: Arc<Board>, found: Option<&Solution>) -> Level {
        let note = |text: &str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        let is_unchanged = self.came_with(&board);
        let own = is_unchanged.then(|| Solution::check(&board, &self.solution())).flatten();
        let solution = own.as_ref().or(found).map(|solution| solution.moves.clone());
        let mut extra = self.extra.clone();
        extra.retain(|(key, _)| is_unchanged || !key.eq_ignore_ascii_case("Code"));
        let steps = solution.as_ref().map(|moves| moves.len() as u32);
        Level {
            board,
            title: self.title.trim().to_owned(),
            title_zh: note(&self.title_zh),
            author: note(&self.author),
            chapter: note(&self.chapter),
            theme: note(&self.theme),
            text: note(&self.text),
            text_zh: note(&self.text_zh),
            par: self.par.filter(|_| is_unchanged).or(steps),
            solution,
            extra,
        }
    }
}

/// Moves that were replayed and do win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    pub(crate) moves: Vec<Dir>,
    pub(crate) pushes: u32,
}

impl Solution {
    /// `moves` as far as the win, if they do win `board`.
    pub(crate) fn check(board: &Arc<Board>, moves: &[Dir]) -> Option<Solution> {
        let mut position = Position::new(Arc::clone(board));
        let steps = moves.iter().take_while(|&&dir| position.step(dir).is_some()).count();
        position
            .is_won()
            .then(|| Solution { moves: moves[..steps].to_vec(), pushes: position.pushes() })
    }

    /// As [`Solution::check`], but also tries `moves` in their other seven orientations, so that
    /// rotating or mirroring a board does not lose a solution that the solver could not find.
    pub(crate) fn check_in_any_orientation(board: &Arc<Board>, moves: &[Dir]) -> Option<Solution> {
        let mut moves = moves.to_vec();
        [Rotate, Rotate, Rotate, Mirror].repeat(2).into_iter().find_map(|next| {
            let solution = Solution::check(board, &moves);
            moves.iter_mut().for_each(|dir| *dir = next.apply_to_dir(*dir));
            solution
        })
    }

    /// The lower, the better: pushes first, and then steps.
    pub(crate) fn cost(&self) -> (u32, usize) {
        (self.pushes, self.moves.len())
    }
}
