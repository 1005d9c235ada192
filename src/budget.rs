//! The limit on work that every search and large count obeys.

use alloc::vec::Vec;

use crate::Error;

/// A step limit under which any search or count ends within seconds, and within 1 GiB.
///
/// A step is about one remainder, move or machine multiplication. Memory is charged too, at
/// about three steps a byte, so the one limit bounds both. Steps are counted, not timed: the same
/// question gets the same answer or refusal on every machine.
pub const DEFAULT_MAX_STEPS: u64 = 2_000_000_000;

/// The steps that one question may still spend.
pub(crate) struct Budget {
    limit: u64,
    spent: u64,
}

impl Budget {
    pub fn new(limit: u64) -> Self {
        Self { limit, spent: 0 }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<(), Error> {
        // Estimates saturate, so `u64::MAX` stands for more than any limit.
        self.spent = self.spent.saturating_add(steps);
        if self.spent > self.limit || self.spent == u64::MAX {
            return Err(Error::TooManySteps { limit: self.limit });
        }
        Ok(())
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
