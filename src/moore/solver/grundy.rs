//! Grundy values in normal play. `docs/moore.md` says what each closed form rests on.
//!
//! Values are 128 bits wide, because a sum of heaps can pass 2^64.

use crate::moore::Rules;
use crate::{Method, Winner};

/// A Grundy value, and what gave it.
///
/// Needs the `alloc` feature.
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
    closed_form(rules, heaps).or_else(|| (rules.winner(heaps) == Ok(Winner::Second)).then_some(0))
}

fn closed_form(rules: &Rules, heaps: &[u64]) -> Option<u128> {
    let heaps = heaps.iter().filter(|&&heap| heap > 0);
    let (n, k) = (heaps.clone().count() as u128, u128::from(rules.k.get()));
    if n < rules.fewest_heaps().into() {
        return Some(0);
    }
    if k == 1 {
        return Some(heaps.fold(0, |xor, &heap| xor ^ rules.remainder(heap)).into());
    }
    let smallest = *heaps.clone().min()?;
    if n == rules.fewest_heaps().into() {
        // Every move takes from every heap, so the game is that of the smallest alone.
        return Some(rules.remainder(smallest).into());
    }
    if heaps.clone().any(|&heap| rules.cap(heap).is_some()) {
        return None;
    }
    // The most moves that can be made once `floor` stones are set aside from every heap.
    let longest = |floor: u64| {
        let sizes = heaps.clone().map(move |&heap| u128::from(heap - floor));
        if rules.exactly { most_moves(sizes, k) } else { sizes.sum() }
    };
    let threshold = if rules.exactly { 2 * k } else { k + 1 };
    if n != threshold {
        return (n < threshold).then(|| longest(0));
    }
    let (m, y) = (u128::from(smallest), longest(smallest));
    Some(match y.checked_mul(y + 1).map(|product| product / 2 + 1) {
        Some(z) if m >= z => z - 1 + (m - z) % (y + 1),
        _ => longest(0),
    })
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
