//! What text is split into, and which characters do the splitting.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Error, Place};

#[derive(Clone, Debug)]
pub struct Token {
    /// Where the token starts.
    pub place: Place,
    pub kind: Kind,
    /// The text of a [`Kind::Word`], cut short if it is long.
    pub word: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `zeros` counts the leading zeros that the value does not need. `ascii` says that it has only
    /// ASCII digits, and so no sign.
    Number {
        value: u64,
        zeros: u64,
        ascii: bool,
    },
    /// White space, a comma, a semicolon or a bracket, as it was written.
    Separator(char),
    /// Anything else.
    Word,
    End,
}

impl Token {
    /// A token that is no word.
    pub(super) fn new(place: Place, kind: Kind) -> Self {
        Self { place, kind, word: String::new() }
    }

    /// The error of finding this token in place of what was `expected`.
    pub fn unexpected(&self, expected: impl Into<String>) -> Error {
        Error::fault(self.place, expected, self.to_string())
    }

    /// The value of a plain number within `range`. A plain number is written as a program prints
    /// it: in ASCII digits, with no sign and no leading zero.
    pub fn plain_number(
        &self,
        range: &RangeInclusive<u64>,
        expected: impl FnOnce() -> String,
    ) -> Result<u64, Error> {
        let found = match self.kind {
            Kind::Number { ascii: false, .. } => "a number with a sign or a full-width digit",
            Kind::Number { zeros: 1.., .. } => "a number with a leading zero",
            Kind::Number { value, .. } if range.contains(&value) => return Ok(value),
            _ => return Err(self.unexpected(expected())),
        };
        Err(Error::fault(self.place, expected(), found))
    }
}

/// The token in words, for a message.
impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            Kind::Number { value, .. } => write!(f, "{value}"),
            Kind::Separator('\n') => f.write_str("the end of the line"),
            Kind::Separator('\r') => f.write_str("a carriage return (CR)"),
            Kind::Separator(' ') => f.write_str("a space"),
            Kind::Separator(other) => write!(f, "{:?}", other.to_string()),
            Kind::Word => write!(f, "{:?}{}", self.word, diagnose(&self.word)),
            Kind::End => f.write_str("the end of the input"),
        }
    }
}

/// The ASCII form of what a Japanese or Chinese keyboard types.
pub(super) fn narrow(wide: char) -> char {
    match wide {
        ..='\x7f' => wide,
        '！'..='～' => char::from((wide as u32 - '！' as u32) as u8 + b'!'),
        '、' | '､' => ',',
        other => other,
    }
}

pub(super) fn is_separator(next: char) -> bool {
    next.is_whitespace() || matches!(narrow(next), ',' | ';' | '[' | ']' | '{' | '}' | '(' | ')')
}

/// Whether `space` is a no-break, thin or other typographic space, which may group thousands.
pub(super) fn is_grouping_space(space: char) -> bool {
    matches!(space, '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}')
}

/// Why a word is no number, where that may not be plain to see.
fn diagnose(word: &str) -> &'static str {
    let digits = word.trim_start_matches(['+', '0']).trim_end_matches('…');
    if word.contains(char::REPLACEMENT_CHARACTER) || word.contains('\0') {
        ", which is not text: save it as UTF-8, or as UTF-16 with a byte-order mark"
    } else if word.starts_with('\u{feff}') {
        ", which starts with a byte-order mark"
    } else if digits.len() >= 20 && digits.chars().all(|digit| narrow(digit).is_ascii_digit()) {
        ", which is above the largest number, 2^64-1"
    } else if word.starts_with(['-', '−', '－']) && word.contains(char::is_numeric) {
        ", but numbers cannot be negative"
    } else if word.starts_with(char::is_numeric) {
        ", which is not a whole number in plain digits"
    } else {
        ""
    }
}
