//! From a position as it was given to the one that is searched, and back.

use alloc::vec::Vec;

use crate::Error;
use crate::moore::Rules;

/// The most non-empty heaps that a position may have if it needs a search.
pub const MAX_SEARCH_HEAPS: usize = 4096;

/// A position as the search sees it.
pub(super) struct Sorted {
    /// Descending, with no zeros.
    pub heaps: Vec<u64>,
    /// The real size of the largest heap, which the search may see as a smaller one that plays the
    /// same.
    largest: u64,
}

impl Sorted {
    pub fn new(rules: &Rules, heaps: &[u64]) -> Result<Self, Error> {
        let non_empty = heaps.iter().copied().filter(|&heap| heap > 0);
        let mut heaps: Vec<_> = non_empty.take(MAX_SEARCH_HEAPS + 1).collect();
        if heaps.len() > MAX_SEARCH_HEAPS {
            return Err(Error::TooManyHeaps { limit: MAX_SEARCH_HEAPS });
        }
        heaps.sort_unstable_by(|a, b| b.cmp(a));
        let largest = heaps.first().copied().unwrap_or(0);
        if let ([first, rest @ ..], 2..) = (&mut heaps[..], rules.fewest_heaps()) {
            // Every move takes from the other heaps too, so they run out before a very large one.
            let moves = rest.iter().fold(0u64, |sum, &heap| sum.saturating_add(heap));
            *first = largest.min(moves.saturating_mul(rules.cap(largest).unwrap_or(1)));
        }
        Ok(Self { heaps, largest })
    }

    /// Makes in `after` the real change that stands for the search's change from `old` to `new`.
    pub fn lower(&self, rules: &Rules, before: &[u64], after: &mut [u64], old: u64, new: u64) {
        let unchanged = |size| (0..before.len()).find(|&i| before[i] == size && after[i] == size);
        let largest = if old == self.heaps[0] { unchanged(self.largest) } else { None };
        if let Some(index) = largest.or_else(|| unchanged(old)) {
            let capped = rules.cap(self.largest).is_some();
            after[index] = if capped { before[index] - (old - new) } else { new };
        }
    }
}
