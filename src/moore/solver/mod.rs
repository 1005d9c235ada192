//! Any position under any rules: a formula where there is one, and else a search that is kept for
//! the next position.

mod count;
mod grundy;
mod lattice;
mod search;
mod sorted;

use alloc::{boxed::Box, vec::Vec};
use core::fmt;

use hashbrown::HashMap;

pub use count::Positions;
pub use grundy::Grundy;
pub use sorted::MAX_SEARCH_HEAPS;

use super::Rules;
use crate::budget::{Budget, Limits};
use crate::ring::{Count, Ring};
use crate::{Error, Method, Solution, Winner};
use search::Verdicts;
use sorted::Sorted;

/// The most shapes kept for one mix of rules. A position is looked for in each.
const MAX_SHAPES: usize = 16;

/// Solves Moore's Nim under any [`Rules`], and finds Grundy values and counts.
///
/// It uses a formula where there is one. Otherwise it solves every position below the one asked,
/// and keeps the results, so ask one solver all your questions.
///
/// ```
/// use core::num::NonZero;
/// use nimsolve::{Method, moore::{Rules, Solver}};
///
/// let rules = Rules { max_take: NonZero::new(1), ..Rules::new(NonZero::new(2).unwrap()) };
/// let solution = Solver::new().solve(&rules, &[1, 1, 1, 2])?;
/// assert_eq!((solution.winning_move, solution.method), (Some(vec![0, 1, 1, 1]), Method::Search));
/// # Ok::<(), nimsolve::Error>(())
/// ```
#[derive(Default)]
pub struct Solver {
    limits: Limits,
    /// For each mix of rules, a few shapes, oldest first.
    solved: HashMap<Rules, Vec<Verdicts>>,
    /// The bytes that they all take.
    stored: u64,
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("limits", &self.limits).finish_non_exhaustive()
    }
}

impl Solver {
    /// A solver whose step limit is [`DEFAULT_MAX_STEPS`](crate::DEFAULT_MAX_STEPS).
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the most steps that one question may take.
    #[must_use]
    pub fn max_steps(mut self, max_steps: u64) -> Self {
        self.limits.max_steps = max_steps;
        self
    }

    /// Has a long question call `report` now and then with the fraction done, and last with 1.
    #[must_use]
    pub fn on_progress(mut self, report: impl FnMut(f32) + Send + Sync + 'static) -> Self {
        self.limits.progress = Some(Box::new(report));
        self
    }

    /// Who wins, and the heaps after a winning move, in their order.
    ///
    /// # Errors
    ///
    /// A search may give [`Error::TooManySteps`], [`Error::TooManyHeaps`] or
    /// [`Error::OutOfMemory`].
    pub fn solve(&mut self, rules: &Rules, heaps: &[u64]) -> Result<Solution<Vec<u64>>, Error> {
        if let Ok(winner) = rules.winner(heaps) {
            let copy = (winner == Winner::First).then(|| heaps.to_vec());
            let winning_move =
                copy.and_then(|mut after| rules.win(heaps, &mut after).then_some(after));
            return Ok(Solution { winner, winning_move, method: Method::Formula });
        }
        let (mut sorted, method) = (Sorted::new(rules, heaps)?, Method::Search);
        let (winner, shape) = self.search_sorted(rules, &mut sorted.heaps)?;
        if winner == Winner::Second {
            return Ok(Solution { winner, winning_move: None, method });
        }
        let (mut after, verdicts) = (heaps.to_vec(), &self.solved[rules][shape]);
        for (old, new) in verdicts.winning_move(rules, &sorted.heaps, &mut self.limits.budget())? {
            sorted.lower(rules, heaps, &mut after, old as u64, new as u64);
        }
        Ok(Solution { winner, winning_move: Some(after), method })
    }

    /// The Grundy value of a position in normal play.
    ///
    /// ```
    /// use nimsolve::moore::{Rules, Solver};
    ///
    /// let rules = Rules::new(2.try_into().unwrap());
    /// assert_eq!(Solver::new().grundy(&rules, &[5, 5])?.value, 10);
    /// # Ok::<(), nimsolve::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::MisereGrundy`] for misère rules, and those of [`Self::solve`].
    pub fn grundy(&mut self, rules: &Rules, heaps: &[u64]) -> Result<Grundy, Error> {
        grundy::grundy(rules, heaps, &mut self.limits.budget())
    }

    /// Counts the `positions` that each player wins. Takes O(N²) ring operations for each bit of
    /// the size.
    ///
    /// ```
    /// use nimsolve::{moore::{Positions, Rules, Solver}, ring::Mod32};
    ///
    /// let (nim, positions) = (Rules::new(1.try_into().unwrap()), Positions::UpTo { heaps: 3, max: 3 });
    /// let count = Solver::new().count(&Mod32::CONTEST, &nim, positions)?;
    /// assert_eq!((count.total, count.second), (64, 16));
    /// # Ok::<(), nimsolve::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::UncountedRules`] with a cap on takes or exactly k heaps, or
    /// [`Error::TooManySteps`] before any of the work is done.
    pub fn count<R: Ring>(
        &mut self,
        ring: &R,
        rules: &Rules,
        positions: Positions,
    ) -> Result<Count<R::Number>, Error> {
        count::count(ring, rules, positions, &mut self.limits.budget())
    }

    /// Who wins, for the judges, which need no move.
    #[cfg(any(feature = "cli", test))]
    #[inline(always)]
    pub(crate) fn winner(&mut self, rules: &Rules, heaps: &[u64]) -> Result<Winner, Error> {
        rules.winner(heaps).or_else(|_| self.search(rules, heaps))
    }

    /// Who wins a position that no formula covers.
    #[cfg(any(feature = "cli", test))]
    #[inline(never)]
    pub(crate) fn search(&mut self, rules: &Rules, heaps: &[u64]) -> Result<Winner, Error> {
        Ok(self.search_sorted(rules, &mut Sorted::new(rules, heaps)?.heaps)?.0)
    }

    /// Frees all that has been searched.
    pub(crate) fn forget(&mut self) {
        self.solved.clear();
        self.stored = 0;
    }

    /// Who wins, and which shape holds `heaps`, whose largest may have been lowered to fit it.
    fn search_sorted(
        &mut self,
        rules: &Rules,
        heaps: &mut [u64],
    ) -> Result<(Winner, usize), Error> {
        loop {
            for (shape, verdicts) in self.solved.get(rules).into_iter().flatten().enumerate() {
                if let Some(first_wins) = verdicts.first_wins(heaps) {
                    return Ok((Winner::first_if(first_wins), shape));
                }
            }
            self.extend(rules, heaps)?;
        }
    }

    /// Solves the positions under `heaps`, and merges them with the likest shape if that costs
    /// little more. The merge has a budget of its own, so earlier positions never cause a refusal.
    fn extend(&mut self, rules: &Rules, heaps: &[u64]) -> Result<(), Error> {
        if self.stored > self.limits.max_steps / 16 {
            self.forget();
        }
        let mut new = Verdicts::new(rules, heaps, &mut self.limits.budget())?;
        let shapes = self.solved.entry(*rules).or_default();
        let mut spare = (shapes.len() == MAX_SHAPES).then_some(0);
        if let Some((index, old)) =
            shapes.iter().enumerate().min_by_key(|(_, old)| distance(old, heaps))
        {
            let steps = old
                .steps
                .saturating_add(new.steps)
                .saturating_mul(16)
                .min(self.limits.max_steps / 4);
            if let Ok(both) =
                Verdicts::new(rules, &cover(old.lattice.shape(), heaps), &mut Budget::new(steps))
            {
                (new, spare) = (both, Some(index));
            }
        }
        self.stored += new.bytes();
        self.stored -= spare.map_or(0, |index| shapes.remove(index).bytes());
        shapes.push(new);
        Ok(())
    }
}

/// The stones by which two shapes differ, but for the first row, which costs least to lengthen.
fn distance(old: &Verdicts, heaps: &[u64]) -> u64 {
    let shared: u64 = old.lattice.shape().zip(heaps).skip(1).map(|(old, &new)| old.min(new)).sum();
    old.lattice.shape().skip(1).chain(heaps[1..].iter().copied()).sum::<u64>() - 2 * shared
}

/// A shape over both, with some room to grow, or a rising series of positions would be solved
/// afresh each time.
fn cover(old: impl Iterator<Item = u64>, heaps: &[u64]) -> Vec<u64> {
    let mut shape: Vec<_> = old.collect();
    shape.resize(shape.len().max(heaps.len()), 0);
    if heaps[0] > shape[0] {
        shape[0] = heaps[0].saturating_add(heaps[0] / 4);
    }
    shape.iter_mut().zip(heaps).for_each(|(size, &heap)| *size = heap.max(*size));
    shape
}

#[cfg(test)]
mod tests {
    use core::num::NonZero;

    use super::*;

    #[test]
    fn like_shapes_merge_and_unlike_ones_are_kept_apart() {
        let rules = Rules { max_take: NonZero::new(1), ..Rules::new(NonZero::new(2).unwrap()) };
        let mut solver = Solver::default();
        for step in 0..8 {
            solver.winner(&rules, &[20 + step, 20, 20, 20 - step]).unwrap();
            solver.winner(&rules, &[2; 40][..30 + step as usize]).unwrap();
        }
        let shapes = &solver.solved[&rules];
        let rows: Vec<_> = shapes.iter().map(|known| known.lattice.shape().count()).collect();
        assert_eq!(rows, [4, 37]);
        assert_eq!(solver.stored, shapes.iter().map(Verdicts::bytes).sum::<u64>());
    }
}
