//! The lost boards of a count, set by set.

use alloc::{vec, vec::Vec};

use super::{Tally, cost};
use crate::Error;
use crate::budget::Budget;
use crate::modulo::count::Histogram;
use crate::ring::{Count, Ring};

/// The most sets that [`Solver::shares`](super::Solver::shares) lists.
pub const MAX_SHARES: usize = 100_000;

/// A losing set, and its share of the lost boards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Share<N> {
    /// The members, ascending.
    pub set: Vec<u64>,
    /// The boards whose numbers are these members and no others.
    pub boards: N,
}

/// A count and its shares, from [`Solver::explain`](super::Solver::explain).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explained<N> {
    /// The count.
    pub count: Count<N>,
    /// Its shares, or why they are not listed.
    pub shares: Result<Vec<Share<N>>, Error>,
}

/// Gathers the losing sets of multiples of 12 that some board shows, as a count comes upon them. A
/// share of 0 would not tell which those are, as it may be 0 only by the modulus.
pub(super) struct Shown<'t> {
    tally: &'t Tally,
    tops: Vec<u64>,
    sets: Vec<Vec<u64>>,
}

impl<'t> Shown<'t> {
    pub fn new(tally: &'t Tally) -> Self {
        Self { tally, tops: tally.largest_tops(), sets: Vec::new() }
    }

    /// Keeps an ascending `set` if every bound allows its smallest member, and each member has a
    /// bound of its own. It stops at one set too many.
    pub fn offer(&mut self, set: impl Iterator<Item = u64>) {
        if self.sets.len() <= MAX_SHARES
            && let set = Vec::from_iter(set)
            && set[0] <= self.tally.histogram.least
            && set.len() <= self.tops.len()
            && set.iter().rev().zip(&self.tops).all(|(member, &top)| member / 12 <= top)
        {
            self.sets.push(set);
        }
    }

    /// The shares of the small losing sets that some board shows, and then of the gathered ones.
    pub fn shares<R: Ring>(
        self,
        ring: &R,
        budget: &mut Budget,
    ) -> Result<Vec<Share<R::Number>>, Error> {
        let Self { tally, mut sets, .. } = self;
        let Histogram { len, least, from_eight, .. } = tally.histogram;
        let shown = [least >= 1, least >= 2, least >= 4 && len >= 2 && from_eight >= 1];
        let small =
            [vec![1], vec![2], vec![4, 8]].into_iter().zip(tally.histogram.small_losses(ring));
        let small = small.zip(shown).filter(|&(_, shown)| shown);
        let mut shares: Vec<_> = small.map(|((set, boards), _)| Share { set, boards }).collect();
        if shares.len() + sets.len() > MAX_SHARES {
            return Err(Error::TooManySets { limit: MAX_SHARES });
        }
        sets.sort_unstable_by(|a, b| a.iter().rev().cmp(b.iter().rev())); // That is mask order.

        let steps = |set: &[u64]| cost::one_share(ring, tally.bits, set);
        budget.expect(sets.iter().map(|set| steps(set)).fold(0, u64::saturating_add))?;
        for set in sets {
            budget.spend(steps(&set))?;
            shares.push(Share { boards: tally.boards_showing_one(ring, &set), set });
        }
        Ok(shares)
    }
}
