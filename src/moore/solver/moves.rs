//! Lists the moves from a position, or the moves that lead to it, by the ranks of their far ends.

use alloc::vec::Vec;

use super::lattice::{Cursor, Lattice};
use crate::Error;
use crate::budget::Budget;
use crate::moore::Rules;

/// Steps for starting on one heap. Each stone takes one more.
const HEAP_STEPS: u64 = 4;

/// The stones of a move's last heap that are ranked together.
const AT_ONCE: usize = 4;

/// The old and the new size of each heap that a move changes.
pub(super) type Changes = Vec<(usize, usize)>;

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

/// Lists moves. Of those that differ only in which of some equal heaps they use, it lists one.
pub(super) struct Moves {
    reach: Reach,
    /// Each size in the position, descending, and the number of heaps that have it.
    runs: Vec<(usize, usize)>,
}

impl Moves {
    pub fn new(rules: &Rules, lattice: &Lattice) -> Self {
        Self { reach: Reach::new(rules, lattice), runs: Vec::new() }
    }

    /// Shows `wanted` the rank after each move, and gives the first move that it accepts. The
    /// changes are empty if it accepts none.
    pub fn find_from(
        &mut self,
        position: &mut Cursor,
        budget: &mut Budget,
        wanted: impl FnMut(usize) -> bool,
    ) -> Result<Changes, Error> {
        self.walk::<false>(position, budget, wanted)
    }

    /// Shows `visit` the rank of each position in the lattice that can move to this one.
    pub fn for_each_to(
        &mut self,
        position: &mut Cursor,
        budget: &mut Budget,
        mut visit: impl FnMut(usize),
    ) -> Result<(), Error> {
        let visit_all = |rank| {
            visit(rank);
            false
        };
        self.walk::<true>(position, budget, visit_all).map(drop)
    }

    /// The two directions differ only in whether stones are put back or taken.
    #[inline]
    fn walk<const PUT_BACK: bool>(
        &mut self,
        position: &mut Cursor,
        budget: &mut Budget,
        wanted: impl FnMut(usize) -> bool,
    ) -> Result<Changes, Error> {
        let heaps = if PUT_BACK { position.heaps.len() } else { position.non_empty() };
        self.runs.clear();
        let mut row = 0;
        while row < heaps {
            let size = position.heaps[row];
            let end = position.heights[size] as usize;
            self.runs.push((size, end - row));
            row = end;
        }
        let mut walk = Walk::<_, PUT_BACK> {
            lattice: position.lattice,
            heights: &mut position.heights,
            runs: &self.runs,
            reach: self.reach,
            budget,
            wanted,
            found: Vec::new(),
        };
        let first = Next { run: 0, used: 0, take: self.reach.take, heaps_left: heaps };
        walk.extend(first, self.reach.most, position.rank);
        walk.budget.spend(0).map(|()| walk.found)
    }
}

struct Walk<'a, 'b, F, const PUT_BACK: bool> {
    lattice: &'a Lattice,
    /// Of the position after the part of the move that is made so far.
    heights: &'a mut [u32],
    runs: &'a [(usize, usize)],
    reach: Reach,
    budget: &'a mut Budget<'b>,
    wanted: F,
    found: Changes,
}

/// The next heap that a move may change. Equal heaps are interchangeable, so a move uses them in
/// order, and changes each by no more than the one before.
#[derive(Clone, Copy)]
struct Next {
    run: usize,
    /// The heaps of this run that the move has changed.
    used: usize,
    /// The most stones that this heap may change by.
    take: usize,
    /// This heap and all after it.
    heaps_left: usize,
}

impl<F: FnMut(usize) -> bool, const PUT_BACK: bool> Walk<'_, '_, F, PUT_BACK> {
    /// Extends a move, which has reached `rank`, by up to `room` more heaps. Returns whether to
    /// stop, at a wanted move or at the step limit. Recurses for each heap in the move but the
    /// last.
    #[inline(always)]
    fn extend(&mut self, mut next: Next, room: usize, rank: usize) -> bool {
        let needed = if self.reach.fewest > 1 { room } else { 1 };
        let mut steps = 0;
        while next.heaps_left >= needed {
            let (size, count) = self.runs[next.run];
            if next.used < count {
                let (changed, found) = match room {
                    1 => self.change_last(size, next.take, rank),
                    _ => self.change_and_extend(size, next, room, rank),
                };
                if found {
                    self.found.push((size, if PUT_BACK { size + changed } else { size - changed }));
                    return true;
                }
                steps += HEAP_STEPS + changed as u64;
            }
            let heaps_left = next.heaps_left - (count - next.used);
            next = Next { run: next.run + 1, used: 0, take: self.reach.take, heaps_left };
        }
        self.budget.spend(steps).is_err()
    }

    /// Tries each change to the move's last heap. Gives the stones changed, and whether it stopped
    /// at a wanted move. Most of the time goes here, so it leaves `heights` alone.
    #[inline(always)]
    fn change_last(&mut self, size: usize, take: usize, mut rank: usize) -> (usize, bool) {
        // Ranking several stones before showing any lets their reads overlap.
        let mut done = 0;
        while take - done >= AT_ONCE
            && let Some(ranks) = self.next_ranks(size, done, rank)
        {
            if let Some(index) = ranks.into_iter().position(&mut self.wanted) {
                return (done + index + 1, true);
            }
            (done, rank) = (done + AT_ONCE, ranks[AT_ONCE - 1]);
        }
        for changed in done..take {
            let Some((_, after)) = self.next_stone(size, changed, rank) else {
                return (changed, false);
            };
            rank = after;
            if (self.wanted)(rank) {
                return (changed + 1, true);
            }
        }
        (take, false)
    }

    /// As [`Self::change_last`], for a heap that others may follow.
    fn change_and_extend(
        &mut self,
        size: usize,
        heap: Next,
        room: usize,
        mut rank: usize,
    ) -> (usize, bool) {
        let (mut changed, mut found) = (0, false);
        let one_stone = if PUT_BACK { 1 } else { -1 };
        while changed < heap.take && !found {
            let Some((column, after)) = self.next_stone(size, changed, rank) else { break };
            self.heights[column] = self.heights[column].wrapping_add_signed(one_stone);
            (changed, rank) = (changed + 1, after);
            let (used, heaps_left) = (heap.used + 1, heap.heaps_left - 1);
            let next = Next { used, take: changed, heaps_left, ..heap };
            found =
                self.reach.fewest == 1 && (self.wanted)(rank) || self.extend(next, room - 1, rank);
        }
        let first_column = if PUT_BACK { size + 1 } else { size + 1 - changed };
        for height in &mut self.heights[first_column..][..changed] {
            *height = height.wrapping_add_signed(-one_stone);
        }
        (changed, found)
    }

    /// The ranks after each of the next few stones, if there are that many.
    #[inline(always)]
    fn next_ranks(&self, size: usize, changed: usize, mut rank: usize) -> Option<[usize; AT_ONCE]> {
        let mut ranks = [0; AT_ONCE];
        for (stone, after) in ranks.iter_mut().enumerate() {
            rank = self.next_stone(size, changed + stone, rank)?.1;
            *after = rank;
        }
        Some(ranks)
    }

    /// For a heap of `size` that has changed by `changed`: the column of the next stone, and the
    /// rank after it. `None` if the heap is empty, or the shape has no room.
    #[inline(always)]
    fn next_stone(&self, size: usize, changed: usize, rank: usize) -> Option<(usize, usize)> {
        let column = if PUT_BACK { size + changed + 1 } else { size - changed };
        let height = *self.heights.get(column)? as usize;
        Some(match PUT_BACK {
            true => (column, rank + self.lattice.weight(height, column)?),
            false => (column, rank - self.lattice.weight(height - 1, column)?),
        })
    }
}
