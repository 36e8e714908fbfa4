//! The letters of GNU Unifont, made bold and proportional.

use std::sync::{LazyLock, Mutex, PoisonError};

use unifont_bitmap::Unifont;

const SPACE_WIDTH: i32 = 5;
/// The font centres these marks, whereas Simplified Chinese sets them against their word. Each is
/// drawn as its ASCII form, so many pixels into its square.
const WIDE_MARKS: [(char, char, u32); 7] = [
    ('，', ',', 2),
    ('：', ':', 3),
    ('；', ';', 3),
    ('！', '!', 3),
    ('？', '?', 2),
    ('（', '(', 10),
    ('）', ')', 2),
];

#[derive(Clone, Copy, Debug)]
pub(super) struct Glyph {
    /// Bit 0 is the leftmost pixel.
    pub(super) rows: [u16; 16],
    pub(super) advance: i32,
}

impl Glyph {
    pub(super) fn of(letter: char) -> Glyph {
        static ASCII: LazyLock<[Glyph; 128]> =
            LazyLock::new(|| std::array::from_fn(|code| Glyph::load(code as u8 as char)));
        ASCII.get(letter as usize).copied().unwrap_or_else(|| Glyph::load(letter))
    }

    fn load(letter: char) -> Glyph {
        if letter.is_whitespace() || letter.is_control() {
            return Glyph { rows: [0; 16], advance: SPACE_WIDTH };
        }
        if let Some(&(_, ascii, indent)) = WIDE_MARKS.iter().find(|mark| mark.0 == letter) {
            return Glyph { rows: Glyph::load(ascii).rows.map(|row| row << indent), advance: 16 };
        }
        // The font is stored compressed, and unpacks 256 letters at a time when first needed.
        static FONT: LazyLock<Mutex<Box<Unifont>>> =
            LazyLock::new(|| Mutex::new(Box::new(Unifont::open())));
        let mut font = FONT.lock().unwrap_or_else(PoisonError::into_inner);
        // Its slashed zero turns into a blot when it is made bold.
        let bitmap = font.load_bitmap(if letter == '0' { 'O' } else { letter }.into());
        let byte = |index: usize| bitmap.get_bytes()[index].reverse_bits();
        if bitmap.is_wide() {
            let rows = std::array::from_fn(|y| u16::from_le_bytes([byte(2 * y), byte(2 * y + 1)]));
            Glyph { rows, advance: 16 }
        } else {
            Glyph::narrow(letter, std::array::from_fn(|y| byte(y).into()))
        }
    }

    /// Makes a half-width glyph bold and trims its sides.
    fn narrow(letter: char, rows: [u16; 16]) -> Glyph {
        // Each stroke gains a pixel, except where that would close a gap, as in `m`.
        let rows = rows.map(|row| row | (row << 1 & !(row >> 1)));
        let columns = rows.iter().fold(0, |all, row| all | row);
        match letter {
            // Digits share one width, so that a running counter does not jitter.
            '0'..='9' => Glyph { rows: rows.map(|row| row >> 1), advance: 8 },
            // A combining accent is drawn back over the letter before it.
            '\u{300}'..='\u{36f}' => Glyph { rows, advance: 0 },
            _ if columns == 0 => Glyph { rows, advance: SPACE_WIDTH },
            _ => {
                let left = columns.trailing_zeros();
                Glyph {
                    rows: rows.map(|row| row >> left),
                    advance: (17 - columns.leading_zeros() - left) as i32,
                }
            }
        }
    }
}
