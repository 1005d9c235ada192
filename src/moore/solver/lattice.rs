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

/// The number of positions under `shape`, or `u64::MAX` if no memory could hold them. Unlike a
/// [`Lattice`], this costs nothing for a long first row.
pub(super) fn positions_under(shape: &[u64]) -> u64 {
    let Some((&first, rest)) = shape.split_first() else { return 1 };
    // `ways[v]` counts the fillings of the rows so far whose top row is at most v.
    let (mut ways, mut all) = (Vec::new(), 1u64);
    for &size in rest.iter().rev() {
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
pub(super) struct Lattice {
    /// The size of each row. It is descending.
    pub shape: Vec<u64>,
    /// `terms[i][v]` is the term for a heap of v in row i: the ways to fill the rows from i on that
    /// begin with less than v.
    terms: Vec<Vec<usize>>,
    /// The ways to fill the rows from i on. The last entry is for no rows, and is 1.
    fillings: Vec<usize>,
    /// What each stone adds to its row's term, column after column.
    weights: Vec<usize>,
    /// Where each column starts in `weights`. Column 0 is empty, and so is the one past the last.
    columns: Vec<usize>,
}

impl Lattice {
    pub fn new(shape: &[u64], budget: &mut Budget) -> Result<Self, Error> {
        shape.iter().try_for_each(|size| budget.spend(size.saturating_mul(STONE_STEPS)))?;
        let (terms, fillings) = (vec![Vec::new(); shape.len()], vec![1; shape.len() + 1]);
        let weights = try_filled(0, shape.iter().sum())?;
        let columns = try_filled(0, shape.first().unwrap_or(&0) + 3)?;
        let mut lattice = Self { shape: shape.to_vec(), terms, fillings, weights, columns };
        for (row, &size) in shape.iter().enumerate().rev() {
            let (mut terms, mut total) = (try_filled(0, size.saturating_add(1))?, 0usize);
            for (heap, term) in terms.iter_mut().enumerate() {
                *term = total;
                total = total.saturating_add(lattice.fillings_below(row + 1, heap + 1));
            }
            (lattice.terms[row], lattice.fillings[row]) = (terms, total);
        }
        let mut stone = 0;
        for column in 1..lattice.columns.len() - 1 {
            for terms in lattice.terms.iter().take_while(|terms| column < terms.len()) {
                lattice.weights[stone] = terms[column] - terms[column - 1];
                stone += 1;
            }
            lattice.columns[column + 1] = stone;
        }
        Ok(lattice)
    }

    /// About how much memory this takes.
    pub fn bytes(&self) -> u64 {
        8 * (2 * self.weights.len() + self.columns.len() + 8 * self.shape.len()) as u64
    }

    /// The number of positions, or `usize::MAX` if there are more.
    pub fn len(&self) -> usize {
        self.fillings[0]
    }

    /// The ways to fill the rows from `row` on with heaps of less than `size`.
    pub fn fillings_below(&self, row: usize, size: usize) -> usize {
        let term = self.terms.get(row).and_then(|terms| terms.get(size));
        if size == 0 { 0 } else { *term.unwrap_or(&self.fillings[row]) }
    }

    /// What a stone adds to the rank, if the shape has room for it. Columns count from 1.
    #[inline]
    pub fn weight(&self, row: usize, column: usize) -> Option<usize> {
        let stone = self.columns[column] + row;
        self.weights.get(stone).copied().filter(|_| stone < self.columns[column + 1])
    }

    /// The rank of `heaps`, which is descending, if it fits.
    pub fn rank(&self, heaps: &[u64]) -> Option<usize> {
        let term = |(row, &heap)| self.terms.get::<usize>(row)?.get(usize::try_from(heap).ok()?);
        heaps.iter().enumerate().map(term).sum()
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
        let heights = try_filled(0, lattice.shape.first().unwrap_or(&0) + 2)?;
        let mut at =
            Self { lattice, rank: 0, heaps: vec![0; rows], heights, upper_rank: vec![0; rows + 1] };
        at.heights[0] = rows as u32;
        for (row, size) in heaps.iter().map(|&heap| heap as usize).enumerate() {
            at.heights[1..=size].iter_mut().for_each(|height| *height += 1);
            at.rank += lattice.terms[row][size];
            (at.heaps[row], at.upper_rank[row + 1]) = (size, at.rank);
        }
        Ok(at)
    }

    pub fn non_empty(&self) -> usize {
        self.heights[1] as usize
    }

    /// Goes to the next rank, like an odometer. Returns `false` after the last.
    #[inline(always)]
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
