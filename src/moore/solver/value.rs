//! The two things that a search can find for a position: whether First wins, and the Grundy value.

use super::direct;
use super::lattice::Lattice;
use super::moves::Reach;
use crate::Error;
use crate::budget::Budget;
use crate::moore::Rules;

type Fill<V> = fn(&Rules, &Lattice, u64, &mut [V], &mut Budget) -> Result<(), Error>;

/// What a table holds for each position.
///
/// The functions are for [`Carry`](super::carry::Carry). They work on the sets of values that moves
/// of 1, 2, 3, … heaps lead to, stored one after the other.
pub(super) trait Value: Copy + Default + Eq + From<bool> + Into<u64> {
    /// The value of a lost position.
    const LOST: Self;

    /// Fills a table move by move.
    const FILL_DIRECTLY: Fill<Self>;

    /// Whether [`Self::FILL_DIRECTLY`] is the sieve, which skips the moves to won positions.
    const SIEVED: bool;

    /// What [`Self::words`] gives, if that never varies.
    const FIXED_WORDS: Option<usize>;

    /// The words that hold this many sets, if they can be held. One set of Grundy values takes
    /// `width` words.
    fn words(sets: usize, width: usize) -> Option<usize>;

    /// Adds to `sets` the moves that start by lowering one heap, to a position q of this value. A
    /// move may stop at q, so this value joins the set for one heap. Or it may go on from q, whose
    /// sets are `rest_of_move`, so the set for j heaps there joins the set for j + 1 heaps here.
    fn add_to(self, sets: &mut [u64], rest_of_move: &[u64], width: usize);

    /// The value of a position whose moves lead to `sets`.
    fn from_reached(sets: &[u64], reach: Reach, width: usize) -> Self;
}

/// Whether First wins. A set is one bit: whether it holds a lost position.
impl Value for bool {
    const LOST: Self = false;
    const FILL_DIRECTLY: Fill<Self> = direct::sieve;
    const SIEVED: bool = true;
    const FIXED_WORDS: Option<usize> = Some(1);

    fn words(sets: usize, _: usize) -> Option<usize> {
        (sets < 64).then_some(1)
    }

    fn add_to(self, sets: &mut [u64], rest_of_move: &[u64], _: usize) {
        sets[0] |= rest_of_move[0] << 1 | u64::from(!self);
    }

    fn from_reached(sets: &[u64], reach: Reach, _: usize) -> Self {
        sets[0] & ((1 << reach.most) - (1 << (reach.fewest - 1))) != 0
    }
}

/// A Grundy value. A set has a bit for each.
impl Value for u32 {
    const LOST: Self = 0;
    const FILL_DIRECTLY: Fill<Self> = direct::grundy_values;
    const SIEVED: bool = false;
    const FIXED_WORDS: Option<usize> = None;

    fn words(sets: usize, width: usize) -> Option<usize> {
        sets.checked_mul(width).filter(|_| width < 1 << 26)
    }

    fn add_to(self, sets: &mut [u64], rest_of_move: &[u64], width: usize) {
        sets[self as usize / 64] |= 1 << (self % 64);
        sets[width..].iter_mut().zip(rest_of_move).for_each(|(set, rest)| *set |= rest);
    }

    fn from_reached(sets: &[u64], reach: Reach, width: usize) -> Self {
        let mut value = 0;
        for word in 0..width {
            let all = (reach.fewest - 1..reach.most).fold(0, |all, j| all | sets[j * width + word]);
            value += all.trailing_ones();
            if all != u64::MAX {
                break;
            }
        }
        value
    }
}
