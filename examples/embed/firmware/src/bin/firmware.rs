//! Checks real answers of the shim's five calls on a Cortex-M0.

#![no_std]
#![no_main]

use core::hint::black_box;

use nimsolve_embed::*;

#[unsafe(no_mangle)]
extern "C" fn reset() -> ! {
    firmware::finish(counts_are_right() && boards_are_right() && heaps_are_right())
}

/// Hides a slice from the optimiser, so that the answers are worked out on the device.
fn opaque(numbers: &[u64]) -> (*const u64, usize) {
    black_box((numbers.as_ptr(), numbers.len()))
}

#[inline(never)]
fn counts_are_right() -> bool {
    const SAMPLES: [(&[u64], i32); 3] = [(&[3], 1), (&[5, 10], 47), (&[200; 20], 273_710_435)];
    SAMPLES.iter().all(|&(bounds, answer)| {
        let (bounds, len) = opaque(bounds);
        // SAFETY: the pointer and the length are those of a slice.
        unsafe { nimsolve_modulo_count(bounds, len, black_box(998_244_353)) == answer.into() }
    })
}

#[inline(never)]
fn boards_are_right() -> bool {
    let (mut losing, mut board) = (0, [0; 16]);
    for mask in 0..1u32 << 16 {
        for (bit, number) in (0..16).zip(&mut board) {
            *number = ((mask >> bit & 1) * 12 * (bit + 1)).into();
        }
        let (board, len) = opaque(&board);
        // SAFETY: as above.
        losing += u32::from(unsafe { nimsolve_modulo_winner(board, len) } == 0);
    }
    let (board, len) = opaque(&[12, 24, 36]);
    // SAFETY: as above.
    losing == 265 && unsafe { nimsolve_modulo_move(board, len) } == 36
}

#[inline(never)]
fn heaps_are_right() -> bool {
    let ((heaps, len), k, mut after) = (opaque(&[3 << 60, 4 << 60, 5 << 60]), black_box(2), [0; 3]);
    // SAFETY: as above, and `after` has the same length.
    unsafe {
        nimsolve_moore_move(heaps, len, k, after.as_mut_ptr()) == 1
            && after.iter().all(|&heap| heap == 3 << 60)
            && nimsolve_moore_winner(after.as_ptr(), len, k) == 0
    }
}
