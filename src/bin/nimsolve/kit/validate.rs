//! The strict reading of a contest input: plain digits, single spaces, LF, and the constraints.

use std::fmt;
use std::io::Read;
use std::ops::RangeInclusive;

use nimsolve::input::{Error, Lexer, Place, Token};
use usage_rs::Args;

use super::{MODULO_LIMITS, MOORE_LIMITS};
use crate::failure::{FOUND_WRONG, Failure};
use crate::options::File;
use crate::source::Source;

/// Check that a file keeps strictly to ARC134 E's format and constraints
#[derive(Args)]
#[usage(args_override_self = false)]
#[usage(after_help = "Example:
    $ printf '2\\n5 10\\n' | nimsolve modulo validate")]
pub struct ModuloValidate {
    #[usage(flatten)]
    file: File,
}

impl ModuloValidate {
    pub fn run(&self) -> Result<(), Failure> {
        validate(&self.file, validate_modulo)
    }
}

/// Check that a file keeps strictly to the contest's format and constraints
#[derive(Args)]
#[usage(args_override_self = false)]
#[usage(after_help = "Example:
    $ nimsolve moore gen --seed 1 | nimsolve moore validate")]
pub struct MooreValidate {
    #[usage(flatten)]
    file: File,
}

impl MooreValidate {
    pub fn run(&self) -> Result<(), Failure> {
        validate(&self.file, validate_moore)
    }
}

fn validate(file: &File, validator: fn(Box<dyn Read>) -> Result<(), Error>) -> Result<(), Failure> {
    let Source { name, bytes, .. } = Source::raw(file.file.as_deref())?;
    validator(bytes).map_err(|error| match error {
        Error::Fault(_) => Failure { code: FOUND_WRONG, ..Failure::input(&name, &error) },
        _ => Failure::input(&name, &error),
    })
}

/// Checks raw bytes against ARC134 E's format.
fn validate_modulo(source: impl Read) -> Result<(), Error> {
    let mut file = Strict(Lexer::new(source));
    let len = file.number(format_args!("N"), 1..=MODULO_LIMITS.numbers, '\n')?;
    file.line("bound", len, 1..=MODULO_LIMITS.max)?;
    file.expect(Token::End)
}

/// Checks raw bytes against the format of Moore's Nim.
fn validate_moore(source: impl Read) -> Result<(), Error> {
    let mut file = Strict(Lexer::new(source));
    let (all, mut left) = (MOORE_LIMITS.numbers, MOORE_LIMITS.numbers);
    for case in 1..=file.number(format_args!("T"), 1..=MOORE_LIMITS.cases, '\n')? {
        let len = file.number(format_args!("N for case {case}"), 1..=all, ' ')?;
        left = left.checked_sub(len).ok_or_else(|| {
            let place = Place { column: 1, ..file.0.start() };
            let found = format!("{} by case {case}", all - left + len);
            Error::fault(place, format!("at most {all} heaps in all"), found)
        })?;
        file.number(format_args!("k for case {case}"), 1..=len, '\n')?;
        file.line("heap", len, 0..=MOORE_LIMITS.max)?;
    }
    file.expect(Token::End)
}

struct Strict<R>(Lexer<R>);

impl<R: Read> Strict<R> {
    fn line(&mut self, noun: &str, len: u64, range: RangeInclusive<u64>) -> Result<(), Error> {
        for index in 1..=len {
            let then = if index < len { ' ' } else { '\n' };
            self.number(format_args!("{noun} {index} of {len}"), range.clone(), then)?;
        }
        Ok(())
    }

    fn number(
        &mut self,
        name: fmt::Arguments,
        range: RangeInclusive<u64>,
        then: char,
    ) -> Result<u64, Error> {
        let token = self.0.token()?;
        let expected = || format!("{name}, from {} to {}", range.start(), range.end());
        let found = match token {
            Token::Number { plain: false, .. } => "a number with a sign or a full-width digit",
            Token::Number { .. } if token.has_leading_zero() => "a number with a leading zero",
            Token::Number { value, .. } if range.contains(&value) => {
                return self.expect(Token::Separator(then)).and(Ok(value));
            }
            _ => return Err(self.0.unexpected(token, expected())),
        };
        Err(Error::fault(self.0.start(), expected(), found))
    }

    fn expect(&mut self, wanted: Token) -> Result<(), Error> {
        match self.0.token()? {
            token if token == wanted => Ok(()),
            token => Err(self.0.unexpected(token, self.0.describe(wanted))),
        }
    }
}
