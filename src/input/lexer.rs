//! Splits UTF-8 into numbers, separators and words, in constant memory.

use std::io::{self, Read};
use std::string::{String, ToString};
use std::{format, vec, vec::Vec};

use super::kernel::{MARGIN, is_line_end};
use super::{Error, Place};

/// The buffer starts small, because most inputs are, and every page touched slows the start.
const FIRST_READ: usize = 2048;
const FULL_READ: usize = 64 * 1024;

/// The most characters of a word that a message shows.
const EXCERPT: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// `digits` counts leading zeros. It is `plain` if it has no sign and no full-width digit.
    Number {
        value: u64,
        digits: u64,
        plain: bool,
    },
    /// White space, or a comma, semicolon or bracket in its ASCII form.
    Separator(char),
    /// Anything else. [`Lexer::word`] has its text.
    Word,
    End,
}

impl Token {
    #[inline]
    pub fn has_leading_zero(self) -> bool {
        let needed = |value: u64| u64::from(value.checked_ilog10().unwrap_or(0)) + 1;
        matches!(self, Self::Number { value, digits, .. } if digits > needed(value))
    }
}

pub struct Lexer<R> {
    pub(crate) source: R,
    /// A margin of zeros, the bytes read, one zero, and another margin for the kernel's last block.
    pub(super) buffer: Vec<u8>,
    pub(super) next: usize,
    pub(super) end: usize,
    exhausted: bool,
    /// Where `next` is.
    pub(super) place: Place,
    /// Whether the last character was a CR, so that an LF here ends no further line.
    pub(super) after_cr: bool,
    /// Where the last token began.
    start: Place,
    /// The last word and the last separator, as they were written.
    word: String,
    separator: char,
}

impl<R: Read> Lexer<R> {
    pub fn new(source: R) -> Self {
        let place = Place::START;
        Self {
            source,
            buffer: vec![0; FIRST_READ + 2 * MARGIN],
            next: MARGIN,
            end: MARGIN,
            exhausted: false,
            place,
            after_cr: false,
            start: place,
            word: String::new(),
            separator: ' ',
        }
    }

    /// The next token. Waits for no input beyond the character that ends it.
    #[inline]
    pub fn token(&mut self) -> io::Result<Token> {
        self.start = self.place;
        if let Some(number) = self.plain_number() {
            return Ok(number);
        }
        let Some((first, len)) = self.peek()? else { return Ok(Token::End) };
        match separator(first) {
            Some(separator) => {
                self.separator = first;
                self.advance(first, len);
                Ok(Token::Separator(separator))
            }
            None => self.number_or_word(),
        }
    }

    /// Where the last token began.
    pub fn start(&self) -> Place {
        self.start
    }

    /// The last [`Token::Word`], cut short if it is long.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// The fault of finding `token`, the last one read, in place of what was `expected`.
    #[cold]
    pub fn unexpected(&self, token: Token, expected: impl Into<String>) -> Error {
        Error::fault(self.start, expected, self.describe(token))
    }

    pub fn describe(&self, token: Token) -> String {
        match token {
            Token::Number { value, .. } => value.to_string(),
            Token::Separator('\n') => "the end of the line".into(),
            Token::Separator('\r') => "a carriage return (CR)".into(),
            Token::Separator(' ') => "a space".into(),
            Token::Separator(_) => format!("{:?}", self.separator.to_string()),
            Token::End => "the end of the input".into(),
            Token::Word => format!("{:?}{}", self.word, diagnose(&self.word)),
        }
    }

    /// Skips separators up to the end of the line. Returns `false` if something else comes first.
    pub(super) fn at_line_end(&mut self) -> io::Result<bool> {
        self.skip_in_line(|next| separator(next).is_some())
    }

    pub(super) fn skip_line(&mut self) -> io::Result<()> {
        self.skip_in_line(|_| true).map(drop)
    }

    fn skip_in_line(&mut self, skip: impl Fn(char) -> bool) -> io::Result<bool> {
        while let Some((next, len)) = self.peek()?
            && !u8::try_from(next).is_ok_and(is_line_end)
        {
            if !skip(next) {
                return Ok(false);
            }
            self.advance(next, len);
        }
        Ok(true)
    }

    /// The usual token, if it is next: ASCII digits that fit, and white space or a comma after
    /// them.
    #[inline]
    fn plain_number(&mut self) -> Option<Token> {
        let text = self.buffer[self.next..].first_chunk::<21>()?;
        let digits = text.iter().position(|byte| !byte.is_ascii_digit())?;
        let (last, leading) = text[..digits].split_last()?;
        if !matches!(text[digits], b' ' | b'\n' | b'\r' | b',') {
            return None;
        }
        let tens = leading.iter().fold(0u64, |value, digit| 10 * value + u64::from(digit - b'0'));
        let value = tens.checked_mul(10)?.checked_add(u64::from(last - b'0'))?;
        self.next += digits;
        self.place.column += digits as u64;
        self.after_cr = false;
        Some(Token::Number { value, digits: digits as u64, plain: true })
    }

    fn number_or_word(&mut self) -> io::Result<Token> {
        let (mut value, mut digits, mut plain) = (Some(0u64), 0, true);
        let mut shown = 0;
        self.word.clear();
        while let Some((next, len)) = self.peek()?.filter(|&(next, _)| separator(next).is_none()) {
            if let Some(digit) = narrow(next).to_digit(10) {
                value = value.and_then(|value| value.checked_mul(10)?.checked_add(digit.into()));
                digits += 1;
            } else if narrow(next) != '+' || shown > 0 {
                value = None;
            }
            plain &= next.is_ascii_digit();
            if shown <= EXCERPT {
                self.word.push(if shown < EXCERPT { next } else { '…' });
                shown += 1;
            } else if value.is_none() {
                break; // The word may never end, and a message needs no more of it.
            }
            self.advance(next, len);
        }
        Ok(match value {
            Some(value) if digits > 0 => Token::Number { value, digits, plain },
            _ => Token::Word,
        })
    }

    #[inline]
    fn advance(&mut self, over: char, len: usize) {
        self.next += len;
        self.place.advance(over, &mut self.after_cr);
    }

    /// The next character and its length in bytes. Invalid UTF-8 comes as U+FFFD.
    #[inline]
    fn peek(&mut self) -> io::Result<Option<(char, usize)>> {
        match self.buffer[self.next] {
            byte @ 1..0x80 => Ok(Some((byte.into(), 1))),
            _ => self.peek_slowly(),
        }
    }

    fn peek_slowly(&mut self) -> io::Result<Option<(char, usize)>> {
        loop {
            let bytes = &self.buffer[self.next..self.end.min(self.next + 4)];
            let chunk = bytes.utf8_chunks().next();
            if let Some(next) = chunk.as_ref().and_then(|chunk| chunk.valid().chars().next()) {
                return Ok(Some((next, next.len_utf8())));
            }
            let invalid = chunk.map_or(0, |chunk| chunk.invalid().len());
            if invalid < bytes.len() || self.exhausted {
                return Ok((invalid > 0).then_some((char::REPLACEMENT_CHARACTER, invalid)));
            }
            self.refill()?;
        }
    }

    /// Reads once, keeping the bytes of a split character.
    fn refill(&mut self) -> io::Result<()> {
        if self.end + MARGIN == self.buffer.len() {
            self.buffer.resize(FULL_READ + 2 * MARGIN, 0);
        }
        self.buffer.copy_within(self.next..self.end, MARGIN);
        (self.next, self.end) = (MARGIN, MARGIN + self.end - self.next);
        let free = self.end..self.buffer.len() - MARGIN;
        let read = loop {
            match self.source.read(&mut self.buffer[free.clone()]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result,
            }
        };
        self.end += read.as_ref().map_or(0, |&len| len);
        self.buffer[self.end] = 0;
        self.exhausted = read? == 0;
        Ok(())
    }
}

/// The ASCII form of what a Japanese or Chinese keyboard types.
fn narrow(wide: char) -> char {
    match wide {
        '！'..='～' => char::from((wide as u32 - '！' as u32) as u8 + b'!'),
        '、' | '､' => ',',
        other => other,
    }
}

#[inline]
fn separator(next: char) -> Option<char> {
    let next = narrow(next);
    (next.is_whitespace() || next == ',' || u8::try_from(next).is_ok_and(is_mark)).then_some(next)
}

/// Whether `byte` is a semicolon or a bracket.
#[inline]
pub(super) fn is_mark(byte: u8) -> bool {
    b";[]{}()".iter().fold(false, |any, &mark| any | (byte == mark))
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
