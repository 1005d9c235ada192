//! The options that several commands share. The doc comment of a field is its help.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZero;
use std::path::PathBuf;
use std::str::FromStr;

use clap::{Arg, Args, ValueHint};
use nimsolve::moore::Rules;
use nimsolve::{DEFAULT_MAX_STEPS, modulo, moore};

use crate::failure::note;
use crate::input;
use crate::progress;

/// Gives clap's attributes the word `number`, as in `#[arg(long, number = "N")]`.
pub trait NumberArg {
    /// Names the value, and says that it is a number. A shell then offers no files for it, and `-5`
    /// is refused as a number and not as an unknown option.
    fn number(self, name: &'static str) -> Self;
}

impl NumberArg for Arg {
    fn number(self, name: &'static str) -> Self {
        self.value_name(name).value_hint(ValueHint::Other).allow_negative_numbers(true)
    }
}

/// An option's value, read as any other number is.
#[derive(Clone, Copy)]
pub struct Number(pub u64);

impl FromStr for Number {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        input::number(text).map(Self).map_err(|error| error.to_string())
    }
}

/// A [`Number`] that is at least 1.
#[derive(Clone, Copy)]
pub struct Positive(pub NonZero<u64>);

impl FromStr for Positive {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = NonZero::new(text.parse::<Number>()?.0);
        number.map(Self).ok_or_else(|| "expected at least 1, found 0".into())
    }
}

#[derive(Args)]
pub struct File {
    /// The input, or - for standard input [default: -]
    pub file: Option<PathBuf>,
}

#[derive(Args)]
pub struct Steps {
    /// The most steps for a search or count [default: 2000000000]
    #[arg(long, number = "N")]
    max_steps: Option<Number>,
}

impl Steps {
    pub fn limit(&self) -> u64 {
        self.max_steps.map_or(DEFAULT_MAX_STEPS, |steps| steps.0)
    }

    pub fn modulo_solver(&self) -> modulo::Solver {
        modulo::Solver::new().max_steps(self.limit()).on_progress(progress::bar())
    }

    pub fn moore_solver(&self) -> moore::Solver {
        moore::Solver::new().max_steps(self.limit()).on_progress(progress::bar())
    }
}

#[derive(Args)]
pub struct Variant {
    /// The player who cannot move wins
    #[arg(long)]
    misere: bool,
    /// A move takes at most L stones from each heap
    #[arg(long, number = "L")]
    max_take: Option<Positive>,
    /// A move takes from exactly k heaps, not 1 to k
    #[arg(long)]
    exactly: bool,
}

impl Variant {
    pub fn rules(&self, k: NonZero<u64>) -> Rules {
        let max_take = self.max_take.map(|limit| limit.0);
        Rules { k, misere: self.misere, max_take, exactly: self.exactly }
    }
}

#[derive(Args)]
pub struct Layout {
    /// The cases have no k, each being "N" and N heaps, and all are played with this one
    #[arg(short, number = "K")]
    k: Option<Positive>,
}

impl Layout {
    pub fn k(&self) -> Option<NonZero<u64>> {
        self.k.map(|k| k.0)
    }
}

#[derive(Args)]
pub struct Seed {
    /// The same seed gives the same result [default: a random one, shown on standard error]
    #[arg(long, number = "S")]
    seed: Option<Number>,
}

impl Seed {
    /// The seed given, or a fresh one, which is shown so that the run can be repeated.
    pub fn get(&self) -> u64 {
        self.seed.map(|seed| seed.0).unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(()) >> 32;
            note(&format!("seed: {seed}\n"));
            seed
        })
    }
}
