//! Sorts single lines into the kinds that the [`grammar`](super::grammar) is written in.

use super::fields;
use super::lines::Line;
use super::symbols::{
    CharSet, LETTERS, PLAYERS, PUNCTUATION, RUN_MARKS, TILES, is_floor, is_wall, narrow,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineKind {
    Blank,
    Floor,
    Row,
    Label,
    Note,
    Text,
}

/// A line and what it is made of.
#[derive(Clone, Copy, Debug)]
pub(super) struct ScannedLine<'a> {
    pub(super) line: Line<'a>,
    /// The line without the blanks at its ends.
    pub(super) body: &'a str,
    pub(super) chars: CharSet,
    /// How many of its characters are neither tiles nor run lengths, counted up to three.
    pub(super) non_tiles: usize,
    pub(super) kind: LineKind,
}

impl<'a> ScannedLine<'a> {
    pub(super) fn new(line: Line<'a>) -> ScannedLine<'a> {
        let body = line.text.trim();
        let chars = CharSet::of(body);
        let non_tiles = if chars.has_only(TILES) { 0 } else { non_tiles(body).take(3).count() };
        let scanned = ScannedLine { line, body, chars, non_tiles, kind: LineKind::Text };
        let kind = match non_tiles {
            0 if body.is_empty() => LineKind::Blank,
            0 if chars.without(" \t-_").has_only(RUN_MARKS) => LineKind::Floor,
            0 if scanned.is_row() => LineKind::Row,
            0 if chars.has_any("#") => LineKind::Label,
            1.. if fields::split(line).is_some() || body.starts_with("```") => LineKind::Note,
            _ => LineKind::Text,
        };
        ScannedLine { kind, ..scanned }
    }

    /// Whether a line of tiles is a row wherever it stands.
    fn is_row(&self) -> bool {
        let has = |symbols| self.chars.has_any(symbols);
        let has_word = || self.words().next().is_some();
        if self.is_marked_as_row() {
            true
        } else if self.is_framed() {
            let has_number = self.chars.has_any(RUN_MARKS) && !has("@$");
            self.has_inner_wall()
                || !(self.is_heading() && (has_number || has_word())
                    || self.has_capitalised_word()
                    || self.chars.has_any(PUNCTUATION) && !self.chars.has_any(PLAYERS))
        } else {
            let is_wall = !self.is_heading()
                && !self.chars.has_any(RUN_MARKS)
                && (self.has_walls(2) || self.chars.has_only("# -_.+"));
            let is_closed = has("#") && !self.is_heading() && self.ends_as_row();
            !self.chars.has_any(PUNCTUATION)
                && (self.has_inner_wall()
                    || is_closed
                    || (has("@$") || has("#") && is_wall) && !has_word())
        }
    }

    /// Whether it ends in one `_`, which makes any line of tiles a row.
    pub(super) fn is_marked_as_row(&self) -> bool {
        let rest = self.body.strip_suffix('_');
        rest.is_some_and(|rest| !rest.starts_with('_') && !rest.ends_with(is_floor))
    }

    /// Whether it ends with a wall, or as a row of run lengths can, floor aside.
    pub(super) fn ends_as_row(&self) -> bool {
        let last = self.body.trim_end_matches(is_floor).chars().next_back();
        matches!(last.map(narrow), Some('#' | '|' | ')'))
    }

    /// Whether it starts and ends with a wall, floor aside.
    pub(super) fn is_framed(&self) -> bool {
        let body = self.body.trim_matches(is_floor);
        body.strip_prefix(is_wall).is_some_and(|rest| rest.ends_with(is_wall))
    }

    /// Whether it has two walls, and one has other tiles on both sides. No heading is like that.
    pub(super) fn has_inner_wall(&self) -> bool {
        self.body.trim_matches(is_wall).contains(is_wall) && self.has_walls(2)
    }

    /// Whether it has at least `count` walls.
    pub(super) fn has_walls(&self, count: usize) -> bool {
        self.body.matches(is_wall).nth(count - 1).is_some()
    }

    /// Whether it is laid out as `# text` or `## text ##`.
    pub(super) fn is_heading(&self) -> bool {
        let inside = self.body.trim_matches(is_wall);
        self.body.starts_with(is_wall)
            && inside.starts_with(char::is_whitespace)
            && (inside.ends_with(char::is_whitespace) || !self.body.ends_with(is_wall))
            && !inside.contains(is_wall)
            && !inside.trim().is_empty()
    }

    /// Its runs of three letters or more.
    pub(super) fn words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let text = if self.chars.has_any(LETTERS) { self.body } else { "" };
        let runs = text.split(|symbol: char| !symbol.is_alphabetic());
        runs.filter(|letters| letters.chars().nth(2).is_some())
    }

    /// Whether it has a word such as `Test`, in a mix of cases that nobody draws a board in. `Gst`
    /// is no such mix, since `G` is a tile and `g` is not.
    pub(super) fn has_capitalised_word(&self) -> bool {
        let has_small_form = |letter: char| TILES.contains(narrow(letter).to_ascii_lowercase());
        self.words().any(|word| {
            word.starts_with(char::is_uppercase)
                && word.chars().skip(1).all(char::is_lowercase)
                && (word.starts_with(has_small_form)
                    || !CharSet::of(word).has_only(TILES)
                    || self.chars.has_any(RUN_MARKS))
        })
    }

    /// Whether it is like `# Test` or `# Test #`.
    pub(super) fn is_title(&self) -> bool {
        self.is_heading() && self.has_capitalised_word()
    }

    /// Whether it is a row of nothing but `#`.
    pub(super) fn is_ruler(&self) -> bool {
        self.kind == LineKind::Row && self.chars.has_only("#")
    }

    /// The column at which it ends.
    pub(super) fn width(&self) -> usize {
        self.line.text.trim_end().chars().count()
    }
}

/// The characters of all `lines`.
pub(super) fn chars_of(lines: &[ScannedLine<'_>]) -> CharSet {
    lines.iter().map(|line| line.chars).fold(CharSet::default(), CharSet::with)
}

/// The byte offsets of the characters that are neither tiles nor run lengths. A number that has
/// nothing after it to repeat is not a run length, and nor is a lone bracket.
pub(super) fn non_tiles(body: &str) -> impl Iterator<Item = usize> {
    let last_number = body.trim_end_matches(|symbol| narrow(symbol).is_ascii_digit()).len();
    let has_groups = || body.matches(|symbol| matches!(narrow(symbol), '(' | ')')).nth(1).is_some();
    let has_groups = body.contains(['(', ')', '（', '）']) && has_groups();
    let found = body.char_indices().filter(move |&(at, symbol)| match narrow(symbol) {
        '0'..='9' => at >= last_number || body[at + symbol.len_utf8()..].starts_with(')'),
        '(' | ')' => !has_groups,
        '|' | '\t' => false,
        _ => !TILES.contains(symbol),
    });
    found.map(|(at, _)| at)
}
