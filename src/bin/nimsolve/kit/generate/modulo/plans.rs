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
    /// Each of those is a multiple of 12 or one less, where a mistake in `bound / 12` shows.
    pub on_steps: bool,
    /// Of this many draws, keep the one whose lost boards are nearest to P / 32, mod P. With many
    /// bounds, the parts of that count then add up to more than P, so adding P once does not mend
    /// the difference. With few, the count is as large as it can be, and so easier to fall below.
    pub draws: u32,
    /// The answer to search for. It is P - 1 only if the last subtraction, whichever that is, goes
    /// below zero, and it is 0 only if the last addition reaches P.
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

/// The count changes form where the least bound reaches 2, 4, 8 and 12, so that takes each side of
/// each edge, and each end of the list.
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
