//! Bytes to numbers. `docs/input.md` gives the rules.
//!
//! ```text
//! numbers        the numbers of a judge file, from the kernel and the lexer
//! kernel         converts many numbers at once, with vector instructions
//! list, strict   typed lists, and what `validate` accepts, from the lexer alone
//! lexer, token   what a number is
//! text, place    characters from a buffer, and their lines and columns
//! decode         UTF-16 and byte-order marks
//! ```

mod decode;
mod kernel;
mod lexer;
mod list;
mod numbers;
mod place;
mod strict;
mod text;
mod token;

use std::{fmt, io};

pub use decode::decode;
pub use lexer::Lexer;
pub use list::{Item, Lines, Origin, list, number};
pub use numbers::Numbers;
pub use place::Place;
pub use strict::Strict;
pub use token::{Kind, Token};

/// The most numbers that one list, or one case that needs a move, may hold: 256 MiB of them.
pub const MAX_HELD: usize = 1 << 25;

/// Why input gave no number.
#[derive(Debug)]
pub enum Error {
    Read(io::Error),
    Fault(Box<Fault>),
    /// There are more than [`MAX_HELD`] numbers to hold for the position on this line.
    TooLong {
        line: u64,
    },
}

/// Text that breaks the rules.
#[derive(Debug)]
pub struct Fault {
    pub place: Place,
    pub expected: String,
    pub found: String,
    /// Likely causes, each with its cure.
    pub advice: Vec<&'static str>,
}

impl Error {
    pub fn fault(place: Place, expected: impl Into<String>, found: impl Into<String>) -> Self {
        let (expected, found) = (expected.into(), found.into());
        Self::Fault(Box::new(Fault { place, expected, found, advice: Vec::new() }))
    }

    /// The same error, with one more piece of `advice` if it is a fault and `applies` holds.
    pub fn advising(mut self, applies: bool, advice: &'static str) -> Self {
        if applies && let Self::Fault(fault) = &mut self {
            fault.advice.push(advice);
        }
        self
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Read(error)
    }
}

/// What is wrong, but not where: only the caller knows what the place is in.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Read(error) => error.fmt(f),
            Self::Fault(fault) => {
                let Fault { expected, found, advice, .. } = &**fault;
                let colon = if advice.is_empty() { "" } else { ": " };
                write!(f, "expected {expected}, found {found}{colon}{}", advice.join("; "))
            }
            Self::TooLong { .. } => write!(f, "the limit for one position is {MAX_HELD} numbers"),
        }
    }
}

impl std::error::Error for Error {}
