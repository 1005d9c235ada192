//! Any board and any count, within a step limit.

use alloc::boxed::Box;

use super::{count_large, search};
use crate::budget::Limits;
use crate::ring::{Count, Ring};
use crate::{Error, Solution};

/// Solves and counts Modulo Nim past the table.
#[derive(Debug, Default)]
pub struct Solver {
    pub(crate) limits: Limits,
}

impl Solver {
    /// A solver with the default step limit.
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

    /// Solves any board.
    pub fn solve(&mut self, board: &[u64]) -> Result<Solution<u64>, Error> {
        search::solve(board, &mut self.limits.budget())
    }

    /// Counts the boards under `bounds`.
    pub fn count<R: Ring>(&mut self, ring: &R, bounds: &[u64]) -> Result<Count<R::Number>, Error> {
        count_large::count_large(ring, bounds, &mut self.limits.budget())
    }
}
