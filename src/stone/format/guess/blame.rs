//! Which character to report in a board that holds more than the tiles of its rules.

use std::cmp::Reverse;

use super::super::board_text::symbols;
use super::super::error::{Cause, Fault};
use super::super::lines::Line;
use super::super::runs;
use super::super::symbols::{CharSet, EXITS, RUN_MARKS, Square, TILES, is_floor};
use crate::stone::Rules;

/// Fails at the first wrong character. There is none if all that are not tiles are run lengths.
pub(in crate::stone::format) fn check_symbols(
    lines: &[Line<'_>],
    rules: Rules,
) -> Result<(), Fault> {
    let has_runs = uses_run_lengths(lines, rules);
    let drawn = lines.iter().filter(|line| !line.text.chars().all(is_floor));
    let mut symbols = drawn.flat_map(|line| line.trim().symbols());
    match symbols.find(|&(_, symbol)| !(TILES.contains(symbol) || has_runs && is_run_mark(symbol)))
    {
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
            TILES.contains(symbol) && Square::from_symbol(symbol, rules).is_none()
        })
    };
    if foreign_to(rules).next().is_none() {
        return Ok(());
    }
    let has = |letters: CharSet| symbols(lines).any(|(_, symbol)| letters.contains(symbol));
    let has_player_and_exit = has("Pp".into()) && has(EXITS);
    let likelier = [Rules::Classic, Rules::Stone].into_iter().min_by_key(|&rules| {
        (foreign_to(rules).count(), Reverse((rules == Rules::Stone) == has_player_and_exit))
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

fn is_run_mark(symbol: char) -> bool {
    RUN_MARKS.contains(symbol)
}
