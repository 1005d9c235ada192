//! The library against oracles that share no code with it.

#[path = "../oracle"]
#[cfg_attr(not(feature = "alloc"), allow(dead_code))]
mod oracle {
    pub mod modulo;
    pub mod moore;
    #[cfg(feature = "cli")]
    pub mod reader;
}

#[cfg(feature = "cli")]
mod audit;
#[cfg(feature = "cli")]
mod lists;
mod modulo;
mod modulo_count;
mod moore;
#[cfg(feature = "alloc")]
mod moore_count;
#[cfg(feature = "alloc")]
mod moore_variants;
#[cfg(feature = "cli")]
mod reader;
#[cfg(feature = "std")]
mod snapshots;

use std::num::NonZero;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(134), failure_persistence: None, ..Config::default() }
}

fn positive(number: u64) -> NonZero<u64> {
    NonZero::new(number).unwrap()
}
