//! Every string that the window shows, in English and Simplified Chinese.

use std::fmt::{self, Display};

/// Declares each `NAME = "English", "中文";` as a [`Text`]. One that speaks of keys or the mouse goes
/// on with its wording for other devices, such as `Touch: "English", "中文"`.
macro_rules! texts {
    ($($name:ident = $english:literal, $chinese:literal $(, $device:ident: $its_english:literal, $its_chinese:literal)*;)*) => {
        $(pub(crate) const $name: $crate::text::Text = $crate::text::Text::new($english, $chinese)
            .reworded(&[$(($crate::text::Device::$device, $crate::text::Text::new($its_english, $its_chinese))),*]);)*
    };
}

pub(crate) mod arcade;
pub(crate) mod browser;
pub(crate) mod campaign;
pub(crate) mod collection;
pub(crate) mod controls;
mod device;
pub(crate) mod editor;
pub(crate) mod expedition;
pub(crate) mod keys;
pub(crate) mod landmarks;
pub(crate) mod library;
pub(crate) mod map;
pub(crate) mod menu;
pub(crate) mod optimiser;
pub(crate) mod play;
pub(crate) mod problems;
pub(crate) mod relics;
pub(crate) mod review;
pub(crate) mod sharing;

pub use device::Device;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Language {
    #[default]
    English,
    Chinese,
}

impl Language {
    /// The language for a locale such as `zh_CN.UTF-8` or `en-GB`.
    pub(crate) fn of_locale(locale: &str) -> Language {
        if locale.to_ascii_lowercase().starts_with("zh") {
            Language::Chinese
        } else {
            Language::English
        }
    }

    /// Chooses between a level's own two texts, of which the Chinese one is optional.
    pub(crate) fn pick<'a>(self, english: &'a str, chinese: Option<&'a str>) -> &'a str {
        chinese.filter(|_| self == Language::Chinese).unwrap_or(english)
    }
}

/// One phrase in both languages. `{0}` to `{9}` stand for values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Text {
    phrases: [&'static str; 2],
    rewordings: &'static [(Device, Text)],
}

impl Text {
    /// Fails to compile unless both phrases use the same values.
    pub(crate) const fn new(english: &'static str, chinese: &'static str) -> Text {
        assert!(blanks(english) == blanks(chinese), "a translation drops or adds a value");
        Text { phrases: [english, chinese], rewordings: &[] }
    }

    /// Fails to compile if a rewording uses a value that the phrase itself does not.
    const fn reworded(self, rewordings: &'static [(Device, Text)]) -> Text {
        let mut rest = rewordings;
        while let [(_, text), after @ ..] = rest {
            assert!(blanks(text.phrases[0]) & !blanks(self.phrases[0]) == 0, "an unknown value");
            rest = after;
        }
        Text { rewordings, ..self }
    }

    /// As it is put to a player who holds `device`.
    pub(crate) fn on(self, device: Device) -> Text {
        self.rewordings.iter().find(|(own, _)| *own == device).map_or(self, |&(_, text)| text)
    }

    pub(crate) const fn get(self, language: Language) -> &'static str {
        self.phrases[language as usize]
    }

    /// The phrase with its values filled in. Builds no string.
    pub(crate) fn with(self, language: Language, values: &[&dyn Display]) -> impl Display {
        fmt::from_fn(move |f| {
            let mut parts = self.get(language).split('{');
            f.write_str(parts.next().unwrap_or_default())?;
            parts.try_for_each(|part| {
                write!(f, "{}{}", values[usize::from(part.as_bytes()[0] - b'0')], &part[2..])
            })
        })
    }
}

/// A bit for each value that `phrase` uses.
const fn blanks(phrase: &str) -> u16 {
    let (mut rest, mut used) = (phrase.as_bytes(), 0);
    while let [first, after @ ..] = rest {
        match (first, after) {
            (b'{', [digit @ b'0'..=b'9', b'}', ..]) => used |= 1 << (*digit - b'0'),
            (b'{', _) => panic!("a brace must hold one digit"),
            _ => {}
        }
        rest = after;
    }
    used
}

/// A name that is known only at run time, in both languages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Name([String; 2]);

impl Name {
    pub(crate) fn new(word: impl Fn(Language) -> String) -> Name {
        Name([Language::English, Language::Chinese].map(word))
    }

    pub(crate) fn get(&self, language: Language) -> &str {
        &self.0[language as usize]
    }

    /// Both names in one string, so that a save or a record can be listed in either language.
    pub(crate) fn stored(&self) -> String {
        if self.0[0] == self.0[1] { self.0[0].clone() } else { self.0.join("\n") }
    }

    /// The inverse of [`Name::stored`].
    pub(crate) fn restored(stored: &str) -> Name {
        Name::new(|language| Name::from_stored(stored, language).to_owned())
    }

    /// One language's name out of [`Name::stored`].
    pub(crate) fn from_stored(stored: &str, language: Language) -> &str {
        stored
            .split_once('\n')
            .map_or(stored, |(english, chinese)| language.pick(english, Some(chinese)))
    }
}

/// `title` in small letters and with its numbers padded, so that 2 sorts before 10.
pub(crate) fn sort_key(title: &str) -> String {
    let letters: Vec<char> = title.to_lowercase().chars().collect();
    let pad = |run: &[char]| {
        let width = if run[0].is_ascii_digit() { 10 } else { 0 };
        format!("{:0>width$}", String::from_iter(run))
    };
    letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(pad).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn titles_sort_by_the_value_of_their_numbers() {
        let mut titles = ["Microban 10", "10. Pits", "microban 9", "2. Paths"];
        titles.sort_by_key(|title| sort_key(title));
        assert_eq!(titles, ["2. Paths", "10. Pits", "microban 9", "Microban 10"]);
    }

    #[test]
    fn values_go_where_each_language_puts_them() {
        let text = Text::new("{0} of {1}", "{1}之{0}");
        assert_eq!(text.with(Language::English, &[&1, &"two"]).to_string(), "1 of two");
        assert_eq!(text.with(Language::Chinese, &[&1, &"二"]).to_string(), "二之1");
    }

    #[test]
    fn every_chinese_locale_gets_chinese() {
        for (locale, is_chinese) in
            [("zh_CN.UTF-8", true), ("zh-Hant-TW", true), ("en_GB", false), ("C", false)]
        {
            assert_eq!(Language::of_locale(locale) == Language::Chinese, is_chinese, "{locale}");
        }
    }
}
