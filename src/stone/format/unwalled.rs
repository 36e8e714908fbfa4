//! Finds the boards that have no wall all round.
//!
//! Nothing marks where such a board ends, and a row such as ` S   T` is not surely one by itself.
//! So all the lines of tiles that touch are taken for rows, unless a wall parts them.

use std::iter;
use std::ops::Range;

use super::fields;
use super::lines::Lines;
use super::shape::{Kind, LETTERS, PIECES, Shape, is_wall};
use super::symbols::{Alphabet, PLAYERS, RUN_MARKS};
use crate::stone::MAX_SIDE;

/// The bytes of each, from the start of its first line to the end of its last.
pub(super) fn boards(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut shapes = Lines::new(text, 0..text.len()).map(Shape::of);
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

    // An underline or a one-letter title starts at the margin, and has no wall and no piece.
    let is_drawn = |shape: &Shape<'_>| {
        shape.kind == Kind::Row
            || shape.alphabet.has_any(LETTERS)
            || shape.has_walls(1)
            || indentation(shape) > margin
    };
    let rows = &rows[rows.iter().position(is_drawn)?..=rows.iter().rposition(is_drawn)?];
    let alphabet = alphabet_of(rows.iter());
    let is_level = alphabet.has_any("Ee$") && (rows.len() > 1 || alphabet.count(PIECES) > 2);
    is_level.then_some(rows)
}

/// Whether the player's row and those beside it begin and end as a room does, and the lines that
/// are surely rows lack no exit.
fn is_walled(lines: &[Shape<'_>], player: usize) -> bool {
    let starts_with_wall = |index: Option<usize>| {
        let shape = index.and_then(|index| lines.get(index));
        shape.is_some_and(|shape| shape.line.text.trim_start().starts_with(is_wall))
    };
    let sure = alphabet_of(lines.iter().filter(|shape| shape.kind == Kind::Row));
    lines[player].is_framed()
        && starts_with_wall(player.checked_sub(1))
        && starts_with_wall(Some(player + 1))
        && sure.has_any("Ee@+$*bB")
}

fn alphabet_of<'a, 't: 'a>(shapes: impl Iterator<Item = &'a Shape<'t>>) -> Alphabet {
    shapes.fold(Alphabet::default(), |all, shape| all.union(shape.alphabet))
}

fn indentation(shape: &Shape<'_>) -> usize {
    shape.line.text.chars().take_while(|symbol| symbol.is_whitespace()).count()
}
