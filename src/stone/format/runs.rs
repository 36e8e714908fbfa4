//! Run lengths, as in `3r2(ul)`: measured by arithmetic first, so that an expansion over the limit
//! is refused before it takes any memory.

use super::error::{Cause, Fault};
use super::symbols::narrow;
use super::{MAX_FILE_BYTES, MAX_NESTING};

enum Token {
    Symbol(char),
    Open,
    Close,
}

/// Calls `visit` with each token, its run length and its byte. `symbols` must be ASCII once narrow.
fn scan(
    symbols: impl Iterator<Item = (usize, char)>,
    mut visit: impl FnMut(Token, usize, usize) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut pending: Option<(usize, usize)> = None;
    for (offset, symbol) in symbols {
        let symbol = narrow(symbol);
        if let Some(digit) = symbol.to_digit(10) {
            let (_, count) = pending.get_or_insert((offset, 0));
            *count = count.saturating_mul(10).saturating_add(digit as usize);
            continue;
        }
        let token = match (symbol, pending) {
            (')', Some((start, _))) | (_, Some((start, 0))) => {
                return Err(Cause::EmptyRun.at(start));
            }
            ('(', _) => Token::Open,
            (')', _) => Token::Close,
            _ => Token::Symbol(symbol),
        };
        let (start, count) = pending.take().unwrap_or((offset, 1));
        visit(token, count, start)?;
    }
    pending.map_or(Ok(()), |(start, _)| Err(Cause::EmptyRun.at(start)))
}

/// How many symbols `symbols` expand to, if they are well formed and within the limits.
pub(super) fn measure(symbols: impl Iterator<Item = (usize, char)>) -> Result<usize, Fault> {
    let mut length = 0usize;
    let mut groups = Vec::new();
    scan(symbols, |token, count, mut offset| {
        match token {
            Token::Symbol(_) => length = length.saturating_add(count),
            Token::Open if groups.len() == MAX_NESTING => {
                return Err(Cause::NestingLimit.at(offset));
            }
            Token::Open => groups.push((length, count, offset)),
            Token::Close => {
                let (before, count, opened) = groups.pop().ok_or(Cause::LoneBracket.at(offset))?;
                length = (length - before).saturating_mul(count).saturating_add(before);
                offset = opened;
            }
        }
        if length > MAX_FILE_BYTES { Err(Cause::ExpansionLimit.at(offset)) } else { Ok(()) }
    })?;
    groups.pop().map_or(Ok(length), |(.., opened)| Err(Cause::LoneBracket.at(opened)))
}

/// What `symbols` stand for, each turned into a `T`. Those that `convert` refuses are left out.
pub(super) fn expand<T: Copy>(
    symbols: impl Iterator<Item = (usize, char)> + Clone,
    convert: impl Fn(char) -> Option<T>,
) -> Result<Vec<T>, Fault> {
    let mut items = Vec::with_capacity(measure(symbols.clone())?);
    let mut groups = Vec::new();
    scan(symbols, |token, count, _| {
        match token {
            Token::Symbol(symbol) => {
                if let Some(item) = convert(symbol) {
                    items.resize(items.len() + count, item);
                }
            }
            Token::Open => groups.push((items.len(), count)),
            Token::Close => {
                let (start, count) = groups.pop().expect("measuring paired the brackets");
                let end = start + (items.len() - start) * count;
                while items.len() < end {
                    let copied = (items.len() - start).min(end - items.len());
                    items.extend_from_within(start..start + copied);
                }
            }
        }
        Ok(())
    })?;
    Ok(items)
}
