//! Counts with bounds of any size. The losing sets come from the table, from the generator, or from
//! solving each set in turn, and the same DP then counts the boards that show them.

use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::iter::{once, repeat_n};

use super::search::Search;
use super::shares::Shown;
use super::{Solver, cost, walk};
use crate::Error;
use crate::budget::Budget;
use crate::modulo::count::Histogram;
use crate::modulo::showing::{Level, boards_showing};
use crate::modulo::table::generate::{self, MAX_BOUND, MAX_TOP};
use crate::modulo::table::key::WideTwelves;
use crate::ring::{Count, Ring};

/// The bounds of a count, gathered one at a time in constant memory.
///
/// ```
/// use nimsolve::modulo::{Solver, Tally};
/// use nimsolve::ring::Mod32;
///
/// let mut tally = Tally::from_iter([5]);
/// tally.add(10);
/// assert_eq!(Solver::new().count_tally(&Mod32::CONTEST, &tally, 5 * 10)?.first, 47);
/// # Ok::<(), nimsolve::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tally {
    pub(super) histogram: Histogram<MAX_TOP>,
    /// Carries on the histogram past [`MAX_BOUND`]. It stops once it has more entries than a set
    /// may have members, since such a count is refused.
    large: BTreeMap<u64, u64>,
    /// The length in bits of the bounds' product, or a little more.
    pub(super) bits: u64,
}

impl Default for Tally {
    fn default() -> Self {
        Self::new()
    }
}

impl Extend<u64> for Tally {
    fn extend<I: IntoIterator<Item = u64>>(&mut self, bounds: I) {
        bounds.into_iter().for_each(|bound| self.add(bound));
    }
}

impl FromIterator<u64> for Tally {
    fn from_iter<I: IntoIterator<Item = u64>>(bounds: I) -> Self {
        let mut tally = Self::new();
        tally.extend(bounds);
        tally
    }
}

impl Tally {
    /// The tally of no bounds.
    pub const fn new() -> Self {
        Self { histogram: Histogram::EMPTY, large: BTreeMap::new(), bits: 0 }
    }

    /// Adds one bound.
    #[inline(always)]
    pub fn add(&mut self, bound: u64) {
        self.histogram.add(bound);
        self.bits = self.bits.saturating_add(bound.bit_width().into());
        if bound > MAX_BOUND && self.large.len() <= walk::MAX_MEMBERS {
            *self.large.entry(bound / 12).or_default() += 1;
        }
    }

    /// [`Histogram::count`], with the generator and the search for what lies past the table. Each
    /// losing set of multiples of 12 that it counts is offered to `shown`.
    pub(super) fn count<R: Ring>(
        &self,
        ring: &R,
        all_boards: impl FnOnce() -> R::Number,
        Solver { limits, search }: &mut Solver,
        mut shown: Option<&mut Shown>,
    ) -> Result<Count<R::Number>, Error> {
        search.make_room(limits.max_steps);
        let (histogram, budget) = (&self.histogram, &mut limits.budget());
        if let Some(top) = histogram.top() {
            let (_, steps) = cost::list(ring, &histogram.twelves[..top], histogram.len);
            budget.expect(steps.saturating_add(cost::totals(ring, self.bits)))?;
        }
        if let (Some(shown), Some(sets)) = (&mut shown, histogram.table_sets()) {
            sets.for_each(|set| shown.offer(WideTwelves(set).numbers()));
        }
        histogram.count(ring, all_boards, || match histogram.top() {
            Some(top) => Ok(self.generated(ring, top, budget, shown)),
            None => self.searched(ring, search, budget, shown),
        })
    }

    /// The boards that show one of the generator's losing sets, up to 12 × `top`.
    fn generated<R: Ring>(
        &self,
        ring: &R,
        top: usize,
        budget: &mut Budget,
        mut shown: Option<&mut Shown>,
    ) -> R::Number {
        let (ending, bounds) = (&self.histogram.twelves[..top], self.histogram.len);
        // The budget has accepted this estimate. Spending it only moves the progress bar.
        let (expected_sets, steps) = cost::list(ring, ending, bounds);
        let mut instalments = repeat_n(steps / expected_sets, expected_sets as usize);
        // No board shows a set with more members than there are bounds. The generator can skip such
        // sets: no move adds a member, so no smaller set depends on them.
        let sets = generate::batches(top, bounds.min(top as u64) as u32).flatten().map(|set| {
            budget.spend(instalments.next().unwrap_or(0)).ok();
            shown.iter_mut().for_each(|shown| shown.offer(set.numbers()));
            set.0
        });
        boards_showing(ring, sets, ending, &mut levels(top))
    }

    /// The boards that show a losing set of multiples of 12, from solving each set in turn.
    fn searched<R: Ring>(
        &self,
        ring: &R,
        search: &mut Search,
        budget: &mut Budget,
        mut shown: Option<&mut Shown>,
    ) -> Result<R::Number, Error> {
        if self.large.len() > walk::MAX_MEMBERS {
            return Err(budget.refusal(None));
        }
        let (tops, least, mut lost) = (self.largest_tops(), self.histogram.least / 12, R::ZERO);
        let steps = walk::fewest_steps(&tops, least);
        budget.expect(steps.saturating_add(cost::totals(ring, self.bits)))?;
        for set in walk::losing_sets(&tops, least, search, budget)? {
            budget.spend(cost::one_set(ring, self.bits, &set))?;
            ring.add(&mut lost, &self.boards_showing_one(ring, &set));
            shown.iter_mut().for_each(|shown| shown.offer(set.iter().copied()));
        }
        Ok(lost)
    }

    /// How many multiples of 12 the largest bounds allow, descending. It lists one more bound than
    /// a set may have members.
    pub(super) fn largest_tops(&self) -> Vec<u64> {
        let most = walk::MAX_MEMBERS + 1;
        let each = |(top, bounds): (u64, u64)| repeat_n(top, bounds.min(most as u64) as usize);
        self.groups().rev().flat_map(each).take(most).collect()
    }

    /// Each number of multiples of 12 that a bound may allow, ascending, and how many bounds do.
    fn groups(&self) -> impl DoubleEndedIterator<Item = (u64, u64)> {
        let small = (1..MAX_TOP + 1).zip(self.histogram.twelves);
        let large = self.large.iter().map(|(&top, &bounds)| (top, bounds));
        small.map(|(top, bounds)| (top as u64, bounds)).chain(large)
    }

    /// The boards that show exactly `set`: multiples of 12, of which every bound allows the first.
    ///
    /// The DP runs over the set's own members, so the mask is all ones, and a bound ends at the
    /// largest member that it allows.
    pub(super) fn boards_showing_one<R: Ring>(&self, ring: &R, set: &[u64]) -> R::Number {
        let mut ending = vec![0; set.len()];
        for (top, bounds) in self.groups().filter(|&(_, bounds)| bounds > 0) {
            let allowed = set.partition_point(|member| member / 12 <= top);
            ending[allowed - 1] += bounds;
        }
        boards_showing(ring, once((1 << set.len()) - 1), &ending, &mut levels(set.len()))
    }
}

/// Room for the DP, for any sets that draw on so many numbers.
fn levels<R: Ring>(numbers: usize) -> Vec<Level<R, { MAX_TOP + 1 }>> {
    (0..numbers).map(|_| Level::EMPTY).collect()
}
