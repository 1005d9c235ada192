//! Lines and columns.

/// A line and a column in characters, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: u64,
    pub column: u64,
}

/// A place that moves through text.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    line: u64,
    column: u64,
    /// Whether the last character was a CR, in which case an LF here ends no further line.
    pub after_cr: bool,
}

impl Cursor {
    pub const START: Self = Self { line: 1, column: 1, after_cr: false };

    #[inline]
    pub fn place(&self) -> Place {
        Place { line: self.line, column: self.column }
    }

    #[inline]
    pub fn advance(&mut self, over: char) {
        match over {
            '\n' if self.after_cr => {}
            '\n' | '\r' => (self.line, self.column) = (self.line + 1, 1),
            _ => self.column += 1,
        }
        self.after_cr = over == '\r';
    }

    /// Moves past `len` bytes of ASCII that end with a letter or digit.
    #[inline]
    pub fn jump(&mut self, len: usize, ends: LineEnds) {
        let from = if ends.past_last == 0 { self.column } else { 1 };
        self.column = from + (len - ends.past_last) as u64;
        self.line += ends.lines;
        self.after_cr = false;
    }
}

/// The line ends in a stretch of text.
#[derive(Clone, Copy, Default)]
pub(super) struct LineEnds {
    pub lines: u64,
    /// The offset just past the last CR or LF, or 0 if there is none.
    pub past_last: usize,
}

#[inline]
pub(super) fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}
