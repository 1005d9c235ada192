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
    after_cr: bool,
}

impl Cursor {
    pub const START: Self = Self { place: Place { line: 1, column: 1 }, after_cr: false };

    pub fn advance(&mut self, over: char) {
        match over {
            '\n' if self.after_cr => {}
            '\n' | '\r' => self.place = Place { line: self.place.line + 1, column: 1 },
            _ => self.place.column += 1,
        }
        self.after_cr = over == '\r';
    }

    /// Moves past `lines` line ends, and then past `columns` characters, of which there are some.
    pub fn jump(&mut self, lines: u64, columns: usize) {
        let from = if lines == 0 { self.place.column } else { 1 };
        self.place = Place { line: self.place.line + lines, column: from + columns as u64 };
        self.after_cr = false;
    }
}

pub(super) fn is_line_end(next: impl Into<char>) -> bool {
    matches!(next.into(), '\n' | '\r')
}
