//! Bytes to numbers. `docs/input.md` gives the rules.
//!
//! The [`Lexer`] defines what a number is. `list` is a strict grammar on top of it. [`Numbers`]
//! is a lenient one, for judge files, which hands long runs of plain text to a vector kernel.

mod decode;
mod kernel;
mod lexer;
mod list;
mod numbers;

use std::boxed::Box;
use std::string::String;
use std::{fmt, io};

pub use decode::decode;
pub use lexer::{Lexer, Token};
pub use list::{Item, Lines, Origin, list, number};
pub use numbers::Numbers;

/// The most numbers that one list, or one case that needs a move, may hold: 256 MiB of them.
pub const MAX_HELD: usize = 1 << 25;

/// A line and a column in characters, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: u64,
    pub column: u64,
}

impl Place {
    const START: Self = Self { line: 1, column: 1 };

    /// The place after ASCII `text`. The line is right for any UTF-8.
    pub(crate) fn after<'t>(text: impl Iterator<Item = &'t u8>) -> Self {
        let (mut place, mut after_cr) = (Self::START, false);
        text.for_each(|&byte| place.advance(byte.into(), &mut after_cr));
        place
    }

    /// Moves past a character. `after_cr` remembers a CR, so that CRLF ends one line.
    #[inline]
    fn advance(&mut self, over: char, after_cr: &mut bool) {
        match over {
            '\n' if *after_cr => {}
            '\n' | '\r' => *self = Self { line: self.line + 1, column: 1 },
            _ => self.column += 1,
        }
        *after_cr = over == '\r';
    }
}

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
