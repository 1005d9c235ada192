//! The library against oracles that share no code with it.

#[path = "../oracle"]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
mod oracle {
    pub mod losing_sets;
    pub mod modulo;
    pub mod moore;
    #[cfg(feature = "cli")]
    pub mod reader;
}

#[cfg(feature = "audit")]
mod audit;
#[cfg(feature = "cli")]
mod lists;
mod modulo;
mod modulo_count;
#[cfg(feature = "bigint")]
mod modulo_past_table;
mod moore;
#[cfg(feature = "bigint")]
mod moore_count;
#[cfg(feature = "alloc")]
mod moore_variants;
#[cfg(feature = "cli")]
mod reader;
mod ring;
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
