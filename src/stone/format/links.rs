//! The value of a `Link:` line, as in `7,3 <- 6,2 5,2`.

use super::error::{Cause, Fault};
use super::lines::Line;
use super::symbols::narrow;
use crate::grid::{Grid, Pos};
use crate::stone::{BoardError, Link, Tile};

/// Reads a link, and checks that it points at the right kinds of `tiles`.
pub(super) fn read(value: Line<'_>, tiles: &Grid<Tile>) -> Result<Link, Fault> {
    let mut reader = LinkReader(value);
    let door = reader.place_of(tiles, Tile::is_door, BoardError::NotADoor)?;
    reader.expect("<←")?;
    reader.skip("-=–—");
    let mut hollows = Vec::new();
    while hollows.is_empty() || !reader.0.text.is_empty() {
        hollows.push(reader.place_of(tiles, Tile::is_key, BoardError::NotAHollow)?);
        reader.skip(",;+&、");
    }
    Ok(Link { door, hollows })
}

/// Whether `value` sets out to be a link, as a web address under the same key does not.
pub(super) fn is_attempt(value: &str) -> bool {
    value.starts_with(|symbol| matches!(narrow(symbol), '0'..='9' | '('))
}

pub(super) fn write(link: &Link) -> String {
    let hollows: Vec<String> = link.hollows.iter().map(Pos::to_string).collect();
    format!("{} <- {}", link.door, hollows.join(" "))
}

/// What is left to read.
struct LinkReader<'a>(Line<'a>);

impl LinkReader<'_> {
    /// Skips blanks and any of `symbols`.
    fn skip(&mut self, symbols: &str) {
        self.0 = self.0.skip(|symbol| symbol.is_whitespace() || symbols.contains(narrow(symbol)));
    }

    fn expect(&mut self, symbols: &str) -> Result<(), Fault> {
        self.skip("");
        let found = self.0.text.chars().next().filter(|&symbol| symbols.contains(narrow(symbol)));
        self.0 = self.0.after(found.ok_or(Cause::LinkSyntax.at(self.0.start))?.len_utf8());
        Ok(())
    }

    fn number(&mut self) -> Result<i32, Fault> {
        self.skip("");
        let digits = self.0.text.chars().map_while(|symbol| narrow(symbol).to_digit(10));
        let number = digits
            .map(|digit| digit as i32)
            .reduce(|number, digit| number.saturating_mul(10).saturating_add(digit));
        let number = number.ok_or(Cause::LinkSyntax.at(self.0.start))?;
        self.0 = self.0.skip(|symbol| narrow(symbol).is_ascii_digit());
        Ok(number)
    }

    /// Reads `column,row`, where there must be a tile that passes `test`.
    fn place_of(
        &mut self,
        tiles: &Grid<Tile>,
        test: fn(Tile) -> bool,
        error: fn(Pos) -> BoardError,
    ) -> Result<Pos, Fault> {
        self.skip("(");
        let start = self.0.start;
        let column = self.number()?;
        self.expect(",")?;
        let pos = Pos::new(column - 1, self.number()? - 1);
        self.skip(")");
        if tiles.get(pos).is_some_and(test) {
            Ok(pos)
        } else {
            Err(Cause::Board(error(pos)).at(start))
        }
    }
}
