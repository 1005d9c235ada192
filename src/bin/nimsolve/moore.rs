//! `moore judge`, `solve` and `count`.

use std::io::{self, Write};
use std::num::NonZero;

use nimsolve::contest::{self, describe_move, write_line};
use nimsolve::input::Item;
use nimsolve::moore::{self, Formula, Positions, Rules, Solution, Solver};
use nimsolve::ring::{Exact, Mod64};

use crate::args::{MooreCount, MooreJudge, MooreSolve};
use crate::columns;
use crate::failure::Failure;
use crate::report::{self, Position, Quoted};
use crate::source::{self, Source};

pub fn judge(args: &MooreJudge, out: &mut impl Write) -> Result<(), Failure> {
    let Source { name, interactive, bytes } = Source::text(args.file.file.as_deref())?;
    let (rules, solver) =
        (args.variant.rules(NonZero::<u64>::MIN), Solver::new(args.steps.limit()));
    let mut judge = contest::MooreJudge { rules, moves: args.moves, interactive, solver };
    judge.run(bytes, out).map_err(|failure| Failure::judging(&name, failure))
}

pub fn count(args: &MooreCount, out: &mut impl Write) -> Result<(), Failure> {
    let &MooreCount { k, heaps, misere, ref counting, .. } = args;
    let positions = match args.total {
        Some(total) => Positions::Summing { heaps, total },
        None => Positions::UpTo { heaps, max: args.max.unwrap_or_default() },
    };
    let steps = counting.steps.limit();
    Ok(match counting.modulus {
        Some(m) => {
            report::count(out, counting, &moore::count(&Mod64(m), k, misere, positions, steps)?)
        }
        None => {
            let count = moore::count(&Exact, k, misere, positions, steps);
            report::count(out, counting, &count.map_err(Failure::exact_count)?)
        }
    }?)
}

#[derive(serde::Serialize)]
struct Json<'a> {
    winner: &'a str,
    after: Option<Position<'a>>,
    method: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    grundy: Option<Quoted<u128>>,
}

pub fn solve(args: &MooreSolve, out: &mut impl Write) -> Result<(), Failure> {
    let (heaps, rules) = (source::list(&args.heaps, Item::Number)?, args.variant.rules(args.k));
    let (mut solver, mut buffer) = (Solver::new(args.steps.limit()), vec![0; heaps.len()]);
    let Solution { winner, after, method } = solver.solve(&rules, &heaps, &mut buffer)?;
    drop(solver); // A search for the Grundy value may need the memory.
    let grundy =
        || args.grundy.then(|| moore::grundy(&rules, &heaps, args.steps.limit())).transpose();
    if args.json {
        let (winner, method) = (winner.as_str(), report::method(method));
        let grundy = grundy()?.map(|(value, _)| Quoted(value));
        return Ok(report::json(
            out,
            &Json { winner, after: after.map(Position), method, grundy },
        )?);
    }
    writeln!(out, "{winner}")?;
    if let Some(after) = after {
        write!(out, "Take {}, which leaves ", describe_move(&heaps, after))?;
        write_line(out, after)?;
    }
    explain(out, &rules, &heaps, after.is_some())?;
    out.flush()?;
    if let Some((value, method)) = grundy()? {
        writeln!(out, "\nGrundy value, by {}: {value}", report::method(method))?;
    }
    Ok(())
}

/// Says what decides `heaps`, and shows the figures that it goes by.
fn explain(out: &mut impl Write, rules: &Rules, heaps: &[u64], won: bool) -> io::Result<()> {
    let Some(formula) = rules.formula(heaps) else {
        let found = if won {
            "that move leaves a lost position"
        } else {
            "every move leaves a won position"
        };
        return writeln!(out, "By search, as no formula covers this position: {found}.");
    };
    let (k, period) = (rules.k, u128::from(rules.k.get()) + 1);
    let take_period = rules.max_take.map_or(0, |limit| u128::from(limit.get()) + 1);
    let reduced: Vec<_> = heaps.iter().map(|&heap| rules.reduced(heap)).collect();
    write!(out, "By formula: ")?;
    if reduced != heaps {
        write!(out, "with each heap taken mod L + 1 = {take_period}, ")?;
    }
    match formula {
        Formula::GameOver if rules.misere => {
            writeln!(out, "there is no move, which wins in misère play.")
        }
        Formula::GameOver => writeln!(out, "there is no move, which loses."),
        Formula::Columns => {
            writeln!(
                out,
                "a position is lost when every bit column has a multiple of k + 1 = {period} ones."
            )?;
            if rules.misere {
                writeln!(out, "In misère play, that holds as long as some heap is above 1.")?;
            }
            writeln!(out)?;
            columns::draw(out, &reduced, k)
        }
        Formula::MisereOnes => writeln!(
            out,
            "no heap is above 1, so a position is lost when its number of ones is 1 mod k + 1 = \
             {period}. Here that number is {}.",
            reduced.iter().sum::<u64>()
        ),
        Formula::EqualRemainders => writeln!(
            out,
            "with at most k + 1 = {period} non-empty heaps, a position is lost when {period} \
             heaps, counting empty ones, have the same remainder mod L + 1 = {take_period}."
        ),
        Formula::EmptyK => writeln!(
            out,
            "with fewer than 2k non-empty heaps, emptying k = {k} of them leaves too few for a \
             move."
        ),
        Formula::LevelK => writeln!(
            out,
            "with 2k non-empty heaps, a position is lost when fewer than k = {k} of them are above \
             the smallest."
        ),
    }
}
