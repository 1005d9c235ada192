//! Splits text into numbers, separators and words.
//!
//! A grammar can take them one [token](Lexer::token) at a time. In a long input the kernel converts
//! a batch of numbers ahead, and a grammar that has no need to see their separators can
//! [take](Lexer::take) many of those at once. The two ways mix freely.

use std::format;
use std::io::{self, Read};
use std::string::{String, ToString};

use fearless_simd::Level;

use super::kernel::Batch;
use super::place::is_line_end;
use super::text::Text;
use super::token::{diagnose, is_mark, narrow, separator};
use super::{Error, Place, Token};

/// Asking the CPU what it can do takes longer than reading this many bytes without the kernel.
const WORTH_A_KERNEL: usize = 4096;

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

/// One token at a time.
impl<R: Read> Lexer<R> {
    /// A lexer for which a final Ctrl-Z ends the input.
    pub fn new(source: R) -> Self {
        Self::over(Text::new(source, true))
    }

    pub(super) fn over(text: Text<R>) -> Self {
        Self {
            start: text.cursor().place,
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
        self.start = self.text.cursor().place;
        let Some((first, len)) = self.text.peek()? else { return Ok(Token::End) };
        if first.is_ascii_digit()
            && let Some(&value) = self.ready().first()
        {
            (self.taken, self.passed) = (self.taken + 1, self.taken + 1);
            let end = self.batch.offset(self.taken);
            let digits = (end - self.text.offset()) as u64;
            self.text.jump(end, 0);
            self.on_line += 1;
            return Ok(Token::Number { value, digits, plain: true });
        }
        let Some(separator) = separator(first) else { return self.number_or_word() };
        self.separator = first;
        self.text.advance(first, len);
        if matches!(first, '\n' | '\r') {
            self.on_line = 0;
        }
        Ok(Token::Separator(separator))
    }

    #[inline(never)]
    fn number_or_word(&mut self) -> io::Result<Token> {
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
        Ok(Token::Number { value, digits, plain })
    }

    /// Where the last token began, or the last number taken if that came later.
    #[inline]
    pub fn start(&self) -> Place {
        if self.passed == self.taken { self.start } else { self.start_of_last_taken() }
    }

    #[cold]
    fn start_of_last_taken(&self) -> Place {
        let (text, mut cursor) = (self.text_behind(), self.text.cursor());
        let digits = text.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
        text[..text.len() - digits].iter().for_each(|&byte| cursor.advance(byte.into()));
        cursor.place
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

/// Many numbers at once.
impl<R: Read> Lexer<R> {
    /// The numbers that come next, as far as the kernel has converted them, which may be not at
    /// all. Only spaces, tabs, commas and line ends come before each. Never waits for input.
    #[inline(always)]
    pub fn ready(&mut self) -> &[u64] {
        if self.taken == self.batch.values().len() {
            self.scan();
        }
        &self.batch.values()[self.taken..]
    }

    /// Up to `most` of the [ready](Self::ready) numbers, for as long as each has exactly `gap`
    /// before it and no leading zero. The last token must have been a number.
    #[inline]
    pub fn ready_after_each(&mut self, gap: &[u8], most: u64) -> &[u64] {
        let most = most.min(self.ready().len() as u64) as usize;
        let Some(text) = self.text.padded(self.batch.offset(0)) else { return &[] };
        self.batch.after_each(text, self.taken..self.taken + most, gap)
    }

    /// Takes `count` of the [ready](Self::ready) numbers, with the separators before each.
    #[inline(always)]
    pub fn take(&mut self, count: usize) -> &[u64] {
        self.taken += count;
        self.last_taken(count)
    }

    /// What [`Self::take`] gave. It is kept until the next call for a token or for what is ready.
    #[inline(always)]
    pub(super) fn last_taken(&self, count: usize) -> &[u64] {
        &self.batch.values()[self.taken - count..self.taken]
    }

    /// Turns the semicolons and brackets that have been read ahead into spaces, which the kernel
    /// can pass, if the last token was one of them.
    pub(super) fn blank_marks(&mut self) {
        if u8::try_from(self.separator).is_ok_and(is_mark) {
            for byte in self.text.unread() {
                *byte = if is_mark(*byte) { b' ' } else { *byte };
            }
        }
    }

    #[inline]
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// Uses the kernel for `level`, however short the input is. Call this before reading.
    pub fn use_kernel(&mut self, level: Level) {
        self.text.grow();
        self.level = Some(level);
    }

    #[inline(never)]
    fn scan(&mut self) {
        self.catch_up();
        if self.level.is_none() && self.text.unread().len() >= WORTH_A_KERNEL {
            self.level = Some(Level::new());
        }
        let offset = self.text.offset();
        // The kernel views bytes as wider lanes, in little-endian order.
        if cfg!(target_endian = "little")
            && let (Some(level), Some(text)) = (self.level, self.text.padded(offset))
        {
            self.batch.scan(level, text, offset);
            (self.taken, self.passed) = (0, 0);
        }
    }

    /// Moves `text` past the numbers that have been taken.
    #[inline(always)]
    fn catch_up(&mut self) {
        if self.passed != self.taken {
            self.pass_taken();
        }
    }

    #[inline(never)]
    fn pass_taken(&mut self) {
        let end = self.batch.offset(self.taken);
        let lines = self.lines_behind(self.text.offset(), self.text.cursor().after_cr);
        self.text.jump(end, lines);
        if lines > 0 {
            let line_start = end - (self.text.cursor().place.column as usize - 1);
            let earlier = |&count: &usize| self.batch.offset(count) <= line_start;
            (self.on_line, self.passed) = (0, (0..self.taken).rfind(earlier).unwrap_or(0));
        }
        self.on_line += (self.taken - self.passed) as u64;
        self.passed = self.taken;
    }

    /// What `text` has yet to move past.
    fn text_behind(&self) -> &[u8] {
        let offset = self.text.offset();
        &self.text.bytes(offset)[..self.batch.offset(self.taken) - offset]
    }

    /// The lines that end between `offset` and the end of the last number taken.
    #[inline]
    fn lines_behind(&self, offset: usize, after_cr: bool) -> u64 {
        let len = self.batch.offset(self.taken) - offset;
        self.batch.count_lines(self.text.bytes(offset), len, after_cr)
    }
}

/// How the numbers are grouped into lines.
impl<R: Read> Lexer<R> {
    /// Whether no line has ended since the `count`-th last number.
    pub(super) fn on_one_line(&self, count: u64) -> bool {
        let behind = (self.taken - self.passed) as u64;
        match count.checked_sub(behind + 1) {
            None => {
                self.lines_behind(self.batch.offset(self.taken + 1 - count as usize), false) == 0
            }
            Some(earlier) => {
                let after_cr = self.text.cursor().after_cr;
                earlier < self.on_line
                    && (behind == 0 || self.lines_behind(self.text.offset(), after_cr) == 0)
            }
        }
    }

    /// What [`Self::at_line_end`] will say, if the batch shows it.
    #[inline(always)]
    pub(super) fn sees_line_end(&self) -> Option<bool> {
        if self.taken == self.batch.values().len() {
            return None;
        }
        let gap = self.text.bytes(self.batch.offset(self.taken));
        gap.iter().find(|&&byte| byte >= b'0' || is_line_end(byte)).map(|&byte| byte < b'0')
    }

    /// Whether only separators follow the last number on its line. Waits for no input beyond that
    /// line. The last token must have been a number.
    #[inline(always)]
    pub(super) fn at_line_end(&mut self) -> io::Result<bool> {
        match self.sees_line_end() {
            Some(seen) => Ok(seen),
            None => self.skip_in_line(|next| separator(next).is_some()),
        }
    }

    /// Skips the rest of the line. The last token must have been a word.
    pub(super) fn skip_line(&mut self) -> io::Result<()> {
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
}
