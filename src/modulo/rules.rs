//! The rules of Modulo Nim, and the kinds of board that the closed form tells apart. `build.rs`
//! compiles this file too.

use core::fmt;
use core::num::NonZero;

use super::table::key::Twelves;
use crate::divide::divide;

/// Makes a move: replaces every number on `board` by its remainder.
///
/// ```
/// use nimsolve::modulo;
///
/// let mut board = [3, 4, 5];
/// assert!(modulo::play(&mut board, 6).is_err());
/// modulo::play(&mut board, 2)?;
/// assert_eq!(board, [1, 0, 1]);
/// # Ok::<(), modulo::IllegalMove>(())
/// ```
///
/// # Errors
///
/// If `modulus` is 0 or above the largest number. The board is then unchanged.
pub fn play(board: &mut [u64], modulus: u64) -> Result<(), IllegalMove> {
    let largest = largest_modulus(board);
    if modulus == 0 || modulus > largest {
        return Err(IllegalMove { largest });
    }
    for number in board {
        *number = after(*number, modulus);
    }
    Ok(())
}

/// The largest legal modulus. Every modulus from 1 up to it is legal, and none if it is 0.
#[inline]
pub fn largest_modulus(board: &[u64]) -> u64 {
    board.iter().fold(0, |largest, &number| number.max(largest))
}

/// What a move leaves of `number`, where a modulus of 0 stands for no move.
#[inline]
fn after(number: u64, modulus: u64) -> u64 {
    NonZero::new(modulus).map_or(number, |modulus| divide(number, modulus).1)
}

/// A modulus outside `1..=largest`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    /// The largest number on the board.
    pub largest: u64,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.largest == 0 {
            return f.write_str("the game is over, as every number is 0");
        }
        write!(f, "the modulus must be from 1 to {}, the largest number on the board", self.largest)
    }
}

impl core::error::Error for IllegalMove {}

pub const TWELVE: NonZero<u64> = NonZero::new(12).unwrap();

/// Of the boards with a number that 12 does not divide, only {1}, {2} and {4, 8} lose. Each of the
/// others is won by one of these.
pub const CLOSED_FORM_MODULI: [u8; 4] = [2, 4, 3, 12];

/// As much of a board's set of numbers as its verdict depends on.
///
/// ```text
/// bit   20  19  18  17   16          15   …   1   0
/// has    8   4   2   1   204 or …    192  …   24  12
/// ```
///
/// A board with any other number is won, and is just [`Kind::OTHER`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind(u32);

impl Kind {
    pub const EMPTY: Self = Self(0);
    pub const ONE: Self = Self(1 << Self::SMALL);
    pub const TWO: Self = Self(2 << Self::SMALL);
    pub const FOUR_AND_EIGHT: Self = Self((4 | 8) << Self::SMALL);
    pub const OTHER: Self = Self(u32::MAX);

    /// 1, 2, 4 and 8 are one bit each, so a shift by this much takes each to its place.
    const SMALL: u32 = 17;

    /// The kind of `board`.
    #[inline]
    pub fn of(board: &[u64]) -> Self {
        Self::after(board, 0)
    }

    /// The kind of board that a move leaves, where a modulus of 0 stands for no move.
    #[cfg_attr(feature = "alloc", inline(always))]
    #[cfg_attr(not(feature = "alloc"), inline(never))]
    pub fn after(board: &[u64], modulus: u8) -> Self {
        Self::of_numbers(board.iter().map(|&number| after(number, modulus.into())))
    }

    /// Reads no further than it must: most boards show by their first number that they are won.
    #[inline(always)]
    pub fn of_numbers(board: impl Iterator<Item = u64>) -> Self {
        let mut bits = 0;
        for number in board {
            let (twelves, rest) = divide(number, TWELVE);
            let (twelves, rest) = (twelves.min(Self::SMALL.into()) as u32, rest as u32);
            bits |= match (twelves, rest) {
                (_, 0) => 1 << twelves >> 1,
                (0, 1 | 2 | 4 | 8) => rest << Self::SMALL,
                _ => return Self::OTHER,
            };
        }
        Self(bits)
    }

    /// The set, if the board is all multiples of 12 up to 192. That includes the empty board.
    #[inline]
    pub fn in_table(self) -> Option<Twelves> {
        self.0.try_into().ok().map(Twelves)
    }

    /// Whether the board is all multiples of 12, and one is above 192.
    #[inline]
    pub fn is_past_table(self) -> bool {
        self.0 >> Twelves::TOP == 1
    }
}
