//! Verdicts and moves for the variants that have a closed form. `docs/moore.md` has the proofs.

use core::num::NonZero;

use super::columns::{Columns, balanced, excess};
use super::plain::{balance, copy};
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
    /// At most L from each heap, and n ≤ k + 1: Second wins when k + 1 heaps, counting empty ones,
    /// have the same remainder mod L + 1.
    EqualRemainders,
    /// Exactly k heaps, and n < 2k: First wins by emptying any k.
    EmptyK,
    /// Exactly k heaps, and n = 2k: First wins when k heaps exceed the smallest, by lowering them
    /// to it.
    LevelK,
}

impl Rules {
    /// The closed form that decides `heaps`, if one is known. Takes O(N) time.
    pub fn formula(&self, heaps: &[u64]) -> Option<Formula> {
        Tally::of(*self, heaps).formula()
    }

    /// Who wins, by a [`Formula`]. Takes O(N) time.
    ///
    /// # Errors
    ///
    /// [`Error::NeedsSearch`] if no formula applies.
    #[inline(always)]
    pub fn winner(&self, heaps: &[u64]) -> Result<Winner, Error> {
        if self.by_columns_alone() && !(self.misere && heaps.iter().all(|&heap| heap <= 1)) {
            return Ok(Winner::first_if(!balanced(heaps, self.k)));
        }
        Tally::of(*self, heaps).winner().ok_or(Error::NeedsSearch)
    }

    /// The heaps after a winning move, by a [`Formula`], written to the start of `buffer`. `None`
    /// means that the position is lost, or that the game is over.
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
        if !self.can_move(heaps) {
            return false;
        }
        if self.by_columns_alone() {
            self.move_by_columns(heaps, after);
            return true;
        }
        let tally = Tally::of(*self, heaps);
        let mut lower_k_to = |size| {
            let larger = after.iter_mut().filter(|heap| **heap > size);
            larger.take(self.k.get() as usize).for_each(|heap| *heap = size);
        };
        match tally.formula() {
            Some(Formula::EmptyK) => lower_k_to(0),
            Some(Formula::LevelK) => lower_k_to(tally.smallest),
            Some(Formula::EqualRemainders) => {
                let non_empty = after.iter_mut().filter(|heap| **heap > 0);
                non_empty.for_each(|heap| *heap -= self.remainder(*heap) - tally.low_remainder());
            }
            _ => self.move_by_columns(heaps, after),
        }
        true
    }

    /// Whether the bit columns of the heaps decide every position.
    #[inline]
    pub(crate) fn by_columns_alone(&self) -> bool {
        self.max_take.is_none() && self.fewest_heaps() == 1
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

    /// Wins a won position of [`Formula::Columns`] or [`Formula::MisereOnes`].
    fn move_by_columns(&self, heaps: &[u64], after: &mut [u64]) {
        after.iter_mut().for_each(|heap| *heap = self.reduced(*heap));
        let above = |size| after.iter().filter(|&&heap| heap > size).count() as u64;
        let before = heaps.iter().map(|&heap| self.reduced(heap));
        if !self.misere || above(1) > self.k.get() {
            balance(before.clone(), after, self.k);
        } else if let Some(others) = above(0).checked_sub(1) {
            // Every heap above 1 can change, so leave only ones, 1 mod k + 1 of them. Emptying the
            // large heaps first keeps the move within k heaps.
            let mut to_empty = excess(others, self.k);
            for smallest in [2, 1] {
                for heap in after.iter_mut().filter(|heap| **heap >= smallest) {
                    *heap = u64::from(to_empty == 0);
                    to_empty = to_empty.saturating_sub(1);
                }
            }
        } else {
            // Every remainder is 0, but there are stones. Taking L of them leaves a lone 1.
            after.copy_from_slice(heaps);
            let limit = self.max_take.map_or(0, NonZero::get);
            after.iter_mut().filter(|heap| **heap > 0).take(1).for_each(|heap| *heap -= limit);
            return;
        }
        for (new, (heap, old)) in after.iter_mut().zip(heaps.iter().zip(before)) {
            *new += heap - old;
        }
    }
}

/// All that the formulas need to know of a position, gathered in constant memory.
pub(crate) struct Tally {
    rules: Rules,
    /// Of the [reduced](Rules::reduced) heaps.
    columns: Columns,
    /// The rest is of the non-empty heaps, and is kept only if the columns may not be enough.
    non_empty: u64,
    largest: u64,
    smallest: u64,
    smallest_count: u64,
    remainders: (u64, u64),
}

impl Tally {
    #[inline]
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            columns: Columns::new(),
            non_empty: 0,
            largest: 0,
            smallest: u64::MAX,
            smallest_count: 0,
            remainders: (u64::MAX, 0),
        }
    }

    fn of(rules: Rules, heaps: &[u64]) -> Self {
        let mut tally = Self::new(rules);
        tally.add(heaps);
        tally
    }

    #[inline(always)]
    pub fn add(&mut self, heaps: &[u64]) {
        if self.rules.by_columns_alone() {
            self.columns.add(heaps);
        } else {
            heaps.chunks(128).for_each(|batch| self.add_in_detail(batch));
        }
    }

    fn add_in_detail(&mut self, batch: &[u64]) {
        let mut reduced = [0; 128];
        for (&heap, reduced) in batch.iter().zip(&mut reduced).filter(|(heap, _)| **heap > 0) {
            *reduced = self.rules.reduced(heap);
            self.non_empty += 1;
            self.largest = self.largest.max(heap);
            if heap < self.smallest {
                (self.smallest, self.smallest_count) = (heap, 0);
            }
            self.smallest_count += u64::from(heap == self.smallest);
            let remainder = self.rules.remainder(heap);
            self.remainders = (self.remainders.0.min(remainder), self.remainders.1.max(remainder));
        }
        self.columns.add(&reduced[..batch.len()]);
    }

    fn formula(&self) -> Option<Formula> {
        let (Self { rules, non_empty, .. }, k) = (self, self.rules.k.get());
        let [ones, higher @ ..] = self.columns.ones();
        let small = higher.iter().all(|&ones| ones == 0);
        let over = match rules.by_columns_alone() {
            true => small && *ones == 0,
            false => *non_empty < rules.fewest_heaps(),
        };
        let capped = k > 1 && rules.cap(self.largest).is_some();
        match (rules.fewest_heaps() > 1, capped, rules.misere) {
            _ if over => Some(Formula::GameOver),
            (false, false, true) if small => Some(Formula::MisereOnes),
            (false, false, _) => Some(Formula::Columns),
            (false, true, false) if non_empty - 1 <= k => Some(Formula::EqualRemainders),
            (true, false, false) if non_empty - k < k => Some(Formula::EmptyK),
            (true, false, false) if non_empty - k == k => Some(Formula::LevelK),
            _ => None,
        }
    }

    pub fn winner(&self) -> Option<Winner> {
        let k = self.rules.k;
        Some(Winner::first_if(match self.formula()? {
            Formula::GameOver => self.rules.misere,
            Formula::Columns => self.columns.excess(k).any(|excess| excess > 0),
            Formula::MisereOnes => self.columns.excess(k).next() != Some(1),
            Formula::EqualRemainders => self.low_remainder() < self.remainders.1,
            Formula::EmptyK => true,
            Formula::LevelK => self.smallest_count <= k.get(),
        }))
    }

    /// The smallest remainder among k + 1 heaps, counting empty ones.
    fn low_remainder(&self) -> u64 {
        if self.non_empty > self.rules.k.get() { self.remainders.0 } else { 0 }
    }
}
