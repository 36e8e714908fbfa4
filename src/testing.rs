//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

/// Settings for a property test that runs the same `cases` every time.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}
