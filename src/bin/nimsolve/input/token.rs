//! What text is split into, and which characters do the splitting.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// `zeros` counts the leading zeros that the value does not need. It is `plain` if it has no
    /// sign and no full-width digit.
    Number {
        value: u64,
        zeros: u64,
        plain: bool,
    },
    /// White space, or a comma, semicolon or bracket in its ASCII form.
    Separator(char),
    /// Anything else. [`Lexer::word`](super::Lexer::word) has its text.
    Word,
    End,
}

impl Token {
    /// What this is, if it is a number that is not written as a program would print it.
    #[inline]
    pub fn irregularity(self) -> Option<&'static str> {
        match self {
            Self::Number { plain: false, .. } => Some("a number with a sign or a full-width digit"),
            Self::Number { zeros: 1.., .. } => Some("a number with a leading zero"),
            _ => None,
        }
    }
}

/// The ASCII form of what a Japanese or Chinese keyboard types.
#[inline]
pub(super) fn narrow(wide: char) -> char {
    match wide {
        ..='\x7f' => wide,
        '！'..='～' => char::from((wide as u32 - '！' as u32) as u8 + b'!'),
        '、' | '､' => ',',
        other => other,
    }
}

/// The ASCII form of `next`, if it separates numbers.
#[inline(always)]
pub(super) fn separator(next: char) -> Option<char> {
    if matches!(next, ' ' | '\n' | ',' | '[' | ']') { Some(next) } else { any_separator(next) }
}

fn any_separator(next: char) -> Option<char> {
    let next = narrow(next);
    (next.is_whitespace() || next == ',' || u8::try_from(next).is_ok_and(is_mark)).then_some(next)
}

/// Whether `space` is a no-break, thin or other typographic space, which may group thousands.
#[inline]
pub(super) fn is_grouping_space(space: char) -> bool {
    matches!(space, '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}')
}

/// Whether `byte` is a semicolon or a bracket.
#[inline]
pub(super) fn is_mark(byte: u8) -> bool {
    b";[]{}()".iter().fold(false, |any, &mark| any | (byte == mark))
}

/// Why a word is no number, where that may not be plain to see.
pub(super) fn diagnose(word: &str) -> &'static str {
    let digits = word.trim_start_matches(['+', '0']).trim_end_matches('…');
    if word.contains(char::REPLACEMENT_CHARACTER) || word.contains('\0') {
        ", which is not text: save it as UTF-8, or as UTF-16 with a byte-order mark"
    } else if word.starts_with('\u{feff}') {
        ", which starts with a byte-order mark"
    } else if digits.len() >= 20 && digits.chars().all(|digit| narrow(digit).is_ascii_digit()) {
        ", which is above the largest number, 2^64-1"
    } else if word.starts_with(['-', '−', '－']) && word.contains(char::is_numeric) {
        ", but numbers cannot be negative"
    } else if word.starts_with(char::is_numeric) {
        ", which is not a whole number in plain digits"
    } else {
        ""
    }
}
