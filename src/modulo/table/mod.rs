//! The table that `build.rs` computes: every set of multiples of 12 up to 192.
//!
//! ```
//! use nimsolve::{Winner, modulo::{Play, Twelves, table}};
//!
//! let set = Twelves(0b11); // {12, 24}
//! assert_eq!(table::winner(set), Winner::Second);
//! assert_eq!(table::best_play(set), Some(Play { modulus: 5, plies: 3 }));
//! assert_eq!(table::losing_sets().len(), 265);
//! ```
//!
//! It is compiled in as a sorted list of the losing sets, and a lookup is a binary search. The
//! `bitset` feature adds a bit for each verdict, and the `map` feature a perfect-hash map from a
//! losing set to its longest defence. They change no answer.

pub(super) mod key;
pub(super) mod plies;

#[cfg(feature = "alloc")]
pub(super) mod generate;

pub(super) mod data;

#[cfg(feature = "audit")]
mod audit;
#[cfg(feature = "std")]
mod export;
#[cfg(feature = "std")]
mod picture;
#[cfg(feature = "alloc")]
mod stats;

#[cfg(feature = "audit")]
pub use audit::{Answers, AuditError, Proof, verify, verify_export};
pub use data::{best_play, losing_sets, winner};
#[cfg(feature = "std")]
pub use export::{Format, export};
#[cfg(feature = "alloc")]
pub use generate::losing_sets_up_to;
pub use key::WideTwelves;
#[cfg(feature = "alloc")]
pub use stats::{Stats, stats};
