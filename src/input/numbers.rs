//! The numbers of a judge file, in batches and in constant memory.
//!
//! A batch is either a run of plain text that the kernel read, or one number that the lexer read.
//! The place of a number is worked out from the batch's text, and only if a rule asks for it.

use std::io::Read;
use std::num::NonZero;
use std::string::{String, ToString};
use std::{format, vec, vec::Vec};

use fearless_simd::Level;

use super::kernel::{Kernel, MARGIN, is_line_end};
use super::lexer::is_mark;
use super::{Error, Lexer, Place, Token};

/// Asking the CPU what it can do takes longer than the lexer needs for this many bytes.
const WORTH_A_KERNEL: usize = 4096;

pub struct Numbers<R> {
    lexer: Lexer<R>,
    kernel: Option<Kernel>,
    values: Vec<u64>,
    len: usize,
    taken: usize,
    /// Where in the lexer's buffer the batch's text starts, if the kernel read it.
    text: Option<usize>,
    /// Where the batch starts in the file, and whether that is just after a CR.
    start: (Place, bool),
    case: CaseStart,
}

/// The first number of the current case.
#[derive(Clone, Copy)]
enum CaseStart {
    /// It is in the batch, which has this many numbers up to and including it.
    Within(usize),
    /// It is in an earlier batch, and on this line, or on none that is still open.
    Before(Option<u64>),
}

impl<R: Read> Numbers<R> {
    pub fn new(source: R) -> Self {
        let lexer = Lexer::new(source);
        let (start, case) = ((lexer.place, false), CaseStart::Before(None));
        Self { lexer, kernel: None, values: vec![0], len: 0, taken: 0, text: None, start, case }
    }

    /// Uses the kernel for `level` from now on, however short the input is.
    pub fn use_kernel(&mut self, level: Level) {
        // The kernel views bytes as wider lanes.
        if cfg!(target_endian = "little") {
            self.kernel = Some(Kernel::new(level));
        }
    }

    /// The vector level in use, once there has been enough input to choose one.
    pub(crate) fn level(&self) -> Option<Level> {
        self.kernel.as_ref().map(|kernel| kernel.level)
    }

    #[inline]
    pub(crate) fn source(&mut self) -> &mut R {
        &mut self.lexer.source
    }

    /// The file's first number, after its title if it has one.
    pub fn first(&mut self, expected: &str) -> Result<u64, Error> {
        let mut title = None;
        loop {
            match self.lexer.token()? {
                Token::Separator(_) => {}
                Token::Word if self.lexer.word().starts_with(starts_title) => {
                    title.get_or_insert((self.lexer.start(), self.lexer.describe(Token::Word)));
                    self.lexer.skip_line()?;
                }
                Token::Number { value, .. } if title.is_none() || self.lexer.at_line_end()? => {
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
        Ok(self.take(1, expected)?[0])
    }

    #[inline(always)]
    pub fn positive(&mut self, expected: impl Fn() -> String) -> Result<NonZero<u64>, Error> {
        match NonZero::new(self.next(&expected)?) {
            Some(value) => Ok(value),
            None => Err(Error::fault(self.place(), expected() + ", at least 1", "0")),
        }
    }

    /// From 1 to `most` numbers: as many as are ready.
    #[inline(always)]
    pub fn take(&mut self, most: u64, expected: impl FnOnce() -> String) -> Result<&[u64], Error> {
        if self.taken == self.len
            && let Some(token) = self.refill()?
        {
            return Err(self.lexer.unexpected(token, expected()));
        }
        let from = self.taken;
        self.taken += most.min((self.len - from) as u64) as usize;
        Ok(&self.values[from..self.taken])
    }

    /// Takes `count` numbers if they are all ready. [`Self::last`] then gives them.
    #[inline(always)]
    pub fn take_ready(&mut self, count: u64) -> bool {
        let ready = count <= (self.len - self.taken) as u64;
        self.taken += if ready { count as usize } else { 0 };
        ready
    }

    #[inline(always)]
    pub fn last(&self, count: u64) -> &[u64] {
        &self.values[self.taken - count as usize..self.taken]
    }

    /// Notes that the last number taken starts a case.
    #[inline(always)]
    pub fn start_case(&mut self) {
        self.case = CaseStart::Within(self.taken);
    }

    /// Checks that a case which spans lines ends where a line ends.
    #[inline(always)]
    pub fn end_case(&mut self, expected: impl FnOnce() -> String) -> Result<(), Error> {
        let at_line_end =
            self.offset(self.taken).is_some_and(|at| is_line_end(self.lexer.buffer[at]));
        if at_line_end || self.case_line().is_some() || self.at_line_end()? {
            return Ok(());
        }
        self.refuse_more(expected)
    }

    /// Checks that no number is left, or if `interactive` none on this line.
    pub fn finish(&mut self, interactive: bool, expected: &str) -> Result<(), Error> {
        if interactive && self.at_line_end()? {
            return Ok(());
        }
        self.refuse_more(|| expected.into())
    }

    #[cold]
    fn refuse_more(&mut self, expected: impl FnOnce() -> String) -> Result<(), Error> {
        match if self.taken == self.len { self.refill()? } else { None } {
            Some(Token::End) => Ok(()),
            Some(token) => Err(self.lexer.unexpected(token, expected())),
            None => {
                self.taken += 1;
                Err(Error::fault(self.place(), expected(), self.last(1)[0].to_string()))
            }
        }
    }

    /// Reads the next batch, or returns the token that is there in place of a number.
    #[inline(never)]
    fn refill(&mut self) -> Result<Option<Token>, Error> {
        self.forget_text();
        if self.kernel.is_none() && self.lexer.end - self.lexer.next >= WORTH_A_KERNEL {
            self.use_kernel(Level::new());
        }
        (self.taken, self.len) = (0, 0);
        let lexer = &mut self.lexer;
        if let Some(kernel) = &mut self.kernel {
            let (from, lines) = (lexer.next, lexer.place.line);
            let padded = &lexer.buffer[from - MARGIN..lexer.end + MARGIN];
            let (len, new_lines) = kernel.read(padded, lexer.after_cr, &mut self.values);
            if len > 0 {
                (self.len, self.text, self.start) =
                    (len, Some(from), (lexer.place, lexer.after_cr));
                lexer.next += usize::from(kernel.ends[len]);
                let column = column_after(self.start, &lexer.buffer[from..lexer.next], new_lines);
                (lexer.place, lexer.after_cr) = (Place { line: lines + new_lines, column }, false);
                return Ok(None);
            }
        }
        loop {
            match lexer.token()? {
                // These are as good as spaces here, and as spaces the kernel can read them.
                Token::Separator(_) if is_mark(lexer.buffer[lexer.next - 1]) => {
                    for byte in &mut lexer.buffer[lexer.next..lexer.end] {
                        *byte = if is_mark(*byte) { b' ' } else { *byte };
                    }
                }
                Token::Separator(_) => {}
                Token::Number { value, .. } => {
                    (self.values[0], self.len, self.start) = (value, 1, (lexer.start(), false));
                    return Ok(None);
                }
                token => return Ok(Some(token)),
            }
        }
    }

    /// Settles what depends on the batch's text, before the lexer moves on and may overwrite it.
    fn forget_text(&mut self) {
        self.case = CaseStart::Before(self.case_line());
        (self.text, self.start) = (None, (self.lexer.place, false));
    }

    /// Whether no other number or word follows the last one taken on its line.
    fn at_line_end(&mut self) -> Result<bool, Error> {
        if self.taken < self.len {
            return Ok(self.has_line_end(self.taken, self.taken + 1));
        }
        self.forget_text();
        Ok(self.lexer.at_line_end()?)
    }

    /// If no line has ended since the case started, some line number, which is right whenever the
    /// batch has been taken whole.
    fn case_line(&self) -> Option<u64> {
        let from = match self.case {
            CaseStart::Within(taken) => taken,
            CaseStart::Before(line) if line == Some(self.start.0.line) => 0,
            CaseStart::Before(_) => return None,
        };
        (!self.has_line_end(from, self.taken)).then_some(self.lexer.place.line)
    }

    /// The offset in the lexer's buffer just past the first `count` numbers of the batch.
    #[inline(always)]
    fn offset(&self, count: usize) -> Option<usize> {
        Some(self.text? + usize::from(self.kernel.as_ref()?.ends[count]))
    }

    /// The text from the end of the batch's first `from` numbers to the end of its first `to`.
    fn text(&self, from: usize, to: usize) -> &[u8] {
        self.offset(from)
            .zip(self.offset(to))
            .map_or(&[], |(from, to)| &self.lexer.buffer[from..to])
    }

    fn has_line_end(&self, from: usize, to: usize) -> bool {
        self.text(from, to).iter().any(|&byte| is_line_end(byte))
    }

    pub fn line(&self) -> u64 {
        self.start.0.line
    }

    /// Where the last number taken starts.
    fn place(&self) -> Place {
        let text = self.text(0, self.taken);
        let digits = text.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
        let ((mut place, mut after_cr), before) = (self.start, &text[..text.len() - digits]);
        before.iter().for_each(|&byte| place.advance(byte.into(), &mut after_cr));
        place
    }
}

fn starts_title(first: char) -> bool {
    first.is_alphabetic() || first == '#'
}

/// The column after `text`, which is ASCII, starts at `start` and ends `lines` lines.
fn column_after((start, after_cr): (Place, bool), text: &[u8], lines: u64) -> u64 {
    if lines == 0 {
        return start.column + text.len() as u64 - u64::from(after_cr && text[0] == b'\n');
    }
    text.iter().rev().take_while(|&&byte| !is_line_end(byte)).count() as u64 + 1
}
