//! Saving one level keeps the rest of its file.

use encoding_rs::{GBK, WINDOWS_1252};

use super::super::splice::{SpliceError, append_level, replace_level};
use super::*;

const NEW: &str = "#PE#\nTitle: New\nSolution: r\n";

fn replaced(file: &str, number: usize) -> String {
    String::from_utf8(replace_level(file.as_bytes(), number, &only_level(NEW)).unwrap()).unwrap()
}

#[test]
fn replacing_keeps_other_levels_remarks_and_line_ends() {
    let file =
        |second: &str| format!("; My set\n\n#P x E#\n\n; 2\n{second}a remark\n\n; 3\n5#|#@$.#|5#");
    let old = file(&format!("{GATE}Title: Old\nLink: 7,3 <- 6,2\nSolution: rRR\ndrrru\n"));
    for end in ["\n", "\r\n", "\r"] {
        assert_eq!(replaced(&old.replace('\n', end), 2), file(NEW).replace('\n', end));
    }
    assert_eq!(replaced(&old, 1), old.replace("#P x E#\n", NEW));
    assert_eq!(replaced(&old, 3), old.replace("5#|#@$.#|5#", NEW));
}

#[test]
fn a_remark_does_not_come_to_name_the_next_level() {
    let old = format!("{GATE}a remark\nTitle: Old\n\n{GATE}");
    assert_eq!(replaced(&old, 1), format!("#PE#\na remark\nTitle: New\nSolution: r\n\n{GATE}"));
}

#[test]
fn titles_stay_above_in_a_file_that_has_them_there() {
    let old = format!("Title: One\n{GATE}\nTitle: Two\n{GATE}");
    assert_eq!(titles(replaced(&old, 2)), ["One", "New"]);
    let (appended, _) = append_level(old.as_bytes(), &only_level(NEW)).unwrap();
    assert_eq!(titles(appended), ["One", "Two", "New"]);
}

#[test]
fn appending_leaves_one_blank_line() {
    for (old, gap, number) in
        [("", "", 1), ("; notes\n", "\n", 1), ("#@$.#", "\n\n", 2), ("#@$.#\n\n", "", 2)]
    {
        let expected = (format!("{old}{gap}{NEW}").into_bytes(), number);
        assert_eq!(append_level(old.as_bytes(), &only_level(NEW)), Ok(expected));
    }
}

#[test]
fn the_encoding_is_kept_if_it_has_the_characters() {
    type Encode = fn(&str) -> Vec<u8>;
    let encodings: [(&str, Encode); 4] = [
        ("石头", |text| GBK.encode(text).0.into()),
        ("Café", |text| WINDOWS_1252.encode(text).0.into()),
        ("\u{feff}石头", |text| utf16(text, u16::to_be_bytes)),
        ("\u{feff}Café", |text| text.into()),
    ];
    for (title, encode) in encodings {
        let old = format!("{title}\n{GATE}\n");
        let (new, _) = append_level(&encode(&old), &only_level(NEW)).unwrap();
        assert_eq!(new, encode(&(old + NEW)));
    }
    let old = WINDOWS_1252.encode("Café\n#PE#\n").0;
    let (new, _) = append_level(&old, &only_level("#PE#\nTitle: 门")).unwrap();
    assert_eq!(new, "Café\n#PE#\n\n#PE#\nTitle: 门\n".as_bytes());
}

#[test]
fn what_would_lose_something_is_refused() {
    let level = only_level(NEW);
    assert_eq!(replace_level(slc::SLC.as_bytes(), 1, &level), Err(SpliceError::Slc));
    assert_eq!(append_level(slc::SLC.as_bytes(), &level), Err(SpliceError::Slc));
    assert_eq!(replace_level(GATE.as_bytes(), 2, &level), Err(SpliceError::NoSuchLevel(2)));
    assert_eq!(append_level(b"\xef\xbb\xbf#PE#\n\xff", &level), Err(SpliceError::DamagedText));
}
