//! Best play on boards up to 192: the winner hurries and the loser stalls. `build.rs` compiles
//! this file too.
//!
//! A `table` here gives the plies that a losing set lasts, and `None` for a winning set. The
//! library passes the compiled table, and `build.rs` the part that it has filled so far.

use core::num::NonZero;

use super::key::Twelves;
use crate::modulo::rules::Kind;

/// The best move on a board, and how long the game then lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    /// The smallest modulus that gives this many `plies`.
    pub modulus: u8,
    /// The moves until the board is all zeros, this one included. The loser makes the last, so
    /// this is odd on a lost board and even on a won one.
    pub plies: u8,
}

/// The longest defence of the three lost sets that are not multiples of 12.
#[inline(always)]
pub fn small_defence(kind: Kind) -> Option<Play> {
    match kind {
        Kind::ONE | Kind::TWO => Some(Play { modulus: 1, plies: 1 }),
        Kind::FOUR_AND_EIGHT => Some(Play { modulus: 3, plies: 3 }),
        _ => None,
    }
}

/// The plies that a board of this kind lasts, if it is lost.
#[cfg_attr(feature = "alloc", inline)]
#[cfg_attr(not(feature = "alloc"), inline(never))]
pub fn if_lost(kind: Kind, table: impl Fn(Twelves) -> Option<NonZero<u8>>) -> Option<NonZero<u8>> {
    match kind.in_table() {
        Some(set) => table(set),
        None => NonZero::new(small_defence(kind)?.plies),
    }
}

/// The first of `moduli` that wins in the fewest plies. `board` is of this `kind`, and is not past
/// the table.
#[inline(always)]
pub fn best_win(
    board: &[u64],
    kind: Kind,
    moduli: impl IntoIterator<Item = u8>,
    table: impl Fn(Twelves) -> Option<NonZero<u8>> + Copy,
) -> Option<Play> {
    let mut best = Play { modulus: 0, plies: u8::MAX };
    for modulus in moduli {
        let next = Kind::after(board, modulus);
        if next == kind {
            // This cannot win. In the table, it means that the modulus has passed the largest
            // number.
            if kind.in_table().is_some() { break } else { continue }
        }
        if let Some(plies) = if_lost(next, table).map(|plies| plies.get() + 1)
            && plies < best.plies
        {
            best = Play { modulus, plies };
            if plies == 2 {
                break; // No win is quicker.
            }
        }
    }
    (best.modulus > 0).then_some(best)
}
