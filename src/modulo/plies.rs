//! Best play on boards up to 192: the winner hurries and the loser stalls. `build.rs` compiles
//! this file too, and passes the part of the table that it has filled so far.

use super::rules::{Kind, after, kind, largest_modulus};
use super::twelves::Twelves;

/// The best move on a board, and how long the game then lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    /// The smallest modulus that keeps to `plies`.
    pub modulus: u8,
    /// The moves until the board is all zeros, this one included. The loser makes the last, so
    /// this is odd on a lost board and even on a won one.
    pub plies: u8,
}

/// Each move that leaves a lost board, by ascending modulus. `table` gives the plies of a losing
/// set, and `None` for a winning one.
pub fn wins(
    board: impl Iterator<Item = u64> + Clone,
    table: impl Fn(Twelves) -> Option<u8>,
) -> impl Iterator<Item = Play> {
    moduli(board.clone()).filter_map(move |modulus| {
        let plies = match kind(after(board.clone(), modulus.into())) {
            Kind::SmallLoss { plies } => plies,
            Kind::Table(set) => table(set)?,
            _ => return None,
        };
        Some(Play { modulus, plies: plies + 1 })
    })
}

/// The quickest of the [`wins`], if there is one.
pub fn fastest_win(
    board: impl Iterator<Item = u64> + Clone,
    table: impl Fn(Twelves) -> Option<u8>,
) -> Option<Play> {
    let mut best = None::<Play>;
    for win in wins(board, table) {
        if best.is_none_or(|best| win.plies < best.plies) {
            best = Some(win);
        }
        if win.plies == 2 {
            break; // No win is quicker.
        }
    }
    best
}

/// The move that holds out longest on a lost board.
pub fn longest_defence(
    board: impl Iterator<Item = u64> + Clone,
    table: impl Fn(Twelves) -> Option<u8>,
) -> Option<Play> {
    let defences = moduli(board.clone()).map(|modulus| {
        // Only the empty board is won with no winning move.
        let reply = fastest_win(after(board.clone(), modulus.into()), &table);
        Play { modulus, plies: reply.map_or(0, |reply| reply.plies) + 1 }
    });
    defences.reduce(|best, next| if next.plies > best.plies { next } else { best })
}

fn moduli(board: impl Iterator<Item = u64>) -> impl Iterator<Item = u8> {
    (0..largest_modulus(board) as u8).map(|below| below + 1)
}
