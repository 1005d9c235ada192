//! The library against oracles that share no code with it.

#[path = "../common/mod.rs"]
mod common;
#[path = "../oracle"]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
mod oracle {
    pub mod losing_sets;
    pub mod modulo;
    pub mod moore;
}

#[cfg(feature = "audit")]
mod audit;
mod modulo;
mod modulo_count;
#[cfg(feature = "bigint")]
mod modulo_past_table;
mod moore;
#[cfg(feature = "bigint")]
mod moore_count;
mod moore_formulas;
#[cfg(feature = "alloc")]
mod moore_variants;
mod ring;
mod snapshots;
mod widths;

use common::{positive, seeded};
