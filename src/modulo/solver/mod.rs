//! Any board and any count, within a step limit.

mod cost;
mod count;
mod search;
mod shares;
mod walk;

use alloc::{boxed::Box, vec::Vec};

pub use count::Tally;
pub use shares::{Explained, MAX_SHARES, Share};

use super::rules::largest_modulus;
use crate::budget::Limits;
use crate::ring::{Count, Ring};
use crate::{Error, Solution, Winner};
use search::{Search, set_of};
use shares::Shown;

/// The most moves that [`Solver::branches`] lists.
pub const MAX_BRANCHES: u64 = 100_000;

/// Solves and counts Modulo Nim past the table.
///
/// It uses the closed form and the table where they reach. Otherwise it searches, and keeps the
/// boards that it meets, so ask one solver all your questions.
///
/// ```
/// use nimsolve::{Method, Winner, modulo::Solver, ring::Mod32};
///
/// let mut solver = Solver::new();
/// let solution = solver.solve(&[15_000, 24_000])?;
/// assert_eq!((solution.winner, solution.method), (Winner::Second, Method::Search));
/// assert_eq!(solver.count(&Mod32::CONTEST, &[1000, 1000])?.second, 108);
/// # Ok::<(), nimsolve::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Solver {
    limits: Limits,
    search: Search,
}

/// One legal move, and where it leads.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Branch {
    /// The move.
    pub modulus: u64,
    /// The distinct non-zero numbers that it leaves, ascending.
    pub after: Vec<u64>,
    /// The solution of that board, on which the opponent is to move.
    pub reply: Solution<u64>,
}

impl Solver {
    /// A solver whose step limit is [`DEFAULT_MAX_STEPS`](crate::DEFAULT_MAX_STEPS).
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the most steps that one search, count or listing may take. [`Self::explain`] and
    /// [`Self::shares`] make a count and then a listing.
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

    /// Who wins. Within the table, this saves [`Self::solve`]'s work of finding a move.
    ///
    /// # Errors
    ///
    /// Those of [`Self::solve`].
    pub fn winner(&mut self, board: &[u64]) -> Result<Winner, Error> {
        super::winner(board).or_else(|_| Ok(self.solve(board)?.winner))
    }

    /// Who wins, and by which modulus. Within the table that is the fastest win, and a search finds
    /// the smallest. A lone number n past the table is won by n - 1.
    ///
    /// # Errors
    ///
    /// [`Error::TooManySteps`], only for multiples of 12 past the table.
    pub fn solve(&mut self, board: &[u64]) -> Result<Solution<u64>, Error> {
        self.search.make_room(self.limits.max_steps);
        self.search.solve(board, &mut self.limits.budget())
    }

    /// Every legal move on `board`, by ascending modulus. The board is lost exactly when there is a
    /// move and First wins every reply, so this is evidence that a person can check.
    ///
    /// ```
    /// let branches = nimsolve::modulo::Solver::new().branches(&[12, 24])?;
    /// let five = &branches[4];
    /// assert_eq!((five.modulus, &five.after[..], five.reply.winning_move), (5, &[2, 4][..], Some(4)));
    /// # Ok::<(), nimsolve::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::TooManyMoves`] if a number is above [`MAX_BRANCHES`], or [`Error::TooManySteps`].
    /// All the moves together count as one question.
    pub fn branches(&mut self, board: &[u64]) -> Result<Vec<Branch>, Error> {
        /// For sorting a number, holding it and showing it.
        const NUMBER_STEPS: u64 = 48;

        let largest = largest_modulus(board);
        if largest > MAX_BRANCHES {
            return Err(Error::TooManyMoves { limit: MAX_BRANCHES });
        }
        self.search.make_room(self.limits.max_steps);
        let (set, budget) = (set_of(board.iter().copied()), &mut self.limits.budget());
        let steps = NUMBER_STEPS * set.len() as u64;
        budget.expect(steps * largest)?;
        let branch = |modulus| {
            budget.spend(steps)?;
            let after = set_of(set.iter().map(|number| number % modulus));
            let reply = self.search.solve(&after, budget)?;
            Ok(Branch { modulus, after: after.into_iter().rev().collect(), reply })
        };
        (1..=largest).map(branch).collect()
    }

    /// Counts the boards whose i-th number is in `1..=bounds[i]`.
    ///
    /// Up to [`MAX_BOUND`](super::MAX_BOUND) there may be any number of bounds, and the time grows
    /// about fourfold for every 36 that the largest grows. Above it, each set that the bounds allow
    /// is solved in turn, so the large bounds must be few. If any bound is below 12, the size of
    /// the others costs nothing.
    ///
    /// # Errors
    ///
    /// [`Error::TooManySteps`]. Up to `MAX_BOUND` it comes before any of the work is done.
    pub fn count<R: Ring>(&mut self, ring: &R, bounds: &[u64]) -> Result<Count<R::Number>, Error> {
        let bounds = bounds.iter().copied();
        Tally::from_iter(bounds.clone()).count(ring, || ring.product(bounds), self, None)
    }

    /// [`Self::count`], for bounds that came one at a time. A tally serves any ring, so the caller
    /// multiplies the bounds together as they come, and passes the product as `all_boards`.
    ///
    /// # Errors
    ///
    /// Those of [`Self::count`].
    pub fn count_tally<R: Ring>(
        &mut self,
        ring: &R,
        bounds: &Tally,
        all_boards: R::Number,
    ) -> Result<Count<R::Number>, Error> {
        bounds.count(ring, || all_boards, self, None)
    }

    /// Second's part of [`Self::count_tally`], which needs no product.
    ///
    /// # Errors
    ///
    /// Those of [`Self::count`].
    pub fn count_lost<R: Ring>(&mut self, ring: &R, bounds: &Tally) -> Result<R::Number, Error> {
        Ok(self.count_tally(ring, bounds, R::ZERO)?.second)
    }

    /// What Second's count is made of: each losing set that some board shows, and how many boards
    /// show it. {1}, {2} and {4, 8} come first, and then the multiples of 12 in mask order.
    ///
    /// ```
    /// use nimsolve::{modulo::Solver, ring::Mod32};
    ///
    /// let shares = Solver::new().shares(&Mod32::CONTEST, &[12, 24])?;
    /// let shares = Vec::from_iter(shares.iter().map(|share| (&share.set[..], share.boards)));
    /// assert_eq!(shares, [(&[1][..], 1), (&[2], 1), (&[4, 8], 2), (&[12, 24], 1)]);
    /// # Ok::<(), nimsolve::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::TooManySets`] if there are more than [`MAX_SHARES`], or [`Error::TooManySteps`].
    pub fn shares<R: Ring>(
        &mut self,
        ring: &R,
        bounds: &[u64],
    ) -> Result<Vec<Share<R::Number>>, Error> {
        self.explain(ring, bounds)?.shares
    }

    /// [`Self::count`] and [`Self::shares`] together, which finds the losing sets only once.
    ///
    /// # Errors
    ///
    /// Those of [`Self::count`].
    pub fn explain<R: Ring>(
        &mut self,
        ring: &R,
        bounds: &[u64],
    ) -> Result<Explained<R::Number>, Error> {
        let tally = Tally::from_iter(bounds.iter().copied());
        let (mut shown, all_boards) = (Shown::new(&tally), || ring.product(bounds.iter().copied()));
        let count = tally.count(ring, all_boards, self, Some(&mut shown))?;
        Ok(Explained { count, shares: shown.shares(ring, &mut self.limits.budget()) })
    }
}
