//! A C interface to nimsolve's `no_std` core. `nimsolve.h` documents each call.
//!
//! # Safety
//!
//! Each pointer must be aligned and valid for `len` numbers, unless `len` is 0. A buffer that is
//! written must overlap no other argument.

#![no_std]
#![allow(clippy::missing_safety_doc, reason = "one rule, above, covers every call")]
#![allow(dead_code, unused_imports, reason = "each feature uses only some of the helpers")]

#[cfg(feature = "play")]
mod play;

use core::num::NonZero;

use nimsolve::ring::Mod32;
use nimsolve::{Winner, modulo, moore};

const PAST_TABLE: i32 = -1;
const BAD_ARGUMENT: i32 = -2;

#[cfg(feature = "modulo-winner")]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimsolve_modulo_winner(board: *const u64, len: usize) -> i32 {
    modulo::winner(unsafe { slice(board, len) }).map_or(PAST_TABLE, verdict)
}

#[cfg(feature = "modulo-move")]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimsolve_modulo_move(board: *const u64, len: usize) -> i32 {
    let modulus = modulo::winning_move(unsafe { slice(board, len) });
    modulus.map_or(PAST_TABLE, |modulus| modulus.unwrap_or(0) as i32)
}

#[cfg(feature = "modulo-count")]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimsolve_modulo_count(bounds: *const u64, len: usize, m: u32) -> i64 {
    let Some(m) = NonZero::new(m) else { return BAD_ARGUMENT.into() };
    let count = modulo::count(&Mod32(m), unsafe { slice(bounds, len) });
    count.map_or(PAST_TABLE.into(), |count| count.first.into())
}

#[cfg(feature = "moore")]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimsolve_moore_winner(heaps: *const u64, len: usize, k: u64) -> i32 {
    NonZero::new(k)
        .map_or(BAD_ARGUMENT, |k| verdict(moore::winner(unsafe { slice(heaps, len) }, k)))
}

#[cfg(feature = "moore")]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimsolve_moore_move(
    heaps: *const u64,
    len: usize,
    k: u64,
    after: *mut u64,
) -> i32 {
    let Some(k) = NonZero::new(k) else { return BAD_ARGUMENT };
    let (heaps, after) = unsafe { (slice(heaps, len), slice_mut(after, len)) };
    matches!(moore::winning_move(heaps, k, after), Ok(Some(_))).into()
}

fn verdict(winner: Winner) -> i32 {
    (winner == Winner::First).into()
}

/// C allows a null pointer with a length of 0, and Rust does not.
unsafe fn slice<'a>(numbers: *const u64, len: usize) -> &'a [u64] {
    if len == 0 { &[] } else { unsafe { core::slice::from_raw_parts(numbers, len) } }
}

unsafe fn slice_mut<'a>(numbers: *mut u64, len: usize) -> &'a mut [u64] {
    if len == 0 { &mut [] } else { unsafe { core::slice::from_raw_parts_mut(numbers, len) } }
}

#[cfg(not(test))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        /// Defined nowhere, so the link succeeds only if the optimiser has removed every call.
        safe fn a_panic_is_reachable();
    }
    loop {
        if cfg!(feature = "no-panic") {
            a_panic_is_reachable();
        }
    }
}
