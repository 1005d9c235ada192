//! Answering whole files: the two judges and the checker. `docs/cli.md` and
//! `docs/problem-setting.md` describe each.

mod answers;
pub mod cases;
mod check;
mod judge;
mod reply;

use std::io;

pub use answers::{Answers, Feed, answering};
pub use check::{MAX_SHOWN, Ruling, check};
pub use judge::{Judge, judge_modulo, write_verdict};

use crate::input;

/// Why a judge stopped short.
#[derive(Debug)]
pub enum JudgeError {
    Input(input::Error),
    /// The numbers do not fit their counts or their layout, so any case may have been misread.
    Misfit(input::Error),
    /// A valid position is past a limit. `case` says which, if the file has cases.
    Limit {
        case: Option<u64>,
        error: nimsolve::Error,
    },
    /// A case for the checker needs a search, and has more than `limit` heaps, counting empty ones.
    TooLongToSearch {
        case: u64,
        limit: usize,
    },
    Write(io::Error),
}

impl From<input::Error> for JudgeError {
    fn from(error: input::Error) -> Self {
        Self::Input(error)
    }
}

/// The error for `case` being past a limit.
fn past_limit(case: cases::Case) -> impl FnOnce(nimsolve::Error) -> JudgeError {
    move |error| JudgeError::Limit { case: Some(case.number), error }
}

/// Writes `numbers` as one line, with single spaces between them.
pub fn write_line(out: &mut impl io::Write, numbers: &[u64]) -> io::Result<()> {
    let mut digits = core::fmt::NumBuffer::new();
    for (index, &number) in numbers.iter().enumerate() {
        if index > 0 {
            out.write_all(b" ")?;
        }
        out.write_all(number.format_into(&mut digits).as_bytes())?;
    }
    out.write_all(b"\n")
}

/// What a move in Moore's Nim takes, such as "1 from heap 2 and 3 from heap 4".
pub fn describe_move(before: &[u64], after: &[u64]) -> String {
    let mut takes = (1u64..).zip(before.iter().zip(after)).filter(|(_, (old, new))| old != new);
    let describe =
        |(heap, (old, new)): (u64, (&u64, &u64))| format!("{} from heap {heap}", old - new);
    let mut parts: Vec<_> = takes.by_ref().take(8).map(describe).collect();
    match takes.count() {
        0 => {}
        1 => parts.push("from 1 more heap".into()),
        more => parts.push(format!("from {more} more heaps")),
    }
    match parts.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => parts.concat(),
    }
}
