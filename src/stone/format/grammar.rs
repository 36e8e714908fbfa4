//! The grammar of boards that have an outer wall. It needs no dictionary and weighs no evidence.
//!
//! A *word* is three or more letters in a row, a *heading* is laid out as `# text` or `## text ##`,
//! and a *wall* is `#` alone, or `##` among floor, an exit and the player. `scan` sorts the lines:
//!
//! - A **row** has only tiles and run lengths, and `#` at both ends. If it has no `#` between those
//!   it must not read as text: as a heading with a word or a number does, a word like `Test`, or
//!   punctuation with no player. A line that ends in one `_` is a row too. So is one with no
//!   punctuation that has two `#` and is no heading, or that has `@` or `$` and no word.
//! - A **label** is any other line of tiles that has a `#`, such as `# STEP #` or `#  E`.
//! - A line of **floor** is an empty row if it is inside a board.
//! - Anything else is text.
//!
//! ```text
//! board = row+ ((label | floor)+ row+)*
//! ```
//!
//! Labels and floor do not join two groups of rows that each have a player. Between two walls a
//! label must also not be like `# Test #`, and must have `#` at both ends, or else have no word and
//! end with the exit or player in line with a wall. The board is *walled* if it has a player, an
//! exit or a box, a wall at its top and bottom, and sides on every row. No label or text above or
//! below it is then a row. [`remove_rulers_of_banners`] and [`is_boxed_title`] leave out banners.

use std::ops::Range;

use super::scan::{LineKind, ScannedLine, chars_of};
use super::symbols::{CharSet, EXITS, PLAYERS, RUN_MARKS, TILES, is_floor, narrow};

/// Lines that follow one another and are rows of one board.
#[derive(Clone, Debug)]
pub(super) struct Block {
    /// Their indices in the paragraph.
    pub(super) rows: Range<usize>,
    pub(super) chars: CharSet,
    pub(super) top: Closure,
    pub(super) bottom: Closure,
    /// Whether the grammar found it to be a whole board with an outer wall.
    pub(super) is_walled: bool,
}

/// How well the first or last row of a block closes it off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Closure {
    /// It is the inside of a room, such as `#P S #`.
    Open,
    /// It is a wall with gaps, or with the player or an exit in it, such as `###  #E#`.
    GappedWall,
    SolidWall,
}

impl Closure {
    /// Of the first of the `rows` of one line that is not blank, in a board that has these characters.
    fn of<'a>(mut rows: impl Iterator<Item = &'a str>, board: CharSet) -> Closure {
        let row = rows.find(|row| !row.trim().is_empty()).unwrap_or("");

        let chars = CharSet::of(row.trim_matches(is_margin));
        let is_solid = chars.has_any("#") && chars.has_only("#");
        let chars = if board.has_any("@$") { chars } else { chars.without(".") };
        let is_thick = || row.contains("##") || row.contains("＃＃") || chars.has_any(RUN_MARKS);
        if is_solid {
            Closure::SolidWall
        } else if !chars.has_any(TILES.without("# -_EePp")) && is_thick() {
            Closure::GappedWall
        } else {
            Closure::Open
        }
    }
}

impl Block {
    pub(super) fn new(lines: &[ScannedLine<'_>], rows: Range<usize>) -> Block {
        let chars = chars_of(&lines[rows.clone()]);
        let top = Closure::of(lines[rows.start].body.split('|'), chars);
        let bottom = Closure::of(lines[rows.end - 1].body.rsplit('|'), chars);
        Block { rows, chars, top, bottom, is_walled: false }
    }

    pub(super) fn has_player(&self) -> bool {
        self.chars.has_any(PLAYERS)
    }

    /// Whether it has a player, and an exit or a box.
    pub(super) fn is_complete(&self) -> bool {
        self.has_player() && (self.chars.has_any(EXITS) || self.chars.has_any("$*bB"))
    }
}

/// Whether `row` is empty, or has a wall, an exit or the player at both ends.
fn has_sides(row: &ScannedLine<'_>) -> bool {
    let row = row.body.trim_matches(is_margin);
    let is_side = |symbol| "#EePp|".contains(narrow(symbol));
    row.is_empty() || row.starts_with(is_side) && row.ends_with(is_side)
}

/// Whether `symbol` may stand outside a wall: floor, or the length of a run.
fn is_margin(symbol: char) -> bool {
    is_floor(symbol) || matches!(symbol, '.' | '0'..='9')
}

/// The blocks of a paragraph, in order and without its banners.
pub(super) fn blocks(lines: &[ScannedLine<'_>]) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut start = 0;
    for run in lines.chunk_by(|above, below| above.kind == below.kind) {
        if run[0].kind == LineKind::Row {
            blocks.push(Block::new(lines, start..start + run.len()));
        }
        start += run.len();
    }
    // What lies between two walls depends on where the players are, so the rest is joined first.
    join(lines, &mut blocks, |above, below| {
        above.bottom.min(below.top) == Closure::Open && is_inside(lines, above, below)
    });
    remove_rulers_of_banners(lines, &mut blocks);
    join(lines, &mut blocks, |above, below| is_inside(lines, above, below));
    blocks.retain_mut(|block| {
        let rows = &lines[block.rows.clone()];
        block.is_walled = block.is_complete()
            && (rows.len() > 2 || block.chars.has_any("|"))
            && block.top.min(block.bottom) != Closure::Open
            && rows.iter().all(has_sides);
        !(block.is_walled && is_boxed_title(rows))
    });
    blocks
}

/// Makes one block of each two neighbours that `are_one`, with the lines between them.
pub(super) fn join(
    lines: &[ScannedLine<'_>],
    blocks: &mut Vec<Block>,
    are_one: impl Fn(&Block, &Block) -> bool,
) {
    blocks.dedup_by(|below, above| {
        let are_one = are_one(above, below);
        if are_one {
            above.chars = above.chars.with(chars_of(&lines[above.rows.end..below.rows.end]));
            above.is_walled = false;
            (above.rows.end, above.bottom) = (below.rows.end, below.bottom);
        }
        are_one
    });
}

/// Whether the lines between two blocks are inside one board.
fn is_inside(lines: &[ScannedLine<'_>], above: &Block, below: &Block) -> bool {
    let are_walls = above.bottom.min(below.top) != Closure::Open;
    let are_two = above.has_player() && below.has_player();
    let widths = [above.rows.end - 1, below.rows.start].map(|row| lines[row].width());
    // `# E` and `# STEP` end in the exit and the player, but are more likely to be titles.
    let is_closed = |label: &ScannedLine<'_>| {
        label.is_framed()
            || has_sides(label) && label.words().next().is_none() && widths.contains(&label.width())
    };
    lines[above.rows.end..below.rows.start].iter().all(|line| match line.kind {
        LineKind::Floor => !(are_two && are_walls),
        LineKind::Label if are_walls => !are_two && !line.is_title() && is_closed(line),
        LineKind::Label => !are_two && (line.is_framed() || !line.is_title()),
        _ => false,
    })
}

/// Takes off a block's first line if it is a ruler that ends a comment, and the next is a top wall
/// of another width. Such a ruler repeats one that opened the comment, or is a `#` under `# text`.
fn remove_rulers_of_banners(lines: &[ScannedLine<'_>], blocks: &mut Vec<Block>) {
    for mut block in std::mem::take(blocks) {
        if let ([.., above], [ruler, top, ..]) =
            (&lines[..block.rows.start], &lines[block.rows.clone()])
            && ruler.is_ruler()
            && top.width() != ruler.width()
            && Closure::of(top.body.split('|'), block.chars) != Closure::Open
            && above.kind != LineKind::Floor
            && (!above.is_framed() || above.is_heading())
            && (block.has_player() || above.is_heading() && !above.is_framed())
        {
            let is_opening = |block: &mut Block| {
                block.rows.len() == 1 && lines[block.rows.start].line.text == ruler.line.text
            };
            let is_bare = ruler.line.text.trim_end() == "#" && above.line.text.starts_with("# ");
            if blocks.pop_if(is_opening).is_some() || is_bare {
                block = Block::new(lines, block.rows.start + 1..block.rows.end);
            }
        }
        blocks.push(block);
    }
}

/// Whether `rows` are a heading in a box, which has a player and an exit by chance. It is if it is
/// capitalised, or if its words make a corridor whose stones cannot all be seated, because an exit
/// stands between the player and a hollow.
fn is_boxed_title(rows: &[ScannedLine<'_>]) -> bool {
    let mut filled = rows.iter().filter(|line| !line.chars.has_only("# "));
    let (Some(label), None) = (filled.next(), filled.next()) else { return false };
    let letters = label.body.split(|symbol: char| !symbol.is_alphabetic());
    let mut parts = label.body.split(|symbol| EXITS.contains(symbol)).map(CharSet::of);
    label.is_title()
        || rows.len() == 3
            && label.is_heading()
            && label.words().eq(letters.filter(|run| !run.is_empty()))
            && label.chars.has_any("Ss")
            && parts.any(|part| part.has_any("Tt") && !part.has_any(PLAYERS))
}
