//! The inputs that test a solution to Moore's Nim, and the kinds of case that they are made of.

use super::dealer::{Aim, Bit, Card, Fill, K};
use crate::kit::generate::MOST;

/// How to fill one input.
#[derive(Clone, Copy)]
pub struct Plan {
    pub name: &'static str,
    /// The heaps in the first case, lowered to fit the limits. No case has more.
    pub longest: u64,
    pub spread: Spread,
    /// The kind of the first case, and of every second one after it. The others come from the [`DECK`].
    pub lead: Option<Card>,
}

/// How an input's heaps are spread over its cases.
#[derive(Clone, Copy, PartialEq)]
pub enum Spread {
    /// So few cases that each could be as long as the first.
    Roomy,
    /// As many cases as the limits allow, which share what the first leaves.
    Crowded,
    /// As many cases as the limits allow, all of one length, and all like the first.
    Uniform,
}

pub const fn mixed(name: &'static str, longest: u64) -> Plan {
    Plan { name, longest, spread: Spread::Roomy, lead: None }
}

const fn long(name: &'static str, k: K, fill: Fill, aim: Aim) -> Plan {
    Plan { lead: Some(Card(k, fill, aim)), ..mixed(name, MOST) }
}

pub const PLANS: [Plan; 15] = [
    mixed("mixed-short", 10),
    mixed("mixed-medium", 70),
    mixed("mixed-long", 2000),
    // These have about the most bytes, and punish a fixed cost for each case, such as clearing an array.
    Plan { spread: Spread::Uniform, ..long("most-cases", K::Any, Fill::Wide, Aim::AsFilled) },
    Plan {
        spread: Spread::Crowded,
        ..long("most-cases-uneven", K::Is(3), Fill::Random, Aim::Lost)
    },
    // These catch counters that overflow, arrays that are short, and time that grows as N² or Nk.
    long("long-k-1-sorted", K::Is(1), Fill::Ascending, Aim::AsFilled),
    long("long-k-2-lost", K::Is(2), Fill::Random, Aim::Lost),
    long("long-k-2-near-miss", K::Is(2), Fill::Random, Aim::Miss(Bit::Lowest)),
    long("long-k-2-ones", K::Is(2), Fill::Ones, Aim::Lost),
    long("long-k-half-lost", K::Half, Fill::Random, Aim::Lost),
    long("long-k-half-random", K::Half, Fill::Random, Aim::AsFilled),
    long("long-k-half-endgame", K::Half, Fill::Endgame, Aim::AsFilled),
    long("long-k-all-but-one-equal", K::AllButOne, Fill::Full, Aim::Lost),
    // Dividing these columns by k + 1 in floating point gives almost a whole number.
    long("long-k-all-one-over", K::All, Fill::OneOver, Aim::AsFilled),
    long("long-k-all-one-short", K::All, Fill::OneShort, Aim::AsFilled),
];

/// A mixed file's first eight cases are of these kinds, in random order, and so are each next eight.
pub const DECK: [Card; 8] = [
    // Columns of three ones defeat "always First" and the XOR rule.
    Card(K::Is(2), Fill::Random, Aim::Lost),
    // This looks lost to the sum mod k + 1, and to code that drops high bits.
    Card(K::Is(1), Fill::Random, Aim::Miss(Bit::Highest)),
    // Small heaps are where a variant's verdicts differ from the plain game's.
    Card(K::Is(2), Fill::Small, Aim::Lost),
    Card(K::Any, Fill::Endgame, Aim::Any),
    Card(K::Any, Fill::Edges, Aim::AsFilled),
    Card(K::Any, Fill::Any, Aim::Lost),
    Card(K::Any, Fill::Any, Aim::Miss(Bit::Any)),
    Card(K::Any, Fill::Any, Aim::AsFilled),
];
