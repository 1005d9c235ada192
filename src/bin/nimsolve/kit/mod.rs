//! The problem setter's commands: `gen`, `validate` and `check`. `docs/problem-setting.md` is their
//! manual.

pub mod check;
pub mod generate;
mod limits;
pub mod validate;

use std::path::Path;
use std::{fs, io};

use clap::{Args, ValueHint};

use crate::failure::{BAD, Failure};

// What a judge built on testlib tells validators and checkers about a test.
#[derive(Args)]
#[allow(dead_code, reason = "they are accepted and ignored")]
struct TestNames {
    /// Ignored: a judge may pass it, as to a testlib program
    #[arg(long, value_name = "NAME", value_hint = ValueHint::Other)]
    testset: Option<String>,
    /// Ignored: a judge may pass it, as to a testlib program
    #[arg(long, value_name = "NAME", value_hint = ValueHint::Other)]
    group: Option<String>,
}

fn save(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
    fs::write(path, bytes).map_err(|error| cannot_write(path, &error))
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::new(BAD, format!("cannot write {}: {error}", path.display()))
}
