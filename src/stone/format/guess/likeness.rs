//! How much one line, taken alone, looks like a row of a board.
//!
//! Tiles are letters too, so `# Test` is made of nothing else, while `##x##` is a row although it
//! is not. A line that could be either is doubtful, and is settled by the rows beside it.

use std::ops::Deref;

use super::super::fields;
use super::super::grammar::Closure;
use super::super::scan::{LineKind, ScannedLine, non_tiles};
use super::super::symbols::{
    LETTERS, PIECES, PLAYERS, PUNCTUATION, RUN_MARKS, TILES, is_wall, narrow,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Likeness {
    Blank,
    /// Only floor: a row if there are rows on both sides.
    Floor,
    /// A row wherever it stands, though perhaps a mistyped one.
    Row,
    /// Tiles with at most one slip among them, which could also be a title or an underline.
    Doubtful,
    /// Text, unless it stands where a board lacks a row.
    Text,
    /// A note, a code fence or the ruler of a banner, which is never part of a board.
    Excluded,
}

/// A line and how like a row it is.
#[derive(Clone, Copy, Debug)]
pub(super) struct JudgedLine<'a> {
    scanned: &'a ScannedLine<'a>,
    pub(super) likeness: Likeness,
    /// How many of its characters do not belong in a row. Punctuation counts if it reads as such.
    pub(super) slips: usize,
    /// Whether the grammar found it in a board with an outer wall.
    pub(super) is_walled: bool,
}

impl<'a> Deref for JudgedLine<'a> {
    type Target = ScannedLine<'a>;

    fn deref(&self) -> &ScannedLine<'a> {
        self.scanned
    }
}

impl<'a> JudgedLine<'a> {
    pub(super) fn walled(scanned: &'a ScannedLine<'a>) -> JudgedLine<'a> {
        JudgedLine { scanned, likeness: Likeness::Row, slips: 0, is_walled: true }
    }

    pub(super) fn new(scanned: &'a ScannedLine<'a>) -> JudgedLine<'a> {
        let slips = scanned.non_tiles;
        let mut line = JudgedLine { scanned, likeness: Likeness::Text, slips, is_walled: false };
        if line.is_punctuated_text() {
            line.slips += line.body.matches(|symbol| PUNCTUATION.contains(symbol)).count();
        }
        let is_field = line.slips > 0 && fields::split(line.line).is_some();
        line.likeness = match line.slips {
            _ if line.kind == LineKind::Blank => Likeness::Blank,
            _ if line.kind == LineKind::Floor => Likeness::Floor,
            0 if line.is_marked_as_row() || line.is_sound_row() => Likeness::Row,
            1 if !is_field && line.is_mistyped_row() => Likeness::Row,
            // A number such as `#1!`.
            1 if line.is_ornament() && line.chars.has_any(RUN_MARKS) && !line.has_walls(2) => {
                Likeness::Text
            }
            0 | 1 if !line.has_capitalised_english() => Likeness::Doubtful,
            _ if line.kind == LineKind::Note => Likeness::Excluded,
            _ => Likeness::Text,
        };
        line
    }

    fn is_sound_row(&self) -> bool {
        let has = |symbols| self.chars.has_any(symbols);
        let has_runs = self.chars.has_any(RUN_MARKS);
        if self.has_english() {
            self.has_inner_wall() || self.is_framed_row()
        } else if has("@$") {
            true
        } else if self.is_framed() {
            !(self.is_heading() && has_runs)
        } else if has("#") && !self.chars.has_any(LETTERS) && !has_runs {
            // As against the rulers `# -----` and `#=====` of a comment.
            !self.is_heading() && (self.has_walls(2) || !has("=~*"))
        } else if has("#") && (self.has_inner_wall() || self.ends_as_row()) {
            true
        } else {
            has("Pp") && self.chars.count(PIECES) > 1 && !has_runs
        }
    }

    fn is_mistyped_row(&self) -> bool {
        let is_punctuated_heading = self.non_tiles == 0 && self.is_heading();
        if self.has_english() || self.is_comment() || is_punctuated_heading {
            return self.is_framed_row();
        }
        let mark = || self.body.find(|symbol| PUNCTUATION.contains(symbol));
        let at = non_tiles(self.body).next().or_else(mark).unwrap_or(0);
        let beside = [self.body[..at].chars().next_back(), self.body[at..].chars().nth(1)];
        let has_pieces =
            self.chars.count(PIECES) > 1 && (self.chars.has_any(PLAYERS) || self.is_framed());
        beside.into_iter().flatten().any(is_wall) && self.has_walls(2)
            || self.has_inner_wall() && self.has_walls(4) && self.is_framed()
            || has_pieces && self.chars.has_any("#@$")
    }

    /// Whether it is like `#STEP#`, and not like `# STEP #` or `#Step#`.
    fn is_framed_row(&self) -> bool {
        self.is_framed() && !self.is_heading() && !self.has_capitalised_english()
    }

    /// Whether it has tiles that are also punctuation, and they are there as punctuation.
    fn is_punctuated_text(&self) -> bool {
        if !self.chars.has_any(PUNCTUATION) || self.is_marked_as_row() {
            return false;
        }
        let body = self.body;
        let is_repeated = |mark| body.len() > 1 && body.chars().all(|symbol| symbol == mark);
        let is_heading_of_signs = body.starts_with(is_wall)
            && !body.contains("  ")
            && body.trim_start_matches(is_wall).starts_with(' ')
            && !self.chars.has_any(LETTERS);
        let is_exclaimed = |part: &str| {
            let word = part.strip_suffix(['!', '?']).unwrap_or_default();
            word.len() > 1 && word.chars().all(char::is_alphabetic)
        };
        let is_laid_out_as_text = self.is_heading() || !self.is_framed() || body.starts_with("# #");
        let has_one_slip = self.non_tiles == 1
            && self.has_walls(1)
            && !self.is_heading()
            && !self.chars.has_any(RUN_MARKS);
        body.starts_with(is_repeated)
            || is_heading_of_signs
            || body.starts_with("//#")
            || body.trim_start_matches(['#', ' ']).starts_with("// ") && is_laid_out_as_text
            || is_laid_out_as_text && (self.has_english() || body.split(' ').any(is_exclaimed))
            || self.non_tiles > 1
            || !self.is_framed() && !self.chars.has_only(TILES) && !has_one_slip
    }

    /// Whether it has punctuation that reads as such and no piece, as `#1!` and `# ? #` have.
    pub(super) fn is_ornament(&self) -> bool {
        self.slips > self.non_tiles && !self.chars.has_any(PIECES)
    }

    /// Whether it has tiles and nothing else, not even run lengths.
    pub(super) fn is_all_tiles(&self) -> bool {
        self.slips == 0 && self.chars.has_only(TILES)
    }

    /// Whether it starts with `; `, unless that is a slip in the indentation of a row.
    pub(super) fn is_comment(&self) -> bool {
        self.body.starts_with("; ") && (self.chars.has_any(PIECES) || !self.body.starts_with(";  "))
    }

    pub(super) fn has_english(&self) -> bool {
        self.words().any(is_english)
    }

    /// Whether it has a word such as `Test`, in a mix of cases that nobody draws a board in.
    pub(super) fn has_capitalised_english(&self) -> bool {
        self.body.split(|symbol: char| !symbol.is_alphabetic()).any(|word| {
            is_english(word)
                && word.starts_with(char::is_uppercase)
                && word.chars().skip(1).all(char::is_lowercase)
        })
    }

    /// How well it closes a board off as its first row. The rules are not known yet, so a `.` may be
    /// a goal.
    pub(super) fn top(&self) -> Closure {
        Closure::of(self.body.split('|'), false)
    }

    /// How well it closes a board off as its last row.
    pub(super) fn bottom(&self) -> Closure {
        Closure::of(self.body.rsplit('|'), false)
    }
}

/// Whether three or more `letters` start as an English word can: `STEP`, but not `PSTE`. Few words
/// of tiles start with a vowel and many rows do, so those count only if they are capitalised.
fn is_english(letters: &str) -> bool {
    let mut letters = letters.chars().map(narrow);
    let [Some(first), Some(second), Some(third)] = [(); 3].map(|()| letters.next()) else {
        return false;
    };
    let is_vowel = |letter: char| "aeiouAEIOU".contains(letter);
    let start = [first, second].map(|letter| letter.to_ascii_lowercase());
    let is_blend = matches!(start, ['s', 't' | 'p'] | ['s' | 't' | 'p' | 'g', 'h']);
    if is_vowel(first) {
        first.is_uppercase() && second.is_lowercase()
    } else {
        is_vowel(second) || is_blend && is_vowel(third)
    }
}
