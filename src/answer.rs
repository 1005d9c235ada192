//! What the answers of both games are made of.

use core::fmt;

/// Who wins with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Winner {
    /// The player to move.
    First,
    /// The other player.
    Second,
}

impl Winner {
    #[inline]
    pub(crate) const fn first_if(first_wins: bool) -> Self {
        if first_wins { Self::First } else { Self::Second }
    }

    /// `"First"` or `"Second"`.
    #[inline]
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::First => "First",
            Self::Second => "Second",
        }
    }
}

impl fmt::Display for Winner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// What decided a position. Every method is exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// A closed form.
    Formula,
    /// The compiled table of Modulo Nim.
    Table,
    /// A search of the game from this position.
    Search,
}

impl Method {
    /// `"formula"`, `"table"` or `"search"`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Formula => "formula",
            Self::Table => "table",
            Self::Search => "search",
        }
    }
}

/// A solver's answer for one position. A `Move` is a modulus in Modulo Nim, and the heaps after
/// the move in Moore's Nim.
#[cfg(feature = "alloc")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Solution<Move> {
    /// Who wins.
    pub winner: Winner,
    /// A move that leaves a lost position, or `None` if this one is lost or the game is over.
    pub winning_move: Option<Move>,
    /// What decided.
    pub method: Method,
}
