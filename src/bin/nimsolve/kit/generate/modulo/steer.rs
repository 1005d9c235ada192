//! Searches for bounds that give a chosen answer, which chance does once in 998244353 tries.
//!
//! The answer is the product of the bounds, less the lost boards. From 12 up, the lost boards
//! depend only on `bound / 12`. So a bound may move within its twelve values, and that changes the
//! product alone. Two groups of bounds are redrawn until their products meet, which takes about
//! √P tries.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use crate::dice::Dice;

/// The contest's modulus, a prime.
pub const P: u64 = 998_244_353;

/// The most bounds that are redrawn.
const REDRAWN: usize = 32;
/// Enough that a search among plenty of products fails once in e^17.
const MAX_TRIES: u64 = 1 << 17;

/// Changes some of `bounds`, which stay at most `max`, so that their product is multiplied by
/// `to / from` mod P. If there are too few bounds for that, `from` becomes the closest value below
/// `to` that was seen.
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
    bounds.iter().fold(1, |product, bound| product * (bound % P) % P)
}

/// By Fermat's little theorem, `value` to the power P - 2.
fn inverse(value: u64) -> u64 {
    let step = |power: u64, bit: u32| match (P - 2) >> bit & 1 {
        0 => power * power % P,
        _ => power * power % P * value % P,
    };
    (0..=P.ilog2()).rev().fold(1, step)
}
