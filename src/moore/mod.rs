//! Moore's Nim, and its variants.
//!
//! A move takes any positive number of stones from each of 1 to k heaps. The player who cannot move
//! loses. Second wins exactly when every [bit column](Columns) holds a multiple of k + 1 ones.
//!
//! | game | call |
//! |---|---|
//! | the plain game | [`winner`], [`winning_move`] |
//! | any [`Rules`], where a formula decides | [`Rules::winner`], [`Rules::winning_move`] |
//! | the same verdicts in bulk | [`Tally`] |
//! | any rules and any position, Grundy values and counts | `Solver`, with the `alloc` feature |
//!
//! A move is given as all the heaps after it. This plays a whole game with no allocator:
//!
//! ```
//! use core::num::NonZero;
//! use nimsolve::moore::{self, Rules};
//!
//! let rules = Rules::new(NonZero::new(2).unwrap());
//! let (mut heaps, mut after, mut plies) = ([3, 4, 5], [0; 3], 0);
//! while rules.can_move(&heaps) {
//!     if moore::winning_move(&heaps, rules.k, &mut after)?.is_none() {
//!         rules.stall(&mut after); // With no winning move, `after` is a copy of `heaps`.
//!     }
//!     rules.check_move(&heaps, &after)?;
//!     (heaps, plies) = (after, plies + 1);
//! }
//! assert_eq!(plies % 2, 1); // The first player made the last move, and has won.
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`winning_move`] plays only the plain game. For a variant, call [`Rules::winning_move`] in its
//! place, which takes more code.

mod columns;
mod formula;
mod plain;
mod rules;
mod tally;

#[cfg(feature = "alloc")]
mod solver;

pub use columns::Columns;
pub use formula::Formula;
pub use plain::{winner, winning_move};
pub use rules::{IllegalMove, Rules};
#[cfg(feature = "alloc")]
pub use solver::{Grundy, MAX_SEARCH_HEAPS, Positions, Solver};
pub use tally::Tally;
