//! The sorted positions that fit under a given one, numbered densely, and the moves between them.
//!
//! Draw a position with a row for each heap, largest first. Its number, or *rank*, is a sum with a
//! term for each row. Taking a stone from a heap of size v shortens the last row of that size,
//! which keeps the rows sorted, so a move is ranked a stone at a time and nothing is ever sorted:
//!
//! ```text
//! size    1 2 3 4
//!         ● ● ● ●
//!         ● ● ●
//!         ● ● ○      ← a heap of 3 loses this stone: the last in column 3
//!         ●
//! height  4 3 3 1
//! ```

use alloc::{vec, vec::Vec};

use crate::Error;
use crate::budget::{Budget, try_filled};
use crate::moore::Rules;

/// Steps for the time and memory of each position, and of each stone of the largest.
const POSITION_STEPS: u64 = 16;
const STONE_STEPS: u64 = 64;

/// The sorted positions under one shape. Ranks follow lexicographic order, so a move lowers them.
pub(super) struct Lattice {
    /// `rows[i][v]` is the term for a heap of v in row i: the ways to fill the rows from i on that
    /// begin with less than v.
    rows: Vec<Vec<usize>>,
    len: usize,
}

impl Lattice {
    /// The positions under `shape`, which is descending. Charges for visiting all of them.
    pub fn new(shape: &[u64], budget: &mut Budget) -> Result<Self, Error> {
        shape.iter().try_for_each(|size| budget.spend(size.saturating_mul(STONE_STEPS)))?;
        let (mut rows, mut len) = (Vec::<Vec<usize>>::new(), 1);
        for &size in shape.iter().rev() {
            let mut row = try_filled(0, size.saturating_add(1))?;
            let mut total = 0usize;
            for (heap, term) in row.iter_mut().enumerate() {
                *term = total;
                let at_most_heap = rows.last().and_then(|next| next.get(heap + 1));
                total = total.saturating_add(*at_most_heap.unwrap_or(&len));
            }
            rows.push(row);
            len = total;
        }
        rows.reverse();
        budget.spend((len as u64).saturating_mul(POSITION_STEPS))?;
        Ok(Self { rows, len })
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn shape(&self) -> impl Iterator<Item = u64> {
        self.rows.iter().map(|row| row.len() as u64 - 1)
    }

    /// The rank of `heaps`, which is descending, if it fits.
    pub fn rank(&self, heaps: &[u64]) -> Option<usize> {
        let term = |(row, &heap)| self.rows.get::<usize>(row)?.get(usize::try_from(heap).ok()?);
        heaps.iter().enumerate().map(term).sum()
    }
}

/// One position of a lattice.
pub(super) struct Cursor<'l> {
    lattice: &'l Lattice,
    pub rank: usize,
    /// Descending, with zeros up to the number of rows.
    heaps: Vec<usize>,
    /// `heights[v]` heaps have at least v stones. The last entry is always 0.
    heights: Vec<u32>,
    /// Each size that occurs, descending, and how often. Only [`Self::walk`] keeps it current.
    runs: Vec<(usize, usize)>,
}

impl<'l> Cursor<'l> {
    /// At `heaps`, which is descending and fits.
    pub fn new(lattice: &'l Lattice, heaps: &[u64]) -> Result<Self, Error> {
        let mut heights = try_filled(0, lattice.shape().next().unwrap_or(0) + 2)?;
        let mut sizes = vec![0; lattice.rows.len()];
        for (size, &heap) in sizes.iter_mut().zip(heaps) {
            *size = heap as usize;
            heights[1..=*size].iter_mut().for_each(|height| *height += 1);
        }
        heights[0] = sizes.len() as u32;
        let rank = lattice.rank(heaps).unwrap_or(0);
        Ok(Self { lattice, rank, heaps: sizes, heights, runs: Vec::new() })
    }

    pub fn non_empty(&self) -> usize {
        self.heights[1] as usize
    }

    /// Goes to the next rank, like an odometer. Returns `false` after the last.
    pub fn advance(&mut self) -> bool {
        for row in (0..self.heaps.len().min(self.non_empty() + 1)).rev() {
            let size = self.heaps[row];
            let sorted = row == 0 || size < self.heaps[row - 1];
            if sorted && size + 1 < self.lattice.rows[row].len() {
                self.heaps[row] += 1;
                self.heights[size + 1] += 1;
                self.rank += 1;
                return true;
            }
            self.heights[1..=size].iter_mut().for_each(|height| *height -= 1);
            self.heaps[row] = 0;
        }
        false
    }

    /// Shows `visit` the rank of each position one move away: after this one, or before it if
    /// `BACK`. If `visit` returns `true`, stops and gives that move, as the old and the new size of
    /// each heap in it.
    pub fn walk<const BACK: bool>(
        &mut self,
        rules: &Rules,
        budget: &mut Budget,
        visit: impl FnMut(usize) -> bool,
    ) -> Result<Vec<(usize, usize)>, Error> {
        self.runs.clear();
        let (mut row, end) = (0, if BACK { self.heaps.len() } else { self.non_empty() });
        while row < end {
            let next = self.heights[self.heaps[row]] as usize;
            self.runs.push((self.heaps[row], next - row));
            row = next;
        }
        let clamp = |number: u64| usize::try_from(number).unwrap_or(usize::MAX);
        let max_take = rules.max_take.map_or(usize::MAX, |limit| clamp(limit.get()));
        let mut walk = Walk::<_, BACK> {
            rows: &self.lattice.rows,
            heights: &mut self.heights,
            runs: &self.runs,
            exactly: rules.exactly,
            max_take,
            budget,
            visit,
            found: Vec::new(),
        };
        let start = Choice { run: 0, used: 0, max_take, unseen: end };
        walk.choose(start, clamp(rules.k.get()), self.rank)?;
        Ok(walk.found)
    }
}

struct Walk<'a, 'b, F, const BACK: bool> {
    rows: &'a [Vec<usize>],
    heights: &'a mut [u32],
    runs: &'a [(usize, usize)],
    exactly: bool,
    max_take: usize,
    budget: &'a mut Budget<'b>,
    visit: F,
    found: Vec<(usize, usize)>,
}

/// The next heap that a move may take from. Equal heaps are interchangeable, so a move uses them in
/// order, and takes no more from each than from the one before.
#[derive(Clone, Copy)]
struct Choice {
    run: usize,
    /// The heaps of this run that the move has taken from.
    used: usize,
    max_take: usize,
    /// The heaps from this one on.
    unseen: usize,
}

impl<F: FnMut(usize) -> bool, const BACK: bool> Walk<'_, '_, F, BACK> {
    /// Extends a move, which has reached `rank`, by up to `spare` more heaps. Returns whether the
    /// visitor stopped it. Recurses once for each heap in the move.
    fn choose(&mut self, mut from: Choice, spare: usize, rank: usize) -> Result<bool, Error> {
        while let Some(&(old, count)) = self.runs.get(from.run) {
            if self.exactly && from.unseen < spare {
                break;
            }
            if from.used < count && self.take_from(old, from, spare, rank)? {
                return Ok(true);
            }
            let unseen = from.unseen - (count - from.used);
            from = Choice { run: from.run + 1, used: 0, max_take: self.max_take, unseen };
        }
        Ok(false)
    }

    #[inline]
    fn take_from(
        &mut self,
        old: usize,
        heap: Choice,
        spare: usize,
        mut rank: usize,
    ) -> Result<bool, Error> {
        let (mut taken, mut stopped) = (0, false);
        let mut size = old;
        while taken < heap.max_take && !stopped {
            // The stone's column, and the row that gains or loses it.
            let column = size + usize::from(BACK);
            if column == 0 {
                break;
            }
            let row = self.heights[column] as usize - usize::from(!BACK);
            let Some(&[without, with]) = self.rows[row].get(column - 1..=column) else { break };
            if BACK {
                (size, rank) = (size + 1, rank + (with - without));
                self.heights[column] += 1;
            } else {
                (size, rank) = (size - 1, rank - (with - without));
                self.heights[column] -= 1;
            }
            taken += 1;
            stopped = (spare == 1 || !self.exactly) && (self.visit)(rank);
            if spare > 1 && !stopped {
                let (used, unseen) = (heap.used + 1, heap.unseen - 1);
                let next = Choice { used, max_take: taken, unseen, ..heap };
                stopped = self.choose(next, spare - 1, rank)?;
            }
        }
        for height in &mut self.heights[old.min(size) + 1..=old.max(size)] {
            *height = if BACK { *height - 1 } else { *height + 1 };
        }
        if stopped {
            self.found.push((old, size));
        }
        self.budget.spend(taken as u64 + 4)?;
        Ok(stopped)
    }
}
