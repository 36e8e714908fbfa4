//! How much one line that the grammar does not call a row still looks like one.

use super::super::scan::{LineKind, ScannedLine, non_tiles};
use super::super::symbols::{EXITS, LETTERS, PIECES, PLAYERS, PUNCTUATION, TILES, is_wall, narrow};

/// From the least like a row to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    /// Such as `Test`, `Level 1`, `#1!`, `// set` or `^^^^^`.
    Text,
    /// Tiles that spell a word or follow the mark of a comment, such as `STEP` or `; S`.
    Word,
    /// Tiles with run lengths or with one other character, such as ` S x T`.
    Mistyped,
    /// Such as ` S   T`.
    Tiles,
}

impl Likeness {
    pub(super) fn of(line: &ScannedLine<'_>) -> Likeness {
        if line.non_tiles > 1 || line.kind == LineKind::Note || is_punctuated_text(line) {
            Likeness::Text
        } else if has_english_word(line) || is_comment(line) {
            if line.has_capitalised_word() { Likeness::Text } else { Likeness::Word }
        } else if line.chars.has_only(TILES) {
            Likeness::Tiles
        } else {
            Likeness::Mistyped
        }
    }
}

/// Whether it is a row with one wrong character, wherever it stands.
pub(in crate::stone::format) fn is_mistyped_row(line: &ScannedLine<'_>) -> bool {
    if line.kind != LineKind::Text || line.non_tiles != 1 {
        return false;
    }
    if has_english_word(line) || is_comment(line) || line.chars.has_any(PUNCTUATION) {
        return line.is_framed() && !line.is_heading() && !line.has_capitalised_word();
    }
    let at = non_tiles(line.body).next().unwrap_or(0);
    let beside = [line.body[..at].chars().next_back(), line.body[at..].chars().nth(1)];
    let has_pieces =
        line.chars.count(PIECES) > 1 && (line.chars.has_any(PLAYERS) || line.is_framed());
    beside.into_iter().flatten().any(is_wall) && line.has_walls(2)
        || line.has_inner_wall() && line.has_walls(4) && line.is_framed()
        || has_pieces && line.chars.has_any("#@$")
}

/// Whether it is like `##xx###` or `#  x #`, given that it touches a wall with gaps.
pub(super) fn is_mistyped_wall(line: &ScannedLine<'_>) -> bool {
    let is_short = line.non_tiles == 1 || line.non_tiles == 2 && line.body.is_ascii();
    let is_spaced = line.non_tiles == 1 && line.body.contains("  ");
    let has_walls = line.is_framed() || line.has_walls(3);
    is_short && has_walls && (is_spaced || !line.is_heading()) && !has_english_word(line)
}

/// Whether it is text, given that it stands between two rulers.
pub(super) fn is_banner_text(line: &ScannedLine<'_>) -> bool {
    let has_player = line.chars.has_any(PLAYERS);
    let cases = [char::is_uppercase, char::is_lowercase, char::is_numeric];
    let is_in_one_case = |part: &str| cases.iter().any(|&case| part.chars().all(case));
    let is_text = match Likeness::of(line) {
        Likeness::Text => {
            line.has_capitalised_word()
                || line.non_tiles > 2
                || !has_player
                || is_punctuated_text(line)
        }
        // `# %STE #` is a level whose player is mistyped, and `# SET 1 #` is not.
        Likeness::Word if !line.chars.has_only(TILES) => {
            line.body.trim_matches(is_wall).split_whitespace().all(is_in_one_case)
        }
        Likeness::Word => {
            !has_player
                || !line.chars.has_any(EXITS)
                || !line.is_framed() && !line.body.contains("  ")
        }
        _ => !line.chars.has_any(PIECES),
    };
    is_text
        && matches!(line.kind, LineKind::Text | LineKind::Label)
        && (line.is_heading() || !line.is_framed())
}

/// Whether the tiles in it that are also punctuation are there as punctuation.
fn is_punctuated_text(line: &ScannedLine<'_>) -> bool {
    let is_repeated = |mark| line.body.len() > 1 && line.body.chars().all(|symbol| symbol == mark);
    let is_mistyped = line.non_tiles == 1 && line.has_walls(1) && !line.is_heading();
    line.chars.has_any(PUNCTUATION)
        && (line.body.starts_with(is_repeated)
            || line.body.trim_start_matches(['#', ' ']).starts_with("// ") && !line.is_framed()
            || line.body.starts_with("//#")
            || line.is_heading() && !line.chars.has_any(LETTERS) && !line.body.contains("  ")
            || (line.is_heading() || !line.is_framed()) && has_english_word(line)
            || !line.is_framed() && !line.chars.has_only(TILES) && !is_mistyped)
}

/// Whether it starts with `; `, unless that is a slip in the indentation of a row.
fn is_comment(line: &ScannedLine<'_>) -> bool {
    line.body.starts_with("; ") && !line.body.starts_with(";  ")
}

/// Whether a word in it starts as an English one can: `STEP`, but not `PSTE`. Few words of tiles
/// start with a vowel and many rows do, so those count only with a capital and a small letter.
fn has_english_word(line: &ScannedLine<'_>) -> bool {
    let is_vowel = |letter: char| "aeiouAEIOU".contains(letter);
    line.words().any(|word| {
        let mut letters = word.chars().map(narrow);
        let [first, second, third] = [(); 3].map(|()| letters.next().unwrap_or_default());
        let start = [first, second].map(|letter| letter.to_ascii_lowercase());
        let is_blend = matches!(start, ['s', 't' | 'p'] | ['s' | 't' | 'p' | 'g', 'h']);
        if is_vowel(first) {
            first.is_uppercase() && second.is_lowercase()
        } else {
            is_vowel(second) || is_blend && is_vowel(third)
        }
    })
}
