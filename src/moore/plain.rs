//! The plain game, by Moore's theorem. Nothing here allocates or panics.

use core::hint::black_box;
use core::num::NonZero;

use super::columns::{Columns, balanced};
use super::excess::{self, AllColumns, Excesses, OneColumn};
use crate::divide::SMALL_CPU;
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
#[cfg_attr(feature = "alloc", inline(always))]
#[cfg_attr(not(feature = "alloc"), inline)]
pub fn winner(heaps: &[u64], k: NonZero<u64>) -> Winner {
    // All the columns at once is faster, and one at a time is less code, which matters more where
    // there is no allocator.
    Winner::first_if(match cfg!(feature = "alloc") {
        true => !balanced(heaps, k),
        false => {
            let (mut bit, k) = (1, within(heaps, k));
            while bit != 0 && excess::of_column(heaps, bit, k) == 0 {
                bit <<= 1;
            }
            bit != 0
        }
    })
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
    for (to, &from) in copy.iter_mut().zip(heaps) {
        // On a small CPU, this keeps the loop from becoming a call to a `memcpy` of 300 bytes.
        *to = if SMALL_CPU { black_box(from) } else { from };
    }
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
    let k = within(after, k);
    if !cfg!(feature = "alloc") {
        return balance_by(OneColumn::default(), before, after, k);
    }
    if k <= AllColumns::MAX_K && after.len() <= 32 {
        return balance_by(AllColumns::default(), before, after, k);
    }
    let mut counts = Columns::new();
    counts.add(after);
    balance_by(OneColumn { counts: Some(&mut counts), ..OneColumn::default() }, before, after, k)
}

#[inline(always)]
fn balance_by(
    mut excesses: impl Excesses,
    before: impl Iterator<Item = u64> + Clone,
    after: &mut [u64],
    k: usize,
) -> bool {
    // `open` is the columns still to balance, and `choices` the heaps that may yet be chosen.
    let (mut open, mut choices) = (u64::MAX, k);
    while open != 0 {
        excesses.look(after, open, k);
        // Find the first column whose excess can be cleared by choosing heaps, if one was seen.
        let clearable = excesses.above(0) & !excesses.above(choices);
        let (first, higher) = excesses.split(clearable);
        open ^= higher | first;

        // In the higher columns, too few choices are left to clear an excess. So heaps that are
        // already chosen get a one there, up to the next multiple of k + 1.
        let (mut short, mut filled) = (excesses.above(0) & higher, 0);
        for (new, old) in after.iter_mut().zip(before.clone()) {
            if short == 0 {
                break;
            }
            if *new != old {
                *new |= short;
                filled += 1;
                short &= !excesses.above(k - filled);
            }
        }
        let mut cleared = 0;
        for new in after.iter_mut() {
            if excesses.above(cleared) & first == 0 {
                break;
            }
            if *new & first != 0 {
                excesses.choose(*new);
                *new = (*new ^ first) & first.wrapping_neg();
                cleared += 1;
            }
        }
        choices -= cleared;
    }
    choices < k
}

/// A k above the number of heaps plays the same as that number.
#[inline]
fn within(heaps: &[u64], k: NonZero<u64>) -> usize {
    k.get().min(heaps.len() as u64) as usize
}
