//! A problem's constraints: the contest's, or the setter's own. `gen` keeps to them, and `validate`
//! holds a file to them.

use std::num::NonZero;

use clap::Args;

use crate::options::{Layout, Number, NumberArg, Positive};

/// The constraints on an input.
#[derive(Clone, Copy)]
pub struct Limits {
    pub cases: u64,
    /// The most numbers in one case.
    pub size: u64,
    /// The most numbers in all the cases together.
    pub total: u64,
    /// The largest number.
    pub max: u64,
    /// The k of every case, if the input does not give it.
    pub k: Option<NonZero<u64>>,
}

#[derive(Args)]
pub struct ModuloLimits {
    // An input is one case, which meets any limit. One script can thus serve both games.
    #[arg(long, number = "T", hide = true)]
    #[allow(dead_code)]
    cases: Option<Positive>,
    /// The most bounds, in place of the contest's 200
    #[arg(long, number = "N")]
    pub size: Option<Positive>,
    /// The largest bound, in place of the contest's 200
    #[arg(long, number = "A")]
    max: Option<Positive>,
}

impl ModuloLimits {
    pub fn get(&self) -> Limits {
        let size = given_or(self.size, 200);
        Limits { cases: 1, size, total: size, max: given_or(self.max, 200), k: None }
    }
}

#[derive(Args)]
pub struct MooreLimits {
    /// The most cases, in place of the contest's 100000
    #[arg(long, number = "T")]
    pub cases: Option<Positive>,
    /// The most heaps in a case, in place of the contest's 200000
    #[arg(long, number = "N")]
    pub size: Option<Positive>,
    /// The largest heap, in place of the contest's 10^18
    #[arg(long, number = "A")]
    max: Option<Number>,
    #[command(flatten)]
    layout: Layout,
}

impl MooreLimits {
    /// The contest's limit on all the heaps together.
    const TOTAL: u64 = 200_000;

    pub fn get(&self) -> Limits {
        let (cases, size) = (given_or(self.cases, 100_000), given_or(self.size, Self::TOTAL));
        Limits {
            cases,
            size,
            // The total grows only if one of the other limits could not be reached within it.
            total: Self::TOTAL.max(cases).max(size),
            max: self.max.map_or(10u64.pow(18), |max| max.0),
            k: self.layout.k(),
        }
    }
}

pub fn given_or(option: Option<Positive>, default: u64) -> u64 {
    option.map_or(default, |value| value.0.get())
}
