//! Grundy values in normal play. `docs/moore.md` says what each closed form rests on.
//!
//! Values are 128 bits wide, because a sum of heaps can pass 2^64.

use super::rules::Rules;
use super::search;
use super::sorted::Sorted;
use crate::budget::Budget;
use crate::{Error, Method, Winner};

/// The Grundy value of a position, and what gave it. Needs the `alloc` feature.
///
/// ```
/// use nimsolve::{DEFAULT_MAX_STEPS, Method, moore::{self, Rules}};
///
/// let rules = Rules::new(2.try_into().unwrap());
/// assert_eq!(moore::grundy(&rules, &[5, 5], DEFAULT_MAX_STEPS), Ok((10, Method::Formula)));
/// ```
///
/// # Errors
///
/// [`Error::MisereGrundy`] for misère rules, or a limit of the search, as for
/// [`Solver`](super::Solver).
pub fn grundy(rules: &Rules, heaps: &[u64], max_steps: u64) -> Result<(u128, Method), Error> {
    if rules.misere {
        return Err(Error::MisereGrundy);
    }
    let lost = || (rules.winner(heaps) == Ok(Winner::Second)).then_some(0);
    if let Some(value) = by_formula(rules, heaps).or_else(lost) {
        return Ok((value, Method::Formula));
    }
    let (sorted, mut budget) = (Sorted::new(rules, heaps)?, Budget::new(max_steps));
    Ok((search::grundy(rules, &sorted.heaps, &mut budget)?.into(), Method::Search))
}

fn by_formula(rules: &Rules, heaps: &[u64]) -> Option<u128> {
    let heaps = heaps.iter().filter(|&&heap| heap > 0);
    let (n, k) = (heaps.clone().count() as u128, u128::from(rules.k.get()));
    if n < rules.fewest_heaps().into() {
        return Some(0);
    }
    if k == 1 || n == 1 {
        return Some(heaps.fold(0, |xor, &heap| xor ^ rules.remainder(heap)).into());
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
    let smallest = *heaps.clone().min()?;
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
