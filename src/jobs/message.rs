//! The bytes of a question or an answer: a checksum, and then MessagePack.
//!
//! The checksum is seeded with the package's version, so a worker that is left over from another
//! release is refused just as damaged bytes are. Messages are never stored, and their form may
//! change freely.

use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

/// Some bytes are not the question or the answer that was expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a job's message is damaged, belongs to another job, or is from another version")]
#[non_exhaustive]
pub struct BadMessage;

const CHECKSUM_BYTES: usize = 8;

fn checksum(body: &[u8]) -> [u8; CHECKSUM_BYTES] {
    xxh3_64_with_seed(body, xxh3_64(env!("CARGO_PKG_VERSION").as_bytes())).to_le_bytes()
}

pub(super) fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = vec![0; CHECKSUM_BYTES];
    rmp_serde::encode::write(&mut bytes, value).expect("a message is plain data");
    let (sum, body) = bytes.split_at_mut(CHECKSUM_BYTES);
    sum.copy_from_slice(&checksum(body));
    bytes
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, BadMessage> {
    match bytes.split_first_chunk() {
        Some((sum, body)) if *sum == checksum(body) => {
            rmp_serde::from_slice(body).map_err(|_| BadMessage)
        }
        _ => Err(BadMessage),
    }
}
