//! `gen`: contest inputs that are hard to pass by luck. A seed gives the same bytes on every
//! platform.
//!
//! A *plan* says how to make one input, and each game has a table of plans. A suite has an input for
//! each plan, and a single file is made by the same code from one plan.

pub mod modulo;
pub mod moore;
mod suite;

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::limits::Limits;
use crate::contest::write_line;
use crate::failure::{Failure, PAST_LIMIT};
use crate::options::Seed;
use suite::Suite;

/// In a plan, as large as the limits allow.
pub const MOST: u64 = u64::MAX;
/// The most numbers in one input. Only one case at a time is held in memory.
const MAX_NUMBERS: u64 = 10_000_000;

#[derive(Args)]
struct Target {
    /// Write a whole contest's inputs and answers into this new or empty directory
    #[arg(long, value_name = "DIR")]
    suite: Option<PathBuf>,
    #[command(flatten)]
    seed: Seed,
}

impl Target {
    /// The seed, and the suite's directory if there is to be one.
    fn open(&self, limits: Limits) -> Result<(u64, Option<Suite>), Failure> {
        check_size(limits)?;
        let suite = self.suite.as_deref().map(Suite::create).transpose()?;
        Ok((self.seed.get(), suite))
    }
}

/// Refuses limits whose inputs would be too long to make.
pub fn check_size(limits: Limits) -> Result<(), Failure> {
    if limits.total > MAX_NUMBERS {
        let option = if limits.size > MAX_NUMBERS { "--size" } else { "--cases" };
        let message = format!("an input has at most {MAX_NUMBERS} numbers; lower {option}");
        return Err(Failure::new(PAST_LIMIT, message));
    }
    Ok(())
}

/// Writes N and any `k` on one line, and the N numbers on the next.
pub fn write_case(out: &mut impl Write, k: Option<u64>, numbers: &[u64]) -> io::Result<()> {
    match k {
        Some(k) => write_line(out, &[numbers.len() as u64, k])?,
        None => write_line(out, &[numbers.len() as u64])?,
    }
    write_line(out, numbers)
}
