//! Keeps positions *in reach*, which means that a contestant's solution can be expected to answer
//! them. Such a position has a formula, or is so small that a plain memoised search settles it.

use nimsolve::moore::{MAX_SEARCH_HEAPS, Rules};

/// About the most sorted positions that a search may have to visit for one k.
const POSITIONS: u64 = 20_000;
/// Each k needs a search of its own. So if each case gives its k, no larger k is left to a search.
const MAX_SEARCHED_K: u64 = 4;

/// The largest positions that may be left to a search.
pub struct Searchable {
    /// The most non-empty heaps.
    heaps: u64,
    /// The most stones in each heap but the largest.
    pub height: u64,
    /// The most stones in the largest heap. It may exceed `--max-take` when the others cannot.
    pub tallest: u64,
}

impl Searchable {
    pub fn new(rules: &Rules) -> Self {
        // These are a few heaps more than the formulas cover, so that a formula alone fails.
        let k = rules.k.get().min(MAX_SEARCH_HEAPS as u64);
        let heaps = (if rules.exactly { 2 * k + 2 } else { k + 3 }).min(MAX_SEARCH_HEAPS as u64);
        let take = rules.max_take.map(u64::from).filter(|&take| take < POSITIONS / heaps);
        let take = take.unwrap_or(0);
        // The heaps but the largest have C(heaps - 1 + height, height) sorted positions.
        let (mut height, mut others) = (1, heaps);
        loop {
            others = others * (heaps + height) / (height + 1);
            if others * (take + height + 1) > POSITIONS {
                return Self { heaps, height, tallest: take + height };
            }
            height += 1;
        }
    }

    fn holds(&self, heaps: &[u64]) -> bool {
        let above = |size| heaps.iter().filter(|&&heap| heap > size).count() as u64;
        above(0) <= self.heaps && above(self.height) <= 1 && above(self.tallest) == 0
    }
}

/// Whether the position is in reach. `fixed_k` says that all cases share one k.
pub fn is_in_reach(rules: &Rules, fixed_k: bool, heaps: &[u64]) -> bool {
    rules.formula(heaps).is_some()
        || (fixed_k || rules.k.get() <= MAX_SEARCHED_K) && Searchable::new(rules).holds(heaps)
}

/// If the position is out of reach, empties or lowers heaps until it has a formula.
pub fn bring_in_reach(rules: &Rules, fixed_k: bool, heaps: &mut Vec<u64>) {
    if is_in_reach(rules, fixed_k, heaps) {
        return;
    }
    // It is best that the heaps keep their sizes, unless over half of them must then be emptied.
    let len = heaps.len();
    let tall = cut(heaps, most_with_formula(rules, len, u64::MAX).max(len / 2), u64::MAX);
    if rules.formula(&tall).is_some() {
        *heaps = tall;
    } else {
        let take = rules.max_take.map_or(u64::MAX, u64::from);
        *heaps = cut(heaps, most_with_formula(rules, len, take), take);
    }
}

/// The most heaps of `size` stones, up to `len`, that have a formula. It is a binary search.
fn most_with_formula(rules: &Rules, len: usize, size: u64) -> usize {
    let (heaps, mut low, mut high) = (vec![size; len], 0, len);
    while low < high {
        let middle = (low + high).div_ceil(2);
        match rules.formula(&heaps[..middle]) {
            Some(_) => low = middle,
            None => high = middle - 1,
        }
    }
    low
}

/// `heaps` with only the first `count` non-empty ones, each brought into `1..=height`.
fn cut(heaps: &[u64], count: usize, height: u64) -> Vec<u64> {
    let mut smaller = heaps.to_vec();
    for (index, heap) in smaller.iter_mut().filter(|heap| **heap > 0).enumerate() {
        *heap = if index < count { (*heap - 1) % height + 1 } else { 0 };
    }
    smaller
}
