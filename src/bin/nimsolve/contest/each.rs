//! Answers a stream of positions, one a line.

use std::io::{self, Read, Write};

use super::answers::{Answers, answering};
use super::{JudgeError, Subject};
use crate::input::Lines;

/// Why a line got no answer.
#[derive(Debug)]
pub enum Stop {
    Write(io::Error),
    Limit(nimsolve::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}

impl From<nimsolve::Error> for Stop {
    fn from(error: nimsolve::Error) -> Self {
        Self::Limit(error)
    }
}

/// Calls `answer` with the list on each line of `source` that is not blank.
///
/// Only one line is held at a time. What `answer` writes reaches `out` before any wait for input,
/// and before any failure.
pub fn each_line<W: Write>(
    source: impl Read,
    out: W,
    mut answer: impl FnMut(&[u64], &mut Answers<W>) -> Result<(), Stop>,
) -> Result<(), JudgeError> {
    answering(source, out, |source, out| {
        let mut lines = Lines::new(source);
        while let Some(list) = lines.next_list()? {
            answer(list, &mut out.borrow_mut()).map_err(|stop| match stop {
                Stop::Write(error) => JudgeError::Write(error),
                Stop::Limit(error) => JudgeError::Limit(Subject::Line(lines.line()), error),
            })?;
        }
        Ok(())
    })
}
