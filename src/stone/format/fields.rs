//! The text between boards, taken apart into `Key: value` lines, solutions and free text.

use std::ops::Range;

use super::lines::{Line, Lines};
use super::moves::{is_move, is_notation};
use super::plain::tidy;
use super::symbols::narrow;

const MAX_KEY_BYTES: usize = 64;

/// The keys that the format gives a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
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

impl Key {
    const NAMES: [(Key, &'static str); 10] = [
        (Key::Title, "Title"),
        (Key::TitleZh, "Title-zh"),
        (Key::Author, "Author"),
        (Key::Chapter, "Chapter"),
        (Key::Theme, "Theme"),
        (Key::Text, "Text"),
        (Key::TextZh, "Text-zh"),
        (Key::Par, "Par"),
        (Key::Link, "Link"),
        (Key::Solution, "Solution"),
    ];

    /// The key with this name, in any letter case and width.
    pub(super) fn named(name: &str) -> Option<Key> {
        let fold = |symbol| narrow(symbol).to_ascii_lowercase();
        let is_same = |known: &str| known.chars().map(fold).eq(name.chars().map(fold));
        Key::NAMES.iter().find(|(_, known)| is_same(known)).map(|&(key, _)| key)
    }

    pub(super) fn name(self) -> &'static str {
        Key::NAMES[self as usize].1
    }
}

/// A `Key: value` line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Field<'a> {
    pub(super) line: Line<'a>,
    pub(super) name: &'a str,
    pub(super) key: Option<Key>,
    pub(super) value: Line<'a>,
}

/// `line` as a field, if it is one.
pub(super) fn split(line: Line<'_>) -> Option<Field<'_>> {
    let line = line.trim();
    let is_in_key =
        |symbol: char| symbol.is_alphanumeric() || " \t-_/.'()".contains(narrow(symbol));
    let mut head = line.text.char_indices().take_while(|&(at, _)| at <= MAX_KEY_BYTES);
    let (at, colon) = head.find(|&(_, symbol)| !is_in_key(symbol))?;
    let name = line.text[..at].trim_end();
    let value = line.after(at + colon.len_utf8());
    let is_address = value.text.starts_with("//");
    (narrow(colon) == ':' && name.starts_with(char::is_alphabetic) && !is_address).then(|| Field {
        line,
        name,
        key: Key::named(name),
        value: value.trim(),
    })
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
    let field = split(Line { start: 0, text }).filter(|field| field.key == Some(Key::Title));
    field.map_or(text, |field| field.value.text).trim().to_owned()
}

/// One line of the text between boards, or the several lines of some moves.
#[derive(Clone, Copy, Debug)]
pub(super) enum Item<'a> {
    Blank,
    /// A ruler, a code fence or an empty comment.
    Ornament,
    Text(Line<'a>),
    Field(Field<'a>),
    /// The moves under a heading such as `Solution:`, line breaks and all.
    Solution(Line<'a>),
    /// Moves that Sokoban programs save with a level, and that do not solve it.
    SavedGame,
}

/// Each item with its bytes, which run to the start of the next line.
pub(super) struct Items<'a> {
    text: &'a str,
    lines: Lines<'a>,
}

impl<'a> Items<'a> {
    pub(super) fn new(text: &'a str, range: Range<usize>) -> Items<'a> {
        Items { text, lines: Lines::new(text, range) }
    }

    fn item(&mut self, line: Line<'a>) -> Item<'a> {
        if line.text.is_empty() {
            return Item::Blank;
        }
        let field = split(line);
        let heading = Heading::of(field.map_or(line.text, |field| field.name));
        let inline = field.map(|field| field.value).filter(|value| !is_score(value.text));
        let (word, rest) = line.text.split_once(' ').unwrap_or_default();
        if Key::named(word) == Some(Key::Solution)
            && rest.chars().all(is_notation)
            && is_moves(rest)
        {
            return Item::Solution(self.wrapped(line.after(word.len())));
        }
        match (heading, inline, field) {
            (Some(Heading::Solution), Some(first), _) => {
                return Item::Solution(self.wrapped(first));
            }
            (Some(heading), None, _) => match (heading, self.moves_below()) {
                (Heading::SavedGame, Some(_)) => return Item::SavedGame,
                (_, Some(moves)) => return Item::Solution(moves),
                (_, None) => {}
            },
            _ => {}
        }
        let is_ornament = |symbol: char| {
            symbol.is_whitespace() || symbol.is_control() || "#=-_~*+.;:/|".contains(narrow(symbol))
        };
        match field {
            Some(field) => Item::Field(field),
            None if is_fence(line.text) && !line.text.ends_with('~')
                || line.text.chars().all(is_ornament) =>
            {
                Item::Ornament
            }
            None => Item::Text(line),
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

impl<'a> Iterator for Items<'a> {
    type Item = (Range<usize>, Item<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        let start = self.lines.offset();
        let line = self.lines.next()?;
        let item = self.item(line.trim());
        Some((start..self.lines.offset(), item))
    }
}

/// Whether `text` is a line of moves. A long one with a slip in it still is, to be reported.
fn is_moves(text: &str) -> bool {
    let strangers = text.chars().filter(|&symbol| !is_notation(symbol)).take(2).count();
    let moves = text.chars().filter(|&symbol| is_move(symbol)).take(8).count();
    matches!((strangers, moves), (0, 1..) | (1, 8))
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
