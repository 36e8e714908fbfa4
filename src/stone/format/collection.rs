//! The levels of one file.

use std::ops::Range;

use super::decode::{self, Encoding};
use super::error::{Cause, Fault, FileError, ReadError};
use super::fields::Key;
use super::lines::{Bookmark, Line, Lines, line_end};
use super::notes::{self, Notes};
use super::rows::{self, LINES_TO_READ, Sheet};
use super::{MAX_FILE_BYTES, find, slc};
use crate::stone::Level;

/// A long row above many short ones is a small file but a large grid, which takes time to fill.
const MAX_TOTAL_AREA: usize = 1 << 30;

/// The levels of a file, numbered from 1. There is at least one, though it may be broken.
///
/// It holds the file's text and where each level is. A level is built each time it is asked for,
/// so a collection of thousands takes little more memory than its file.
#[derive(Clone, Debug)]
pub struct Collection {
    pub(super) text: String,
    pub(super) encoding: Encoding,
    pub(super) is_slc: bool,
    pub(super) places: Vec<Place>,
    title: Option<String>,
    author: Option<String>,
}

/// One level of a collection, sound or broken.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// Its place in the file, from 1.
    pub number: usize,
    /// Its title, which a broken level has too. Empty if it has none.
    pub title: String,
    /// The level, or what is wrong with it.
    pub level: Result<Level, ReadError>,
    /// Faults in its `Par:` or `Solution:`, without which it still plays.
    pub warnings: Vec<ReadError>,
}

/// Where a level is in the text.
#[derive(Clone, Debug)]
pub(super) struct Place {
    /// Its board, with what is written above and below it.
    pub(super) whole: Range<usize>,
    /// The lines of its board, with the end of the last.
    pub(super) board: Range<usize>,
    bookmark: Bookmark,
}

impl Collection {
    /// Reads a level file in any format and encoding. Of the encodings that the bytes could be
    /// in, it takes the one under which most levels are sound.
    pub fn read(bytes: &[u8]) -> Result<Collection, FileError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(FileError::TooLarge);
        }
        let read_as = |encoding: Encoding| Collection::new(encoding.decode(bytes).into(), encoding);
        let candidates = decode::candidates(bytes);
        let mut best = read_as(candidates[0]);
        let mut best_score = None;
        for &encoding in &candidates[1..] {
            let (sound, all) = *best_score.get_or_insert_with(|| score(&best));
            if sound == all && all > 0 || matches!(best, Err(FileError::At(_))) {
                break;
            }
            let other = read_as(encoding);
            let other_score = score(&other);
            if other_score.0 > sound || all == 0 && !matches!(other, Err(FileError::NoLevel)) {
                (best, best_score) = (other, Some(other_score));
            }
        }
        best
    }

    /// Reads text that is already decoded, such as the clipboard's.
    pub fn from_text(text: &str) -> Result<Collection, FileError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(FileError::TooLarge);
        }
        Collection::new(text.to_owned(), Encoding::UTF_8)
    }

    fn new(text: String, encoding: Encoding) -> Result<Collection, FileError> {
        let is_slc = slc::is_slc(text.trim_start_matches('\u{feff}'));
        let mut collection =
            Collection { text, encoding, is_slc, places: Vec::new(), title: None, author: None };
        if is_slc {
            collection.outline_slc()?
        } else {
            collection.outline_text()
        };
        if collection.places.is_empty() {
            return Err(FileError::NoLevel);
        }
        collection.check_totals()?;
        Ok(collection)
    }

    fn outline_slc(&mut self) -> Result<(), ReadError> {
        let outline = slc::outline(&self.text);
        (self.title, self.author) = (outline.title, outline.author);
        outline.levels.into_iter().for_each(|level| self.add_place(level.clone(), level));
        let fault = outline.fault.filter(|_| self.places.is_empty());
        fault.map_or(Ok(()), |fault| Err(Bookmark::TOP.locate(&self.text, fault)))
    }

    fn outline_text(&mut self) {
        // DOS ended a file with Ctrl+Z, and some transfers pad one with zeros.
        let end = self.text.trim_end_matches(['\x1a', '\0']).len();
        let mut boards = find::boards(&self.text[..end]);
        boards.iter_mut().for_each(|board| board.end += line_end(&self.text[board.end..]).len());
        let (Some(first), Some(last)) = (boards.first(), boards.last()) else { return };
        let titles_lead = notes::titled_heading(&self.text, 0..first.start).is_some()
            && notes::value_in(&self.text, last.end..end, Key::Title).is_none();
        if !titles_lead {
            self.title = notes::value_in(&self.text, 0..first.start, Key::Title);
        }
        self.author = notes::value_in(&self.text, 0..first.start, Key::Author);
        let mut start = 0;
        for (index, board) in boards.iter().enumerate() {
            let stop = boards.get(index + 1).map_or(end, |next| {
                let gap = board.end..next.start;
                let heading = titles_lead.then(|| notes::titled_heading(&self.text, gap.clone()));
                let heading = heading.flatten().filter(|&heading| heading > gap.start);
                heading.unwrap_or_else(|| notes::divide(&self.text, gap))
            });
            self.add_place(start..stop, board.clone());
            start = stop;
        }
    }

    fn add_place(&mut self, whole: Range<usize>, board: Range<usize>) {
        let previous = self.places.last().map_or(Bookmark::TOP, |place| place.bookmark);
        let bookmark = previous.advance(&self.text, whole.start);
        self.places.push(Place { whole, board, bookmark });
    }

    /// Refuses a file whose levels are each within the limits, but not all together.
    fn check_totals(&self) -> Result<(), ReadError> {
        let (mut expanded, mut area) = (0, 0);
        for place in &self.places {
            let refuse =
                |cause: Cause| Err(place.bookmark.locate(&self.text, cause.at(place.board.start)));
            self.with_parts(place, |lines, notes| {
                let lines = lines.unwrap_or_default();
                expanded += rows::expansion(lines) + notes.solution_length();
                if expanded > MAX_FILE_BYTES {
                    return refuse(Cause::ExpansionLimit);
                }
                if self.places.len() > MAX_TOTAL_AREA / rows::MAX_AREA && !lines.is_empty() {
                    area += Sheet::new(lines).map_or(0, |sheet| sheet.size().area());
                }
                if area > MAX_TOTAL_AREA { refuse(Cause::AreaLimit) } else { Ok(()) }
            })?;
        }
        Ok(())
    }

    /// Calls `then` with the lines of a level's board and with its notes, in either format.
    pub(super) fn with_parts<T>(
        &self,
        place: &Place,
        then: impl FnOnce(Result<&[Line<'_>], Fault>, Notes<'_>) -> T,
    ) -> T {
        if self.is_slc {
            let element = slc::Element::read(&self.text, place.board.clone());
            let mut notes = Notes::default();
            notes.set(Key::Title, element.title.as_deref().unwrap_or(""));
            notes.set(Key::Author, element.author.as_deref().unwrap_or(""));
            return then(element.fault.clone().map_or(Ok(&element.lines()), Err), notes);
        }
        let lines: Vec<Line<'_>> =
            Lines::new(&self.text, place.board.clone()).take(LINES_TO_READ).collect();
        let (above, below) =
            (place.whole.start..place.board.start, place.board.end..place.whole.end);
        then(Ok(&lines), Notes::read(&self.text, above, below))
    }

    /// How many levels there are, broken ones included.
    pub fn count(&self) -> usize {
        self.places.len()
    }

    /// The name that the file gives the whole collection.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The level with this number, counting from 1.
    pub fn entry(&self, number: usize) -> Option<Entry> {
        let place = self.places.get(number.checked_sub(1)?)?;
        let locate = |fault| place.bookmark.locate(&self.text, fault);
        Some(self.with_parts(place, |lines, mut notes| {
            let level = lines.and_then(|lines| self.build(lines, &mut notes)).map_err(locate);
            let warnings = notes.warnings.into_iter().map(locate).collect();
            Entry { number, title: notes.title, level, warnings }
        }))
    }

    /// Every level, in order.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        (1..=self.count()).filter_map(|number| self.entry(number))
    }

    fn build(&self, lines: &[Line<'_>], notes: &mut Notes<'_>) -> Result<Level, Fault> {
        let sheet = Sheet::new(lines)?;
        let board = sheet.board(&notes.links(sheet.rules()))?;
        let mut level = notes.level(board)?;
        level.author = level.author.or_else(|| self.author.clone());
        Ok(level)
    }
}

/// How many levels of a reading are sound, and how many there are.
fn score(reading: &Result<Collection, FileError>) -> (usize, usize) {
    reading.as_ref().map_or((0, 0), |collection| {
        (collection.entries().filter(|entry| entry.level.is_ok()).count(), collection.count())
    })
}
