//! Makes text from a file safe to show.

use std::borrow::Cow;
use std::iter::Peekable;
use std::str::Chars;

/// `text` as nothing but text: with no control character, terminal escape sequence or change of
/// writing direction. Tabs and line breaks become spaces.
pub fn plain_text(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe) {
        return Cow::Borrowed(text);
    }
    let mut plain = String::with_capacity(text.len());
    let mut rest = text.chars().peekable();
    while let Some(symbol) = rest.next() {
        match symbol {
            '\x1b' if rest.next_if_eq(&'[').is_some() => skip_parameters(&mut rest),
            '\x1b' if rest.next_if_eq(&']').is_some() => skip_command(&mut rest),
            _ if !is_unsafe(symbol) => plain.push(symbol),
            _ if symbol.is_whitespace() => plain.push(' '),
            _ => {}
        }
    }
    Cow::Owned(plain)
}

/// `text` as a level keeps it: plain, and with no blanks at its ends.
pub(super) fn tidy(text: &str) -> String {
    plain_text(text).trim().to_owned()
}

pub(super) fn is_unsafe(symbol: char) -> bool {
    let bidi = matches!(symbol, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}');
    let unseen = matches!(symbol, '\u{200b}' | '\u{2060}'..='\u{206f}' | '\u{feff}');
    symbol.is_control() || bidi || unseen || matches!(symbol, '\u{2028}' | '\u{2029}')
}

/// Skips the rest of a sequence such as `ESC [ 31 m`, which would be litter without its `ESC`.
fn skip_parameters(rest: &mut Peekable<Chars<'_>>) {
    while rest.next_if(|symbol| ('0'..='?').contains(symbol)).is_some() {}
    rest.next_if(|symbol| ('@'..='~').contains(symbol));
}

/// Skips the rest of a sequence such as `ESC ] 0;name BEL`.
fn skip_command(rest: &mut Peekable<Chars<'_>>) {
    while rest.next_if(|symbol| !symbol.is_control()).is_some() {}
    let mut ahead = rest.clone();
    if (ahead.next(), ahead.next()) == (Some('\x1b'), Some('\\')) {
        *rest = ahead;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leaves_only_text() {
        for (raw, plain) in [
            ("石头 \"café\" \\ 👩‍🔧", "石头 \"café\" \\ 👩‍🔧"),
            ("\x1b[1;31mred\x1b[0m", "red"),
            ("a\x1b]0;name\x07b\x1b]8;;url\x1b\\c", "abc"),
            ("a\u{202e}b\u{2066}c\u{9b}d\0\x7f\x1b", "abcd"),
            ("a\tb\nc\u{2028}d", "a b c d"),
        ] {
            assert_eq!(plain_text(raw), plain);
        }
    }
}
