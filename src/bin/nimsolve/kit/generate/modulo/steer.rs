//! Searches for bounds that give a chosen answer. Random bounds would give it once in P tries.
//!
//! The answer is the product of the bounds, minus the number of lost boards. For bounds of 12 or
//! more, that number depends only on `bound / 12`. So a bound can be changed to any other with the
//! same quotient, and only the product changes. The search meets in the middle: it remembers many
//! products of one group of bounds, and then changes a second group until its product completes one
//! of those. That takes about √P tries.

use std::iter::repeat_with;
use std::mem::replace;
use std::ops::RangeInclusive;
use std::rc::Rc;

use nimsolve::ring::{Mod32, Ring};

use crate::dice::Dice;

/// The contest's modulus, a prime.
pub const P: u64 = Mod32::CONTEST.0.get() as u64;

/// The most bounds in each group.
const GROUP: usize = 16;
/// The slots for products of the first group. More would cost more in page faults than they save.
const SLOTS: u64 = 1 << 14;
/// With plenty of products to draw from, this many tries fail in about one search of e^16.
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
    let lefts = || {
        walk(Dice::new(seed), left, max, 1, |bound| bound % P).take(tries.min(2 * SLOTS) as usize)
    };
    // A product takes the slot of its low bits. The one that matches is found by walking again.
    let (mut slots, slot) = (vec![0; SLOTS as usize], |product| product as usize % SLOTS as usize);
    lefts().for_each(|(product, _)| slots[slot(product)] = product);
    // Dividing by the second group leaves the product that the first must have.
    let found = walk(Dice::new(!seed), right, max, to * inverse(others) % P, inverse)
        .take(MAX_TRIES.min(tries * tries.div_ceil(SLOTS)) as usize)
        .find(|&(wanted, _)| slots[slot(wanted)] == wanted)
        .and_then(|(wanted, picks)| Some((lefts().find(|it| it.0 == wanted)?.1, picks)));
    if let Some((left_picks, right_picks)) = found {
        for (bound, pick) in
            left.iter_mut().zip(left_picks).chain(right.iter_mut().zip(right_picks))
        {
            *bound = alike(*bound, max).start() + u64::from(pick);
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

/// Endless choices for a group of `bounds`. Each comes as `start` times each bound's `factor`, and
/// as each bound's place among those [`alike`].
///
/// A step redraws one of the later bounds, and then gives the first each value in turn, so that
/// most choices cost one multiplication.
fn walk(
    mut dice: Dice,
    bounds: &[u64],
    max: u64,
    start: u64,
    factor: fn(u64) -> u64,
) -> impl Iterator<Item = (u32, [u8; GROUP])> {
    let mut factors = bounds.iter().map(|&bound| alike(bound, max).map(factor));
    let first: Rc<[u64]> = factors.next().map_or([1].into(), Rc::from_iter);
    let later = Vec::from_iter(factors.map(|all| Vec::from_iter(all.map(|it| (it, inverse(it))))));
    let mut product = later.iter().fold(start, |product, factors| product * factors[0].0 % P);
    let mut picks = [0; GROUP];
    let steps = repeat_with(move || {
        let place = dice.index(later.len().max(1));
        if let Some(factors) = later.get(place) {
            let old = replace(&mut picks[place + 1], dice.index(factors.len()) as u8);
            let change = factors[usize::from(picks[place + 1])].0 * factors[usize::from(old)].1 % P;
            product = product * change % P;
        }
        (product, picks)
    });
    steps.flat_map(move |(product, mut picks)| {
        let first = Rc::clone(&first);
        (0..first.len()).map(move |pick| {
            picks[0] = pick as u8;
            ((product * first[pick] % P) as u32, picks)
        })
    })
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
