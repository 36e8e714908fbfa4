//! What the unit tests share.

use std::fs;
use std::path::Path;

use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

/// Settings for a property test that runs the same `cases` every time.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

/// A copy of a folder in `tests/fixtures` that a release wrote. Those files are never renewed.
pub(crate) fn stored_home(name: &str) -> TempDir {
    fn copy(from: &Path, to: &Path) {
        if from.is_dir() {
            fs::create_dir_all(to).unwrap();
            for entry in fs::read_dir(from).unwrap().flatten() {
                copy(&entry.path(), &to.join(entry.file_name()));
            }
        } else {
            fs::copy(from, to).unwrap();
        }
    }
    let home = TempDir::new().unwrap();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name), home.path());
    home
}
