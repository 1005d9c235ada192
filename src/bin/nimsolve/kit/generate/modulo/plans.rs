//! The inputs that test a solution to Modulo Nim. A suite has each plan once, and a single file
//! has the plan that its seed picks.

use std::ops::RangeInclusive;

use super::steer::P;
use crate::kit::generate::MOST;

/// How to choose the bounds of one input. Every number here is lowered to fit the limits.
#[derive(Clone)]
pub struct Plan {
    pub name: &'static str,
    /// The number of bounds.
    pub len: RangeInclusive<u64>,
    /// The bounds that the list starts with, and those that it ends with.
    pub first: &'static [u64],
    pub last: &'static [u64],
    /// Where the other bounds are drawn from.
    pub rest: RangeInclusive<u64>,
    /// Whether each of the other bounds is a multiple of 12 or one less, which shows up a mistake
    /// in `bound / 12`.
    pub on_steps: bool,
    /// The bounds are drawn this many times, and the draw is kept whose number of lost boards is
    /// nearest to P / 32, mod P. With many bounds, the terms of that number then add up to more
    /// than P, which defeats a solution that mends a negative difference by adding P once. With few
    /// bounds, it is the largest number drawn, which makes a negative difference easier to find.
    pub draws: u32,
    /// The answer to search for. P - 1 makes a solution's last subtraction go below zero, and 0
    /// makes its last addition reach P.
    pub answer: Option<u64>,
}

const LONG: Plan = Plan {
    name: "",
    len: MOST..=MOST,
    first: &[],
    last: &[],
    rest: 12..=MOST,
    on_steps: false,
    draws: 1,
    answer: None,
};

/// The count changes form where the least bound reaches 2, 4, 8 and 12. So the plans put the least
/// bound at and just below each of these, and at either end of the list.
pub const PLANS: [Plan; 17] = [
    Plan { name: "ones", len: 1..=1, rest: 1..=1, ..LONG },
    Plan { name: "twos", len: 1..=1, rest: 2..=2, ..LONG },
    Plan { name: "one-bound", len: 1..=1, rest: MOST..=MOST, ..LONG },
    Plan { name: "two-bounds", len: 2..=2, rest: MOST..=MOST, ..LONG },
    Plan { name: "few-bounds", len: 5..=9, rest: 48..=MOST, on_steps: true, ..LONG },
    Plan { name: "all-below-8", len: 3..=9, first: &[7, 4], rest: 4..=7, ..LONG },
    Plan { name: "least-1", last: &[1], ..LONG },
    Plan { name: "least-2", first: &[2], answer: Some(P - 1), ..LONG },
    Plan { name: "least-3", last: &[3], answer: Some(0), ..LONG },
    Plan { name: "least-4", first: &[4, 8, 7], answer: Some(P - 1), ..LONG },
    Plan { name: "least-7", last: &[7], answer: Some(0), ..LONG },
    Plan { name: "least-8", first: &[8], answer: Some(P - 1), ..LONG },
    Plan { name: "least-11", last: &[11], answer: Some(0), ..LONG },
    Plan { name: "least-12", first: &[12], on_steps: true, ..LONG },
    Plan { name: "answer-wraps", rest: 12..=203, draws: 32, answer: Some(P - 1), ..LONG },
    Plan { name: "answer-zero", rest: 24..=MOST, answer: Some(0), ..LONG },
    Plan { name: "largest", rest: MOST..=MOST, ..LONG },
];

/// The samples of ARC134 E.
pub const SAMPLES: [(&str, &[u64]); 3] =
    [("sample-1", &[3]), ("sample-2", &[5, 10]), ("sample-3", &[200; 20])];
