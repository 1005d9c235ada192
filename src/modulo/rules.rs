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
    let legal = NonZero::new(modulus).filter(|modulus| modulus.get() <= largest);
    let modulus = legal.ok_or(IllegalMove { largest })?;
    for number in board {
        (_, *number) = divide(*number, modulus);
    }
    Ok(())
}

/// The largest legal modulus. Every modulus from 1 up to it is legal, and none if it is 0.
#[inline]
pub fn largest_modulus(board: &[u64]) -> u64 {
    board.iter().fold(0, |largest, &number| number.max(largest))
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

/// The cases that the closed form and the table tell apart, by a board's set of non-zero numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// {1} or {2}, which are lost.
    OneOrTwo,
    /// {4, 8}, which is lost.
    FourAndEight,
    /// Any other set with a number that 12 does not divide. All of these are won.
    NotAllTwelves,
    /// Multiples of 12 up to 192, or no number at all.
    InTable(Twelves),
    /// Multiples of 12, of which one is above 192.
    PastTable,
}

impl Kind {
    /// The kind of `board`.
    pub fn of(board: &[u64]) -> Self {
        Self::after(board, None)
    }

    /// The kind of board that is left after a move, or after none.
    pub fn after(board: &[u64], modulus: Option<NonZero<u64>>) -> Self {
        let left = |&number| modulus.map_or(number, |modulus| divide(number, modulus).1);
        Self::of_numbers(board.iter().map(left))
    }

    /// Reads no further than it must: most boards show by their first number that they are won.
    pub fn of_numbers(board: impl Iterator<Item = u64>) -> Self {
        // 1, 2, 4 and 8 are one bit each, so their bitwise or says which of them the board has.
        let (mut small, mut mask, mut past_table) = (0, 0, false);
        for number in board {
            match divide(number, TWELVE) {
                (0, 0) => {}
                (0, 1 | 2 | 4 | 8) => small |= number as u8,
                (twelves @ 1..=16, 0) => mask |= 1 << (twelves - 1),
                (_, 0) => past_table = true,
                _ => return Self::NotAllTwelves,
            }
        }
        match (small, mask, past_table) {
            (0, _, false) => Self::InTable(Twelves(mask)),
            (0, _, true) => Self::PastTable,
            (1 | 2, 0, false) => Self::OneOrTwo,
            (0b1100, 0, false) => Self::FourAndEight,
            _ => Self::NotAllTwelves,
        }
    }
}
