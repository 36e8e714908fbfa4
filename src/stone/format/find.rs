//! Finds the boards in a text file.
//!
//! Lines that are surely rows form blocks. Blocks with only doubtful lines between them are
//! joined, a block that lacks its top or bottom wall takes in the doubtful line there, and what
//! turns out to be a ruler or a banner is dropped. `unwalled` adds what has no walls to go by.

use std::cell::OnceCell;
use std::iter;
use std::ops::Range;

use super::lines::{Line, Lines, line_after, line_before};
use super::runs;
use super::shape::{Edge, Kind, PIECES, Shape, shapes};
use super::symbols::{Alphabet, EXITS, PLAYERS, RUN_MARKS, is_tile};
use super::unwalled;
use crate::stone::MAX_SIDE;

/// The bytes of each board in `text`, from the start of its first line to the end of its last.
pub(super) fn boards(text: &str) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    let mut blocks = blocks(text).peekable();
    let mut previous: Option<Block<'_>> = None;
    while let Some(mut block) = blocks.next() {
        block.shed_comment(previous.as_ref(), text);
        while let Some(next) = blocks.next_if(|next| block.runs_into(next, text)) {
            block.join_across(next, text);
        }
        let limit = blocks.peek().map_or(text.len(), |next| next.first.line.start);
        block.grow(text, found.last().map_or(0, |board| board.end)..limit);
        if block.is_board(text) {
            found.push(block.range());
        }
        previous = Some(block);
    }
    if found.is_empty() {
        found = boards_of_letters(text);
    }
    found.extend(unwalled::boards(text));
    merged(found)
}

/// `ranges` in order, with those that overlap made one.
fn merged(mut ranges: Vec<Range<usize>>) -> Vec<Range<usize>> {
    ranges.sort_by_key(|range| range.start);
    ranges.dedup_by(|later, earlier| {
        let overlaps = later.start < earlier.end;
        if overlaps {
            earlier.end = earlier.end.max(later.end);
        }
        overlaps
    });
    ranges
}

/// Lines that follow one another and may be a board.
#[derive(Clone, Copy)]
struct Block<'a> {
    first: Shape<'a>,
    last: Shape<'a>,
    /// The characters of the lines that are surely rows.
    alphabet: Alphabet,
    /// The characters of all its lines.
    whole_alphabet: Alphabet,
}

/// Each run of lines that are surely rows.
fn blocks(text: &str) -> impl Iterator<Item = Block<'_>> {
    let mut shapes = shapes(text, 0..text.len());
    iter::from_fn(move || {
        let mut block = Block::new(shapes.find(|shape| shape.kind == Kind::Row)?);
        for row in shapes.by_ref().take_while(|shape| shape.kind == Kind::Row) {
            block.join(Block::new(row));
        }
        Some(block)
    })
}

impl<'a> Block<'a> {
    fn new(row: Shape<'a>) -> Block<'a> {
        Block { first: row, last: row, alphabet: row.alphabet, whole_alphabet: row.alphabet }
    }

    fn range(&self) -> Range<usize> {
        self.first.line.start..self.last.line.end()
    }

    fn has_player(&self) -> bool {
        self.whole_alphabet.has_any(PLAYERS)
    }

    fn join(&mut self, next: Block<'a>) {
        self.last = next.last;
        self.alphabet = self.alphabet.union(next.alphabet);
        self.whole_alphabet = self.whole_alphabet.union(next.whole_alphabet);
    }

    /// The lines between this block and the `next`.
    fn gap(&self, next: &Block<'a>, text: &'a str) -> impl Iterator<Item = Shape<'a>> + use<'a> {
        shapes(text, self.last.line.end()..next.first.line.start).skip(1)
    }

    /// Whether every line between this block and the `next` is a row of one board with them.
    fn runs_into(&self, next: &Block<'a>, text: &'a str) -> bool {
        let seam = OnceCell::new();
        self.gap(next, text).all(|shape| {
            !shape.line.text.is_empty() && seam.get_or_init(|| Seam::new(self, next)).takes(shape)
        })
    }

    fn join_across(&mut self, next: Block<'a>, text: &'a str) {
        let rows = self.gap(&next, text).filter(|shape| shape.kind != Kind::Text);
        self.whole_alphabet = rows.fold(self.whole_alphabet, |all, row| all.union(row.alphabet));
        self.join(next);
    }

    /// Leaves out a first line of `#` that ends a comment above the board's own top wall: a bare
    /// `#` under `# text`, or the like of the ruler that the `previous` block is.
    fn shed_comment(&mut self, previous: Option<&Block<'a>>, text: &'a str) {
        let first = self.first;
        let Some(above) = line_before(text, first.line.start).filter(|_| first.is_ruler()) else {
            return;
        };
        let closes_banner = previous.is_some_and(|opening| {
            &text[opening.range()] == first.line.text
                && !Lines::new(text, opening.first.line.start..first.line.start).any(Line::is_blank)
        });
        let is_empty_comment = first.line.text.trim_end() == "#" && above.text.starts_with("# ");
        let is_top =
            |row: &Shape<'_>| Edge::top(row.line) != Edge::Open && row.width() != first.width();
        if closes_banner || is_empty_comment {
            self.first = shapes(text, self.range()).nth(1).filter(is_top).unwrap_or(first);
        }
    }

    /// Takes in the lines above and below, as far as `room`, that are rows after all.
    fn grow(&mut self, text: &'a str, room: Range<usize>) {
        let top = Edge::top(self.first.line);
        let bottom = Edge::bottom(self.last.line);
        let above = |line: &Line<'_>| line_before(text, line.start);
        let above = iter::successors(above(&self.first.line), above);
        self.first =
            self.reach(self.first, top, bottom, above.take_while(|line| line.start >= room.start));
        let below = |line: &Line<'_>| line_after(text, line.end());
        let below = iter::successors(below(&self.last.line), below);
        self.last =
            self.reach(self.last, bottom, top, below.take_while(|line| line.end() <= room.end));
    }

    /// The furthest of the lines `beyond` the `outermost` row that still belongs to the board.
    fn reach(
        &mut self,
        mut outermost: Shape<'a>,
        edge: Edge,
        far_edge: Edge,
        beyond: impl Iterator<Item = Line<'a>>,
    ) -> Shape<'a> {
        let mut lacks_wall = edge == Edge::Open && far_edge != Edge::Open;
        for shape in beyond.map(Shape::of).filter(|shape| shape.kind != Kind::Floor) {
            let belongs = match (shape.kind, edge) {
                (Kind::Blank | Kind::Note | Kind::Row, _) | (_, Edge::Solid) => false,
                _ if lacks_wall && shape.has_walls(2) => true,
                (Kind::Text, _) => is_smudged_wall(shape),
                _ if fits_beside(shape, outermost) || is_drawn(shape, outermost) => true,
                _ => edge == Edge::Open && self.may_extend(shape, outermost, lacks_wall),
            };
            if !belongs {
                break;
            }
            lacks_wall &= shape.strangers == 0;
            outermost = shape;
            self.whole_alphabet = self.whole_alphabet.union(shape.alphabet);
        }
        outermost
    }

    /// Whether a doubtful line beside an open edge is a row.
    fn may_extend(&self, shape: Shape<'_>, beside: Shape<'_>, lacks_wall: bool) -> bool {
        let body = shape.line.text.trim();
        let is_as_wide = shape.width() == beside.width();
        if shape.strangers > 0 || shape.alphabet.has_any(RUN_MARKS) {
            let has_tiles = body.chars().nth(1).is_some() && !shape.has_word();
            return has_tiles && (lacks_wall || is_as_wide || shape.alphabet.count(PIECES) > 1);
        }
        if shape.has_word() {
            let is_second_player = self.has_player() && shape.alphabet.has_any(PLAYERS);
            return !is_second_player && (is_as_wide || lacks_wall && shape.has_walls(1));
        }
        body != "~~~" || is_as_wide && lacks_wall
    }

    fn is_board(&self, text: &str) -> bool {
        let mut shapes = shapes(text, self.range());
        if self.first.line == self.last.line {
            return is_board_alone(self.first);
        }
        if shapes.clone().all(|shape| shape.line.text.trim_start().starts_with(';')) {
            return false;
        }
        if self.alphabet.has_any(PIECES) {
            return self.alphabet.has_any("#") || self.has_player();
        }
        let (first, last) = (self.first, self.last);
        let is_ruled = first.is_ruler() && last.is_ruler() || first.line.text == last.line.text;
        !(shapes.clone().all(Shape::is_ruler) || is_ruled && shapes.any(is_banner_text))
    }
}

/// Where two blocks face each other across some lines.
struct Seam<'a> {
    rows: [Shape<'a>; 2],
    /// How well the two rows close their blocks off: the worse and the better.
    weaker: Edge,
    stronger: Edge,
    /// How many of the two blocks have a player.
    players: usize,
    starts_at_ruler: bool,
}

impl<'a> Seam<'a> {
    fn new(above: &Block<'a>, below: &Block<'a>) -> Seam<'a> {
        let bottom = Edge::bottom(above.last.line);
        let top = Edge::top(below.first.line);
        Seam {
            rows: [above.last, below.first],
            weaker: bottom.min(top),
            stronger: bottom.max(top),
            players: usize::from(above.has_player()) + usize::from(below.has_player()),
            starts_at_ruler: above.first.line == above.last.line && above.first.is_ruler(),
        }
    }

    /// Whether a line between the two blocks is a row.
    fn takes(&self, shape: Shape<'_>) -> bool {
        let one_is_open = self.weaker == Edge::Open;
        let both_are_open = self.stronger == Edge::Open;
        let both_are_solid = self.weaker == Edge::Solid;
        match shape.kind {
            Kind::Note => false,
            Kind::Floor => self.players < 2 || one_is_open,
            _ if self.players == 2 => false,
            Kind::Blank => both_are_open && shape.line.text.chars().count() == self.rows[0].width(),
            // A banner is joined too, to be dropped as a whole.
            _ if self.players == 0 && shape.has_walls(1) => true,
            Kind::Doubtful if shape.is_framed() => true,
            Kind::Doubtful if self.rows.iter().any(|&row| fits_beside(shape, row)) => true,
            Kind::Doubtful if !shape.has_word() => !both_are_solid,
            Kind::Doubtful if one_is_open => true,
            Kind::Doubtful => shape.has_walls(1) && !both_are_solid && !self.starts_at_ruler,
            _ if shape.is_caption() && shape.has_written_word() => false,
            _ if shape.is_framed() && !shape.is_caption() => true,
            _ if shape.has_walls(1) => one_is_open || is_annotated_row(shape),
            _ => both_are_open,
        }
    }
}

/// Whether a doubtful line lines up with the `row` beside it.
fn fits_beside(shape: Shape<'_>, row: Shape<'_>) -> bool {
    let is_drawn = if shape.has_word() { shape.is_framed() } else { shape.has_walls(1) };
    shape.kind == Kind::Doubtful && is_drawn && shape.width() == row.width()
}

/// Whether it is a row with a remark after it, such as `#P S T#E# <- start here`.
fn is_annotated_row(shape: Shape<'_>) -> bool {
    let body = shape.line.trim();
    let row = body.text.rfind('#').map(|wall| Line { text: &body.text[..=wall], ..body });
    row.map(Shape::of).is_some_and(|row| row.kind == Kind::Row && !row.is_ruler())
}

/// Whether it is a wall with a few wrong characters in it, such as `##xx###`.
fn is_smudged_wall(shape: Shape<'_>) -> bool {
    let is_short = shape.strangers <= 2 && shape.line.text.is_ascii();
    is_short && shape.is_framed() && !shape.is_caption() && !shape.has_word()
}

/// Whether a doubtful line is more likely a row of a wall with gaps than a heading.
fn is_drawn(shape: Shape<'_>, beside: Shape<'_>) -> bool {
    let overhangs = shape.alphabet.has_any(PIECES) || shape.width() > beside.width();
    let is_padded =
        !shape.alphabet.all(is_tile) && shape.is_framed() && shape.line.text.trim().contains("  ");
    let is_heading =
        shape.is_caption() && !is_padded || shape.has_word() || shape.is_comment() && overhangs;
    shape.has_walls(2) && !is_heading
}

/// Whether it is what stands between the rulers of a banner.
fn is_banner_text(shape: Shape<'_>) -> bool {
    let has_player = shape.alphabet.has_any(PLAYERS);
    let is_text = match shape.kind {
        Kind::Text => shape.has_written_word() || shape.strangers > 2 || !has_player,
        // `# ?STE #` is a level whose player is mistyped, and `# SET 1 #` is not.
        Kind::Doubtful if shape.has_word() && !shape.alphabet.all(is_tile) => shape.is_in_words(),
        // With a player it is a level, but for this one word, which could never be won.
        Kind::Doubtful if shape.has_word() => !has_player || shape.line.text.contains("STEP"),
        Kind::Doubtful => !shape.alphabet.has_any(PIECES),
        _ => false,
    };
    is_text && (shape.is_caption() || !shape.is_framed())
}

/// Whether one line is a whole board, as `#P E#` is and a ruler is not.
fn is_board_alone(row: Shape<'_>) -> bool {
    let has_player = row.alphabet.has_any(PLAYERS);
    let signs = [has_player, row.is_framed() && !row.has_word(), row.alphabet.count(PIECES) > 1];
    let has_rows =
        row.alphabet.has_any("#") && row.line.text.trim().trim_matches('|').contains('|');
    let is_bomb = || match runs::measure(row.line.symbols()) {
        Ok(length) => length > row.line.text.len().max(MAX_SIDE as usize),
        Err(fault) => fault.cause.is_limit(),
    };
    !row.is_comment() && (signs.iter().filter(|&&sign| sign).count() > 1 || has_rows || is_bomb())
}

/// Boards with no wall and no line that is surely a row, such as `P` above `E`. They are too like
/// text to look for in a file that has any other board.
fn boards_of_letters(text: &str) -> Vec<Range<usize>> {
    let is_tiles = |shape: &Shape<'_>| shape.kind == Kind::Doubtful && shape.strangers == 0;
    let mut shapes = shapes(text, 0..text.len());
    let paragraphs = iter::from_fn(|| {
        let first = shapes.find(is_tiles)?;
        let mut block = Block::new(first);
        let mut is_words = first.has_word();
        for shape in shapes.by_ref().take_while(is_tiles) {
            block.join(Block::new(shape));
            is_words &= shape.has_word();
        }
        Some((block, is_words))
    });
    let is_level = |block: &Block<'_>| block.has_player() && block.alphabet.has_any(EXITS);
    paragraphs
        .filter(|(block, is_words)| !is_words && is_level(block))
        .map(|(block, _)| block.range())
        .collect()
}
