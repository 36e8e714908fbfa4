//! A level as the fragment of a web address: the part after `#`.
//!
//! A fragment is a kind, a hyphen and a payload, all in letters, digits and hyphens, and it ends in
//! a letter or a digit. So no chat program takes a part of it for punctuation or for markup. Each
//! kind can tell when its end is missing: a code's length is stated, a hash has only one length, and
//! a level is a zlib stream, which ends in a checksum. `docs/sharing.md` gives the formats.

use data_encoding::BASE32_DNSSEC;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::Level;
use super::format::{Collection, FileError, plain_text, read_level, write_level};
use super::generate::{CodeError, Recipe};
use crate::grid::Size;

/// In characters. With an address before it, it still fits a chat message of 2,000.
pub(crate) const LONGEST_FRAGMENT: usize = 1900;
/// The most bytes of a level's text, and the most tiles of its board.
const LARGEST_LEVEL: usize = 1 << 16;
const LEVEL_VERSION: char = '1';
const BEST_COMPRESSION: u8 = 9;
/// A code with more digits than this says how many, as in `code16-`.
const USUAL_CODE_DIGITS: usize = 12;
const HASH_DIGITS: usize = 16;
const SHORTEST_LONE_PAYLOAD: usize = 8;
/// A message quotes so many characters of a fragment that it cannot read.
const LONGEST_QUOTE: usize = 24;
const KINDS: [&str; 4] = ["code", "ladder", "campaign", "level"];

/// What a link leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WebLink {
    Maze(Recipe),
    /// A maze that is played as a rung of the ladder.
    Ladder(Recipe),
    /// The hash of a level of the campaign.
    Campaign(String),
    /// Its solution is never written.
    Level(Box<Level>),
}

/// The level does not fit in a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TooBigToLink;

/// Why a fragment leads nowhere.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LinkError {
    /// It has the start of the fragment, as plain text.
    #[error("This is no link or code of Stone Maze: \"{0}\"")]
    Unknown(String),
    #[error("This link is cut short or damaged. Ask for it again, and copy all of it.")]
    Damaged,
    #[error("This link needs a newer Stone Maze.")]
    Newer,
    #[error("This link holds more than any link may.")]
    TooLarge,
    #[error("This link does not work: {0}")]
    Code(CodeError),
    #[error("The level in this link is broken: {0}")]
    Level(FileError),
}

impl WebLink {
    /// Whether a board of this size may fit. If not, there is no need to build it.
    pub(crate) fn may_hold(size: Size) -> bool {
        size.area() <= LARGEST_LEVEL
    }

    pub(crate) fn fragment(&self) -> Result<String, TooBigToLink> {
        match self {
            WebLink::Maze(recipe) => Ok(write_code("code", recipe)),
            WebLink::Ladder(recipe) => Ok(write_code("ladder", recipe)),
            WebLink::Campaign(hash) => Ok(format!("campaign-{hash}")),
            WebLink::Level(level) if !WebLink::may_hold(level.board.size()) => Err(TooBigToLink),
            WebLink::Level(level) => {
                let whole = Level { solution: None, ..Level::clone(level) };
                // Long remarks must not keep a small level from being shared.
                pack_level(&whole).or_else(|_| pack_level(&Level { extra: Vec::new(), ..whole }))
            }
        }
    }

    /// The fragment of a link in `text`, such as a chat message. A level file that only mentions a
    /// link has none.
    pub(crate) fn find(text: &str) -> Option<&str> {
        let text = Some(text.trim()).filter(|text| text.len() <= LARGEST_LEVEL)?;
        // Chinese is written with no space before or after a link.
        let words = || text.split(|letter: char| !letter.is_ascii_graphic());
        let fragment = words().find_map(in_address).or_else(|| words().find_map(standing_alone))?;
        let is_message =
            !text.contains('\n') || matches!(Collection::from_text(text), Err(FileError::NoLevel));
        is_message.then_some(fragment)
    }

    /// Reads a fragment, or a maze's bare code. Whatever follows it after punctuation is ignored.
    pub(crate) fn read(fragment: &str) -> Result<WebLink, LinkError> {
        if fragment.len() > LARGEST_LEVEL {
            return Err(LinkError::TooLarge);
        }
        let Some((kind, digits, payload)) = split_kind(fragment) else {
            return match trimmed(fragment).parse() {
                Ok(recipe) => Ok(WebLink::Maze(recipe)),
                Err(CodeError::Newer(_)) => Err(LinkError::Newer),
                Err(_) => Err(LinkError::Unknown(quote(fragment))),
            };
        };
        let payload = before_punctuation(payload);
        match kind {
            "code" => read_code(payload, digits).map(WebLink::Maze),
            "ladder" => read_code(payload, digits).map(WebLink::Ladder),
            "campaign" => {
                let is_hash = payload.bytes().all(|digit| digit.is_ascii_hexdigit());
                (is_hash && payload.len() == HASH_DIGITS)
                    .then(|| WebLink::Campaign(payload.to_ascii_lowercase()))
                    .ok_or(LinkError::Damaged)
            }
            _ => unpack_level(payload).map(|level| WebLink::Level(Box::new(level))),
        }
    }
}

/// A fragment's kind, the count of digits after that if it has one, and its payload.
fn split_kind(fragment: &str) -> Option<(&'static str, Option<usize>, &str)> {
    let (head, payload) = fragment.split_once('-')?;
    let name = head.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let kind = KINDS.into_iter().find(|kind| kind.eq_ignore_ascii_case(name))?;
    Some((kind, head[name.len()..].parse().ok(), payload))
}

fn in_address(word: &str) -> Option<&str> {
    let fragment = before_punctuation(word.rsplit_once('#')?.1);
    (split_kind(fragment).is_some() || fragment.parse::<Recipe>().is_ok()).then_some(fragment)
}

/// A fragment with no `#` before it. A name such as `level-3` or `level-10-again.txt` is none.
fn standing_alone(word: &str) -> Option<&str> {
    let word = trimmed(word).trim_start_matches(['"', '\'', '(', '<', '[', '*', '`']);
    let (.., payload) = split_kind(word)?;
    (payload.len() >= SHORTEST_LONE_PAYLOAD && !payload.contains('.')).then_some(word)
}

/// A chat program may take the words that follow a link for a part of it.
fn before_punctuation(text: &str) -> &str {
    let is_foreign = |letter: char| !letter.is_ascii_alphanumeric() && letter != '-';
    trimmed(text.split(is_foreign).next().unwrap_or_default())
}

fn trimmed(text: &str) -> &str {
    text.trim_end_matches(|letter: char| !letter.is_alphanumeric())
}

fn quote(fragment: &str) -> String {
    let plain = plain_text(fragment);
    let mut letters = plain.chars();
    let start = String::from_iter(letters.by_ref().take(LONGEST_QUOTE));
    if letters.next().is_some() { start + "…" } else { start }
}

fn count_digits(code: &str) -> usize {
    code.chars().filter(|letter| letter.is_alphanumeric()).count()
}

fn write_code(kind: &str, recipe: &Recipe) -> String {
    let code = recipe.to_string();
    match count_digits(&code) {
        USUAL_CODE_DIGITS => format!("{kind}-{code}"),
        digits => format!("{kind}{digits}-{code}"),
    }
}

/// The check digits alone would pass one in a thousand of the codes that have lost their end.
fn read_code(code: &str, digits: Option<usize>) -> Result<Recipe, LinkError> {
    if count_digits(code) < digits.unwrap_or(USUAL_CODE_DIGITS) {
        return Err(LinkError::Damaged);
    }
    code.parse().map_err(LinkError::Code)
}

fn pack_level(level: &Level) -> Result<String, TooBigToLink> {
    let text = Some(write_level(level)).filter(|text| text.len() <= LARGEST_LEVEL);
    let packed = compress_to_vec_zlib(text.ok_or(TooBigToLink)?.as_bytes(), BEST_COMPRESSION);
    let fragment = format!("level-{LEVEL_VERSION}{}", BASE32_DNSSEC.encode(&packed));
    if fragment.len() <= LONGEST_FRAGMENT { Ok(fragment) } else { Err(TooBigToLink) }
}

fn unpack_level(payload: &str) -> Result<Level, LinkError> {
    let Some(digits) = payload.strip_prefix(LEVEL_VERSION) else {
        let is_newer = payload.starts_with(|first| first > LEVEL_VERSION && first <= '9');
        return Err(if is_newer { LinkError::Newer } else { LinkError::Damaged });
    };
    let packed = BASE32_DNSSEC.decode(digits.as_bytes()).map_err(|_| LinkError::Damaged)?;
    let text = decompress_to_vec_zlib_with_limit(&packed, LARGEST_LEVEL).map_err(|error| {
        let is_large = error.status == TINFLStatus::HasMoreOutput;
        if is_large { LinkError::TooLarge } else { LinkError::Damaged }
    })?;
    let text = String::from_utf8(text).map_err(|_| LinkError::Damaged)?;
    let level = read_level(&text).map_err(LinkError::Level)?;
    if WebLink::may_hold(level.board.size()) { Ok(level) } else { Err(LinkError::TooLarge) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stone::generate::generate;

    const FIXTURE: &str = include_str!("../../tests/fixtures/links-v1.txt");

    fn link_to(level: &str) -> WebLink {
        WebLink::Level(Box::new(read_level(level).unwrap()))
    }

    fn packed(text: &str) -> String {
        format!("level-1{}", BASE32_DNSSEC.encode(&compress_to_vec_zlib(text.as_bytes(), 6)))
    }

    /// What the lines of the fixture lead to. The level has every tile.
    fn links() -> [WebLink; 5] {
        let level = "#########\n#PSTHO~=#\n#/^!?G E#\n#########\nTitle: All <b>\nTitle-zh: 全部\n\
                     Link: 6,3 <- 4,2 3,3";
        [
            WebLink::Maze(Recipe::expedition(Size::new(40, 40), 7)),
            WebLink::Maze(Recipe::new(Size::new(9, 5), u64::MAX)),
            WebLink::Ladder(Recipe::new(Size::new(6, 4), 1)),
            WebLink::Campaign("2f404234e35035e4".into()),
            link_to(level),
        ]
    }

    #[test]
    fn the_links_of_version_1_open_and_so_do_those_written_now() {
        let written = links().map(|link| link.fragment().unwrap());
        assert_eq!(FIXTURE.lines().count(), written.len(), "{}", written.join("\n"));
        for ((old, new), link) in FIXTURE.lines().zip(&written).zip(links()) {
            assert!(new.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-'), "{new}");
            for fragment in [old, new, &new.to_uppercase(), &format!("{new}%E5%90%A7")] {
                assert_eq!(WebLink::read(fragment).as_ref(), Ok(&link));
            }
        }
    }

    #[test]
    fn a_link_that_has_lost_any_of_its_end_is_refused() {
        let long_codes =
            (0..2000).map(|seed| WebLink::Maze(Recipe::new(Size::new(9, 5), (1 << 24) + seed)));
        for link in links().into_iter().chain(long_codes) {
            let fragment = link.fragment().unwrap();
            for end in fragment.find('-').unwrap() + 1..fragment.len() {
                assert_eq!(WebLink::read(&fragment[..end]), Err(LinkError::Damaged), "{fragment}");
            }
        }
    }

    #[test]
    fn a_link_is_found_in_a_message_but_not_in_a_level_or_a_name() {
        let fragment = FIXTURE.lines().last().unwrap();
        for message in [
            "{}",
            "#{}\n",
            "\"{}\"",
            "Try (https://a.example/b/#{}).",
            "Try this:\nhttps://a.example/#{}.Have fun\n",
            "level-3 is hard, and level-444444444 too: https://a.example/#{}",
            "试试https://a.example/#{}吧",
        ] {
            let message = message.replace("{}", fragment);
            assert_eq!(WebLink::find(&message).map(WebLink::read), Some(Ok(links()[4].clone())));
        }
        assert_eq!(WebLink::find("https://a.example/#2000-G42G-18JP"), Some("2000-G42G-18JP"));
        let level = format!("#####\n#@$.#\n#####\nUrl: https://a.example/#{fragment}");
        for other in [
            "#####|#@$.#|#####",
            "level-1.txt",
            "Url: #level-1\n#@$.#",
            "level-3",
            "level-10-again.txt",
            &level,
        ] {
            assert_eq!(WebLink::find(other), None);
        }
    }

    #[test]
    fn each_kind_of_bad_link_is_named() {
        let hostile = format!("\x1b[31m<b>\u{202e}{}", "x".repeat(99));
        for (fragment, error) in [
            (hostile, LinkError::Unknown(format!("<b>{}…", "x".repeat(21)))),
            ("level-2abc".into(), LinkError::Newer),
            ("code-1000-0000-0000".into(), LinkError::Code(CodeError::Typo)),
            (packed("words"), LinkError::Level(FileError::NoLevel)),
            (packed(&" ".repeat(1 << 17)), LinkError::TooLarge),
            (packed("300#|#@$.295-#|300(#298-#|)300#"), LinkError::TooLarge),
        ] {
            assert_eq!(WebLink::read(&fragment), Err(error));
        }
    }

    #[test]
    fn a_level_loses_its_solution_and_then_its_remarks_before_it_is_too_big() {
        let bare = "#####\n#@$.#\n#####\nTitle: Small\n";
        let remark: String = (0..999).map(|number| format!("{} ", number * number)).collect();
        for notes in ["Solution: R".to_owned(), format!("Remark: {remark}")] {
            let fragment = link_to(&format!("{bare}{notes}")).fragment().unwrap();
            assert_eq!(WebLink::read(&fragment), Ok(link_to(bare)));
        }
        let maze = generate(&Recipe::new(Size::new(60, 60), 1)).unwrap();
        assert_eq!(WebLink::Level(Box::new(maze)).fragment(), Err(TooBigToLink));
    }
}
