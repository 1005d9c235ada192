//! Lists of numbers as people type them. A list declares no count that could catch a slip, so
//! anything with two readings is refused, with the way to write each.

use std::io::Read;
use std::mem;

use super::token::{is_grouping_space, narrow};
use super::{Error, Kind, Lexer, MAX_HELD, Place, Token};

/// A list this long is given room for the longest, which takes no memory until it is filled. The
/// static release's allocator copies a block to grow it, and may never give the old one back.
const LONG: usize = 1 << 20;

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
    let (first, second) = (lexer.token()?.clone(), lexer.token()?);
    match (first.kind, second.kind) {
        (Kind::Number { value, .. }, Kind::End) => Ok(value),
        (Kind::Number { .. }, _) => Err(second.unexpected("one number, with no separators")),
        _ => Err(first.unexpected("a number")),
    }
}

/// Reads a whole list.
pub fn list(source: impl Read, item: Item, origin: Origin) -> Result<Vec<u64>, Error> {
    let mut list = List { item, origin, ..List::default() };
    let end = list.read(&mut Lexer::new(source))?;
    list.values.shrink_to_fit();
    match list.has_started() {
        true => Ok(list.values),
        false => Err(Token::new(end, Kind::End).unexpected("a number, or [] for none")),
    }
}

/// Reads one list a line, and holds only that line's numbers.
pub struct Lines<R> {
    lexer: Lexer<R>,
    list: List,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self { lexer: Lexer::new(source), list: List::default() }
    }

    /// The number of the next line that is not blank, and its list. Waits for no input beyond that
    /// line's end.
    pub fn next_list(&mut self) -> Result<Option<(u64, &[u64])>, Error> {
        let mut values = mem::take(&mut self.list.values);
        values.clear();
        self.list = List { values, origin: Origin::Line, ..List::default() };
        let end = self.list.read(&mut self.lexer)?;
        Ok(self.list.has_started().then_some((end.line, &self.list.values)))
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
    /// Where the first number is.
    first: Option<Place>,
    /// The line of the last number.
    line: u64,
    /// The index and place of the numbers at the end that could be the thousands of one number.
    groups: Option<(usize, Place)>,
}

impl List {
    /// Reads to the end of the list, or of the input if no list starts. Returns where that is.
    fn read(&mut self, lexer: &mut Lexer<impl Read>) -> Result<Place, Error> {
        let mut gap = Gap::Nothing;
        loop {
            let token = lexer.token()?;
            let place = token.place;
            match token.kind {
                Kind::Number { value, zeros, .. } if self.takes(value) => {
                    if zeros > 0 {
                        return Err(leading_zero(place, value, zeros));
                    }
                    self.push(place, value, mem::replace(&mut gap, Gap::Nothing))?;
                }
                Kind::Separator('\n' | '\r') if self.origin == Origin::Line => {
                    if self.has_started() {
                        return self.finish(&Token::new(place, Kind::Separator('\n')));
                    }
                }
                Kind::Separator(space) if space.is_whitespace() => gap = gap.and_space(space),
                Kind::Separator(comma) if narrow(comma) == ',' && self.takes_comma(gap) => {
                    gap = if gap == Gap::Nothing { Gap::BareComma } else { Gap::Comma };
                }
                Kind::Separator(mark) if self.take_bracket(narrow(mark)) => {}
                Kind::End => return self.finish(token),
                _ => return Err(self.refuse(token)),
            }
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
            if let Some((place, groups)) = self.grouped_number() {
                return Err(grouped(place, groups, false));
            }
            self.groups = (1..1000).contains(&value).then_some((len, place));
        } else if !(100..1000).contains(&value) {
            self.groups = None;
        }
        if len > 1 && gap.has_comma() != self.commas {
            return Err(mixed_separators(place, value, gap));
        }
        if len == LONG {
            self.values.try_reserve_exact(MAX_HELD - len).ok();
        }
        self.values.push(value);
        Ok(())
    }

    /// The numbers at the end of the list and their place, if they read as well as one number.
    fn grouped_number(&self) -> Option<(Place, &[u64])> {
        let (index, place) = self.groups?;
        (self.values.len() - index > 1).then(|| (place, &self.values[index..]))
    }

    /// Checks the list now that `end` has come, and returns its place.
    fn finish(&self, end: &Token) -> Result<Place, Error> {
        if let Some((place, groups)) = self.grouped_number() {
            // Brackets tell the readings apart only if they hold nothing but the groups.
            let is_whole_list = groups.len() == self.values.len();
            if !is_whole_list || self.brackets == Brackets::None {
                return Err(grouped(place, groups, is_whole_list));
            }
        }
        let might_be_judge_file = self.origin == Origin::Stream && self.column;
        match (self.brackets, self.first) {
            (Brackets::Awaiting(_), _) => Err(self.refuse(end)),
            (Brackets::None, Some(place))
                if might_be_judge_file && self.values[0] == self.values.len() as u64 - 1 =>
            {
                let found = "a first line that counts the other numbers, as in a judge file: use \
                             `judge`, drop that line, or put the whole list in brackets";
                Err(Error::fault(place, "a list", found))
            }
            _ => Ok(end.place),
        }
    }

    /// The error for a `token` that does not belong here.
    fn refuse(&self, token: &Token) -> Error {
        let expected = match (self.brackets, token.kind) {
            (Brackets::Closed, _) if self.origin == Origin::Stream => {
                "nothing after the closing bracket (`solve --each` reads a list a line)".into()
            }
            (Brackets::Closed, _) => "nothing after the closing bracket".into(),
            (_, Kind::Number { .. }) => "a bound of at least 1".into(),
            (_, Kind::Separator(mark)) if narrow(mark) == ';' => {
                "spaces or commas between the numbers".into()
            }
            (Brackets::Awaiting(closer), _) => format!("a number or \"{closer}\""),
            (Brackets::None, _) => String::from("a number"),
        };
        token.unexpected(expected)
    }
}

fn several_lines(place: Place) -> Error {
    let found = "several lines, one with more than one number: use `solve --each` for a position \
                 a line, `judge` for a judge file, or brackets around one long list";
    Error::fault(place, "one list", found)
}

fn mixed_separators(place: Place, value: u64, gap: Gap) -> Error {
    let expected = "one kind of separator throughout, spaces (3 4 5) or commas (3,4,5)";
    let kind = if gap.has_comma() { "a comma" } else { "no comma" };
    Error::fault(place, expected, format!("{kind} before {value}"))
}

fn leading_zero(place: Place, value: u64, zeros: u64) -> Error {
    let found = format!(
        "{}{value}, with a leading zero: write each number whole, with no spaces or commas \
         in it (15000), and no zeros before it",
        "0".repeat(zeros.min(12) as usize)
    );
    Error::fault(place, "a number", found)
}

fn grouped(place: Place, groups: &[u64], is_whole_list: bool) -> Error {
    let shown: Vec<_> = groups.iter().take(7).map(|group| format!("{group}")).collect();
    let more = if groups.len() > shown.len() { "…" } else { "" };
    let [commas, joined, spaced] = [",", "", " "].map(|between| shown.join(between) + more);
    let one =
        joined.parse::<u64>().map_or(String::new(), |one| format!("{one} for one number, and "));
    let several = match is_whole_list {
        true => format!("{spaced} or [{commas}]"),
        false => "the same gap between all the numbers".into(),
    };
    let found = format!(
        "{commas}, which could be one number with its thousands grouped: write {one}{several} for \
         several"
    );
    Error::fault(place, "a list", found)
}
