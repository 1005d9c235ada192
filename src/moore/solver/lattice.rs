//! Numbers the sorted positions that fit under a given one, and steps through them in order.
//!
//! Draw a position with a row for each heap, largest first. It *fits under* another, the *shape*,
//! if none of its rows is longer. Its number, or *rank*, is a sum with a term for each row. Taking
//! a stone from a heap of size v shortens the last row of that size, which keeps the rows sorted,
//! so a move is ranked a stone at a time and nothing is ever sorted:
//!
//! ```text
//! column  1 2 3 4
//! row 0   ● ● ● ●
//! row 1   ● ● ●
//! row 2   ● ● ○      ← a heap of 3 loses this stone: the last in column 3
//! row 3   ●
//! height  4 3 3 1
//! ```

use alloc::{vec, vec::Vec};

use crate::Error;
use crate::budget::{Budget, try_filled};

/// Steps for the time and memory that each stone of the shape takes.
const STONE_STEPS: u64 = 64;

/// The number of positions under `shape`, or `u64::MAX` if no memory could hold them.
pub(super) fn positions_under(shape: &[u64]) -> u64 {
    let Some((&first, rest)) = shape.split_first() else { return 1 };
    // `ways[v]` counts the fillings of the rows so far whose top row is at most v.
    let (mut ways, mut all) = (Vec::new(), 1u64);
    for &size in rest.iter().rev() {
        // Two rows of this size alone have 2^39 positions.
        if size > 1 << 20 || all == u64::MAX {
            return u64::MAX;
        }
        ways.resize(size as usize + 1, all);
        all = 0;
        for ways in &mut ways {
            all = all.saturating_add(*ways);
            *ways = all;
        }
    }
    let longer = (first.saturating_add(1) - ways.len() as u64).saturating_mul(all);
    ways.into_iter().fold(longer, u64::saturating_add)
}

/// The sorted positions under one shape. Ranks follow lexicographic order, so a move lowers them.
///
/// Nothing is stored for the stones of the first row that lie past the end of the second. Each of
/// them adds the same to the rank: the number of ways to fill the other rows.
pub(super) struct Lattice {
    /// The size of each row. It is descending.
    pub shape: Vec<u64>,
    /// The size of the second row.
    pub second: usize,
    /// `terms[i][v]` is the term for a heap of v in row i: the ways to fill the rows from i on that
    /// begin with less than v.
    terms: Vec<Vec<usize>>,
    /// The ways to fill the rows from i on. The last entry is for no rows, and is 1.
    fillings: Vec<usize>,
    /// `weights[v][i]` is what the stone in column v adds to the term of row i. Column 0 is empty.
    weights: Vec<Vec<usize>>,
}

impl Lattice {
    /// `shape` has at least one row, and none is empty.
    pub fn new(shape: &[u64], budget: &mut Budget) -> Result<Self, Error> {
        let len = usize::try_from(positions_under(shape)).ok().filter(|&len| len < usize::MAX);
        let len = len.ok_or(budget.refusal(None))?;
        shape.iter().try_for_each(|size| budget.spend(size.saturating_mul(STONE_STEPS)))?;
        let mut lattice = Self {
            shape: shape.to_vec(),
            second: shape.get(1).map_or(0, |&size| size as usize),
            terms: vec![Vec::new(); shape.len()],
            fillings: vec![1; shape.len() + 1],
            weights: vec![Vec::new()],
        };
        for (row, &size) in shape.iter().enumerate().rev() {
            let (mut terms, mut total) = (Vec::new(), 0);
            for heap in 0..=lattice.second.min(size as usize) {
                terms.push(total);
                total += lattice.fillings_below(row + 1, heap + 1);
            }
            (lattice.terms[row], lattice.fillings[row]) = (terms, total);
        }
        lattice.fillings[0] = len;
        for column in 1..=lattice.second {
            let rows = lattice.terms.iter().take_while(|terms| column < terms.len());
            lattice.weights.push(rows.map(|terms| terms[column] - terms[column - 1]).collect());
        }
        Ok(lattice)
    }

    /// About how much memory this takes.
    pub fn bytes(&self) -> u64 {
        let lists = self.terms.iter().chain(&self.weights);
        lists.map(|list| 64 + 8 * list.capacity() as u64).sum()
    }

    /// The number of positions.
    pub fn len(&self) -> usize {
        self.fillings[0]
    }

    /// The ways to fill the rows from `row` on with heaps of less than `size`.
    pub fn fillings_below(&self, row: usize, size: usize) -> usize {
        match self.shape.get(row) {
            Some(&length) if size as u64 <= length => {
                let stored = size.min(self.second);
                self.terms[row][stored] + (size - stored) * self.fillings[1]
            }
            _ if size == 0 => 0,
            _ => self.fillings[row],
        }
    }

    /// What a stone adds to the rank, if the shape has room for it. Columns count from 1.
    pub fn weight(&self, row: usize, column: usize) -> Option<usize> {
        match self.weights.get(column) {
            Some(weights) => weights.get(row).copied(),
            None => (row == 0 && column as u64 <= self.shape[0]).then(|| self.fillings[1]),
        }
    }

    /// The rank of `heaps`, which is descending, if it fits.
    pub fn rank(&self, heaps: impl Iterator<Item = u64>) -> Option<usize> {
        let term = |(row, heap)| {
            (heap <= *self.shape.get(row)?).then(|| self.fillings_below(row, heap as usize))
        };
        heaps.enumerate().map(term).sum()
    }
}

/// One position of a lattice.
pub(super) struct Cursor<'l> {
    pub lattice: &'l Lattice,
    pub rank: usize,
    /// Descending, with zeros up to the number of rows.
    pub heaps: Vec<usize>,
    /// `heights[v]` heaps have at least v stones. The last entry is always 0.
    pub heights: Vec<u32>,
    /// `upper_rank[i]` sums the terms of the first i rows, as long as none of them is empty.
    pub upper_rank: Vec<usize>,
}

impl<'l> Cursor<'l> {
    /// At `heaps`, which is descending and fits.
    pub fn new(lattice: &'l Lattice, heaps: &[u64]) -> Result<Self, Error> {
        let rows = lattice.shape.len();
        let heights = try_filled(0, lattice.shape[0] + 2)?;
        let mut at =
            Self { lattice, rank: 0, heaps: vec![0; rows], heights, upper_rank: vec![0; rows + 1] };
        at.heights[0] = rows as u32;
        for (row, size) in heaps.iter().map(|&heap| heap as usize).enumerate() {
            at.heights[1..=size].iter_mut().for_each(|height| *height += 1);
            at.rank += lattice.fillings_below(row, size);
            (at.heaps[row], at.upper_rank[row + 1]) = (size, at.rank);
        }
        Ok(at)
    }

    pub fn non_empty(&self) -> usize {
        self.heights[1] as usize
    }

    /// Goes to the next rank, like an odometer. Returns `false` after the last.
    pub fn advance(&mut self) -> bool {
        for row in (0..self.heaps.len().min(self.non_empty() + 1)).rev() {
            let size = self.heaps[row];
            let sorted = row == 0 || size < self.heaps[row - 1];
            if sorted && (size as u64) < self.lattice.shape[row] {
                self.heaps[row] += 1;
                self.heights[size + 1] += 1;
                self.rank += 1;
                self.upper_rank[row + 1] = self.rank;
                return true;
            }
            self.heights[1..size + 1].iter_mut().for_each(|height| *height -= 1);
            self.heaps[row] = 0;
        }
        false
    }
}
