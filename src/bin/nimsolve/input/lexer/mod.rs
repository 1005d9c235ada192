//! Splits text into numbers, separators and words.
//!
//! A grammar can take them one [token](Lexer::token) at a time. In a long input the kernel converts
//! a batch of numbers ahead, and a grammar that has no need to see their separators can
//! [take](Lexer::take) many of those at once. The two ways mix freely.

mod bulk;
mod lines;

use std::borrow::ToOwned;
use std::format;
use std::io::{self, Read};

use fearless_simd::Level;

use super::kernel::Batch;
use super::place::LineEnds;
use super::text::Text;
use super::token::{diagnose, narrow, separator};
use super::{Error, Place, Token};

/// The most characters of a word that a message shows.
const EXCERPT: usize = 32;

pub struct Lexer<R> {
    text: Text<R>,
    /// The kernel's vector level, once there has been enough input to choose one.
    level: Option<Level>,
    batch: Batch,
    /// How many of the batch's numbers have been handed out.
    taken: usize,
    /// How many of those `text` has moved past. It catches up only when it must, because that
    /// means counting lines.
    passed: usize,
    /// How many numbers `text` has moved past on its current line.
    on_line: u64,
    /// Where the last token began.
    start: Place,
    /// The last word and the last separator, as they were written.
    word: String,
    separator: char,
}

impl<R: Read> Lexer<R> {
    /// A lexer for which a final Ctrl-Z ends the input.
    pub fn new(source: R) -> Self {
        Self::over(Text::new(source, true))
    }

    pub(super) fn over(text: Text<R>) -> Self {
        Self {
            start: text.cursor().place(),
            text,
            level: None,
            batch: Batch::default(),
            taken: 0,
            passed: 0,
            on_line: 0,
            word: String::new(),
            separator: ' ',
        }
    }

    /// The next token. Waits for no input beyond the character that ends it.
    #[inline(always)]
    pub fn token(&mut self) -> io::Result<Token> {
        self.catch_up();
        self.start = self.text.cursor().place();
        let Some((first, len)) = self.text.peek()? else { return Ok(Token::End) };
        if first.is_ascii_digit()
            && let Some(&value) = self.ready().first()
        {
            (self.taken, self.passed) = (self.taken + 1, self.taken + 1);
            let digits = self.batch.offset(self.taken) - self.text.offset();
            return Ok(self.pass_plain_number(value, digits));
        }
        let Some(separator) = separator(first) else {
            // Rebuilding the token lets the callers keep every token in registers.
            return Ok(match self.number_or_word()? {
                Token::Number { value, zeros, plain } => Token::Number { value, zeros, plain },
                _ => Token::Word,
            });
        };
        self.separator = first;
        self.text.advance(first, len);
        if matches!(first, '\n' | '\r') {
            self.on_line = 0;
        }
        Ok(Token::Separator(separator))
    }

    #[inline(always)]
    fn pass_plain_number(&mut self, value: u64, digits: usize) -> Token {
        let all_but_last = &self.text.bytes(self.text.offset())[..digits - 1];
        let zeros = all_but_last.iter().take_while(|&&digit| digit == b'0').count() as u64;
        self.text.jump(digits, LineEnds::default());
        self.on_line += 1;
        Token::Number { value, zeros, plain: true }
    }

    /// Reads the usual number or word, if it is next and whole in the buffer. It is short and
    /// ASCII, so it cannot overflow or need cutting short.
    #[inline(always)]
    fn short_number_or_word(&mut self) -> Option<Token> {
        let text = self.text.bytes(self.text.offset());
        let ends_at =
            |len: usize| len > 0 && text[len].is_ascii() && separator(text[len].into()).is_some();
        let (mut len, mut value) = (0, 0);
        while len < 19 && text[len].is_ascii_digit() {
            (len, value) = (len + 1, 10 * value + u64::from(text[len] - b'0'));
        }
        if ends_at(len) {
            return Some(self.pass_plain_number(value, len));
        }
        let len = text.iter().take(EXCERPT).take_while(|byte| byte.is_ascii_alphabetic()).count();
        str::from_utf8(&text[..len]).ok().filter(|_| ends_at(len))?.clone_into(&mut self.word);
        self.text.jump(len, LineEnds::default());
        Some(Token::Word)
    }

    #[inline(never)]
    fn number_or_word(&mut self) -> io::Result<Token> {
        if let Some(token) = self.short_number_or_word() {
            return Ok(token);
        }
        let (mut value, mut digits, mut plain) = (Some(0u64), 0, true);
        let mut shown = 0;
        self.word.clear();
        while let Some((next, len)) = self.text.peek()?
            && (next.is_ascii_alphanumeric() || separator(next).is_none())
        {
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
            self.text.advance(next, len);
        }
        let Some(value) = value.filter(|_| digits > 0) else { return Ok(Token::Word) };
        self.on_line += 1;
        let zeros = digits - 1 - u64::from(value.checked_ilog10().unwrap_or(0));
        Ok(Token::Number { value, zeros, plain })
    }

    /// The last [`Token::Word`], cut short if it is long.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// The error of finding `token`, the last one read, in place of what was `expected`.
    #[cold]
    pub fn unexpected(&self, token: Token, expected: impl Into<String>) -> Error {
        Error::fault(self.start(), expected, self.describe(token))
    }

    /// `token`, the last one read, in words for a message.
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
}
