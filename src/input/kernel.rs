//! Converts a batch of plain numbers with vector instructions: one kernel, compiled for each CPU
//! level.
//!
//! Plain text is ASCII digits, spaces, tabs, commas and line ends. The kernel looks at every byte,
//! and stops before anything else, or any number that it is not sure of. The lexer then reads that
//! one number, so faults are found and worded in one place only.
//!
//! 1. Find where each number ends, 64 bytes at a time.
//! 2. Convert eight numbers at a time, from the 32 bytes before each end.

use std::ops::Range;
use std::vec::Vec;

use fearless_simd::prelude::*;
use fearless_simd::{
    Level, dispatch, i16x32, mask8x64, u8x32, u8x64, u16x8, u16x32, u32x16, u64x8,
};

/// A number and the separators before it must take fewer bytes than this.
pub const WINDOW: usize = 32;

/// The kernel's text comes after a window of other bytes, and is followed by so many that any
/// `u16` offset is in bounds and needs no check.
pub const PADDED: usize = WINDOW + (1 << 16);
type Padded = [u8; PADDED];

/// The most 64-byte blocks in one batch. Its bytes, ends and values stay in the first-level cache.
const MAX_BLOCKS: usize = 128;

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
static TO_DIGITS: CacheLine = CacheLine([[u8::MAX; WINDOW], [b'0'; WINDOW]]);

/// Aligned, so that no load from it straddles two lines.
#[repr(align(64))]
struct CacheLine([[u8; WINDOW]; 2]);

/// The plain numbers at the start of some text.
#[derive(Default)]
pub struct Batch {
    /// The offset of the text in the caller's buffer.
    start: usize,
    /// `ends[i]` is the length of the text that holds the first i numbers.
    ends: Vec<u16>,
    /// The first `len` of these are the numbers.
    values: Vec<u64>,
    len: usize,
    /// The level that scanned the text, unless it is certain that no line ends in it.
    with_lines: Option<Level>,
    /// How far the next scan looks. It shrinks when a number does not convert, or else a file of
    /// such numbers would be scanned a whole batch ahead for each of them.
    blocks: usize,
}

impl Batch {
    /// Replaces the batch with the one in `text`, which is at `start` in the caller's buffer. The
    /// text must not start inside a number, and must end with a byte that is not plain.
    pub fn scan(&mut self, level: Level, text: &Padded, start: usize) {
        let blocks = self.blocks.clamp(1, MAX_BLOCKS);
        self.ends.resize(32 * MAX_BLOCKS + 64, 0);
        dispatch!(level, simd => {
            let (found, any_lines) = find_ends(simd, &text[WINDOW..][..64 * blocks], &mut self.ends);
            if self.values.len() < found + 8 {
                self.values.resize(found + 8, 0);
            }
            self.len = convert(simd, text, &self.ends[..found + 9], &mut self.values);
            self.with_lines = any_lines.then_some(level);
            self.blocks = 2 * if self.len < found { usize::from(self.ends[self.len]) / 64 } else { blocks };
        });
        self.start = start;
    }

    #[inline(always)]
    pub fn values(&self) -> &[u64] {
        &self.values[..self.len]
    }

    /// The offset in the caller's buffer just past the first `count` numbers.
    #[inline(always)]
    pub fn offset(&self, count: usize) -> usize {
        self.start + self.ends.get(count).map_or(0, |&end| end.into())
    }

    /// The numbers in `range`, for as long as each has exactly `gap` before it and no leading zero.
    /// `text` is what was scanned.
    #[inline]
    pub fn after_each(&self, text: &Padded, range: Range<usize>, gap: &[u8]) -> &[u64] {
        let Some(ends) = self.ends.get(range.start..=range.end).filter(|_| gap.len() < 8) else {
            return &[];
        };
        let bits = 8 * gap.len();
        let wanted = gap.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
        let regular = ends.windows(2).take_while(|ends| {
            let word = u64::from_le_bytes(
                *text[usize::from(ends[0]) + 24..][8..].first_chunk().unwrap_or(&[0; 8]),
            );
            let one_digit = usize::from(ends[1] - ends[0]) == gap.len() + 1;
            // Separators are below '0', so the byte after the gap is a digit if it is not.
            (word & ((1 << bits) - 1) == wanted)
                & ((word >> bits) as u8 + u8::from(one_digit) > b'0')
        });
        &self.values[range.start..][..regular.count()]
    }

    /// The CRs, and the LFs not after a CR, in `text[..len]`, which is part of what was scanned. An
    /// LF at the very start counts unless `after_cr`.
    #[inline]
    pub fn count_lines(&self, text: &[u8], len: usize, after_cr: bool) -> u64 {
        self.with_lines
            .map_or(0, |level| dispatch!(level, simd => count_lines(simd, text, len, after_cr)))
    }
}

/// Writes the ends of the numbers that a plain separator follows, then eight copies of the last.
/// Returns how many numbers there are, and whether there may be a line end among them.
#[inline(always)]
fn find_ends<S: Simd>(simd: S, text: &[u8], ends: &mut [u16]) -> (usize, bool) {
    let separators = u8x64::from_fn(simd, |i| SEPARATORS[i % 16]);

    let mut lowest = u8x64::splat(simd, u8::MAX);
    let (mut found, mut in_number, mut base) = (0, 0, 0);
    for block in text.as_chunks::<64>().0 {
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
    for four in out.as_chunks_mut::<4>().0 {
        for offset in four {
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
fn convert<S: Simd>(simd: S, text: &Padded, ends: &[u16], values: &mut [u64]) -> usize {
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
fn four_numbers<S: Simd>(simd: S, text: &Padded, ends: &[u16]) -> u64x8<S> {
    let (a, b) = (two_numbers(simd, text, &ends[..3]), two_numbers(simd, text, &ends[2..]));
    merge_pairs(a.relaxed_narrow(b).bitcast(), 10_000).bitcast()
}

/// The two numbers between three ends, each as eight 32-bit lanes of four digits.
#[inline(always)]
fn two_numbers<S: Simd>(simd: S, text: &Padded, ends: &[u16]) -> u32x16<S> {
    let digits = digits(simd, text, ends[0], ends[1]).combine(digits(simd, text, ends[1], ends[2]));
    // The bytes (a, b) are a + 256b, and (a + 256b) × (1 + 256 × 10) has 10a + b in its high byte.
    merge_pairs(((digits.bitcast::<u16x32<S>>() * 2561) >> 8).bitcast(), 100)
}

#[inline(always)]
fn digits<S: Simd>(simd: S, text: &Padded, from: u16, to: u16) -> u8x32<S> {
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
