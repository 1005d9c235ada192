//! Counts the boards under given bounds, by counting the lost ones. `docs/table.md` derives it.
//!
//! The boards that show exactly the set S number Σ ±Π |T ∩ 1..=bound| over the subsets T of S. Go
//! up through the multiples of 12, and keep that sum by the size of T so far: a member of S either
//! joins T or flips the sign, and a bound multiplies by the size that T has when it is passed.

use core::mem::{replace, take};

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
    if histogram.top() > TABLE_TOP {
        return Err(Error::PastTable);
    }
    let lost = histogram.losses_by_table(ring);
    Ok(Count::from_losses(ring, ring.product(bounds.iter().copied()), lost))
}

pub(super) const TABLE_TOP: usize = Twelves::TOP as usize;

/// All that the number of lost boards depends on.
pub(crate) struct Histogram<const TOP: usize> {
    /// Bit i is set if some bound is i, or for bit 12, at least 12.
    small: u16,
    /// The largest bound divided by 12, if that fits.
    top: usize,
    from_eight: usize,
    /// `twelves[i]` bounds allow exactly i + 1 multiples of 12.
    pub(super) twelves: [usize; TOP],
}

impl<const TOP: usize> Histogram<TOP> {
    pub fn new() -> Self {
        Self { small: 0, top: 0, from_eight: 0, twelves: [0; TOP] }
    }

    /// May be called at most `usize::MAX` times.
    #[inline]
    pub fn add(&mut self, bound: u64) {
        let bound = usize::try_from(bound).unwrap_or(usize::MAX);
        self.small |= 1 << bound.min(12);
        self.top = self.top.max(bound / 12);
        self.from_eight += usize::from(bound >= 8);
        if let Some(bounds) = self.twelves.get_mut((bound / 12).wrapping_sub(1)) {
            *bounds += 1;
        }
    }

    /// Whether there is a board that shows nothing but `number`, which is at most 12.
    fn allows_only(&self, number: u32) -> bool {
        self.small != 0 && self.small & ((1 << number) - 1) == 0
    }

    /// The largest multiple of 12 that a board of such multiples can show, divided by 12.
    pub(super) fn top(&self) -> usize {
        if self.allows_only(12) { self.top } else { 0 }
    }

    /// The lost boards, if [`Self::top`] is within the table.
    pub(super) fn losses_by_table<R: Ring>(&self, ring: &R) -> R::Number {
        self.losses::<R, TABLE_TOP, { LARGEST_LOSING_SET + 1 }>(ring, |sum| {
            let end = 1u32.unbounded_shl(self.top() as u32).into();
            table::for_each_losing(|mask| {
                if mask < end {
                    sum.add(mask);
                }
            });
        })
    }

    /// The lost boards, where `feed` adds each losing set up to [`Self::top`].
    #[inline(always)]
    pub(super) fn losses<R: Ring, const LEVELS: usize, const SIZES: usize>(
        &self,
        ring: &R,
        feed: impl FnOnce(&mut Sum<R, SIZES>),
    ) -> R::Number {
        let mut lost = self.small_losses(ring);
        if self.top() > 0 {
            let levels = &mut [const { Level::EMPTY }; LEVELS];
            let mut sum = Sum { ring, levels, last: 0, total: R::ZERO };
            sum.weigh(&self.twelves);
            feed(&mut sum);
            sum.carry(LEVELS);
            ring.add(&mut lost, &sum.total);
        }
        lost
    }

    /// The boards that show {1}, {2} or {4, 8}.
    fn small_losses<R: Ring>(&self, ring: &R) -> R::Number {
        let only = |number| u64::from(self.allows_only(number));
        let mut lost = ring.number(only(1) + only(2));
        if only(4) == 1 {
            ring.add(&mut lost, &ring.pow(ring.number(2), self.from_eight as u64));
            ring.sub(&mut lost, &ring.number(1 + only(8)));
        }
        lost
    }
}

/// The sum over the losing sets, each of fewer than `SIZES` members.
///
/// The steps are linear, so sets that agree above some level are added together there, and take the
/// remaining steps as one, as in Horner's rule. Any order of sets gives the same sum. In ascending
/// order they share the most, and the steps that they share are those with the largest numbers.
///
/// The loops zip and never index, so that no panic is linked.
pub(super) struct Sum<'r, R: Ring, const SIZES: usize> {
    ring: &'r R,
    levels: &'r mut [Level<R, SIZES>],
    /// The last set added. What waits at a level agrees with it above that level.
    last: u64,
    total: R::Number,
}

/// One multiple of 12. Index s of both arrays is for subsets T with s members up to here.
struct Level<R: Ring, const SIZES: usize> {
    /// s to the power of the number of bounds that end here.
    weights: [R::Number; SIZES],
    has_bounds: bool,
    /// The signed ways that wait to be weighted. Those from `len` on are zero.
    ways: [R::Number; SIZES],
    len: u8,
}

impl<R: Ring, const SIZES: usize> Sum<'_, R, SIZES> {
    fn weigh(&mut self, histogram: &[usize]) {
        for (sizes, (level, &bounds)) in (2..u8::MAX).zip(self.levels.iter_mut().zip(histogram)) {
            level.has_bounds = bounds > 0;
            for (size, weight) in (0..sizes).zip(&mut level.weights) {
                *weight = self.ring.pow(self.ring.number(size.into()), bounds as u64);
            }
        }
    }

    /// Adds the set whose bit i stands for 12(i + 1).
    pub fn add(&mut self, mask: u64) {
        debug_assert!((mask.count_ones() as usize) < SIZES);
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
        let mut above = &mut *self.levels;
        for _ in 0..levels {
            let Some((level, rest)) = take(&mut above).split_first_mut() else { return };
            members >>= 1;
            let sizes = (0..take(&mut level.len)).zip(level.ways.iter_mut().zip(&level.weights));
            for (size, (ways, weight)) in sizes {
                let mut ways = replace(ways, R::ZERO);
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

impl<R: Ring, const SIZES: usize> Level<R, SIZES> {
    const EMPTY: Self =
        Self { weights: [R::ZERO; SIZES], has_bounds: false, ways: [R::ZERO; SIZES], len: 0 };

    /// Takes `ways` from the level below. A `member` of S joins T, or stays out and flips the sign.
    #[inline]
    fn receive(&mut self, ring: &R, size: u8, ways: &R::Number, member: bool) {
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
