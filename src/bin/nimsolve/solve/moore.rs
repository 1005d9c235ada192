//! `moore solve`.

use std::ffi::OsString;
use std::io::Write;

use clap::Args;
use nimsolve::moore::{Rules, Solver};
use nimsolve::{Method, Solution};

use super::reason;
use crate::contest::{describe_move, write_line, write_verdict};
use crate::failure::Failure;
use crate::input::Item;
use crate::json::{self, Position, Quoted};
use crate::options::{NumberArg, Positive, Steps, Variant};
use crate::source;

#[derive(Args)]
#[command(after_help = "Example:
    $ nimsolve moore solve -k 2 3 4 5 | head -n 2
    First
    Take 1 from heap 2 and 2 from heap 3, which leaves 3 3 3")]
pub struct MooreSolve {
    /// The most heaps that a move takes from
    #[arg(short, number = "K")]
    k: Positive,
    /// The heaps [default: read from standard input]
    #[arg(number = "HEAP")]
    heaps: Vec<OsString>,
    /// Read a position from each line of standard input, and answer each in one line
    #[arg(long, conflicts_with = "heaps")]
    each: bool,
    /// Give the Grundy value too
    #[arg(long, conflicts_with = "misere")]
    grundy: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    steps: Steps,
}

#[derive(serde::Serialize)]
struct Json<'a> {
    winner: &'a str,
    after: Option<Position<'a>>,
    method: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    grundy: Option<Quoted<u128>>,
}

impl MooreSolve {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let (rules, solver) = (&self.variant.rules(self.k.0), &mut self.steps.moore_solver());
        let list = || source::list(&self.heaps, Item::Number);
        match (self.each, self.json) {
            (true, true) => super::each(out, |heaps, out| self.json(solver, rules, heaps, out)),
            (true, false) if self.grundy => super::each(out, |heaps, out| {
                Ok(writeln!(out, "{}", solver.grundy(rules, heaps)?.value)?)
            }),
            (true, false) => {
                super::each(out, |heaps, out| Ok(write_verdict(out, solver.winner(rules, heaps)?)?))
            }
            (false, true) => self.json(solver, rules, &list()?, out),
            (false, false) => self.text(solver, rules, &list()?, out),
        }
    }

    fn json(
        &self,
        solver: &mut Solver,
        rules: &Rules,
        heaps: &[u64],
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        let Solution { winner, winning_move, method, .. } = solver.solve(rules, heaps)?;
        let grundy = self.grundy.then(|| solver.grundy(rules, heaps)).transpose()?;
        let object = Json {
            winner: winner.as_str(),
            after: winning_move.as_deref().map(Position),
            method: grundy
                .map(|it| it.method)
                .filter(|&it| it == Method::Search)
                .unwrap_or(method)
                .as_str(),
            grundy: grundy.map(|grundy| Quoted(grundy.value)),
        };
        Ok(json::write(out, &object)?)
    }

    fn text(
        &self,
        solver: &mut Solver,
        rules: &Rules,
        heaps: &[u64],
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        describe(solver, rules, heaps, out)?;
        if self.grundy {
            out.flush()?;
            let grundy = solver.grundy(rules, heaps)?;
            writeln!(out, "\nGrundy value, by {}: {}", grundy.method.as_str(), grundy.value)?;
        }
        Ok(())
    }
}

/// Writes the verdict, a winning move if there is one, and the reason.
pub fn describe(
    solver: &mut Solver,
    rules: &Rules,
    heaps: &[u64],
    out: &mut impl Write,
) -> Result<(), Failure> {
    let Solution { winner, winning_move, .. } = solver.solve(rules, heaps)?;
    writeln!(out, "{winner}")?;
    if let Some(after) = &winning_move {
        write!(out, "Take {}, which leaves ", describe_move(heaps, after))?;
        write_line(out, after)?;
    }
    Ok(reason::explain(out, rules, heaps, winning_move.as_deref())?)
}
