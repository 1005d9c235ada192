//! Modulo Nim (AtCoder ARC134 E).
//!
//! A board holds non-negative integers. If they are all 0, the player to move **wins**. Otherwise
//! that player picks a modulus from 1 to the largest number, and every number is replaced by its
//! remainder.
//!
//! | board | decided by | call |
//! |---|---|---|
//! | has a number that 12 does not divide | a closed form: only {1}, {2} and {4, 8} lose | [`winner`], [`winning_move`] |
//! | multiples of 12 up to 192 | the compiled [`table`] | the same |
//! | other multiples of 12 | a search | `solve` |
//!
//! [`count()`] answers the contest's question, and `count_large` takes it past the table.

mod count;
mod plies;
mod rules;
mod solve;
pub mod table;
mod twelves;

#[cfg(feature = "alloc")]
pub(crate) mod count_large;
#[cfg(feature = "alloc")]
mod generate;
#[cfg(feature = "alloc")]
mod search;
#[cfg(feature = "alloc")]
mod solver;

#[cfg(feature = "cli")]
mod audit;
#[cfg(feature = "std")]
mod export;
#[cfg(feature = "std")]
mod picture;
#[cfg(feature = "std")]
mod stats;

pub use count::count;
#[cfg(feature = "alloc")]
pub use count_large::MAX_BOUND;
pub use plies::Play;
pub use solve::{IllegalMove, longest_defence, play, stalling_move, winner, winning_move};
#[cfg(feature = "alloc")]
pub use solver::Solver;
pub use twelves::Twelves;
