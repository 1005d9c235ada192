//! Moore's Nim, and its variants.
//!
//! A move takes any positive number of stones from each of 1 to k heaps. The player who cannot move
//! loses. Second wins exactly when every [bit column](Columns) holds a multiple of k + 1 ones.
//!
//! | game | call |
//! |---|---|
//! | the plain game | [`winner`], [`winning_move`] |
//! | any [`Rules`], where a formula decides | [`Rules::winner`], [`Rules::winning_move`] |
//! | any rules and any position | `Solver` |
//! | Grundy values | `grundy` |
//! | how many positions are won | `count` |

mod columns;
pub(crate) mod formula;
mod plain;
mod rules;

#[cfg(feature = "alloc")]
mod count;
#[cfg(feature = "alloc")]
mod grundy;
#[cfg(feature = "alloc")]
mod lattice;
#[cfg(feature = "alloc")]
mod search;
#[cfg(feature = "alloc")]
mod solver;
#[cfg(feature = "alloc")]
mod sorted;

pub use columns::Columns;
#[cfg(feature = "alloc")]
pub use count::{Positions, count};
pub use formula::Formula;
pub use plain::{winner, winning_move};
pub use rules::{IllegalMove, Rules};
#[cfg(feature = "alloc")]
pub use solver::{Solution, Solver};
#[cfg(feature = "alloc")]
pub use {grundy::grundy, sorted::MAX_SEARCH_HEAPS};
