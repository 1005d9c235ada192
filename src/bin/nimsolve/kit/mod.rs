//! The problem setter's commands: `gen`, `validate`, `check` and `stress`.
//! `docs/problem-setting.md` is their manual.

pub mod check;
pub mod generate;
mod limits;
pub mod stress;
pub mod validate;

use std::path::Path;
use std::{fs, io};

use clap::{Args, ValueHint};

use crate::failure::{BAD, Failure};

// The options by which a testlib validator or checker is told which test it has been given.
#[derive(Args)]
#[allow(dead_code, reason = "they are accepted and ignored")]
struct TestNames {
    /// Ignored: accepted for scripts that were written to call a testlib program
    #[arg(long, value_name = "NAME", value_hint = ValueHint::Other)]
    testset: Option<String>,
    /// Ignored: accepted for scripts that were written to call a testlib program
    #[arg(long, value_name = "NAME", value_hint = ValueHint::Other)]
    group: Option<String>,
}

fn save(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
    fs::write(path, bytes).map_err(|error| cannot_write(path, &error))
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::new(BAD, format!("cannot write {}: {error}", path.display()))
}
