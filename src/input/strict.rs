//! Numbers exactly as a contest's input must have them: plain digits, no leading zeros, single
//! spaces, and LF at the end of every line.

use std::io::Read;
use std::ops::RangeInclusive;
use std::{fmt, format};

use super::text::Text;
use super::{Error, Lexer, Token};

pub struct Strict<R>(Lexer<R>);

impl<R: Read> Strict<R> {
    /// `source` is raw bytes, because a byte-order mark is a fault too.
    pub fn new(source: R) -> Self {
        Self(Lexer::over(Text::new(source, false)))
    }

    /// Reads a number within `range`, and `then` a space or an LF. Errors call it `name`.
    pub fn number(
        &mut self,
        name: fmt::Arguments,
        range: RangeInclusive<u64>,
        then: char,
    ) -> Result<u64, Error> {
        let value = self.bare_number(name, &range)?;
        self.expect(Token::Separator(then)).and(Ok(value))
    }

    /// Reads a line of `len` numbers within `range`. Errors call each a `noun`.
    pub fn line(&mut self, noun: &str, len: u64, range: RangeInclusive<u64>) -> Result<(), Error> {
        let mut read = 0;
        while read < len {
            read += 1;
            self.bare_number(format_args!("{noun} {read} of {len}"), &range)?;
            let ready = self.0.ready_after_each(b" ", len - read);
            let sound = ready.iter().take_while(|value| range.contains(value)).count();
            read += self.0.take(sound).len() as u64;
            if read < len {
                self.expect(Token::Separator(' '))?;
            }
        }
        self.expect(Token::Separator('\n'))
    }

    /// Checks that nothing is left.
    pub fn end(mut self) -> Result<(), Error> {
        self.expect(Token::End)
    }

    /// The line of the last number read.
    pub fn line_number(&self) -> u64 {
        self.0.start().line
    }

    #[inline]
    fn bare_number(
        &mut self,
        name: fmt::Arguments,
        range: &RangeInclusive<u64>,
    ) -> Result<u64, Error> {
        let token = self.0.token()?;
        let found = match (token, token.irregularity()) {
            (_, Some(irregularity)) => irregularity.into(),
            (Token::Number { value, .. }, None) if range.contains(&value) => return Ok(value),
            _ => self.0.describe(token),
        };
        let expected = format!("{name}, from {} to {}", range.start(), range.end());
        Err(Error::fault(self.0.start(), expected, found))
    }

    #[inline]
    fn expect(&mut self, wanted: Token) -> Result<(), Error> {
        match self.0.token()? {
            token if token == wanted => Ok(()),
            token => Err(self.0.unexpected(token, self.0.describe(wanted))),
        }
    }
}
