//! Counts the boards under given bounds, by counting the lost ones. `docs/modulo.md` derives it.
//!
//! The boards that show exactly the set S number Σ ±Π |T ∩ 1..=bound| over the subsets T of S. Go
//! up through the multiples of 12, and keep that sum by the size of T so far: a member of S either
//! joins T or flips the sign, and a bound multiplies by the size that T has when it is passed.

use core::array::from_fn;
use core::mem::take;

use super::table::{self, LARGEST_LOSING_SET};
use super::twelves::Twelves;
use crate::Error;
use crate::ring::{Count, Ring};

/// Counts the boards whose i-th number is in `1..=bounds[i]`, which is ARC134 E's question.
///
/// Takes O(N) ring operations, and allocates only if the ring does.
///
/// ```
/// use nimsolve::{modulo, ring::Mod32};
///
/// assert_eq!(modulo::count(&Mod32::CONTEST, &[200; 20])?.first, 273_710_435);
/// # Ok::<(), nimsolve::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::PastTable`] if a bound is above 203 and none is below 12.
pub fn count<R: Ring>(ring: &R, bounds: &[u64]) -> Result<Count<R::Number>, Error> {
    let mut histogram = Histogram::<TABLE_TOP>::new();
    bounds.iter().for_each(|&bound| histogram.add(bound));
    if histogram.top() > TABLE_TOP as u64 {
        return Err(Error::PastTable);
    }
    let lost = histogram.losses_by_table(ring);
    Ok(Count::from_losses(ring, ring.product(bounds.iter().copied()), lost))
}

pub(super) const TABLE_TOP: usize = Twelves::TOP as usize;

/// All that the number of lost boards depends on.
pub(crate) struct Histogram<const TOP: usize> {
    pub(super) len: u64,
    least: u64,
    largest: u64,
    from_eight: u64,
    /// `twelves[i]` bounds allow exactly i + 1 multiples of 12.
    pub(super) twelves: [u64; TOP],
}

impl<const TOP: usize> Histogram<TOP> {
    pub fn new() -> Self {
        Self { len: 0, least: u64::MAX, largest: 0, from_eight: 0, twelves: [0; TOP] }
    }

    #[inline]
    pub fn add(&mut self, bound: u64) {
        self.len += 1;
        self.least = self.least.min(bound);
        self.largest = self.largest.max(bound);
        self.from_eight += u64::from(bound >= 8);
        let level = usize::try_from((bound / 12).wrapping_sub(1)).unwrap_or(TOP);
        if let Some(bounds) = self.twelves.get_mut(level) {
            *bounds += 1;
        }
    }

    /// The largest multiple of 12 that a board of such multiples can show, divided by 12.
    pub(super) fn top(&self) -> u64 {
        if self.least < 12 { 0 } else { self.largest / 12 }
    }

    /// The lost boards, if [`Self::top`] is within the table.
    pub(super) fn losses_by_table<R: Ring>(&self, ring: &R) -> R::Number {
        self.losses::<R, TABLE_TOP, { LARGEST_LOSING_SET + 1 }>(ring, |sum| {
            let end = 1 << (self.top() as u32 & 31);
            table::losing_masks().filter(|&mask| mask < end).for_each(|mask| sum.add(mask));
        })
    }

    /// The lost boards, where `feed` adds each losing set up to [`Self::top`].
    #[inline(always)]
    pub(super) fn losses<R: Ring, const LEVELS: usize, const SIZES: usize>(
        &self,
        ring: &R,
        feed: impl FnOnce(&mut Sum<R, LEVELS, SIZES>),
    ) -> R::Number {
        let mut lost = self.small_losses(ring);
        if self.top() > 0 {
            let mut sum = Sum::new(ring);
            sum.weigh(&self.twelves);
            feed(&mut sum);
            sum.carry(LEVELS);
            ring.add(&mut lost, &sum.total);
        }
        lost
    }

    /// The boards that show {1}, {2} or {4, 8}.
    fn small_losses<R: Ring>(&self, ring: &R) -> R::Number {
        // How many boards show nothing but `number`.
        let only = |number| u64::from(self.len > 0 && self.least >= number);
        let mut lost = ring.number(only(1) + only(2));
        if only(4) == 1 {
            ring.add(&mut lost, &ring.pow(&ring.number(2), self.from_eight));
            ring.sub(&mut lost, &ring.number(1 + only(8)));
        }
        lost
    }
}

/// The sum over the losing sets, each of fewer than `SIZES` members up to 12 × `LEVELS`.
///
/// The steps are linear, so sets that agree above some level are added together there, and take the
/// remaining steps as one, as in Horner's rule. Any order of sets gives the same sum. In ascending
/// order they share the most, and the steps that they share are those with the largest numbers.
///
/// The loops zip and never index, so that no panic is linked.
pub(super) struct Sum<'r, R: Ring, const LEVELS: usize, const SIZES: usize> {
    ring: &'r R,
    levels: [Level<R::Number, SIZES>; LEVELS],
    /// The last set added. What waits at a level agrees with it above that level.
    last: u64,
    total: R::Number,
}

/// One multiple of 12. Index s of both arrays is for subsets T with s members up to here.
struct Level<N, const SIZES: usize> {
    /// s to the power of the number of bounds that end here.
    weights: [N; SIZES],
    has_bounds: bool,
    /// The signed ways that wait to be weighted. Those from `len` on are zero.
    ways: [N; SIZES],
    len: u8,
}

impl<'r, R: Ring, const LEVELS: usize, const SIZES: usize> Sum<'r, R, LEVELS, SIZES> {
    #[inline(always)]
    fn new(ring: &'r R) -> Self {
        let zeros = || from_fn(|_| R::Number::default());
        let levels =
            from_fn(|_| Level { weights: zeros(), has_bounds: false, ways: zeros(), len: 0 });
        Self { ring, levels, last: 0, total: R::Number::default() }
    }

    fn weigh(&mut self, histogram: &[u64]) {
        for (sizes, (level, &bounds)) in (2..).zip(self.levels.iter_mut().zip(histogram)) {
            level.has_bounds = bounds > 0;
            for (size, weight) in (0..sizes).zip(&mut level.weights) {
                *weight = self.ring.pow(&self.ring.number(size), bounds);
            }
        }
    }

    /// Adds the set whose bit i stands for 12(i + 1).
    pub fn add(&mut self, mask: u64) {
        let differing = u64::BITS - (mask ^ self.last).leading_zeros();
        self.carry(differing.saturating_sub(1) as usize);
        self.last = mask;
        if let Some(first) = self.levels.first_mut() {
            first.receive(self.ring, 0, &self.ring.number(1), mask & 1 == 1);
        }
    }

    /// Moves what waits at each of the lowest `levels` to the next one, or from the last one to the
    /// total.
    fn carry(&mut self, levels: usize) {
        let (ring, mut members) = (self.ring, self.last);
        let mut above = self.levels.as_mut_slice();
        for _ in 0..levels {
            let Some((level, rest)) = take(&mut above).split_first_mut() else { return };
            members >>= 1;
            let sizes = (0..take(&mut level.len)).zip(level.ways.iter_mut().zip(&level.weights));
            for (size, (ways, weight)) in sizes {
                let mut ways = take(ways);
                if level.has_bounds {
                    ring.mul(&mut ways, weight);
                }
                match rest.first_mut() {
                    Some(next) => next.receive(ring, size, &ways, members & 1 == 1),
                    None => ring.add(&mut self.total, &ways),
                }
            }
            above = rest;
        }
    }
}

impl<N, const SIZES: usize> Level<N, SIZES> {
    /// Takes `ways` from the level below. A `member` of S joins T, or stays out and flips the sign.
    #[inline]
    fn receive(&mut self, ring: &impl Ring<Number = N>, size: u8, ways: &N, member: bool) {
        if member && let Some(without) = self.ways.get_mut(usize::from(size)) {
            ring.sub(without, ways);
        }
        let size = size + u8::from(member);
        if let Some(with) = self.ways.get_mut(usize::from(size)) {
            ring.add(with, ways);
        }
        self.len = self.len.max(size + 1);
    }
}
