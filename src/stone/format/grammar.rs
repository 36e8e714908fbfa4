//! The grammar of boards that have an outer wall. It needs no dictionary and weighs no evidence.
//!
//! A *word* is three or more letters in a row, a *heading* is laid out as `# text` or `## text ##`,
//! and a *wall* is `#` alone, or `##` among floor, an exit and the player. `scan` sorts the lines:
//!
//! - A **row** has only tiles and run lengths, and `#` at both ends. If it has no `#` between those
//!   it must not read as text: as a heading with a word or a number does, a word like `Test`, or
//!   punctuation with no player. A line that ends in one `_` is a row too. So is one with no
//!   punctuation that is no heading and ends in `#`, or that has no word and has `@`, `$` or, outside
//!   a heading, two `#`.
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
//! exit or a box, a wall at its top and bottom, and sides on every row. All its lines are then rows.
//! Past a solid wall, `guess` adds only a line that it would take for a row anywhere, such as a
//! mistyped one. A wall with gaps may not be the outside, so past it a label may be a row too.
//! [`remove_rulers_of_banners`] leaves out banners, and [`may_be_boxed_title`] leaves a box to `guess`.

use std::ops::Range;

use super::scan::{LineKind, ScannedLine, chars_of};
use super::symbols::{CharSet, EXITS, PLAYERS, PUNCTUATION, RUN_MARKS, TILES, is_floor, narrow};

/// What the grammar finds in a paragraph, as ranges of its lines.
#[derive(Debug)]
pub(super) struct Walled {
    /// The boards with an outer wall, in order.
    pub(super) boards: Vec<Range<usize>>,
    /// The rulers that end a banner right on top of one of them.
    pub(super) banner_rulers: Vec<usize>,
}

/// Lines that follow one another and are rows of one board.
struct Block {
    /// Their indices in the paragraph.
    rows: Range<usize>,
    chars: CharSet,
    top: Closure,
    bottom: Closure,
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
    /// Of the first of the `rows` of one line that is not blank.
    pub(super) fn of<'a>(mut rows: impl Iterator<Item = &'a str>, dot_is_floor: bool) -> Closure {
        let row = rows.find(|row| !row.trim().is_empty()).unwrap_or("");
        let chars = CharSet::of(row.trim_matches(is_margin));
        let is_solid = chars.has_any("#") && chars.has_only("#");
        let chars = if dot_is_floor { chars.without(".") } else { chars };
        let is_thick =
            || row.contains("##") || row.contains("＃＃") || CharSet::of(row).has_any(RUN_MARKS);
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
    fn new(lines: &[ScannedLine<'_>], rows: Range<usize>) -> Block {
        let chars = chars_of(&lines[rows.clone()]);
        let top = Closure::of(lines[rows.start].body.split('|'), !chars.has_any("@$"));
        let bottom = Closure::of(lines[rows.end - 1].body.rsplit('|'), !chars.has_any("@$"));
        Block { rows, chars, top, bottom }
    }

    fn has_player(&self) -> bool {
        self.chars.has_any(PLAYERS)
    }

    /// Whether it is a whole board with an outer wall.
    fn is_walled(&self, lines: &[ScannedLine<'_>]) -> bool {
        self.has_player()
            && (self.chars.has_any(EXITS) || self.chars.has_any("$*bB"))
            && (self.rows.len() > 2 || self.chars.has_any("|"))
            && self.top.min(self.bottom) != Closure::Open
            && lines[self.rows.clone()].iter().all(has_sides)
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

/// The walled boards of a paragraph.
pub(super) fn walled(lines: &[ScannedLine<'_>]) -> Walled {
    let mut blocks = Vec::new();
    let mut start = 0;
    for run in lines.chunk_by(|above, below| above.kind == below.kind) {
        if run[0].kind == LineKind::Row {
            blocks.push(Block::new(lines, start..start + run.len()));
        }
        start += run.len();
    }
    // What lies between two walls depends on where the players are, so the rest is joined first,
    // and so are the labels that hold a board's player.
    join(lines, &mut blocks, |above, below| {
        let gap = &lines[above.rows.end..below.rows.start];
        let adds_player =
            !above.has_player() && !below.has_player() && chars_of(gap).has_any(PLAYERS);
        (above.bottom.min(below.top) == Closure::Open || adds_player)
            && is_inside(lines, above, below)
    });
    remove_rulers_of_banners(lines, &mut blocks);
    join(lines, &mut blocks, |above, below| is_inside(lines, above, below));
    blocks
        .retain(|block| block.is_walled(lines) && !may_be_boxed_title(&lines[block.rows.clone()]));
    let above = blocks.iter().filter_map(|block| block.rows.start.checked_sub(1));
    let banner_rulers = above.filter(|&at| lines[at].is_ruler()).collect();
    Walled { boards: blocks.into_iter().map(|block| block.rows).collect(), banner_rulers }
}

/// Makes one block of each two neighbours that `are_one`, with the lines between them.
fn join(
    lines: &[ScannedLine<'_>],
    blocks: &mut Vec<Block>,
    are_one: impl Fn(&Block, &Block) -> bool,
) {
    blocks.dedup_by(|below, above| {
        let are_one = are_one(above, below);
        if are_one {
            above.chars = above.chars.with(chars_of(&lines[above.rows.end..below.rows.end]));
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
            && Closure::of(top.body.split('|'), !block.chars.has_any("@$")) != Closure::Open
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

/// Whether `rows` may be a heading in a box, which has a player and an exit by chance. They may if it
/// is capitalised, or is words with a number or punctuation, or is words that could not be won.
fn may_be_boxed_title(rows: &[ScannedLine<'_>]) -> bool {
    let mut filled = rows.iter().filter(|line| !line.chars.has_only("# "));
    let (Some(label), None) = (filled.next(), filled.next()) else { return false };
    label.is_title()
        || rows.len() == 3
            && label.is_heading()
            && label.words().next().is_some()
            && (label.chars.has_any(PUNCTUATION.with(RUN_MARKS)) || is_hopeless_corridor(label))
}

/// Whether `row` could not be won between two walls although it has an exit: it has two players, or
/// an exit stands between the player and a hollow that a stone should fill.
pub(super) fn is_hopeless_corridor(row: &ScannedLine<'_>) -> bool {
    let mut parts = row.body.split(|symbol| EXITS.contains(symbol)).map(CharSet::of);
    let has_two_players = row.body.matches(|symbol| PLAYERS.contains(symbol)).nth(1).is_some();
    row.chars.has_any(EXITS)
        && (has_two_players
            || row.chars.has_any("Ss")
                && parts.any(|part| part.has_any("Tt") && !part.has_any(PLAYERS)))
}
