//! The text files under `levels/` and `tiles/`, built into the binary by `build.rs`.

/// Each file's name, with its extension, and its text.
type Files = &'static [(&'static str, &'static str)];

static FOLDERS: &[(&str, Files)] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// The files directly in `folder`, such as `levels/klotski`, sorted by name.
pub(crate) fn files(folder: &str) -> Files {
    FOLDERS.iter().find(|(name, _)| *name == folder).map_or(&[], |(_, files)| files)
}
