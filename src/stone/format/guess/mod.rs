//! All the guessing that reading does. It has two uses.
//!
//! **Error messages.** To the [`grammar`](super::grammar), a row with a wrong character in it is
//! text, which would split its board or drop the row in silence. So a line that is nearly a row is
//! taken as one, rows that lack a player are kept as a broken level, and `blame` picks the
//! character to report.
//!
//! **Boards with no outer wall.** Nothing marks where these end, and ` S   T` could be a row or a
//! title. `likeness` judges each line that the grammar has left. `grow` builds boards out from the
//! lines that are surely rows, and `touching` finds those that have too few such lines.
//!
//! A level's hash depends on these guesses, and saves and records depend on the hash. So a change
//! here must not alter the rows of any board that was found before.

mod blame;
mod grow;
mod likeness;
mod touching;

use std::ops::Range;

pub(super) use self::blame::check_symbols;
use self::likeness::{JudgedLine, Likeness};
use super::grammar::Walled;
use super::scan::ScannedLine;
use super::symbols::{CharSet, LETTERS, PLAYERS, PUNCTUATION};

/// What a board was found by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Evidence {
    /// Lines that are surely rows.
    Rows,
    /// Lines of tiles that touch.
    Tiles,
    /// Lines of tiles of which some are words.
    Words,
}

/// The lines of each board in a paragraph, sound or broken, by first line. They may overlap.
pub(super) fn boards(lines: &[ScannedLine<'_>], walled: &Walled) -> Vec<(Range<usize>, Evidence)> {
    let lines = judge(lines, walled);
    let mut found: Vec<_> = grow::boards(&lines).map(|rows| (rows, Evidence::Rows)).collect();
    found.extend(touching::boards_of_tiles(&lines).map(|rows| (rows, Evidence::Tiles)));
    found.extend(touching::boards_with_words(&lines).map(|rows| (rows, Evidence::Words)));
    found.sort_by_key(|(rows, _)| rows.start);
    found
}

/// The boards of a file, in order, out of all that were `found` in it. Those that overlap are one.
/// Words are too like text to count in a file that has any board of sure rows.
pub(super) fn settle(mut found: Vec<(Range<usize>, Evidence)>) -> Vec<Range<usize>> {
    if found.iter().any(|&(_, evidence)| evidence == Evidence::Rows) {
        found.retain(|&(_, evidence)| evidence != Evidence::Words);
    }
    let mut boards: Vec<_> = found.into_iter().map(|(bytes, _)| bytes).collect();
    boards.dedup_by(|later, earlier| {
        let overlaps = later.start < earlier.end;
        if overlaps {
            earlier.end = earlier.end.max(later.end);
        }
        overlaps
    });
    boards
}

/// Whether `line` is taken for a row, or an empty one, even in a board with no outer wall.
pub(super) fn is_sure_row(line: &ScannedLine<'_>) -> bool {
    let line = JudgedLine::new(line);
    line.slips == 0 && matches!(line.likeness, Likeness::Row | Likeness::Floor)
}

/// Judges each line alone, except where the grammar has decided.
fn judge<'a>(lines: &'a [ScannedLine<'a>], walled: &Walled) -> Vec<JudgedLine<'a>> {
    let mut judged = Vec::with_capacity(lines.len());
    for rows in &walled.boards {
        judged.extend(lines[judged.len()..rows.start].iter().map(JudgedLine::new));
        judged.extend(lines[rows.clone()].iter().map(JudgedLine::walled));
    }
    judged.extend(lines[judged.len()..].iter().map(JudgedLine::new));
    for &at in &walled.banner_rulers {
        judged[at].likeness = Likeness::Excluded;
    }
    admit_rows_of_one_sign(&mut judged);
    judged
}

/// A line such as `/////` is tiles if it is as wide as the row above, more tiles follow, and the
/// paragraph has no second player that it could be parting from the first.
fn admit_rows_of_one_sign(lines: &mut [JudgedLine<'_>]) {
    let is_tiles = |line: &JudgedLine<'_>| {
        matches!(line.likeness, Likeness::Row | Likeness::Doubtful) && !line.is_walled
    };
    if lines.iter().filter(|line| line.non_tiles == 0 && line.chars.has_any(PLAYERS)).count() > 1 {
        return;
    }
    for at in 1..lines.len().saturating_sub(1) {
        let [above, line, below] = [lines[at - 1], lines[at], lines[at + 1]];
        if line.likeness == Likeness::Text
            && line.chars.has_only(PUNCTUATION)
            && line.width() == above.width()
            && is_tiles(&above)
            && is_tiles(&below)
            && below.is_all_tiles()
            && below.chars.has_any(LETTERS)
        {
            (lines[at].likeness, lines[at].slips) = (Likeness::Doubtful, 0);
        }
    }
}

/// Each run of lines that pass `test`.
fn runs_of<'a>(
    lines: &[JudgedLine<'a>],
    test: impl Fn(&JudgedLine<'a>) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + lines[end..].iter().position(&test)?;
        end = start + lines[start..].iter().take_while(|line| test(line)).count();
        Some(start..end)
    })
}

/// The characters of all `lines`.
fn chars_in(lines: &[JudgedLine<'_>]) -> CharSet {
    lines.iter().fold(CharSet::default(), |all, line| all.with(line.chars))
}
