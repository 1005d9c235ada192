//! The counting DP: how many boards show exactly a set S. `docs/modulo.md` derives it.
//!
//! By inclusion and exclusion, they number
//!
//! ```text
//! Σ over T ⊆ S of (-1)^(|S| - |T|) × Π over the bounds of |T ∩ 1..=bound|
//! ```
//!
//! The DP goes up through the numbers that S may have. It keeps `ways[s]`, the sum so far over the
//! subsets T that have s members so far, and takes two steps at each number:
//!
//! 1. If the number is in S, it joins T or flips the sign: `ways[s] = ways[s - 1] - ways[s]`.
//! 2. If c bounds allow this number but not the next, each has s choices: `ways[s] *= s^c`.

use core::mem::{replace, take};

use crate::ring::Ring;

/// The boards that show exactly one of `sets`.
///
/// The sets draw on an ascending list of numbers, and bit i of a set stands for the number at index
/// i. Every bound allows the first number, and `ending[i]` bounds allow the number at index i but
/// not the next. Each number has a *level*, and `levels` is room to work in: an empty [`Level`] for
/// each. A set has fewer than `SIZES` members.
///
/// Both steps are linear. So two sets that agree above some level are added together there, and
/// take the remaining steps as one. Any order of the sets gives the same sum, and ascending order
/// shares the most steps.
pub(super) fn boards_showing<R: Ring, const SIZES: usize>(
    ring: &R,
    mut sets: impl Iterator<Item = u64>,
    ending: &[u64],
    levels: &mut [Level<R, SIZES>],
) -> R::Number {
    for (index, (level, &bounds)) in levels.iter_mut().zip(ending).enumerate() {
        // A subset of the first index + 1 numbers has from 0 to index + 1 members.
        for (size, power) in level.powers.iter_mut().enumerate().take(index + 2) {
            *power = ring.pow(ring.number(size as u64), bounds);
        }
    }
    let (mut next, mut ways, mut boards) = (sets.next(), Ways::NONE, R::ZERO);
    while let Some(set) = next {
        next = sets.next();
        // The highest level at which this set differs from the next. The last set meets no other.
        let meeting = next.and_then(|next| (set ^ next).checked_ilog2());
        ways.start(ring);
        for (index, (level, &bounds)) in (0..).zip(levels.iter_mut().zip(ending)) {
            if set >> index & 1 == 1 {
                ways.pass_member(ring);
            }
            if meeting == Some(index) {
                // Leave these ways for a later set to carry on. That empties them.
                level.waiting.absorb(ring, &mut ways);
                break;
            }
            // Take on the earlier sets that were left here.
            ways.absorb(ring, &mut level.waiting);
            if bounds > 0 {
                ways.pass_bounds(ring, &level.powers);
            }
        }
        // Only ways that have passed every level are still here.
        ways.drain().for_each(|ways| ring.add(&mut boards, &ways));
    }
    boards
}

/// What the DP holds for one of the numbers that the sets draw on.
pub(super) struct Level<R: Ring, const SIZES: usize> {
    /// s^c for each size s, where c bounds end at this number.
    powers: [R::Number; SIZES],
    /// The sum of the earlier sets that have taken step 1 here, and wait for a later set to carry
    /// them on.
    waiting: Ways<R, SIZES>,
}

impl<R: Ring, const SIZES: usize> Level<R, SIZES> {
    pub const EMPTY: Self = Self { powers: [R::ZERO; SIZES], waiting: Ways::NONE };
}

/// The DP's `ways[s]` for each size s below `len`. The other sizes have no subsets, and are 0.
struct Ways<R: Ring, const SIZES: usize> {
    by_size: [R::Number; SIZES],
    len: usize,
}

impl<R: Ring, const SIZES: usize> Ways<R, SIZES> {
    const NONE: Self = Self { by_size: [R::ZERO; SIZES], len: 0 };

    /// Turns no ways into the one way of the empty subset.
    fn start(&mut self, ring: &R) {
        (self.by_size[0], self.len) = (ring.number(1), 1);
    }

    /// Step 1: `ways[s] = ways[s - 1] - ways[s]`.
    fn pass_member(&mut self, ring: &R) {
        self.len += 1;
        debug_assert!(self.len <= SIZES);
        let mut one_smaller = R::ZERO;
        for ways in self.by_size.iter_mut().take(self.len) {
            let before = replace(ways, one_smaller);
            ring.sub(ways, &before);
            one_smaller = before;
        }
    }

    /// Step 2: `ways[s] *= s^c`.
    fn pass_bounds(&mut self, ring: &R, powers: &[R::Number; SIZES]) {
        for (ways, power) in self.by_size.iter_mut().zip(powers).take(self.len) {
            ring.mul(ways, power);
        }
    }

    /// Adds `other` to these ways, and leaves it with none.
    fn absorb(&mut self, ring: &R, other: &mut Self) {
        self.len = self.len.max(other.len);
        for (more, ways) in other.drain().zip(&mut self.by_size) {
            ring.add(ways, &more);
        }
    }

    /// Takes out the ways of each size.
    fn drain(&mut self) -> impl Iterator<Item = R::Number> {
        let len = take(&mut self.len);
        self.by_size.iter_mut().take(len).map(|ways| replace(ways, R::ZERO))
    }
}
