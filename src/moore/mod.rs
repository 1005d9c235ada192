//! Moore's Nim, and its variants.
//!
//! A move takes any positive number of stones from each of 1 to k heaps. The player who cannot move
//! loses. Second wins exactly when every [bit column](Columns) holds a multiple of k + 1 ones.
//!
//! | game | call |
//! |---|---|
//! | the plain game | [`winner`], [`winning_move`] |
//! | any [`Rules`], where a formula decides | [`Rules::winner`], [`Rules::winning_move`] |
//! | any rules and any position, Grundy values and counts | `Solver`, with the `alloc` feature |

mod columns;
pub(crate) mod formula;
mod plain;
mod rules;

#[cfg(feature = "alloc")]
mod solver;

pub use columns::Columns;
pub use formula::Formula;
pub use plain::{winner, winning_move};
pub use rules::{IllegalMove, Rules};
#[cfg(feature = "alloc")]
pub use solver::{Grundy, MAX_SEARCH_HEAPS, Positions, Solver};
