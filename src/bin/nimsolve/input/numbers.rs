//! The numbers of a judge file. Such a file declares its counts, so any separators will do.
//!
//! In a long input, the kernel and the lexer take turns. The kernel converts a batch from the
//! lexer's unread text, and the lexer stays at the start of that batch until it is used up. It then
//! jumps over the batch, and reads the numbers that the kernel left over, which are at least one.
//!
//! The calls that the judge makes for each case are always inlined. Without that, a file of small
//! cases takes a fifth longer.

use std::io::{self, Read};
use std::ops::Range;
use std::{mem, slice};

use fearless_simd::Level;

use super::kernel::{Batch, MAX_TEXT};
use super::place::is_line_end;
use super::token::{is_grouping_space, is_separator};
use super::{Error, Kind, Lexer, Token};

pub struct Numbers<R> {
    lexer: Lexer<R>,
    /// How many numbers the lexer has read or jumped over.
    passed: u64,
    /// Whether there has been a space that the writer may have meant to group thousands.
    grouping_space: bool,
    level: Option<Level>,
    batch: Batch,
    /// How many of the batch's numbers have been taken. This is 0 during the lexer's turn.
    taken: usize,
}

impl<R: Read> Numbers<R> {
    /// With a `level`, as in tests, the kernel uses those vectors from the start. With `None`, a
    /// long input gets the best that the CPU has, and a short one no kernel.
    pub fn new(source: R, level: Option<Level>) -> Self {
        let mut lexer = Lexer::new(source);
        if level.is_some() {
            lexer.text.grow(MAX_TEXT);
        }
        Self { lexer, passed: 0, grouping_space: false, level, batch: Batch::default(), taken: 0 }
    }

    /// The file's first number, after its title if it has one.
    pub fn first(&mut self, expected: &str) -> Result<u64, Error> {
        let mut title = None;
        while let Token { kind: Kind::Word, word, .. } = self.read_token()?
            && word.starts_with(|first: char| first.is_alphabetic() || first == '#')
        {
            title.get_or_insert(self.last());
            self.lexer.skip_while(|next| !is_line_end(next))?;
        }
        match (title, self.last().kind) {
            (None, Kind::Number { value, .. }) => Ok(value),
            (Some(_), Kind::Number { value, .. }) if self.at_line_end()? => Ok(value),
            (Some(title), Kind::Number { .. }) => {
                let rule = "a title must be followed by a number alone on its line";
                Err(Error::fault(title.place, expected, format!("{title}; {rule}")))
            }
            (Some(title), Kind::End) => Err(title.unexpected(expected)),
            _ => Err(self.last().unexpected(expected)),
        }
    }

    /// The next number, if [`Self::take`] gives one.
    #[inline(always)]
    pub fn next(&mut self, same_line: bool) -> Result<Option<u64>, Error> {
        Ok(self.take(1, same_line)?.first().copied())
    }

    /// From 1 to `most` numbers, or none if a word or the end of the input comes next. With
    /// `same_line`, the end of the last number's line stops it too.
    #[inline(always)]
    pub fn take(&mut self, most: u64, same_line: bool) -> Result<&[u64], Error> {
        if same_line && self.at_line_end()? {
            return Ok(&[]);
        }
        if self.taken == self.batch.values().len() && !self.scan() {
            return Ok(match &self.read_token()?.kind {
                Kind::Number { value, .. } => slice::from_ref(value),
                _ => &[],
            });
        }
        let mut count = most.min((self.batch.values().len() - self.taken) as u64) as usize;
        if same_line {
            count = self.first_line_end(1..count).unwrap_or(count);
        }
        self.taken += count;
        Ok(&self.batch.values()[self.taken - count..self.taken])
    }

    /// Whether one [`Self::take`] would give `count` numbers that have been converted already.
    #[inline(always)]
    pub fn has_ready(&self, count: u64, same_line: bool) -> bool {
        (1..=(self.batch.values().len() - self.taken) as u64).contains(&count)
            && !(same_line && self.first_line_end(0..count as usize).is_some())
    }

    /// Whether a line ends after `count` more numbers, which must be ready.
    #[inline(always)]
    pub fn line_ends_in(&self, count: u64) -> bool {
        self.line_ends_after(self.taken + count as usize)
    }

    /// The last number taken, or what was found in place of one. This is slow, and is for messages.
    pub fn last(&self) -> Token {
        let Some(&value) = self.batch.values()[..self.taken].last() else {
            return self.lexer.last().clone();
        };
        let text = &self.lexer.text.unread()[..self.batch.len_of(self.taken)];
        let digits = text.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
        let mut cursor = self.lexer.text.cursor();
        text[..text.len() - digits].iter().for_each(|&byte| cursor.advance(byte.into()));
        let zeros = digits as u64 - 1 - u64::from(value.checked_ilog10().unwrap_or(0));
        Token::new(cursor.place, Kind::Number { value, zeros, ascii: true })
    }

    /// How many numbers have been taken.
    pub fn count(&self) -> u64 {
        self.passed + self.taken as u64
    }

    /// Whether the last number is the last on its line. This may wait for the rest of the line.
    #[inline(always)]
    pub fn at_line_end(&mut self) -> Result<bool, Error> {
        if self.taken > 0 {
            return Ok(self.line_ends_after(self.taken));
        }
        Ok(self.skip_separators(|next| !is_line_end(next))?.is_none_or(is_line_end))
    }

    /// Checks that nothing is left in the input, or with `line_only` on this line.
    #[inline(always)]
    pub fn finish(
        &mut self,
        line_only: bool,
        expected: impl FnOnce() -> String,
    ) -> Result<(), Error> {
        if line_only && self.at_line_end()? { Ok(()) } else { self.end(expected) }
    }

    fn end(&mut self, expected: impl FnOnce() -> String) -> Result<(), Error> {
        self.next(false)?;
        let found = self.last();
        if found.kind == Kind::End {
            return Ok(());
        }
        let advice = "a no-break or thin space separates numbers, and cannot group thousands";
        Err(found.unexpected(expected()).advising(self.grouping_space, advice))
    }

    /// The first of these `counts` of further numbers after which a line ends.
    #[inline(always)]
    fn first_line_end(&self, mut counts: Range<usize>) -> Option<usize> {
        if self.batch.lines == 0 {
            return None;
        }
        counts.find(|count| self.line_ends_after(self.taken + count))
    }

    /// Whether a line ends between the first `count` numbers of the batch and the next number.
    #[inline(always)]
    fn line_ends_after(&self, count: usize) -> bool {
        let rest = &self.lexer.text.unread()[self.batch.len_of(count)..];
        rest.iter().take_while(|byte| !byte.is_ascii_digit()).any(|&byte| is_line_end(byte))
    }

    /// Converts a batch if it is the kernel's turn, and returns whether that gave any numbers.
    fn scan(&mut self) -> bool {
        // The kernel views bytes as wider lanes, in little-endian order.
        if cfg!(target_endian = "little")
            && self.batch.left_over == 0
            && let Some((text, unread)) = self.lexer.text.padded()
        {
            self.batch.scan(*self.level.get_or_insert_with(Level::new), text, unread);
        }
        self.taken < self.batch.values().len()
    }

    /// Has the lexer read the next token that is not a separator.
    fn read_token(&mut self) -> io::Result<&Token> {
        if self.taken > 0 {
            self.leave_batch();
        }
        self.batch.left_over = self.batch.left_over.saturating_sub(1);
        self.skip_separators(|_| true)?;
        let token = self.lexer.token()?;
        self.passed += u64::from(matches!(token.kind, Kind::Number { .. }));
        Ok(token)
    }

    /// Moves the lexer past the batch, which has been used up.
    fn leave_batch(&mut self) {
        let (len, lines) = (self.batch.len_of(self.taken), self.batch.lines);
        let last_line = self.lexer.text.unread()[..len].iter().rev();
        let columns = match lines {
            0 => len,
            _ => last_line.take_while(|&&byte| !is_line_end(byte)).count(),
        };
        self.lexer.text.jump(len, lines, columns);
        self.batch.clear();
        self.passed += mem::take(&mut self.taken) as u64;
    }

    /// Skips separators while `skip` says so. Returns the first character that it did not skip.
    fn skip_separators(&mut self, skip: impl Fn(char) -> bool) -> io::Result<Option<char>> {
        self.lexer.skip_while(|next| {
            self.grouping_space |= is_grouping_space(next);
            is_separator(next) && skip(next)
        })
    }
}
