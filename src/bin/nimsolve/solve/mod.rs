//! `solve`: who wins a position, how, and why.

mod columns;
pub mod modulo;
pub mod moore;
pub mod reason;

use std::io::Write;

use crate::contest::{self, Answers, Stop};
use crate::failure::Failure;
use crate::source::Source;

/// `--each`: calls `answer` on the position on each line of standard input.
fn each<W: Write>(
    out: W,
    answer: impl FnMut(&[u64], &mut Answers<W>) -> Result<(), Stop>,
) -> Result<(), Failure> {
    let Source { name, bytes, .. } = Source::text(None)?;
    contest::each_line(bytes, out, answer).map_err(|failure| Failure::judging(&name, failure))
}
