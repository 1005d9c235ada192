//! Converts a batch of plain numbers with vector instructions: one kernel, compiled for each CPU
//! level.
//!
//! Plain text is ASCII digits, spaces, tabs, commas and line ends. The kernel looks at every byte,
//! and stops before anything else, or any number that it is not sure of. The lexer then reads that
//! one number, so faults are found and worded in one place only.
//!
//! ```text
//! text     "12 345  6 x"
//! masks     ..1...1..1.    where a number ends, found 64 bytes at a time
//! ends      0 2   6  9
//! spans       2   4  3     the bytes of each number, with the separators before it
//! values     12 345  6     converted eight at a time, from the 32 bytes before each end
//! ```

mod convert;
mod find;

use std::array;
use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::place::LineEnds;

/// A number and the separators before it must take fewer bytes than this.
pub const WINDOW: usize = 32;

/// The kernel's text comes after a window of other bytes, and is followed by so many that a load at
/// any `u16` offset is in bounds and needs no check.
pub const PADDED: usize = WINDOW + (1 << 16) + 8;
type Padded = [u8; PADDED];

/// The most 64-byte blocks in one batch. With long numbers, its bytes, ends and values stay in the
/// first-level cache.
const MAX_BLOCKS: usize = 256;

/// A block holds at most 32 numbers, and the vectors write up to a block's worth too many.
const ENDS: usize = 32 * (MAX_BLOCKS + 2);

/// The plain numbers at the start of some text.
#[derive(Default)]
pub struct Batch {
    /// The offset of the text in the caller's buffer.
    start: usize,
    masks: Vec<u64>,
    /// `ends[i]` is the length of the text that holds the first i numbers.
    ends: Vec<u16>,
    spans: Vec<u8>,
    values: Vec<u64>,
    /// The level that scanned the text, unless it is certain that no line ends in it.
    with_lines: Option<Level>,
    pace: Pace,
}

impl Batch {
    /// Replaces the batch with one from `text`, which is at `start` in the caller's buffer. The
    /// text must not start inside a number, and must end with a byte that is not plain.
    #[inline]
    pub fn scan(&mut self, level: Level, text: &Padded, start: usize) {
        self.start = start;
        match self.pace.scans_to_skip.checked_sub(1) {
            Some(left) => {
                self.pace.scans_to_skip = left;
                self.values.clear();
            }
            None => self.scan_now(level, text),
        }
    }

    #[inline(never)]
    fn scan_now(&mut self, level: Level, text: &Padded) {
        self.ends.resize(ENDS, 0);
        self.masks.resize(MAX_BLOCKS, 0);
        let Self { masks, ends, spans, values, pace, .. } = self;
        let Some(ends) = ends.first_chunk_mut::<ENDS>() else { return };
        let (found, any_lines) = dispatch!(level, simd => {
            let blocks = &text[WINDOW..].as_chunks().0[..pace.blocks.clamp(1, MAX_BLOCKS)];
            let (masks, any_lines) = find::masks(simd, blocks, masks);
            let found = match pace.dense {
                false => find::ends::<_, 4>(simd, masks, ends),
                true => find::ends::<_, 8>(simd, masks, ends),
            };
            spans.resize(found.next_multiple_of(32), 0);
            let fitting = find::spans(simd, ends, spans).min(found);
            // Empty spans fill the last group of eight.
            spans.truncate(fitting);
            spans.extend([0; 7]);
            values.resize(fitting.next_multiple_of(8), 0);
            let converted = convert::numbers(simd, text, &ends[1..], spans, values);
            values.truncate(converted.min(fitting));
            (found, any_lines)
        });
        pace.learn(found, values.len(), ends[values.len()].into());
        self.with_lines = any_lines.then_some(level);
    }

    #[inline(always)]
    pub fn values(&self) -> &[u64] {
        &self.values
    }

    /// The offset in the caller's buffer just past the first `count` numbers.
    #[inline(always)]
    pub fn offset(&self, count: usize) -> usize {
        self.start + self.ends.get(count).map_or(0, |&end| end.into())
    }

    /// For each number in `range`, the first eight bytes of its span, and the span's length. `text`
    /// is what was scanned.
    #[inline(always)]
    pub fn spans(&self, text: &Padded, range: Range<usize>) -> impl Iterator<Item = ([u8; 8], u8)> {
        let eight = |from: u16| array::from_fn(|i| text[WINDOW + usize::from(from) + i]);
        let (starts, lens) = (&self.ends[range.clone()], &self.spans[range]);
        starts.iter().zip(lens).map(move |(&from, &len)| (eight(from), len))
    }

    /// The line ends in `text[..len]`, which is part of what was scanned. An LF at the very start
    /// ends no line if it is `after_cr`.
    #[inline]
    pub fn line_ends(&self, text: &[u8], len: usize, after_cr: bool) -> LineEnds {
        match self.with_lines {
            Some(level) => dispatch!(level, simd => find::line_ends(simd, text, len, after_cr)),
            None => LineEnds::default(),
        }
    }
}

/// What earlier scans suggest for the next one. This changes the speed, and never a number.
#[derive(Default)]
struct Pace {
    /// How far to look. It shrinks when a number does not convert, or else a file of such numbers
    /// would be scanned a whole batch ahead for each of them.
    blocks: usize,
    /// Whether blocks often hold more than four numbers.
    dense: bool,
    /// How many scans in a row have covered next to nothing. Where the kernel is stopped at every
    /// turn, the lexer is faster without it, so some scans are then skipped.
    short_scans: u8,
    scans_to_skip: u8,
}

impl Pace {
    /// Takes note of a scan that `found` numbers, and `converted` those in its first `len` bytes.
    #[inline]
    fn learn(&mut self, found: usize, converted: usize, len: usize) {
        self.blocks =
            2 * if converted < found { len / 64 } else { self.blocks.clamp(1, MAX_BLOCKS) };
        self.dense = len < 17 * converted;
        self.short_scans = if len < 16 { self.short_scans.saturating_add(1) } else { 0 };
        self.scans_to_skip = self.short_scans / 4;
    }
}
