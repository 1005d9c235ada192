use core::fmt;

/// Why a question got no answer. No variant stands for a guess or a partial result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The answer depends on multiples of 12 above 192, where the compiled table ends.
    PastTable,
    /// No formula covers this position of Moore's Nim under these rules.
    NeedsSearch,
    /// The buffer for a move is shorter than the position.
    ShortBuffer,
    /// Misère games have no Grundy value.
    MisereGrundy,
    /// Positions of Moore's Nim are counted only for the plain game and for misère play.
    UncountedRules,
    /// The search or count needs more steps than it was allowed.
    TooManySteps {
        /// The steps allowed.
        limit: u64,
        /// An estimate of the fewest steps that would do, where one can be made in advance.
        needed: Option<u64>,
    },
    /// A board of Modulo Nim has too many moves to list them all.
    TooManyMoves {
        /// The most moves that are listed.
        limit: u64,
    },
    /// The boards of a Modulo Nim count show too many losing sets to list them all.
    TooManySets {
        /// The most sets that are listed.
        limit: usize,
    },
    /// A position of Moore's Nim needs a search, and has too many non-empty heaps for one.
    TooManyHeaps {
        /// The most non-empty heaps that can be searched.
        limit: usize,
    },
    /// The allocator refused the table that a raised step limit allowed.
    OutOfMemory,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PastTable => f.write_str("the table ends at 192, and this needs more"),
            Self::NeedsSearch => f.write_str("no formula covers this position"),
            Self::ShortBuffer => f.write_str("the buffer is shorter than the position"),
            Self::MisereGrundy => f.write_str("misère games have no Grundy value"),
            Self::UncountedRules => f.write_str("only the plain and the misère game are counted"),
            Self::TooManySteps { limit, needed: Some(needed) } => {
                write!(f, "this needs at least {needed} steps, more than the limit of {limit}")
            }
            Self::TooManySteps { limit, needed: None } => {
                write!(f, "this needs more than the limit of {limit} steps")
            }
            Self::TooManyMoves { limit } => {
                write!(f, "the limit for listing every move is {limit} moves")
            }
            Self::TooManySets { limit } => {
                write!(f, "the limit for listing the losing sets of a count is {limit} sets")
            }
            Self::TooManyHeaps { limit } => {
                write!(f, "this needs a search, whose limit is {limit} non-empty heaps")
            }
            Self::OutOfMemory => f.write_str("this needs more memory than the system will give"),
        }
    }
}

impl core::error::Error for Error {}
