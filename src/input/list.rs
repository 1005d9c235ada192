//! Lists of numbers as people type them. A list declares no count that could catch a slip, so
//! anything with two readings is refused, with the way to write each.

use std::io::Read;
use std::string::String;
use std::{format, vec::Vec};

use super::{Error, Lexer, MAX_HELD, Place, Token};

/// What a list holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Number,
    /// At least 1.
    Bound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Arguments, or one line.
    Typed,
    /// A file, which might be a judge file given by mistake.
    Stream,
}

/// Reads one number with nothing around it but white space.
pub fn number(text: &str) -> Result<u64, Error> {
    let mut lexer = Lexer::new(text.trim().as_bytes());
    match lexer.token()? {
        Token::Number { value, .. } => match lexer.token()? {
            Token::End => Ok(value),
            token => Err(lexer.unexpected(token, "one number, with no separators")),
        },
        token => Err(lexer.unexpected(token, "a number")),
    }
}

/// Reads a whole list.
pub fn list(source: impl Read, item: Item, origin: Origin) -> Result<Vec<u64>, Error> {
    let mut lexer = Lexer::new(source);
    let mut list = List::default();
    let mut gap = Gap::Nothing;
    loop {
        let token = lexer.token()?;
        let expected = match token {
            Token::Separator(space) if space.is_whitespace() => {
                gap = gap.and_space(space);
                continue;
            }
            Token::End if list.closer.is_none() => return list.finish(&lexer, origin),
            _ if list.closed => "nothing after the closing bracket".into(),
            Token::Number { value: 0, .. } if item == Item::Bound => "a bound of at least 1".into(),
            Token::Number { value, digits, .. } => {
                if token.has_leading_zero() {
                    return Err(leading_zero(lexer.start(), value, digits));
                }
                list.push(lexer.start(), value, gap)?;
                gap = Gap::Nothing;
                continue;
            }
            Token::Separator(',') if !list.values.is_empty() && !gap.has_comma() => {
                gap = if gap == Gap::Nothing { Gap::BareComma } else { Gap::Comma };
                continue;
            }
            Token::Separator(mark) if list.bracket(mark) => continue,
            Token::Separator(';') => "spaces or commas between the numbers".into(),
            _ => match list.closer {
                Some(closer) => format!("a number or \"{closer}\""),
                None => String::from("a number"),
            },
        };
        return Err(lexer.unexpected(token, expected));
    }
}

/// What has come since the last number.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    Nothing,
    /// One no-break space, as between the thousands of a French number.
    NoBreakSpace,
    Space,
    /// One comma and no space, as between the thousands of an English number.
    BareComma,
    Comma,
}

impl Gap {
    fn and_space(self, space: char) -> Self {
        match (self, space) {
            (Self::Nothing, '\u{a0}' | '\u{2007}' | '\u{202f}') => Self::NoBreakSpace,
            _ if self.has_comma() => Self::Comma,
            _ => Self::Space,
        }
    }

    fn has_comma(self) -> bool {
        matches!(self, Self::BareComma | Self::Comma)
    }
}

#[derive(Default)]
struct List {
    values: Vec<u64>,
    /// The bracket that is awaited.
    closer: Option<char>,
    closed: bool,
    commas: Option<bool>,
    /// Where the first number is, and whether the second is on a later line.
    first: Option<(Place, bool)>,
    /// The index and place of a run of numbers that so far could be the thousands of one.
    run: Option<(usize, Place)>,
}

impl List {
    /// Takes `mark` if it is a bracket that belongs here.
    fn bracket(&mut self, mark: char) -> bool {
        if self.closer == Some(mark) {
            (self.closer, self.closed) = (None, true);
            return true;
        }
        if self.closer.is_some() || !self.values.is_empty() {
            return false;
        }
        let pairs = [('[', ']'), ('{', '}'), ('(', ')')];
        self.closer = pairs.iter().find(|pair| pair.0 == mark).map(|pair| pair.1);
        self.closer.is_some()
    }

    #[inline]
    fn push(&mut self, place: Place, value: u64, gap: Gap) -> Result<(), Error> {
        if self.values.is_empty() || !matches!(gap, Gap::BareComma | Gap::NoBreakSpace) {
            self.end_run()?;
            let leads = self.closer.is_none() && (1..1000).contains(&value);
            self.run = leads.then_some((self.values.len(), place));
        } else if !(100..1000).contains(&value) {
            self.run = None;
        }
        match (self.values.len(), &mut self.first) {
            (MAX_HELD, _) => return Err(Error::TooLong),
            (_, None) => self.first = Some((place, false)),
            (1, Some((first, alone))) => *alone = first.line < place.line,
            _ => {}
        }
        if !self.values.is_empty() && *self.commas.get_or_insert(gap.has_comma()) != gap.has_comma()
        {
            let expected = "one kind of separator throughout, spaces (3 4 5) or commas (3,4,5)";
            let kind = if gap.has_comma() { "a comma" } else { "no comma" };
            return Err(Error::fault(place, expected, format!("{kind} before {value}")));
        }
        self.values.push(value);
        Ok(())
    }

    #[inline]
    fn end_run(&self) -> Result<(), Error> {
        match self.run {
            Some((index, place)) if self.values.len() - index > 1 => {
                Err(grouped(place, &self.values[index..]))
            }
            _ => Ok(()),
        }
    }

    fn finish(self, lexer: &Lexer<impl Read>, origin: Origin) -> Result<Vec<u64>, Error> {
        self.end_run()?;
        match self.first {
            _ if self.closed => {}
            None => return Err(lexer.unexpected(Token::End, "a number, or [] for none")),
            Some((place, true))
                if origin == Origin::Stream && self.values[0] == self.values.len() as u64 - 1 =>
            {
                let found = "a first line that counts the other numbers, as in a judge file: use \
                             `judge`, drop that line, or put the whole list in brackets";
                return Err(Error::fault(place, "a list", found));
            }
            _ => {}
        }
        Ok(self.values)
    }
}

#[cold]
fn leading_zero(place: Place, value: u64, digits: u64) -> Error {
    let found = format!(
        "{value:0width$}, with a leading zero: write each number whole, with no spaces or commas \
         in it (15000), and no zeros before it",
        width = digits.min(32) as usize
    );
    Error::fault(place, "a number", found)
}

#[cold]
fn grouped(place: Place, groups: &[u64]) -> Error {
    let shown: Vec<_> = groups.iter().take(7).map(|group| format!("{group}")).collect();
    let more = if groups.len() > shown.len() { "…" } else { "" };
    let [commas, joined, spaced] = [",", "", " "].map(|between| shown.join(between) + more);
    let one =
        joined.parse::<u64>().map_or(String::new(), |one| format!("{one} for one number, and "));
    let found = format!(
        "{commas}, which could be one number with its thousands grouped: write {one}{spaced} or \
         [{commas}] for several"
    );
    Error::fault(place, "a list", found)
}
