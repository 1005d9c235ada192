//! Verdicts and moves from the closed form and the table. Nothing here allocates or panics.

use core::fmt;

use super::plies::{self, Play};
use super::rules::{CLOSED_FORM_MODULI, Kind, kind, kind_after, largest_modulus};
use super::table;
use crate::{Error, Winner};

/// Who wins `board`. Zeros, repeats and order make no difference. Takes O(N) time.
///
/// ```
/// use nimsolve::{Error, Winner, modulo};
///
/// assert_eq!(modulo::winner(&[8, 0, 4, 4]), Ok(Winner::Second));
/// assert_eq!(modulo::winner(&[u64::MAX, 12]), Ok(Winner::First));
/// assert_eq!(modulo::winner(&[15_000, 24_000]), Err(Error::PastTable));
/// ```
///
/// # Errors
///
/// [`Error::PastTable`] if all the numbers are multiples of 12, and one is above 192.
pub fn winner(board: &[u64]) -> Result<Winner, Error> {
    winner_of(kind(board)).ok_or(Error::PastTable)
}

pub(super) fn winner_of(kind: Kind) -> Option<Winner> {
    match kind {
        Kind::Empty | Kind::Mixed => Some(Winner::First),
        Kind::SmallLoss { .. } => Some(Winner::Second),
        Kind::Table(set) => Some(table::winner(set)),
        Kind::PastTable => None,
    }
}

/// A modulus that leaves a lost board, or `None` if `board` is lost or all zeros. For a set in the
/// table it is the fastest win. Takes O(N) time.
///
/// ```
/// use nimsolve::modulo;
///
/// assert_eq!(modulo::winning_move(&[3, 4, 5]), Ok(Some(2)));
/// assert_eq!(modulo::winning_move(&[12, 24]), Ok(None));
/// ```
///
/// # Errors
///
/// [`Error::PastTable`], as for [`winner`].
pub fn winning_move(board: &[u64]) -> Result<Option<u64>, Error> {
    let modulus = match kind(board) {
        Kind::Empty | Kind::SmallLoss { .. } => None,
        // A modulus above the largest number is illegal, but it leaves the board as it is, won.
        Kind::Mixed => CLOSED_FORM_MODULI
            .iter()
            .copied()
            .find(|&modulus| matches!(kind_after(board, modulus.into()), Kind::SmallLoss { .. })),
        Kind::Table(set) => {
            plies::fastest_win(&set.board(), table::plies_of).map(|win| win.modulus)
        }
        Kind::PastTable => return Err(Error::PastTable),
    };
    Ok(modulus.map(u64::from))
}

/// The move that holds out longest on a lost board, or `None` if `board` is won or past the table.
///
/// ```
/// use nimsolve::modulo::{self, Play};
///
/// assert_eq!(modulo::longest_defence(&[4, 8]), Some(Play { modulus: 3, plies: 3 }));
/// assert_eq!(modulo::longest_defence(&[4, 9]), None);
/// ```
pub fn longest_defence(board: &[u64]) -> Option<Play> {
    match kind(board) {
        Kind::SmallLoss { .. } => {
            let set =
                core::array::from_fn(|n| if board.contains(&(n as u64)) { n as u64 } else { 0 });
            plies::longest_defence(&set, table::plies_of)
        }
        Kind::Table(set) => table::defence(set),
        _ => None,
    }
}

/// A move that puts up a fight on a lost board, or `None` if `board` is all zeros.
///
/// It is the [`longest_defence`] where that is known. Past the table it is a modulus just below the
/// largest number, which leaves multiples of 12 and so no easy reply.
///
/// ```
/// assert_eq!(nimsolve::modulo::stalling_move(&[15_000, 24_000]), Some(23_988));
/// ```
pub fn stalling_move(board: &[u64]) -> Option<u64> {
    match (longest_defence(board), largest_modulus(board)) {
        (Some(defence), _) => Some(defence.modulus.into()),
        (None, 0) => None,
        (None, largest) => Some(if largest > 24 { largest - 12 } else { largest }),
    }
}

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
    board.iter_mut().for_each(|number| *number %= modulus);
    Ok(())
}

/// A modulus outside `1..=largest`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    /// The largest number on the board.
    pub largest: u64,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the modulus must be from 1 to {}, the largest number on the board", self.largest)
    }
}

impl core::error::Error for IllegalMove {}
