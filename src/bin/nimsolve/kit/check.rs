//! `moore check`.

use std::fs;
use std::io;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use nimsolve::contest::{self, Ruling};
use usage_rs::Args;

use crate::failure::{Failure, note};
use crate::options::{Steps, Variant};
use crate::source::Source;

// The exit codes of `check` are testlib's.
const WRONG_ANSWER: u8 = 1;
const MALFORMED: u8 = 2;
pub const NOT_JUDGED: u8 = 3;

/// Check the output of `judge --moves`, accepting any winning move
#[derive(Args)]
#[usage(args_override_self = false)]
#[usage(after_help = "Example:
    $ printf '1\\n2 2\\n5 5\\n' > case.in
    $ echo First 0 0 | nimsolve moore check case.in -
    accepted: 1 case

Exit codes follow testlib: 0 accepted; 1 wrong answer; 2 malformed OUTPUT; 3 any other failure.")]
pub struct Check {
    /// The judge input
    input: PathBuf,
    /// The contestant's output
    output: PathBuf,
    /// Ignored: the checker works the verdicts out itself
    #[allow(dead_code, reason = "judges pass it")]
    answer: Option<PathBuf>,
    /// A file to write the message to, as well as standard error
    report: Option<PathBuf>,
    #[usage(flatten)]
    variant: Variant,
    #[usage(flatten)]
    steps: Steps,
}

impl Check {
    pub fn run(&self) -> Result<(), Failure> {
        check(self)
    }
}

/// Every ruling is a message and an exit code, so even "accepted" leaves as a [`Failure`].
fn check(args: &Check) -> Result<(), Failure> {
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
    let (rules, solver) = (args.variant.rules(NonZero::<u64>::MIN), args.steps.moore_solver());
    let ruling = contest::check(input.bytes, output, rules, None, solver);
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
