//! The rules of Modulo Nim and its closed form. `build.rs` compiles this file too.

use super::twelves::Twelves;

/// The lost boards that are not all multiples of 12: {1}, {2} and {4, 8}, where bit n stands for
/// the number n. Each comes with the plies that it lasts.
pub const SMALL_LOSSES: [(u16, u8); 3] = [(1 << 1, 1), (1 << 2, 1), (1 << 4 | 1 << 8, 3)];

const SMALL_NUMBERS: u16 = SMALL_LOSSES[0].0 | SMALL_LOSSES[1].0 | SMALL_LOSSES[2].0;

/// One of these wins every other board that is not all multiples of 12.
pub const CLOSED_FORM_MODULI: [u8; 4] = [2, 4, 3, 12];

/// What a board is, as far as its verdict goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// All zeros: the player to move has won.
    Empty,
    /// One of the [`SMALL_LOSSES`].
    SmallLoss { plies: u8 },
    /// Any other board with a number that 12 does not divide: the player to move wins.
    Mixed,
    /// Multiples of 12 up to 192.
    Table(Twelves),
    /// Multiples of 12, some of them above 192.
    PastTable,
}

/// The kind of `board`.
#[inline]
pub fn kind(board: &[u64]) -> Kind {
    kind_after(board, 0)
}

/// The kind of board that a move leaves, where a modulus of 0 stands for no move.
#[inline]
pub fn kind_after(board: &[u64], modulus: u64) -> Kind {
    classify(board.iter().map(|&number| number.checked_rem(modulus).unwrap_or(number)))
}

/// Reads no further than it must: most boards show that they are [`Kind::Mixed`] by their first
/// number.
#[inline]
pub fn classify(board: impl Iterator<Item = u64>) -> Kind {
    let (mut small, mut mask, mut past_table) = (0u16, 0u16, false);
    for number in board {
        match (number / 12, number % 12) {
            (0, 0) => {}
            (0, rest) if SMALL_NUMBERS >> rest & 1 == 1 => small |= 1 << rest,
            (twelves @ 1..=Twelves::TOP, 0) => mask |= 1 << (twelves - 1),
            (_, 0) => past_table = true,
            _ => return Kind::Mixed,
        }
    }
    match (small, mask, past_table) {
        (0, _, true) => Kind::PastTable,
        (0, 0, _) => Kind::Empty,
        (0, _, _) => Kind::Table(Twelves(mask)),
        (_, 0, false) => match SMALL_LOSSES.iter().find(|loss| loss.0 == small) {
            Some(&(_, plies)) => Kind::SmallLoss { plies },
            None => Kind::Mixed,
        },
        _ => Kind::Mixed,
    }
}

/// The largest legal modulus. Every modulus from 1 up to it is legal, and none if it is 0.
#[inline]
pub fn largest_modulus(board: &[u64]) -> u64 {
    board.iter().fold(0, |largest, &number| number.max(largest))
}
