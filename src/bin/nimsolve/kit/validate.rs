//! The strict reading of a contest input: plain digits, single spaces, LF, and the constraints.

use std::io::Read;
use std::path::PathBuf;

use clap::Args;

use super::limits::{Limits, ModuloLimits, MooreLimits};
use super::{TestNames, save};
use crate::failure::{FOUND_WRONG, Failure};
use crate::input::{Error, Place, Strict};
use crate::options::File;
use crate::source::Source;

#[derive(Args)]
#[command(after_help = "Example:
    $ printf '2\\n5 10\\n' | nimsolve modulo validate --max 10")]
pub struct ModuloValidate {
    #[command(flatten)]
    limits: ModuloLimits,
    #[command(flatten)]
    job: Job,
}

impl ModuloValidate {
    pub fn run(&self) -> Result<(), Failure> {
        self.job.run(|source| validate_modulo(source, self.limits.get()))
    }
}

#[derive(Args)]
#[command(after_help = "Example:
    $ nimsolve moore gen --seed 1 --max 100 | nimsolve moore validate --max 100")]
pub struct MooreValidate {
    #[command(flatten)]
    limits: MooreLimits,
    #[command(flatten)]
    job: Job,
}

impl MooreValidate {
    pub fn run(&self) -> Result<(), Failure> {
        self.job.run(|source| validate_moore(source, self.limits.get()))
    }
}

#[derive(Args)]
struct Job {
    #[command(flatten)]
    file: File,
    #[command(flatten)]
    #[allow(dead_code)]
    test_names: TestNames,
    /// As for testlib: a valid input leaves this log, empty
    #[arg(long = "testOverviewLogFileName", value_name = "LOG")]
    overview: Option<PathBuf>,
}

impl Job {
    fn run(&self, validate: impl Fn(Box<dyn Read>) -> Result<(), Error>) -> Result<(), Failure> {
        let Source { name, bytes, .. } = Source::raw(self.file.file.as_deref())?;
        validate(bytes).map_err(|error| match error {
            Error::Fault(_) => Failure { code: FOUND_WRONG, ..Failure::input(&name, &error) },
            _ => Failure::input(&name, &error),
        })?;
        // To testlib, these two names are streams and not files.
        let is_file = |path: &&PathBuf| !matches!(path.to_str(), Some("stdout" | "stderr"));
        self.overview.as_ref().filter(is_file).map_or(Ok(()), |path| save(path, ""))
    }
}

/// Checks raw bytes against ARC134 E's format.
fn validate_modulo(source: impl Read, limits: Limits) -> Result<(), Error> {
    let mut file = Strict::new(source);
    let len = file.number(format_args!("N"), &(1..=limits.size))?;
    file.separator('\n')?;
    file.line("bound", len, &(1..=limits.max))?;
    file.end()
}

/// Checks raw bytes against the format of Moore's Nim.
fn validate_moore(source: impl Read, limits: Limits) -> Result<(), Error> {
    let mut file = Strict::new(source);
    let (all, mut used) = (limits.total, 0);
    let cases = file.number(format_args!("T"), &(1..=limits.cases))?;
    file.separator('\n')?;
    for case in 1..=cases {
        let len = file.number(format_args!("N for case {case}"), &(1..=limits.size))?;
        used += u128::from(len);
        if used > all.into() {
            let place = Place { line: file.line_number(), column: 1 };
            let expected = format!("at most {all} heaps in all");
            return Err(Error::fault(place, expected, format!("{used} by case {case}")));
        }
        if limits.k.is_none() {
            file.separator(' ')?;
            file.number(format_args!("k for case {case}"), &(1..=len))?;
        }
        file.separator('\n')?;
        file.line("heap", len, &(0..=limits.max))?;
    }
    file.end()
}
