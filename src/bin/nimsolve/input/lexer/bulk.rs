//! Many numbers at once, from the kernel's batch.

use std::io::Read;

use fearless_simd::Level;

use super::Lexer;
use crate::input::Spacing;
use crate::input::place::is_line_end;
use crate::input::text::MAX_CTRL_Z_TAIL;
use crate::input::token::is_mark;

/// Asking the CPU what it can do takes longer than reading this many bytes without the kernel.
const WORTH_A_KERNEL: usize = 2048;

impl<R: Read> Lexer<R> {
    /// The numbers that come next, as far as the kernel has converted them, which may be not at
    /// all. Only spaces, tabs, commas and line ends come before each. Never waits for input.
    #[inline(always)]
    pub fn ready(&mut self) -> &[u64] {
        if self.taken >= self.batch.values().len() && self.text.has_grown() {
            self.scan();
        }
        &self.batch.values()[self.taken..]
    }

    /// Up to `most` of the [ready](Self::ready) numbers, for as long as they are as a program would
    /// print them: with exactly `lead` between the last token that is no separator and the first,
    /// exactly `between` before each other, and no leading zeros.
    #[inline(always)]
    pub fn ready_run(&mut self, lead: Spacing, between: Spacing, most: u64) -> &[u64] {
        let most = most.min(self.ready().len() as u64) as usize;
        let Some(text) = self.text.padded(self.batch.offset(0)).filter(|_| most > 0) else {
            return &[];
        };
        let mut spans = self.batch.spans(text, self.taken..self.taken + most);
        if !spans.next().is_some_and(|(text, span)| lead.leads(text, span)) {
            return &[];
        }
        let others = spans.take_while(|&(text, span)| between.leads(text, span)).count();
        &self.batch.values()[self.taken..][..1 + others]
    }

    /// The next line, if all of it is one [run](Self::ready_run), and otherwise nothing.
    #[inline(always)]
    pub(crate) fn ready_line(&mut self, lead: Spacing, between: Spacing) -> &[u64] {
        let len = self.ready_run(lead, between, u64::MAX).len();
        let is_line =
            len > 0 && is_line_end(self.text.bytes(self.batch.offset(self.taken + len))[0]);
        &self.batch.values()[self.taken..][..if is_line { len } else { 0 }]
    }

    /// Takes `count` of the [ready](Self::ready) numbers, with the separators before each.
    #[inline(always)]
    pub fn take(&mut self, count: usize) -> &[u64] {
        self.taken += count;
        self.last_taken(count)
    }

    /// Takes the next `count` numbers, if that many are known to be [ready](Self::ready).
    #[inline(always)]
    pub(crate) fn try_take(&mut self, count: u64) -> Option<&[u64]> {
        let numbers = self.batch.values().get(self.taken..)?.get(..usize::try_from(count).ok()?)?;
        self.taken += numbers.len();
        Some(numbers)
    }

    /// What [`Self::take`] gave. It is kept until the next call for a token or for what is ready.
    #[inline(always)]
    pub(crate) fn last_taken(&self, count: usize) -> &[u64] {
        &self.batch.values()[self.taken - count..self.taken]
    }

    /// Turns the semicolons and brackets that have been read ahead into spaces, which the kernel
    /// can pass, if the last token was one of them.
    pub(crate) fn blank_marks(&mut self) {
        if u8::try_from(self.separator).is_ok_and(is_mark) {
            // The last few stay, or a Ctrl-Z before them would look like the end of the file.
            let unread = self.text.unread();
            let len = unread.len().saturating_sub(MAX_CTRL_Z_TAIL);
            for byte in &mut unread[..len] {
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
}
