//! `moore check`, which is called as a testlib checker is, and ends as one does.

use std::fs::{self, File};
use std::io::{self, Read};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use clap::Args;

use super::{TestNames, cannot_write, save};
use crate::contest::{self, Ruling};
use crate::failure::{Failure, note};
use crate::options::{Layout, Steps, Variant};
use crate::source::Source;

/// The exit code for whatever is not the contestant's fault.
const NOT_JUDGED: u8 = Outcome::NotJudged as u8;

const XML_START: &str = r#"<?xml version="1.0" encoding="windows-1251"?><result outcome = "#;

#[derive(Args)]
#[command(after_help = "Example:
    $ printf '1\\n2 2\\n5 5\\n' > case.in
    $ echo First 0 0 | nimsolve moore check case.in -
    ok 1 case

With -appes, REPORT is testlib's XML.
Exit codes follow testlib: 0 accepted; 1 wrong answer; 2 malformed OUTPUT; 3 any other failure.")]
pub struct Check {
    /// The judge input
    input: PathBuf,
    /// The contestant's output
    output: PathBuf,
    /// The jury's verdicts, which must be the checker's own; ignored if missing or empty
    answer: Option<PathBuf>,
    /// A file to write the message to; it may replace only an empty file or an earlier report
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
    const ALL: [Self; 4] = [Self::Accepted, Self::WrongAnswer, Self::Malformed, Self::NotJudged];

    /// testlib's start of the message, and its name in an XML report.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("ok ", "accepted"),
            Self::WrongAnswer => ("wrong answer ", "wrong-answer"),
            Self::Malformed => ("wrong output format ", "presentation-error"),
            Self::NotJudged => ("FAIL ", "fail"),
        }
    }
}

/// `failure` as a checker ends with it. The usual code for bad usage would blame the contestant.
pub fn not_judged(failure: Failure) -> Failure {
    Failure { code: NOT_JUDGED, heading: Outcome::NotJudged.names().0, ..failure }
}

impl Check {
    pub fn run(&self) -> Result<(), Failure> {
        let (outcome, message) =
            self.rule().unwrap_or_else(|failure| (Outcome::NotJudged, failure.message));
        let (heading, name) = outcome.names();
        let line = format!("{heading}{message}\n");
        if let Some(report) = &self.report {
            let text = if self.appes.is_some() { &xml(name, &message) } else { &line };
            check_replaceable(report).and_then(|()| save(report, text)).map_err(not_judged)?;
        }
        note(&line);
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
        let (answer_name, answer) = match &self.answer {
            Some(path) if path == "-" || !matches!(path.try_exists(), Ok(false)) => {
                Source::text(Some(path)).map(|answer| (answer.name, answer.bytes))?
            }
            _ => (String::new(), Box::new(io::empty()) as _),
        };
        let (rules, k) = (self.variant.rules(NonZero::<u64>::MIN), self.layout.k());
        let solver = &mut self.steps.moore_solver();
        let ruling = contest::check(input.bytes, output, answer, rules, k, solver);
        let ruling = ruling.map_err(|failure| Failure::judging(&input.name, failure))?;
        Ok(match (ruling, missing) {
            (Ruling::BadAnswer(error), _) => return Err(Failure::input(&answer_name, &error)),
            (_, Some(failure)) => (Outcome::Malformed, failure.message),
            (Ruling::Accepted { cases: 1 }, _) => (Outcome::Accepted, "1 case".into()),
            (Ruling::Accepted { cases }, _) => (Outcome::Accepted, format!("{cases} cases")),
            (Ruling::Wrong { case, reason }, _) => {
                (Outcome::WrongAnswer, format!("case {case}: {reason}"))
            }
            (Ruling::Malformed(error), _) => {
                (Outcome::Malformed, Failure::input(&name, &error).message)
            }
        })
    }

    fn check_paths(&self) -> Result<(), Failure> {
        let paths = || [&self.input, &self.output].into_iter().chain(&self.answer);
        if paths().filter(|&path| path == "-").count() > 1 {
            let message = "only one of INPUT, OUTPUT and ANSWER can be standard input";
            return Err(Failure::new(NOT_JUDGED, message));
        }
        // Called in Kattis's way, the checker would take the jury's answer for OUTPUT, and accept.
        if let Some(folder) = paths().skip(1).find(|&path| path != "-" && path.is_dir()) {
            let message = format!(
                "{} is a directory. Kattis and DOMjudge pass INPUT ANSWER FEEDBACK_DIR, so they \
                 need a wrapper that runs `nimsolve moore check INPUT - ANSWER`",
                folder.display()
            );
            return Err(Failure::new(NOT_JUDGED, message));
        }
        Ok(())
    }
}

/// Refuses a `report` that would replace anything but an empty file or an earlier report. A shell's
/// `*` can put any file in that place.
fn check_replaceable(report: &Path) -> Result<(), Failure> {
    /// No report is this long.
    const LONGEST: u64 = 1 << 16;

    if !fs::metadata(report).is_ok_and(|old| old.is_file() && old.len() > 0) {
        return Ok(());
    }
    let mut old = Vec::new();
    let read = File::open(report).and_then(|file| file.take(LONGEST).read_to_end(&mut old));
    read.map_err(|error| cannot_write(report, &error))?;
    let mut starts = Outcome::ALL.iter().map(|outcome| outcome.names().0).chain([XML_START]);
    let is_one_line = old.iter().position(|&byte| byte == b'\n') == old.len().checked_sub(1);
    if is_one_line && starts.any(|start| old.starts_with(start.as_bytes())) {
        return Ok(());
    }
    let message = format!(
        "{} is not a report, so it was not replaced; the arguments are INPUT OUTPUT [ANSWER [REPORT]]",
        report.display()
    );
    Err(Failure::new(NOT_JUDGED, message))
}

/// testlib's report. Its encoding is not UTF-8, so all but ASCII is written as a reference.
fn xml(outcome: &str, message: &str) -> String {
    let escape = |next: char| match next {
        ' '..='~' if !"<>&\"".contains(next) => next.to_string(),
        _ => format!("&#{};", u32::from(next)),
    };
    let message: String = message.chars().map(escape).collect();
    format!("{XML_START}\"{outcome}\">{message}</result>\n")
}
