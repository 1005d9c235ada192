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
    pub place: Place,
    /// Whether the last character was a CR, in which case an LF here ends no further line.
    pub after_cr: bool,
}

impl Cursor {
    pub const START: Self = Self { place: Place { line: 1, column: 1 }, after_cr: false };

    #[inline]
    pub fn advance(&mut self, over: char) {
        match over {
            '\n' if self.after_cr => {}
            '\n' | '\r' => self.place = Place { line: self.place.line + 1, column: 1 },
            _ => self.place.column += 1,
        }
        self.after_cr = over == '\r';
    }

    /// Moves past ASCII `text` that ends with a digit, given how many `lines` end in it.
    #[inline]
    pub fn jump(&mut self, text: &[u8], lines: u64) {
        self.place.line += lines;
        if lines == 0 {
            let ends_crlf = self.after_cr && text.starts_with(b"\n");
            self.place.column += text.len() as u64 - u64::from(ends_crlf);
        } else {
            let last_line = text.iter().rev().take_while(|&&byte| !is_line_end(byte));
            self.place.column = last_line.count() as u64 + 1;
        }
        self.after_cr = false;
    }
}

#[inline]
pub(super) fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}
