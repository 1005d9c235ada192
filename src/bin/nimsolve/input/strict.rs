//! Numbers exactly as a contest's input must have them: plain digits, no leading zeros, single
//! spaces, and LF at the end of every line.

use std::fmt;
use std::io::Read;
use std::ops::RangeInclusive;

use super::text::Text;
use super::{Error, Lexer, Spacing, Token};

pub struct Strict<R> {
    lexer: Lexer<R>,
    /// What must follow the last number. It is read with the next one, which is faster.
    owed: Option<char>,
}

impl<R: Read> Strict<R> {
    /// `source` is raw bytes, because a byte-order mark is a fault too.
    pub fn new(source: R) -> Self {
        Self { lexer: Lexer::over(Text::new(source, false)), owed: None }
    }

    /// Reads a number within `range`, after which must come `then`. Errors call it `name`.
    #[inline]
    pub fn number(
        &mut self,
        name: fmt::Arguments,
        range: RangeInclusive<u64>,
        then: char,
    ) -> Result<u64, Error> {
        let value = match self.take_ready(1, &range) {
            &[value] => value,
            _ => self.read_one(name, &range)?,
        };
        self.owed = Some(then);
        Ok(value)
    }

    /// Reads a line of `len` numbers within `range`. Errors call each a `noun`.
    pub fn line(&mut self, noun: &str, len: u64, range: RangeInclusive<u64>) -> Result<(), Error> {
        let mut read = 0;
        while read < len {
            let taken = self.take_ready(len - read, &range).len() as u64;
            if taken == 0 {
                self.read_one(format_args!("{noun} {} of {len}", read + 1), &range)?;
            }
            (read, self.owed) = (read + taken.max(1), Some(' '));
        }
        self.owed = Some('\n');
        Ok(())
    }

    /// Checks that nothing is left.
    pub fn end(mut self) -> Result<(), Error> {
        self.read_owed()?;
        self.expect(Token::End)
    }

    /// The line of the last number read.
    pub fn line_number(&self) -> u64 {
        self.lexer.start().line
    }

    /// Takes up to `most` numbers of a line, for as long as they are ready and nothing is wrong.
    #[inline(always)]
    fn take_ready(&mut self, most: u64, range: &RangeInclusive<u64>) -> &[u64] {
        let Some(owed) = self.owed else { return &[] };
        let run = self.lexer.ready_run(Spacing::of(owed), Spacing::SPACE, most);
        let sound = run.iter().take_while(|value| range.contains(value)).count();
        self.lexer.take(sound)
    }

    /// Reads the next number as a token, which shows what is wrong if anything is.
    #[inline(never)]
    fn read_one(
        &mut self,
        name: fmt::Arguments,
        range: &RangeInclusive<u64>,
    ) -> Result<u64, Error> {
        self.read_owed()?;
        let token = self.lexer.token()?;
        let found = match (token, token.irregularity()) {
            (_, Some(irregularity)) => irregularity.into(),
            (Token::Number { value, .. }, None) if range.contains(&value) => return Ok(value),
            _ => self.lexer.describe(token),
        };
        let expected = format!("{name}, from {} to {}", range.start(), range.end());
        Err(Error::fault(self.lexer.start(), expected, found))
    }

    fn read_owed(&mut self) -> Result<(), Error> {
        self.owed.take().map_or(Ok(()), |owed| self.expect(Token::Separator(owed)))
    }

    fn expect(&mut self, wanted: Token) -> Result<(), Error> {
        match self.lexer.token()? {
            token if token == wanted => Ok(()),
            token => Err(self.lexer.unexpected(token, self.lexer.describe(wanted))),
        }
    }
}
