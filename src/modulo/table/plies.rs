//! Best play on boards up to 192: the winner hurries and the loser stalls. `build.rs` compiles
//! this file too.
//!
//! A `table` here gives the longest defence of a losing set, and `None` for a winning set. The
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

/// The longest defence of a board of this kind, if the closed form or the table says that it loses.
pub fn defence(kind: Kind, table: impl Fn(Twelves) -> Option<Play>) -> Option<Play> {
    match kind {
        Kind::OneOrTwo => Some(Play { modulus: 1, plies: 1 }),
        Kind::FourAndEight => Some(Play { modulus: 3, plies: 3 }),
        Kind::InTable(set) => table(set),
        Kind::NotAllTwelves | Kind::PastTable => None,
    }
}

/// Each move that leaves a lost board, by ascending modulus. No number on `board` is above 192.
pub fn wins(board: &[u64], table: impl Fn(Twelves) -> Option<Play>) -> impl Iterator<Item = Play> {
    (1..largest_modulus(board) as u8 + 1).filter_map(NonZero::new).filter_map(move |modulus| {
        let reply = defence(Kind::after(board, modulus.into()), &table)?;
        Some(Play { modulus: modulus.get(), plies: reply.plies + 1 })
    })
}

/// The first of the [`wins`] that takes the fewest plies.
pub fn fastest_win(board: &[u64], table: impl Fn(Twelves) -> Option<Play>) -> Option<Play> {
    wins(board, table).min_by_key(|win| win.plies)
}
