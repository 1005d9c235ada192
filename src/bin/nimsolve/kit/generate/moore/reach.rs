//! Keeps positions to those that a solution can be asked for: the ones with a formula, and the ones
//! that a plain memoised search settles at once.

use std::num::NonZero;

use nimsolve::moore::{MAX_SEARCH_HEAPS, Rules};

/// About the most sorted positions that a search may have to visit for one k.
const POSITIONS: u64 = 20_000;
/// Each k needs a search of its own, so where cases choose their k, only these have one.
const MAX_SEARCHED_K: u64 = 4;

/// The positions that may be left to a search. They have two more heaps than the formulas cover.
pub struct Searchable {
    /// The most non-empty heaps.
    heaps: u64,
    /// The most stones in a heap.
    pub height: u64,
    /// The most stones in the largest heap, which passes `--max-take` even if the others cannot.
    pub tallest: u64,
}

impl Searchable {
    pub fn new(rules: &Rules) -> Self {
        let heaps = formula_heaps(rules).saturating_add(2).min(MAX_SEARCH_HEAPS as u64);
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

/// Whether a solution can be asked for this position. `fixed_k` says that all cases share one k.
pub fn is_in_reach(rules: &Rules, fixed_k: bool, heaps: &[u64]) -> bool {
    rules.winner(heaps).is_ok()
        || (fixed_k || rules.k.get() <= MAX_SEARCHED_K) && Searchable::new(rules).holds(heaps)
}

/// Lowers heaps, and as a last resort k, until the position is in reach.
pub fn bring_in_reach(rules: &mut Rules, fixed_k: bool, heaps: &mut Vec<u64>) {
    if is_in_reach(rules, fixed_k, heaps) {
        return;
    }
    // A formula may need fewer heaps, or none above the limit on a take, or both. The first is
    // tried first only if it keeps half of the heaps.
    let (len, few) = (heaps.len() as u64, formula_heaps(rules));
    let take = rules.max_take.map_or(u64::MAX, u64::from);
    for (count, height) in [(few.max(len / 2), u64::MAX), (len, take), (few, take)] {
        let smaller = cut(heaps, count, height);
        if rules.winner(&smaller).is_ok() {
            *heaps = smaller;
            return;
        }
    }
    if !fixed_k {
        rules.k = rules.k.min(const { NonZero::new(MAX_SEARCHED_K).unwrap() });
    }
    let searchable = Searchable::new(rules);
    *heaps = cut(heaps, searchable.heaps, searchable.height);
}

/// The most non-empty heaps for which these rules may have a formula, whatever the heaps' sizes.
fn formula_heaps(rules: &Rules) -> u64 {
    if rules.exactly { rules.k.get().saturating_mul(2) } else { rules.k.get().saturating_add(1) }
}

/// `heaps` with only the first `count` non-empty ones, each brought into `1..=height`.
fn cut(heaps: &[u64], count: u64, height: u64) -> Vec<u64> {
    let mut smaller = heaps.to_vec();
    for (index, heap) in (0..).zip(smaller.iter_mut().filter(|heap| **heap > 0)) {
        *heap = if index < count { (*heap - 1) % height + 1 } else { 0 };
    }
    smaller
}
