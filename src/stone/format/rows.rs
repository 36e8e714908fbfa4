//! From the lines of one board to a [`Board`].

use std::borrow::Cow;
use std::cmp::Reverse;

use super::error::{Cause, Fault};
use super::lines::Line;
use super::symbols::{
    Alphabet, EXITS, Piece, RUN_MARKS, Square, is_floor, is_player, is_tile, narrow,
};
use super::{links, runs};
use crate::grid::{Grid, Pos, Size};
use crate::stone::{Board, MAX_SIDE, Rules, Tile};

const SIDE: usize = MAX_SIDE as usize;

/// The most tiles that a board has.
pub(super) const MAX_AREA: usize = SIDE * SIDE;

/// One line more than a board may have, so that one too high is seen without holding all of it.
pub(super) const LINES_TO_READ: usize = SIDE + 1;

/// The longest that one line of a board within the limits expands to.
const MAX_EXPANDED_LINE: usize = (SIDE + 1) * SIDE;

/// A board's lines, checked and within the limits, before any memory is spent on its tiles.
pub(super) struct Sheet<'a> {
    lines: &'a [Line<'a>],
    rules: Rules,
    /// The lines with their run lengths expanded. A `|` still parts the rows of one line.
    expanded: Vec<Cow<'a, str>>,
    /// The rows and columns of bare floor above the board and to its left.
    margin: (usize, usize),
    size: Size,
}

/// How many bytes reading `lines` will spend on expanding their run lengths.
pub(super) fn expansion(lines: &[Line<'_>]) -> usize {
    let coded = lines.iter().filter(|line| Alphabet::of(line.text).has_any(RUN_MARKS));
    let lengths = coded.filter_map(|line| runs::measure(line.trim_end().symbols()).ok());
    lengths.filter(|&length| length <= MAX_EXPANDED_LINE).sum()
}

impl<'a> Sheet<'a> {
    /// Checks `lines`, which must not be empty.
    pub(super) fn new(lines: &'a [Line<'a>]) -> Result<Sheet<'a>, Fault> {
        if let Some(line) = lines.get(SIDE) {
            return Err(Cause::SideLimit.at(line.start));
        }
        let alphabets: Vec<Alphabet> =
            lines.iter().map(|line| Alphabet::of(line.text.trim())).collect();
        let alphabet = alphabets.iter().copied().fold(Alphabet::default(), Alphabet::union);
        let rules = rules_of(alphabet);
        if !alphabet.all(|symbol| Square::from_symbol(symbol, rules).is_some()) {
            check_symbols(lines, rules)?;
        }
        check_indentation(lines)?;
        let indentation = if alphabet.has_any("|") { shared_indentation(lines) } else { 0 };
        let expand = |(line, alphabet): (&Line<'a>, Alphabet)| {
            let line = line.trim_end();
            let line = line.after(indentation.min(line.text.len()));
            Ok(if alphabet.has_any(RUN_MARKS) { expand(line)?.into() } else { line.text.into() })
        };
        let expanded = lines.iter().zip(alphabets).map(expand).collect::<Result<_, _>>()?;
        let mut sheet = Sheet { lines, rules, expanded, margin: (0, 0), size: Size::new(0, 0) };
        sheet.measure()?;
        Ok(sheet)
    }

    pub(super) fn rules(&self) -> Rules {
        self.rules
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    /// Its rows as plain lines, without the margin.
    pub(super) fn text(&self) -> String {
        let (top, left) = self.margin;
        let rows = self.rows().skip(top).take(self.size.height as usize);
        rows.flat_map(|(row, _)| row.chars().skip(left).chain(['\n'])).collect()
    }

    /// Each row without the floor at its end, and the line that it came from.
    fn rows(&self) -> impl Iterator<Item = (&str, &Line<'a>)> {
        self.expanded.iter().zip(self.lines).flat_map(move |(text, line)| {
            let text = text.strip_suffix('|').unwrap_or(text);
            text.split('|')
                .map(move |row| (row.trim_end_matches(|symbol| self.is_floor(symbol)), line))
        })
    }

    fn is_floor(&self, symbol: char) -> bool {
        is_floor(symbol) || self.rules == Rules::Stone && narrow(symbol) == '.'
    }

    fn measure(&mut self) -> Result<(), Fault> {
        let mut top = usize::MAX;
        let mut bottom = 0;
        let mut left = usize::MAX;
        let mut right = 0;
        for (y, (row, line)) in self.rows().enumerate().filter(|(_, (row, _))| !row.is_empty()) {
            top = top.min(y);
            bottom = y + 1;
            left = left.min(row.chars().take_while(|&symbol| self.is_floor(symbol)).count());
            right = right.max(row.chars().count());
            if right - left > SIDE || bottom - top > SIDE {
                return Err(Cause::SideLimit.at(line.trim().start));
            }
        }
        if right == 0 {
            return Err(Cause::NoPlayer.at(self.start()));
        }
        self.margin = (top, left);
        self.size = Size::new((right - left) as u32, (bottom - top) as u32);
        Ok(())
    }

    /// Where a fault of the whole board is reported.
    fn start(&self) -> usize {
        self.lines[0].trim().start
    }

    /// The board, with the links that `link_lines` give it.
    pub(super) fn board(&self, link_lines: &[Line<'_>]) -> Result<Board, Fault> {
        let mut tiles = Grid::filled(self.size, Tile::Floor);
        let (mut stones, mut player) = (Vec::new(), None);
        let (top, left) = self.margin;
        let tile_rows = tiles.cells_mut().chunks_exact_mut(self.size.width as usize);
        for (y, (tile_row, (row, _))) in tile_rows.zip(self.rows().skip(top)).enumerate() {
            for (x, (tile, symbol)) in tile_row.iter_mut().zip(row.chars().skip(left)).enumerate() {
                let Some(square) = Square::from_symbol(symbol, self.rules) else { continue };
                let pos = Pos::new(x as i32, y as i32);
                *tile = square.tile;
                match square.piece {
                    Some(Piece::Stone) => stones.push(pos),
                    Some(Piece::Player) if player.is_some() => return Err(self.second_player()),
                    Some(Piece::Player) => player = Some(pos),
                    None => {}
                }
            }
        }
        let player = player.ok_or(Cause::NoPlayer.at(self.start()))?;
        let links =
            link_lines.iter().map(|&line| links::read(line, &tiles)).collect::<Result<_, _>>()?;
        Board::new(self.rules, tiles, stones, player, links)
            .map_err(|error| Cause::Board(error).at(self.start()))
    }

    /// With a run length, the second player is the same character as the first.
    fn second_player(&self) -> Fault {
        let players = symbols(self.lines).filter(|&(_, symbol)| is_player(symbol));
        Cause::SecondPlayer.at(players.take(2).last().map_or(self.start(), |(offset, _)| offset))
    }
}

pub(super) fn rules_of(alphabet: Alphabet) -> Rules {
    let is_classic_in_letters = alphabet.has_any("bB") && !alphabet.has_any("STEste");
    if alphabet.has_any("@+$*") || is_classic_in_letters { Rules::Classic } else { Rules::Stone }
}

/// The characters of `lines` without their indentation and trailing blanks.
fn symbols<'a>(lines: &'a [Line<'a>]) -> impl Iterator<Item = (usize, char)> + Clone + 'a {
    lines.iter().flat_map(|line| line.trim().symbols())
}

fn is_run_mark(symbol: char) -> bool {
    matches!(narrow(symbol), '0'..='9' | '(' | ')' | '|')
}

/// Finds the character to blame, if any, in a board that holds more than the tiles of its rules.
fn check_symbols(lines: &[Line<'_>], rules: Rules) -> Result<(), Fault> {
    let has_runs = uses_run_lengths(lines, rules);
    let drawn = lines.iter().filter(|line| !line.text.chars().all(is_floor));
    let mut symbols = drawn.flat_map(|line| line.trim().symbols());
    match symbols.find(|&(_, symbol)| !(is_tile(symbol) || has_runs && is_run_mark(symbol))) {
        Some((offset, '\t')) => Err(Cause::Tab.at(offset)),
        Some((offset, symbol)) => Err(Cause::NotATile(symbol).at(offset)),
        None => check_one_rule_set(lines, rules),
    }
}

/// One `$` among stones makes a board classic, but it is the `$` that was mistyped. So the blame
/// goes to the rules that more of the board contradicts.
fn check_one_rule_set(lines: &[Line<'_>], rules: Rules) -> Result<(), Fault> {
    let foreign_to = |rules| {
        symbols(lines).filter(move |&(_, symbol)| {
            is_tile(symbol) && Square::from_symbol(symbol, rules).is_none()
        })
    };
    if foreign_to(rules).next().is_none() {
        return Ok(());
    }
    let has = |letters| symbols(lines).any(|(_, symbol)| str::contains(letters, narrow(symbol)));
    let has_stone_cast = has("Pp") && has(EXITS);
    let likelier = [Rules::Classic, Rules::Stone].into_iter().min_by_key(|&rules| {
        (foreign_to(rules).count(), Reverse((rules == Rules::Stone) == has_stone_cast))
    });
    let likelier = likelier.unwrap_or(rules);
    let cause =
        if likelier == Rules::Stone { Cause::NotAStoneTile } else { Cause::NotAClassicTile };
    let culprit = foreign_to(likelier).chain(foreign_to(rules)).next();
    culprit.map_or(Ok(()), |(offset, symbol)| Err(cause(symbol).at(offset)))
}

/// Whether digits, brackets and bars in `lines` are run lengths rather than slips of the finger.
/// A single one in a board that is otherwise written out is a slip, unless it makes its row fit.
fn uses_run_lengths(lines: &[Line<'_>], rules: Rules) -> bool {
    let is_coded = |line: &Line<'_>| line.text.contains(is_run_mark);
    let Some(index) = lines.iter().position(is_coded) else { return false };
    let line = lines[index].trim_end();
    let is_alone = symbols(lines).filter(|&(_, symbol)| is_run_mark(symbol)).nth(1).is_none();
    let length = runs::measure(line.symbols());
    if !is_alone {
        return rules == Rules::Classic
            || index == 0
            || length.is_err_and(|fault| fault.cause.is_limit())
            || lines.last().is_some_and(is_coded);
    }
    let Ok(length) = length else { return false };
    if lines.len() == 1 || line.text.chars().all(|symbol| is_floor(symbol) || is_run_mark(symbol)) {
        return rules == Rules::Classic;
    }
    let beside = [index.checked_sub(1), Some(index + 1)].map(|index| lines.get(index?));
    let fits =
        |width| beside.iter().flatten().any(|row| row.text.trim_end().chars().count() == width);
    let written = line.text.chars().count();
    let is_one_run = line.text.trim().chars().count() == 2;
    fits(length)
        && !fits(written)
        && is_whole_run(line.text)
        && length > written
        && (rules == Rules::Classic || is_one_run)
}

/// Whether the first run length in `row` covers all of its run, as `4#` does and `3##` does not.
/// Those who write run lengths write floor as `-`.
fn is_whole_run(row: &str) -> bool {
    let (before, after) = row.split_once(is_run_mark).unwrap_or_default();
    let mut after = after.chars();
    after.next().is_some_and(|repeated| {
        repeated != ' ' && !before.ends_with(repeated) && after.next() != Some(repeated)
    })
}

/// Tabs may indent a board only if they indent every row alike.
fn check_indentation(lines: &[Line<'_>]) -> Result<(), Fault> {
    let mut drawn = lines.iter().filter(|line| !line.text.chars().all(is_floor));
    let tabs =
        |line: &Line<'_>| indentation(*line).trim_end_matches(|symbol| narrow(symbol) == ' ').len();
    let Some(deepest) = drawn.clone().min_by_key(|line| Reverse(tabs(line))) else { return Ok(()) };
    let indentation = &deepest.text[..tabs(deepest)];
    if drawn.all(|line| line.text.starts_with(indentation)) {
        return Ok(());
    }
    Err(Cause::Tab.at(deepest.start + indentation.len() - 1))
}

/// The bytes of indentation that all `lines` have. It must come off before they are cut at each
/// `|`, or it would shift only their first rows.
fn shared_indentation(lines: &[Line<'_>]) -> usize {
    let mut indentations =
        lines.iter().filter(|line| !line.is_blank()).map(|&line| indentation(line));
    let first = indentations.next().unwrap_or("");
    match lines {
        // Where spaces are floor, those that start the only line are floor too.
        [line] if line.text.trim().contains(' ') => first.trim_end_matches(' ').len(),
        _ => indentations.fold(first, common_start).len(),
    }
}

fn indentation(line: Line<'_>) -> &str {
    &line.text[..line.trim().start - line.start]
}

fn common_start<'a>(first: &'a str, second: &str) -> &'a str {
    let same = first.chars().zip(second.chars()).take_while(|(one, other)| one == other);
    &first[..same.map(|(symbol, _)| symbol.len_utf8()).sum()]
}

fn expand(line: Line<'_>) -> Result<String, Fault> {
    match runs::measure(line.symbols()) {
        Err(Fault { offset, cause: Cause::ExpansionLimit }) => Err(Cause::BoardBomb.at(offset)),
        Ok(length) if length > MAX_EXPANDED_LINE => Err(Cause::SideLimit.at(line.trim().start)),
        _ => {
            let ascii = |symbol: char| Some(if symbol.is_ascii() { symbol as u8 } else { b' ' });
            Ok(String::from_utf8(runs::expand(line.symbols(), ascii)?).expect("it is ASCII"))
        }
    }
}
