//! Checks real answers on a Cortex-M0, and reports them and its stack use by semihosting.

#![no_std]
#![no_main]

use core::arch::asm;
use core::hint::black_box;

use nimsolve_embed::*;

/// As in `link.x`.
const STACK_BOTTOM: usize = 0x2000_0000;
const STACK_BYTES: usize = 2048;

const PRIME: u32 = 998_244_353;

/// Hides a slice from the optimiser, so that the answers are worked out on the device.
fn opaque(numbers: &[u64]) -> (*const u64, usize) {
    black_box((numbers.as_ptr(), numbers.len()))
}

#[inline(never)]
fn counts_are_right() -> bool {
    const SAMPLES: [(&[u64], i64); 3] = [(&[3], 1), (&[5, 10], 47), (&[200; 20], 273_710_435)];
    SAMPLES.iter().all(|&(bounds, answer)| {
        let (bounds, len) = opaque(bounds);
        // SAFETY: the pointer and the length are those of a slice.
        unsafe { nimsolve_modulo_count(bounds, len, black_box(PRIME)) == answer }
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

/// QEMU starts with RAM zeroed, so the deepest word that is not zero shows how far the stack went.
fn stack_used() -> usize {
    // SAFETY: these addresses are RAM.
    let untouched =
        |&at: &usize| unsafe { ((STACK_BOTTOM + at) as *const u32).read_volatile() } == 0;
    STACK_BYTES - 4 * (0..STACK_BYTES).step_by(4).take_while(untouched).count()
}

#[unsafe(no_mangle)]
extern "C" fn reset() -> ! {
    if !(counts_are_right() && boards_are_right() && heaps_are_right()) {
        fault();
    }
    report(stack_used());
    exit(APPLICATION_EXIT)
}

#[inline(never)]
fn report(stack: usize) {
    semihost(WRITE_STRING, c"cortex-m0-stack ".as_ptr() as usize);
    for unit in &[1000, 100, 10, 1] {
        let digit = b'0' + (stack.checked_div(*unit).unwrap_or(0) % 10) as u8;
        semihost(WRITE_CHARACTER, &raw const digit as usize);
    }
    semihost(WRITE_STRING, c" bytes\n".as_ptr() as usize);
}

#[unsafe(no_mangle)]
extern "C" fn fault() -> ! {
    exit(RUN_TIME_ERROR)
}

const WRITE_CHARACTER: usize = 0x03;
const WRITE_STRING: usize = 0x04;
const EXIT: usize = 0x18;
const APPLICATION_EXIT: usize = 0x2_0026;
const RUN_TIME_ERROR: usize = 0x2_0023;

fn exit(reason: usize) -> ! {
    loop {
        semihost(EXIT, reason);
    }
}

fn semihost(operation: usize, argument: usize) {
    // SAFETY: the debugger only reads the text that `argument` may point to.
    unsafe { asm!("bkpt 0xab", inout("r0") operation => _, in("r1") argument) };
}
