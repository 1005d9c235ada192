//! Best play on boards up to 192: the winner hurries and the loser stalls. `build.rs` compiles
//! this file too, and passes the part of the table that it has filled so far.

use super::rules::{Kind, kind_after, largest_modulus};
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
    board: &[u64; 16],
    table: impl Fn(Twelves) -> Option<u8>,
) -> impl Iterator<Item = Play> {
    moduli(board).filter_map(move |modulus| {
        let plies = match kind_after(board, modulus.into()) {
            Kind::SmallLoss { plies } => plies,
            Kind::Table(set) => table(set)?,
            _ => return None,
        };
        Some(Play { modulus, plies: plies + 1 })
    })
}

/// The quickest of the [`wins`], if there is one.
pub fn fastest_win(board: &[u64; 16], table: impl Fn(Twelves) -> Option<u8>) -> Option<Play> {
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
pub fn longest_defence(board: &[u64; 16], table: impl Fn(Twelves) -> Option<u8>) -> Option<Play> {
    let defences = moduli(board).map(|modulus| {
        // Only the empty board is won with no winning move.
        let reply = fastest_win(&board.map(|number| number % u64::from(modulus)), &table);
        Play { modulus, plies: reply.map_or(0, |reply| reply.plies) + 1 }
    });
    defences.reduce(|best, next| if next.plies > best.plies { next } else { best })
}

fn moduli(board: &[u64]) -> impl Iterator<Item = u8> {
    (0..largest_modulus(board) as u8).map(|below| below + 1)
}
