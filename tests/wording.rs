//! No text tells a player to press a key or click a mouse that they do not have.

use std::fs;
use std::path::{Path, PathBuf};

const KEYBOARD_WORDS: [&str; 31] = [
    "key",
    "keys",
    "keyboard",
    "Ctrl",
    "Shift",
    "Esc",
    "Enter",
    "Tab",
    "Space",
    "Del",
    "Home",
    "PgUp",
    "Arrows",
    "click",
    "Click",
    "mouse",
    "wheel",
    "Wheel",
    "按键",
    "方向键",
    "键盘",
    "任意键",
    "空格",
    "单击",
    "鼠标",
    "滚轮",
    "右键",
    "中键",
    "回车",
    "Keys",
    "WASD",
];

/// Texts that use such a word in another sense, or that only a keyboard's player sees.
const EXCUSED: [&str; 8] =
    ["START", "BAD_SIZE", "BAD_SEED", "BAD_SIDE", "HOME", "KEYS", "PRESS_A_KEY", "DEFAULT_KEYS"];

fn speaks_of_keys(phrase: &str) -> bool {
    let has = |word: &str| match word.is_ascii() {
        true => phrase.split(|letter: char| !letter.is_ascii_alphabetic()).any(|it| it == word),
        false => phrase.contains(word),
    };
    KEYBOARD_WORDS.into_iter().any(has)
}

fn files(folder: &str) -> impl Iterator<Item = (PathBuf, String)> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    entries.map(|entry| entry.unwrap().path()).map(|path| {
        let text = fs::read_to_string(&path).unwrap();
        (path, text.replace('\r', ""))
    })
}

/// The name of each entry of a `texts!`, and what follows that.
fn entries(source: &str) -> impl Iterator<Item = (&str, &str)> {
    let body = source.split_once("\ntexts! {").map_or("", |(_, body)| body);
    body.split("\";\n").filter_map(|entry| {
        let (head, wordings) = entry.split_once(" = \"")?;
        Some((head.split_whitespace().last()?, wordings))
    })
}

/// What `device` shows of an entry, in both languages.
fn wording<'a>(wordings: &'a str, device: &str) -> &'a str {
    let own = wordings.split_once(device).map_or(wordings, |(_, own)| own);
    ["Touch: \"", "Pad: \""].iter().fold(own, |own, next| own.split(next).next().unwrap())
}

#[test]
fn every_text_about_keys_is_reworded_for_touch_and_for_a_gamepad() {
    let (mut about_keys, mut faults) = (0, Vec::new());
    for (_, source) in files("src/text") {
        for (name, wordings) in entries(&source).filter(|(name, _)| !EXCUSED.contains(name)) {
            about_keys += usize::from(speaks_of_keys(wordings));
            for device in ["Touch: \"", "Pad: \""] {
                if speaks_of_keys(wording(wordings, device)) {
                    faults.push(format!("{name} for {device}{}", wording(wordings, device)));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(about_keys > 30, "only {about_keys} were found, so the files were misread");
}

#[test]
fn no_text_in_the_campaign_names_a_key_itself() {
    let mut texts = 0;
    for (path, source) in files("levels/campaign") {
        for line in source.lines().filter(|line| line.starts_with("Text")) {
            texts += 1;
            // The arrows of this one are cut into the floor.
            let is_excused = line.contains("Arrows in the floor");
            assert!(is_excused || !speaks_of_keys(line), "{}: {line}", path.display());
        }
    }
    assert!(texts > 30, "{texts}");
}
