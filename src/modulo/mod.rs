//! Modulo Nim (AtCoder ARC134 E).
//!
//! A board holds non-negative integers. If they are all 0, the player to move **wins**. Otherwise
//! that player picks a modulus from 1 to the largest number, and every number is replaced by its
//! remainder.
//!
//! | board | decided by | ask |
//! |---|---|---|
//! | has a number that 12 does not divide | a [`Formula`]: only {1}, {2} and {4, 8} lose | [`winner`], [`winning_move`] |
//! | multiples of 12 up to 192 | the compiled [`table`] | the same |
//! | other multiples of 12 | a search | `Solver`, with the `alloc` feature |
//!
//! [`count()`] answers the contest's question, and `Solver::count` takes larger bounds.
//!
//! This plays a whole game with no allocator. The board is lost, so the first player can only
//! stall, and makes the last move. A game that starts within the table stays within it. Past the
//! table, [`winning_move`] gives an error, and only [`stalling_move`] still gives a move.
//!
//! ```
//! use nimsolve::modulo;
//!
//! let (mut board, mut plies) = ([12, 24], 0);
//! while let Some(modulus) = modulo::winning_move(&board)?.or_else(|| modulo::stalling_move(&board)) {
//!     modulo::play(&mut board, modulus)?;
//!     plies += 1;
//! }
//! assert_eq!((board, plies), ([0, 0], 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod count;
mod rules;
mod showing;
mod solve;
#[cfg(feature = "alloc")]
mod solver;
pub mod table;

pub use count::count;
pub use rules::{IllegalMove, play};
pub use solve::{Formula, formula, longest_defence, stalling_move, winner, winning_move};
#[cfg(feature = "alloc")]
pub use solver::{Branch, Explained, MAX_BRANCHES, MAX_SHARES, Share, Solver, Tally};
#[cfg(feature = "alloc")]
pub use table::generate::MAX_BOUND;
pub use table::key::Twelves;
pub use table::plies::Play;
