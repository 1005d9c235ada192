//! Counts the ones in each bit column of the heaps, all 64 columns at a time.
//!
//! This is the vector code: portable Rust that compilers vectorise. It is always inlined, so that a
//! caller that is compiled for several widths of vector gets its own copy for each.

use core::num::NonZero;

use super::plain::excess;

/// The most heaps whose column counts fit in bytes.
const FEW: usize = u8::MAX as usize;

/// The heaps in one step of the adders: eight vectors of four.
const GROUP: usize = 32;

/// The number of ones in each bit column of some heaps.
///
/// ```
/// use nimsolve::moore::Columns;
///
/// let mut columns = Columns::new();
/// columns.add(&[0b011, 0b100, 0b101]);
/// assert_eq!(columns.ones()[..3], [2, 1, 2]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns([u64; 64]);

impl Columns {
    /// The columns of no heaps.
    #[inline]
    pub const fn new() -> Self {
        Self([0; 64])
    }

    /// Counts more heaps.
    #[inline(always)]
    pub fn add(&mut self, heaps: &[u64]) {
        for batch in heaps.chunks(FEW / GROUP * GROUP) {
            let lanes = byte_counts(batch);
            for (byte, columns) in self.0.as_chunks_mut::<8>().0.iter_mut().enumerate() {
                for (ones, lane) in columns.iter_mut().zip(&lanes) {
                    *ones += lane >> (8 * byte) & 0xff;
                }
            }
        }
    }

    /// The ones in each column, lowest bit first.
    #[inline]
    pub fn ones(&self) -> &[u64; 64] {
        &self.0
    }

    /// The ones in each column beyond a multiple of k + 1, lowest bit first. Second wins the plain
    /// game when they are all 0.
    #[inline]
    pub fn excess(&self, k: NonZero<u64>) -> impl Iterator<Item = u64> {
        self.0.iter().map(move |&ones| excess(ones, k))
    }
}

impl Default for Columns {
    fn default() -> Self {
        Self::new()
    }
}

/// Whether every column holds a multiple of k + 1 ones.
#[inline(always)]
pub(super) fn balanced(heaps: &[u64], k: NonZero<u64>) -> bool {
    if heaps.len() > FEW {
        let mut columns = Columns::new();
        columns.add(heaps);
        return columns.excess(k).all(|excess| excess == 0);
    }
    // One division for all 64 columns: for n < 256 and 2 ≤ d ≤ 256, d divides n exactly when
    // n × ⌈2^16 / d⌉ wraps to less than ⌈2^16 / d⌉.
    let inverse = u16::MAX / (k.get().min(FEW as u64) as u16 + 1) + 1;
    let mut bytes = [[0; 8]; 8];
    bytes.iter_mut().zip(&byte_counts(heaps)).for_each(|(bytes, lane)| *bytes = lane.to_ne_bytes());
    let divides = |&ones: &u8| u16::from(ones).wrapping_mul(inverse) < inverse;
    bytes.as_flattened().iter().fold(true, |all, ones| all & divides(ones))
}

/// The counts for at most [`FEW`] heaps. Byte b of lane s counts column 8b + s:
///
/// ```text
/// lane 0   56 48 40 32 24 16  8  0
/// lane 1   57 49 41 33 25 17  9  1
///  …
/// lane 7   63 55 47 39 31 23 15  7
/// ```
#[inline(always)]
fn byte_counts(heaps: &[u64]) -> [u64; 8] {
    let mut lanes = [0; 8];
    let (groups, rest) = heaps.as_chunks::<GROUP>();
    if !groups.is_empty() {
        count_groups(&mut lanes, groups);
    }
    count_ones(&mut lanes, rest);
    lanes
}

/// Counts groups of heaps into `lanes`, which must be zero.
///
/// Adders keep each column's count mod 8 in binary, with a word for each of the three digits. Only
/// what carries out of them is counted as it comes, and that is one word for every eight heaps.
#[inline(always)]
fn count_groups(lanes: &mut [u64; 8], groups: &[[u64; GROUP]]) {
    let [mut ones, mut twos, mut fours] = [[0; 4]; 3];
    for &[a, b, c, d, e, f, g, h] in groups.as_flattened().as_chunks().0.as_chunks().0 {
        let low = carry_save(&mut twos, carry_save(&mut ones, a, b), carry_save(&mut ones, c, d));
        let high = carry_save(&mut twos, carry_save(&mut ones, e, f), carry_save(&mut ones, g, h));
        count_ones(lanes, &carry_save(&mut fours, low, high));
    }
    for digit in [fours, twos, ones] {
        lanes.iter_mut().for_each(|lane| *lane *= 2);
        count_ones(lanes, &digit);
    }
}

/// Adds `a` and `b` to `sum` in each bit on its own, and returns the carries.
#[inline(always)]
fn carry_save(sum: &mut [u64; 4], a: [u64; 4], b: [u64; 4]) -> [u64; 4] {
    let mut carries = [0; 4];
    for i in 0..4 {
        let odd = a[i] ^ b[i];
        carries[i] = a[i] & b[i] | odd & sum[i];
        sum[i] ^= odd;
    }
    carries
}

/// Adds the bits of `words` to the byte counts in `lanes`.
#[inline(always)]
fn count_ones(lanes: &mut [u64; 8], words: &[u64]) {
    for word in words {
        // Without the hint, the compiler fills each vector with several words, and adds across the
        // vectors at the end. For a few words, it is faster to keep the eight lanes in the vectors.
        core::hint::black_box(());
        for (shift, lane) in lanes.iter_mut().enumerate() {
            *lane += word >> shift & 0x0101_0101_0101_0101;
        }
    }
}
