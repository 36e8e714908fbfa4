//! Builds boards out from the lines that are surely rows.
//!
//! Each run of such lines is a candidate. Two with only likely rows between them are joined, one
//! that lacks its top or bottom wall takes in the doubtful lines there, and what turns out to be a
//! ruler, a banner or a comment is dropped.

use std::ops::Range;

use super::super::grammar::{Closure, is_hopeless_corridor};
use super::super::lines::Line;
use super::super::runs;
use super::super::scan::ScannedLine;
use super::super::symbols::{CharSet, PIECES, PLAYERS, RUN_MARKS, is_wall};
use super::likeness::{JudgedLine, Likeness};
use super::{chars_in, runs_of};
use crate::stone::MAX_SIDE;

/// Lines that follow one another and may be a board.
struct GrowingBoard<'a> {
    /// The whole paragraph.
    lines: &'a [JudgedLine<'a>],
    rows: Range<usize>,
    /// The characters of the lines that are surely rows.
    sure_chars: CharSet,
    has_player: bool,
}

/// The lines of each board, in order.
pub(super) fn boards<'a>(lines: &'a [JudgedLine<'a>]) -> impl Iterator<Item = Range<usize>> {
    let sure = runs_of(lines, |line| line.likeness == Likeness::Row);
    let mut candidates = sure.map(|rows| GrowingBoard::new(lines, rows)).peekable();
    let (mut previous, mut taken) = (0..0, 0);
    std::iter::from_fn(move || {
        loop {
            let mut candidate = candidates.next()?;
            candidate.drop_end_of_comment(previous.clone());
            while let Some(next) = candidates.next_if(|next| candidate.runs_into(next)) {
                candidate.join(&next);
            }
            candidate.grow(taken..candidates.peek().map_or(lines.len(), |next| next.rows.start));
            previous = candidate.rows.clone();
            if candidate.is_board() {
                taken = candidate.rows.end;
                return Some(candidate.rows);
            }
        }
    })
}

impl<'a> GrowingBoard<'a> {
    fn new(lines: &'a [JudgedLine<'a>], rows: Range<usize>) -> GrowingBoard<'a> {
        let sure_chars = chars_in(&lines[rows.clone()]);
        GrowingBoard { lines, rows, sure_chars, has_player: sure_chars.has_any(PLAYERS) }
    }

    fn first(&self) -> &'a JudgedLine<'a> {
        &self.lines[self.rows.start]
    }

    fn last(&self) -> &'a JudgedLine<'a> {
        &self.lines[self.rows.end - 1]
    }

    /// Leaves out a first line of `#` that ends a comment above the board's own top wall: a bare
    /// `#` under `# text`, or the like of the ruler that the `previous` candidate is.
    fn drop_end_of_comment(&mut self, previous: Range<usize>) {
        let (before, rows) = (&self.lines[..self.rows.start], &self.lines[self.rows.clone()]);
        let ([.., above], [ruler, top, ..]) = (before, rows) else { return };
        let closes_banner = previous.len() == 1
            && before[previous.start].line.text == ruler.line.text
            && before[previous.start..].iter().all(|line| line.likeness != Likeness::Blank);
        let is_bare = ruler.line.text.trim_end() == "#" && above.line.text.starts_with("# ");
        let is_top = top.top() != Closure::Open && top.width() != ruler.width();
        if ruler.is_ruler() && is_top && (closes_banner || is_bare) {
            self.rows.start += 1;
        }
    }

    /// Whether every line between this and the `next` is a row of one board with them.
    fn runs_into(&self, next: &GrowingBoard<'a>) -> bool {
        let (above, below) = (self.last(), next.first());
        let closures = [above.bottom(), below.top()];
        let one_is_open = closures.contains(&Closure::Open);
        let both_are_open = closures == [Closure::Open; 2];
        let both_are_solid = closures == [Closure::SolidWall; 2];
        let players = usize::from(self.has_player) + usize::from(next.has_player);
        let is_ruler = |candidate: &GrowingBoard<'_>| {
            candidate.rows.len() == 1 && candidate.first().is_ruler()
        };
        let is_ruled_off = is_ruler(self) && below.is_walled || is_ruler(next) && above.is_walled;
        self.lines[self.rows.end..next.rows.start].iter().all(|line| match line.likeness {
            Likeness::Excluded => false,
            Likeness::Floor => players < 2 || one_is_open,
            _ if players == 2 => false,
            Likeness::Blank => both_are_open && line.line.text.chars().count() == above.width(),
            // A banner is joined too, to be dropped as a whole.
            _ if players == 0 && line.has_walls(1) => true,
            _ if is_ruled_off && line.non_tiles == 0 && line.is_heading() => false,
            Likeness::Doubtful if line.is_framed() => true,
            Likeness::Doubtful if fits_beside(line, above) || fits_beside(line, below) => true,
            Likeness::Doubtful if !line.has_english() => !both_are_solid,
            Likeness::Doubtful if one_is_open => true,
            Likeness::Doubtful => line.has_walls(1) && !both_are_solid && !is_ruler(self),
            _ if line.is_heading() && line.has_capitalised_english() => false,
            _ if line.is_framed() && !line.is_heading() => true,
            _ if line.has_walls(1) => one_is_open || is_annotated_row(line),
            _ => both_are_open,
        })
    }

    fn join(&mut self, next: &GrowingBoard<'a>) {
        let mut gap = self.lines[self.rows.end..next.rows.start].iter();
        self.has_player |= next.has_player
            || gap.any(|line| line.likeness != Likeness::Text && line.chars.has_any(PLAYERS));
        self.sure_chars = self.sure_chars.with(next.sure_chars);
        self.rows.end = next.rows.end;
    }

    /// Takes in the lines above and below, as far as `room`, that are rows after all.
    fn grow(&mut self, room: Range<usize>) {
        let Range { start, end } = self.rows;
        let (top, bottom) = (self.first().top(), self.last().bottom());
        self.rows.start = self.reach(start, [top, bottom], (room.start..start).rev());
        self.rows.end = self.reach(end - 1, [bottom, top], end..room.end) + 1;
    }

    /// The furthest of the lines `beyond` the `outermost` row that is a row too. `near` is how well
    /// that row closes the board, and `far` how well the one at the other end does.
    fn reach(
        &mut self,
        mut outermost: usize,
        [near, far]: [Closure; 2],
        beyond: impl Iterator<Item = usize>,
    ) -> usize {
        let lines = self.lines;
        let mut lacks_wall = near == Closure::Open && far != Closure::Open;
        for at in beyond.filter(|&at| lines[at].likeness != Likeness::Floor) {
            let (line, beside) = (&lines[at], &lines[outermost]);
            let is_row = match (line.likeness, near) {
                (Likeness::Blank | Likeness::Excluded | Likeness::Row, _) => false,
                (_, Closure::SolidWall) => false,
                _ if lacks_wall && line.has_walls(2) => true,
                (Likeness::Text, _) => is_mistyped_wall(line),
                _ if fits_beside(line, beside) || is_wall_with_gaps(line, beside) => true,
                _ => near == Closure::Open && self.goes_on_with(line, beside, lacks_wall),
            };
            if !is_row {
                break;
            }
            lacks_wall &= line.slips == 0;
            self.has_player |= line.chars.has_any(PLAYERS);
            outermost = at;
        }
        outermost
    }

    /// Whether a doubtful line `beside` a row that closes nothing is a row.
    fn goes_on_with(
        &self,
        line: &JudgedLine<'_>,
        beside: &JudgedLine<'_>,
        lacks_wall: bool,
    ) -> bool {
        let is_as_wide = line.width() == beside.width();
        if line.slips > 0 || line.chars.has_any(RUN_MARKS) {
            let has_tiles = line.body.chars().nth(1).is_some() && !line.has_english();
            has_tiles && (lacks_wall || is_as_wide || line.chars.count(PIECES) > 1)
        } else if line.has_english() {
            let is_second_player = self.has_player && line.chars.has_any(PLAYERS);
            !is_second_player && (is_as_wide || lacks_wall && line.has_walls(1))
        } else {
            line.body != "~~~" || is_as_wide && lacks_wall
        }
    }

    /// Whether it is a level, if perhaps a broken one, and not a ruler, a banner or a comment.
    fn is_board(&self) -> bool {
        let (first, last, rows) = (self.first(), self.last(), &self.lines[self.rows.clone()]);
        if rows.len() == 1 {
            is_board_alone(first)
        } else if rows.iter().all(|line| line.body.starts_with(';')) {
            false
        } else if self.sure_chars.has_any(PIECES) {
            self.sure_chars.has_any("#") || self.has_player
        } else {
            let is_ruled = first.is_ruler() && last.is_ruler() || first.line.text == last.line.text;
            // Beside a row with pieces, `# // #` is ice.
            let is_room =
                rows.iter().any(|line| line.chars.has_any(PIECES) && !is_banner_text(line));
            let is_text = |line| is_banner_text(line) && !(is_room && line.is_ornament());
            let is_banner = is_ruled && rows.iter().any(is_text);
            !is_banner && !rows.iter().all(|line| line.is_ruler())
        }
    }
}

/// Whether a doubtful line lines up with the `row` beside it.
fn fits_beside(line: &JudgedLine<'_>, row: &JudgedLine<'_>) -> bool {
    let is_drawn = if line.has_english() { line.is_framed() } else { line.has_walls(1) };
    is_drawn && line.width() == row.width()
}

/// Whether it is a row with a remark after it, such as `#P S T#E# <- start here`.
fn is_annotated_row(line: &JudgedLine<'_>) -> bool {
    line.body.rfind('#').is_some_and(|wall| {
        let row = ScannedLine::new(Line { start: 0, text: &line.body[..=wall] });
        JudgedLine::new(&row).likeness == Likeness::Row && !row.is_ruler()
    })
}

/// Whether it is a wall with two wrong characters in it, such as `##xx###`.
fn is_mistyped_wall(line: &JudgedLine<'_>) -> bool {
    let is_short = line.slips <= 2 && line.line.text.is_ascii();
    is_short && line.is_framed() && !line.is_heading() && !line.has_english()
}

/// Whether a doubtful line is more likely a wall with gaps than a heading.
fn is_wall_with_gaps(line: &JudgedLine<'_>, beside: &JudgedLine<'_>) -> bool {
    let overhangs = line.chars.has_any(PIECES) || line.width() > beside.width();
    let is_padded = !line.is_all_tiles() && line.is_framed() && line.body.contains("  ");
    let is_text =
        line.is_heading() && !is_padded || line.has_english() || line.is_comment() && overhangs;
    line.has_walls(2) && !is_text
}

/// Whether it is text, given that it stands between two rulers.
fn is_banner_text(line: &JudgedLine<'_>) -> bool {
    let has_player = line.chars.has_any(PLAYERS);
    let cases = [char::is_uppercase, char::is_lowercase, char::is_numeric];
    let is_in_one_case = |part: &str| cases.iter().any(|&case| part.chars().all(case));
    let is_text = match line.likeness {
        Likeness::Text => line.has_capitalised_english() || line.slips > 2 || !has_player,
        // `# %STE #` is a level whose player is mistyped, and `# SET 1 #` is not.
        Likeness::Doubtful if line.has_english() && !line.is_all_tiles() => {
            line.body.trim_matches(is_wall).split_whitespace().all(is_in_one_case)
        }
        Likeness::Doubtful if line.has_english() => {
            let has_lone_tile =
                line.body.split(' ').any(|part| matches!(part, "S" | "T" | "s" | "t"));
            !has_player || is_hopeless_corridor(line) && !has_lone_tile
        }
        Likeness::Doubtful => !line.chars.has_any(PIECES),
        _ => false,
    };
    is_text && (line.is_heading() || !line.is_framed())
}

/// Whether one line is a whole board, as `#P E#` is and a ruler is not.
fn is_board_alone(row: &JudgedLine<'_>) -> bool {
    let is_framed = row.is_framed() && !row.has_english();
    let signs = [row.chars.has_any(PLAYERS), is_framed, row.chars.count(PIECES) > 1];
    let has_rows = row.chars.has_any("#") && row.body.trim_matches('|').contains('|');
    let is_over_limit = || match runs::measure(row.line.symbols()) {
        Ok(length) => length > row.line.text.len().max(MAX_SIDE as usize),
        Err(fault) => fault.cause.is_limit(),
    };
    !row.is_comment()
        && (signs.iter().filter(|&&sign| sign).count() > 1 || has_rows || is_over_limit())
}
