//! What the characters of a board stand for, by the table in [`Tile::spec`].

pub(crate) use crate::stone::Piece;
use crate::stone::{Rules, Tile};

/// What one character of a board stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    pub(crate) tile: Tile,
    pub(crate) piece: Option<Piece>,
}

/// The squares by ASCII code, since reading looks up every tile of a board.
static STONE: [Option<Square>; 128] = by_code(Rules::Stone);
static CLASSIC: [Option<Square>; 128] = by_code(Rules::Classic);

const fn by_code(rules: Rules) -> [Option<Square>; 128] {
    let mut squares = [None; 128];
    let mut tiles = Tile::ALL;
    while let &[tile, ref later_tiles @ ..] = tiles {
        let mut symbols = tile.spec().symbols;
        while let &[(under, piece, spellings), ref later_symbols @ ..] = symbols {
            let mut codes = spellings.as_bytes();
            while let [code, later_codes @ ..] = codes {
                if under as u8 == rules as u8 {
                    squares[*code as usize] = Some(Square { tile, piece });
                }
                codes = later_codes;
            }
            symbols = later_symbols;
        }
        tiles = later_tiles;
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
        Tile::ALL.iter().flat_map(move |&tile| {
            let symbols = tile.spec().symbols.iter().filter(move |(under, ..)| *under == rules);
            symbols.map(move |&(_, piece, spellings)| {
                (char::from(spellings.as_bytes()[0]), Square { tile, piece })
            })
        })
    }

    /// What `symbol` stands for under `rules`, in any of its spellings.
    pub(crate) fn from_symbol(symbol: char, rules: Rules) -> Option<Square> {
        let squares = if rules == Rules::Stone { &STONE } else { &CLASSIC };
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

/// Whether `symbol` is floor under both sets of rules, or else blank.
pub(super) fn is_floor(symbol: char) -> bool {
    matches!(narrow(symbol), '-' | '_') || symbol.is_whitespace()
}

pub(super) fn is_wall(symbol: char) -> bool {
    narrow(symbol) == '#'
}

pub(super) const STONE_TILES: CharSet = CharSet::of_squares(&STONE);
pub(super) const CLASSIC_TILES: CharSet = CharSet::of_squares(&CLASSIC);
pub(super) const TILES: CharSet = STONE_TILES.with(CLASSIC_TILES);
pub(super) const PLAYERS: CharSet = CharSet::listed("@+Pp");
pub(super) const EXITS: CharSet = CharSet::listed("Ee");
/// The symbols that are letters.
pub(super) const LETTERS: CharSet = CharSet(TILES.0 & (0x3ff_ffff << b'A' | 0x3ff_ffff << b'a'));
/// The symbols that show a puzzle, as against walls, floor and what may be decoration.
pub(super) const PIECES: CharSet = LETTERS.without("O").with(CharSet::listed("@+$*."));
/// The symbols that are far more common in text than in boards, such as `!` and `?`.
pub(super) const PUNCTUATION: CharSet = CharSet(TILES.without("# -_.=~@+$*").0 & !LETTERS.0);
/// The characters of run lengths, with the `|` that ends a row.
pub(super) const RUN_MARKS: CharSet = CharSet::listed("0123456789()|");

/// A set of characters, each made narrow first: one bit for each ASCII code. All other characters
/// share the bit of `DEL`, which is no tile either.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CharSet(u128);

impl CharSet {
    /// The characters that occur in `text`.
    pub(super) fn of(text: &str) -> CharSet {
        if text.len() < 128 || !text.is_ascii() {
            return CharSet(text.chars().fold(0, |bits, symbol| bits | bit(symbol)));
        }
        // On a long row, storing a flag for each byte is faster than shifting 128 bits.
        let mut seen = [false; 256];
        for code in text.bytes() {
            seen[usize::from(code)] = true;
        }
        CharSet(seen[..128].iter().rev().fold(0, |bits, &seen| bits << 1 | u128::from(seen)))
    }

    const fn of_squares(squares: &[Option<Square>; 128]) -> CharSet {
        let (mut bits, mut code) = (0, 0);
        while code < squares.len() {
            bits |= (squares[code].is_some() as u128) << code;
            code += 1;
        }
        CharSet(bits)
    }

    /// As [`CharSet::of`], for an ASCII literal: this is worked out at compile time.
    #[inline(always)]
    const fn listed(symbols: &str) -> CharSet {
        let (mut bits, mut codes) = (0, symbols.as_bytes());
        while let [code, rest @ ..] = codes {
            bits |= 1 << *code;
            codes = rest;
        }
        CharSet(bits)
    }

    pub(super) const fn with(self, other: CharSet) -> CharSet {
        CharSet(self.0 | other.0)
    }

    #[inline(always)]
    pub(super) const fn without(self, symbols: &str) -> CharSet {
        CharSet(self.0 & !CharSet::listed(symbols).0)
    }

    pub(super) fn contains(self, symbol: char) -> bool {
        self.0 & bit(symbol) != 0
    }

    /// How many of `symbols` it has.
    #[inline(always)]
    pub(super) fn count(self, symbols: impl Into<CharSet>) -> u32 {
        (self.0 & symbols.into().0).count_ones()
    }

    #[inline(always)]
    pub(super) fn has_any(self, symbols: impl Into<CharSet>) -> bool {
        self.0 & symbols.into().0 != 0
    }

    #[inline(always)]
    pub(super) fn has_only(self, symbols: impl Into<CharSet>) -> bool {
        self.0 & !symbols.into().0 == 0
    }
}

impl From<&'static str> for CharSet {
    #[inline(always)]
    fn from(symbols: &'static str) -> CharSet {
        CharSet::listed(symbols)
    }
}

fn bit(symbol: char) -> u128 {
    1 << u32::from(narrow(symbol)).min(127)
}
