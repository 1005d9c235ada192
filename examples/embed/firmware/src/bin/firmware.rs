//! Checks real answers on a Cortex-M0: each game's verdict and winning move, and Modulo Nim's
//! count. `black_box` hides the arguments from the compiler, so that the device does the work.

#![no_std]
#![no_main]

use core::hint::black_box;
use core::num::NonZero;

use nimsolve::ring::Mod32;
use nimsolve::{Winner, modulo, moore};

#[unsafe(no_mangle)]
extern "C" fn reset() -> ! {
    firmware::finish(count_is_right() && boards_are_right() && heaps_are_right())
}

fn count_is_right() -> bool {
    let count = modulo::count(&black_box(Mod32::CONTEST), black_box(&[200; 20]));
    count.is_ok_and(|count| count.first == 273_710_435)
}

fn boards_are_right() -> bool {
    let loses = |mask: &u32| {
        let board: [u64; 16] =
            core::array::from_fn(|bit| u64::from(mask >> bit & 1) * 12 * (bit as u64 + 1));
        modulo::winner(black_box(&board)) == Ok(Winner::Second)
    };
    (0..1 << 16).filter(loses).count() == 265
        && modulo::winning_move(black_box(&[12, 24, 36])) == Ok(Some(36))
}

fn heaps_are_right() -> bool {
    const K: NonZero<u64> = NonZero::new(2).unwrap();
    let (heaps, mut after) = ([3 << 60, 4 << 60, 5 << 60], [0; 3]);
    moore::winning_move(black_box(&heaps), black_box(K), &mut after) == Ok(Some(&[3 << 60; 3]))
        && moore::winner(black_box(&after), black_box(K)) == Winner::Second
}
