//! Reads a run of plain text with vector instructions: one kernel, compiled for each CPU level.
//!
//! Plain text is ASCII digits, spaces, tabs, commas and line ends. The kernel looks at every byte,
//! and stops before anything else, or any number that it is not sure of. The lexer then reads that
//! one number, so faults are found and worded in one place only.
//!
//! 1. Find where each number ends, 64 bytes at a time.
//! 2. Convert eight numbers at a time, from the 32 bytes before each end.

use std::{boxed::Box, vec, vec::Vec};

use fearless_simd::prelude::*;
use fearless_simd::{
    Level, dispatch, i16x32, mask8x64, u8x32, u8x64, u16x8, u16x32, u32x16, u64x8,
};

/// The bytes that the kernel may load before and after its text.
pub const MARGIN: usize = 64;

/// The most text in one batch. Its bytes, ends and values stay in the first-level cache.
const BATCH: usize = 8192;

/// A number and the separators before it must take fewer bytes than this.
const WINDOW: usize = 32;

/// Each plain separator, at the index of its low four bits.
const SEPARATORS: [u8; 16] = *b"         \t\n ,\r  ";

/// The window of this at offset n, subtracted with saturation, turns the last n bytes of a window
/// of text into digits, and the rest into 0. Separators are below `'0'`, so they become leading
/// zeros:
///
/// ```text
/// text       …  '7' '7' ' ' '4' '2'
/// offset 3   …  255 255 '0' '0' '0'
/// digits     …   0   0   0   4   2
/// ```
static TO_DIGITS: Line = Line([[u8::MAX; WINDOW], [b'0'; WINDOW]]);

/// One cache line, so that no load from it straddles two.
#[repr(align(64))]
struct Line([[u8; WINDOW]; 2]);

pub fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

pub struct Kernel {
    pub level: Level,
    /// `ends[i + 1]` is the offset in the text just past number i, and `ends[0]` is 0.
    pub ends: Box<[u16]>,
}

impl Kernel {
    pub fn new(level: Level) -> Self {
        Self { level, ends: vec![0; BATCH / 2 + 64].into() }
    }

    /// Reads the plain numbers at the start of `padded[MARGIN..]` into `values`. The text must not
    /// start inside a number, and must end with a byte that is not plain, then the other margin.
    ///
    /// Returns how many there are, and the CRs and the LFs not after a CR that come before the
    /// last of them. An LF at the very start counts unless `after_cr`.
    pub fn read(&mut self, padded: &[u8], after_cr: bool, values: &mut Vec<u64>) -> (usize, u64) {
        dispatch!(self.level, simd => {
            let (found, any_lines) = find_ends(simd, &padded[MARGIN..], &mut self.ends);
            if values.len() < found + 8 {
                values.resize(found + 8, 0);
            }
            let read = convert(simd, &padded[MARGIN - WINDOW..], &self.ends[..found + 9], values);
            let len = if any_lines { self.ends[read].into() } else { 0 };
            (read, count_lines(simd, &padded[MARGIN..], len, after_cr))
        })
    }
}

/// Writes the ends of the numbers that a plain separator follows, then eight copies of the last.
/// Returns how many numbers there are, and whether there may be a line end among them.
#[inline(always)]
fn find_ends<S: Simd>(simd: S, text: &[u8], ends: &mut [u16]) -> (usize, bool) {
    let separators = u8x64::from_fn(simd, |i| SEPARATORS[i % 16]);

    let mut lowest = u8x64::splat(simd, u8::MAX);
    let (mut found, mut in_number, mut base) = (0, 0, 0);
    for block in text.as_chunks::<64>().0.iter().take(BATCH / 64) {
        let bytes = u8x64::from_slice(simd, block);
        let digits = (bytes - b'0').simd_lt(10).to_bitmask();
        let gaps = separators.swizzle_dyn_within_blocks(bytes & 15).simd_eq(bytes).to_bitmask();
        let here = gaps & (digits << 1 | in_number);
        write_offsets(simd, here, base, &mut ends[found + 1..][..32]);
        lowest = lowest.min(bytes);
        let plain = digits | gaps;
        if plain != u64::MAX {
            found += (here & plain & !(plain + 1)).count_ones() as usize;
            break;
        }
        found += here.count_ones() as usize;
        in_number = digits >> 63;
        base += 64;
    }
    let last = ends[found];
    ends[found + 1..][..8].fill(last);
    (found, lowest.simd_lt(b' ').any_true())
}

/// Writes `base` plus the position of each one in `bits` to the start of `out`, and then rubbish.
#[inline(always)]
fn write_offsets<S: Simd>(simd: S, mut bits: u64, base: u16, out: &mut [u16]) {
    // Only CPUs with 64-byte vectors can compress one in a single instruction.
    if S::u8s::LEN == 64 {
        let offsets =
            u8x64::from_fn(simd, |i| i as u8).compress(mask8x64::from_bitmask(simd, bits));
        return (offsets.widen().0 + base).store_slice(out);
    }
    for eight in out.as_chunks_mut::<8>().0 {
        for offset in eight {
            *offset = base + bits.trailing_zeros() as u16;
            bits &= bits.wrapping_sub(1);
        }
        if bits == 0 {
            break;
        }
    }
}

/// Converts numbers until one does not fit its window, or may not fit 64 bits, and returns how many
/// it did. The copies of the last end look like empty numbers, which stop it too. `text` starts a
/// window early, so `text[end..]` starts with the window before `end`.
#[inline(always)]
fn convert<S: Simd>(simd: S, text: &[u8], ends: &[u16], values: &mut [u64]) -> usize {
    // With its first 16 digits at most 1843, a number is below 1844 × 10^16, and so below 2^64.
    let most = u32x16::from_fn(simd, |i| if i % 2 == 0 { 0 } else { 1843 });
    let mut done = 0;
    for values in values.as_chunks_mut::<8>().0 {
        let Some(ends) = ends[done..].first_chunk::<9>() else { break };
        let (a, b) = (four_numbers(simd, text, &ends[..5]), four_numbers(simd, text, &ends[4..]));
        let (high, low) = a.deinterleave(b);
        let sixteen_digits = (low & u64::from(u32::MAX)) * 100_000_000 + (low >> 32);
        ((high >> 32) * 10u64.pow(16) + sixteen_digits).store_slice(values);

        let spans = u16x8::from_slice(simd, &ends[1..]) - u16x8::from_slice(simd, &ends[..8]);
        let misfits = (spans - 1).simd_ge(WINDOW as u16 - 1).to_bitmask();
        let large = high.bitcast::<u32x16<S>>().simd_gt(most).to_bitmask();
        if misfits | large != 0 {
            return done + misfits.trailing_zeros().min(large.trailing_zeros() / 2) as usize;
        }
        done += 8;
    }
    done
}

/// The four numbers between five ends, each as four 32-bit lanes of eight digits.
#[inline(always)]
fn four_numbers<S: Simd>(simd: S, text: &[u8], ends: &[u16]) -> u64x8<S> {
    let (a, b) = (two_numbers(simd, text, &ends[..3]), two_numbers(simd, text, &ends[2..]));
    merge_pairs(a.relaxed_narrow(b).bitcast(), 10_000).bitcast()
}

/// The two numbers between three ends, each as eight 32-bit lanes of four digits.
#[inline(always)]
fn two_numbers<S: Simd>(simd: S, text: &[u8], ends: &[u16]) -> u32x16<S> {
    let digits = digits(simd, text, ends[0], ends[1]).combine(digits(simd, text, ends[1], ends[2]));
    // The bytes (a, b) are a + 256b, and (a + 256b) × (1 + 256 × 10) has 10a + b in its high byte.
    merge_pairs(((digits.bitcast::<u16x32<S>>() * 2561) >> 8).bitcast(), 100)
}

#[inline(always)]
fn digits<S: Simd>(simd: S, text: &[u8], from: u16, to: u16) -> u8x32<S> {
    let row = &TO_DIGITS.0.as_flattened()[usize::from(to.wrapping_sub(from)) % WINDOW..][..WINDOW];
    let window = &text[usize::from(to)..usize::from(to) + WINDOW];
    u8x32::from_slice(simd, window).saturating_sub(u8x32::from_slice(simd, row))
}

/// `scale × a + b` for each pair of lanes (a, b).
#[inline(always)]
fn merge_pairs<S: Simd>(lanes: i16x32<S>, scale: i16) -> u32x16<S> {
    let scales = i16x32::from_fn(lanes.simd, |i| if i % 2 == 0 { scale } else { 1 });
    lanes.pairwise_dot_product(scales).bitcast()
}

/// The lines that end in `text[..len]`.
#[inline(always)]
fn count_lines<S: Simd>(simd: S, text: &[u8], len: usize, after_cr: bool) -> u64 {
    let (mut lines, mut after_cr) = (0, u64::from(after_cr));
    for (block, start) in text.as_chunks::<64>().0.iter().zip((0..len).step_by(64)) {
        let bytes = u8x64::from_slice(simd, block);
        let (cr, lf) = (bytes.simd_eq(b'\r').to_bitmask(), bytes.simd_eq(b'\n').to_bitmask());
        let inside = u64::MAX >> (start + 64).saturating_sub(len);
        lines += u64::from(((cr | lf & !(cr << 1 | after_cr)) & inside).count_ones());
        after_cr = cr >> 63;
    }
    lines
}
