//! Numbers exactly as a contest's input must have them: plain digits, no leading zeros, single
//! spaces, and LF at the end of every line.

use std::fmt;
use std::io::Read;
use std::ops::RangeInclusive;

use super::text::Text;
use super::{Error, Kind, Lexer, Token};

pub struct Strict<R>(Lexer<R>);

impl<R: Read> Strict<R> {
    /// `source` is raw bytes, because a byte-order mark or a Ctrl-Z is a fault too.
    pub fn new(source: R) -> Self {
        Self(Lexer::over(Text::new(source, false)))
    }

    /// Reads a number within `range`. Errors call it `name`.
    pub fn number(
        &mut self,
        name: fmt::Arguments,
        range: &RangeInclusive<u64>,
    ) -> Result<u64, Error> {
        let expected = || format!("{name}, from {} to {}", range.start(), range.end());
        self.0.token()?.plain_number(range, expected)
    }

    /// Reads a line of `len` numbers within `range`. Errors call each a `noun`.
    pub fn line(&mut self, noun: &str, len: u64, range: &RangeInclusive<u64>) -> Result<(), Error> {
        for index in 1..=len {
            self.number(format_args!("{noun} {index} of {len}"), range)?;
            self.separator(if index < len { ' ' } else { '\n' })?;
        }
        Ok(())
    }

    pub fn separator(&mut self, wanted: char) -> Result<(), Error> {
        self.expect(Kind::Separator(wanted))
    }

    /// Checks that nothing is left.
    pub fn end(mut self) -> Result<(), Error> {
        self.expect(Kind::End)
    }

    /// The line that is being read.
    pub fn line_number(&self) -> u64 {
        self.0.place().line
    }

    fn expect(&mut self, wanted: Kind) -> Result<(), Error> {
        let token = self.0.token()?;
        if token.kind == wanted {
            return Ok(());
        }
        Err(token.unexpected(Token::new(token.place, wanted).to_string()))
    }
}
