//! From a position as it was given to the one that is searched, and back.

use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::Error;
use crate::moore::Rules;

/// The most non-empty heaps that a position may have if it needs a search.
pub const MAX_SEARCH_HEAPS: usize = 4096;

/// The non-empty heaps, descending, with very large ones cut to a size that plays the same.
pub(super) fn sorted(rules: &Rules, heaps: &[u64]) -> Result<Vec<u64>, Error> {
    let non_empty = heaps.iter().copied().filter(|&heap| heap > 0);
    let mut heaps: Vec<_> = non_empty.take(MAX_SEARCH_HEAPS + 1).collect();
    if heaps.len() > MAX_SEARCH_HEAPS {
        return Err(Error::TooManyHeaps { limit: MAX_SEARCH_HEAPS });
    }
    heaps.sort_unstable_by_key(|&heap| Reverse(heap));
    // A move of exactly k heaps takes from one outside the k - 1 largest, so the game ends when
    // those others run out. No heap needs more stones than can be taken from it until then.
    let take = rules.cap(heaps.first().copied().unwrap_or(0)).unwrap_or(1);
    let largest = (rules.fewest_heaps() - 1).min(heaps.len() as u64);
    let (largest, others) = heaps.split_at_mut(largest as usize);
    let moves = others.iter().fold(0u64, |sum, &heap| sum.saturating_add(heap));
    largest.iter_mut().for_each(|heap| *heap = moves.saturating_mul(take).min(*heap));
    Ok(heaps)
}

/// Makes in the real `heaps` the move that leads from `searched`, which stood for them, to `moved`.
pub(super) fn after(rules: &Rules, heaps: &[u64], searched: &[u64], moved: &[u64]) -> Vec<u64> {
    let mut places: Vec<_> = (0..heaps.len()).filter(|&place| heaps[place] > 0).collect();
    places.sort_by_key(|&place| Reverse(heaps[place]));
    let capped = heaps.iter().any(|&heap| rules.cap(heap).is_some());
    let mut after = heaps.to_vec();
    for (place, (&old, &new)) in places.into_iter().zip(searched.iter().zip(moved)) {
        if new != old {
            // The real heap may be larger than the one searched. If takes are limited, it loses the
            // same number of stones. Otherwise it can go all the way down to the same size.
            after[place] = if capped { heaps[place] - (old - new) } else { new };
        }
    }
    after
}
