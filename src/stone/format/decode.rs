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

    /// Bytes that mean nothing in this encoding become U+FFFD.
    pub(super) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        self.charset.decode_with_bom_removal(bytes).0
    }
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
    if str::from_utf8(bytes).is_ok() {
        charsets.push(UTF_8);
    } else {
        charsets.extend(eight_bit_charsets(bytes));
    }
    charsets.into_iter().map(|charset| Encoding { charset, has_bom: false }).collect()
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
            let is_pairs = run.len() % 2 == 0 && run.iter().all(|&byte| byte > 0xa0);
            let is_inside_word = run.len() == 2 && word.len() > 2;
            *(if is_pairs && !is_inside_word { &mut paired } else { &mut other }) += run.len();
        }
    }
    paired > other
}

fn detect(sample: &[u8]) -> &'static encoding_rs::Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() < SAMPLE);
    detector.guess(None, Utf8Detection::Deny)
}
