//! The plain game, by Moore's theorem. Nothing here allocates or panics.

use core::hint::black_box;
use core::num::NonZero;

use super::columns::{Columns, balanced};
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
            while bit != 0 && column_excess(heaps, bit, k) == 0 {
                bit <<= 1;
            }
            bit != 0
        }
    })
}

/// The heaps after a winning move, written to the start of `buffer`, or `None` if the position is
/// lost. The buffer then holds the heaps as they are. Takes O(N) time for each bit of the largest heap.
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
    let (k, mut bit, mut counts) = (within(after, k), 1u64 << 63, None);
    if cfg!(feature = "alloc") {
        // Two shortcuts, for where code and stack matter less than time: the empty columns at the
        // top are skipped, and many heaps are counted once for all the columns.
        bit = bit.unbounded_shr(after.iter().fold(0, |all, heap| all | heap).leading_zeros());
        if after.len() > 32 {
            counts.insert(Columns::new()).add(after);
        }
    }
    let mut unchosen = k;
    while bit != 0 {
        let excess = match &counts {
            Some(counts) => modulo(counts.ones()[bit.trailing_zeros() as usize % 64] as usize, k),
            None => column_excess(after, bit, k),
        };
        // Clear the ones that are too many. If too few heaps are left to choose for that, enough
        // are chosen already to make up the next multiple with ones of their own.
        let clear = excess <= unchosen;
        let mut flips = if clear { excess } else { k + 1 - excess };
        unchosen -= if clear { excess } else { 0 };
        for (new, old) in after.iter_mut().zip(before.clone()) {
            if flips == 0 {
                break;
            }
            if if clear { *new & bit } else { *new ^ old } != 0 {
                *new = (*new ^ bit) & bit.wrapping_neg();
                flips -= 1;
                if let (Some(counts), true) = (&mut counts, clear) {
                    counts.remove(old);
                }
            }
        }
        bit >>= 1;
    }
    unchosen < k
}

/// A k above the number of heaps plays the same as that number.
#[inline]
fn within(heaps: &[u64], k: NonZero<u64>) -> usize {
    k.get().min(heaps.len() as u64) as usize
}

/// The ones in a column, mod k + 1.
#[cfg_attr(feature = "alloc", inline)]
#[cfg_attr(not(feature = "alloc"), inline(never))]
fn column_excess(heaps: &[u64], bit: u64, k: usize) -> usize {
    let mut ones = 0;
    for heap in heaps {
        ones += usize::from(heap & bit != 0);
    }
    modulo(ones, k)
}

/// `ones` mod k + 1. On a small CPU, subtracting takes less code and stack than dividing.
#[inline(always)]
fn modulo(mut ones: usize, k: usize) -> usize {
    while SMALL_CPU && ones > k {
        ones -= k + 1;
    }
    if SMALL_CPU { ones } else { ones % NonZero::<usize>::MIN.saturating_add(k) }
}
