//! Sets of multiples of 12 as masks. `build.rs` compiles this file too.

use core::fmt;

/// A set of multiples of 12 up to 192, as a mask: bit i stands for the number 12(i + 1).
///
/// ```text
/// number  192 180 168  …  48  36  24  12
/// bit      15  14  13  …   3   2   1   0
/// ```
///
/// ```
/// use nimsolve::modulo::Twelves;
///
/// assert_eq!(Twelves(0b1011).to_string(), "{12, 24, 48}");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Twelves(pub u16);

impl Twelves {
    /// The set of a board that is all zeros.
    pub(crate) const EMPTY: Self = Self(0);

    /// The largest member that a set may have, divided by 12.
    pub(crate) const TOP: usize = u16::BITS as usize;

    /// All 65,536 sets, in mask order. A move that leaves only multiples of 12 leads to an earlier
    /// set.
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..=u16::MAX).map(Self)
    }

    /// The members, ascending.
    pub fn numbers(self) -> impl Iterator<Item = u64> + Clone {
        WideTwelves::from(self).numbers()
    }

    /// The members, descending, and then zeros. A large number is the quickest to show that a move
    /// fails, since it is the first that the move changes.
    pub(crate) fn board(self) -> [u64; Self::TOP] {
        let mut board = [0; Self::TOP];
        let bits = (0..u16::BITS).rev().filter(|bit| self.0 >> bit & 1 == 1);
        for (number, bit) in board.iter_mut().zip(bits) {
            *number = (12 * (bit + 1)).into();
        }
        board
    }
}

/// A set of multiples of 12 that may reach past the table. Its mask is that of [`Twelves`], with
/// more bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WideTwelves(pub u64);

impl WideTwelves {
    /// The members, ascending.
    pub fn numbers(self) -> impl Iterator<Item = u64> + Clone {
        ones(self.0).map(|bit| u64::from(12 * (bit + 1)))
    }

    /// The same set as the table's key, if it has no member above 192.
    pub fn in_table(self) -> Option<Twelves> {
        self.0.try_into().ok().map(Twelves)
    }
}

impl From<Twelves> for WideTwelves {
    fn from(set: Twelves) -> Self {
        Self(set.0.into())
    }
}

/// The positions of the ones in `word`, ascending.
#[inline]
pub(super) fn ones(mut word: u64) -> impl Iterator<Item = u32> + Clone {
    core::iter::from_fn(move || {
        let lowest = core::num::NonZero::new(word)?.trailing_zeros();
        word &= word - 1;
        Some(lowest)
    })
}

impl fmt::Display for Twelves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        WideTwelves::from(*self).fmt(f)
    }
}

impl fmt::Display for WideTwelves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("{")?;
        for (index, number) in self.numbers().enumerate() {
            write!(f, "{}{number}", if index == 0 { "" } else { ", " })?;
        }
        f.write_str("}")
    }
}
