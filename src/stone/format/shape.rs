//! How much one line, taken alone, looks like a row of a board.
//!
//! Tiles are letters too, so `# Test` is made of nothing else, while `##x##` is a row although it
//! is not. Lines that could be either are left for `find` to settle by the rows beside them.

use std::ops::Range;

use super::fields;
use super::lines::{Line, Lines};
use super::symbols::{Alphabet, PLAYERS, RUN_MARKS, is_floor, is_tile, narrow};

/// The tiles that show a puzzle, as against walls, floor and ornament.
pub(super) const PIECES: &str = "@+$*.PpSsTtEeBbHG";
pub(super) const LETTERS: &str = "PpSsTtEeBbHOG";

/// A line's likeness to a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Blank,
    /// Only floor: a row if there are rows on both sides.
    Floor,
    /// A row wherever it stands, though perhaps a mistyped one.
    Row,
    /// Tiles with at most one stranger among them, which could also be a title or an underline.
    Doubtful,
    /// Text, unless it stands where a board lacks a row.
    Text,
    /// A `Key: value` line or a code fence, which is never part of a board.
    Note,
}

/// What a line is made of.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape<'a> {
    pub(super) line: Line<'a>,
    pub(super) kind: Kind,
    pub(super) alphabet: Alphabet,
    /// How many of its characters are neither tiles nor run lengths, up to a few.
    pub(super) strangers: usize,
}

/// The shape of each line in `range`.
pub(super) fn shapes(text: &str, range: Range<usize>) -> impl Iterator<Item = Shape<'_>> + Clone {
    Lines::new(text, range).map(Shape::of)
}

impl<'a> Shape<'a> {
    pub(super) fn of(line: Line<'a>) -> Shape<'a> {
        let body = line.text.trim();
        if body.is_empty() {
            return Shape { line, kind: Kind::Blank, alphabet: Alphabet::default(), strangers: 0 };
        }
        let alphabet = Alphabet::of(body);
        let strangers = if alphabet.all(is_tile) { 0 } else { strangers(body).take(8).count() };
        let shape = Shape { line, kind: Kind::Text, alphabet, strangers };
        Shape { kind: shape.classify(), ..shape }
    }

    fn classify(self) -> Kind {
        let is_field = self.strangers > 0 && fields::split(self.line).is_some();
        match self.strangers {
            0 if self.alphabet.has_only(" \t-_|()0123456789") => Kind::Floor,
            0 if self.is_pinned() || self.is_sound_row() => Kind::Row,
            1 if !is_field && self.is_mistyped_row() => Kind::Row,
            0 | 1 if !self.has_written_word() => Kind::Doubtful,
            _ if is_field || self.body().starts_with("```") => Kind::Note,
            _ => Kind::Text,
        }
    }

    fn body(self) -> &'a str {
        self.line.text.trim()
    }

    /// One `_` at the end says that a line is a row. It is how the writer marks `STEP` as one.
    fn is_pinned(self) -> bool {
        let rest = self.body().strip_suffix('_');
        rest.is_some_and(|rest| !rest.starts_with('_') && !rest.ends_with(is_floor))
    }

    fn is_sound_row(self) -> bool {
        let has = |symbols| self.alphabet.has_any(symbols);
        if self.has_word() {
            self.has_inner_wall()
                || self.is_framed() && !self.is_caption() && !self.has_written_word()
        } else if has("@$") {
            true
        } else if self.is_framed() {
            !(self.is_caption() && has(RUN_MARKS))
        } else if has("#") && !has(LETTERS) && !has(RUN_MARKS) {
            // As against the rulers `# -----` and `#=====` of a comment.
            !self.is_caption() && (self.has_walls(2) || !has("=~*"))
        } else if has("#") && (self.has_inner_wall() || self.ends_as_row()) {
            true
        } else {
            has("Pp") && self.alphabet.count(PIECES) > 1 && !has(RUN_MARKS)
        }
    }

    fn is_mistyped_row(self) -> bool {
        let body = self.body();
        let Some(at) = strangers(body).next() else { return false };
        let beside = [body[..at].chars().next_back(), body[at..].chars().nth(1)];
        let touches_wall = beside.into_iter().flatten().any(is_wall);
        let has_pieces = self.alphabet.count(PIECES) > 1;
        let is_peopled = has_pieces && (self.alphabet.has_any(PLAYERS) || self.is_framed());
        if self.has_word() || self.is_comment() {
            return self.is_framed() && !self.is_caption() && !self.has_written_word();
        }
        touches_wall && self.has_walls(2)
            || self.has_inner_wall() && self.has_walls(4) && self.is_framed()
            || is_peopled && self.alphabet.has_any("#@$")
    }

    pub(super) fn is_comment(self) -> bool {
        self.body().starts_with("; ")
            && (self.alphabet.has_any(PIECES) || !self.body().starts_with(";  "))
    }

    /// Whether it is nothing but `#`.
    pub(super) fn is_ruler(self) -> bool {
        self.kind == Kind::Row && self.alphabet.has_only("#")
    }

    pub(super) fn has_walls(self, count: usize) -> bool {
        self.body().matches(is_wall).nth(count - 1).is_some()
    }

    /// Whether it starts and ends with a wall.
    pub(super) fn is_framed(self) -> bool {
        let body = self.body().trim_matches(is_floor);
        body.strip_prefix(is_wall).is_some_and(|rest| rest.ends_with(is_wall))
    }

    /// Whether it has a wall with other things on both sides, as no heading has.
    fn has_inner_wall(self) -> bool {
        self.caption().contains(is_wall) && self.has_walls(2)
    }

    fn ends_as_row(self) -> bool {
        let last = self.body().trim_end_matches(is_floor).chars().next_back();
        last.is_some_and(|last| matches!(narrow(last), '#' | '|' | ')'))
    }

    fn caption(self) -> &'a str {
        self.body().trim_matches(is_wall)
    }

    /// Whether it is laid out as `# text` or `## text ##`.
    pub(super) fn is_caption(self) -> bool {
        let inside = self.caption();
        self.body().starts_with(is_wall)
            && inside.starts_with(char::is_whitespace)
            && (inside.ends_with(char::is_whitespace) || !self.body().ends_with(is_wall))
            && !inside.contains(is_wall)
            && !inside.trim().is_empty()
    }

    fn words(self) -> impl Iterator<Item = &'a str> {
        self.body().split(|symbol: char| !symbol.is_alphabetic()).filter(|word| is_word(word))
    }

    /// Whether some of its letters can be said as a word: `STEP`, but not `PSTE`.
    pub(super) fn has_word(self) -> bool {
        self.alphabet.has_any(LETTERS) && self.words().next().is_some()
    }

    /// Whether it has a word such as `Test`, in a mix of cases that nobody draws a board in.
    pub(super) fn has_written_word(self) -> bool {
        self.words().any(|word| {
            word.starts_with(char::is_uppercase) && word.chars().skip(1).all(char::is_lowercase)
        })
    }

    /// Whether it holds only walls, numbers and words that keep to one case.
    pub(super) fn is_in_words(self) -> bool {
        let cases: [fn(char) -> bool; 3] =
            [char::is_uppercase, char::is_lowercase, char::is_numeric];
        self.caption()
            .split_whitespace()
            .all(|word| cases.iter().any(|&case| word.chars().all(case)))
    }

    /// The column at which it ends.
    pub(super) fn width(self) -> usize {
        self.line.text.trim_end().chars().count()
    }
}

pub(super) fn is_wall(symbol: char) -> bool {
    narrow(symbol) == '#'
}

/// The bytes of the characters that are neither tiles nor run lengths. A number that has nothing
/// after it to repeat is not a run length, and nor is a lone bracket.
fn strangers(body: &str) -> impl Iterator<Item = usize> {
    let is_digit = |symbol| narrow(symbol).is_ascii_digit();
    let counted = body.trim_end_matches(is_digit).len();
    let has_groups = body.matches(|symbol| matches!(narrow(symbol), '(' | ')')).nth(1).is_some();
    let strangers = body.char_indices().filter(move |&(at, symbol)| match narrow(symbol) {
        '0'..='9' => at >= counted || body[at + symbol.len_utf8()..].starts_with(')'),
        '(' | ')' => !has_groups,
        '|' | '\t' => false,
        _ => !is_tile(symbol),
    });
    strangers.map(|(at, _)| at)
}

/// Whether three or more `letters` start as an English word can. Few words of tiles start with a
/// vowel and many rows do, so one counts only with a capital and a small letter.
fn is_word(letters: &str) -> bool {
    let mut letters = letters.chars().map(narrow);
    let (Some(first), Some(second), Some(third)) = (letters.next(), letters.next(), letters.next())
    else {
        return false;
    };
    let is_capitalised = first.is_uppercase() && second.is_lowercase();
    let [first, second, third] = [first, second, third].map(|letter| letter.to_ascii_lowercase());
    let is_vowel = |letter| "aeiou".contains(letter);
    let is_blend = matches!((first, second), ('s', 't' | 'p') | ('s' | 't' | 'p' | 'g', 'h'));
    if is_vowel(first) { is_capitalised } else { is_vowel(second) || is_blend && is_vowel(third) }
}

/// How well the first or last of some rows closes them off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Edge {
    /// It is the inside of a room, so a walled board goes on past it.
    Open,
    /// Walls with gaps or with the way in or out, which may or may not be the outside.
    Broken,
    /// One unbroken wall.
    Solid,
}

impl Edge {
    pub(super) fn top(line: Line<'_>) -> Edge {
        line.text.split('|').find(|row| !row.trim().is_empty()).map_or(Edge::Open, Edge::of)
    }

    pub(super) fn bottom(line: Line<'_>) -> Edge {
        line.text.rsplit('|').find(|row| !row.trim().is_empty()).map_or(Edge::Open, Edge::of)
    }

    fn of(row: &str) -> Edge {
        let is_margin = |symbol| is_floor(symbol) || matches!(symbol, '.' | '0'..='9');
        let alphabet = Alphabet::of(row.trim_matches(is_margin));
        let is_thick =
            row.contains("##") || row.contains("＃＃") || Alphabet::of(row).has_any(RUN_MARKS);
        if alphabet.has_any("#") && alphabet.has_only("#") {
            Edge::Solid
        } else if is_thick && alphabet.all(|symbol| "#EePp -_".contains(symbol) || !is_tile(symbol))
        {
            Edge::Broken
        } else {
            Edge::Open
        }
    }
}
