//! Plays a whole game of each kind on a Cortex-M0, and checks each move.

#![no_std]
#![no_main]

use core::hint::black_box;
use core::num::NonZero;

use nimsolve::moore::Rules;
use nimsolve::{modulo, moore};

#[unsafe(no_mangle)]
extern "C" fn reset() -> ! {
    // Both positions are lost, and the loser holds out for as long as the library can make it.
    firmware::finish(modulo_plies() == Some(5) && moore_plies() == Some(8))
}

/// The length of the game, or `None` if the library makes an illegal move.
fn modulo_plies() -> Option<u32> {
    let (mut numbers, mut plies) = ([36, 72, 108], 0);
    let board = black_box(&mut numbers[..]);
    while let Some(modulus) =
        modulo::winning_move(board).ok()?.or_else(|| modulo::stalling_move(board))
    {
        modulo::play(board, modulus).ok()?;
        plies += 1;
    }
    Some(plies)
}

fn moore_plies() -> Option<u32> {
    let (rules, mut plies) = (Rules::new(black_box(NonZero::new(2)?)), 0);
    let (mut start, mut spare) = ([4; 3], [0; 3]);
    let (mut heaps, mut after) = black_box((&mut start[..], &mut spare[..]));
    loop {
        // A lost position leaves `after` as a copy of it.
        if moore::winning_move(heaps, rules.k, after).ok()?.is_none() && !rules.stall(after) {
            return Some(plies);
        }
        rules.check_move(heaps, after).ok()?;
        (heaps, after, plies) = (after, heaps, plies + 1);
    }
}
