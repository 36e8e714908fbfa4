//! Finds the boards of the stone rules that have no wall all round.
//!
//! Nothing marks where such a board ends, and a row such as ` S   T` is not surely one by itself.
//! So all the lines of tiles that touch are taken for rows, unless a wall parts them.

use std::iter;
use std::ops::Range;

use super::fields;
use super::shape::{Edge, Kind, LETTERS, PIECES, Shape, shapes};
use super::symbols::{Alphabet, EXITS, PLAYERS, RUN_MARKS};
use crate::stone::MAX_SIDE;

/// The bytes of each, from the start of its first line to the end of its last.
pub(super) fn boards(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut shapes = shapes(text, 0..text.len());
    let paragraphs = iter::from_fn(move || {
        let first = shapes.find(is_tiles)?;
        let rest = shapes.by_ref().take_while(is_tiles).take(MAX_SIDE as usize);
        Some(iter::once(first).chain(rest).collect::<Vec<_>>())
    });
    paragraphs.filter_map(|lines| {
        let rows = rows_among(&lines)?;
        Some(rows.first()?.line.start..rows.last()?.line.end())
    })
}

/// Whether it is a row, or could be one with a slip in it.
fn is_tiles(shape: &Shape<'_>) -> bool {
    match shape.kind {
        Kind::Row => true,
        Kind::Doubtful => {
            !(shape.has_word()
                || shape.is_comment()
                || shape.alphabet.has_any(RUN_MARKS)
                || fields::split(shape.line).is_some())
        }
        _ => false,
    }
}

/// The rows of the board among `lines`, if they hold just one and it is not walled in.
fn rows_among<'a, 't>(lines: &'a [Shape<'t>]) -> Option<&'a [Shape<'t>]> {
    let mut players = (0..lines.len()).filter(|&index| lines[index].alphabet.has_any(PLAYERS));
    let player = players.next().filter(|_| players.next().is_none())?;
    if lines.iter().all(|shape| shape.kind == Kind::Row) || is_walled(lines, player) {
        return None;
    }
    let margin = lines.iter().map(indentation).min()?;
    let width = lines.iter().map(|shape| shape.width()).max()?;
    let is_closing = |shape: &Shape<'_>| {
        shape.is_ruler() && indentation(shape) == margin && shape.width() == width
    };
    let first = lines[..player].iter().rposition(is_closing).unwrap_or(0);
    let last =
        lines[player..].iter().position(is_closing).map_or(lines.len() - 1, |at| player + at);
    let rows = &lines[first..=last];

    // An underline or a short title starts at the margin, and has no piece and at most a `# `.
    let is_drawn = |shape: &Shape<'_>| {
        shape.kind == Kind::Row
            || shape.alphabet.has_any(LETTERS)
            || shape.has_walls(1) && !shape.is_caption()
            || indentation(shape) > margin
    };
    let rows = &rows[rows.iter().position(is_drawn)?..=rows.iter().rposition(is_drawn)?];
    let alphabet = alphabet_of(rows);
    let is_level = alphabet.has_any(EXITS)
        && !alphabet.has_any("@$")
        && (rows.len() > 1 || alphabet.count(PIECES) > 2);
    is_level.then_some(rows)
}

/// Whether there are walls above and below the player that have an exit between them.
fn is_walled(lines: &[Shape<'_>], player: usize) -> bool {
    let is_outer = |shape: &Shape<'_>| shape.has_walls(3) && Edge::top(shape.line) != Edge::Open;
    match (lines[..=player].iter().position(is_outer), lines[player..].iter().rposition(is_outer)) {
        (Some(top), Some(bottom)) => alphabet_of(&lines[top..=player + bottom]).has_any(EXITS),
        _ => false,
    }
}

fn alphabet_of(lines: &[Shape<'_>]) -> Alphabet {
    lines.iter().fold(Alphabet::default(), |all, shape| all.union(shape.alphabet))
}

fn indentation(shape: &Shape<'_>) -> usize {
    shape.line.text.chars().take_while(|symbol| symbol.is_whitespace()).count()
}
