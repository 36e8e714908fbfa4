//! Puts one level into an existing file, and keeps all else that is in it.
//!
//! Every result is read back before it is handed over. If another level would differ, the change
//! is refused.

use std::ops::Range;

use super::decode::{self, Encoding};
use super::fields::NoteKey;
use super::lines::line_end;
use super::outline::{self, LevelBytes};
use super::sanitize::tidy;
use super::write::{field, write_board, write_notes};
use super::{Collection, Entry, FileError};
use crate::stone::Level;

/// Why a level was not put into a file. Saving it to a new file always works.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SpliceError {
    #[error(transparent)]
    Unreadable(#[from] FileError),
    #[error("the file has no level {0}")]
    NoSuchLevel(usize),
    #[error("an .slc file cannot hold a level's notes and solution: save it to a text file")]
    Slc,
    #[error("the file has bytes that are not text, which would be lost: save to another file")]
    DamagedText,
    #[error("saving here would change another level of the file: save to another file")]
    WouldDisturb,
}

/// The bytes of `file` with `level` in place of the one with this `number`, sound or broken.
pub(crate) fn replace_level(
    file: &[u8],
    number: usize,
    level: &Level,
) -> Result<Vec<u8>, SpliceError> {
    let old = Collection::read(file)?;
    let place = number.checked_sub(1).and_then(|index| old.outline.levels.get(index));
    let place = place.ok_or(SpliceError::NoSuchLevel(number))?;
    let new = LevelText::new(level, &old.text, old.outline.titles_above);
    let old_notes = old.with_parts(place, |_, notes| notes.spans);
    // The new notes go right under the board. If that leaves a remark last, where it would be read
    // as the next level's title, they go where the old notes ended.
    let last_note = old_notes.iter().map(|span| span.end).fold(place.board.end, usize::max);
    let texts =
        [place.board.end, last_note].map(|at| new.replace(&old.text, place, &old_notes, at));
    first_that_reads_back(file, Some(&old), number, level, &texts)
}

/// The bytes of `file` with `level` added at its end, and that level's number. The file may be
/// empty, or hold only text.
pub(crate) fn append_level(file: &[u8], level: &Level) -> Result<(Vec<u8>, usize), SpliceError> {
    let old = match Collection::read(file) {
        Err(FileError::NoLevel) => None,
        old => Some(old?),
    };
    let text = encoding_of(file, old.as_ref()).decode(file);
    let new =
        LevelText::new(level, &text, old.as_ref().is_some_and(|old| old.outline.titles_above));
    let number = old.as_ref().map_or(0, Collection::count) + 1;
    Ok((first_that_reads_back(file, old.as_ref(), number, level, &[new.append(&text)])?, number))
}

/// A level's text with the line ends and the place of titles that its file uses.
struct LevelText {
    /// Its `Title:` line, if the file has those above their boards.
    heading: Option<String>,
    board: String,
    notes: String,
    line_end: &'static str,
}

impl LevelText {
    fn new(level: &Level, file: &str, titles_above: bool) -> LevelText {
        let line_end = file.find(['\n', '\r']).map_or("\n", |end| line_end(&file[end..]));
        let mut level = level.clone();
        let title = titles_above.then(|| tidy(&std::mem::take(&mut level.title)));
        LevelText {
            heading: title
                .map(|title| field(NoteKey::Title.name(), &title).replace('\n', line_end)),
            board: write_board(&level.board).replace('\n', line_end),
            notes: write_notes(&level).replace('\n', line_end),
            line_end,
        }
    }

    fn replace(
        &self,
        text: &str,
        place: &LevelBytes,
        old_notes: &[Range<usize>],
        notes_at: usize,
    ) -> String {
        let mut edits =
            vec![(place.board.clone(), &*self.board), (notes_at..notes_at, &self.notes)];
        edits.extend(old_notes.iter().map(|span| (span.clone(), "")));
        if let Some(heading) = &self.heading {
            let old = outline::field_in(text, place.whole.start..place.board.start, NoteKey::Title);
            edits.push((
                old.map_or(place.board.start..place.board.start, |(span, _)| span),
                heading,
            ));
        }
        edits.sort_by_key(|(span, _)| (span.start, span.end));
        let mut edited = String::with_capacity(text.len());
        let mut copied = 0;
        for (span, new) in edits {
            edited += &text[copied..span.start];
            edited += new;
            copied = span.end;
        }
        edited + &text[copied..]
    }

    fn append(&self, text: &str) -> String {
        let body = text.trim_end_matches(['\x1a', '\0']);
        let mut edited = body.to_owned();
        while !edited.is_empty() && !edited.ends_with(&self.line_end.repeat(2)) {
            edited += self.line_end;
        }
        edited
            + self.heading.as_deref().unwrap_or("")
            + &self.board
            + &self.notes
            + &text[body.len()..]
    }
}

fn encoding_of(file: &[u8], old: Option<&Collection>) -> Encoding {
    old.map_or_else(|| decode::candidates(file)[0], |old| old.encoding)
}

/// The first of `texts` that reads back as it should: in the file's own encoding, or else in UTF-8.
fn first_that_reads_back(
    file: &[u8],
    old: Option<&Collection>,
    number: usize,
    level: &Level,
    texts: &[String],
) -> Result<Vec<u8>, SpliceError> {
    let encoding = encoding_of(file, old);
    if old.map_or_else(|| super::slc::is_slc(&encoding.decode(file)), |old| old.is_slc) {
        return Err(SpliceError::Slc);
    }
    if !encoding.is_valid(file) || decode::is_binary(&encoding.decode(file)) {
        return Err(SpliceError::DamagedText);
    }
    for encoding in [encoding, Encoding::UTF_8, Encoding::MARKED_UTF_8] {
        for text in texts {
            let Some(bytes) = encoding.encode(text) else { continue };
            let new = Collection::read(&bytes)?;
            if new.text == *text && holds(&new, number, level) && keeps_others(&new, old, number) {
                return Ok(bytes);
            }
        }
    }
    Err(SpliceError::WouldDisturb)
}

fn holds(new: &Collection, number: usize, level: &Level) -> bool {
    let read = new.entry(number).and_then(|entry| entry.level.ok());
    let is_unsolved = level.solution.as_ref().is_none_or(Vec::is_empty);
    read.is_some_and(|read| {
        read.board == level.board && (is_unsolved || read.solution == level.solution)
    })
}

fn keeps_others(new: &Collection, old: Option<&Collection>, number: usize) -> bool {
    let count = old.map_or(0, Collection::count);
    // Errors move with their lines, and a last unknown key may come to head the new level.
    let comparable = |entry: Entry| {
        let level = entry.level.map(|level| Level { extra: Vec::new(), ..level });
        (entry.title, level.map_err(|error| error.cause))
    };
    let is_kept = |other| {
        new.entry(other).map(comparable) == old.and_then(|old| old.entry(other)).map(comparable)
    };
    new.count() == count.max(number) && (1..=count).filter(|&other| other != number).all(is_kept)
}
