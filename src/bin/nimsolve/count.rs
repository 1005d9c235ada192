//! `count`, for both games.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};

use clap::{ArgGroup, Args};
use nimsolve::Error;
use nimsolve::modulo::{Explained, MAX_BOUND, Share};
use nimsolve::moore::{Positions, Rules};
use nimsolve::ring::{Count, Exact, Mod64, Ring};

use crate::failure::{self, Failure, PAST_LIMIT};
use crate::input::Item;
use crate::json::{self, Position, Quoted};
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
    /// Show each losing set, and the number of boards that have exactly its numbers
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    counting: Counting,
}

impl ModuloCount {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let bounds = source::list(&self.bounds, Item::Bound)?;
        match self.counting.modulus {
            Some(m) => self.answer(&Mod64(m.0), &bounds, out),
            None => self.answer(&Exact, &bounds, out),
        }
    }

    fn answer(
        &self,
        ring: &impl Ring<Number: Display>,
        bounds: &[u64],
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        let (counting, mut solver) = (&self.counting, self.counting.steps.modulo_solver());
        let hint = match bounds.iter().all(|&bound| bound >= 12)
            && bounds.iter().any(|&bound| bound > MAX_BOUND)
        {
            true => format!(", and bounds up to {MAX_BOUND} need fewer"),
            false => counting.hint().into(),
        };
        let refusal = refusal(&hint);
        if !self.explain {
            return Ok(counting.print(solver.count(ring, bounds).map_err(refusal)?, None, out)?);
        }
        let Explained { count, shares, .. } = solver.explain(ring, bounds).map_err(&refusal)?;
        if counting.json {
            return Ok(counting.print(count, Some(&shares.map_err(refusal)?), out)?);
        }
        // The count goes out first, so that a refusal to explain it does not lose it.
        counting.print(count, None, out)?;
        Ok(write_shares(out, &shares.map_err(refusal)?)?)
    }
}

/// The lines of `--explain`: each losing set, and the number of boards that show it.
pub fn write_shares(out: &mut impl Write, shares: &[Share<impl Display>]) -> io::Result<()> {
    shares
        .iter()
        .try_for_each(|it| writeln!(out, "{:?}: {}", BTreeSet::from_iter(&it.set), it.boards))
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
        let refusal = refusal(counting.hint());
        Ok(match counting.modulus {
            Some(m) => {
                let count = solver.count(&Mod64(m.0), &rules, positions);
                counting.print(count.map_err(refusal)?, None, out)
            }
            None => {
                let count = solver.count(&Exact, &rules, positions);
                counting.print(count.map_err(refusal)?, None, out)
            }
        }?)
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
struct Json<'a, T> {
    total: T,
    first: T,
    second: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    sets: Option<Vec<JsonShare<'a, T>>>,
}

#[derive(serde::Serialize)]
struct JsonShare<'a, T> {
    set: Position<'a>,
    boards: T,
}

impl Counting {
    /// How a count that is refused might come within reach.
    fn hint(&self) -> &'static str {
        if self.modulus.is_none() { ", and --mod needs fewer" } else { "" }
    }

    /// Prints the count that was asked for, or in JSON all three, with any `shares`.
    fn print<N: Display>(
        &self,
        Count { total, first, second }: Count<N>,
        shares: Option<&[Share<N>]>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        if !self.json {
            return writeln!(out, "{}", if self.losing { second } else { first });
        }
        let sets = shares.map(|shares| {
            let shares = shares.iter();
            shares
                .map(|it| JsonShare { set: Position(&it.set), boards: Quoted(&it.boards) })
                .collect()
        });
        let [total, first, second] = [&total, &first, &second].map(Quoted);
        json::write(out, &Json { total, first, second, sets })
    }
}

/// Words a solver's refusal, with a `hint` on how to need fewer steps.
fn refusal(hint: &str) -> impl Fn(Error) -> Failure {
    move |error| match error {
        Error::TooManySteps { .. } => Failure::new(PAST_LIMIT, failure::limit(error) + hint),
        _ => error.into(),
    }
}
