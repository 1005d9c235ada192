//! Keeps positions *in reach*, which means that a contestant's solution can be expected to answer
//! them. Where the setter's limits are small enough to search throughout, every position is.
//! Otherwise it has a formula, or is so small that a plain memoised search settles it.

use std::num::NonZero;

use nimsolve::moore::{MAX_SEARCH_HEAPS, Rules};

use crate::failure::note;
use crate::kit::limits::Limits;

/// Limits are small enough to search throughout if their sorted positions, times N², are at most
/// this many. One N is for the heaps of a position, and one for the values of k.
const THROUGHOUT: u128 = 100_000_000;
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

#[derive(Clone, Copy)]
pub struct Reach {
    /// Whether every position within the limits is in reach.
    is_whole: bool,
    /// Whether all cases share one k.
    fixed_k: bool,
    /// The most non-empty heaps, and the largest heap, in the recorded cases that need a search.
    searched: (usize, u64),
}

impl Reach {
    pub fn new(rules: Rules, Limits { size, max, k, .. }: Limits) -> Self {
        // If any position lacks a formula, so do 2k + 2 heaps of the largest size, and with k = 2.
        let rules = Rules { k: k.unwrap_or(const { NonZero::new(2).unwrap() }), ..rules };
        let hardest = size.min(rules.k.get().saturating_mul(2).saturating_add(2));
        let has_formulas = rules.formula(&vec![max; hardest as usize]).is_some();
        // There are C(N + A, N) sorted positions.
        let (size, max) = (u128::from(size), u128::from(max));
        let within = |work| Some(work).filter(|&work| work <= THROUGHOUT);
        let work = (1..=size).try_fold(size * size, |work, n| within(work * (max + n) / n));
        Self { is_whole: has_formulas || work.is_some(), fixed_k: k.is_some(), searched: (0, 0) }
    }

    pub fn holds(&self, rules: &Rules, heaps: &[u64]) -> bool {
        let may_search = self.fixed_k || rules.k.get() <= MAX_SEARCHED_K;
        self.is_whole
            || rules.formula(heaps).is_some()
            || may_search && Searchable::new(rules).holds(heaps)
    }

    /// If the position is out of reach, empties or lowers heaps until it has a formula.
    pub fn bring_in(&self, rules: &Rules, heaps: &mut Vec<u64>) {
        if self.holds(rules, heaps) {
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

    /// Takes account of a finished case.
    pub fn record(&mut self, rules: &Rules, heaps: &[u64]) {
        if !self.is_whole && rules.formula(heaps).is_none() {
            let (most, largest) = &mut self.searched;
            *most = heaps.iter().filter(|&&heap| heap > 0).count().max(*most);
            *largest = heaps.iter().copied().fold(*largest, u64::max);
        }
    }

    /// Says how high the searched cases went, if the limits allow more.
    pub fn report(&self) {
        let searched = match self.searched {
            _ if self.is_whole => return,
            (0, _) => "no case needs a search".into(),
            (most, largest) => format!("searched cases have up to {most} heaps of up to {largest}"),
        };
        note(&format!("note: the limits are too large to search throughout, so {searched}\n"));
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
