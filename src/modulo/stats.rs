//! The compiled table in words, as the command line and the snapshots show it.

use std::collections::BTreeMap;
use std::string::String;
use std::{fmt, format, vec::Vec};

use super::table::{self, FIRST_WINS};
use super::{Play, Twelves};

/// What is in the compiled table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats {
    /// All the sets.
    pub sets: usize,
    /// The sets that lose.
    pub losing: usize,
    /// The losing sets by their number of members.
    pub by_size: BTreeMap<u8, usize>,
    /// The losing sets by the plies that they last.
    pub by_plies: BTreeMap<u8, usize>,
    /// The size of the bitset.
    pub bitset_bytes: usize,
    /// The size of the map's entries and displacements.
    pub map_bytes: usize,
}

/// Counts what is in the compiled table. Needs the `std` feature.
///
/// ```
/// assert_eq!(nimsolve::modulo::table::stats().by_plies[&11], 2);
/// ```
pub fn stats() -> Stats {
    let (mut by_size, mut by_plies) = (BTreeMap::new(), BTreeMap::new());
    for (set, defence) in table::losing_sets() {
        *by_size.entry(set.0.count_ones() as u8).or_default() += 1;
        *by_plies.entry(defence.plies).or_default() += 1;
    }
    Stats {
        sets: FIRST_WINS.len(),
        losing: FIRST_WINS.count_zeros(),
        by_size,
        by_plies,
        bitset_bytes: size_of_val(&FIRST_WINS),
        map_bytes: table::map_bytes(),
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{} sets of multiples of 12 up to 192, of which {} lose",
            self.sets, self.losing
        )?;
        for (heading, counts) in [("members", &self.by_size), ("plies", &self.by_plies)] {
            writeln!(f, "\n{heading:>7}  losing sets")?;
            counts.iter().try_for_each(|(key, count)| writeln!(f, "{key:7}  {count:11}"))?;
        }
        write!(f, "\nCompiled in: a bitset of {} bytes", self.bitset_bytes)?;
        writeln!(f, ", and a map of {} bytes", self.map_bytes)
    }
}

/// The losing sets in mask order, a line each, with their longest defences. Needs the `std`
/// feature.
///
/// ```
/// assert!(nimsolve::modulo::table::list().starts_with("{12, 24} lasts 3 plies with m = 5\n"));
/// ```
pub fn list() -> String {
    let line =
        |(set, Play { modulus, plies })| format!("{set} lasts {plies} plies with m = {modulus}\n");
    sorted_losing_sets().into_iter().map(line).collect()
}

pub(super) fn sorted_losing_sets() -> Vec<(Twelves, Play)> {
    let mut sets: Vec<_> = table::losing_sets().collect();
    sets.sort_unstable_by_key(|&(set, _)| set);
    sets
}
