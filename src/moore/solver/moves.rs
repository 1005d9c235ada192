//! Lists the moves from a position, or the moves that lead to it, by the ranks of their far ends.

use alloc::vec::Vec;

use super::lattice::{Cursor, Lattice};
use crate::Error;
use crate::budget::Budget;
use crate::moore::Rules;

/// Steps for starting on one heap. Each stone takes one more.
const HEAP_STEPS: u64 = 4;

/// The rules, in the units of a lattice.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    /// The fewest heaps in a move.
    pub fewest: usize,
    /// The most heaps in a move.
    pub most: usize,
    /// The most stones from each.
    pub take: usize,
}

impl Reach {
    pub fn new(rules: &Rules, lattice: &Lattice) -> Self {
        let clamp = |number: u64| usize::try_from(number).unwrap_or(usize::MAX);
        let fewest = clamp(rules.fewest_heaps());
        let most = clamp(rules.k.get()).min(lattice.shape.len()).max(fewest);
        Self { fewest, most, take: rules.max_take.map_or(usize::MAX, |take| clamp(take.get())) }
    }
}

/// Lists moves. Equal heaps are interchangeable, so a move uses them in order, and changes each by
/// no more than the one before.
pub(super) struct Moves {
    reach: Reach,
    /// Each size in the position, descending, and the row after the last that has it.
    runs: Vec<(usize, usize)>,
    /// The move that is being built. It may have thousands of heaps, which is too many to recurse.
    changes: Vec<Change>,
}

/// What a move does to one heap.
#[derive(Clone, Copy)]
struct Change {
    row: usize,
    /// The place of the heap's size in [`Moves::runs`].
    run: usize,
    /// The stones that the heap has changed by so far, and the most that it may.
    stones: usize,
    most: usize,
    /// The rank after this change and all those before it.
    rank: usize,
}

impl Moves {
    pub fn new(rules: &Rules, lattice: &Lattice) -> Self {
        Self { reach: Reach::new(rules, lattice), runs: Vec::new(), changes: Vec::new() }
    }

    /// Shows `wanted` the rank after each move, until it accepts one. Gives the size of each heap
    /// that this move changes, and the stones that the heap loses: nothing, if none is accepted.
    pub fn find_from(
        &mut self,
        mut position: Cursor,
        budget: &mut Budget,
        wanted: impl FnMut(usize) -> bool,
    ) -> Result<impl Iterator<Item = (u64, u64)>, Error> {
        self.walk::<false>(&mut position, budget, wanted)?;
        Ok(self.changes.iter().rev().map(|it| (self.runs[it.run].0 as u64, it.stones as u64)))
    }

    /// Shows `visit` the rank after each move. If `PUT_BACK`, moves run backwards, so it is shown
    /// each position in the lattice that can move to this one.
    pub fn for_each<const PUT_BACK: bool>(
        &mut self,
        position: &mut Cursor,
        budget: &mut Budget,
        mut visit: impl FnMut(usize),
    ) -> Result<(), Error> {
        self.walk::<PUT_BACK>(position, budget, |rank| {
            visit(rank);
            false
        })
    }

    /// Goes through the moves depth first, a stone at a time, and keeps the `heights` of `position`
    /// in step with `changes`. If it stops early, both are left as they then are.
    fn walk<const PUT_BACK: bool>(
        &mut self,
        position: &mut Cursor,
        budget: &mut Budget,
        mut wanted: impl FnMut(usize) -> bool,
    ) -> Result<(), Error> {
        let heaps = if PUT_BACK { position.heaps.len() } else { position.non_empty() };
        self.find_runs(position, heaps);
        let Self { reach, ref runs, ref mut changes } = *self;
        let one_stone = if PUT_BACK { 1 } else { -1 };
        let start = |row, run, rank| Change { row, run, stones: 0, most: reach.take, rank };
        changes.clear();
        let mut heap = start(0, 0, position.rank);
        loop {
            let room = reach.most - changes.len();
            if heaps - heap.row < if reach.fewest > 1 { room } else { 1 } {
                // Too few heaps are left to finish a move, so go back to the heap before.
                let Some(before) = changes.pop() else { return Ok(()) };
                heap = before;
                continue;
            }
            let (size, end) = runs[heap.run];
            if room == 1 {
                // No heap can follow, so the heights need not change. Most of the time goes here.
                while heap.change_by_a_stone::<PUT_BACK>(position, size).is_some() {
                    if wanted(heap.rank) {
                        changes.push(heap);
                        return Ok(());
                    }
                }
            } else if let Some(column) = heap.change_by_a_stone::<PUT_BACK>(position, size) {
                position.heights[column] = position.heights[column].wrapping_add_signed(one_stone);
                changes.push(heap);
                if reach.fewest == 1 && wanted(heap.rank) {
                    return Ok(());
                }
                heap = match heap.row + 1 {
                    row if row < end => Change { row, stones: 0, most: heap.stones, ..heap },
                    row => start(row, heap.run + 1, heap.rank),
                };
                continue;
            } else {
                let first_column = if PUT_BACK { size + 1 } else { size + 1 - heap.stones };
                for height in &mut position.heights[first_column..][..heap.stones] {
                    *height = height.wrapping_add_signed(-one_stone);
                }
            }
            // Every change to this heap has been tried. Try a heap of the next size in its place.
            budget.spend(HEAP_STEPS + heap.stones as u64)?;
            heap = start(end, heap.run + 1, changes.last().map_or(position.rank, |it| it.rank));
        }
    }

    fn find_runs(&mut self, position: &Cursor, heaps: usize) {
        self.runs.clear();
        let mut row = 0;
        while row < heaps {
            let size = position.heaps[row];
            row = position.heights[size] as usize;
            self.runs.push((size, row));
        }
    }
}

impl Change {
    /// Takes or puts back one more stone of a heap that had `size`, and gives that stone's column.
    /// `None` if the rules forbid it, if the heap is empty, or if the shape has no room.
    fn change_by_a_stone<const PUT_BACK: bool>(
        &mut self,
        position: &Cursor,
        size: usize,
    ) -> Option<usize> {
        if self.stones == self.most {
            return None;
        }
        let column = if PUT_BACK { size + self.stones + 1 } else { size - self.stones };
        let height = position.heights[column] as usize;
        self.rank = match PUT_BACK {
            true => self.rank + position.lattice.weight(height, column)?,
            false => self.rank - position.lattice.weight(height - 1, column)?,
        };
        self.stones += 1;
        Some(column)
    }
}
