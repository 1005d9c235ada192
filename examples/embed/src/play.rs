//! The further calls that a game needs, so that its host has no game logic of its own.

use core::num::NonZero;

use nimsolve::modulo::{self, Twelves, table};
use nimsolve::moore::{Columns, IllegalMove, Rules};

use crate::{BAD_ARGUMENT, slice, slice_mut};

#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimsolve_modulo_play(board: *mut u64, len: usize, modulus: u64) -> i32 {
    modulo::play(unsafe { slice_mut(board, len) }, modulus).is_ok().into()
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimsolve_modulo_stall(board: *const u64, len: usize) -> u64 {
    modulo::stalling_move(unsafe { slice(board, len) }).unwrap_or(0)
}

#[unsafe(no_mangle)]
pub extern "C" fn nimsolve_table_plies(mask: u16) -> i32 {
    table::best_play(Twelves(mask)).map_or(0, |play| play.plies.into())
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimsolve_moore_check(
    before: *const u64,
    len: usize,
    k: u64,
    after: *const u64,
) -> i32 {
    let Some(k) = NonZero::new(k) else { return BAD_ARGUMENT };
    match Rules::new(k).check_move(unsafe { slice(before, len) }, unsafe { slice(after, len) }) {
        Ok(()) => 0,
        Err(IllegalMove::Heaps { changed: 0, .. }) => 1,
        Err(IllegalMove::Heaps { .. }) => 2,
        Err(_) => 3,
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimsolve_moore_stall(heaps: *mut u64, len: usize, k: u64) -> i32 {
    let heaps = unsafe { slice_mut(heaps, len) };
    NonZero::new(k).map_or(BAD_ARGUMENT, |k| Rules::new(k).stall(heaps).into())
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn nimsolve_moore_columns(
    heaps: *const u64,
    len: usize,
    k: u64,
    out: *mut u64,
) -> i32 {
    let Some(k) = NonZero::new(k) else { return BAD_ARGUMENT };
    let mut columns = Columns::new();
    columns.add(unsafe { slice(heaps, len) });
    let counts = columns.ones().iter().copied().chain(columns.excess(k));
    unsafe { slice_mut(out, 128) }.iter_mut().zip(counts).for_each(|(out, count)| *out = count);
    0
}
