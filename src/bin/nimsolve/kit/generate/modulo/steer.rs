//! Searches for bounds that give a chosen answer. Random bounds would give it once in P tries.
//!
//! The answer is the product of the bounds, minus the number of lost boards. For bounds of 12 or
//! more, that number depends only on `bound / 12`. So a bound can be changed to any other with the
//! same quotient, and only the product changes. The search meets in the middle: it remembers many
//! products of one group of bounds, and then changes a second group until its product completes one
//! of those. That takes about √P tries.

use std::ops::RangeInclusive;

use nimsolve::ring::{Mod32, Ring};

use crate::dice::Dice;

/// The contest's modulus, a prime.
pub const P: u64 = Mod32::CONTEST.0.get() as u64;

/// The most bounds in each group.
const GROUP: usize = 16;
/// The slots for products of the first group. More would cost more in page faults than they save.
const SLOTS: u64 = 1 << 14;
/// Twice as many products as slots fill 86% of them. With plenty of products to draw from, this
/// many tries then fail in about one search of e^16.
const MAX_TRIES: u64 = 19 * P / SLOTS;
/// The most tries for a near miss.
const NEAR_TRIES: u64 = 1 << 15;

/// Changes some of `bounds`, which stay at most `max`, so that the product of all the input's
/// bounds goes from `from` to `to`, mod P. If the search does not reach `to`, it keeps the bounds
/// that fell short of it by the least.
pub fn steer(dice: &mut Dice, bounds: &mut [u64], max: u64, from: u64, to: u64) {
    let len = bounds.len().min(2 * GROUP);
    let bounds = &mut bounds[..len];
    let others = from * inverse(product(bounds)) % P;
    let widths = bounds.iter().map(|&bound| alike(bound, max).count() as u64);
    let tries = 4 * widths.fold(1, u64::saturating_mul).isqrt();

    let (left, right) = bounds.split_at_mut(len / 2);
    let seed = dice.roll(0, u64::MAX);
    let lefts = Walk::new(seed, left, max, 1, |bound| bound % P);
    // Dividing by the second group leaves the product that the first must have.
    let rights = Walk::new(!seed, right, max, to * inverse(others) % P, inverse);
    if let Some([left_picks, right_picks]) = meet(&lefts, &rights, tries) {
        let picked = left.iter_mut().zip(left_picks).chain(right.iter_mut().zip(right_picks));
        for (bound, pick) in picked {
            *bound = alike(*bound, max).start() + pick as u64;
        }
        return;
    }

    let shortfall = |bounds: &[u64]| (to + P - others * product(bounds) % P) % P;
    let (mut trial, mut best) = (bounds.to_vec(), shortfall(bounds));
    for _ in 0..tries.min(NEAR_TRIES) {
        trial.iter_mut().for_each(|bound| *bound = dice.within(alike(*bound, max)));
        if shortfall(&trial) < best {
            best = shortfall(&trial);
            bounds.copy_from_slice(&trial);
        }
    }
}

/// For each bound of a group, its place among those [`alike`].
type Picks = [usize; GROUP];

/// Picks for which both walks have the same product.
fn meet(lefts: &Walk, rights: &Walk, tries: u64) -> Option<[Picks; 2]> {
    let left_tries = tries.min(2 * SLOTS);
    let right_tries = MAX_TRIES.min(tries * tries.div_ceil(SLOTS));
    // A product takes the slot of its low bits. The one that matches is found by walking again.
    let mut slots = vec![0u32; SLOTS as usize];
    let slot = |product: u32| product as usize % SLOTS as usize;
    lefts.find(left_tries, |product| {
        slots[slot(product)] = product;
        false
    });
    let (met, right_picks) = rights.find(right_tries, |product| slots[slot(product)] == product)?;
    let (_, left_picks) = lefts.find(left_tries, |product| product == met)?;
    Some([left_picks, right_picks])
}

/// A seeded walk over the picks for a group. Each has a product: `start` times each bound's factor.
struct Walk {
    seed: u64,
    start: u64,
    /// The factors that the first bound may have.
    first: Vec<u64>,
    /// Those of each later bound, with their inverses.
    later: Vec<Vec<(u64, u64)>>,
}

impl Walk {
    fn new(seed: u64, bounds: &[u64], max: u64, start: u64, factor: fn(u64) -> u64) -> Self {
        let mut factors = bounds.iter().map(|&bound| alike(bound, max).map(factor));
        let first = factors.next().map_or(vec![1], Vec::from_iter);
        let later = factors.map(|all| all.map(|it| (it, inverse(it))).collect()).collect();
        Self { seed, start, first, later }
    }

    /// The first of so many `tries` whose product `is_wanted`.
    ///
    /// A step redraws one of the later bounds, and then gives the first each value in turn, so that
    /// most tries cost one multiplication.
    fn find(&self, mut tries: u64, mut is_wanted: impl FnMut(u32) -> bool) -> Option<(u32, Picks)> {
        let (mut dice, mut picks) = (Dice::new(self.seed), [0; GROUP]);
        let mut rest = self.later.iter().fold(self.start, |rest, factors| rest * factors[0].0 % P);
        loop {
            let place = dice.index(self.later.len().max(1));
            if let Some(factors) = self.later.get(place) {
                let (old, new) = (picks[place + 1], dice.index(factors.len()));
                rest = rest * (factors[new].0 * factors[old].1 % P) % P;
                picks[place + 1] = new;
            }
            for (pick, factor) in self.first.iter().enumerate() {
                tries = tries.checked_sub(1)?;
                picks[0] = pick;
                let product = (rest * factor % P) as u32;
                if is_wanted(product) {
                    return Some((product, picks));
                }
            }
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
