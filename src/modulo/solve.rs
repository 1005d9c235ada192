//! Verdicts and moves from the closed form and the table. Nothing here allocates or panics.

use super::rules::{Kind, largest_modulus};
use super::table::data;
use super::table::key::Twelves;
use super::table::plies::{self, Play};
use crate::{Error, Winner};

/// One of these wins each board that is [`Kind::NotAllTwelves`]. `docs/modulo.md` proves it.
const CLOSED_FORM_MODULI: [u8; 4] = [2, 4, 3, 12];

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
#[inline]
pub fn winner(board: &[u64]) -> Result<Winner, Error> {
    winner_of(Kind::of(board)).ok_or(Error::PastTable)
}

/// Who wins a board of this kind, unless it is past the table.
#[inline]
pub(super) fn winner_of(kind: Kind) -> Option<Winner> {
    match kind {
        Kind::OneOrTwo | Kind::FourAndEight => Some(Winner::Second),
        Kind::NotAllTwelves => Some(Winner::First),
        Kind::InTable(set) => Some(data::winner(set)),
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
    let win = match Kind::of(board) {
        Kind::OneOrTwo | Kind::FourAndEight => None,
        // A modulus too large to be legal leaves this won board as it is, so it is not chosen.
        Kind::NotAllTwelves => CLOSED_FORM_MODULI
            .iter()
            .find_map(|&modulus| plies::win_by(board, modulus, data::plies)),
        Kind::InTable(set) => plies::fastest_win(&set.board(), data::plies),
        Kind::PastTable => return Err(Error::PastTable),
    };
    Ok(win.map(|win| win.modulus.into()))
}

/// The move that holds out longest on a lost board, or `None` if `board` is won.
///
/// ```
/// use nimsolve::{Error, modulo::{self, Play}};
///
/// assert_eq!(modulo::longest_defence(&[4, 8]), Ok(Some(Play { modulus: 3, plies: 3 })));
/// assert_eq!(modulo::longest_defence(&[4, 9]), Ok(None));
/// assert_eq!(modulo::longest_defence(&[15_000, 24_000]), Err(Error::PastTable));
/// ```
///
/// # Errors
///
/// [`Error::PastTable`], as for [`winner`].
pub fn longest_defence(board: &[u64]) -> Result<Option<Play>, Error> {
    match Kind::of(board) {
        Kind::OneOrTwo => Ok(Some(plies::ONE_OR_TWO)),
        Kind::FourAndEight => Ok(Some(plies::FOUR_AND_EIGHT)),
        Kind::NotAllTwelves => Ok(None),
        Kind::InTable(set) => Ok(data::defence(set)),
        Kind::PastTable => Err(Error::PastTable),
    }
}

/// A legal move for a player who has no winning one, or `None` if `board` is all zeros.
///
/// It is the [`longest_defence`] where that is known. Otherwise it is 12 less than the largest
/// number, which changes the board little, or that number itself if it is at most 24.
///
/// ```
/// assert_eq!(nimsolve::modulo::stalling_move(&[15_000, 24_000]), Some(23_988));
/// ```
pub fn stalling_move(board: &[u64]) -> Option<u64> {
    match (longest_defence(board), largest_modulus(board)) {
        (Ok(Some(defence)), _) => Some(defence.modulus.into()),
        (_, 0) => None,
        (_, largest) => Some(if largest > 24 { largest - 12 } else { largest }),
    }
}

/// The part of the closed form that decides a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Formula {
    /// Every number is 0, so First has won.
    GameOver,
    /// The set is {1} or {2}. Every move leaves all zeros, so Second wins.
    OneOrTwo,
    /// The set is {4, 8}. A move leaves all zeros, or a board from which the reply leaves {1} or
    /// {2}, so Second wins.
    FourAndEight,
    /// The set is none of those, and has a number that 12 does not divide. First wins by the
    /// modulus 2, 4, 3 or 12.
    NotAllTwelves,
}

/// The part of the closed form that decides `board`, or `None` if it has non-zero numbers and they
/// are all multiples of 12.
///
/// ```
/// use nimsolve::modulo::{self, Formula};
///
/// assert_eq!(modulo::formula(&[8, 4, 0]), Some(Formula::FourAndEight));
/// assert_eq!(modulo::formula(&[12, 24]), None);
/// ```
pub fn formula(board: &[u64]) -> Option<Formula> {
    match Kind::of(board) {
        Kind::InTable(Twelves::EMPTY) => Some(Formula::GameOver),
        Kind::OneOrTwo => Some(Formula::OneOrTwo),
        Kind::FourAndEight => Some(Formula::FourAndEight),
        Kind::NotAllTwelves => Some(Formula::NotAllTwelves),
        Kind::InTable(_) | Kind::PastTable => None,
    }
}
