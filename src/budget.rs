//! The limit on work that every search and large count obeys.

use alloc::{boxed::Box, vec::Vec};
use core::fmt;

use crate::Error;

/// The step limit of a new `Solver`. Under it, any search or count ends within seconds and 1 GiB.
///
/// A step is about one remainder, move or machine multiplication. Memory is charged too, at
/// about three steps a byte, so the one limit bounds both. Steps are counted, not timed: the same
/// question gets the same answer or refusal on every machine.
pub const DEFAULT_MAX_STEPS: u64 = 2_000_000_000;

/// The steps that a byte of memory is charged.
pub(crate) const BYTE_STEPS: u64 = 3;

/// The steps between two reports of progress.
const REPORT_EVERY: u64 = 1 << 24;

type Progress = dyn FnMut(f32) + Send + Sync;

/// What a solver allows each search or count, and whom it tells how far the work is.
pub(crate) struct Limits {
    pub max_steps: u64,
    pub progress: Option<Box<Progress>>,
}

impl Limits {
    /// The budget for one search or count.
    pub fn budget(&mut self) -> Budget<'_> {
        let mut budget = Budget::new(self.max_steps);
        budget.progress = self.progress.as_deref_mut();
        budget
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { max_steps: DEFAULT_MAX_STEPS, progress: None }
    }
}

impl fmt::Debug for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Limits").field("max_steps", &self.max_steps).finish_non_exhaustive()
    }
}

/// The steps that one search or count may still spend.
pub(crate) struct Budget<'a> {
    limit: u64,
    spent: u64,
    /// What `spent` will be at the end, as far as is known. Progress is a fraction of this.
    expected: u64,
    /// Passing this calls for a refusal or a report, so `spend` makes only one comparison.
    checkpoint: u64,
    progress: Option<&'a mut Progress>,
    reported: bool,
}

impl Budget<'_> {
    pub fn new(limit: u64) -> Self {
        // Estimates saturate, so `u64::MAX` must be above every limit.
        let limit = limit.min(u64::MAX - 1);
        Self {
            limit,
            spent: 0,
            expected: limit,
            checkpoint: limit.min(REPORT_EVERY),
            progress: None,
            reported: false,
        }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }

    /// The error for work that does not fit. An estimate that has saturated counts as unknown.
    pub fn refusal(&self, needed: Option<u64>) -> Error {
        Error::TooManySteps { limit: self.limit, needed: needed.filter(|&steps| steps < u64::MAX) }
    }

    /// Gives `work` up to `steps` of those that are left, and returns whether they were enough.
    pub fn attempt(
        &mut self,
        steps: u64,
        work: impl FnOnce(&mut Self) -> Result<(), Error>,
    ) -> Result<bool, Error> {
        let limit = self.limit;
        self.limit = limit.min(self.spent.saturating_add(steps));
        self.checkpoint = self.checkpoint.min(self.limit);
        let outcome = work(self);
        (self.spent, self.limit) = (self.spent.min(self.limit), limit);
        match outcome {
            Err(Error::TooManySteps { .. }) => Ok(false),
            _ => outcome.map(|()| true),
        }
    }

    /// Announces work of a known size, and refuses it at once if it would pass the limit. The
    /// steps are still to be spent as the work is done.
    pub fn expect(&mut self, steps: u64) -> Result<(), Error> {
        let needed = self.spent.saturating_add(steps);
        if needed > self.limit {
            return Err(self.refusal(Some(needed)));
        }
        self.expected = needed;
        Ok(())
    }

    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<(), Error> {
        self.spent = self.spent.saturating_add(steps);
        if self.spent > self.checkpoint { self.pass_checkpoint() } else { Ok(()) }
    }

    fn pass_checkpoint(&mut self) -> Result<(), Error> {
        if self.spent > self.limit {
            return Err(self.refusal(None));
        }
        self.checkpoint = self.limit.min(self.spent.saturating_add(REPORT_EVERY));
        if let Some(progress) = self.progress.as_mut().filter(|_| self.spent > REPORT_EVERY) {
            self.reported = true;
            let whole = if self.spent <= self.expected { self.expected } else { self.limit };
            progress((self.spent as f32 / whole as f32).min(0.999));
        }
        Ok(())
    }
}

impl Drop for Budget<'_> {
    /// However the work ends, a run of reports ends with 1.
    fn drop(&mut self) {
        if let Some(progress) = self.progress.as_mut().filter(|_| self.reported) {
            progress(1.0);
        }
    }
}

/// `vec![value; len]` for a `len` that only the step limit bounds.
pub(crate) fn try_filled<T: Clone>(value: T, len: u64) -> Result<Vec<T>, Error> {
    let len = usize::try_from(len).or(Err(Error::OutOfMemory))?;
    let mut items = Vec::new();
    items.try_reserve_exact(len).or(Err(Error::OutOfMemory))?;
    items.resize(len, value);
    Ok(items)
}

/// Checks that the allocator would give this much. It goes before work with big integers, whose
/// own allocations abort when they fail.
pub(crate) fn check_memory(bytes: u64) -> Result<(), Error> {
    let mut probe = Vec::<u8>::new();
    let granted = usize::try_from(bytes).is_ok_and(|bytes| probe.try_reserve_exact(bytes).is_ok());
    // An allocation that is never used would be optimised away.
    core::hint::black_box(&probe);
    granted.ok_or(Error::OutOfMemory)
}
