//! The characters of a stream of UTF-8, in constant memory.

use std::io::{self, Read};
use std::ops::Range;

use super::kernel::{MAX_TEXT, Padded, WINDOW};
use super::place::Cursor;

/// Larger reads need fewer calls, but each page of the buffer costs time when it is first touched.
/// So the buffer starts small. It grows to what the kernel needs once the input has proved longer
/// than that, and grows again for a very long input.
const FIRST_READ: usize = 2048;
const LONG_INPUT: usize = 4 << 20;
const LARGEST_READ: usize = 256 << 10;

/// Old Windows tools end a file with this byte, or fill its last 128 bytes with it.
const CTRL_Z: u8 = 0x1a;
const MAX_CTRL_Z_TAIL: usize = 128;

pub(super) struct Text<R> {
    source: R,
    buffer: Vec<u8>,
    /// Where in the buffer reads go. The buffer ends where the room for them does.
    start: usize,
    /// The part of the buffer that has been read but not passed.
    unread: Range<usize>,
    bytes_read: usize,
    exhausted: bool,
    /// Where the unread part starts in the text.
    cursor: Cursor,
    ctrl_z_ends: bool,
}

impl<R: Read> Text<R> {
    /// With `ctrl_z_ends`, a Ctrl-Z that only white space follows is the end of the text.
    pub fn new(source: R, ctrl_z_ends: bool) -> Self {
        Self {
            source,
            buffer: vec![0; FIRST_READ],
            start: 0,
            unread: 0..0,
            bytes_read: 0,
            exhausted: false,
            cursor: Cursor::START,
            ctrl_z_ends,
        }
    }

    pub fn cursor(&self) -> Cursor {
        self.cursor
    }

    /// The bytes that have been read but not passed.
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.unread.clone()]
    }

    /// A stretch of the buffer as the kernel takes it, and where the unread bytes in it are after
    /// its padding. There is none until the buffer has grown.
    pub fn padded(&self) -> Option<(&Padded, Range<usize>)> {
        let from = self.unread.start.min(self.buffer.len().checked_sub(MAX_TEXT)?);
        let unread = self.unread.start - from..(self.unread.end - from).min(MAX_TEXT);
        Some((self.buffer[from - WINDOW..].first_chunk()?, unread))
    }

    /// The next character and its length in bytes. Invalid UTF-8 comes as U+FFFD.
    pub fn peek(&mut self) -> io::Result<Option<(char, usize)>> {
        match self.unread() {
            &[byte, ..] if byte.is_ascii() && byte != CTRL_Z => Ok(Some((byte.into(), 1))),
            _ => self.decode_next(),
        }
    }

    /// Moves past a character of `len` bytes.
    pub fn advance(&mut self, over: char, len: usize) {
        self.unread.start += len;
        self.cursor.advance(over);
    }

    /// Moves past `len` bytes of ASCII that hold `lines` line ends, and `columns` bytes after those.
    pub fn jump(&mut self, len: usize, lines: u64, columns: usize) {
        self.unread.start += len;
        self.cursor.jump(lines, columns);
    }

    /// Reads until the next character is whole, and a Ctrl-Z is known to be the end or not.
    fn decode_next(&mut self) -> io::Result<Option<(char, usize)>> {
        loop {
            let unread = self.unread();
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
        match self.bytes_read {
            ..FIRST_READ => {}
            FIRST_READ..LONG_INPUT => self.grow(MAX_TEXT),
            LONG_INPUT.. => self.grow(LARGEST_READ),
        }
        self.buffer.copy_within(self.unread.clone(), self.start);
        self.unread = self.start..self.start + self.unread.len();
        let len = loop {
            match self.source.read(&mut self.buffer[self.unread.end..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.unread.end += len;
        self.bytes_read = self.bytes_read.saturating_add(len);
        self.exhausted = len == 0;
        Ok(())
    }

    /// Makes `room` for a read, unless there is that much already.
    pub fn grow(&mut self, room: usize) {
        if self.buffer.len() - self.start >= room {
            return;
        }
        let mut buffer = vec![0; WINDOW + 64 + room];
        // The system copies fastest to the start of a cache line.
        let start = WINDOW + 64 - buffer[WINDOW..].as_ptr().addr() % 64;
        buffer.truncate(start + room);
        let unread = start..start + self.unread.len();
        buffer[unread.clone()].copy_from_slice(self.unread());
        (self.buffer, self.start, self.unread) = (buffer, start, unread);
    }
}

fn is_ctrl_z_tail(bytes: &[u8]) -> bool {
    bytes.starts_with(&[CTRL_Z])
        && bytes.len() <= MAX_CTRL_Z_TAIL
        && bytes.iter().all(|&byte| byte == CTRL_Z || byte.is_ascii_whitespace())
}
