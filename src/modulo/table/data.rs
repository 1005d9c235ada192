//! The forms in which `build.rs` writes the table, and the lookups in them.

use super::key::Twelves;
use super::plies::{self, Play};
use crate::Winner;

/// The losing sets, in mask order.
pub(crate) static LOSING: &[Twelves] = &include!(concat!(env!("OUT_DIR"), "/losing.rs"));

/// The modulus and the plies of each one's longest defence. They stand apart so that the linker can
/// drop the moduli from a program that never defends.
pub(super) static MODULI: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/moduli.bin"));
pub(super) static PLIES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/plies.bin"));

/// The most members that a losing set has.
pub(crate) const MOST_MEMBERS: usize = include!(concat!(env!("OUT_DIR"), "/most_members.rs"));

/// Bit `mask % 8` of byte `mask / 8` is 1 when First wins.
#[cfg(feature = "bitset")]
pub(super) static BITSET: [u8; 8192] = *include_bytes!(concat!(env!("OUT_DIR"), "/bitset.bin"));

/// The longest defence of each losing set, by its mask.
#[cfg(feature = "map")]
pub(super) static MAP: phf::Map<u16, Play> = include!(concat!(env!("OUT_DIR"), "/map.rs"));

/// Who wins `set`: one bit check with the `bitset` feature, and a search for the set without.
#[inline]
pub fn winner(set: Twelves) -> Winner {
    Winner::first_if(cfg_select! {
        feature = "bitset" => BITSET[usize::from(set.0 / 8)] >> (set.0 % 8) & 1 == 1,
        _ => plies(set).is_none(),
    })
}

/// The plies that `set` lasts, if it loses.
pub(crate) fn plies(set: Twelves) -> Option<u8> {
    cfg_select! {
        feature = "map" => Some(MAP.get(&set.0)?.plies),
        _ => PLIES.get(LOSING.binary_search(&set).ok()?).copied(),
    }
}

/// The longest defence of `set`, if it loses.
pub(crate) fn defence(set: Twelves) -> Option<Play> {
    cfg_select! {
        feature = "map" => MAP.get(&set.0).copied(),
        _ => {
            let index = LOSING.binary_search(&set).ok()?;
            Some(Play { modulus: *MODULI.get(index)?, plies: *PLIES.get(index)? })
        }
    }
}

/// The longest defence of a losing set, or the fastest win of a winning one. The empty set has
/// neither. A win is not stored: it is found by looking one move ahead.
pub fn best_play(set: Twelves) -> Option<Play> {
    defence(set).or_else(|| plies::fastest_win(&set.board(), plies))
}

/// The losing sets in mask order, each with its longest defence.
pub fn losing_sets() -> impl ExactSizeIterator<Item = (Twelves, Play)> {
    let defences = MODULI.iter().zip(PLIES).map(|(&modulus, &plies)| Play { modulus, plies });
    LOSING.iter().copied().zip(defences)
}
