//! Finds where numbers and lines end. Bit i of a mask stands for byte i of a block.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x64, u8x64, u16x32};

use super::WINDOW;

/// Each separator that the kernel knows, at the index of its low four bits. All are below `'0'`.
const SEPARATORS: [u8; 16] = *b"         \t\n ,\r  ";

/// Writes a mask for each block, of the separators that follow a number, up to the first byte that
/// the kernel does not know. Returns those masks, and whether the text may have a line end.
#[inline(always)]
pub fn masks<'m, S: Simd>(simd: S, blocks: &[[u8; 64]], masks: &'m mut [u64]) -> (&'m [u64], bool) {
    let separators = u8x64::from_fn(simd, |i| SEPARATORS[i % 16]);
    let mut lowest = S::u8s::splat(simd, u8::MAX);
    let (mut len, mut after_gap) = (blocks.len(), 1);
    for (index, (block, mask)) in blocks.iter().zip(&mut *masks).enumerate() {
        let bytes = u8x64::from_slice(simd, block);
        let is_gap = separators.swizzle_dyn_within_blocks(bytes & 15).simd_eq(bytes);
        let is_other = !is_gap & (bytes - b'0').simd_gt(9);
        let gaps = is_gap.to_bitmask();
        *mask = gaps & !(gaps << 1 | after_gap);
        after_gap = gaps >> 63;
        for part in block.chunks_exact(S::u8s::LEN) {
            lowest = lowest.min(S::u8s::from_slice(simd, part));
        }
        if is_other.any_true() {
            *mask &= (1 << is_other.to_bitmask().trailing_zeros()) - 1;
            len = index + 1;
            break;
        }
    }
    (&masks[..len], lowest.simd_lt(b' ').any_true())
}

/// Writes the offset of each one in `masks` from `ends[1]` on, and returns how many there are.
/// The masks start at offset `ends[0]`.
///
/// They are written `STEP` at a time. That is fastest when a block seldom needs a second step,
/// because the CPU cannot predict which block will. In one loop with [`masks`], these scalar steps
/// would stall while they waited for the vectors.
#[inline(always)]
pub fn ends<S: Simd, const STEP: usize>(simd: S, masks: &[u64], ends: &mut [u16]) -> usize {
    let (mut found, mut base) = (0, ends[0]);
    for &mask in masks {
        write_offsets::<S, STEP>(simd, mask, base, &mut ends[found + 1..found + 33]);
        found += mask.count_ones() as usize;
        base = base.wrapping_add(64);
    }
    found
}

/// Writes `base` plus the position of each one in `bits` to the start of `out`, and then rubbish.
#[inline(always)]
fn write_offsets<S: Simd, const STEP: usize>(simd: S, mut bits: u64, base: u16, out: &mut [u16]) {
    // Only CPUs with 64-byte vectors can compress one in a single instruction.
    if S::u8s::LEN == 64 {
        let offsets =
            u8x64::from_fn(simd, |i| i as u8).compress(mask8x64::from_bitmask(simd, bits));
        return (offsets.widen().0 + base).store_slice(out);
    }
    for step in out.as_chunks_mut::<STEP>().0 {
        for offset in step {
            *offset = base.wrapping_add(bits.trailing_zeros() as u16);
            bits &= bits.wrapping_sub(1);
        }
        if bits == 0 {
            break;
        }
    }
}

/// Fills `spans` with the distances between `ends`, until one does not fit a window. Returns how
/// many come before that one.
#[inline(always)]
pub fn spans<S: Simd>(simd: S, ends: &[u16], spans: &mut [u8]) -> usize {
    for (group, spans) in spans.as_chunks_mut::<32>().0.iter_mut().enumerate() {
        let ends = &ends[32 * group..][..33];
        let wide = u16x32::from_slice(simd, &ends[1..]) - u16x32::from_slice(simd, &ends[..32]);
        let (low, high) = wide.min(WINDOW as u16).split();
        let narrow = low.relaxed_narrow(high);
        narrow.store_slice(spans);
        let misfits = narrow.simd_eq(WINDOW as u8).to_bitmask();
        if misfits != 0 {
            return 32 * group + misfits.trailing_zeros() as usize;
        }
    }
    spans.len()
}

/// How many lines end in the first `len` bytes of `blocks`. A CR with an LF after it ends one.
#[inline(always)]
pub fn lines<S: Simd>(simd: S, blocks: &[[u8; 64]], len: usize) -> u64 {
    let (mut lines, mut after_cr, mut in_block) = (0, 0, 0);
    for block in &blocks[..len.div_ceil(64)] {
        let bytes = u8x64::from_slice(simd, block);
        let (cr, lf) = (bytes.simd_eq(b'\r').to_bitmask(), bytes.simd_eq(b'\n').to_bitmask());
        in_block = cr | lf & !(cr << 1 | after_cr);
        lines += in_block.count_ones();
        after_cr = cr >> 63;
    }
    // The last block may go on past `len`.
    let inside = u64::MAX >> (len.next_multiple_of(64) - len);
    (lines - (in_block & !inside).count_ones()).into()
}
