//! `moore check`, which is called as a testlib checker is, and ends as one does.

use std::io;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use clap::Args;

use super::{TestNames, save};
use crate::contest::{self, Ruling};
use crate::failure::{Failure, note};
use crate::options::{Layout, Steps, Variant};
use crate::source::Source;

/// The exit code for whatever is not the contestant's fault.
pub const NOT_JUDGED: u8 = Outcome::NotJudged as u8;

#[derive(Args)]
#[command(after_help = "Example:
    $ printf '1\\n2 2\\n5 5\\n' > case.in
    $ echo First 0 0 | nimsolve moore check case.in -
    accepted: 1 case

With -appes, REPORT is testlib's XML.
Exit codes follow testlib: 0 accepted; 1 wrong answer; 2 malformed OUTPUT; 3 any other failure.")]
pub struct Check {
    /// The judge input
    input: PathBuf,
    /// The contestant's output
    output: PathBuf,
    /// Not read: the checker works the verdicts out itself
    answer: Option<PathBuf>,
    /// A file to write the message to, as well as standard error
    report: Option<PathBuf>,
    #[command(flatten)]
    layout: Layout,
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    steps: Steps,
    #[command(flatten)]
    #[allow(dead_code)]
    test_names: TestNames,
    // testlib's `-appes` has a single dash, so to clap it is `-a` with the value `ppes`.
    #[arg(short, short_alias = 'A', value_parser = ["ppes"], ignore_case = true, hide = true)]
    appes: Option<String>,
}

/// How a check ends, with testlib's exit codes.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Accepted = 0,
    WrongAnswer = 1,
    Malformed = 2,
    NotJudged = 3,
}

impl Outcome {
    /// The start of the message, and the name in an XML report.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("accepted: ", "accepted"),
            Self::WrongAnswer => ("wrong answer: ", "wrong-answer"),
            Self::Malformed => ("malformed output: ", "presentation-error"),
            Self::NotJudged => ("nimsolve: ", "fail"),
        }
    }
}

impl Check {
    pub fn run(&self) -> Result<(), Failure> {
        let (outcome, message) =
            self.rule().unwrap_or_else(|failure| (Outcome::NotJudged, failure.message));
        let (heading, name) = outcome.names();
        let line = format!("{heading}{message}\n");
        note(&line);
        if let Some(report) = &self.report {
            let text = if self.appes.is_some() { xml(name, &message) } else { line };
            save(report, text).map_err(|failure| Failure { code: NOT_JUDGED, ..failure })?;
        }
        match outcome {
            Outcome::Accepted => Ok(()),
            _ => Err(Failure::new(outcome as u8, "")),
        }
    }

    /// The outcome, and the reason for it. A [`Failure`] is never the contestant's.
    fn rule(&self) -> Result<(Outcome, String), Failure> {
        self.check_paths()?;
        let input = Source::text(Some(&self.input))?;
        // A missing OUTPUT is the contestant's fault only if INPUT is sound, so that is still read.
        let (name, output, missing) = match Source::text(Some(&self.output)) {
            Ok(output) => (output.name, output.bytes, None),
            Err(failure) => (String::new(), Box::new(io::empty()) as _, Some(failure)),
        };
        let (rules, solver) = (self.variant.rules(NonZero::<u64>::MIN), self.steps.moore_solver());
        let ruling = contest::check(input.bytes, output, rules, self.layout.k(), solver);
        let ruling = ruling.map_err(|failure| Failure::judging(&input.name, failure))?;
        if let Some(failure) = missing {
            return Ok((Outcome::Malformed, failure.message));
        }
        Ok(match ruling {
            Ruling::Accepted { cases: 1 } => (Outcome::Accepted, "1 case".into()),
            Ruling::Accepted { cases } => (Outcome::Accepted, format!("{cases} cases")),
            Ruling::Wrong { case, reason } => {
                (Outcome::WrongAnswer, format!("case {case}: {reason}"))
            }
            Ruling::Malformed(error) => (Outcome::Malformed, Failure::input(&name, &error).message),
        })
    }

    fn check_paths(&self) -> Result<(), Failure> {
        let stdin = Path::new("-");
        if self.input == stdin && self.output == stdin {
            return Err(Failure::new(NOT_JUDGED, "INPUT and OUTPUT cannot both be standard input"));
        }
        // Called in Kattis's way, the checker would take the jury's answer for OUTPUT, and accept.
        let mut paths = [&self.output].into_iter().chain(&self.answer);
        if let Some(folder) = paths.find(|&path| path != stdin && path.is_dir()) {
            let message = format!(
                "{} is a directory. Kattis and DOMjudge pass INPUT ANSWER FEEDBACK_DIR, so they \
                 need a wrapper that runs `nimsolve moore check INPUT -`",
                folder.display()
            );
            return Err(Failure::new(NOT_JUDGED, message));
        }
        Ok(())
    }
}

/// testlib's report. Its encoding is not UTF-8, so all but ASCII is written as a reference.
fn xml(outcome: &str, message: &str) -> String {
    let escape = |next: char| match next {
        ' '..='~' if !"<>&\"".contains(next) => next.to_string(),
        _ => format!("&#{};", u32::from(next)),
    };
    let message: String = message.chars().map(escape).collect();
    let declaration = r#"<?xml version="1.0" encoding="windows-1251"?>"#;
    format!("{declaration}<result outcome = \"{outcome}\">{message}</result>\n")
}
