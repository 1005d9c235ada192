//! The exact search, for every mix of rules. It solves a whole [`Lattice`] from the empty position
//! up, so it never recurses from one position into the next.

use alloc::vec::Vec;

use super::lattice::{Cursor, Lattice};
use super::rules::Rules;
use crate::Error;
use crate::budget::{Budget, try_filled};

/// The verdict of every position under one shape.
pub(super) struct Verdicts {
    pub lattice: Lattice,
    first_wins: Vec<bool>,
}

impl Verdicts {
    /// A sieve. A position that nothing has marked as won by its turn is lost, and marks all those
    /// that can move to it. Lost positions are rare, so most moves are never looked at.
    pub fn sieve(rules: &Rules, lattice: Lattice, budget: &mut Budget) -> Result<Self, Error> {
        let mut first_wins = try_filled(false, lattice.len() as u64)?;
        let mut cursor = Cursor::new(&lattice, &[])?;
        loop {
            if rules.misere && (cursor.non_empty() as u64) < rules.fewest_heaps() {
                first_wins[cursor.rank] = true;
            } else if !first_wins[cursor.rank] {
                cursor.walk::<true>(rules, budget, |earlier| {
                    first_wins[earlier] = true;
                    false
                })?;
            }
            if !cursor.advance() {
                return Ok(Self { lattice, first_wins });
            }
        }
    }

    /// Whether First wins `heaps`, which is descending, if it is here.
    pub fn first_wins(&self, heaps: &[u64]) -> Option<bool> {
        Some(self.first_wins[self.lattice.rank(heaps)?])
    }

    /// The old and the new size of each heap in a winning move. Empty if there is none.
    pub fn winning_move(
        &self,
        rules: &Rules,
        heaps: &[u64],
        budget: &mut Budget,
    ) -> Result<Vec<(usize, usize)>, Error> {
        let mut cursor = Cursor::new(&self.lattice, heaps)?;
        cursor.walk::<false>(rules, budget, |next| !self.first_wins[next])
    }
}

/// The Grundy value of `heaps`, which is descending: the least value that no move leads to.
pub(super) fn grundy(rules: &Rules, heaps: &[u64], budget: &mut Budget) -> Result<u32, Error> {
    let lattice = Lattice::new(heaps, budget)?;
    // A value is at most the number of stones.
    let stones = u32::try_from(heaps.iter().sum::<u64>()).or(Err(Error::OutOfMemory))?;
    let mut values = try_filled(0u32, lattice.len() as u64)?;
    let mut last_seen_from = try_filled(usize::MAX, u64::from(stones) + 1)?;
    let mut cursor = Cursor::new(&lattice, &[])?;
    loop {
        let rank = cursor.rank;
        cursor.walk::<false>(rules, budget, |next| {
            last_seen_from[values[next] as usize] = rank;
            false
        })?;
        values[rank] = last_seen_from.iter().take_while(|&&from| from == rank).count() as u32;
        if !cursor.advance() {
            return Ok(values[rank]);
        }
    }
}
