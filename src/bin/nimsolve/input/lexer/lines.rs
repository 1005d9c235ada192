//! Where numbers stand, and how they are grouped into lines.

use std::io::{self, Read};

use super::Lexer;
use crate::input::Place;
use crate::input::place::LineEnds;
use crate::input::token::separator;

impl<R: Read> Lexer<R> {
    /// Where the last token began, or the last number taken if that came later.
    #[inline]
    pub fn start(&self) -> Place {
        if self.passed == self.taken { self.start } else { self.start_of_last_taken() }
    }

    #[cold]
    fn start_of_last_taken(&self) -> Place {
        let (offset, mut cursor) = (self.text.offset(), self.text.cursor());
        let text = &self.text.bytes(offset)[..self.batch.offset(self.taken) - offset];
        let digits = text.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
        text[..text.len() - digits].iter().for_each(|&byte| cursor.advance(byte.into()));
        cursor.place()
    }

    /// Whether no line has ended since the `count`-th last number.
    pub(crate) fn on_one_line(&self, count: u64) -> bool {
        let behind = (self.taken - self.passed) as u64;
        if count <= behind {
            let after_first = self.batch.offset(self.taken + 1 - count as usize);
            return self.line_ends_since(after_first).lines == 0;
        }
        count - behind <= self.on_line
            && (behind == 0 || self.line_ends_since(self.text.offset()).lines == 0)
    }

    /// What [`Self::at_line_end`] will say, if the next two bytes show it. Another ready number
    /// comes after the last, so they are plain text.
    #[inline(always)]
    pub(crate) fn sees_line_end(&self) -> Option<bool> {
        if self.taken >= self.batch.values().len() {
            return None;
        }
        match self.text.bytes(self.batch.offset(self.taken)) {
            [b'\n' | b'\r', ..] => Some(true),
            [_, b'0'..=u8::MAX, ..] => Some(false),
            [_, b'\n' | b'\r', ..] => Some(true),
            _ => None,
        }
    }

    /// Whether only separators follow the last number on its line. Waits for no input beyond that
    /// line. The last token must have been a number.
    #[inline(always)]
    pub(crate) fn at_line_end(&mut self) -> io::Result<bool> {
        match self.sees_line_end() {
            Some(seen) => Ok(seen),
            None => self.skip_in_line(|next| separator(next).is_some()),
        }
    }

    /// Whether the last token was a CR.
    pub(crate) fn after_cr(&self) -> bool {
        self.text.cursor().after_cr
    }

    /// Skips the rest of the line. The last token must have been a word.
    pub(crate) fn skip_line(&mut self) -> io::Result<()> {
        self.skip_in_line(|_| true).map(drop)
    }

    /// Skips characters while `skip` says so, and returns whether that reached the line's end.
    #[inline(never)]
    fn skip_in_line(&mut self, skip: impl Fn(char) -> bool) -> io::Result<bool> {
        self.catch_up();
        while let Some((next, len)) = self.text.peek()?
            && !matches!(next, '\n' | '\r')
        {
            if !skip(next) {
                return Ok(false);
            }
            self.text.advance(next, len);
        }
        Ok(true)
    }

    /// Moves `text` past the numbers that have been taken.
    #[inline(always)]
    pub(super) fn catch_up(&mut self) {
        if self.passed != self.taken {
            self.pass_taken();
        }
    }

    #[inline(never)]
    fn pass_taken(&mut self) {
        let offset = self.text.offset();
        let ends = self.line_ends_since(offset);
        self.text.jump(self.batch.offset(self.taken) - offset, ends);
        if ends.past_last > 0 {
            let before_line = |&count: &usize| self.batch.offset(count) < offset + ends.past_last;
            (self.on_line, self.passed) = (0, (0..self.taken).rfind(before_line).unwrap_or(0));
        }
        self.on_line += (self.taken - self.passed) as u64;
        self.passed = self.taken;
    }

    /// The line ends between `offset` and the end of the last number taken.
    #[inline]
    fn line_ends_since(&self, offset: usize) -> LineEnds {
        let after_cr = offset == self.text.offset() && self.after_cr();
        let len = self.batch.offset(self.taken) - offset;
        self.batch.line_ends(self.text.bytes(offset), len, after_cr)
    }
}
