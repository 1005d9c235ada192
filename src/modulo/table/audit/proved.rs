//! Holds the library's counts to `snapshots/counts.snap`, every line of which `proof/check` proves.
//! Its lists of bounds are far longer than any whose boards the audit could enumerate.

use std::iter::repeat_n;
use std::{format, vec::Vec};

use super::error::AuditError;
use crate::modulo::count::count;
use crate::modulo::solver::Solver;
use crate::ring::Mod32;

pub const SNAPSHOT: &str = include_str!("../../../../snapshots/counts.snap");
const HEADER_LINES: usize = 3;

/// The lists of bounds that were checked.
#[derive(Debug, Default)]
pub struct Lists {
    pub count: usize,
    /// The number of bounds in the longest.
    pub longest: usize,
}

pub fn audit(snapshot: &str) -> Result<Lists, AuditError> {
    let (mut lists, mut solver) = (Lists::default(), Solver::new());
    for line in snapshot.lines().skip(HEADER_LINES) {
        let wrong = |what| AuditError::WrongAnswer(format!("the proved count \"{line}\" {what}"));
        let (bounds, answer) = parse(line).ok_or_else(|| wrong("cannot be read".into()))?;
        for given in [count(&Mod32::CONTEST, &bounds), solver.count(&Mod32::CONTEST, &bounds)] {
            match given {
                Ok(given) if given.first == answer => {}
                Ok(given) => return Err(wrong(format!("is given as {}", given.first))),
                Err(error) => return Err(wrong(format!("is refused: {error}"))),
            }
        }
        lists.count += 1;
        lists.longest = lists.longest.max(bounds.len());
    }
    Ok(lists)
}

/// The bounds and the answer of a line such as `1 of 5, 1 of 10: 47`.
fn parse(line: &str) -> Option<(Vec<u64>, u32)> {
    let (groups, answer) = line.split_once(": ")?;
    let mut bounds = Vec::new();
    for group in groups.split(", ") {
        let (times, bound) = group.split_once(" of ")?;
        bounds.extend(repeat_n(bound.parse::<u64>().ok()?, times.parse().ok()?));
    }
    Some((bounds, answer.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    use super::*;

    #[test]
    fn a_line_that_differs_or_cannot_be_read_is_caught() {
        let error = |new| audit(&SNAPSHOT.replace("10: 47\n", new)).unwrap_err().to_string();
        assert_eq!(error("10: 48\n"), "the proved count \"1 of 5, 1 of 10: 48\" is given as 47");
        assert_eq!(error("10\n"), "the proved count \"1 of 5, 1 of 10\" cannot be read");
    }
}
