//! Fills a table by carrying sets of values from one position to the next, in place of going
//! through every move. Its cost is known beforehand.
//!
//! Make a move one heap at a time, from the smallest heap to the largest. A heap that has been
//! lowered then sorts below all those that may still change, so the rest of the move is a move in
//! the top rows of another sorted position. For the last row r of each size, and each number of
//! heaps j, there are two sets of the values that moves of j heaps lead to:
//!
//! ```text
//! starting(p, r, j)   the moves whose lowest row is r: the union of within(q, r - 1, j - 1),
//!                     over each q that lowering row r of p leads to
//! within(p, r, j)     the moves in rows 0..=r: the union of starting(p, i, j) for i ≤ r
//! ```
//!
//! Two things make this cheap:
//!
//! - Row r can be lowered to all that it could when it had one stone less, and to one size more. So
//!   `starting` gains one q from each position to the next, unless the limit on a take applies.
//! - p and q have the same rows above r, and such positions have consecutive ranks. So sets are
//!   stored by the rows below r alone, and overwritten when the rows above change.

use alloc::vec::Vec;

use super::lattice::{Cursor, Lattice};
use super::moves::Reach;
use super::value::Value;
use crate::Error;
use crate::budget::{BYTE_STEPS, Budget, try_filled};
use crate::moore::Rules;

/// Steps for each position, for each size of heap in it, and for each q.
const POSITION_STEPS: u64 = 3;
const SIZE_STEPS: u64 = 3;
const LOWERING_STEPS: u64 = 1;

/// The words of a set that one step unites or copies.
const WORDS_A_STEP: u64 = 3;

/// Where the sets for moves in the top few rows are stored.
#[derive(Clone, Copy)]
struct Level {
    start: usize,
    /// The words for one position.
    words: usize,
}

impl Level {
    /// The words for the position whose lower rows have this rank.
    fn at<V: Value>(self, lower_rank: usize) -> core::ops::Range<usize> {
        let start = self.start + lower_rank * self.words;
        start..start + V::FIXED_WORDS.unwrap_or(self.words)
    }
}

/// The layout and the cost of the work for one lattice.
pub(super) struct Carry<'l> {
    lattice: &'l Lattice,
    reach: Reach,
    misere: bool,
    /// The words in one set.
    width: usize,
    /// By the number of top rows, from none to all.
    levels: Vec<Level>,
    /// The words in all the levels.
    words: u64,
    /// What the whole lattice takes, or `u64::MAX` if it cannot be done in this way.
    steps: u64,
}

impl<'l> Carry<'l> {
    pub fn new<V: Value>(rules: &Rules, lattice: &'l Lattice) -> Self {
        let (reach, misere) = (Reach::new(rules, lattice), rules.misere);
        let width = largest_value(&lattice.shape, reach) / 64 + 1;
        // Level 0 is one word that stays empty.
        let levels = alloc::vec![Level { start: 0, words: 0 }];
        let mut carry = Self { lattice, reach, misere, width, levels, words: 1, steps: u64::MAX };
        let times = |count: usize, each: u64| (count as u64).saturating_mul(each);
        let mut steps = times(lattice.len(), POSITION_STEPS + BYTE_STEPS * size_of::<V>() as u64);
        // `above[v]` counts the ways to fill the rows so far with heaps of at least v. Sizes past
        // the second row's occur only in the first row, which has no rows above it.
        let mut above = alloc::vec![1u64; lattice.second + 1];
        for (row, size) in lattice.shape.iter().map(|&size| size as usize).enumerate() {
            let Some(words) = V::words(reach.most.min(row + 1), width) else { return carry };
            carry.levels.push(Level { start: carry.words as usize, words });
            let stored = times(lattice.fillings_below(row + 1, size), words as u64);
            carry.words = carry.words.saturating_add(stored);

            let pass = words as u64 / WORDS_A_STEP;
            let (size_steps, lowering_steps) = (SIZE_STEPS + 3 * pass, LOWERING_STEPS + pass);
            let mut at_least = 0u64;
            for heap in (1..=size).rev() {
                // The positions whose last heap of this size is in this row.
                let all = lattice.fillings_below(row + 1, heap);
                let carried =
                    if heap <= reach.take { lattice.fillings_below(row + 1, heap - 1) } else { 0 };
                let afresh = times(all - carried, heap.min(reach.take) as u64);
                let lowering = afresh.saturating_add(carried as u64).saturating_mul(lowering_steps);
                let each = times(all, size_steps).saturating_add(lowering);
                let ways_above = above.get(heap).copied().unwrap_or(1);
                steps = steps.saturating_add(ways_above.saturating_mul(each));
                at_least = at_least.saturating_add(ways_above);
                if let Some(above) = above.get_mut(heap) {
                    *above = at_least;
                }
            }
        }
        carry.steps = steps.saturating_add(carry.bytes().saturating_mul(BYTE_STEPS));
        carry
    }

    /// The memory that the sets take.
    pub fn bytes(&self) -> u64 {
        self.words.saturating_mul(2 * 8)
    }

    /// The steps for this many of the positions, or `u64::MAX` if they cannot be solved in this
    /// way.
    pub fn steps_for(&self, positions: u64) -> u64 {
        match self.steps {
            u64::MAX => u64::MAX,
            steps => steps.div_ceil(self.lattice.len() as u64).saturating_mul(positions),
        }
    }

    /// Completes a table that is complete for largest heaps of less than `from`.
    pub fn fill<V: Value>(
        &self,
        from: u64,
        values: &mut [V],
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let Self { lattice, reach, width, ref levels, .. } = *self;
        let (mut starting, mut within) = (try_filled(0, self.words)?, try_filled(0, self.words)?);
        let mut reached = try_filled(0u64, levels[levels.len() - 1].words as u64)?;
        let reached = &mut reached[..V::FIXED_WORDS.unwrap_or(levels[levels.len() - 1].words)];
        let (mut at, steps) = (Cursor::new(lattice, &[from])?, self.steps_for(1));
        loop {
            reached.fill(0);
            let (mut end, non_empty) = (0, at.non_empty());
            while end < non_empty {
                let size = at.heaps[end];
                end = at.heights[size] as usize;
                let (row, here) = (end - 1, levels[end].at::<V>(at.rank - at.upper_rank[end]));
                let (sets, upper_rank) = (&mut starting[here.clone()], at.upper_rank[row]);

                // The sets here still hold those of the position with one stone less in this row,
                // if the row was the last of its size there too, and this call solved that
                // position.
                let carried = size <= reach.take
                    && at.heights[size - 1] as usize == end
                    && size > if row == 0 { from.max(1) as usize } else { 1 };
                if !carried {
                    sets.fill(0);
                }
                let (lowest, mut rank) = (if carried { 1 } else { size.min(reach.take) }, at.rank);
                for column in (size + 1 - lowest..size + 1).rev() {
                    rank -= lattice.weight(at.heights[column] as usize - 1, column).unwrap_or(0);
                    let rest_of_move = &within[levels[row].at::<V>(rank - upper_rank)];
                    values[rank].add_to(sets, rest_of_move, width);
                }
                for ((within, reached), set) in within[here].iter_mut().zip(&mut *reached).zip(sets)
                {
                    *reached |= *set;
                    *within = *reached;
                }
            }
            values[at.rank] = match self.misere && non_empty < reach.fewest {
                true => true.into(),
                false => V::from_reached(reached, reach, width),
            };
            budget.spend(steps)?;
            if !at.advance() {
                return Ok(());
            }
        }
    }
}

/// A bound on the Grundy values under `shape`. No value is above the number of moves that can be
/// made in a row, nor above the number of moves to choose from.
fn largest_value(shape: &[u64], reach: Reach) -> usize {
    let longest_game = shape.iter().sum::<u64>() as usize / reach.fewest;
    // Equal heaps give the same moves, so the most come from heaps that all differ.
    let (mut one_heap_moves, mut size) = (0, usize::MAX);
    for &row in shape {
        size = size.saturating_sub(1).min(row as usize);
        one_heap_moves += size.min(reach.take);
    }
    // A move is a multiset of those, and C(m + k, k) counts the multisets of up to k of m things.
    let choose = |ways: usize, j| ways.checked_mul(one_heap_moves + j).map(|ways| ways / j);
    (1..=reach.most.min(shape.len())).try_fold(1, choose).unwrap_or(usize::MAX).min(longest_game)
}
