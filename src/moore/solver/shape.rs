//! Chooses the shape to solve for a run of positions.
//!
//! The run's *cover* is the least shape that all its positions fit under. Solving just that would
//! mean solving again for each position that is a little larger, so it is padded. The factors
//! below come from trials on random, sorted and lopsided runs.

use alloc::{vec, vec::Vec};

use super::MAX_SEARCH_HEAPS;
use super::lattice::positions_under;
use crate::moore::Rules;

/// The most positions, as a multiple of the cover's, for a shape that can be continued.
const CONTINUABLE: f64 = 3.0;
/// The same, for a shape whose rows all grow in proportion.
const SCALED: f64 = 2.0;
/// The same, once its short rows have gained a stone each.
const ROUNDED_UP: f64 = 2.6;
/// The most that making two sizes of row equal may multiply the positions by.
const LEVELLING: f64 = 1.25;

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

/// `shape` with the first row at which a period is first looked for, if that is much shorter.
pub(super) fn shortened(rules: &Rules, shape: &[u64]) -> Vec<u64> {
    let (mut shape, take) = (shape.to_vec(), rules.max_take.map_or(u64::MAX, u64::from));
    let length = shape.get(1).unwrap_or(&0).saturating_add(take).saturating_mul(4);
    if length < shape[0] / 4 {
        shape[0] = length;
    }
    shape
}

/// The positions that solving `shape` takes, if its first row repeats as soon as it can.
pub(super) fn size(rules: &Rules, shape: &[u64]) -> f64 {
    positions_under(&shortened(rules, shape)) as f64
}

/// What to solve in place of the table for `old`, so that `cover` fits.
pub(super) struct Plan<'a, F> {
    rules: &'a Rules,
    old: &'a [u64],
    affordable: F,
    cover_size: f64,
    shape: Vec<u64>,
    continues: bool,
}

impl<'a, F: Fn(&[u64]) -> bool> Plan<'a, F> {
    /// Continues the old table if that wastes little, and otherwise starts afresh. `None` if
    /// neither is `affordable`, or if there are more than `worth` positions to solve.
    pub fn new(
        rules: &'a Rules,
        old: &'a [u64],
        cover: &[u64],
        worth: f64,
        affordable: F,
    ) -> Option<Self> {
        let (mut both, cover_size) = (old.to_vec(), size(rules, cover));
        widen(&mut both, cover);
        let both_size = size(rules, &both);
        let continues = continues(&both, old)
            && both_size <= CONTINUABLE * cover_size
            && both_size - size(rules, old) <= worth
            && affordable(&both);
        let shape = if continues { both } else { cover.to_vec() };
        let good = continues || cover_size <= worth && affordable(cover);
        good.then_some(Self { rules, old, affordable, cover_size, shape, continues })
    }

    /// The shape, padded. A shape that can be continued is lengthened to `growth` times its size.
    pub fn padded(mut self, growth: f64) -> Vec<u64> {
        let (rules, cover_size, rows) = (self.rules, self.cover_size, self.shape.len());
        // Runs of like heaps end up near a rectangle, which can always be continued.
        self.try_shape(vec![self.shape[0]; rows], CONTINUABLE * cover_size);
        for row in 1..rows {
            let most = || (LEVELLING * size(rules, &self.shape)).min(SCALED * cover_size);
            if self.shape[row] < self.shape[row - 1] {
                self.try_shape(self.raised(row, self.shape[row - 1]), most());
            }
        }
        let gains_rows = rows > self.old.len();
        if self.continues || self.shape[0] == self.shape[rows - 1] && !gains_rows {
            let most = growth * size(rules, &self.shape);
            for shift in 0..12 {
                self.try_shape(self.raised(0, grown(self.shape[0], shift)), most);
            }
            return self.shape;
        }
        for shift in 3..12 {
            let mut scaled: Vec<_> = self.shape.iter().map(|&size| grown(size, shift)).collect();
            if gains_rows {
                let rows = grown(scaled.len() as u64, shift) as usize;
                scaled.resize(rows.min(MAX_SEARCH_HEAPS), scaled[scaled.len() - 1]);
            }
            self.try_shape(scaled, SCALED * cover_size);
        }
        for row in 1..rows {
            if self.shape[row] < self.shape[row - 1] {
                self.try_shape(self.raised(row, self.shape[row] + 1), ROUNDED_UP * cover_size);
            }
        }
        self.shape
    }

    /// The shape, with `row` and the rows equal to it raised to `size`.
    fn raised(&self, row: usize, size: u64) -> Vec<u64> {
        self.shape.iter().map(|&old| if old == self.shape[row] { size } else { old }).collect()
    }

    /// Takes `shape` if it has at most `most` positions, and loses no work that is done.
    fn try_shape(&mut self, shape: Vec<u64>, most: f64) {
        let keeps_work = !self.continues || continues(&shape, self.old);
        if keeps_work && size(self.rules, &shape) <= most && (self.affordable)(&shape) {
            self.shape = shape;
        }
    }
}

/// `size`, larger by one part in 2^`shift`.
fn grown(size: u64, shift: u32) -> u64 {
    size.saturating_add(size >> shift)
}
