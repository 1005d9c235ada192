//! The plain game, by Moore's theorem. `docs/moore.md` has the proof, which [`balance`] follows.
//!
//! Write the heaps in binary, one under another. The *excess* of a bit column is its number of ones
//! mod k + 1, and a position is *balanced* if every excess is 0. Second wins the balanced
//! positions.

use core::num::NonZero;

use crate::divide::divide;
use crate::{Error, Winner};

/// Who wins when a move takes from 1 to `k` heaps. Goes over the heaps once for each of the 64
/// bit columns, at most. [`Tally`](super::Tally) is faster for bulk work.
///
/// ```
/// use nimsolve::{Winner, moore};
///
/// let k = 2.try_into().unwrap();
/// assert_eq!(moore::winner(&[1, 1, 1], k), Winner::Second);
/// assert_eq!(moore::winner(&[5, 5], k), Winner::First);
/// ```
pub fn winner(heaps: &[u64], k: NonZero<u64>) -> Winner {
    Winner::first_if(bits_from_the_top().any(|bit| excess(ones(heaps, bit), k) > 0))
}

/// The heaps after a winning move, written to the start of `buffer`, or `None` if the position is
/// lost. After `None`, the buffer holds a copy of `heaps`. Takes at most O(N) time for each of the
/// 64 bit columns.
///
/// ```
/// use nimsolve::moore;
///
/// let (k, mut buffer) = (2.try_into().unwrap(), [0; 8]);
/// assert_eq!(moore::winning_move(&[3, 4, 5], k, &mut buffer)?, Some(&[3, 3, 3][..]));
/// assert_eq!(moore::winning_move(&[3, 3, 3], k, &mut buffer)?, None);
/// # Ok::<(), nimsolve::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::ShortBuffer`] if `buffer` is shorter than `heaps`.
pub fn winning_move<'b>(
    heaps: &[u64],
    k: NonZero<u64>,
    buffer: &'b mut [u64],
) -> Result<Option<&'b [u64]>, Error> {
    let after = copy(heaps, buffer)?;
    Ok(balance(heaps.iter().copied(), after, k).then_some(after))
}

/// `heaps`, copied to the start of `buffer`.
pub(super) fn copy<'b>(heaps: &[u64], buffer: &'b mut [u64]) -> Result<&'b mut [u64], Error> {
    let copy = buffer.get_mut(..heaps.len()).ok_or(Error::ShortBuffer)?;
    copy.iter_mut().zip(heaps).for_each(|(to, from)| *to = *from);
    Ok(copy)
}

/// Lowers at most `k` of `after`, which starts as a copy of `before`, until every column is
/// balanced. Returns whether any heap had to change.
///
/// A heap is *chosen* by clearing one of its ones and all the bits below. From then on it differs
/// from `before`, and it stays smaller whatever its lower bits become.
pub(super) fn balance(
    before: impl Iterator<Item = u64> + Clone,
    after: &mut [u64],
    k: NonZero<u64>,
) -> bool {
    let mut chosen = 0;
    for bit in bits_from_the_top() {
        // The chosen heaps have a 0 here, so these ones are all in the other heaps.
        let excess = excess(ones(after, bit), k);
        if chosen + excess <= k.get() {
            // Choose that many heaps with a one here, which brings the excess down to 0.
            let with_bit = after.iter_mut().filter(|heap| **heap & bit != 0);
            with_bit.take(excess as usize).for_each(|heap| *heap &= !(bit | (bit - 1)));
            chosen += excess;
        } else {
            // That would choose more than k heaps. So at least k + 1 - excess are chosen already:
            // give that many of them a 1 here.
            let lowered = after.iter_mut().zip(before.clone()).filter(|(new, old)| **new != *old);
            lowered.take((k.get() - excess + 1) as usize).for_each(|(new, _)| *new |= bit);
        }
    }
    chosen > 0
}

/// The 64 columns, each as a number with that one bit set.
fn bits_from_the_top() -> impl Iterator<Item = u64> {
    (0..u64::BITS).rev().map(|column| 1 << column)
}

/// The number of heaps that have `bit` set.
fn ones(heaps: &[u64], bit: u64) -> u64 {
    heaps.iter().filter(|&heap| heap & bit != 0).count() as u64
}

/// `number` mod (k + 1), even if k + 1 is 2^64.
#[inline]
pub(super) fn excess(number: u64, k: NonZero<u64>) -> u64 {
    match k.checked_add(1) {
        Some(period) if number >= period.get() => divide(number, period).1,
        _ => number,
    }
}
