//! Any position under any rules: a formula where there is one, and else a search that is kept for
//! the next position.
//!
//! | module | job |
//! |---|---|
//! | `sorted` | Turns a position into the one that is searched, and a move back |
//! | `kept`, `shape` | Keep tables and answers between questions, and shape the next table |
//! | `table` | Holds a `value` for each position under a shape |
//! | `direct`, `carry`, `cost` | The two ways to fill a table, and the choice between them |
//! | `lattice`, `moves` | Number the positions, and list the moves between them |
//! | `grundy`, `count` | Closed forms for Grundy values, and counts of lost positions |

mod carry;
mod cost;
mod count;
mod direct;
mod grundy;
mod kept;
mod lattice;
mod moves;
mod shape;
mod sorted;
mod table;
mod value;

use alloc::{boxed::Box, vec::Vec};
use core::fmt;

pub use count::Positions;
pub use grundy::Grundy;
pub use sorted::MAX_SEARCH_HEAPS;

use super::tally::by_columns;
use super::{Rules, Tally};
use crate::budget::Limits;
use crate::ring::{Count, Ring};
use crate::{Error, Method, Solution, Winner};
use kept::{Kept, Question};

/// Solves Moore's Nim under any [`Rules`], and finds Grundy values and counts.
///
/// It uses a formula where there is one. Otherwise it solves every position below the one asked,
/// and keeps the verdicts and Grundy values, so ask one solver all your questions. Under the
/// default step limit, what it keeps and what it is solving take less than 1 GiB together.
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
    verdicts: Kept<bool>,
    grundy_values: Kept<u32>,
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

    /// Sets the most steps that one search or count may take.
    ///
    /// A question can spend that many three times: on trying to grow a kept table, on a table of
    /// its own, and on finding the move. So earlier questions never cause a refusal.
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
        if let Ok(winner) = Tally::winner_of(rules, heaps) {
            let copy = (winner == Winner::First).then(|| heaps.to_vec());
            let winning_move =
                copy.and_then(|mut after| rules.win(heaps, &mut after).then_some(after));
            return Ok(Solution { winner, winning_move, method: Method::Formula });
        }
        let searched = sorted::sorted(rules, heaps)?;
        let question = Question { rules: *rules, heaps: searched.clone(), wants_move: true };
        let answer = self.verdicts.answer(question, &mut self.grundy_values, &mut self.limits)?;
        let winning_move = answer.after.map(|moved| sorted::after(rules, heaps, &searched, &moved));
        Ok(Solution {
            winner: Winner::first_if(answer.value),
            winning_move,
            method: Method::Search,
        })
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
        if rules.misere {
            return Err(Error::MisereGrundy);
        }
        if let Some(value) = grundy::by_formula(rules, heaps) {
            return Ok(Grundy { value, method: Method::Formula });
        }
        let question =
            Question { rules: *rules, heaps: sorted::sorted(rules, heaps)?, wants_move: false };
        let answer = self.grundy_values.answer(question, &mut self.verdicts, &mut self.limits)?;
        Ok(Grundy { value: answer.value.into(), method: Method::Search })
    }

    /// Counts the `positions` that each player wins. Takes at most O(N²) ring operations for each
    /// bit of the size.
    ///
    /// ```
    /// use nimsolve::{moore::{Positions, Rules, Solver}, ring::Mod32};
    ///
    /// let nim = Rules::new(1.try_into().unwrap());
    /// let positions = Positions::UpTo { heaps: 3, max: 3 };
    /// let count = Solver::new().count(&Mod32::CONTEST, &nim, positions)?;
    /// assert_eq!((count.total, count.second), (64, 16));
    /// # Ok::<(), nimsolve::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::UncountedRules`] with a limit on takes or exactly k heaps. [`Error::TooManySteps`]
    /// and [`Error::OutOfMemory`] come before any of the work is done.
    pub fn count<R: Ring>(
        &mut self,
        ring: &R,
        rules: &Rules,
        positions: Positions,
    ) -> Result<Count<R::Number>, Error> {
        count::count(ring, rules, positions, &mut self.limits.budget())
    }

    /// Who wins. This is [`Self::solve`] without the work of finding a move.
    ///
    /// ```
    /// use nimsolve::{Winner, moore::{Rules, Solver}};
    ///
    /// let rules = Rules { exactly: true, ..Rules::new(2.try_into().unwrap()) };
    /// assert_eq!(Solver::new().winner(&rules, &[1, 1, 1, 1, 1])?, Winner::Second);
    /// # Ok::<(), nimsolve::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Self::solve`].
    #[inline(always)] // So that the columns are counted with the caller's vectors.
    pub fn winner(&mut self, rules: &Rules, heaps: &[u64]) -> Result<Winner, Error> {
        by_columns(rules, heaps).map_or_else(|| self.winner_past_columns(rules, heaps), Ok)
    }

    fn winner_past_columns(&mut self, rules: &Rules, heaps: &[u64]) -> Result<Winner, Error> {
        if let Ok(winner) = rules.winner(heaps) {
            return Ok(winner);
        }
        let question =
            Question { rules: *rules, heaps: sorted::sorted(rules, heaps)?, wants_move: false };
        let answer = self.verdicts.answer(question, &mut self.grundy_values, &mut self.limits)?;
        Ok(Winner::first_if(answer.value))
    }

    /// Frees the tables that earlier searches have left, to make room for other work. The solver
    /// keeps its step limit, and gives the same answers.
    pub fn forget(&mut self) {
        (self.verdicts, self.grundy_values) = Default::default();
    }
}
