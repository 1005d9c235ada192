//! Converts a batch of numbers with vector instructions: one kernel, compiled for each CPU level.
//!
//! The kernel knows ASCII digits, spaces, tabs, commas and line ends. It looks at every byte, and
//! stops before any other, and before any number that it is not sure of. The lexer reads on from
//! there, so faults are found and worded in one place only.
//!
//! ```text
//! text     "12 345  6 x"
//! masks     ..1...1..1.    where a number ends, found 64 bytes at a time
//! ends      0 2   6  9
//! spans       2   4  3     the bytes of each number, with the separators before it
//! values     12 345        all but the last, eight at a time, from the 32 bytes before each end
//! ```

mod convert;
mod find;

use std::ops::Range;

use fearless_simd::{Level, dispatch};

/// A number and the separators before it must take fewer bytes than this.
pub const WINDOW: usize = 32;

/// The kernel's text has a byte at every `u16` offset, so that a load needs no check. A window of
/// other bytes comes before it.
pub const MAX_TEXT: usize = 1 << 16;
pub type Padded = [u8; WINDOW + MAX_TEXT];

/// The most 64-byte blocks in one batch. With long numbers, its bytes, ends and values stay in the
/// first-level cache.
const MAX_BLOCKS: usize = 256;

/// Where unknown bytes stop the kernel after fewer numbers than this, the lexer is faster alone.
const FEW: usize = 16;

/// The numbers at the start of some text. At least one more number follows the last of them there.
#[derive(Default)]
pub struct Batch {
    len: usize,
    /// How many lines end before the last value does.
    pub lines: u64,
    /// How many numbers the lexer should read before the next scan. That is at least those which
    /// were found but not converted, so that no text is scanned again and again.
    pub left_over: usize,
    masks: Vec<u64>,
    /// `ends[0]` is the offset where the scan started, and `ends[i]` where the i-th number ends.
    ends: Vec<u16>,
    spans: Vec<u8>,
    values: Vec<u64>,
}

impl Batch {
    /// Replaces the batch with one from the `part` of `text`, which must not start inside a number
    /// or a CRLF.
    pub fn scan(&mut self, level: Level, text: &Padded, part: Range<usize>) {
        let Self { len, lines, left_over, masks, ends, spans, values } = self;
        let blocks = text[WINDOW..][part.clone()].as_chunks().0;
        let blocks = &blocks[..blocks.len().min(MAX_BLOCKS)];
        dispatch!(level, simd => {
            let (masks, any_lines) = find::masks(simd, blocks, room(masks, blocks.len()));

            // A block holds at most 32 numbers, and the vectors use up to 32 ends too many.
            let ends = room(ends, 1 + 32 * (masks.len() + 1));
            ends[0] = part.start as u16;
            // The first blocks show whether a block often has more than four numbers.
            let dense = masks.iter().take(16).map(|mask| mask.count_ones()).sum::<u32>() > 60;
            let found = match dense {
                false => find::ends::<_, 4>(simd, masks, ends),
                true => find::ends::<_, 8>(simd, masks, ends),
            };

            let spans = room(spans, found.next_multiple_of(32));
            let fitting = find::spans(simd, ends, spans).min(found.saturating_sub(1));
            // Empty spans fill the last group of eight.
            spans[fitting..fitting.next_multiple_of(8)].fill(0);
            let values = room(values, fitting.next_multiple_of(8));
            *len = convert::numbers(simd, text, &ends[1..], spans, values).min(fitting);
            let stopped_soon = found < FEW && masks.len() < blocks.len();
            *left_over = if stopped_soon { 4 * FEW } else { found - *len };
            let bytes = usize::from(ends[*len] - ends[0]);
            *lines = if any_lines { find::lines(simd, blocks, bytes) } else { 0 };
        });
    }

    pub fn values(&self) -> &[u64] {
        &self.values[..self.len]
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// How many bytes of the scanned part hold the first `count` numbers.
    pub fn len_of(&self, count: usize) -> usize {
        (self.ends[count] - self.ends[0]).into()
    }
}

/// The first `len` items of `scratch`, which grows if it must.
fn room<T: Copy + Default>(scratch: &mut Vec<T>, len: usize) -> &mut [T] {
    if scratch.len() < len {
        scratch.resize(len, T::default());
    }
    &mut scratch[..len]
}
