//! The table between the characters of a board and what they stand for.

use crate::stone::{Rules, Tile};

/// What can stand on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Player,
    /// A stone, or a box.
    Stone,
}

/// What one character of a board stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    pub(crate) tile: Tile,
    pub(crate) piece: Option<Piece>,
}

/// Each square with its spellings, of which the first is the one written.
type Table = [(&'static str, Square)];

const STONE: &Table = &[
    ("#", Square::bare(Tile::Wall)),
    (" -_.", Square::bare(Tile::Floor)),
    ("Pp", Square::with(Tile::Floor, Piece::Player)),
    ("Ss", Square::with(Tile::Floor, Piece::Stone)),
    ("Tt", Square::bare(Tile::Hollow)),
    ("H", Square::bare(Tile::HiddenHollow)),
    ("O", Square::bare(Tile::Seated)),
    ("~", Square::bare(Tile::Pit)),
    ("=", Square::bare(Tile::Sill)),
    ("G", Square::bare(Tile::Gate)),
    (EXITS, Square::bare(Tile::Exit)),
];

const CLASSIC: &Table = &[
    ("#", Square::bare(Tile::Wall)),
    (" -_", Square::bare(Tile::Floor)),
    ("@p", Square::with(Tile::Floor, Piece::Player)),
    ("$b", Square::with(Tile::Floor, Piece::Stone)),
    (".", Square::bare(Tile::Goal)),
    ("*B", Square::with(Tile::Goal, Piece::Stone)),
    ("+P", Square::with(Tile::Goal, Piece::Player)),
];

/// The tables by ASCII code, since reading looks up every tile of a board.
static STONE_BY_CODE: [Option<Square>; 128] = by_code(STONE);
static CLASSIC_BY_CODE: [Option<Square>; 128] = by_code(CLASSIC);

const fn by_code(table: &Table) -> [Option<Square>; 128] {
    let mut squares = [None; 128];
    let mut row = 0;
    while row < table.len() {
        let mut spellings = table[row].0.as_bytes();
        while let [code, rest @ ..] = spellings {
            squares[*code as usize] = Some(table[row].1);
            spellings = rest;
        }
        row += 1;
    }
    squares
}

impl Square {
    /// `tile` with nothing on it.
    pub(crate) const fn bare(tile: Tile) -> Square {
        Square { tile, piece: None }
    }

    /// `tile` with `piece` on it.
    pub(crate) const fn with(tile: Tile, piece: Piece) -> Square {
        Square { tile, piece: Some(piece) }
    }

    /// Every square that a board can hold under `rules`, with the symbol that it is written as.
    pub(crate) fn all(rules: Rules) -> impl Iterator<Item = (char, Square)> {
        let table = if rules == Rules::Stone { STONE } else { CLASSIC };
        table.iter().map(|&(spellings, square)| (char::from(spellings.as_bytes()[0]), square))
    }

    /// What `symbol` stands for under `rules`, in any of its spellings.
    pub(crate) fn from_symbol(symbol: char, rules: Rules) -> Option<Square> {
        let squares = if rules == Rules::Stone { &STONE_BY_CODE } else { &CLASSIC_BY_CODE };
        *squares.get(narrow(symbol) as usize)?
    }

    /// How it is written under `rules`, or `None` if they have no such square.
    pub(crate) fn symbol(self, rules: Rules) -> Option<char> {
        Square::all(rules).find(|&(_, square)| square == self).map(|(symbol, _)| symbol)
    }
}

/// The ASCII character that a full-width one or an unusual space stands for; any other as it is.
#[inline]
pub(crate) fn narrow(symbol: char) -> char {
    match symbol {
        '\0'..='\x7f' => symbol,
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(symbol) - 0xfee0) as u8),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        _ => symbol,
    }
}

/// Whether `symbol` is a tile under either set of rules.
pub(super) fn is_tile(symbol: char) -> bool {
    [Rules::Stone, Rules::Classic].iter().any(|&rules| Square::from_symbol(symbol, rules).is_some())
}

/// Whether `symbol` is floor under both sets of rules, or else blank.
pub(super) fn is_floor(symbol: char) -> bool {
    matches!(narrow(symbol), '-' | '_') || symbol.is_whitespace()
}

/// Whether `symbol` is the player under either set of rules.
pub(super) fn is_player(symbol: char) -> bool {
    PLAYERS.contains(narrow(symbol))
}

pub(super) const PLAYERS: &str = "@+Pp";
pub(super) const EXITS: &str = "Ee";

/// The characters of run lengths, with the `|` that ends a row.
pub(super) const RUN_MARKS: &str = "0123456789()|";

/// Which characters some text holds, once made narrow: one bit for each ASCII code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Alphabet(u128);

impl Alphabet {
    /// All that is not ASCII shares the bit of `DEL`, which is no tile either.
    pub(super) fn of(text: &str) -> Alphabet {
        if text.len() < 128 || !text.is_ascii() {
            let bit = |symbol| 1 << u32::from(narrow(symbol)).min(127);
            return Alphabet(text.chars().fold(0, |bits, symbol| bits | bit(symbol)));
        }
        // On a long row, storing a flag for each byte is faster than shifting 128 bits.
        let mut seen = [false; 256];
        for code in text.bytes() {
            seen[usize::from(code)] = true;
        }
        Alphabet(seen[..128].iter().rev().fold(0, |bits, &seen| bits << 1 | u128::from(seen)))
    }

    #[inline]
    const fn listed(symbols: &str) -> u128 {
        let (mut bits, mut codes) = (0, symbols.as_bytes());
        while let [code, rest @ ..] = codes {
            bits |= 1 << *code;
            codes = rest;
        }
        bits
    }

    pub(super) fn union(self, other: Alphabet) -> Alphabet {
        Alphabet(self.0 | other.0)
    }

    /// How many of `symbols` occur.
    #[inline]
    pub(super) fn count(self, symbols: &str) -> u32 {
        (self.0 & Alphabet::listed(symbols)).count_ones()
    }

    #[inline]
    pub(super) fn has_any(self, symbols: &str) -> bool {
        self.count(symbols) > 0
    }

    #[inline]
    pub(super) fn has_only(self, symbols: &str) -> bool {
        self.0 & !Alphabet::listed(symbols) == 0
    }

    pub(super) fn all(self, test: impl Fn(char) -> bool) -> bool {
        let mut bits = self.0;
        while bits != 0 && test(char::from(bits.trailing_zeros() as u8)) {
            bits &= bits - 1;
        }
        bits == 0
    }
}
