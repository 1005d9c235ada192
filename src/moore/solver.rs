//! Any position under any rules: a formula where there is one, and else a search that is kept for
//! the next position.

use alloc::vec::Vec;

use hashbrown::HashMap;

use super::rules::Rules;
use super::search::Verdicts;
use super::sorted::Sorted;
use crate::budget::{Budget, DEFAULT_MAX_STEPS};
use crate::{Error, Method, Winner};

/// The most shapes kept for one mix of rules. A position is looked for in each.
const MAX_SHAPES: usize = 16;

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
    /// For each mix of rules, a few shapes, oldest first.
    solved: HashMap<Rules, Vec<Verdicts>>,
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
        let after = super::plain::copy(heaps, buffer)?;
        if let Ok(winner) = rules.winner(heaps) {
            let moved = winner == Winner::First && rules.win(heaps, after);
            return Ok(Solution { winner, after: moved.then_some(after), method: Method::Formula });
        }
        let (mut sorted, method) = (Sorted::new(rules, heaps)?, Method::Search);
        let (winner, shape) = self.search_sorted(rules, &mut sorted.heaps)?;
        if winner == Winner::Second {
            return Ok(Solution { winner, after: None, method });
        }
        let mut budget = Budget::new(self.max_steps);
        for (old, new) in
            self.solved[rules][shape].winning_move(rules, &sorted.heaps, &mut budget)?
        {
            sorted.lower(rules, heaps, after, old as u64, new as u64);
        }
        Ok(Solution { winner, after: Some(after), method })
    }

    /// Who wins a position that no formula covers.
    #[inline(never)]
    pub(crate) fn search(&mut self, rules: &Rules, heaps: &[u64]) -> Result<Winner, Error> {
        Ok(self.search_sorted(rules, &mut Sorted::new(rules, heaps)?.heaps)?.0)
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
        if self.stored > self.max_steps / 16 {
            self.solved.clear();
            self.stored = 0;
        }
        let mut new = Verdicts::new(rules, heaps, self.max_steps)?;
        let shapes = self.solved.entry(*rules).or_default();
        let mut spare = (shapes.len() == MAX_SHAPES).then_some(0);
        if let Some((index, old)) =
            shapes.iter().enumerate().min_by_key(|(_, old)| distance(old, heaps))
        {
            let steps =
                old.steps.saturating_add(new.steps).saturating_mul(16).min(self.max_steps / 4);
            if let Ok(both) = Verdicts::new(rules, &cover(old.lattice.shape(), heaps), steps) {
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
