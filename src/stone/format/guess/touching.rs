//! Finds boards of the stone rules that have too few sure rows to grow from, such as `P` above `E`.
//! All the lines of tiles that touch are taken for rows, unless a wall parts them.

use std::ops::Range;

use super::super::fields;
use super::super::grammar::Closure;
use super::super::symbols::{EXITS, LETTERS, PIECES, PLAYERS, RUN_MARKS};
use super::likeness::{JudgedLine, Likeness};
use super::{chars_in, runs_of};

/// The boards among the lines that have no word.
pub(super) fn boards_of_tiles(lines: &[JudgedLine<'_>]) -> impl Iterator<Item = Range<usize>> {
    runs_of(lines, is_tiles).filter_map(|run| {
        let rows = rows_among(&lines[run.clone()])?;
        Some(run.start + rows.start..run.start + rows.end)
    })
}

/// The runs of doubtful lines that have a player, an exit and a line with no word.
pub(super) fn boards_with_words(lines: &[JudgedLine<'_>]) -> impl Iterator<Item = Range<usize>> {
    runs_of(lines, |line| line.likeness == Likeness::Doubtful && line.slips == 0).filter(|run| {
        let rows = &lines[run.clone()];
        let chars = chars_in(rows);
        chars.has_any(PLAYERS) && chars.has_any(EXITS) && !rows.iter().all(JudgedLine::has_english)
    })
}

/// Whether it is a row, or could be one with a slip in it.
fn is_tiles(line: &JudgedLine<'_>) -> bool {
    match line.likeness {
        Likeness::Row => true,
        Likeness::Doubtful => {
            !(line.has_english()
                || line.is_comment()
                || line.chars.has_any(RUN_MARKS)
                || fields::split(line.line).is_some())
        }
        _ => false,
    }
}

/// The rows of the board among `lines`, if they hold just one and it is not walled in.
fn rows_among(lines: &[JudgedLine<'_>]) -> Option<Range<usize>> {
    let mut players = (0..lines.len()).filter(|&at| lines[at].chars.has_any(PLAYERS));
    let player = players.next().filter(|_| players.next().is_none())?;
    if lines.iter().all(|line| line.likeness == Likeness::Row) || is_walled_in(lines, player) {
        return None;
    }
    let margin = lines.iter().map(indentation).min()?;
    let width = lines.iter().map(|line| line.width()).max()?;
    let is_closing = |line: &JudgedLine<'_>| {
        line.is_ruler() && indentation(line) == margin && line.width() == width
    };
    let first = lines[..player].iter().rposition(is_closing).unwrap_or(0);
    let last = (player..lines.len()).find(|&at| is_closing(&lines[at])).unwrap_or(lines.len() - 1);

    // An underline or a short title starts at the margin, and has no letter and at most a `# `.
    let is_drawn = |&at: &usize| {
        let line = &lines[at];
        line.likeness == Likeness::Row
            || line.chars.has_any(LETTERS)
            || line.has_walls(1) && !line.is_heading()
            || indentation(line) > margin
    };
    let rows = (first..=last).find(is_drawn)?..(first..=last).rfind(is_drawn)? + 1;
    let chars = chars_in(&lines[rows.clone()]);
    let is_level =
        chars.has_any(EXITS) && !chars.has_any("@$") && (rows.len() > 1 || chars.count(PIECES) > 2);
    is_level.then_some(rows)
}

/// Whether there are walls above and below the player that have an exit between them.
fn is_walled_in(lines: &[JudgedLine<'_>], player: usize) -> bool {
    let is_outer = |line: &JudgedLine<'_>| line.has_walls(3) && line.top() != Closure::Open;
    match (lines[..=player].iter().position(is_outer), lines[player..].iter().rposition(is_outer)) {
        (Some(top), Some(bottom)) => chars_in(&lines[top..=player + bottom]).has_any(EXITS),
        _ => false,
    }
}

fn indentation(line: &JudgedLine<'_>) -> usize {
    line.line.text.chars().take_while(|symbol| symbol.is_whitespace()).count()
}
