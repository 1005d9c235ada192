//! Any position under any rules: a formula where there is one, and else a search that is kept for
//! the next position.

use alloc::vec::Vec;

use hashbrown::HashMap;

use super::rules::Rules;
use super::search::Verdicts;
use super::sorted::Sorted;
use crate::budget::{Budget, DEFAULT_MAX_STEPS};
use crate::{Error, Method, Winner};

/// The answer for one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution<'b> {
    /// Who wins.
    pub winner: Winner,
    /// The heaps after a winning move, in their order, or `None` if the position is lost or the
    /// game is over.
    pub after: Option<&'b [u64]>,
    /// What decided.
    pub method: Method,
}

/// Solves Moore's Nim under any [`Rules`]. Needs the `alloc` feature.
///
/// Only a search allocates. It solves every position below the one asked, and the solver keeps
/// them, so ask one solver all your questions.
///
/// ```
/// use core::num::NonZero;
/// use nimsolve::{Method, moore::{Rules, Solver}};
///
/// let rules = Rules { max_take: NonZero::new(1), ..Rules::new(NonZero::new(2).unwrap()) };
/// let mut buffer = [0; 4];
/// let solution = Solver::default().solve(&rules, &[1, 1, 1, 2], &mut buffer)?;
/// assert_eq!((solution.after, solution.method), (Some(&[0, 1, 1, 1][..]), Method::Search));
/// # Ok::<(), nimsolve::Error>(())
/// ```
///
/// # Errors
///
/// A call that needs a search may give [`Error::TooManySteps`], [`Error::TooManyHeaps`] or
/// [`Error::OutOfMemory`].
pub struct Solver {
    max_steps: u64,
    /// Each with the steps that it took.
    solved: HashMap<Rules, (Verdicts, u64)>,
    /// The bytes that they all take.
    stored: u64,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(DEFAULT_MAX_STEPS)
    }
}

impl Solver {
    /// A solver that spends at most `max_steps` on the search for any one position.
    pub fn new(max_steps: u64) -> Self {
        Self { max_steps, solved: HashMap::new(), stored: 0 }
    }

    /// Who wins.
    #[inline(always)]
    pub fn winner(&mut self, rules: &Rules, heaps: &[u64]) -> Result<Winner, Error> {
        rules.winner(heaps).or_else(|_| self.search(rules, heaps))
    }

    /// Who wins, and how. The move is written to the start of `buffer`, and
    /// [`Error::ShortBuffer`] means that `buffer` is shorter than `heaps`.
    pub fn solve<'b>(
        &mut self,
        rules: &Rules,
        heaps: &[u64],
        buffer: &'b mut [u64],
    ) -> Result<Solution<'b>, Error> {
        if let Ok(winner) = rules.winner(heaps) {
            let after = rules.winning_move(heaps, buffer)?;
            return Ok(Solution { winner, after, method: Method::Formula });
        }
        let after = super::plain::copy(heaps, buffer)?;
        let (mut sorted, method) = (Sorted::new(rules, heaps)?, Method::Search);
        let winner = self.search_sorted(rules, &mut sorted.heaps)?;
        if winner == Winner::Second {
            return Ok(Solution { winner, after: None, method });
        }
        let mut budget = Budget::new(self.max_steps);
        for (old, new) in self.solved[rules].0.winning_move(rules, &sorted.heaps, &mut budget)? {
            sorted.lower(rules, heaps, after, old as u64, new as u64);
        }
        Ok(Solution { winner, after: Some(after), method })
    }

    /// Who wins a position that no formula covers.
    #[inline(never)]
    pub(crate) fn search(&mut self, rules: &Rules, heaps: &[u64]) -> Result<Winner, Error> {
        self.search_sorted(rules, &mut Sorted::new(rules, heaps)?.heaps)
    }

    /// Afterwards `self.solved[rules]` holds `heaps`, whose largest may have been lowered to fit.
    fn search_sorted(&mut self, rules: &Rules, heaps: &mut [u64]) -> Result<Winner, Error> {
        loop {
            if let Some(wins) = self.solved.get(rules).and_then(|known| known.0.first_wins(heaps)) {
                return Ok(Winner::first_if(wins));
            }
            self.extend(rules, heaps)?;
        }
    }

    /// Solves the positions under `heaps`, and if it costs little more, all that were solved before
    /// under these rules. That has a budget of its own, so earlier positions never cause a refusal.
    fn extend(&mut self, rules: &Rules, heaps: &[u64]) -> Result<(), Error> {
        let solve = |shape: &[u64], max_steps| {
            let mut budget = Budget::new(max_steps);
            Verdicts::new(rules, shape, &mut budget).map(|verdicts| (verdicts, budget.spent()))
        };
        let old = self.solved.remove(rules).map(|(old, steps)| {
            self.stored -= old.bytes();
            (cover(old.lattice.shape(), heaps), steps)
        });
        if self.stored > self.max_steps / 16 {
            self.solved.clear();
            self.stored = 0;
        }
        let mut new = solve(heaps, self.max_steps)?;
        if let Some((both, old_steps)) = old {
            let steps = old_steps.saturating_add(new.1).saturating_mul(16).min(self.max_steps / 4);
            new = solve(&both, steps).unwrap_or(new);
        }
        self.stored += new.0.bytes();
        self.solved.insert(*rules, new);
        Ok(())
    }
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
