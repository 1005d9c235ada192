//! `solve`: who wins a position, how, and why.

mod columns;
pub mod modulo;
pub mod moore;
pub mod reason;

use std::io::Write;

use crate::contest::{Answers, answering};
use crate::failure::{Failure, PAST_LIMIT};
use crate::input::Lines;
use crate::source::Source;

/// `--each`: calls `answer` with the list on each line of standard input that is not blank. What it
/// writes reaches `out` before any wait for input, and before any failure.
fn each<W: Write>(
    out: &mut W,
    mut answer: impl FnMut(&[u64], &mut Answers<&mut W>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let Source { name, feed, bytes } = Source::text(None)?;
    let (result, held) = answering(bytes, feed, &mut *out, |source, out| {
        let (mut lines, bad_input) = (Lines::new(source), |error| Failure::input(&name, &error));
        while let Some((line, list)) = lines.next_list().map_err(bad_input)? {
            answer(list, &mut out.borrow_mut()).map_err(|failure| match failure.code {
                PAST_LIMIT => failure.at(format!("{name}:{line}")),
                _ => failure,
            })?;
        }
        Ok(())
    })?;
    out.write_all(&held)?;
    result
}
