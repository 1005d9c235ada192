//! The numbers of a judge file. Such a file declares its counts, so any separators will do.

use std::io::Read;
use std::slice;

use fearless_simd::Level;

use super::token::is_grouping_space;
use super::{Error, Lexer, Place, Token};

/// Each call that can fail takes what it `expected`, to word the error with.
pub struct Numbers<R> {
    lexer: Lexer<R>,
    /// The last number, if it came as a token.
    single: u64,
    /// Whether there has been a space that the writer may have meant to group thousands.
    grouping_space: bool,
}

impl<R: Read> Numbers<R> {
    /// `level` fixes the kernel's vector level, as tests do. With `None`, a long input gets the
    /// best that the CPU has, and a short one no kernel.
    pub fn new(source: R, level: Option<Level>) -> Self {
        let mut lexer = Lexer::new(source);
        level.into_iter().for_each(|level| lexer.use_kernel(level));
        Self { lexer, single: 0, grouping_space: false }
    }

    /// The vector level in use, once there has been enough input to choose one.
    #[inline]
    pub fn level(&self) -> Option<Level> {
        self.lexer.level()
    }

    /// The file's first number, after its title if it has one.
    pub fn first(&mut self, expected: &str) -> Result<u64, Error> {
        let mut title = None;
        loop {
            match self.token()? {
                Token::Word if self.lexer.word().starts_with(starts_title) => {
                    title.get_or_insert((self.lexer.start(), self.lexer.describe(Token::Word)));
                    self.lexer.skip_line()?;
                }
                Token::Number { value, .. } if title.is_none() || self.at_line_end()? => {
                    return Ok(value);
                }
                token => {
                    return Err(match (title, token) {
                        (Some((place, text)), Token::End) => Error::fault(place, expected, text),
                        (Some((place, text)), Token::Number { .. }) => {
                            let rule = "a title must be followed by a number alone on its line";
                            Error::fault(place, expected, format!("{text}; {rule}"))
                        }
                        _ => self.lexer.unexpected(token, expected),
                    });
                }
            }
        }
    }

    #[inline(always)]
    pub fn next(&mut self, expected: impl FnOnce() -> String) -> Result<u64, Error> {
        if let Some(&[number]) = self.lexer.try_take(1) {
            return Ok(number);
        }
        Ok(self.take(1, expected)?[0])
    }

    /// From 1 to `most` numbers: as many as are ready.
    #[inline(never)]
    pub fn take(&mut self, most: u64, expected: impl FnOnce() -> String) -> Result<&[u64], Error> {
        let ready = self.lexer.ready().len();
        if ready > 0 {
            return Ok(self.lexer.take(most.min(ready as u64) as usize));
        }
        self.single = match self.token()? {
            Token::Number { value, .. } => value,
            token => return Err(self.lexer.unexpected(token, expected())),
        };
        Ok(slice::from_ref(&self.single))
    }

    /// Takes `count` numbers if they are all ready, and otherwise none.
    #[inline(always)]
    pub fn take_whole(&mut self, count: u64) -> bool {
        self.lexer.try_take(count).is_some()
    }

    /// The numbers that [`Self::take_whole`] has just taken. Questions about lines may come
    /// between.
    #[inline(always)]
    pub fn whole(&self, count: u64) -> &[u64] {
        self.lexer.last_taken(count as usize)
    }

    /// Where the number that has just been taken starts.
    pub fn place(&self) -> Place {
        self.lexer.start()
    }

    /// Whether the last `count` numbers are all on one line.
    pub fn on_one_line(&self, count: u64) -> bool {
        self.lexer.on_one_line(count)
    }

    /// Whether the last number is the last on its line. This may wait for the rest of the line.
    #[inline(always)]
    pub fn at_line_end(&mut self) -> Result<bool, Error> {
        Ok(self.lexer.at_line_end()?)
    }

    /// Whether [`Self::at_line_end`] is already known to hold, which is the quicker question.
    #[inline(always)]
    pub fn sees_line_end(&self) -> bool {
        self.lexer.sees_line_end() == Some(true)
    }

    /// Checks that no number is left, or if `interactive` none on this line.
    pub fn finish(
        &mut self,
        interactive: bool,
        expected: impl FnOnce() -> String,
    ) -> Result<(), Error> {
        if interactive && self.at_line_end()? {
            return Ok(());
        }
        match self.token()? {
            Token::End => Ok(()),
            token => Err(self.surplus(token, expected())),
        }
    }

    /// The error of finding whatever comes next.
    #[cold]
    pub fn refuse_next(&mut self, expected: String) -> Error {
        self.token().map_or_else(|error| error, |token| self.surplus(token, expected))
    }

    #[cold]
    fn surplus(&self, token: Token, expected: String) -> Error {
        let error = self.lexer.unexpected(token, expected);
        let advice = "a no-break or thin space separates numbers, and cannot group thousands";
        if self.grouping_space { error.advising(advice) } else { error }
    }

    /// The next token that is not a separator.
    #[inline(never)]
    fn token(&mut self) -> Result<Token, Error> {
        loop {
            match self.lexer.token()? {
                Token::Separator(space) if is_grouping_space(space) => self.grouping_space = true,
                Token::Separator(_) => self.lexer.blank_marks(),
                token => return Ok(token),
            }
        }
    }
}

fn starts_title(first: char) -> bool {
    first.is_alphabetic() || first == '#'
}
