//! How a run ends badly: a message and an exit code.

use std::fmt::Display;
use std::io::{self, Write};

use nimsolve::Error;

use crate::{contest, input};

/// `table verify` found a wrong entry, `validate` a fault, or `stress` a failure.
pub const FOUND_WRONG: u8 = 1;
/// Bad usage, bad input, or a failed read or write.
pub const BAD: u8 = 2;
/// Valid input that is past a stated limit.
pub const PAST_LIMIT: u8 = 3;

pub struct Failure {
    pub code: u8,
    pub heading: &'static str,
    /// Holds nothing that could drive a terminal. If it is empty, nothing is said.
    pub message: String,
}

impl Failure {
    pub fn new(code: u8, message: impl Display) -> Self {
        Self { code, heading: "nimsolve: ", message: printable(&message.to_string()) }
    }

    pub fn usage(text: &str) -> Self {
        let lines: Vec<_> = text.lines().map(printable).collect();
        Self { code: BAD, heading: "", message: lines.join("\n") }
    }

    /// An error in reading the file called `name`.
    pub fn input(name: &str, error: &input::Error) -> Self {
        match error {
            input::Error::Read(_) => Self::new(BAD, format!("cannot read {name}: {error}")),
            input::Error::TooLong { line } => {
                Self::new(PAST_LIMIT, format!("{name}:{line}: {error}"))
            }
            input::Error::Fault(fault) => {
                let input::Place { line, column } = fault.place;
                Self::new(BAD, format!("{name}:{line}:{column}: {error}"))
            }
        }
    }

    /// A failure to judge the file called `name`.
    pub fn judging(name: &str, failure: contest::JudgeError) -> Self {
        match failure {
            contest::JudgeError::Input(error) | contest::JudgeError::Misfit(error) => {
                Self::input(name, &error)
            }
            contest::JudgeError::Write(error) => error.into(),
            contest::JudgeError::Limit { case, error } => {
                let case = case.map_or(String::new(), |case| format!(" case {case}:"));
                Self::new(PAST_LIMIT, format!("{name}:{case} {}", limit(error)))
            }
            contest::JudgeError::TooLongToSearch { case, limit } => {
                let rule =
                    format!("the checker's limit for that is {limit} heaps, counting empty ones");
                Self::new(
                    PAST_LIMIT,
                    format!("{name}: case {case}: this needs a search, and {rule}"),
                )
            }
        }
    }

    /// The same failure, said to be at this `place`.
    pub fn at(self, place: impl Display) -> Self {
        Self::new(self.code, format!("{place}: {}", self.message))
    }

    /// Prints the message, and returns the exit code.
    pub fn report(self) -> u8 {
        if !self.message.is_empty() {
            note(&format!("{}{}\n", self.heading, self.message));
        }
        self.code
    }
}

/// A failed write of the answer.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            // The reader has all that it wants.
            io::ErrorKind::BrokenPipe => Self::new(0, ""),
            _ => Self::new(BAD, format!("cannot write the output: {error}")),
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::new(PAST_LIMIT, limit(error))
    }
}

pub fn limit(error: Error) -> String {
    match error {
        Error::TooManySteps { limit, .. } if limit < u64::MAX - 1 => {
            format!("{error}; --max-steps raises it")
        }
        Error::TooManyHeaps { .. } => format!("{error}, whatever --max-steps is"),
        _ => error.to_string(),
    }
}

/// Writes to standard error. If that fails, there is nowhere left to say so.
pub fn note(text: &str) {
    io::stderr().write_all(text.as_bytes()).ok();
}

/// `text` with its control and invisible characters escaped.
pub fn printable(text: &str) -> String {
    let shown = |next: char| match next {
        '\\' | '"' | '\'' => next.to_string(),
        _ => next.escape_debug().to_string(),
    };
    text.chars().map(shown).collect()
}
