//! `count`, for both games.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::Write;

use clap::{ArgGroup, Args};
use nimsolve::Error;
use nimsolve::modulo::MAX_BOUND;
use nimsolve::moore::{Positions, Rules};
use nimsolve::ring::{Count, Exact, Mod64};

use crate::failure::{self, Failure, PAST_LIMIT};
use crate::input::Item;
use crate::json::{self, Quoted};
use crate::options::{Number, NumberArg, Positive, Steps};
use crate::source;

#[derive(Args)]
#[command(after_help = "Example:
    $ nimsolve modulo count --losing 200 200
    18")]
pub struct ModuloCount {
    /// The largest value of each number [default: read from standard input]
    #[arg(number = "BOUND")]
    bounds: Vec<OsString>,
    #[command(flatten)]
    counting: Counting,
}

impl ModuloCount {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let (bounds, counting) = (source::list(&self.bounds, Item::Bound)?, &self.counting);
        let mut solver = counting.steps.modulo_solver();
        let hint = match bounds.iter().all(|&bound| bound >= 12)
            && bounds.iter().any(|&bound| bound > MAX_BOUND)
        {
            true => format!(", and bounds up to {MAX_BOUND} need fewer"),
            false => counting.hint().into(),
        };
        match counting.modulus {
            Some(m) => counting.print(solver.count(&Mod64(m.0), &bounds), &hint, out),
            None => counting.print(solver.count(&Exact, &bounds), &hint, out),
        }
    }
}

#[derive(Args)]
#[command(group(ArgGroup::new("size").required(true)))]
#[command(after_help = "Example:
    $ nimsolve moore count -k 1 --heaps 3 --max 3 --losing
    16")]
pub struct MooreCount {
    /// The most heaps that a move takes from
    #[arg(short, number = "K")]
    k: Positive,
    /// The number of heaps, of which any may be empty
    #[arg(long, number = "N")]
    heaps: Number,
    /// Each heap has at most A stones
    #[arg(long, number = "A", group = "size")]
    max: Option<Number>,
    /// The heaps have exactly S stones in all
    #[arg(long, number = "S", group = "size")]
    total: Option<Number>,
    /// The player who cannot move wins
    #[arg(long)]
    misere: bool,
    #[command(flatten)]
    counting: Counting,
}

impl MooreCount {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let &Self { k, heaps: Number(heaps), misere, ref counting, .. } = self;
        let positions = match self.total {
            Some(Number(total)) => Positions::Summing { heaps, total },
            None => Positions::UpTo { heaps, max: self.max.map_or(0, |max| max.0) },
        };
        let (rules, mut solver) =
            (Rules { misere, ..Rules::new(k.0) }, counting.steps.moore_solver());
        match counting.modulus {
            Some(m) => {
                counting.print(solver.count(&Mod64(m.0), &rules, positions), counting.hint(), out)
            }
            None => counting.print(solver.count(&Exact, &rules, positions), counting.hint(), out),
        }
    }
}

#[derive(Args)]
struct Counting {
    /// Count Second's wins
    #[arg(long)]
    losing: bool,
    /// Reduce mod M, prime or not [default: count exactly]
    #[arg(long = "mod", number = "M")]
    modulus: Option<Positive>,
    /// Print one JSON object with all three counts
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    steps: Steps,
}

#[derive(serde::Serialize)]
struct Json<T> {
    total: T,
    first: T,
    second: T,
}

impl Counting {
    /// How a count that is refused might come within reach.
    fn hint(&self) -> &'static str {
        if self.modulus.is_none() { ", and --mod needs fewer" } else { "" }
    }

    fn print<N: Display>(
        &self,
        count: Result<Count<N>, Error>,
        hint: &str,
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        let Count { total, first, second } = count.map_err(|error| match error {
            Error::TooManySteps { .. } => Failure::new(PAST_LIMIT, failure::limit(error) + hint),
            _ => error.into(),
        })?;
        if self.json {
            let object =
                Json { total: Quoted(total), first: Quoted(first), second: Quoted(second) };
            return Ok(json::write(out, &object)?);
        }
        Ok(writeln!(out, "{}", if self.losing { second } else { first })?)
    }
}
