//! The problem setter's commands: `gen`, `validate` and `check`.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::num::NonZero;
use std::path::Path;

use nimsolve::contest::{self, MOORE_LIMITS, Ruling, Size};
use nimsolve::input;
use nimsolve::moore::Solver;

use crate::args::{Check, File, ModuloGen, MooreGen, Seed};
use crate::failure::{BAD, FOUND_WRONG, Failure, note};
use crate::source::Source;

// The exit codes of `check` are testlib's.
const WRONG_ANSWER: u8 = 1;
const MALFORMED: u8 = 2;
pub const NOT_JUDGED: u8 = 3;

/// The seed given, or a fresh one, which is shown so that the run can be repeated.
pub fn seed(args: &Seed) -> u64 {
    args.seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) >> 32;
        note(&format!("seed: {seed}\n"));
        seed
    })
}

pub fn generate_modulo(args: &ModuloGen, out: &mut impl Write) -> Result<(), Failure> {
    Ok(contest::generate_modulo(seed(&args.seed), args.size, args.max, out)?)
}

pub fn generate_moore(args: &MooreGen, out: &mut impl Write) -> Result<(), Failure> {
    let (&MooreGen { cases, size, max, .. }, all) = (args, MOORE_LIMITS.numbers);
    if size + cases - 1 > all {
        let clash = format!(
            "--size {size} and --cases {cases} need more than the contest's {all} heaps in all"
        );
        return Err(Failure::new(BAD, clash + "; lower one of them"));
    }
    Ok(contest::generate_moore(seed(&args.seed), Size { cases, numbers: size, max }, out)?)
}

pub fn validate(
    file: &File,
    validator: fn(Box<dyn Read>) -> Result<(), input::Error>,
) -> Result<(), Failure> {
    let Source { name, bytes, .. } = Source::raw(file.file.as_deref())?;
    validator(bytes).map_err(|error| match error {
        input::Error::Fault(_) => Failure { code: FOUND_WRONG, ..Failure::input(&name, &error) },
        _ => Failure::input(&name, &error),
    })
}

/// Every ruling is a message and an exit code, so even "accepted" leaves as a [`Failure`].
pub fn check(args: &Check) -> Result<(), Failure> {
    let mut ending = rule(args).unwrap_or_else(|failure| Failure { code: NOT_JUDGED, ..failure });
    if let Some(report) = &args.report
        && let Err(error) = fs::write(report, ending.text())
    {
        note(&ending.text());
        ending = Failure::new(NOT_JUDGED, format!("cannot write {}: {error}", report.display()));
    }
    Err(ending)
}

fn rule(args: &Check) -> Result<Failure, Failure> {
    if args.input == Path::new("-") && args.output == Path::new("-") {
        return Err(Failure::new(NOT_JUDGED, "INPUT and OUTPUT cannot both be standard input"));
    }
    let input = Source::text(Some(&args.input))?;
    let malformed =
        |failure: Failure| Failure { code: MALFORMED, heading: "malformed output: ", ..failure };
    // A missing OUTPUT is the contestant's fault only if INPUT is sound, so that is still read.
    let (name, output, missing) = match Source::text(Some(&args.output)) {
        Ok(output) => (output.name, output.bytes, None),
        Err(failure) => (String::new(), Box::new(io::empty()) as _, Some(failure)),
    };
    let (rules, solver) =
        (args.variant.rules(NonZero::<u64>::MIN), Solver::new(args.steps.limit()));
    let ruling = contest::check(input.bytes, output, rules, solver);
    let ruling = ruling.map_err(|failure| Failure::judging(&input.name, failure))?;
    if let Some(failure) = missing {
        return Ok(malformed(failure));
    }
    Ok(match ruling {
        Ruling::Accepted { cases } => {
            let message = format!("{cases} case{}", if cases == 1 { "" } else { "s" });
            Failure { code: 0, heading: "accepted: ", message }
        }
        Ruling::Wrong { case, reason } => Failure {
            code: WRONG_ANSWER,
            heading: "wrong answer: ",
            message: format!("case {case}: {reason}"),
        },
        Ruling::Malformed(error) => malformed(Failure::input(&name, &error)),
    })
}
