//! A profile: a player's files in one zip archive, under the names that they have in a store.
//!
//! Nothing in one is trusted. No name in it is ever used as a path: saves and records are filed by
//! the keys in their heads, and a level file gets a name that is made safe. Every size is counted
//! against a limit before the memory is taken, the compressed bodies inside the files too.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::path::Path;

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::{
    CompressionMethod, DataDescriptorOutput, ZipArchive, ZipArchiveEntryWayfinder,
    ZipArchiveWriter, ZipSliceArchive, crc32,
};
use serde::{Deserialize, Serialize};

use super::envelope::Envelope;
use super::files::ReadFailure;
use super::level_files::{OpenError, has_level_name};
use super::records::{self, SealedRecords};
use super::saves::save_name;
use super::sealed::SealedSave;
use super::{Notice, Settings, settings};
use crate::stone::format::{MAX_FILE_BYTES, plain_text};

/// Not `zip`, which some browsers unpack as they download it.
pub(crate) const PROFILE_EXTENSION: &str = "stonemaze";
/// The folders of the player's own level files.
pub(crate) const OWN_FOLDERS: [&str; 3] = ["levels", "klotski", "snake"];
/// The most parts that the name of a file in a profile may have.
pub(crate) const DEEPEST_NAME: usize = 10;

const MANIFEST: &str = "stone-maze-profile.json";
const VERSION: u64 = 1;
const MOST_FILES: u64 = 100_000;
const MOST_UNPACKED_BYTES: usize = 256 << 20;
const COMPRESSION: u8 = 3;
/// A message quotes so many characters of a name.
const LONGEST_QUOTE: usize = 60;

/// Why a profile was not read or written. Each name is plain text, and short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ProfileError {
    #[error("this is not a Stone Maze profile")]
    NotAProfile,
    #[error("the profile is cut short or damaged")]
    Damaged,
    #[error("{0} in the profile is damaged")]
    DamagedFile(String),
    #[error("the profile holds {0}, which does not belong in one")]
    ForeignFile(String),
    #[error("the profile is from a newer version of the game")]
    Newer,
    #[error("a profile is limited to 64 MiB, 256 MiB unpacked, and 100,000 files")]
    TooLarge,
    #[error("cannot read it: {0}")]
    Unreadable(io::ErrorKind),
    #[error(transparent)]
    Unwritable(#[from] Notice),
}

impl From<OpenError> for ProfileError {
    fn from(error: OpenError) -> ProfileError {
        match error {
            OpenError::Unreadable(error) => ProfileError::Unreadable(error.kind()),
            OpenError::Refused(_) => ProfileError::TooLarge,
        }
    }
}

impl ProfileError {
    pub(crate) fn in_save(save: &SealedSave) -> ProfileError {
        ProfileError::DamagedFile(quote(&save_name(save.key())))
    }

    fn of(failure: ReadFailure, name: &str) -> ProfileError {
        match failure {
            ReadFailure::Newer => ProfileError::Newer,
            _ => ProfileError::DamagedFile(quote(name)),
        }
    }
}

fn quote(name: &str) -> String {
    plain_text(name).chars().take(LONGEST_QUOTE).collect()
}

/// Whether a file of this name is taken for a profile.
pub(crate) fn has_profile_name(path: &Path) -> bool {
    let is = |known| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(known));
    is(PROFILE_EXTENSION) || is("zip")
}

/// Whether `bytes` begin as a profile does, and as no level file does.
pub(crate) fn begins_as_profile(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u64,
}

/// One of the player's things.
pub(crate) enum ProfileItem {
    Settings(Settings),
    /// With its base.
    Save(SealedSave),
    Records(SealedRecords),
    /// Its name begins with one of the [`OWN_FOLDERS`].
    OwnFile {
        name: String,
        bytes: Vec<u8>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FileKind {
    Manifest,
    Settings,
    Save,
    Base,
    Records,
    Own,
}

impl FileKind {
    fn of(name: &str) -> Option<FileKind> {
        let is_plain = |part: &&str| {
            !matches!(*part, "" | "." | "..")
                && !part.contains(|it: char| it.is_control() || "\\:".contains(it))
        };
        let parts = Vec::from_iter(name.split('/').take(DEEPEST_NAME + 1));
        match parts[..] {
            _ if parts.len() > DEEPEST_NAME || !parts.iter().all(is_plain) => None,
            [MANIFEST] => Some(FileKind::Manifest),
            [settings::FILE] => Some(FileKind::Settings),
            ["saves", last] if last.ends_with(".save") => Some(FileKind::Save),
            ["saves", last] if last.ends_with(".base") => Some(FileKind::Base),
            ["records", last] if last.ends_with(".records") => Some(FileKind::Records),
            [top, .., last] if OWN_FOLDERS.contains(&top) && has_level_name(last.as_ref()) => {
                Some(FileKind::Own)
            }
            _ => None,
        }
    }
}

/// Counts the unpacked bytes of a profile.
#[derive(Default)]
struct UnpackedBytes(usize);

impl UnpackedBytes {
    fn add(&mut self, bytes: usize) -> Result<(), ProfileError> {
        self.0 = self.0.saturating_add(bytes);
        let fits = bytes <= MAX_FILE_BYTES && self.0 <= MOST_UNPACKED_BYTES;
        if fits { Ok(()) } else { Err(ProfileError::TooLarge) }
    }

    /// Checks and counts the compressed body of a file that has one.
    fn add_body(&mut self, name: &str, bytes: &[u8]) -> Result<(), ProfileError> {
        if !matches!(FileKind::of(name), Some(FileKind::Save | FileKind::Base | FileKind::Records))
        {
            return Ok(());
        }
        let length = Envelope::of(bytes).and_then(|file| file.body_length(MAX_FILE_BYTES));
        self.add(length.map_err(|failure| ProfileError::of(failure, name))?.unwrap_or(usize::MAX))
    }
}

pub(crate) struct ProfileWriter {
    archive: ZipArchiveWriter<Vec<u8>>,
    files: u64,
    unpacked: UnpackedBytes,
}

impl ProfileWriter {
    pub(crate) fn new() -> ProfileWriter {
        let archive = ZipArchiveWriter::new(Vec::new());
        let mut writer = ProfileWriter { archive, files: 0, unpacked: UnpackedBytes::default() };
        let manifest = serde_json::to_vec(&Manifest { version: VERSION }).expect("it is a number");
        writer.add_file(MANIFEST, &manifest).expect("one small file is within the limits");
        writer
    }

    /// The unpacked bytes of all that has been added.
    pub(crate) fn unpacked(&self) -> usize {
        self.unpacked.0
    }

    pub(crate) fn add(&mut self, item: &ProfileItem) -> Result<(), ProfileError> {
        match item {
            ProfileItem::Settings(all) => self.add_file(settings::FILE, all.text().as_bytes()),
            ProfileItem::Save(save) => {
                if let Some((name, base)) = save.head.base_name().zip(save.base.as_ref()) {
                    self.add_file(&name, base)?;
                }
                self.add_file(&save_name(save.key()), &save.bytes())
            }
            ProfileItem::Records(all) => self.add_file(&records::file_name(&all.key), &all.bytes()),
            ProfileItem::OwnFile { name, bytes } => self.add_file(name, bytes),
        }
    }

    /// It keeps to the limits of reading, so that no profile is written which would be refused.
    fn add_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), ProfileError> {
        self.unpacked.add(bytes.len())?;
        self.unpacked.add_body(name, bytes)?;
        self.files += 1;
        let mut write = || {
            let file = self.archive.new_file(name).compression_method(CompressionMethod::DEFLATE);
            let (mut entry, _) = file.start().ok()?;
            entry.write_all(&compress_to_vec(bytes, COMPRESSION)).ok()?;
            entry.finish(DataDescriptorOutput::new(crc32(bytes), bytes.len() as u64)).ok()
        };
        // Writing to memory fails only over a name that is too long for the format.
        write().filter(|_| self.files <= MOST_FILES).map(drop).ok_or(ProfileError::TooLarge)
    }

    pub(crate) fn finish(self) -> Result<Vec<u8>, ProfileError> {
        let bytes = self.archive.finish().ok().filter(|bytes| bytes.len() <= MAX_FILE_BYTES);
        bytes.ok_or(ProfileError::TooLarge)
    }
}

#[derive(Clone, Copy)]
struct PackedFile {
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    crc: u32,
}

/// Gives a profile's items one at a time, each checked.
pub(crate) struct ProfileReader {
    archive: ZipSliceArchive<Vec<u8>>,
    files: BTreeMap<String, PackedFile>,
    unread: BTreeSet<String>,
    unpacked: UnpackedBytes,
}

impl ProfileReader {
    /// Checks the version and every name.
    pub(crate) fn new(bytes: Vec<u8>) -> Result<ProfileReader, ProfileError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(ProfileError::TooLarge);
        } else if !begins_as_profile(&bytes) {
            return Err(ProfileError::NotAProfile);
        }
        let archive = ZipArchive::from_slice(bytes).map_err(|_| ProfileError::Damaged)?;
        let files = list_files(&archive)?;
        let unread = files.keys().cloned().collect();
        let mut reader = ProfileReader { archive, files, unread, unpacked: Default::default() };
        if !reader.files.contains_key(MANIFEST) {
            return Err(ProfileError::NotAProfile);
        }
        // The version is judged first, since a later one may hold other files.
        match serde_json::from_slice(&reader.unpack(MANIFEST)?) {
            Ok(Manifest { version: VERSION }) => {}
            Ok(Manifest { version }) if version > VERSION => return Err(ProfileError::Newer),
            _ => return Err(ProfileError::DamagedFile(MANIFEST.into())),
        }
        match reader.files.keys().find(|name| FileKind::of(name).is_none()) {
            Some(name) => Err(ProfileError::ForeignFile(quote(name))),
            None => Ok(reader),
        }
    }

    pub(crate) fn files(&self) -> usize {
        self.files.len()
    }

    /// The unpacked bytes of all that has been read.
    pub(crate) fn unpacked(&self) -> usize {
        self.unpacked.0
    }

    pub(crate) fn next_item(&mut self) -> Result<Option<ProfileItem>, ProfileError> {
        while let Some(name) = self.unread.pop_first() {
            let failed = |failure| ProfileError::of(failure, &name);
            return Ok(Some(match FileKind::of(&name) {
                Some(FileKind::Settings) => {
                    ProfileItem::Settings(Settings::of(&self.unpack(&name)?).map_err(failed)?)
                }
                Some(FileKind::Save) => ProfileItem::Save(self.unpack_save(&name)?),
                Some(FileKind::Records) => {
                    let records = SealedRecords::of(&self.unpack(&name)?);
                    let records = records.filter(|it| records::file_name(&it.key) == name);
                    ProfileItem::Records(records.ok_or_else(|| failed(ReadFailure::Damaged))?)
                }
                Some(FileKind::Own) => ProfileItem::OwnFile { bytes: self.unpack(&name)?, name },
                // A base comes with its save.
                Some(FileKind::Manifest | FileKind::Base) | None => continue,
            }));
        }
        Ok(None)
    }

    fn unpack_save(&mut self, name: &str) -> Result<SealedSave, ProfileError> {
        let save = SealedSave::of(&self.unpack(name)?).filter(|it| save_name(it.key()) == name);
        let mut save = save.ok_or_else(|| ProfileError::DamagedFile(quote(name)))?;
        save.base = save.head.base_name().map(|base| self.unpack(&base)).transpose()?;
        Ok(save)
    }

    fn unpack(&mut self, name: &str) -> Result<Vec<u8>, ProfileError> {
        let damaged = || ProfileError::DamagedFile(quote(name));
        let PackedFile { place, method, crc } = *self.files.get(name).ok_or_else(damaged)?;
        let length = usize::try_from(place.uncompressed_size_hint()).unwrap_or(usize::MAX);
        self.unpacked.add(length)?;
        let entry = self.archive.get_entry(place).map_err(|_| damaged())?;
        let bytes = match method {
            CompressionMethod::STORE => Some(entry.data().to_vec()),
            CompressionMethod::DEFLATE => decompress_to_vec_with_limit(entry.data(), length).ok(),
            _ => None,
        };
        let bytes =
            bytes.filter(|it| it.len() == length && crc32(it) == crc).ok_or_else(damaged)?;
        self.unpacked.add_body(name, &bytes)?;
        Ok(bytes)
    }
}

fn list_files(
    archive: &ZipSliceArchive<Vec<u8>>,
) -> Result<BTreeMap<String, PackedFile>, ProfileError> {
    let (mut entries, mut files) = (archive.entries(), BTreeMap::new());
    let (mut count, mut packed_bytes) = (0, 0u64);
    while let Some(entry) = entries.next_entry().map_err(|_| ProfileError::Damaged)? {
        count += 1;
        if count > MOST_FILES {
            return Err(ProfileError::TooLarge);
        }
        let (place, path) = (entry.wayfinder(), entry.file_path());
        packed_bytes = packed_bytes.saturating_add(place.compressed_size_hint());
        // No checksum covers a name, but each is stored twice.
        let local = archive.get_entry(place).map_err(|_| ProfileError::Damaged)?.local_header();
        let name = String::from_utf8_lossy(path.as_ref()).into_owned();
        let file = PackedFile { place, method: entry.compression_method(), crc: entry.crc32() };
        if local.file_path().as_ref() != path.as_ref()
            || !entry.is_dir() && files.insert(name, file).is_some()
        {
            return Err(ProfileError::Damaged);
        }
    }
    // Files that share their bytes would cost far more to unpack than their sizes say.
    let is_whole =
        count == archive.entries_hint() && packed_bytes <= archive.get_ref().len() as u64;
    if is_whole { Ok(files) } else { Err(ProfileError::Damaged) }
}
