//! The exact separators between two numbers.

/// A few ASCII separators, packed so that one comparison finds them in a text.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Spacing {
    /// The last separator is in the lowest byte.
    packed: u64,
    len: u8,
}

impl Spacing {
    pub const SPACE: Self = Self::of(' ');
    pub const LF: Self = Self::of('\n');
    pub const CRLF: Self = Self::of('\r').and('\n');

    /// The separators and the first digit must fit in eight bytes.
    const MAX_LEN: u8 = 7;
    /// Stands for any spacing that is too long or not ASCII. Plain text has no zero byte, so this
    /// is never found.
    const OTHER: Self = Self { packed: 0, len: Self::MAX_LEN };

    #[inline]
    pub const fn of(separator: char) -> Self {
        Self { packed: 0, len: 0 }.and(separator)
    }

    #[inline]
    pub const fn and(self, next: char) -> Self {
        if self.len == Self::MAX_LEN || !next.is_ascii() {
            return Self::OTHER;
        }
        Self { packed: self.packed << 8 | next as u64, len: self.len + 1 }
    }

    /// Whether the `span` bytes of plain text that start with `text`, and end with a number, are
    /// this spacing and a number with no leading zero.
    #[inline(always)]
    pub(super) fn leads(self, text: [u8; 8], span: u8) -> bool {
        let with_digit = u64::from_be_bytes(text) >> (8 * (Self::MAX_LEN - self.len));
        let first_digit = with_digit.wrapping_sub(self.packed << 8 | u64::from(b'0'));
        (u64::from(span != self.len + 1)..10).contains(&first_digit)
    }
}
