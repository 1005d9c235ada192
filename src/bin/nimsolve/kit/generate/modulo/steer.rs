//! Searches for bounds that give a chosen answer. Random bounds would give it once in P tries.
//!
//! The answer is the product of the bounds, minus the number of lost boards. For bounds of 12 or
//! more, that number depends only on `bound / 12`. So a bound can be changed to any other with the
//! same quotient, and only the product changes. The search meets in the middle: it redraws two
//! groups of bounds, and remembers each product of the first group, until a product of the second
//! completes one of those. That takes about √P tries.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use nimsolve::ring::{Mod32, Ring};

use crate::dice::Dice;

/// The contest's modulus, a prime.
pub const P: u64 = Mod32::CONTEST.0.get() as u64;

/// The most bounds that are redrawn.
const REDRAWN: usize = 32;
/// With plenty of products to draw from, this many tries fail in only one search of e^17.
const MAX_TRIES: u64 = 1 << 17;

/// Changes some of `bounds`, which stay at most `max`, so that the product of all the input's
/// bounds goes from `from` to `to`, mod P. If the search does not reach `to`, it keeps the bounds
/// that fell short of it by the least.
pub fn steer(dice: &mut Dice, bounds: &mut [u64], max: u64, from: u64, to: u64) {
    let len = bounds.len().min(REDRAWN);
    let bounds = &mut bounds[..len];
    let others = from * inverse(product(bounds)) % P;
    let wanted = to * inverse(others) % P;
    let shortfall = |product: u64| (to + P - others * product % P) % P;

    let widths = bounds.iter().map(|&bound| alike(bound, max).count() as u64);
    let tries = MAX_TRIES.min(4 * widths.fold(1, u64::saturating_mul).isqrt());
    let (mut trial, mut lefts) = (bounds.to_vec(), HashMap::new());
    let mut best = shortfall(product(bounds));
    for _ in 0..tries {
        trial.iter_mut().for_each(|bound| *bound = dice.within(alike(*bound, max)));
        let (left, right) = trial.split_at_mut(len / 2);
        lefts.insert(product(left), left.to_vec());
        if let Some(partner) = lefts.get(&(wanted * inverse(product(right)) % P)) {
            left.copy_from_slice(partner);
        }
        let missed = shortfall(product(&trial));
        if missed < best {
            best = missed;
            bounds.copy_from_slice(&trial);
        }
        if best == 0 {
            return;
        }
    }
}

/// The bounds that may take the place of `bound` and leave the lost boards as they are.
fn alike(bound: u64, max: u64) -> RangeInclusive<u64> {
    match bound - bound % 12 {
        0 => bound..=bound,
        multiple => multiple..=max.min(multiple.saturating_add(11)),
    }
}

fn product(bounds: &[u64]) -> u64 {
    Mod32::CONTEST.product(bounds.iter().copied()).into()
}

/// By Fermat's little theorem, the inverse is `value` to the power P - 2.
fn inverse(value: u64) -> u64 {
    Mod32::CONTEST.pow(Mod32::CONTEST.number(value), P - 2).into()
}
