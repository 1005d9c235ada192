//! The problem setter's commands: `gen`, `validate` and `check`. `docs/problem-setting.md` is their
//! manual.

pub mod check;
pub mod generate;
mod limits;
pub mod validate;

use std::path::Path;
use std::{fs, io};

use usage_rs::Args;

use crate::failure::{BAD, Failure};

/// What Polygon tells validators and checkers about a test.
#[derive(Args)]
#[allow(dead_code, reason = "Polygon passes them")]
struct Polygon {
    /// Ignored: Polygon passes it
    #[usage(long, value_name = "NAME", allow_hyphen_values)]
    testset: Option<String>,
    /// Ignored: Polygon passes it
    #[usage(long, value_name = "NAME", allow_hyphen_values)]
    group: Option<String>,
}

fn save(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
    fs::write(path, bytes).map_err(|error| cannot_write(path, &error))
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::new(BAD, format!("cannot write {}: {error}", path.display()))
}
