//! Lists of numbers as people type them. A list declares no count that could catch a slip, so
//! anything with two readings is refused, with the way to write each.

use std::io::Read;
use std::mem;

use super::token::is_grouping_space;
use super::{Error, Lexer, MAX_HELD, Place, Spacing, Token};

/// A list of at most this many numbers is read fastest one token at a time.
const SHORT: usize = 8;

/// The only ASCII spacing that might group the thousands of one number.
const COMMA: Spacing = Spacing::of(',');

/// What a list holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Item {
    #[default]
    Number,
    /// A number of at least 1.
    Bound,
}

/// Where a list comes from, which decides what a line end in it means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// Arguments, or a reply in a game. A line end is like a space.
    #[default]
    Typed,
    /// A whole file. Several lines might be several lists, or a judge file given by mistake.
    Stream,
    /// A file with a list on each line. A line end ends the list.
    Line,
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
    let (mut lexer, mut list) = (Lexer::new(source), List { item, origin, ..List::default() });
    match list.read(&mut lexer)? {
        true => Ok(list.values),
        false => Err(lexer.unexpected(Token::End, "a number, or [] for none")),
    }
}

/// Reads one list a line, and holds only that line's numbers.
pub struct Lines<R> {
    lexer: Lexer<R>,
    list: List,
    /// How the last line ended, and what stood between its numbers. A line that is laid out in the
    /// same way can be taken whole.
    layout: (Spacing, Spacing),
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        let layout = (Spacing::LF, Spacing::SPACE);
        Self { lexer: Lexer::new(source), list: List::default(), layout }
    }

    /// The list on the next line that is not blank. Waits for no input beyond that line's end.
    #[inline(always)]
    pub fn next_list(&mut self) -> Result<Option<&[u64]>, Error> {
        let (lead, between) = self.layout;
        let len = match self.lexer.ready_line(lead, between) {
            [_, rest @ ..] if between == COMMA && rest.iter().all(is_group) => 0,
            line => line.len(),
        };
        if len == 0 { self.read_list() } else { Ok(Some(self.lexer.take(len))) }
    }

    /// The line of the last list.
    pub fn line(&self) -> u64 {
        self.lexer.start().line
    }

    #[inline(never)]
    fn read_list(&mut self) -> Result<Option<&[u64]>, Error> {
        let mut values = mem::take(&mut self.list.values);
        values.clear();
        self.list = List { values, origin: Origin::Line, ..List::default() };
        let found = self.list.read(&mut self.lexer)?;
        self.layout.0 = if self.lexer.after_cr() { Spacing::CRLF } else { Spacing::LF };
        if self.list.values.len() > 1 {
            self.layout.1 = self.list.spacing;
        }
        Ok(found.then_some(&self.list.values))
    }
}

/// What has come since the last number.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    Nothing,
    /// One no-break, thin or other typographic space, as between the thousands of a French number.
    GroupingSpace,
    Space,
    /// One comma and no space, as between the thousands of an English number.
    BareComma,
    Comma,
}

impl Gap {
    fn and_space(self, space: char) -> Self {
        match self {
            Self::Nothing if is_grouping_space(space) => Self::GroupingSpace,
            _ if self.has_comma() => Self::Comma,
            _ => Self::Space,
        }
    }

    fn has_comma(self) -> bool {
        matches!(self, Self::BareComma | Self::Comma)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Brackets {
    #[default]
    None,
    /// The list has opened, and this will close it.
    Awaiting(char),
    Closed,
}

#[derive(Default)]
struct List {
    item: Item,
    origin: Origin,
    values: Vec<u64>,
    brackets: Brackets,
    /// Whether commas separate the numbers. The gap before the second number sets it.
    commas: bool,
    /// Whether each number has a line to itself. The gap before the second number sets it.
    column: bool,
    /// What stood before the last number.
    spacing: Spacing,
    /// Where the first number is.
    first: Option<Place>,
    /// The line of the last number.
    line: u64,
    /// The index and place of the numbers at the end that could be the thousands of one number.
    groups: Option<(usize, Place)>,
}

impl List {
    /// Reads to the end of the list. Returns `false` if the input ends before one starts.
    #[inline]
    fn read(&mut self, lexer: &mut Lexer<impl Read>) -> Result<bool, Error> {
        let (mut gap, mut spacing) = (Gap::Nothing, Spacing::default());
        loop {
            let token = lexer.token()?;
            if let Token::Separator(separator) = token {
                spacing = spacing.and(separator);
            }
            match token {
                Token::Number { value, zeros, .. } if self.takes(value) => {
                    if zeros > 0 {
                        return Err(leading_zero(lexer.start(), value, zeros));
                    }
                    self.push(lexer.start(), value, mem::replace(&mut gap, Gap::Nothing))?;
                    self.spacing = mem::take(&mut spacing);
                    if self.values.len() > SHORT {
                        self.take_more_alike(lexer);
                    }
                }
                Token::Separator('\n' | '\r') if self.origin == Origin::Line => {
                    if self.has_started() {
                        return self.finish(lexer, Token::Separator('\n'));
                    }
                }
                Token::Separator(space) if space.is_whitespace() => gap = gap.and_space(space),
                Token::Separator(',') if self.takes_comma(gap) => {
                    gap = if gap == Gap::Nothing { Gap::BareComma } else { Gap::Comma };
                }
                Token::Separator(mark) if self.take_bracket(mark) => {}
                Token::End => return self.finish(lexer, Token::End),
                _ => return Err(self.refuse(lexer, token)),
            }
        }
    }

    /// Takes at once the numbers that are spaced as the last one was. That spacing has been
    /// accepted, and cannot be wrong the next time.
    #[inline(never)]
    fn take_more_alike(&mut self, lexer: &mut Lexer<impl Read>) {
        if self.groups.is_some() && self.spacing == COMMA {
            return; // These might all be the thousands of one number.
        }
        let room = (MAX_HELD - self.values.len()) as u64;
        let alike = lexer.ready_run(self.spacing, self.spacing, room);
        let sound = match self.item {
            Item::Number => alike.len(),
            Item::Bound => alike.iter().take_while(|&&bound| bound > 0).count(),
        };
        // The last is left to `push`, because it might be the first group of a number.
        if sound > 1 {
            self.values.extend_from_slice(lexer.take(sound - 1));
            self.groups = None;
        }
    }

    fn has_started(&self) -> bool {
        !self.values.is_empty() || self.brackets != Brackets::None
    }

    fn takes(&self, value: u64) -> bool {
        self.brackets != Brackets::Closed && (value > 0 || self.item == Item::Number)
    }

    fn takes_comma(&self, gap: Gap) -> bool {
        self.brackets != Brackets::Closed && !self.values.is_empty() && !gap.has_comma()
    }

    /// Takes `mark` if it is a bracket that belongs here.
    fn take_bracket(&mut self, mark: char) -> bool {
        self.brackets = match mark {
            _ if self.brackets == Brackets::Awaiting(mark) => Brackets::Closed,
            _ if self.has_started() => return false,
            '[' => Brackets::Awaiting(']'),
            '{' => Brackets::Awaiting('}'),
            '(' => Brackets::Awaiting(')'),
            _ => return false,
        };
        true
    }

    #[inline]
    fn push(&mut self, place: Place, value: u64, gap: Gap) -> Result<(), Error> {
        let (len, bare) = (self.values.len(), self.brackets == Brackets::None);
        let new_line = mem::replace(&mut self.line, place.line) != place.line;
        match len {
            0 => self.first = Some(place),
            1 => (self.commas, self.column) = (gap.has_comma(), new_line),
            MAX_HELD => return Err(Error::TooLong { line: place.line }),
            _ if new_line != self.column && bare && self.origin == Origin::Stream => {
                return Err(several_lines(place));
            }
            _ => {}
        }
        if len == 0 || !matches!(gap, Gap::BareComma | Gap::GroupingSpace) {
            self.refuse_groups()?;
            self.groups = (bare && (1..1000).contains(&value)).then_some((len, place));
        } else if !is_group(&value) {
            self.groups = None;
        }
        if len > 1 && gap.has_comma() != self.commas {
            return Err(mixed_separators(place, value, gap));
        }
        self.values.push(value);
        Ok(())
    }

    /// Refuses the numbers at the end of the list if they read as well as one number.
    #[inline]
    fn refuse_groups(&self) -> Result<(), Error> {
        match self.groups {
            Some((index, place)) if self.values.len() - index > 1 => {
                Err(grouped(place, &self.values[index..]))
            }
            _ => Ok(()),
        }
    }

    /// Checks the list now that `end` has come, and returns whether there is one.
    #[inline]
    fn finish(&self, lexer: &Lexer<impl Read>, end: Token) -> Result<bool, Error> {
        self.refuse_groups()?;
        let might_be_judge_file = self.origin == Origin::Stream && self.column;
        match (self.brackets, self.first) {
            (Brackets::Awaiting(_), _) => Err(self.refuse(lexer, end)),
            (Brackets::None, Some(place))
                if might_be_judge_file && self.values[0] == self.values.len() as u64 - 1 =>
            {
                let found = "a first line that counts the other numbers, as in a judge file: use \
                             `judge`, drop that line, or put the whole list in brackets";
                Err(Error::fault(place, "a list", found))
            }
            _ => Ok(self.has_started()),
        }
    }

    /// The error for a `token` that does not belong here.
    #[cold]
    fn refuse(&self, lexer: &Lexer<impl Read>, token: Token) -> Error {
        let expected = match (self.brackets, token) {
            (Brackets::Closed, _) if self.origin == Origin::Stream => {
                "nothing after the closing bracket (`solve --each` reads a list a line)".into()
            }
            (Brackets::Closed, _) => "nothing after the closing bracket".into(),
            (_, Token::Number { .. }) => "a bound of at least 1".into(),
            (_, Token::Separator(';')) => "spaces or commas between the numbers".into(),
            (Brackets::Awaiting(closer), _) => format!("a number or \"{closer}\""),
            (Brackets::None, _) => String::from("a number"),
        };
        lexer.unexpected(token, expected)
    }
}

/// Whether `value` could be a group of thousands other than the first.
fn is_group(value: &u64) -> bool {
    (100..1000).contains(value)
}

#[cold]
fn several_lines(place: Place) -> Error {
    let found = "several lines, one with more than one number: use `solve --each` for a position \
                 a line, `judge` for a judge file, or brackets around one long list";
    Error::fault(place, "one list", found)
}

#[cold]
fn mixed_separators(place: Place, value: u64, gap: Gap) -> Error {
    let expected = "one kind of separator throughout, spaces (3 4 5) or commas (3,4,5)";
    let kind = if gap.has_comma() { "a comma" } else { "no comma" };
    Error::fault(place, expected, format!("{kind} before {value}"))
}

#[cold]
fn leading_zero(place: Place, value: u64, zeros: u64) -> Error {
    let found = format!(
        "{}{value}, with a leading zero: write each number whole, with no spaces or commas \
         in it (15000), and no zeros before it",
        "0".repeat(zeros.min(12) as usize)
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
