//! A recipe as a short code, such as `10AB-CDEF-GH2K`.
//!
//! The digits are Crockford's base 32: the generator's version, then the recipe as one number,
//! then two check digits. Every version keeps the first digit and the check where they are, so
//! that a typo is never taken for a code from the future.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Algorithm, Chambers, Difficulty, Generator, Recipe};
use crate::grid::Size;
use crate::stone::format::symbols::narrow;

const NEWEST_VERSION: u8 = Generator::ALL[Generator::ALL.len() - 1].version();

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUP: usize = 4;
const FEWEST_RECIPE_DIGITS: usize = 9;

/// The radices of the recipe's fields. Each is past the largest value that can be generated, so
/// a value that is too large stays too large when it is cut down to fit, and its code is refused.
const SIDE_RADIX: u32 = 1 << 11;
const CHAMBER_RADIX: u32 = 1 << 18;
const CHOICE_RADIX: u32 = 3;

/// Why some text is not a maze's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// No code has this character.
    #[error("{0:?} is not a character of a maze code")]
    Character(char),
    /// Part of it is missing.
    #[error("a maze code has at least 12 letters and digits")]
    TooShort,
    /// The check digits do not match the rest.
    #[error("this maze code has a typo: a character is wrong, missing or out of place")]
    Typo,
    /// It is meant for a later generator, whose version is given.
    #[error(
        "this maze code needs a newer Stone Maze (generator {0}; this is generator {NEWEST_VERSION})"
    )]
    Newer(u8),
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, digit) in
            code_digits(self.generator.version(), pack(self)).into_iter().enumerate()
        {
            if index > 0 && index % GROUP == 0 {
                f.write_char('-')?;
            }
            f.write_char(ALPHABET.as_bytes()[usize::from(digit)].into())?;
        }
        Ok(())
    }
}

/// Takes either case and full-width forms, ignores dashes and blanks, and reads `O` as zero and
/// `I` or `L` as one.
impl FromStr for Recipe {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Recipe, CodeError> {
        let symbols = text.chars().map(narrow).filter(|&symbol| !is_separator(symbol));
        let digits = symbols.map(digit).collect::<Result<Vec<u8>, CodeError>>()?;
        if digits.len() < FEWEST_RECIPE_DIGITS + 3 {
            return Err(CodeError::TooShort);
        }
        let (body, check) = digits.split_at(digits.len() - 2);
        if check != check_digits(body) {
            return Err(CodeError::Typo);
        }
        let version = body[0];
        if version > NEWEST_VERSION {
            return Err(CodeError::Newer(version));
        }
        let generator = Generator::ALL.iter().find(|known| known.version() == version);
        generator.and_then(|&known| unpack(known, number(&body[1..])?)).ok_or(CodeError::Typo)
    }
}

/// The seed goes in first, as the leading digits, so that a small seed makes a short code.
fn pack(recipe: &Recipe) -> u128 {
    let mut number = u128::from(recipe.seed);
    let mut put = |value: u32, radix: u32| {
        number = number * u128::from(radix) + u128::from(value.min(radix - 1));
    };
    if let Chambers::Exactly(count) = recipe.chambers {
        put(count, CHAMBER_RADIX);
    }
    put(u32::from(recipe.chambers != Chambers::Auto), 2);
    put(recipe.difficulty as u32, CHOICE_RADIX);
    put(recipe.algorithm as u32, CHOICE_RADIX);
    put(recipe.size.height, SIDE_RADIX);
    put(recipe.size.width, SIDE_RADIX);
    number
}

fn unpack(generator: Generator, mut number: u128) -> Option<Recipe> {
    let mut take = |radix: u32| {
        let value = number % u128::from(radix);
        number /= u128::from(radix);
        value as u32
    };
    let size = Size::new(take(SIDE_RADIX), take(SIDE_RADIX));
    let algorithm = Algorithm::ALL[take(CHOICE_RADIX) as usize];
    let difficulty = Difficulty::ALL[take(CHOICE_RADIX) as usize];
    let chambers = match take(2) {
        0 => Chambers::Auto,
        _ => Chambers::Exactly(take(CHAMBER_RADIX)),
    };
    Some(Recipe { generator, size, seed: number.try_into().ok()?, algorithm, chambers, difficulty })
}

/// All the digits of a code.
fn code_digits(version: u8, mut number: u128) -> Vec<u8> {
    let mut digits = Vec::new();
    while number > 0 || digits.len() < FEWEST_RECIPE_DIGITS {
        digits.push((number % 32) as u8);
        number /= 32;
    }
    digits.push(version);
    digits.reverse();
    digits.extend(check_digits(&digits));
    digits
}

fn number(digits: &[u8]) -> Option<u128> {
    digits.iter().try_fold(0u128, |number, &digit| Some(number.checked_mul(32)? + digit as u128))
}

/// A remainder by a prime, which any one wrong digit or swap of neighbours changes.
fn check_digits(body: &[u8]) -> [u8; 2] {
    const PRIME: u32 = 1021;
    let rest =
        body.iter().chain(&[0, 0]).fold(1, |rest, &digit| (rest * 32 + digit as u32) % PRIME);
    let check = PRIME - rest;
    [(check / 32) as u8, (check % 32) as u8]
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '-' | '\u{2010}'..='\u{2015}')
}

fn digit(symbol: char) -> Result<u8, CodeError> {
    match symbol.to_ascii_uppercase() {
        'O' => Ok(0),
        'I' | 'L' => Ok(1),
        upper => ALPHABET.find(upper).map(|digit| digit as u8).ok_or(CodeError::Character(symbol)),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::stone::generate::generate;
    use crate::testing::seeded;

    fn spell(digits: &[u8]) -> String {
        digits.iter().map(|&digit| char::from(ALPHABET.as_bytes()[usize::from(digit)])).collect()
    }

    fn recipes() -> impl Strategy<Value = Recipe> {
        let seeds = prop_oneof![0..1000u64, any::<u64>(), Just(u64::MAX)];
        let chambers = proptest::option::of(0..250_000u32);
        let generators = proptest::sample::select(Generator::ALL);
        (generators, Recipe::SIDES, Recipe::SIDES, seeds, 0..3usize, chambers, 0..3usize).prop_map(
            |(generator, width, height, seed, algorithm, chambers, difficulty)| Recipe {
                generator,
                size: Size::new(width, height),
                seed,
                algorithm: Algorithm::ALL[algorithm],
                chambers: chambers.map_or(Chambers::Auto, Chambers::Exactly),
                difficulty: Difficulty::ALL[difficulty],
            },
        )
    }

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn a_code_reads_back_however_it_is_typed(recipe in recipes()) {
            let code = recipe.to_string();
            let sloppy = code.to_lowercase().replace('-', " ").replace('0', "o").replace('1', "l");
            let widen = |symbol| char::from_u32(symbol as u32 + 0xFEE0).unwrap();
            for text in [&code, &sloppy, &code.chars().map(widen).collect()] {
                prop_assert_eq!(text.parse(), Ok(recipe));
            }
        }

        #[test]
        fn one_wrong_digit_or_swap_is_always_caught(recipe in recipes()) {
            let digits = code_digits(recipe.generator.version(), pack(&recipe));
            for place in 0..digits.len() {
                let mut swapped = digits.clone();
                swapped.swap(place, place.saturating_sub(1));
                let replaced = (0..32).map(|d| [&digits[..place], &[d], &digits[place + 1..]].concat());
                for typo in replaced.chain([swapped]).filter(|typo| *typo != digits) {
                    prop_assert_eq!(spell(&typo).parse::<Recipe>(), Err(CodeError::Typo));
                }
            }
        }
    }

    #[test]
    fn a_short_seed_makes_three_groups() {
        let mut recipe = Recipe::new(Size::new(2000, 2000), Recipe::short_seed(399_999));
        recipe.algorithm = Algorithm::Kruskal;
        recipe.difficulty = Difficulty::Hard;
        assert_eq!(recipe.to_string().len(), "0000-0000-0000".len());
    }

    #[test]
    fn each_kind_of_bad_code_is_named() {
        let parse = |text: &str| text.parse::<Recipe>();
        assert_eq!(parse(""), Err(CodeError::TooShort));
        assert_eq!(parse("1000-00?0-0000"), Err(CodeError::Character('?')));
        assert_eq!(parse(&spell(&code_digits(31, 7))), Err(CodeError::Newer(31)));
        assert_eq!(parse(&spell(&code_digits(1, u128::MAX))), Err(CodeError::Typo));
    }

    #[test]
    fn only_a_version_past_the_last_generator_is_newer() {
        let small_maze = pack(&Recipe::new(Size::new(30, 30), 1));
        let parse = |version| spell(&code_digits(version, small_maze)).parse::<Recipe>();
        for (&generator, version) in Generator::ALL.iter().zip(1..) {
            assert_eq!(parse(version).map(|recipe| recipe.generator), Ok(generator));
        }
        for version in NEWEST_VERSION + 1..32 {
            assert_eq!(parse(version), Err(CodeError::Newer(version)));
        }
        assert_eq!(parse(0), Err(CodeError::Typo));
    }

    #[test]
    fn a_refused_recipe_never_prints_as_the_code_of_another_maze() {
        let too_wide = Recipe::new(Size::new(2048 + 10, 10), 1);
        assert!(generate(&too_wide.to_string().parse().unwrap()).is_err());
    }
}
