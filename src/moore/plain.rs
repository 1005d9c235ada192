//! The plain game, by Moore's theorem. Nothing here allocates or panics.

use core::num::NonZero;

use super::columns::{balanced, excess};
use crate::{Error, Winner};

/// Who wins when a move takes from 1 to `k` heaps. Takes O(N) time.
///
/// ```
/// use nimsolve::{Winner, moore};
///
/// let k = 2.try_into().unwrap();
/// assert_eq!(moore::winner(&[1, 1, 1], k), Winner::Second);
/// assert_eq!(moore::winner(&[5, 5], k), Winner::First);
/// ```
#[inline]
pub fn winner(heaps: &[u64], k: NonZero<u64>) -> Winner {
    // All the columns at once is faster, and one at a time is less code, which matters more where
    // there is no allocator.
    Winner::first_if(match cfg!(feature = "alloc") {
        true => !balanced(heaps, k),
        false => (0..width(heaps)).any(|bit| column_excess(heaps, bit, k) > 0),
    })
}

/// The heaps after a winning move, written to the start of `buffer`, or `None` if the position is
/// lost. Takes O(N) time for each bit of the largest heap.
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
/// balanced. Returns whether any had to change.
///
/// It goes down the columns. A heap is *chosen* by clearing one of its ones and all the bits below.
/// From then on it differs from `before`, and is smaller whatever its lower bits become.
pub(super) fn balance(
    before: impl Iterator<Item = u64> + Clone,
    after: &mut [u64],
    k: NonZero<u64>,
) -> bool {
    let mut unchosen = k.get();
    for bit in (0..width(after)).rev() {
        let excess = column_excess(after, bit, k);
        if excess <= unchosen {
            // Clear the ones that are too many.
            let ones = after.iter_mut().filter(|heap| **heap >> bit & 1 == 1);
            ones.take(excess as usize).for_each(|heap| *heap &= !1 << bit);
            unchosen -= excess;
        } else {
            // Too few heaps are left for that, so enough are chosen to make up the next multiple.
            let chosen = after.iter_mut().zip(before.clone()).filter(|(new, old)| **new != *old);
            chosen.take((k.get() - excess + 1) as usize).for_each(|(heap, _)| *heap |= 1 << bit);
        }
    }
    unchosen < k.get()
}

/// The number of columns up to the highest one.
fn width(heaps: &[u64]) -> u32 {
    u64::BITS - heaps.iter().fold(0, |all, heap| all | heap).leading_zeros()
}

fn column_excess(heaps: &[u64], bit: u32, k: NonZero<u64>) -> u64 {
    excess(heaps.iter().map(|heap| heap >> bit & 1).sum(), k)
}
