//! The compiled table in figures.

use alloc::collections::BTreeMap;

use super::data;
use super::key::Twelves;

/// What is in the compiled table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// All the sets.
    pub sets: usize,
    /// The sets that lose.
    pub losing: usize,
    /// The losing sets by their number of members.
    pub by_size: BTreeMap<u8, usize>,
    /// The losing sets by the plies that they last.
    pub by_plies: BTreeMap<u8, usize>,
    /// The size of the sorted list, with its defences.
    pub list_bytes: usize,
    /// The size of the bitset, which is 0 without the `bitset` feature.
    pub bitset_bytes: usize,
    /// The size of the map's entries and displacements, which is 0 without the `map` feature.
    pub map_bytes: usize,
}

/// Counts what is in the compiled table.
///
/// ```
/// assert_eq!(nimsolve::modulo::table::stats().by_plies[&11], 2);
/// ```
pub fn stats() -> Stats {
    let mut stats = Stats {
        sets: Twelves::all().len(),
        list_bytes: size_of_val(data::LOSING) + data::MODULI.len() + data::PLIES.len(),
        #[cfg(feature = "bitset")]
        bitset_bytes: size_of_val(&data::BITSET),
        #[cfg(feature = "map")]
        map_bytes: size_of_val(data::MAP.entries) + size_of_val(data::MAP.disps),
        ..Stats::default()
    };
    for (set, defence) in data::losing_sets() {
        stats.losing += 1;
        *stats.by_size.entry(set.0.count_ones() as u8).or_default() += 1;
        *stats.by_plies.entry(defence.plies).or_default() += 1;
    }
    stats
}
