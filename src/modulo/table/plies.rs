//! Best play on boards up to 192: the winner hurries and the loser stalls. `build.rs` compiles
//! this file too.
//!
//! A `table` here gives the plies that a losing set lasts, and `None` for a winning set. The
//! library passes the compiled table, and `build.rs` the part that it has filled so far.

use core::num::NonZero;

use super::key::Twelves;
use crate::modulo::rules::{Kind, largest_modulus};

/// The best move on a board, and how long the game then lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    /// The smallest modulus that gives this many `plies`.
    pub modulus: u8,
    /// The moves until the board is all zeros, this one included. The loser makes the last, so
    /// this is odd on a lost board and even on a won one.
    pub plies: u8,
}

/// The longest defence of {1} and of {2}.
pub const ONE_OR_TWO: Play = Play { modulus: 1, plies: 1 };

/// The longest defence of {4, 8}.
pub const FOUR_AND_EIGHT: Play = Play { modulus: 3, plies: 3 };

/// The move `modulus` as a win, if the closed form or the table says that what it leaves is lost.
pub fn win_by(board: &[u64], modulus: u8, table: impl Fn(Twelves) -> Option<u8>) -> Option<Play> {
    let plies_left = match Kind::after(board, NonZero::new(modulus.into())) {
        Kind::OneOrTwo => ONE_OR_TWO.plies,
        Kind::FourAndEight => FOUR_AND_EIGHT.plies,
        Kind::InTable(set) => table(set)?,
        Kind::NotAllTwelves | Kind::PastTable => return None,
    };
    Some(Play { modulus, plies: 1 + plies_left })
}

/// The smallest modulus that wins in the fewest plies. No number on `board` is above 192.
pub fn fastest_win(board: &[u64], table: impl Fn(Twelves) -> Option<u8> + Copy) -> Option<Play> {
    let mut fastest: Option<Play> = None;
    for modulus in 1..largest_modulus(board) as u8 + 1 {
        if let Some(win) = win_by(board, modulus, table)
            && fastest.is_none_or(|fastest| win.plies < fastest.plies)
        {
            fastest = Some(win);
        }
    }
    fastest
}
