//! All the guessing that reading does. It has two uses.
//!
//! **Error messages.** To the [`grammar`](super::grammar), a row with a wrong character in it is
//! text, which would split its board or drop the row in silence. So a line that is nearly a row is
//! taken as one, rows that lack a player are kept as a broken level, and `blame` picks the
//! character to report.
//!
//! **Boards with no outer wall.** Nothing marks where these end, and ` S   T` could be a row or a
//! title. Starting from the grammar's blocks and from any other line with a player, [`boards`] joins
//! those that have only likely rows between them, grows each up and down, and drops what is no
//! board. `likeness` judges the single lines.

mod blame;
mod likeness;

use std::ops::Range;

pub(super) use self::blame::check_symbols;
pub(super) use self::likeness::is_mistyped_row;
use self::likeness::{Likeness, is_banner_text, is_mistyped_wall};
use super::grammar::{self, Block, Closure};
use super::runs;
use super::scan::{LineKind, ScannedLine, chars_of};
use super::symbols::{EXITS, LETTERS, PIECES, PLAYERS, PUNCTUATION, TILES};
use crate::stone::MAX_SIDE;

/// The lines of each board in a paragraph, sound or broken, given the grammar's `blocks`.
pub(super) fn boards(lines: &[ScannedLine<'_>], mut blocks: Vec<Block>) -> Vec<Range<usize>> {
    add_players(lines, &mut blocks);
    grammar::join(lines, &mut blocks, |above, below| are_one_board(lines, above, below));
    let mut boards: Vec<Range<usize>> = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        let Range { start, end } = block.rows;
        let from = boards.last().map_or(0, |board| board.end);
        let to = blocks.get(index + 1).map_or(lines.len(), |next| next.rows.start);
        let up = count_rows(block, [block.top, block.bottom], lines[from..=start].iter().rev());
        let down = count_rows(block, [block.bottom, block.top], lines[end - 1..to].iter());
        if block.is_walled || is_board(&lines[start - up..end + down]) {
            boards.push(start - up..end + down);
        }
    }
    boards
}

/// Adds a block for each likely row that has a player, unless it touches a walled board. Failing
/// any other block, a word with a player will do.
fn add_players(lines: &[ScannedLine<'_>], blocks: &mut Vec<Block>) {
    let is_free = |&at: &usize| {
        let later = &blocks[blocks.partition_point(|block| block.rows.end < at)..];
        let mut near = later.iter().take_while(|block| block.rows.start <= at + 1);
        !near.any(|block| block.rows.contains(&at) || block.is_walled)
    };
    let others = (0..lines.len()).filter(|&at| lines[at].chars.has_any("Pp@$"));
    let mut others = others.filter(|&at| lines[at].kind != LineKind::Row).filter(is_free);
    let likely = others.clone().filter(|&at| Likeness::of(&lines[at]) > Likeness::Word);
    let mut players: Vec<usize> = likely.collect();
    if players.is_empty() && blocks.is_empty() {
        players.extend(others.find(|&at| lines[at].non_tiles == 0 && !lines[at].is_heading()));
    }
    blocks.extend(players.into_iter().map(|at| Block::new(lines, at..at + 1)));
    blocks.sort_by_key(|block| block.rows.start);
}

/// Whether the lines between two blocks are rows of one board with them.
fn are_one_board(lines: &[ScannedLine<'_>], above: &Block, below: &Block) -> bool {
    let gap = &lines[above.rows.end..below.rows.start];
    let one_is_open = above.bottom.min(below.top) == Closure::Open;
    let both_are_open = above.bottom.max(below.top) == Closure::Open;
    if above.has_player() && below.has_player() {
        // Inside one wall, this is a second player and not a second board.
        let is_inside = one_is_open && above.top.min(below.bottom) != Closure::Open;
        return gap
            .iter()
            .all(|line| is_inside && line.kind == LineKind::Label && line.is_framed());
    }
    let widths = [above.rows.end - 1, below.rows.start].map(|row| lines[row].width());
    let is_ruler = |block: &Block| block.chars.has_only("#");
    let is_ruled_off = is_ruler(above) && below.is_walled
        || is_ruler(below) && above.is_walled
        || is_ruler(above) && is_ruler(below) && lines[above.rows.end - 1].has_walls(3);
    let has_player = above.has_player() || below.has_player();
    gap.iter().all(|line| match (line.kind, Likeness::of(line)) {
        (LineKind::Note, _) => false,
        (LineKind::Floor, _) => true,
        (LineKind::Blank, _) => both_are_open && line.line.text.chars().count() == widths[0],
        // A banner is joined too, to be dropped as a whole.
        _ if !has_player && line.has_walls(1) => true,
        // Two slips can make a capitalised word of a row.
        _ if line.is_title() && line.non_tiles != 2 => false,
        (_, likeness) if one_is_open => {
            both_are_open || line.has_walls(1) || likeness > Likeness::Text
        }
        (_, Likeness::Text) if line.is_framed() => !line.is_heading(),
        (_, Likeness::Text) => line.has_inner_wall() && (line.has_walls(3) || !is_ruled_off),

        _ if is_ruled_off => {
            let is_as_wide = line.words().next().is_none() && widths.contains(&line.width());
            !line.chars.has_only(TILES) && (line.is_framed() || line.has_walls(1) && is_as_wide)
        }
        (_, Likeness::Word) => line.has_walls(1),
        _ => has_player || line.has_walls(1) || line.chars.has_any(LETTERS),
    })
}

/// How many lines past one end of `block` are rows of it too. `outward` starts with its row at that
/// end, `near` is how well that row closes the block, and `far` how well the other end does.
fn count_rows<'a>(
    block: &Block,
    [near, far]: [Closure; 2],
    outward: impl Iterator<Item = &'a ScannedLine<'a>>,
) -> usize {
    let mut outward = outward.enumerate().filter(|(_, line)| line.kind != LineKind::Floor);
    let Some((mut count, outermost)) = outward.next() else { return 0 };
    let mut width = outermost.width();
    let lacks_wall = near == Closure::Open && far != Closure::Open;
    // Under the stone rules a wall may stand anywhere, so rows go on past one that shuts nothing.
    let is_between_walls =
        near.min(far) != Closure::Open && block.rows.len() > 2 && outermost.has_walls(3);
    let is_shut = block.is_walled
        || is_between_walls && block.is_complete()
        || block.chars.has_any("@$")
        || !block.has_player();
    let is_text = |line: &ScannedLine<'_>| matches!(line.kind, LineKind::Text | LineKind::Label);
    for (distance, line) in outward.take_while(|(_, line)| is_text(line)) {
        let is_as_wide = line.width() == width;
        let adds_player = block.has_player() && line.chars.has_any(PLAYERS);
        let likeness = Likeness::of(line);
        let is_row = match (near, likeness) {
            (Closure::SolidWall, _) => false,
            _ if is_mistyped_wall(line) || lacks_wall && line.has_walls(2) => true,
            (_, Likeness::Text) => false,
            (_, Likeness::Tiles | Likeness::Word) if block.is_walled => false,
            (Closure::GappedWall, Likeness::Word) => is_as_wide && line.is_framed(),
            (Closure::GappedWall, _) => {
                line.has_walls(1) && (is_as_wide || line.has_walls(2) && !line.is_heading())
            }
            (_, Likeness::Word) => is_as_wide && !adds_player && line.chars.has_only(TILES),
            (_, Likeness::Mistyped) => {
                line.body.len() > 1 && (lacks_wall || is_as_wide) || line.chars.count(PIECES) > 1
            }
            (_, Likeness::Tiles) => line.body != "~~~" || is_as_wide && lacks_wall,
        };
        // A line such as `/////` is a row if it is as wide as the last and more rows follow it.
        if likeness == Likeness::Text && is_as_wide && !is_shut && line.chars.has_only(PUNCTUATION)
        {
            continue;
        }
        if !is_row && (is_shut || adds_player || likeness <= Likeness::Word) {
            break;
        }
        // An underline or a short title is not indented, and has no letter and at most a `# `.
        let is_drawn = line.chars.has_any(LETTERS)
            || likeness == Likeness::Tiles && line.has_walls(1) && !line.is_heading()
            || line.line.text.starts_with(' ');
        if is_row || is_drawn {
            (count, width) = (distance, line.width());
        }
    }
    count
}

/// Whether `rows` are a level, if perhaps a broken one, and not a ruler, a banner or a comment.
fn is_board(rows: &[ScannedLine<'_>]) -> bool {
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    let chars = chars_of(rows);
    let mut sure = rows.iter().filter(|line| line.kind == LineKind::Row).peekable();
    let comment_mark = if rows.len() == 1 { "; " } else { ";" };
    if rows.iter().all(|line| line.body.starts_with(comment_mark)) {
        false
    } else if sure.peek().is_none() {
        let has_exit = chars.has_any(EXITS)
            && (rows.len() > 1 || chars.count(PIECES) > 2 || first.non_tiles == 0);
        rows.iter().any(|line| match Likeness::of(line) {
            Likeness::Text | Likeness::Word => false,
            _ if has_exit && line.chars.has_any(LETTERS) => true,
            likeness => {
                likeness == Likeness::Tiles
                    && !line.chars.has_any(PUNCTUATION)
                    && line.chars.count(PIECES) > 1
            }
        })
    } else if rows.len() == 1 {
        let is_framed = first.is_framed() && Likeness::of(first) >= Likeness::Mistyped;
        let signs = [chars.has_any(PLAYERS), is_framed, chars.count(PIECES) > 1];
        let is_over_limit = match runs::measure(first.line.symbols()) {
            Ok(length) => length > first.line.text.len().max(MAX_SIDE as usize),
            Err(fault) => fault.cause.is_limit(),
        };
        signs.iter().filter(|&&sign| sign).count() > 1
            || chars.has_any("#") && first.body.trim_matches('|').contains('|')
            || is_over_limit
    } else if sure.any(|line| line.chars.has_any(PIECES)) {
        chars.has_any("#") || chars.has_any(PLAYERS)
    } else {
        let is_ruled = first.is_ruler() && last.is_ruler() || first.line.text == last.line.text;
        let is_room = |line: &ScannedLine<'_>| line.chars.has_any(PIECES) && !is_banner_text(line);
        let is_banner = is_ruled && rows.iter().any(is_banner_text) && !rows.iter().any(is_room);
        !is_banner && !rows.iter().all(ScannedLine::is_ruler)
    }
}
