//! Why an audit proved nothing.

use std::string::String;
use std::{fmt, io};

use crate::modulo::table::key::Twelves;

/// Why an audit proved nothing.
#[derive(Debug)]
#[non_exhaustive]
pub enum AuditError {
    /// An entry of the table is wrong.
    Wrong {
        /// The first set, in mask order, whose entry is wrong.
        set: Twelves,
        /// What is wrong, with the move that refutes it if there is one.
        reason: String,
    },
    /// The table is right, but the library gives a wrong verdict, move or count. This says which.
    WrongAnswer(String),
    /// The file is no whole csv, bin or c export.
    Malformed {
        /// The line at fault, if one is.
        line: Option<u64>,
        /// What is wrong.
        reason: String,
    },
    /// The file could not be read.
    Read(io::Error),
}

impl fmt::Display for AuditError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wrong { set, reason } => write!(f, "{set} (mask {}) is wrong: {reason}", set.0),
            Self::Malformed { line: Some(line), reason } => write!(f, "line {line}: {reason}"),
            Self::Malformed { line: None, reason } | Self::WrongAnswer(reason) => {
                f.write_str(reason)
            }
            Self::Read(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for AuditError {}
