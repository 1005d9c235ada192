//! Counts with bounds of any size. The losing sets come from the table, from the generator, or from
//! solving each set in turn, and the same DP then counts the boards that show them.

use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::iter::{once, repeat_n};

use super::search::Search;
use super::walk;
use crate::Error;
use crate::budget::{BYTE_STEPS, Budget};
use crate::modulo::count::Histogram;
use crate::modulo::showing::{Level, boards_showing};
use crate::modulo::table::generate::{self, MAX_BOUND, MAX_TOP};
use crate::modulo::table::key::{Twelves, WideTwelves};
use crate::ring::{Ring, bit_length};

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

/// The bounds of a count, gathered one at a time in constant memory.
///
/// ```
/// use nimsolve::modulo::{Solver, Tally};
/// use nimsolve::ring::Mod32;
///
/// let mut tally = Tally::new();
/// tally.add(5);
/// tally.add(10);
/// assert_eq!(Solver::new().count_lost(&Mod32::CONTEST, &tally)?, 3);
/// # Ok::<(), nimsolve::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tally {
    histogram: Histogram<MAX_TOP>,
    /// Carries on the histogram past [`MAX_BOUND`]. It stops once it has more entries than a set
    /// may have members, since such a count is refused.
    large: BTreeMap<u64, u64>,
    /// The length in bits of the bounds' product, or a little more.
    bits: u64,
}

impl Default for Tally {
    fn default() -> Self {
        Self::new()
    }
}

impl Tally {
    /// The tally of no bounds.
    pub const fn new() -> Self {
        Self { histogram: Histogram::EMPTY, large: BTreeMap::new(), bits: 0 }
    }

    /// Adds one bound.
    #[inline]
    pub fn add(&mut self, bound: u64) {
        self.histogram.add(bound);
        self.bits = self.bits.saturating_add(bit_length(bound));
        if bound > MAX_BOUND && self.large.len() <= walk::MAX_MEMBERS {
            *self.large.entry(bound / 12).or_default() += 1;
        }
    }

    pub(super) fn of(bounds: &[u64]) -> Self {
        let mut tally = Self::new();
        bounds.iter().for_each(|&bound| tally.add(bound));
        tally
    }

    /// The lost boards.
    pub(super) fn lost<R: Ring>(
        &self,
        ring: &R,
        search: &mut Search,
        budget: &mut Budget,
    ) -> Result<R::Number, Error> {
        let mut lost = match self.histogram.top() {
            Some(top @ ..=Twelves::TOP) => {
                self.expect_list(ring, top, budget)?;
                self.histogram.table_losses(ring, top)
            }
            Some(top) => {
                let sets = self.generated(ring, top, budget)?;
                boards_showing(ring, sets, &self.histogram.twelves[..top], &mut levels(top))
            }
            None => {
                let mut lost = R::ZERO;
                for set in self.searched(ring, search, budget)? {
                    budget.spend(self.steps_to_count(ring, &set))?;
                    ring.add(&mut lost, &self.boards_showing_one(ring, &set));
                }
                lost
            }
        };
        self.histogram.small_losses(ring).iter().for_each(|boards| ring.add(&mut lost, boards));
        Ok(lost)
    }

    /// The lost boards, set by set. `descending` is the bounds themselves.
    pub(super) fn shares<R: Ring>(
        &self,
        ring: &R,
        descending: &[u64],
        search: &mut Search,
        budget: &mut Budget,
    ) -> Result<Vec<Share<R::Number>>, Error> {
        // Some board shows a set if every bound allows the smallest member, and each member has a
        // bound of its own. A count of 0 would not tell, as it may be 0 only by the modulus.
        let is_shown = |set: &[u64]| {
            set[0] <= self.histogram.least
                && set.len() <= descending.len()
                && set.iter().rev().zip(descending).all(|(member, bound)| member <= bound)
        };
        let small =
            [vec![1], vec![2], vec![4, 8]].into_iter().zip(self.histogram.small_losses(ring));
        let small = small.filter(|(set, _)| is_shown(set));
        let mut shares: Vec<_> = small.map(|(set, boards)| Share { set, boards }).collect();

        let mut sets: Vec<_> = match self.histogram.top() {
            Some(top) => {
                let masks = self.generated(ring, top, budget)?;
                let sets = masks.map(|mask| Vec::from_iter(WideTwelves(mask).numbers()));
                sets.filter(|set| is_shown(set)).take(MAX_SHARES + 1).collect()
            }
            None => self.searched(ring, search, budget)?,
        };
        if shares.len() + sets.len() > MAX_SHARES {
            return Err(Error::TooManySets { limit: MAX_SHARES });
        }
        sets.sort_unstable_by(|a, b| a.iter().rev().cmp(b.iter().rev())); // That is mask order.

        // Each set's boards are also kept, and turned into digits.
        let kept = BYTE_STEPS * ring.bytes(self.bits) + ring.steps(self.bits, self.bits);
        let steps = |set: &[u64]| self.steps_to_count(ring, set).saturating_add(kept);
        budget.expect(sets.iter().map(|set| steps(set)).fold(0, u64::saturating_add))?;
        for set in sets {
            budget.spend(steps(&set))?;
            shares.push(Share { boards: self.boards_showing_one(ring, &set), set });
        }
        Ok(shares)
    }

    /// The steps to multiply the bounds together, and to turn the results into digits.
    fn steps_for_totals(&self, ring: &impl Ring) -> u64 {
        ring.steps(self.bits, self.bits).saturating_mul(8)
    }

    /// The most members of a set up to 12 × `top` that a board can show. The generator can skip
    /// larger sets: no move adds a member, so no smaller set depends on them.
    fn most_members(&self, top: usize) -> u32 {
        self.histogram.len.min(top as u64) as u32
    }

    /// Refuses a count over the losing sets up to 12 × `top` if it would pass the limit. Otherwise
    /// it gives about how many those sets are, and the steps to find and count them.
    fn expect_list(
        &self,
        ring: &impl Ring,
        top: usize,
        budget: &mut Budget,
    ) -> Result<(u64, u64), Error> {
        let (sets, steps) = estimate(ring, &self.histogram.twelves[..top], self.most_members(top));
        budget.expect(steps.saturating_add(self.steps_for_totals(ring)))?;
        Ok((sets, steps))
    }

    /// The masks of the losing sets up to 12 × `top`, from the generator.
    fn generated(
        &self,
        ring: &impl Ring,
        top: usize,
        budget: &mut Budget,
    ) -> Result<impl Iterator<Item = u64>, Error> {
        // The steps are spent only to show the progress, and never more than were expected.
        let (sets, mut left) = self.expect_list(ring, top, budget)?;
        let each = left / sets;
        Ok(generate::batches(top, self.most_members(top)).flatten().map(move |set| {
            let now = each.min(left);
            left -= now;
            budget.spend(now).ok();
            set.0
        }))
    }

    /// The losing sets that some board shows, from solving each set in turn.
    fn searched(
        &self,
        ring: &impl Ring,
        search: &mut Search,
        budget: &mut Budget,
    ) -> Result<Vec<Vec<u64>>, Error> {
        if self.large.len() > walk::MAX_MEMBERS {
            return Err(budget.refusal(None));
        }
        let least = self.histogram.least;
        let most = walk::MAX_MEMBERS + 1;
        let tops = self
            .groups()
            .rev()
            .flat_map(|(top, bounds)| repeat_n(top, bounds.min(most as u64) as usize));
        let tops: Vec<_> = tops.take(most).collect();
        let steps = walk::fewest_steps(&tops, least / 12);
        budget.expect(steps.saturating_add(self.steps_for_totals(ring)))?;
        walk::losing_sets(&tops, least / 12, search, budget)
    }

    /// Each number of multiples of 12 that a bound may allow, ascending, and how many bounds do.
    fn groups(&self) -> impl DoubleEndedIterator<Item = (u64, u64)> {
        let small = (1..MAX_TOP + 1).zip(self.histogram.twelves);
        let large = self.large.iter().map(|(&top, &bounds)| (top, bounds));
        small.map(|(top, bounds)| (top as u64, bounds)).chain(large)
    }

    fn steps_to_count(&self, ring: &impl Ring, set: &[u64]) -> u64 {
        let (members, each) = (set.len() as u64, ring.steps(self.bits / 4, self.bits / 4));
        each.saturating_mul(members * members).saturating_add(1024)
    }

    /// The boards that show exactly `set`: multiples of 12, of which every bound allows the first.
    ///
    /// The DP runs over the set's own members, so the mask is all ones, and a bound ends at the
    /// largest member that it allows.
    fn boards_showing_one<R: Ring>(&self, ring: &R, set: &[u64]) -> R::Number {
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

/// About how many sets lose, and the steps to find and count them. `bounds[i]` of the bounds allow
/// exactly i + 1 multiples of 12.
fn estimate(ring: &impl Ring, bounds: &[u64], max_size: u32) -> (u64, u64) {
    /// About one in this many of the generator's candidates loses.
    const CANDIDATES_PER_SET: u64 = 32;

    let top = bounds.len();
    let sets = candidates(top, max_size) / CANDIDATES_PER_SET + 1;
    let mut steps = if top > Twelves::TOP { CANDIDATES_PER_SET * sets } else { 0 };
    let mut bits = 0u64;
    // A level multiplies once for each size, and for each way in which the sets differ above it.
    for (level, &bounds) in (1..=top).zip(bounds) {
        let sizes = (level as u64 / 3 + 1).min(max_size.into());
        let power_bits = bounds.saturating_mul(bit_length(sizes));
        let multiplications = sizes * sets.min(candidates(top - level, max_size));
        steps = steps.saturating_add(multiplications.saturating_mul(ring.steps(bits, power_bits)));
        bits = bits.saturating_add(power_bits);
    }
    (sets, steps)
}

/// The sets up to 12 × `top` that the generator tries: on each side, those with at most `max_size`
/// of the multiples that the side allows.
fn candidates(top: usize, max_size: u32) -> u64 {
    let mut sets = 0;
    for members in [top - top.div_ceil(3), top - (top + 1) / 3].map(|members| members as u64) {
        let mut binomial = 1;
        for size in 0..=members.min(max_size.into()) {
            sets += binomial;
            binomial = binomial * (members - size) / (size + 1);
        }
    }
    sets
}
