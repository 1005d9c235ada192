//! Splits text into numbers, separators and words.

use std::io::{self, Read};

use super::text::Text;
use super::token::{is_separator, narrow};
use super::{Kind, Place, Token};

/// The most characters of a word that a message shows.
const EXCERPT: usize = 32;

/// The largest number, 2^64-1.
const LARGEST: &[u8; 20] = b"18446744073709551615";

pub struct Lexer<R> {
    pub(super) text: Text<R>,
    last: Token,
}

impl<R: Read> Lexer<R> {
    /// A lexer for which a final Ctrl-Z ends the input.
    pub fn new(source: R) -> Self {
        Self::over(Text::new(source, true))
    }

    pub(super) fn over(text: Text<R>) -> Self {
        Self { last: Token::new(text.cursor().place, Kind::End), text }
    }

    /// Where the next token starts.
    pub fn place(&self) -> Place {
        self.text.cursor().place
    }

    /// The next token. Waits for no input beyond the character that ends it.
    pub fn token(&mut self) -> io::Result<&Token> {
        self.last.place = self.place();
        self.last.kind = if let &[gap @ (b' ' | b'\n' | b','), ..] = self.text.unread() {
            self.text.advance(gap.into(), 1);
            Kind::Separator(gap.into())
        } else if let Some(value) = self.usual_number() {
            Kind::Number { value, zeros: 0, ascii: true }
        } else {
            self.any_token()?
        };
        Ok(&self.last)
    }

    /// What [`Self::token`] last gave.
    pub(super) fn last(&self) -> &Token {
        &self.last
    }

    /// Skips characters while `skip` says so. Returns the first that it did not skip, if any.
    pub fn skip_while(&mut self, mut skip: impl FnMut(char) -> bool) -> io::Result<Option<char>> {
        loop {
            match self.text.peek()? {
                Some((next, len)) if skip(next) => self.text.advance(next, len),
                next => return Ok(next.map(|(next, _)| next)),
            }
        }
    }

    /// A short cut for a plain number that has been read up to the separator after it.
    fn usual_number(&mut self) -> Option<u64> {
        let text = self.text.unread().first_chunk::<{ LARGEST.len() + 1 }>()?;
        let (mut len, mut value) = (0, 0u64);
        while len < LARGEST.len() && text[len].is_ascii_digit() {
            value = value.wrapping_mul(10).wrapping_add((text[len] - b'0').into());
            len += 1;
        }
        let has_ended = matches!(text[len], b' ' | b'\t' | b'\r' | b'\n' | b',' | b';' | b']');
        let overflows = len == LARGEST.len() && text[..len] > LARGEST[..];
        if len == 0 || !has_ended || overflows || len > 1 && text[0] == b'0' {
            return None;
        }
        self.text.jump(len, 0, len);
        Some(value)
    }

    /// Reads a token of any kind, a character at a time.
    fn any_token(&mut self) -> io::Result<Kind> {
        let Some((first, len)) = self.text.peek()? else { return Ok(Kind::End) };
        if is_separator(first) {
            self.text.advance(first, len);
            return Ok(Kind::Separator(first));
        }
        let (mut value, mut digits, mut ascii) = (Some(0u64), 0, true);
        let (word, mut shown) = (&mut self.last.word, 0);
        word.clear();
        while let Some((next, len)) = self.text.peek()?
            && !is_separator(next)
        {
            if let Some(digit) = narrow(next).to_digit(10) {
                value = value.and_then(|value| value.checked_mul(10)?.checked_add(digit.into()));
                digits += 1;
            } else if narrow(next) != '+' || shown > 0 {
                value = None;
            }
            ascii &= next.is_ascii_digit();
            if shown <= EXCERPT {
                word.push(if shown < EXCERPT { next } else { '…' });
                shown += 1;
            } else if value.is_none() {
                break; // The word may never end, and a message needs no more of it.
            }
            self.text.advance(next, len);
        }
        let Some(value) = value.filter(|_| digits > 0) else { return Ok(Kind::Word) };
        let zeros = digits - 1 - u64::from(value.checked_ilog10().unwrap_or(0));
        Ok(Kind::Number { value, zeros, ascii })
    }
}
