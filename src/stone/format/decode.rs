//! From a file's bytes to text, and back.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How many bytes a guess looks at.
const SAMPLE: usize = 16 << 10;

/// How a file spells its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Encoding {
    charset: &'static encoding_rs::Encoding,
    has_bom: bool,
}

impl Encoding {
    pub(super) const UTF_8: Encoding = Encoding { charset: UTF_8, has_bom: false };

    pub(super) const MARKED_UTF_8: Encoding = Encoding { charset: UTF_8, has_bom: true };

    /// Bytes that mean nothing in this encoding become U+FFFD.
    pub(super) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        self.charset.decode_with_bom_removal(bytes).0
    }

    /// Whether every one of `bytes` means something in this encoding.
    pub(super) fn is_valid(self, bytes: &[u8]) -> bool {
        !self.charset.decode_with_bom_removal(bytes).1
    }

    /// `text` in this encoding, or `None` if that lacks one of its characters.
    pub(super) fn encode(self, text: &str) -> Option<Vec<u8>> {
        let text = if self.has_bom { Cow::Owned(format!("\u{feff}{text}")) } else { text.into() };
        // `encoding_rs` reads UTF-16 but does not write it.
        if self.charset == UTF_16LE {
            return Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        }
        if self.charset == UTF_16BE {
            return Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        let (bytes, _, lacks_some) = self.charset.encode(&text);
        (!lacks_some).then(|| bytes.into_owned())
    }
}

/// The text of a file that has no board to tell its encoding by.
pub(crate) fn guess_text(bytes: &[u8]) -> Cow<'_, str> {
    candidates(bytes)[0].decode(bytes)
}

/// The encodings that `bytes` may be in, the likeliest first. There is at least one.
pub(super) fn candidates(bytes: &[u8]) -> Vec<Encoding> {
    if let Some((charset, _)) = encoding_rs::Encoding::for_bom(bytes) {
        return vec![Encoding { charset, has_bom: true }];
    }
    let mut charsets = Vec::new();
    let head = &bytes[..bytes.len().min(SAMPLE)];
    let zeros = |parity| head.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (0, 0) => {}
        (even, odd) if even > odd => charsets.extend([UTF_16BE, UTF_16LE]),
        _ => charsets.extend([UTF_16LE, UTF_16BE]),
    }
    match str::from_utf8(bytes) {
        Ok(text) if is_gbk_by_chance(text) => charsets.extend([GBK, UTF_8]),
        Ok(_) => charsets.push(UTF_8),
        Err(_) => charsets.extend(eight_bit_charsets(bytes)),
    }
    charsets.into_iter().map(|charset| Encoding { charset, has_bom: false }).collect()
}

/// Whether `text` came from a picture or the like, where a row of tiles would be mere chance.
pub(super) fn is_binary(text: &str) -> bool {
    let head = &text[..text.floor_char_boundary(SAMPLE)];
    let is_odd = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    head.trim_end_matches(['\0', '\x1a']).bytes().filter(is_odd).count() > 64 + head.len() / 32
}

/// A few hanzi in GBK can be valid UTF-8 as well, as 石头 is. What gives them away is letters
/// that no common alphabet has.
pub(super) fn is_gbk_by_chance(text: &str) -> bool {
    // Latin, Vietnamese, Greek to Cyrillic, and Hebrew to Arabic.
    let is_common = |symbol| matches!(u32::from(symbol), 0..=0x17f | 0x1a0..=0x1b0 | 0x386..=0x45f | 0x5d0..=0x669);
    let is_hanzi_byte = |byte: u8| byte.is_ascii() || (0xa1..0xe0).contains(&byte);
    !text.is_ascii() && text.bytes().all(is_hanzi_byte) && !text.chars().all(is_common)
}

fn eight_bit_charsets(bytes: &[u8]) -> [&'static encoding_rs::Encoding; 3] {
    let lines = bytes.split_inclusive(|byte| b"\n\r".contains(byte));
    let sample: Vec<u8> =
        lines.filter(|line| !line.is_ascii()).flatten().copied().take(SAMPLE).collect();
    if is_damaged_utf8(&sample) {
        [UTF_8, GBK, WINDOWS_1252]
    } else if has_hanzi(&sample) || detect(&sample) == GBK {
        [GBK, WINDOWS_1252, UTF_8]
    } else {
        [WINDOWS_1252, GBK, UTF_8]
    }
}

/// Other encodings spell a valid UTF-8 sequence now and then, but not most of the time.
fn is_damaged_utf8(sample: &[u8]) -> bool {
    let (mut valid, mut invalid) = (0, 0);
    for chunk in sample.utf8_chunks() {
        valid += chunk.valid().bytes().filter(|byte| !byte.is_ascii()).count();
        invalid += chunk.invalid().len();
    }
    valid > 4 * invalid
}

/// A title is too short for the detector to be sure of. Common hanzi are pairs of high bytes,
/// whereas Latin-1 has them singly, or in pairs inside a word, as in "Größe".
fn has_hanzi(sample: &[u8]) -> bool {
    let (mut paired, mut other) = (0, 0);
    for word in sample.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic()) {
        for run in word.split(u8::is_ascii) {
            let is_pair = run.len() == 2 && word.len() == 2 && run.iter().all(|&byte| byte > 0xa0);
            let is_long = run.len() > 2 && run[0] != 0xa0;
            *(if is_pair || is_long { &mut paired } else { &mut other }) += run.len();
        }
    }
    paired > other
}

fn detect(sample: &[u8]) -> &'static encoding_rs::Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() < SAMPLE);
    detector.guess(None, Utf8Detection::Deny)
}
