//! Searches for bounds that give a chosen answer. Random bounds would give it once in P tries.
//!
//! The answer is the product of the bounds, minus the number of lost boards. For bounds of 12 or
//! more, that number depends only on `bound / 12`. So a bound can be changed to any other with the
//! same quotient, and only the product changes. The search meets in the middle: it remembers many
//! products of one group of bounds, and then changes a second group until its product completes one
//! of those. That takes about √P tries.

use std::ops::RangeInclusive;

use hashbrown::HashMap;
use nimsolve::ring::{Mod32, Ring};

use crate::dice::Dice;

/// The contest's modulus, a prime.
pub const P: u64 = Mod32::CONTEST.0.get() as u64;

/// The most bounds in each group.
const GROUP: usize = 16;
/// The most products of the first group. More would cost more in page faults than they save.
const REMEMBERED: u64 = 14_000;
/// With plenty of products to draw from, this many tries fail in only one search of e^16.
const MAX_TRIES: u64 = 16 * P / REMEMBERED;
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
    let (mut lefts, mut walk) =
        (HashMap::with_capacity(tries.min(REMEMBERED) as _), Walk::new(left, max));
    for _ in 0..tries.min(REMEMBERED) {
        lefts.insert(walk.product as u32, walk.picks);
        walk.step(dice);
    }
    let (wanted, mut other) = (to * inverse(others) % P, Walk::new(right, max));
    for _ in 0..MAX_TRIES.min(tries * tries.div_ceil(REMEMBERED)) {
        if let Some(&picks) = lefts.get(&((wanted * other.inverse % P) as u32)) {
            Walk { picks, ..walk }.write(left);
            return other.write(right);
        }
        other.step(dice);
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

/// A group of bounds, of which each step redraws one.
struct Walk {
    /// What each bound may be, and the inverse of that.
    choices: Vec<Vec<(u64, u64)>>,
    picks: [u8; GROUP],
    product: u64,
    inverse: u64,
}

impl Walk {
    fn new(bounds: &[u64], max: u64) -> Self {
        let choices = |&bound: &u64| alike(bound, max).map(|it| (it, inverse(it))).collect();
        let choices: Vec<Vec<_>> = bounds.iter().map(choices).collect();
        let product = product(&Vec::from_iter(choices.iter().map(|it| it[0].0)));
        Self { choices, picks: [0; GROUP], product, inverse: inverse(product) }
    }

    fn step(&mut self, dice: &mut Dice) {
        let place = dice.index(self.choices.len().max(1));
        let Some(choices) = self.choices.get(place) else { return };
        let pick = dice.index(choices.len());
        let (old, new) = (choices[usize::from(self.picks[place])], choices[pick]);
        self.product = self.product * (new.0 % P * old.1 % P) % P;
        self.inverse = self.inverse * (old.0 % P * new.1 % P) % P;
        self.picks[place] = pick as u8;
    }

    fn write(&self, bounds: &mut [u64]) {
        for (place, bound) in bounds.iter_mut().enumerate() {
            *bound = self.choices[place][usize::from(self.picks[place])].0;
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
