//! Shapes, and how much room to leave in one for the positions that may be asked next.
//!
//! A *shape* is a list of heaps in descending order, and a table holds every position that fits
//! under its shape (see `lattice`). The *cover* of some positions is the least shape that they all
//! fit under.

use alloc::vec::Vec;

use super::MAX_SEARCH_HEAPS;
use super::lattice::positions_under;
use crate::moore::Rules;

/// A table may have this many times the positions of the cover that it is made for.
const PADDING: u64 = 4;

/// Makes `shape` the cover of itself and `heaps`.
pub(super) fn widen(shape: &mut Vec<u64>, heaps: &[u64]) {
    shape.resize(shape.len().max(heaps.len()), 0);
    shape.iter_mut().zip(heaps).for_each(|(size, &heap)| *size = heap.max(*size));
}

/// Whether `shape` only lengthens the longest rows of `old`. The positions under `old` then keep
/// their ranks, so its table is the start of the new one.
pub(super) fn continues(shape: &[u64], old: &[u64]) -> bool {
    shape[0] > old[0] && shape.iter().map(|size| size.min(&old[0])).eq(old)
}

/// `shape`, with its first row cut to the length at which a period is first looked for, if that is
/// much shorter.
pub(super) fn shortened(rules: &Rules, shape: &[u64]) -> Vec<u64> {
    let (mut shape, take) = (shape.to_vec(), rules.max_take.map_or(u64::MAX, u64::from));
    let length = shape.get(1).unwrap_or(&0).saturating_add(take).saturating_mul(4);
    if length < shape[0] / 4 {
        shape[0] = length;
    }
    shape
}

/// The positions that solving `shape` takes, if its first row repeats as soon as it can.
pub(super) fn size(rules: &Rules, shape: &[u64]) -> u64 {
    positions_under(&shortened(rules, shape))
}

/// The shape to solve in place of `old`, so that `cover` fits. Solving just the cover would mean
/// solving again for each position that is a little larger, so it is padded, as far as that leaves
/// at most `affordable` positions to solve.
pub(super) fn padded(rules: &Rules, old: &[u64], cover: &[u64], affordable: u64) -> Vec<u64> {
    let try_shape = |shape: &mut Vec<u64>, larger: Vec<u64>, limit: u64| {
        if size(rules, &larger) <= limit {
            *shape = larger;
        }
    };
    let (old_size, roomy) = (size(rules, old), size(rules, cover).saturating_mul(PADDING));

    // Lengthening the longest rows loses no work, so a quarter more positions is room enough.
    let mut shape = raised(old, old[0], cover[0].max(old[0]));
    let fits = cover.len() <= shape.len() && cover.iter().zip(&shape).all(|(a, b)| a <= b);
    if fits && size(rules, &shape) <= roomy.min(old_size.saturating_add(affordable)) {
        for shift in 2..u16::BITS {
            let longer = raised(&shape, shape[0], grown(shape[0], shift));
            try_shape(&mut shape, longer, old_size + affordable.min(old_size / 4));
        }
        return shape;
    }

    // Otherwise start afresh, and raise short rows to the row above. Heaps that are drawn from the
    // same range end up filling such rows.
    let (mut shape, limit) = (cover.to_vec(), roomy.min(affordable));
    for row in (1..shape.len()).rev() {
        if shape[row] < shape[row - 1] {
            let level = raised(&shape, shape[row], shape[row - 1]);
            try_shape(&mut shape, level, limit);
        }
    }
    // A rectangle can be continued later. Any other shape grows in proportion now.
    let gains_rows = shape.len() > old.len();
    if gains_rows || shape.first() != shape.last() {
        for shift in 2..u16::BITS {
            let mut larger: Vec<_> = shape.iter().map(|&size| grown(size, shift)).collect();
            if gains_rows {
                let rows = grown(larger.len() as u64, shift) as usize;
                larger.resize(rows.min(MAX_SEARCH_HEAPS), larger[larger.len() - 1]);
            }
            try_shape(&mut shape, larger, limit);
        }
    }
    shape
}

/// `shape`, with the rows of size `from` raised to `to`.
fn raised(shape: &[u64], from: u64, to: u64) -> Vec<u64> {
    shape.iter().map(|&size| if size == from { to } else { size }).collect()
}

/// `size`, larger by one part in 2^`shift`.
fn grown(size: u64, shift: u32) -> u64 {
    size.saturating_add(size >> shift)
}
