//! Chance, for `gen` and `play`.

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

    /// An index into `len` items, of which there must be some.
    pub fn index(&mut self, len: usize) -> usize {
        self.roll(0, len as u64 - 1) as usize
    }

    /// Moves `count` random items to the front, in random order.
    pub fn draw<T>(&mut self, items: &mut [T], count: usize) {
        for next in 0..count {
            items.swap(next, next + self.index(items.len() - next));
        }
    }
}
