//! Verdicts and moves for the variants that have a closed form. `docs/moore.md` has the proofs.
//! Only this file says where each formula applies.

use core::num::NonZero;

use super::plain::{self, balance, copy, excess};
use super::rules::Rules;
use crate::{Error, Winner};

/// The closed form that decides a position. Below, n is the number of non-empty heaps, and L is
/// [`Rules::max_take`]. An L that no heap exceeds counts as none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Formula {
    /// There is no move, so First has lost, or in misère play has won.
    GameOver,
    /// Moore's theorem: Second wins when every bit column holds a multiple of k + 1 ones. For k = 1
    /// the heaps are taken mod L + 1.
    Columns,
    /// Misère play with no heap above 1, again mod L + 1 for k = 1: Second wins when the number of
    /// ones is 1 mod k + 1.
    MisereOnes,
    /// At most L from each heap, and every move takes from all n heaps: Second wins when the
    /// smallest is 0 mod L + 1, or in misère play 1 mod L + 1.
    SmallestHeap,
    /// At most L from each heap, and 2 ≤ n ≤ k + 1, or in misère play 2 ≤ n ≤ k: Second wins when
    /// the n heaps, padded with empty ones to make k + 1, have the same remainder mod L + 1.
    EqualRemainders,
    /// Exactly k heaps, normal play, and n < 2k: First wins by emptying any k.
    EmptyK,
    /// Exactly k heaps, and n = 2k, in misère play with no heap of 1: First wins when k heaps
    /// exceed the smallest, by lowering them to it.
    LevelK,
    /// Exactly k heaps, misère play, and n < 2k, or n = 2k with a heap of 1: Second wins when every
    /// move ends the game. That is when n and the number of heaps above 1 sum to less than 2k.
    LastMove,
}

impl Rules {
    /// The closed form that decides `heaps`, if this crate has one. Takes O(N) time.
    pub fn formula(&self, heaps: &[u64]) -> Option<Formula> {
        Summary::of(self, heaps).formula(self)
    }

    /// Whether some position has no [`Formula`] under these rules.
    #[inline]
    pub fn may_need_search(&self) -> bool {
        self.k.get() > 1 && !self.has_plain_moves()
    }

    /// Whether Moore's theorem decides every position that includes `heaps`. That is so in the
    /// plain game, and in misère play once a heap is above 1.
    #[inline(always)]
    pub(super) fn columns_decide(&self, heaps: &[u64]) -> bool {
        self.has_plain_moves() && (!self.misere || heaps.iter().any(|&heap| heap > 1))
    }

    /// Who wins, by a [`Formula`]. Takes O(N) time.
    ///
    /// # Errors
    ///
    /// [`Error::NeedsSearch`] if no formula applies.
    pub fn winner(&self, heaps: &[u64]) -> Result<Winner, Error> {
        Summary::of(self, heaps).winner(self, || plain::winner(heaps, self.k))
    }

    /// The heaps after a winning move, by a [`Formula`], written to the start of `buffer`. `None`
    /// means that the position is lost, or that the game is over, and the buffer then holds a copy
    /// of `heaps`.
    ///
    /// ```
    /// use nimsolve::{Error, moore::Rules};
    ///
    /// let rules = Rules { exactly: true, ..Rules::new(2.try_into().unwrap()) };
    /// assert_eq!(rules.winning_move(&[2, 9, 2, 7], &mut [0; 4]), Ok(Some(&[2, 2, 2, 2][..])));
    /// assert_eq!(rules.winning_move(&[1, 2, 3, 4, 5], &mut [0; 5]), Err(Error::NeedsSearch));
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::ShortBuffer`] if `buffer` is shorter than `heaps`, or [`Error::NeedsSearch`].
    pub fn winning_move<'b>(
        &self,
        heaps: &[u64],
        buffer: &'b mut [u64],
    ) -> Result<Option<&'b [u64]>, Error> {
        let after = copy(heaps, buffer)?;
        let won = self.winner(heaps)? == Winner::First;
        Ok((won && self.win(heaps, after)).then_some(after))
    }

    /// Makes a winning move in `after`, a copy of `heaps`, which a formula says that First wins.
    /// Returns `false` if the game is over.
    pub(super) fn win(&self, heaps: &[u64], after: &mut [u64]) -> bool {
        let (summary, k) = (Summary::of(self, heaps), self.k.get());
        let (non_empty, misere) = (summary.non_empty, u64::from(self.misere));
        match summary.formula(self) {
            None | Some(Formula::GameOver) => return false,
            Some(Formula::Columns | Formula::MisereOnes) => self.win_by_columns(heaps, after),
            Some(Formula::EmptyK) => lower(after, k, 0),
            Some(Formula::LevelK) => lower(after, k, summary.smallest),
            Some(Formula::LastMove) => {
                // Leave k heaps, of which one is a 1. Of n < 2k heaps, lower 2k - n to 1 and empty
                // n - k others. Of 2k heaps, spare one that is a 1 already, and empty k others.
                let mut to_empty = non_empty - k;
                let (spare_a_one, mut ones) = (to_empty == k, (k - to_empty).max(1));
                for heap in after.iter_mut().filter(|heap| **heap > 0) {
                    if ones > 0 && (*heap == 1) == spare_a_one {
                        (*heap, ones) = (1, ones - 1);
                    } else if to_empty > 0 {
                        (*heap, to_empty) = (0, to_empty - 1);
                    }
                }
            }
            Some(Formula::SmallestHeap) => {
                let take = self.remainder(summary.smallest - misere);
                after.iter_mut().for_each(|heap| *heap = heap.saturating_sub(take));
            }
            Some(Formula::EqualRemainders) => {
                // If only one heap will be left, misère play wants it at 1 mod L + 1.
                let lone = self.misere && summary.above_take == 1;
                for heap in after.iter_mut().filter(|heap| **heap > 0) {
                    let stays = lone && self.cap(*heap).is_some();
                    let goal = if stays { 1 } else { summary.lowest_remainder(self) };
                    *heap -= self.remainder(*heap - goal);
                }
            }
        }
        true
    }

    /// `heap` mod L + 1.
    pub(super) fn remainder(&self, heap: u64) -> u64 {
        self.max_take.map_or(heap, |limit| excess(heap, limit))
    }

    /// What `heap` counts as in [`Formula::Columns`]: its remainder mod L + 1 if k is 1, and
    /// otherwise itself.
    pub fn reduced(&self, heap: u64) -> u64 {
        if self.k == NonZero::<u64>::MIN { self.remainder(heap) } else { heap }
    }

    /// Wins a won position of [`Formula::Columns`] or [`Formula::MisereOnes`], by a move in the
    /// remainders. Those are the heaps themselves unless k is 1.
    fn win_by_columns(&self, heaps: &[u64], after: &mut [u64]) {
        let before = heaps.iter().map(|&heap| self.remainder(heap));
        let (mut non_zero, mut above_one) = (0u64, 0);
        for (new, old) in after.iter_mut().zip(before.clone()) {
            *new = old;
            non_zero += u64::from(old > 0);
            above_one += u64::from(old > 1);
        }
        // If every remainder is 0, misère play takes L stones from a heap, which leaves a lone 1.
        let mut whole_take = 0;
        if !self.misere || above_one > self.k.get() {
            balance(before.clone(), after, self.k);
        } else if let Some(others) = non_zero.checked_sub(1) {
            // Every heap above 1 can change, so leave only ones, 1 mod k + 1 of them. Emptying the
            // large heaps first keeps the move within k heaps.
            let to_empty = excess(others, self.k);
            let mut large_to_empty = to_empty;
            for heap in after.iter_mut().filter(|heap| **heap > 1) {
                *heap = u64::from(large_to_empty == 0);
                large_to_empty = large_to_empty.saturating_sub(1);
            }
            lower(after, large_to_empty, 0);
        } else {
            whole_take = self.max_take.map_or(0, NonZero::get);
        }
        // Put back the multiples of L + 1 that were set aside.
        for (new, (&heap, old)) in after.iter_mut().zip(heaps.iter().zip(before)) {
            *new += heap - old;
            if heap > 0 {
                *new -= core::mem::take(&mut whole_take);
            }
        }
    }
}

/// Lowers to `size` the first `count` heaps that are above it.
fn lower(heaps: &mut [u64], mut count: u64, size: u64) {
    for heap in heaps {
        if *heap > size && count > 0 {
            (*heap, count) = (size, count - 1);
        }
    }
}

/// What the formulas need to know of the non-empty heaps, apart from their bit columns.
#[derive(Clone, Debug)]
pub(super) struct Summary {
    non_empty: u64,
    /// The heaps that are too large to be taken in one move.
    above_take: u64,
    smallest: u64,
    smallest_count: u64,
    /// This field and those below describe the remainders mod L + 1. With no L, the remainders are
    /// the heaps themselves.
    lowest: u64,
    highest: u64,
    non_zero: u64,
    xor: u64,
}

impl Summary {
    pub const EMPTY: Self = Self {
        non_empty: 0,
        above_take: 0,
        smallest: u64::MAX,
        smallest_count: 0,
        lowest: u64::MAX,
        highest: 0,
        non_zero: 0,
        xor: 0,
    };

    fn of(rules: &Rules, heaps: &[u64]) -> Self {
        let mut summary = Self::EMPTY;
        summary.add(rules, heaps);
        summary
    }

    pub fn add(&mut self, rules: &Rules, heaps: &[u64]) {
        for &heap in heaps.iter().filter(|&&heap| heap > 0) {
            let remainder = rules.remainder(heap);
            self.non_empty += 1;
            self.above_take += u64::from(remainder != heap);
            if heap < self.smallest {
                (self.smallest, self.smallest_count) = (heap, 0);
            }
            self.smallest_count += u64::from(heap == self.smallest);
            (self.lowest, self.highest) = (self.lowest.min(remainder), self.highest.max(remainder));
            self.non_zero += u64::from(remainder > 0);
            self.xor ^= remainder;
        }
    }

    fn formula(&self, rules: &Rules) -> Option<Formula> {
        let &Rules { k, misere, exactly, .. } = rules;
        let (n, k) = (self.non_empty, k.get());
        // The heaps beyond those that a move needs: n - k with exactly k, and otherwise n - 1.
        let Some(unneeded) = n.checked_sub(rules.fewest_heaps()) else {
            return Some(Formula::GameOver);
        };
        Some(if k == 1 || !exactly && self.above_take == 0 {
            if misere && self.highest <= 1 { Formula::MisereOnes } else { Formula::Columns }
        } else if self.above_take > 0 {
            match unneeded {
                0 => Formula::SmallestHeap,
                _ if !exactly && unneeded <= k - u64::from(misere) => Formula::EqualRemainders,
                _ => return None,
            }
        } else if unneeded > k {
            return None;
        } else if misere && (unneeded < k || self.smallest == 1) {
            Formula::LastMove
        } else if unneeded < k {
            Formula::EmptyK
        } else {
            Formula::LevelK
        })
    }

    /// `by_columns` says who wins the plain game on the same heaps.
    pub fn winner(
        &self,
        rules: &Rules,
        by_columns: impl FnOnce() -> Winner,
    ) -> Result<Winner, Error> {
        let k = rules.k.get();
        Ok(Winner::first_if(match self.formula(rules).ok_or(Error::NeedsSearch)? {
            Formula::GameOver => rules.misere,
            Formula::Columns if self.above_take == 0 => return Ok(by_columns()),
            Formula::Columns => self.xor != 0,
            Formula::MisereOnes => excess(self.non_zero, rules.k) != 1,
            Formula::SmallestHeap => rules.remainder(self.smallest) != u64::from(rules.misere),
            Formula::EqualRemainders => self.lowest_remainder(rules) < self.highest,
            Formula::EmptyK => true,
            Formula::LevelK => self.smallest_count <= k,
            Formula::LastMove => {
                let ones = if self.smallest == 1 { self.smallest_count } else { 0 };
                (self.non_empty - k) + (self.non_empty - ones) >= k
            }
        }))
    }

    /// The lowest remainder of the heaps, once they are padded with empty ones to make k + 1.
    fn lowest_remainder(&self, rules: &Rules) -> u64 {
        if self.non_empty > rules.k.get() { self.lowest } else { 0 }
    }
}
