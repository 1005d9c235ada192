//! Bytes to numbers. `docs/input.md` gives the rules.
//!
//! ```text
//! numbers, list, strict   three grammars: judge files, typed lists, and what `validate` accepts
//! lexer, token, spacing   what a number is, and on which line it stands
//! kernel                  converts plain numbers ahead of the lexer, with vector instructions
//! text, place             characters from a buffer, and their lines and columns
//! decode                  UTF-16 and byte-order marks
//! ```

mod decode;
mod kernel;
mod lexer;
mod list;
mod numbers;
mod place;
mod spacing;
mod strict;
mod text;
mod token;

use std::{fmt, io};

pub use decode::decode;
pub use lexer::Lexer;
pub use list::{Item, Lines, Origin, list, number};
pub use numbers::Numbers;
pub use place::Place;
pub use spacing::Spacing;
pub use strict::Strict;
pub use token::Token;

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
}

impl Error {
    #[cold]
    pub fn fault(place: Place, expected: impl Into<String>, found: impl Into<String>) -> Self {
        Self::Fault(Box::new(Fault { place, expected: expected.into(), found: found.into() }))
    }

    /// The same error, with a likely cause and its cure after what was found.
    #[cold]
    pub(crate) fn advising(mut self, advice: &str) -> Self {
        if let Self::Fault(fault) = &mut self {
            fault.found.extend([": ", advice]);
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
            Self::Fault(fault) => write!(f, "expected {}, found {}", fault.expected, fault.found),
            Self::TooLong { .. } => write!(f, "the limit for one position is {MAX_HELD} numbers"),
        }
    }
}

impl std::error::Error for Error {}
