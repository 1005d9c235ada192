//! Wrong solutions to Moore's Nim and its variants. They share no code with the product.

#![allow(clippy::manual_is_multiple_of, reason = "the rules are easier to compare with %")]

use std::collections::BTreeSet;

use super::moore_right::{above, balanced, columns, mapped, ones};

/// A name, and whether the solution says Second, given k and the heaps. `None` means that it gets
/// this case right.
pub type Verdict = (&'static str, fn(u64, &[u64]) -> Option<bool>);

fn sum(heaps: &[u64]) -> u64 {
    heaps.iter().fold(0, |sum, &heap| sum.wrapping_add(heap))
}

fn xor(heaps: &[u64]) -> u64 {
    heaps.iter().fold(0, |xor, heap| xor ^ heap)
}

fn largest(heaps: &[u64]) -> u64 {
    heaps.iter().copied().max().unwrap()
}

/// Moore's rule, on the lowest columns alone.
fn low_columns(k: u64, heaps: &[u64], bits: u32) -> Option<bool> {
    Some((0..bits).all(|bit| ones(heaps, bit) % (k + 1) == 0))
}

/// Moore's rule, on heaps that were misread.
fn misread(k: u64, heaps: &[u64], read: impl Fn(u64) -> u64) -> Option<bool> {
    Some(balanced(k, &mapped(heaps, read)))
}

/// Moore's rule, with the counts and k + 1 cut down to the bits of two masks.
fn narrow(k: u64, heaps: &[u64], counts: u64, modulus: u64) -> Option<bool> {
    Some(columns(heaps, |ones| (ones & counts).checked_rem((k + 1) & modulus) == Some(0)))
}

/// Moore's rule, where `is_whole` is asked about each count divided by k + 1 in floating point.
fn quotients(k: u64, heaps: &[u64], is_whole: fn(f64) -> bool) -> Option<bool> {
    Some(columns(heaps, |ones| is_whole(ones as f64 / (k + 1) as f64)))
}

/// The usual wrong rules, which almost every single file defeats.
pub const USUAL: &[Verdict] = &[
    ("always First", |_, _| Some(false)),
    ("XOR", |_, heaps| Some(xor(heaps) == 0)),
    ("sum mod k + 1", |k, heaps| Some(sum(heaps) % (k + 1) == 0)),
    ("30 bits", |k, heaps| low_columns(k, heaps, 30)),
];

/// Mistakes that show on a few heaps.
pub const SHORT: &[Verdict] = &[
    ("mod k", |k, heaps| Some(columns(heaps, |ones| ones % k == 0))),
    ("mod k + 2", |k, heaps| Some(balanced(k + 1, heaps))),
    ("0 or k + 1 ones", |k, heaps| Some(columns(heaps, |ones| ones == 0 || ones == k + 1))),
    ("0 or more than k ones", |k, heaps| Some(columns(heaps, |ones| ones == 0 || ones > k))),
    ("& k for mod k + 1", |k, heaps| Some(columns(heaps, |ones| ones & k == 0))),
    ("all the ones together", |k, heaps| {
        Some(sum(&mapped(heaps, |heap| heap.count_ones().into())) % (k + 1) == 0)
    }),
    ("the top column", |k, heaps| {
        Some(ones(heaps, largest(heaps).checked_ilog2()?) % (k + 1) == 0)
    }),
    ("no lowest column", |k, heaps| misread(k, heaps, |heap| heap >> 1)),
    ("59 bits", |k, heaps| low_columns(k, heaps, 59)),
    ("one heap always wins", |_, heaps| (heaps.len() == 1).then_some(false)),
    ("two equal heaps lose", |_, heaps| (heaps.len() == 2).then(|| heaps[0] == heaps[1])),
    ("k = N always wins", |k, heaps| (k >= heaps.len() as u64).then_some(false)),
    ("k = N - 1 always wins", |k, heaps| (k + 1 == heaps.len() as u64).then_some(false)),
    ("no stones wins", |_, heaps| (largest(heaps) == 0).then_some(false)),
    ("a set of heaps", |k, heaps| {
        Some(balanced(k, &Vec::from_iter(BTreeSet::from_iter(heaps.to_vec()))))
    }),
    ("stops at a zero", |k, heaps| Some(balanced(k, heaps.split(|&heap| heap == 0).next()?))),
    ("below 10^18", |k, heaps| misread(k, heaps, |heap| heap % 10u64.pow(18))),
    ("heaps in 32 bits", |k, heaps| misread(k, heaps, |heap| heap as u32 as u64)),
    ("heaps in floats", |k, heaps| misread(k, heaps, |heap| heap as f32 as u64)),
    ("heaps in doubles", |k, heaps| misread(k, heaps, |heap| heap as f64 as u64)),
    ("XOR in 32 bits", |k, heaps| (k == 1).then(|| xor(heaps) as u32 == 0)),
    ("while 2^bits < largest", |k, heaps| {
        low_columns(k, heaps, largest(heaps).next_power_of_two().ilog2())
    }),
];

/// Shortcuts that trust a sum which may have wrapped.
pub const WRAPPED: &[Verdict] = &[
    ("a sum of 0 in 32 bits", |_, heaps| (sum(heaps) as u32 == 0).then_some(true)),
    ("a sum of 0 in 64 bits", |_, heaps| (sum(heaps) == 0).then_some(true)),
];

/// Mistakes that need many heaps, or rare ones.
pub const RARE: &[Verdict] = &[
    ("the sum as a first test", |k, heaps| (sum(heaps) % (k + 1) != 0).then_some(false)),
    ("counts in 8 bits", |k, heaps| narrow(k, heaps, 0xff, !0)),
    ("counts in 16 bits", |k, heaps| narrow(k, heaps, 0xffff, !0)),
    ("k in 8 bits", |k, heaps| narrow(k, heaps, !0, 0xff)),
    ("k in 16 bits", |k, heaps| narrow(k & 0xffff, heaps, !0, !0)),
    ("k + 1 in 16 bits", |k, heaps| narrow(k, heaps, !0, 0xffff)),
    ("k and counts in 16 bits", |k, heaps| narrow(k & 0xffff, heaps, 0xffff, !0)),
    ("100,000 heaps", |k, heaps| Some(balanced(k, heaps.get(..100_000)?))),
    ("199,999 heaps", |k, heaps| Some(balanced(k, heaps.get(..199_999)?))),
];

/// Tests of divisibility in floating point. They need a k near its limit, or a special one.
pub const FLOATING: &[Verdict] = &[
    ("within 1e-5", |k, heaps| quotients(k, heaps, |it| (it - it.round()).abs() < 1e-5)),
    ("within 1e-5 above", |k, heaps| quotients(k, heaps, |it| it.fract() < 1e-5)),
    ("within 1e-5 below", |k, heaps| quotients(k, heaps, |it| it.ceil() - it < 1e-5)),
    ("within 1e-5 of 0", |k, heaps| quotients(k, heaps, |it| it < 1e-5 || it.fract() == 0.0)),
    ("within 1 in 10^5", |k, heaps| quotients(k, heaps, |it| (it - it.round()).abs() <= it * 1e-5)),
    ("within 1e-5 in floats", |k, heaps| {
        quotients(k, heaps, |it| (it as f32 - it.round() as f32).abs() < 1e-5)
    }),
    ("within 6e-6", |k, heaps| quotients(k, heaps, |it| (it - it.round()).abs() < 6e-6)),
    ("times the reciprocal", |k, heaps| {
        Some(columns(heaps, |ones| (ones as f64 * (1.0 / (k + 1) as f64)).fract() == 0.0))
    }),
];

/// Mistakes that a fixed k of 2 does not show.
pub const NEED_OTHER_K: &[&str] =
    &["XOR in 32 bits", "k in 8 bits", "k in 16 bits", "k + 1 in 16 bits"];

fn misere(k: u64, heaps: &[u64]) -> Option<bool> {
    Some(if largest(heaps) > 1 { balanced(k, heaps) } else { sum(heaps) % (k + 1) == 1 })
}

fn only_ones(heaps: &[u64], test: impl Fn(u64) -> bool) -> Option<bool> {
    (largest(heaps) <= 1).then(|| test(sum(heaps)))
}

pub const MISERE: &[Verdict] = &[
    ("the plain game", |k, heaps| Some(balanced(k, heaps))),
    ("the opposite", |k, heaps| Some(!balanced(k, heaps))),
    ("an odd number of ones", |_, heaps| only_ones(heaps, |ones| ones % 2 == 1)),
    ("the opposite for ones", |k, heaps| only_ones(heaps, |ones| ones % (k + 1) != 0)),
    ("k ones mod k + 1", |k, heaps| only_ones(heaps, |ones| ones % (k + 1) == k)),
    ("zeros count as ones", |k, heaps| only_ones(heaps, |_| heaps.len() as u64 % (k + 1) == 1)),
    ("no stones loses", |_, heaps| (largest(heaps) == 0).then_some(true)),
    ("a zero is no one", |k, heaps| heaps.contains(&0).then(|| balanced(k, heaps))),
    ("few large heaps count as ones", |k, heaps| {
        (above(heaps, 1) <= k).then(|| above(heaps, 0) % (k + 1) == 1)
    }),
    ("heaps in 32 bits", |k, heaps| misere(k, &mapped(heaps, |heap| heap as u32 as u64))),
];

pub const RARE_MISERE: &[Verdict] = &[
    ("the largest in 32 bits", |k, heaps| {
        only_ones(&mapped(heaps, |heap| heap as u32 as u64), |ones| ones % (k + 1) == 1)
    }),
    ("ones in 8 bits", |k, heaps| only_ones(heaps, |ones| (ones & 0xff) % (k + 1) == 1)),
    ("ones in 16 bits", |k, heaps| only_ones(heaps, |ones| (ones & 0xffff) % (k + 1) == 1)),
];

/// Misère play that tells the endgame of ones by a sum, which may have wrapped.
fn ones_if(k: u64, heaps: &[u64], test: fn(u64, u64) -> bool) -> Option<bool> {
    let non_empty = above(heaps, 0);
    test(sum(heaps), non_empty).then_some(non_empty % (k + 1) == 1)
}

pub const WRAPPED_MISERE: &[Verdict] = &[
    ("a 64-bit sum of n", |k, heaps| ones_if(k, heaps, |sum, n| sum == n)),
    ("a 32-bit sum of n", |k, heaps| ones_if(k, heaps, |sum, n| sum as u32 == n as u32)),
    ("a 64-bit sum up to n", |k, heaps| ones_if(k, heaps, |sum, n| sum <= n)),
    ("a signed sum up to n", |k, heaps| ones_if(k, heaps, |sum, n| sum as i64 <= n as i64)),
    ("a 64-bit sum of 0", |_, heaps| (sum(heaps) == 0).then_some(false)),
    ("a 64-bit sum of 1", |_, heaps| (sum(heaps) == 1).then_some(true)),
];

/// The remainders mod 4 of the non-empty heaps are all equal.
fn agree(heaps: &[u64]) -> bool {
    BTreeSet::from_iter(heaps.iter().filter(|&&heap| heap > 0).map(|heap| heap % 4)).len() <= 1
}

/// For at most 3 from each heap.
pub const MAX_TAKE: &[Verdict] = &[
    ("the plain game", |k, heaps| Some(balanced(k, heaps))),
    ("heaps mod L + 1", |k, heaps| misread(k, heaps, |heap| heap % 4)),
    ("heaps mod L", |k, heaps| misread(k, heaps, |heap| heap % 3)),
    ("heaps cut to L", |k, heaps| misread(k, heaps, |heap| heap.min(3))),
    ("heaps mod kL + 1", |k, heaps| misread(k, heaps, |heap| heap % (3 * k + 1))),
    ("no limit up to L + 1", |k, heaps| (largest(heaps) <= 4).then(|| balanced(k, heaps))),
    ("empty heaps need not agree", |k, heaps| (above(heaps, 0) <= k + 1).then(|| agree(heaps))),
    ("k + 2 heaps agree", |k, heaps| (k > 1 && above(heaps, 0) == k + 2).then(|| agree(heaps))),
    ("remainders from doubles", |k, heaps| {
        (above(heaps, 0) <= k + 1)
            .then(|| balanced(k, &mapped(heaps, |it| (it as f64 % 4.0) as u64)))
    }),
];

/// The rule for 2k heaps, if there are `len` non-empty ones: fewer than `most` are above the least.
fn level(heaps: &[u64], len: u64, most: u64) -> Option<bool> {
    let least = heaps.iter().copied().filter(|&heap| heap > 0).min()?;
    (above(heaps, 0) == len).then(|| above(heaps, least) < most)
}

pub const EXACTLY: &[Verdict] = &[
    ("the plain game", |k, heaps| Some(balanced(k, heaps))),
    ("any move wins", |k, heaps| (k > 1).then(|| above(heaps, 0) < k)),
    ("empty heaps count", |k, heaps| (k..2 * k).contains(&(heaps.len() as u64)).then_some(false)),
    ("k heaps are too few", |k, heaps| (above(heaps, 0) == k).then_some(true)),
    ("2k heaps lose if equal", |k, heaps| level(heaps, 2 * k, 1)),
    ("k above the least lose", |k, heaps| level(heaps, 2 * k, k + 1).filter(|_| k > 1)),
    ("2k + 1 heaps are like 2k", |k, heaps| level(heaps, 2 * k + 1, k).filter(|_| k > 1)),
    ("heaps in 32 bits", |k, heaps| level(&mapped(heaps, |it| it as u32 as u64), 2 * k, k)),
];

pub const RARE_EXACTLY: &[Verdict] = &[
    ("heaps in doubles", |k, heaps| {
        level(&mapped(heaps, |heap| heap as f64 as u64), 2 * k, k).filter(|_| k > 1)
    }),
    ("n in 16 bits", |k, heaps| (above(heaps, 0) & 0xffff < k).then_some(true)),
];

/// A name, and whether the solution says Second, given k, the heaps, and the last case's heaps.
pub type Leak = (&'static str, fn(u64, &[u64], &[u64]) -> bool);

pub const LEAKS: &[Leak] = &[
    ("counts are never cleared", |k, heaps, last| balanced(k, &[heaps, last].concat())),
    ("32 counts are cleared", |k, heaps, last| {
        balanced(k, &[heaps, &mapped(last, |heap| heap >> 32 << 32)].concat())
    }),
    ("the last count is not cleared", |k, heaps, last| {
        balanced(k, &[heaps, &mapped(last, |heap| heap & 1 << 59)].concat())
    }),
    ("the array keeps its tail", |k, heaps, last| {
        balanced(k, &[heaps, last.get(heaps.len()..).unwrap_or_default()].concat())
    }),
];

/// A name, and the operations on one case, given k, the heaps, and the most heaps so far.
pub type Cost = (&'static str, fn(u64, &[u64], u64) -> u64);

pub const SLOW: &[Cost] = &[
    ("clears 200,000 cells a case", |_, _, _| 200_000),
    ("clears the cells used so far", |_, _, longest| longest),
    ("compares all pairs", |_, heaps, _| (heaps.len() as u64).pow(2) / 2),
    ("takes N steps for each of k", |k, heaps, _| k * heaps.len() as u64),
    ("removes k + 1 ones at a time", |k, heaps, _| ones(heaps, 0) / (k + 1) * heaps.len() as u64),
    ("quicksorts on the first heap", |_, heaps, _| {
        if heaps.is_sorted() { (heaps.len() as u64).pow(2) / 2 } else { 0 }
    }),
    ("finds each heap in a list of the chosen", |k, heaps, _| {
        let after = winning_move(Slip::None, k, heaps);
        (heaps.len() * heaps.iter().zip(after).filter(|(old, new)| *old != new).count()) as u64
    }),
    ("takes the XOR again for each heap", |k, heaps, _| {
        let xor = if k == 1 { xor(heaps) } else { 0 };
        (heaps.len() * heaps.iter().position(|heap| heap ^ xor < *heap).unwrap_or(0)) as u64
    }),
];

/// A mistake in building a winning move for the plain game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    None,
    ChoosesOneTooMany,
    NeverChoosesK,
    RefillsOneTooFew,
    NeverRefills,
    RefillsIn32Bits,
    KeepsLowBits,
    EmptiesChosen,
    SortsHeaps,
    CountsIn8Bits,
    CountsIn16Bits,
    ChosenIn16Bits,
    TopBitFromDouble,
}

#[rustfmt::skip]
pub const SLIPS: &[Slip] = &[
    Slip::ChoosesOneTooMany, Slip::NeverChoosesK, Slip::RefillsOneTooFew, Slip::NeverRefills,
    Slip::RefillsIn32Bits, Slip::KeepsLowBits, Slip::EmptiesChosen, Slip::SortsHeaps,
    Slip::CountsIn8Bits, Slip::CountsIn16Bits, Slip::ChosenIn16Bits, Slip::TopBitFromDouble,
];

pub fn winning_move(slip: Slip, k: u64, heaps: &[u64]) -> Vec<u64> {
    let (mut after, mut chosen) = (heaps.to_vec(), Vec::new());
    if slip == Slip::SortsHeaps {
        after.sort();
    }
    if slip == Slip::TopBitFromDouble && k == 1 {
        let top = (xor(heaps) as f64).log2() as u32;
        let heap = after.iter_mut().find(|heap| **heap >> top & 1 == 1);
        heap.into_iter().for_each(|heap| *heap ^= xor(heaps));
        return after;
    }
    let (count_mask, chosen_mask, most) = match slip {
        Slip::CountsIn8Bits => (0xff, !0, k),
        Slip::CountsIn16Bits => (0xffff, !0, k),
        Slip::ChosenIn16Bits => (!0, 0xffff, k),
        Slip::ChoosesOneTooMany => (!0, !0, k + 1),
        Slip::NeverChoosesK => (!0, !0, (k - 1).max(1)),
        _ => (!0, !0, k),
    };
    for bit in (0..=largest(heaps).checked_ilog2().unwrap_or(0)).rev() {
        let excess = (ones(&after, bit) & count_mask) % (k + 1);
        if (chosen.len() as u64 & chosen_mask) + excess <= most {
            let lowered = after.iter_mut().enumerate().filter(|(_, heap)| **heap >> bit & 1 == 1);
            for (index, heap) in lowered.take(excess as usize) {
                *heap &= match slip {
                    Slip::KeepsLowBits => !(1 << bit),
                    Slip::EmptiesChosen => 0,
                    _ => !1 << bit,
                };
                chosen.push(index);
            }
        } else if slip != Slip::NeverRefills {
            let refills = k + 1 - excess - u64::from(slip == Slip::RefillsOneTooFew);
            let bit = if slip == Slip::RefillsIn32Bits { bit % 32 } else { bit };
            chosen.iter().take(refills as usize).for_each(|&index| after[index] |= 1 << bit);
        }
    }
    after
}
