//! Grundy values in normal play. `docs/moore.md` says what each closed form rests on.
//!
//! Values are 128 bits wide, because a sum of heaps can pass 2^64.

use crate::moore::{Formula, Rules};
use crate::{Method, Winner};

/// A Grundy value, and what gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Grundy {
    /// The least value that no move leads to. It is 0 exactly when the position is lost.
    pub value: u128,
    /// What gave the value.
    pub method: Method,
}

/// The Grundy value, where a closed form gives it or says that the position is lost.
pub(super) fn by_formula(rules: &Rules, heaps: &[u64]) -> Option<u128> {
    let non_empty = heaps.iter().copied().filter(|&heap| heap > 0);
    let (n, k) = (non_empty.clone().count() as u128, u128::from(rules.k.get()));
    // The most moves that can be made once `floor` stones are set aside from every heap.
    let longest = |floor: u64| {
        let sizes = non_empty.clone().map(move |heap| u128::from(heap - floor));
        if rules.exactly { most_moves(sizes, k) } else { sizes.sum() }
    };
    // The formula for k + 1 heaps in the plain game, and for 2k heaps with exactly k.
    let by_smallest = |smallest: u64| {
        let (m, y) = (u128::from(smallest), longest(smallest));
        match y.checked_mul(y + 1).map(|product| product / 2 + 1) {
            Some(z) if m >= z => z - 1 + (m - z) % (y + 1),
            _ => longest(0),
        }
    };
    let (remainders, smallest) =
        (non_empty.clone().map(|heap| rules.remainder(heap)), non_empty.clone().min());
    match rules.formula(heaps)? {
        Formula::Columns if k == 1 => Some(remainders.fold(0, |xor, heap| xor ^ heap).into()),
        Formula::Columns if n <= k => Some(longest(0)),
        Formula::Columns if n == k + 1 => smallest.map(by_smallest),
        Formula::EmptyK => Some(longest(0)),
        Formula::LevelK => smallest.map(by_smallest),
        Formula::SmallestHeap => smallest.map(|heap| rules.remainder(heap).into()),
        _ => (rules.winner(heaps) == Ok(Winner::Second)).then_some(0),
    }
}

/// The most moves that each take from exactly k heaps: the largest t with Σ min(heap, t) ≥ kt.
fn most_moves(heaps: impl Iterator<Item = u128> + Clone, k: u128) -> u128 {
    let (mut low, mut high) = (0, heaps.clone().sum::<u128>() / k);
    while low < high {
        let t = high - (high - low) / 2;
        if heaps.clone().map(|heap| heap.min(t)).sum::<u128>() >= k * t {
            low = t;
        } else {
            high = t - 1;
        }
    }
    low
}
