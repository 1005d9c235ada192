//! The exact search, for every mix of rules. It solves a whole [`Lattice`] from the empty position
//! up, so it never recurses from one position into the next.

use alloc::vec::Vec;

use super::lattice::{Cursor, Lattice};
use crate::Error;
use crate::budget::{Budget, try_filled};
use crate::moore::Rules;

/// The largest limit on a take for which a period is looked for. Each try compares that many
/// slices.
const MAX_PERIODIC_TAKE: u64 = 256;

/// The verdict of every position under one shape.
pub(super) struct Verdicts {
    pub lattice: Lattice,
    first_wins: Vec<bool>,
    /// If there is one, the first row may be any longer, and its verdicts repeat at this distance.
    period: Option<u64>,
    /// The steps that it took to find.
    pub steps: u64,
}

impl Verdicts {
    /// Solves the positions under `shape`, which is descending.
    ///
    /// With at most L stones from a heap, the verdicts for one size of the largest heap follow from
    /// those for the L sizes below, so once L sizes in a row repeat, all do. A first row that is
    /// much longer than the rest is therefore tried shorter first.
    pub fn new(rules: &Rules, shape: &[u64], budget: &mut Budget) -> Result<Self, Error> {
        if let Some(take @ ..=MAX_PERIODIC_TAKE) = rules.max_take.map(u64::from) {
            let second = shape.get(1).copied().unwrap_or(0);
            let mut short = shape.to_vec();
            short[0] = second.saturating_add(take).saturating_mul(4);
            while short[0] < shape[0] / 4 {
                let verdicts = Self::sieve(rules, &short, budget)?;
                if let period @ Some(_) = verdicts.find_period(second, take) {
                    return Ok(Self { period, ..verdicts });
                }
                short[0] *= 4;
            }
        }
        Self::sieve(rules, shape, budget)
    }

    /// From the size of the second row on, each size of the first has a slice of the same length.
    fn find_period(&self, second: u64, take: u64) -> Option<u64> {
        let start = self.lattice.rank(&[second])?;
        let slice = self.lattice.rank(&[second + 1])? - start;
        let mut runs = self.first_wins[start..].windows(take as usize * slice).rev().step_by(slice);
        let last = runs.next()?;
        Some(runs.position(|run| run == last)? as u64 + 1)
    }

    /// A position that nothing has marked as won by its turn is lost, and marks all those that can
    /// move to it. Lost positions are rare, so most moves are never looked at.
    fn sieve(rules: &Rules, shape: &[u64], budget: &mut Budget) -> Result<Self, Error> {
        let lattice = Lattice::new(shape, budget)?;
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
                return Ok(Self { lattice, first_wins, period: None, steps: budget.spent() });
            }
        }
    }

    /// About how much memory this takes.
    pub fn bytes(&self) -> u64 {
        256 + self.first_wins.len() as u64
            + self.lattice.shape().map(|size| 8 * size + 48).sum::<u64>()
    }

    /// Whether First wins `heaps`, which is descending, if it is here. If so, its largest heap has
    /// been lowered by as many periods as it takes to fit.
    pub fn first_wins(&self, heaps: &mut [u64]) -> Option<bool> {
        let (largest, longest) = (heaps[0], self.lattice.shape().next()?);
        if let Some(period) = self.period.filter(|_| largest > longest) {
            heaps[0] = longest - (period - 1) + (largest - longest - 1) % period;
        }
        let rank = self.lattice.rank(heaps);
        if rank.is_none() {
            heaps[0] = largest;
        }
        Some(self.first_wins[rank?])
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
