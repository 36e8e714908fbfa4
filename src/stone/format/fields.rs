//! The text between boards, taken apart into `Key: value` lines, solutions and free text.

use std::ops::Range;

use super::lines::{Line, Lines};
use super::moves::{is_move, is_notation};
use super::sanitize::tidy;
use super::symbols::narrow;

const MAX_KEY_BYTES: usize = 64;

/// The keys that the format gives a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NoteKey {
    Title,
    TitleZh,
    Author,
    Chapter,
    Theme,
    Text,
    TextZh,
    Par,
    Link,
    Solution,
}

impl NoteKey {
    const NAMES: [(NoteKey, &'static str); 10] = [
        (NoteKey::Title, "Title"),
        (NoteKey::TitleZh, "Title-zh"),
        (NoteKey::Author, "Author"),
        (NoteKey::Chapter, "Chapter"),
        (NoteKey::Theme, "Theme"),
        (NoteKey::Text, "Text"),
        (NoteKey::TextZh, "Text-zh"),
        (NoteKey::Par, "Par"),
        (NoteKey::Link, "Link"),
        (NoteKey::Solution, "Solution"),
    ];

    /// The key with this name, in any letter case and width.
    pub(super) fn named(name: &str) -> Option<NoteKey> {
        let fold = |symbol| narrow(symbol).to_ascii_lowercase();
        let is_same = |known: &str| known.chars().map(fold).eq(name.chars().map(fold));
        NoteKey::NAMES.iter().find(|(_, known)| is_same(known)).map(|&(key, _)| key)
    }

    pub(super) fn name(self) -> &'static str {
        NoteKey::NAMES[self as usize].1
    }
}

/// A `Key: value` line.
#[derive(Clone, Copy, Debug)]
pub(super) struct KeyValue<'a> {
    pub(super) line: Line<'a>,
    pub(super) name: &'a str,
    pub(super) key: Option<NoteKey>,
    pub(super) value: Line<'a>,
}

/// `line` as a field, if it is one.
pub(super) fn split(line: Line<'_>) -> Option<KeyValue<'_>> {
    let line = line.trim();
    let is_in_key =
        |symbol: char| symbol.is_alphanumeric() || " \t-_/.'()".contains(narrow(symbol));
    let mut head = line.text.char_indices().take_while(|&(at, _)| at <= MAX_KEY_BYTES);
    let (at, colon) = head.find(|&(_, symbol)| !is_in_key(symbol))?;
    let name = line.text[..at].trim_end();
    let value = line.after(at + colon.len_utf8());
    let is_address = value.text.starts_with("//");
    (narrow(colon) == ':' && name.starts_with(char::is_alphabetic) && !is_address)
        .then(|| KeyValue { line, name, key: NoteKey::named(name), value: value.trim() })
}

pub(super) fn is_fence(text: &str) -> bool {
    text.starts_with("```") || text.starts_with("~~~")
}

/// A line of free text as a title: without the marks of a comment or a heading.
pub(super) fn title_of(line: &str) -> String {
    let line = tidy(line);
    let text = line.trim_start_matches([';', '；']).trim_start();
    let text = text.strip_prefix("// ").unwrap_or(text);
    let heading = text.trim_start_matches('#');
    let text =
        match heading.strip_prefix(' ').map(|heading| (heading, heading.trim_end_matches('#'))) {
            Some((_, unframed)) if unframed.ends_with(' ') => unframed,
            Some((heading, _)) => heading,
            None => text,
        };
    let field = split(Line { start: 0, text }).filter(|field| field.key == Some(NoteKey::Title));
    field.map_or(text, |field| field.value.text).trim().to_owned()
}

/// One line of the text between boards, or the several lines of some moves.
#[derive(Clone, Copy, Debug)]
pub(super) enum TextPart<'a> {
    Blank,
    /// A ruler, a code fence or an empty comment.
    Ornament,
    Text(Line<'a>),
    Field(KeyValue<'a>),
    /// The moves under a heading such as `Solution:`, line breaks and all.
    Solution(Line<'a>),
    /// Moves that Sokoban programs save with a level, and that do not solve it.
    SavedGame,
}

/// Each part with its bytes, which run to the start of the next line.
pub(super) struct TextParts<'a> {
    text: &'a str,
    lines: Lines<'a>,
}

impl<'a> TextParts<'a> {
    pub(super) fn new(text: &'a str, range: Range<usize>) -> TextParts<'a> {
        TextParts { text, lines: Lines::new(text, range) }
    }

    fn part(&mut self, line: Line<'a>) -> TextPart<'a> {
        if line.text.is_empty() {
            return TextPart::Blank;
        }
        let field = split(line);
        let heading = Heading::of(field.map_or(line.text, |field| field.name));
        let inline = field.map(|field| field.value).filter(|value| !is_score(value.text));
        let (word, rest) = line.text.split_once(' ').unwrap_or_default();
        if NoteKey::named(word) == Some(NoteKey::Solution)
            && rest.chars().all(is_notation)
            && is_moves(rest)
        {
            return TextPart::Solution(self.wrapped(line.after(word.len())));
        }
        match (heading, inline, field) {
            (Some(Heading::Solution), Some(first), _) => {
                return TextPart::Solution(self.wrapped(first));
            }
            (Some(heading), None, _) => match (heading, self.moves_below()) {
                (Heading::SavedGame, Some(_)) => return TextPart::SavedGame,
                (_, Some(moves)) => return TextPart::Solution(moves),
                (_, None) => {}
            },
            _ => {}
        }
        let is_ornament = |symbol: char| {
            symbol.is_whitespace() || symbol.is_control() || "#=-_~*+.;:/|".contains(narrow(symbol))
        };
        match field {
            Some(field) => TextPart::Field(field),
            None if is_fence(line.text) && !line.text.ends_with('~')
                || line.text.chars().all(is_ornament) =>
            {
                TextPart::Ornament
            }
            None => TextPart::Text(line),
        }
    }

    /// The moves under a heading that has none on its own line.
    fn moves_below(&mut self) -> Option<Line<'a>> {
        let mut ahead = self.lines.clone();
        let first = ahead.find(|line| !line.is_blank())?.trim();
        is_moves(first.text).then(|| {
            self.lines = ahead;
            self.wrapped(first)
        })
    }

    /// `first` and the lines of moves that follow it. A number counts only if moves follow it in
    /// turn: else it is the next level's title.
    fn wrapped(&mut self, first: Line<'a>) -> Line<'a> {
        let (mut end, mut ahead) = (first.end(), self.lines.clone());
        while let Some(line) = ahead.next().map(Line::trim) {
            if is_moves(line.text) || line.text.ends_with(')') && line.text.chars().all(is_notation)
            {
                end = line.end();
                self.lines = ahead.clone();
            } else if line.text.is_empty() || !line.text.chars().all(is_notation) {
                break;
            }
        }
        Line { start: first.start, text: &self.text[first.start..end] }
    }
}

impl<'a> Iterator for TextParts<'a> {
    type Item = (Range<usize>, TextPart<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        let start = self.lines.offset();
        let line = self.lines.next()?;
        let part = self.part(line.trim());
        Some((start..self.lines.offset(), part))
    }
}

/// Whether `text` is a line of moves. A long one with a slip in it still is, to be reported.
fn is_moves(text: &str) -> bool {
    let wrong = text.chars().filter(|&symbol| !is_notation(symbol)).take(2).count();
    let moves = text.chars().filter(|&symbol| is_move(symbol)).take(8).count();
    matches!((wrong, moves), (0, 1..) | (1, 8))
}

/// Whether `value` is empty, or only counts moves and pushes, as `40/10` does.
fn is_score(value: &str) -> bool {
    value.is_empty()
        || value.contains('/')
            && value.starts_with(|symbol: char| symbol.is_ascii_digit() || symbol == '(')
}

/// What a line says of the moves after it.
#[derive(Clone, Copy)]
enum Heading {
    /// `Solution`, `Solution/Moves 40/10`, `Best Solution (YASS)`.
    Solution,
    /// `Solution by Ann`, but also `Solution name`: it heads moves only if they follow it.
    AboutSolution,
    SavedGame,
}

impl Heading {
    fn of(text: &str) -> Option<Heading> {
        let head =
            text.chars().take(MAX_KEY_BYTES).map(|symbol| narrow(symbol).to_ascii_lowercase());
        let head: String = head.take_while(|&symbol| symbol != '(').collect();
        let mut words =
            head.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| !word.is_empty());
        let is_plain = |word| {
            matches!(
                word,
                "solution" | "best" | "optimal" | "move" | "moves" | "push" | "pushes" | "lurd"
            )
        };
        if words.clone().take(3).any(|word| word == "solution") {
            Some(if words.all(is_plain) { Heading::Solution } else { Heading::AboutSolution })
        } else {
            matches!(words.next(), Some("savegame" | "snapshot")).then_some(Heading::SavedGame)
        }
    }
}
