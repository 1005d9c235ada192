//! The characters of a stream of UTF-8, in constant memory.

use std::io::{self, Read};

use super::kernel::{PADDED, WINDOW};
use super::place::{Cursor, LineEnds};

/// Larger reads need fewer calls, but each page of the buffer costs time when it is first touched.
/// So they start small, grow once one is filled, and grow again once the input has proved long.
const FIRST_READ: usize = 2048;
const USUAL_READ: usize = 64 * 1024;
const LARGEST_READ: usize = 256 * 1024;
const LONG_INPUT: u64 = 4 << 20;

/// Old Windows tools end a file with this byte, or fill its last 128 bytes with it.
const CTRL_Z: u8 = 0x1a;
pub(super) const MAX_CTRL_Z_TAIL: usize = 128;

pub(super) struct Text<R> {
    source: R,
    /// The bytes read are at `start..end`, and a zero follows them. The kernel loads bytes on both
    /// sides of its text, so there is padding around them.
    buffer: Vec<u8>,
    start: usize,
    next: usize,
    end: usize,
    /// The most bytes to hold at once.
    room: usize,
    bytes_read: u64,
    exhausted: bool,
    /// Where `next` is.
    cursor: Cursor,
    ctrl_z_ends: bool,
}

impl<R: Read> Text<R> {
    /// With `ctrl_z_ends`, a Ctrl-Z that only white space follows is the end of the text.
    pub fn new(source: R, ctrl_z_ends: bool) -> Self {
        Self {
            source,
            buffer: vec![0; FIRST_READ + 1],
            start: 0,
            next: 0,
            end: 0,
            room: FIRST_READ,
            bytes_read: 0,
            exhausted: false,
            cursor: Cursor::START,
            ctrl_z_ends,
        }
    }

    #[inline]
    pub fn cursor(&self) -> Cursor {
        self.cursor
    }

    /// The offset of the next character. Offsets hold until [`Self::peek`] finds the buffer empty.
    #[inline]
    pub fn offset(&self) -> usize {
        self.next
    }

    /// The bytes from `offset` on. A zero marks the end of those that have been read.
    #[inline]
    pub fn bytes(&self, offset: usize) -> &[u8] {
        &self.buffer[offset..]
    }

    /// The bytes that have been read but not passed.
    #[inline]
    pub fn unread(&mut self) -> &mut [u8] {
        &mut self.buffer[self.next..self.end]
    }

    /// The bytes from `offset` on, padded for the kernel, if the buffer has grown to allow that.
    #[inline]
    pub fn padded(&self, offset: usize) -> Option<&[u8; PADDED]> {
        self.buffer.get(offset.checked_sub(WINDOW)?..)?.first_chunk()
    }

    /// The next character and its length in bytes. Invalid UTF-8 comes as U+FFFD.
    #[inline]
    pub fn peek(&mut self) -> io::Result<Option<(char, usize)>> {
        match self.buffer[self.next] {
            byte @ (b' '..0x80 | b'\t'..=b'\r') => Ok(Some((byte.into(), 1))),
            _ => self.peek_slowly(),
        }
    }

    /// Moves past what [`Self::peek`] gave.
    #[inline]
    pub fn advance(&mut self, over: char, len: usize) {
        self.next += len;
        self.cursor.advance(over);
    }

    /// Moves past `len` bytes of ASCII that end with a letter or digit.
    #[inline]
    pub fn jump(&mut self, len: usize, ends: LineEnds) {
        self.next += len;
        self.cursor.jump(len, ends);
    }

    #[inline(never)]
    fn peek_slowly(&mut self) -> io::Result<Option<(char, usize)>> {
        loop {
            let unread = &self.buffer[self.next..self.end];
            let may_be_end = self.ctrl_z_ends && is_ctrl_z_tail(unread);
            let bytes = if may_be_end { &[] } else { &unread[..unread.len().min(4)] };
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

    /// Reads once. Keeps what is unread, which is part of a character or a tail of Ctrl-Z.
    fn refill(&mut self) -> io::Result<()> {
        if self.end - self.start == FIRST_READ {
            self.grow();
        }
        if self.bytes_read > LONG_INPUT && self.has_grown() {
            self.room = LARGEST_READ;
        }
        self.buffer.copy_within(self.next..self.end, self.start);
        (self.next, self.end) = (self.start, self.start + self.end - self.next);
        let read = loop {
            match self.source.read(&mut self.buffer[self.end..self.start + self.room]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result,
            }
        };
        let len = *read.as_ref().unwrap_or(&0);
        (self.end, self.bytes_read) = (self.end + len, self.bytes_read + len as u64);
        self.buffer[self.end] = 0;
        self.exhausted = read? == 0;
        Ok(())
    }

    #[inline]
    pub fn has_grown(&self) -> bool {
        self.room > FIRST_READ
    }

    /// Changes to the full buffer. What is never touched of it takes no memory.
    pub fn grow(&mut self) {
        if self.has_grown() {
            return;
        }
        let mut buffer = vec![0; 128 + LARGEST_READ + PADDED];
        // The system copies fastest to the start of a cache line.
        let (start, len) = (128 - buffer.as_ptr().addr() % 64, self.unread().len());
        buffer[start..][..len].copy_from_slice(self.unread());
        (self.buffer, self.room) = (buffer, USUAL_READ);
        (self.start, self.next, self.end) = (start, start, start + len);
    }
}

fn is_ctrl_z_tail(bytes: &[u8]) -> bool {
    bytes.starts_with(&[CTRL_Z])
        && bytes.len() <= MAX_CTRL_Z_TAIL
        && bytes.iter().all(|&byte| byte == CTRL_Z || byte.is_ascii_whitespace())
}
