//! What is written about a level.

use std::ops::Range;

use super::error::{Cause, Fault};
use super::fields::{KeyValue, NoteKey, TextPart, TextParts, title_of};
use super::lines::Line;
use super::outline::LevelBytes;
use super::sanitize::{is_unsafe, tidy};
use super::symbols::narrow;
use super::{links, moves};
use crate::stone::places::Places;
use crate::stone::{Board, Level, Rules};

/// Each warning costs a count of the lines above it, and one mistake is often on every line.
const MOST_PLACE_WARNINGS: usize = 10;

/// The notes of one level, before its board is read.
#[derive(Default)]
pub(super) struct NoteReader<'a> {
    pub(super) title: String,
    /// The first value of each key that takes a line of text.
    texts: Vec<(NoteKey, String)>,
    par: Option<u32>,
    links: Vec<Line<'a>>,
    /// The first solution that is well formed, or that breaks a limit.
    solution: Option<Line<'a>>,
    extra: Vec<(String, String)>,
    /// The keys and values of the `extra` notes that [`Places`] reads, as they are in the file.
    place_notes: Vec<(&'a str, Line<'a>)>,
    /// The first notes of each kind that could not be read. They are kept among the `extra`.
    pub(super) warnings: Vec<Fault>,
    /// The bytes of the lines that writing the level would write again.
    pub(super) spans: Vec<Range<usize>>,
}

impl<'a> NoteReader<'a> {
    /// The notes of the level at `place` in a text file.
    pub(super) fn read(text: &'a str, place: &LevelBytes) -> NoteReader<'a> {
        let mut notes = NoteReader::default();
        for (span, part) in TextParts::new(text, place.board.end..place.whole.end) {
            if notes.take(part) {
                notes.spans.push(span);
            }
        }
        for (span, part) in TextParts::new(text, place.whole.start..place.board.start) {
            let is_credit =
                matches!(part, TextPart::Field(KeyValue { key: Some(NoteKey::Author), .. }));
            if notes.wants_from_above(part) && notes.take(part) && !is_credit {
                notes.spans.push(span);
            }
        }
        if notes.title.is_empty() {
            notes.title = title_above(TextParts::new(text, place.heading.clone()));
        }
        notes
    }

    /// Lines above a board may be about the whole file, so only what it plainly lacks is taken.
    fn wants_from_above(&self, part: TextPart<'_>) -> bool {
        match part {
            TextPart::Solution(moves) => moves::count(moves).is_ok(),
            TextPart::Field(KeyValue { key: Some(key), value, .. }) => match key {
                NoteKey::Title | NoteKey::Solution => false,
                NoteKey::Link => links::is_attempt(value.text),
                NoteKey::Par => self.par.is_none() && read_par(value.text).is_some(),
                _ => !self.has_text(key),
            },
            _ => false,
        }
    }

    /// Takes what `part` says of the level, and tells whether it said anything.
    pub(super) fn take(&mut self, part: TextPart<'a>) -> bool {
        match part {
            TextPart::Field(field) => self.take_field(field),
            TextPart::Solution(moves) if self.solution.is_none() => match moves::count(moves) {
                Err(fault) if !fault.cause.is_limit() => {
                    self.warn_and_keep(NoteKey::Solution.name(), moves.text, fault);
                }
                _ => self.solution = Some(moves),
            },
            _ => return false,
        }
        true
    }

    fn take_field(&mut self, KeyValue { name, key, value, .. }: KeyValue<'a>) {
        match key {
            Some(NoteKey::Link) => self.links.push(value),
            Some(_) if value.text.is_empty() => {}
            Some(NoteKey::Par) if self.par.is_none() => {
                self.par = read_par(value.text);
                if self.par.is_none() {
                    self.warn_and_keep(name, value.text, Cause::ParSyntax.at(value.start));
                }
            }
            None if Places::is_key(name) => {
                self.place_notes.push((name, value));
                self.keep(name, value.text);
            }
            Some(NoteKey::Par | NoteKey::Solution) | None => self.keep(name, value.text),
            Some(key) => self.set(key, value.text),
        }
    }

    /// Gives `key` its text. A second text for one key is kept as an extra note.
    pub(super) fn set(&mut self, key: NoteKey, value: &str) {
        match (key, tidy(value)) {
            (_, value) if value.is_empty() => {}
            (NoteKey::Title, value) if self.title.is_empty() => self.title = value,
            _ if key == NoteKey::Title || self.has_text(key) => self.keep(key.name(), value),
            (key, value) => self.texts.push((key, value)),
        }
    }

    fn keep(&mut self, name: &str, value: &str) {
        self.extra.push((tidy(name), tidy(value)));
    }

    /// Keeps a value that could not be read. Control characters become U+FFFD: if they were left
    /// out, the value might read as something else once the level is saved.
    fn keep_as_unread(&mut self, name: &str, value: &str) {
        let is_hidden = |symbol: char| is_unsafe(symbol) && !symbol.is_whitespace();
        self.keep(name, &value.replace(is_hidden, "\u{fffd}"));
    }

    fn warn_and_keep(&mut self, name: &str, value: &str, fault: Fault) {
        self.keep_as_unread(name, value);
        let is_par = |fault: &Fault| fault.cause == Cause::ParSyntax;
        if !self.warnings.iter().any(|earlier| is_par(earlier) == is_par(&fault)) {
            self.warnings.push(fault);
        }
    }

    fn has_text(&self, key: NoteKey) -> bool {
        self.texts.iter().any(|(known, _)| *known == key)
    }

    fn text(&self, key: NoteKey) -> Option<String> {
        self.texts.iter().find(|(known, _)| *known == key).map(|(_, value)| value.clone())
    }

    /// How many moves its solution expands to, if that is within the limits.
    pub(super) fn solution_length(&self) -> usize {
        self.solution.and_then(|moves| moves::count(moves).ok()).unwrap_or(0)
    }

    /// The values of its `Link:` lines. In a Sokoban file that key may hold a web address.
    pub(super) fn links(&mut self, rules: Rules) -> Vec<Line<'a>> {
        let is_link = |value: &Line<'_>| rules == Rules::Stone || links::is_attempt(value.text);
        let (links, others): (Vec<_>, Vec<_>) = self.links.drain(..).partition(is_link);
        for value in &others {
            self.keep_as_unread(NoteKey::Link.name(), value.text);
        }
        links
    }

    /// Warns of the notes about places that do not fit `board`, which the game will leave out.
    pub(super) fn check_places(&mut self, board: &Board) {
        let notes: Vec<(String, String)> =
            self.place_notes.iter().map(|(name, value)| (tidy(name), tidy(value.text))).collect();
        let (_, errors) = Places::read(&notes, Some(board.tiles()));
        for error in errors.into_iter().take(MOST_PLACE_WARNINGS) {
            let ((name, read), (_, written)) = (&notes[error.note], self.place_notes[error.note]);
            // If control characters were taken out, the offset no longer fits the file.
            let offset = if read == written.text { error.offset } else { 0 };
            let cause = Cause::PlaceNote(format!("{name}: {}", error.fault));
            self.warnings.push(cause.at(written.start + offset));
        }
    }

    pub(super) fn level(&mut self, board: Board) -> Result<Level, Fault> {
        Ok(Level {
            title: self.title.clone(),
            title_zh: self.text(NoteKey::TitleZh),
            author: self.text(NoteKey::Author),
            chapter: self.text(NoteKey::Chapter),
            theme: self.text(NoteKey::Theme),
            text: self.text(NoteKey::Text),
            text_zh: self.text(NoteKey::TextZh),
            par: self.par,
            solution: self.solution.map(moves::parse).transpose()?,
            extra: std::mem::take(&mut self.extra),
            ..Level::new(board)
        })
    }
}

/// A number, which a word such as `steps` may follow.
fn read_par(value: &str) -> Option<u32> {
    let value: String = value.chars().map(narrow).collect();
    value.trim_end_matches(|symbol: char| symbol.is_alphabetic() || symbol == ' ').parse().ok()
}

/// The last line of text among `parts`, unless its paragraph has a `Title:`.
fn title_above(parts: TextParts<'_>) -> String {
    let (mut title, mut is_stated) = (String::new(), false);
    for (_, part) in parts {
        match part {
            TextPart::Blank => is_stated = false,
            TextPart::Field(KeyValue { key: Some(NoteKey::Title), value, .. }) => {
                title = tidy(value.text);
                is_stated = true;
            }
            TextPart::Text(line) if !is_stated => title = title_of(line.text),
            TextPart::Field(KeyValue { key: None, line, .. }) if !is_stated => {
                title = tidy(line.text)
            }
            _ => {}
        }
    }
    title
}
