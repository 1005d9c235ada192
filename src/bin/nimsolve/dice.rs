//! Chance, for `gen` and `play`.

use std::ops::RangeInclusive;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// Seeded random numbers, with no dependence on the platform's word size.
pub struct Dice(Pcg64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::seed_from_u64(seed))
    }

    /// A number in `low..=high`.
    pub fn roll(&mut self, low: u64, high: u64) -> u64 {
        low + ((u128::from(self.0.next_u64()) * (u128::from(high - low) + 1)) >> 64) as u64
    }

    pub fn within(&mut self, range: RangeInclusive<u64>) -> u64 {
        self.roll(*range.start(), *range.end())
    }

    /// A number in `1..=high`, or 0 if `high` is, with each number of bits as likely as any other.
    pub fn scaled(&mut self, high: u64) -> u64 {
        let Some(bits) = high.checked_ilog2() else { return 0 };
        let low = 1 << self.roll(0, bits.into());
        self.roll(low, high.min(low - 1 + low))
    }

    pub fn toss(&mut self) -> bool {
        self.roll(0, 1) == 1
    }

    /// An index into `len` items, of which there must be some.
    pub fn index(&mut self, len: usize) -> usize {
        self.roll(0, len as u64 - 1) as usize
    }

    /// One of `items`, of which there must be some.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.index(last + 1));
        }
    }
}
