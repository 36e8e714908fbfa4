//! A save as it is stored, which can be moved and compared without knowing what it holds.

use std::io::Read;

use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;

use super::Key;
use super::envelope::{self, Envelope};
use super::files::{Arrival, ReadFailure, StoreFiles};
use super::saves::{SaveHead, save_name};

/// About how many times smaller a body is once it is packed.
const USUAL_PACKING: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct SealedSave {
    pub(super) head: SaveHead,
    packed_state: Vec<u8>,
    /// The whole file of its base, if it has one and that is at hand.
    pub(super) base: Option<Vec<u8>>,
}

impl SealedSave {
    /// The save in `bytes`, less its base.
    pub(crate) fn of(bytes: &[u8]) -> Option<SealedSave> {
        Envelope::of(bytes).and_then(SealedSave::in_envelope).ok()
    }

    pub(super) fn in_envelope(file: Envelope) -> Result<SealedSave, ReadFailure> {
        Ok(SealedSave { head: file.head()?, packed_state: file.packed_body()?, base: None })
    }

    /// The save in the file `name`, with its base.
    pub(super) fn read(files: &StoreFiles, name: &str) -> Result<SealedSave, ReadFailure> {
        let mut save = SealedSave::in_envelope(Envelope::open(files, name)?)?;
        if let Some(name) = save.head.base_name() {
            let mut base = Vec::new();
            match files.open(&name) {
                Err(ReadFailure::Missing) => return Err(ReadFailure::Damaged),
                file => file?.0.read_to_end(&mut base)?,
            };
            Envelope::of(&base)?.packed_body()?;
            save.base = Some(base);
        }
        Ok(save)
    }

    /// Stores it under its key, its base first, and tells whether that worked.
    pub(super) fn write(&self, files: &mut StoreFiles) -> bool {
        let mut base = self.head.base_name().into_iter().zip(&self.base);
        let is_written = base.all(|(name, bytes)| files.write(&name, bytes))
            && files.write(&save_name(self.key()), &self.bytes());
        if is_written {
            files.announce(Arrival::Save(self.head.clone()));
        }
        is_written
    }

    pub(crate) fn key(&self) -> &Key {
        &self.head.key
    }

    /// Of two saves from one store, the later has the higher.
    pub(crate) fn sequence(&self) -> u64 {
        self.head.sequence
    }

    /// The checksum of its state.
    pub(crate) fn digest(&self) -> u64 {
        xxh3_64(&self.packed_state)
    }

    /// About how many bytes it takes to work with it.
    pub(crate) fn weight(&self) -> usize {
        USUAL_PACKING * (self.packed_state.len() + self.base.as_ref().map_or(0, Vec::len))
    }

    pub(crate) fn state<S: DeserializeOwned>(&self) -> Option<S> {
        envelope::unpack(&self.packed_state).ok()
    }

    pub(crate) fn base<B: DeserializeOwned>(&self) -> Option<B> {
        Envelope::of(self.base.as_ref()?).and_then(Envelope::body).ok()
    }

    /// The same save with its state changed. `None` if that is no `S`, or if `change` says no.
    pub(crate) fn changed<S: Serialize + DeserializeOwned>(
        &self,
        change: impl FnOnce(&mut S) -> bool,
    ) -> Option<SealedSave> {
        let mut state = self.state()?;
        let packed_state = change(&mut state).then(|| envelope::pack(&state))?.ok()?;
        Some(SealedSave { packed_state, head: self.head.clone(), base: self.base.clone() })
    }

    pub(crate) fn under(mut self, key: Key) -> SealedSave {
        self.head.key = key;
        self
    }

    /// Its file, less the base.
    pub(crate) fn bytes(&self) -> Vec<u8> {
        envelope::wrap(&self.head, &self.packed_state).expect("a head is numbers and text")
    }
}
