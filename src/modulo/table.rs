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

#[cfg(feature = "bitset")]
use bitvec::{array::BitArray, order::Lsb0};

use super::plies::{self, Play};
use super::twelves::Twelves;
use crate::Winner;

#[cfg(feature = "cli")]
pub use super::audit::{Fault, Proof, verify, verify_export};
#[cfg(feature = "std")]
pub use super::{
    export::{Format, export},
    stats::{Stats, list, stats},
};

include!(concat!(env!("OUT_DIR"), "/defences.rs"));

/// Bytes in an explicit order, because any other layout differs between the host and the target.
#[cfg(feature = "bitset")]
pub(crate) static FIRST_WINS: BitArray<[u8; 8192], Lsb0> = BitArray {
    data: *include_bytes!(concat!(env!("OUT_DIR"), "/first_wins.bin")),
    ..BitArray::ZERO
};

/// Who wins `set`: one bit check with the `bitset` feature, and one hash lookup without.
#[inline]
pub fn winner(set: Twelves) -> Winner {
    #[cfg(feature = "bitset")]
    let first_wins = FIRST_WINS.get(usize::from(set.0)).is_some_and(|bit| *bit);
    #[cfg(not(feature = "bitset"))]
    let first_wins = defence(set).is_none();
    Winner::first_if(first_wins)
}

/// The longest defence of a losing set, or the fastest win of a winning one. The empty set has
/// neither. A win is not stored: it is found by looking one move ahead.
pub fn best_play(set: Twelves) -> Option<Play> {
    defence(set).or_else(|| plies::fastest_win(&set.board(), plies_of))
}

/// The losing sets, each with its longest defence, in no particular order.
pub fn losing_sets() -> impl ExactSizeIterator<Item = (Twelves, Play)> {
    DEFENCES.entries().map(|(&mask, &defence)| (Twelves(mask), defence))
}

pub(crate) fn defence(set: Twelves) -> Option<Play> {
    DEFENCES.get(&set.0).copied()
}

/// The plies that `set` lasts, if it loses.
pub(crate) fn plies_of(set: Twelves) -> Option<u8> {
    // A bit check is far cheaper than a hash, and almost always says no.
    if cfg!(feature = "bitset") && winner(set) == Winner::First {
        return None;
    }
    defence(set).map(|defence| defence.plies)
}

/// Visits the mask of each losing set: ascending from the bitset, or in the map's order without it.
#[inline]
pub(crate) fn for_each_losing(mut visit: impl FnMut(u64)) {
    #[cfg(feature = "bitset")]
    for (index, &word) in FIRST_WINS.data.as_chunks().0.iter().enumerate() {
        for bit in super::twelves::ones(!u64::from_le_bytes(word)) {
            visit(64 * index as u64 + u64::from(bit));
        }
    }
    #[cfg(not(feature = "bitset"))]
    DEFENCES.keys().for_each(|&mask| visit(mask.into()));
}

/// The bytes of data in the map, not counting its header.
#[cfg(feature = "std")]
pub(crate) fn map_bytes() -> usize {
    size_of_val(DEFENCES.entries) + size_of_val(DEFENCES.disps)
}
