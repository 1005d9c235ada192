//! The forms in which the table is compiled in, and the lookups in them.

use core::num::NonZero;

use super::key::Twelves;
use super::list;
use super::plies::{self, Play};
use crate::Winner;
use crate::modulo::rules::Kind;

/// The losing sets and their plies, packed as `list.rs` describes.
pub(super) static LIST: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/list.bin"));

/// The modulus of each one's longest defence. It stands apart so that the linker can drop it from a
/// program that never stalls.
pub(super) static MODULI: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/moduli.bin"));

/// Row i has the moduli m for which 12i mod m can be on a lost board. No other modulus can win a
/// set whose largest member is 12i.
static PROMISING: [&[u8]; Twelves::TOP + 1] = include!(concat!(env!("OUT_DIR"), "/promising.rs"));

/// Bit `mask % 8` of byte `mask / 8` is 1 when First wins.
#[cfg(feature = "bitset")]
pub(super) static FIRST_WINS: [u8; 8192] = *include_bytes!(concat!(env!("OUT_DIR"), "/bitset.bin"));

/// The longest defence of each losing set, by its mask.
#[cfg(feature = "map")]
pub(super) static DEFENCES: phf::Map<u16, Play> = include!(concat!(env!("OUT_DIR"), "/map.rs"));

/// Who wins `set`: one bit check with the `bitset` feature, and a scan of the list without.
#[inline]
pub fn winner(set: Twelves) -> Winner {
    #[cfg(feature = "bitset")]
    let first_wins = FIRST_WINS[usize::from(set.0 / 8)] >> (set.0 % 8) & 1 == 1;
    #[cfg(not(feature = "bitset"))]
    let first_wins = plies(set).is_none();
    Winner::first_if(first_wins)
}

/// The longest defence of a losing set, or the fastest win of a winning one. The empty set has
/// neither. A win is not stored: it is found by looking one move ahead.
pub fn best_play(set: Twelves) -> Option<Play> {
    defence(set).or_else(|| fastest_win(set))
}

/// The fastest win of `set`, if it wins.
pub(crate) fn fastest_win(set: Twelves) -> Option<Play> {
    let (board, top) = (set.board(), u16::BITS - set.0.leading_zeros());
    let moduli = PROMISING.get(top as usize)?.iter().copied();
    let members = board.get(..set.0.count_ones() as usize)?;
    plies::best_win(members, Kind::of(members), moduli, plies)
}

/// The losing sets in mask order, each with its longest defence.
pub fn losing_sets() -> impl ExactSizeIterator<Item = (Twelves, Play)> {
    let mut sets = list();
    MODULI.iter().map(move |&modulus| {
        let (set, plies) = sets.next().unwrap_or((Twelves(0), 0)); // The two are equally long.
        (set, Play { modulus, plies })
    })
}

/// The losing sets in mask order, each with its plies.
#[inline(always)]
pub(crate) fn list() -> impl Iterator<Item = (Twelves, u8)> {
    list::unpack(LIST)
}

/// The longest defence of `set`, if it loses.
#[inline(always)]
pub(crate) fn defence(set: Twelves) -> Option<Play> {
    // Almost every set wins, and a bit check says so sooner than any lookup.
    #[cfg(feature = "bitset")]
    if winner(set) == Winner::First {
        return None;
    }
    #[cfg(feature = "map")]
    return DEFENCES.get(&set.0).copied();
    #[cfg(not(feature = "map"))]
    {
        let (index, (found, plies)) = list().enumerate().find(|(_, (listed, _))| *listed >= set)?;
        (found == set).then_some(Play { modulus: MODULI.get(index).copied().unwrap_or(1), plies })
    }
}

/// The plies that `set` lasts, if it loses.
#[inline]
pub(crate) fn plies(set: Twelves) -> Option<NonZero<u8>> {
    NonZero::new(defence(set)?.plies)
}
