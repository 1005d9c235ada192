//! Turns digits into numbers, by merging neighbouring lanes until one is left:
//!
//! ```text
//! 32 digits   …  0  0  1  2  3  4  5  6
//! pairs       …     0    12    34    56
//! fours       …          12        3456
//! eights      …                  123456
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16, u8x32, u8x64, u16x32, u32x16, u64x8};

use super::{Padded, WINDOW};

/// The window of this at offset n, subtracted with saturation, turns the last n bytes of a window
/// of text into digits, and the rest into 0. Separators are below `'0'`, so they become leading
/// zeros:
///
/// ```text
/// text       …  '7' '7' ' ' '4' '2'
/// offset 3   …  255 255 '0' '0' '0'
/// digits     …   0   0   0   4   2
/// ```
static TO_DIGITS: Aligned = Aligned({
    let mut row = [b'0'; 256 + WINDOW];
    *row.first_chunk_mut().unwrap() = [u8::MAX; WINDOW];
    row
});

/// Starts a cache line, so that no window in use straddles two. Any `u8` offset is in bounds.
#[repr(align(64))]
struct Aligned([u8; 256 + WINDOW]);

/// Fills `values` until a number may not fit 64 bits, and returns how many come before that one.
#[inline(always)]
pub fn numbers<S: Simd>(
    simd: S,
    text: &Padded,
    ends: &[u16],
    spans: &[u8],
    values: &mut [u64],
) -> usize {
    // With its first 16 digits at most 1843, a number is below 1844 × 10^16, and so below 2^64.
    let most = i32x16::from_fn(simd, |i| if i % 2 == 0 { 0 } else { 1843 });
    let groups = ends.as_chunks::<8>().0.iter().zip(spans.as_chunks::<8>().0);
    for (group, ((ends, spans), values)) in groups.zip(values.as_chunks_mut::<8>().0).enumerate() {
        let first = four_numbers(simd, text, &ends[..4], &spans[..4]);
        let second = four_numbers(simd, text, &ends[4..], &spans[4..]);
        // Straight after the narrowing, this shuffle and that one's compile into one.
        let (high, low) = first.deinterleave(second);
        let high: u64x8<S> = merge_pairs(high.bitcast(), 10_000).bitcast();
        let low: u64x8<S> = merge_pairs(low.bitcast(), 10_000).bitcast();
        let sixteen_digits = (low & u64::from(u32::MAX)) * 100_000_000 + (low >> 32);
        ((high >> 32) * 10u64.pow(16) + sixteen_digits).store_slice(values);

        let large = high.bitcast::<i32x16<S>>().simd_gt(most);
        if large.any_true() {
            return 8 * group + large.to_bitmask().trailing_zeros() as usize / 2;
        }
    }
    values.len()
}

/// Four numbers, each as two lanes: its high 16 digits and its low 16, in fours.
#[inline(always)]
fn four_numbers<S: Simd>(simd: S, text: &Padded, ends: &[u16], spans: &[u8]) -> u64x8<S> {
    let first = two_numbers(simd, text, ends, spans);
    first.relaxed_narrow(two_numbers(simd, text, &ends[2..], &spans[2..])).bitcast()
}

/// Two numbers, each as eight lanes of four digits.
#[inline(always)]
fn two_numbers<S: Simd>(simd: S, text: &Padded, ends: &[u16], spans: &[u8]) -> u32x16<S> {
    let first = digits(simd, text, ends[0], spans[0]);
    merge_pairs(merge_digits(first.combine(digits(simd, text, ends[1], spans[1]))), 100)
}

/// The number at `end`. `text` starts a window early, so the window before `end` is at `end`.
#[inline(always)]
fn digits<S: Simd>(simd: S, text: &Padded, end: u16, span: u8) -> u8x32<S> {
    let (window, row) = (&text[end.into()..][..WINDOW], &TO_DIGITS.0[span.into()..][..WINDOW]);
    u8x32::from_slice(simd, window).saturating_sub(u8x32::from_slice(simd, row))
}

/// `scale × a + b` for each pair of lanes (a, b).
#[inline(always)]
fn merge_pairs<S: Simd>(lanes: i16x32<S>, scale: i16) -> u32x16<S> {
    let scales = i16x32::from_fn(lanes.simd, |i| if i % 2 == 0 { scale } else { 1 });
    lanes.pairwise_dot_product(scales).bitcast()
}

/// `10a + b` for each pair of digits (a, b).
#[inline(always)]
fn merge_digits<S: Simd>(digits: u8x64<S>) -> i16x32<S> {
    #[cfg(target_arch = "x86_64")]
    if let fearless_simd::Level::Avx2(avx2) = digits.simd.level() {
        return merge_digits_avx2(avx2, digits.to_array()).simd_into(digits.simd);
    }
    // The bytes (a, b) are a + 256b, and (a + 256b) × (1 + 256 × 10) has 10a + b in its high byte.
    ((digits.bitcast::<u16x32<S>>() * 2561) >> 8).bitcast()
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    /// AVX2 has an instruction for this, which no portable operation compiles to.
    #[inline(always)]
    fn merge_digits_avx2(avx2: Avx2, digits: [u8; 64]) -> [i16; 32] {
        use std::arch::x86_64::{_mm256_maddubs_epi16, _mm256_set1_epi16};
        let merge = |half: u8x32<_>| -> fearless_simd::i16x16<_> {
            _mm256_maddubs_epi16(half.into(), _mm256_set1_epi16(0x01_0a)).simd_into(avx2)
        };
        let (low, high) = u8x64::from_slice(avx2, &digits).split();
        merge(low).combine(merge(high)).to_array()
    }
);
