//! The format that saves and records share: a line of checks, a line of JSON, and a packed body.
//!
//! The JSON head can be read and trusted without the body, which may be megabytes.

use std::io::{self, BufRead, Read};

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;

use super::files::{ReadFailure, StoreFiles};

const MAGIC: &str = "stone-maze";
const VERSION: u64 = 1;
const LONGEST_LINE: u64 = 1 << 20;
const LARGEST_BODY: usize = 1 << 30;
/// The quickest level: a save is written every second.
const COMPRESSION: u8 = 1;

/// The bytes of a file that holds `head` and `body`.
pub(super) fn seal(head: &impl Serialize, body: &impl Serialize) -> io::Result<Vec<u8>> {
    wrap(head, &pack(body)?)
}

/// A body as it is stored.
pub(super) fn pack(body: &impl Serialize) -> io::Result<Vec<u8>> {
    // Named fields let a later release add some and still read this.
    let body = rmp_serde::to_vec_named(body).map_err(io::Error::other)?;
    Ok(compress_to_vec_zlib(&body, COMPRESSION))
}

/// The inverse of [`pack`].
pub(super) fn unpack<B: DeserializeOwned>(packed: &[u8]) -> Result<B, ReadFailure> {
    let body = decompress_to_vec_zlib_with_limit(packed, LARGEST_BODY);
    rmp_serde::from_slice(&body.map_err(|_| ReadFailure::Damaged)?)
        .map_err(|_| ReadFailure::Damaged)
}

/// As [`seal`], for a body that is packed already.
pub(super) fn wrap(head: &impl Serialize, body: &[u8]) -> io::Result<Vec<u8>> {
    let head = serde_json::to_vec(head)?;
    let (head_sum, body_sum) = (xxh3_64(&head), xxh3_64(body));
    let checks = format!("{MAGIC} {VERSION} {head_sum:016x} {body_sum:016x} {:x}\n", body.len());
    Ok([checks.as_bytes(), &head, b"\n", body].concat())
}

/// Whether `bytes` are a save or a leaderboard that a later release wrote.
pub(crate) fn is_newer(bytes: &[u8]) -> bool {
    matches!(Envelope::of(bytes), Err(ReadFailure::Newer))
}

/// A file whose head and length are sound, and whose body has not been read.
pub(super) struct Envelope<'a> {
    head: Vec<u8>,
    body_sum: u64,
    body: Box<dyn BufRead + 'a>,
}

impl<'a> Envelope<'a> {
    pub(super) fn open(files: &'a StoreFiles, name: &str) -> Result<Envelope<'a>, ReadFailure> {
        let (reader, length) = files.open(name)?;
        Envelope::read(reader, length)
    }

    pub(super) fn of(bytes: &'a [u8]) -> Result<Envelope<'a>, ReadFailure> {
        Envelope::read(Box::new(bytes), bytes.len() as u64)
    }

    fn read(mut reader: Box<dyn BufRead + 'a>, length: u64) -> Result<Envelope<'a>, ReadFailure> {
        let checks = read_line(&mut reader)?;
        let [head_sum, body_sum, body_length] = parse_checks(&checks)?;
        let head = read_line(&mut reader)?;
        let rest = length.checked_sub((checks.len() + head.len() + 2) as u64);
        if xxh3_64(&head) != head_sum || rest != Some(body_length) {
            return Err(ReadFailure::Damaged);
        }
        Ok(Envelope { head, body_sum, body: reader })
    }

    pub(super) fn head<H: DeserializeOwned>(&self) -> Result<H, ReadFailure> {
        serde_json::from_slice(&self.head).map_err(|_| ReadFailure::Damaged)
    }

    pub(super) fn body_sum(&self) -> u64 {
        self.body_sum
    }

    /// The body as stored, if its checksum is right.
    pub(super) fn packed_body(mut self) -> Result<Vec<u8>, ReadFailure> {
        let mut packed = Vec::new();
        self.body.read_to_end(&mut packed)?;
        if xxh3_64(&packed) == self.body_sum { Ok(packed) } else { Err(ReadFailure::Damaged) }
    }

    pub(super) fn body<B: DeserializeOwned>(self) -> Result<B, ReadFailure> {
        unpack(&self.packed_body()?)
    }

    /// How many bytes the body unpacks to, or `None` if that is over `limit`.
    pub(super) fn body_length(self, limit: usize) -> Result<Option<usize>, ReadFailure> {
        match decompress_to_vec_zlib_with_limit(&self.packed_body()?, limit) {
            Ok(body) => Ok(Some(body.len())),
            Err(error) if error.status == TINFLStatus::HasMoreOutput => Ok(None),
            Err(_) => Err(ReadFailure::Damaged),
        }
    }
}

fn read_line(reader: &mut impl BufRead) -> Result<Vec<u8>, ReadFailure> {
    let mut line = Vec::new();
    reader.take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if line.pop() == Some(b'\n') { Ok(line) } else { Err(ReadFailure::Damaged) }
}

/// The version is judged first, since a later one may change everything after it.
fn parse_checks(line: &[u8]) -> Result<[u64; 3], ReadFailure> {
    let line = String::from_utf8_lossy(line);
    let mut words = line.split(' ');
    match (words.next(), words.next().and_then(|word| word.parse::<u64>().ok())) {
        (Some(MAGIC), Some(VERSION)) => {}
        (Some(MAGIC), Some(version)) if version > VERSION => return Err(ReadFailure::Newer),
        _ => return Err(ReadFailure::Damaged),
    }
    let numbers: Option<Vec<u64>> = words.map(|word| u64::from_str_radix(word, 16).ok()).collect();
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or(ReadFailure::Damaged)
}
