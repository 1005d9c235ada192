//! The *excess* of a bit column is its number of ones mod k + 1. A winning move is built from the
//! excesses of the heaps that it has not yet chosen, and these are the ways to find them. Without
//! an allocator only [`OneColumn`] is used, as it takes the least code and stack.

use core::num::NonZero;

use super::columns::Columns;
use crate::divide::SMALL_CPU;

/// The excesses of one column or more. A set of columns is a mask.
pub(super) trait Excesses {
    /// Looks at the highest of the `open` columns, and perhaps at all of them. In the open columns,
    /// the chosen heaps of `after` are all zeros.
    fn look(&mut self, after: &[u64], open: u64, k: usize);

    /// The columns looked at whose excess is more than `floor`, which is at most k.
    fn above(&self, floor: usize) -> u64;

    /// The highest of `columns`, and the columns looked at that are higher still. If `columns` is
    /// empty, those are all that were looked at.
    fn split(&self, columns: u64) -> (u64, u64);

    /// Notes that `heap` is chosen.
    #[inline(always)]
    fn choose(&mut self, _heap: u64) {}
}

/// One column at a time, by a pass over the heaps, or from counts that were taken beforehand.
#[derive(Default)]
pub(super) struct OneColumn<'a> {
    pub counts: Option<&'a mut Columns>,
    pub bit: u64,
    pub excess: usize,
}

impl Excesses for OneColumn<'_> {
    #[inline(always)]
    fn look(&mut self, after: &[u64], open: u64, k: usize) {
        self.bit = open ^ open >> 1;
        self.excess = match &self.counts {
            Some(counts) => {
                reduce(counts.ones()[self.bit.trailing_zeros() as usize % 64] as usize, k)
            }
            None => of_column(after, self.bit, k),
        };
    }

    #[inline(always)]
    fn above(&self, floor: usize) -> u64 {
        if self.excess > floor { self.bit } else { 0 }
    }

    #[inline(always)]
    fn split(&self, columns: u64) -> (u64, u64) {
        (columns, self.bit ^ columns)
    }

    #[inline(always)]
    fn choose(&mut self, heap: u64) {
        if let Some(counts) = &mut self.counts {
            counts.remove(heap);
        }
    }
}

/// All the columns at once, for a small k.
#[derive(Default)]
pub(super) struct AllColumns {
    open: u64,
    /// Place i has the columns whose excess is more than i.
    above: [u64; Self::MAX_K + 1],
}

impl AllColumns {
    pub const MAX_K: usize = 7;
}

impl Excesses for AllColumns {
    #[inline(always)]
    fn look(&mut self, after: &[u64], open: u64, k: usize) {
        self.above = after.iter().fold([0; _], |above, heap| {
            // A one raises its column's excess by 1, or takes it from k back to 0.
            let (ones, full) = (heap & open, above.get(k.wrapping_sub(1)).unwrap_or(&0));
            let below = |place: usize| place.checked_sub(1).map_or(u64::MAX, |place| above[place]);
            core::array::from_fn(|place| (above[place] | below(place) & ones) & !(full & ones))
        });
        self.open = open;
    }

    #[inline(always)]
    fn above(&self, floor: usize) -> u64 {
        self.above.get(floor).copied().unwrap_or(0)
    }

    #[inline(always)]
    fn split(&self, columns: u64) -> (u64, u64) {
        let from_highest = u64::MAX.unbounded_shr(columns.leading_zeros());
        (from_highest ^ from_highest >> 1, self.open & !from_highest)
    }
}

/// The excess of the column that `bit` is in.
#[cfg_attr(feature = "alloc", inline)]
#[cfg_attr(not(feature = "alloc"), inline(never))]
pub(super) fn of_column(heaps: &[u64], bit: u64, k: usize) -> usize {
    let mut ones = 0;
    for heap in heaps {
        ones += usize::from(heap & bit != 0);
    }
    reduce(ones, k)
}

/// `ones` mod k + 1. On a small CPU, subtracting takes less code and stack than dividing.
#[inline(always)]
fn reduce(mut ones: usize, k: usize) -> usize {
    while SMALL_CPU && ones > k {
        ones -= k + 1;
    }
    if SMALL_CPU { ones } else { ones % NonZero::<usize>::MIN.saturating_add(k) }
}
