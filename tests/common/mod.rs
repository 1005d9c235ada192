//! What the tests of the library and of the readers share.

use std::num::NonZero;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(134), failure_persistence: None, ..Config::default() }
}

pub fn positive(number: u64) -> NonZero<u64> {
    NonZero::new(number).unwrap()
}
