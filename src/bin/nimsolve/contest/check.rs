//! The checker for a contestant's verdicts and moves in Moore's Nim.

use std::io::Read;
use std::num::NonZero;

use fearless_simd::{Level, dispatch};
use nimsolve::Winner;
use nimsolve::moore::{Rules, Solver, Tally};

use super::cases::{Case, Cases};
use super::{JudgeError, Subject};
use crate::input::{self, Lexer, Numbers, Spacing, Token};

/// The most heaps that are held beside a search. The checker holds up to three copies of a case,
/// and the longest case or the largest search alone takes most of the 1 GiB that a run may use.
const MAX_BESIDE_SEARCH: usize = 1 << 21;

/// What the checker makes of an output.
#[derive(Debug)]
pub enum Ruling {
    Accepted {
        cases: u64,
    },
    /// The first wrong case, and why.
    Wrong {
        case: u64,
        reason: String,
    },
    /// The output is unreadable, malformed, short or overlong.
    Malformed(input::Error),
}

/// Rules on `output`. The cases of `input` are played by `rules`, but with `k`, or without that
/// each with its own.
///
/// A [`JudgeError`] is never the contestant's fault. Bad input is one even if the output goes wrong
/// before it.
pub fn check(
    input: impl Read,
    output: impl Read,
    rules: Rules,
    k: Option<NonZero<u64>>,
    solver: Solver,
) -> Result<Ruling, JudgeError> {
    let mut cases = Cases::open(Numbers::new(input, None), rules, k)?;
    let mut checker =
        Checker { output: Lexer::new(output), solver, level: Level::baseline(), after: Vec::new() };
    let (mut heaps, mut rejection) = (Vec::new(), None);
    while let Some(case) = cases.next_case()? {
        checker.make_room(case, &mut heaps);
        cases.hold(case, &mut heaps)?;
        if rejection.is_some() {
            continue;
        }
        if heaps.len() > MAX_BESIDE_SEARCH && case.rules.formula(&heaps).is_none() {
            return Err(JudgeError::TooLongToSearch {
                case: case.number,
                limit: MAX_BESIDE_SEARCH,
            });
        }
        checker.level = cases.level().unwrap_or(checker.level);
        rejection = match checker.case(case, &heaps) {
            Ok(()) => None,
            Err(Objection::Wrong(reason)) => Some(Ruling::Wrong { case: case.number, reason }),
            Err(Objection::Malformed(error)) => Some(Ruling::Malformed(error)),
            Err(Objection::Limit(error)) => {
                return Err(JudgeError::Limit(Subject::Case(case.number), error));
            }
        };
    }
    let cases = cases.close(false)?;
    Ok(rejection.unwrap_or_else(|| match checker.token() {
        Ok(Token::End) => Ruling::Accepted { cases },
        Ok(token) => Ruling::Malformed(checker.output.unexpected(token, "the end of the output")),
        Err(error) => Ruling::Malformed(error),
    }))
}

/// Why the answer to a case is not accepted.
enum Objection {
    Wrong(String),
    Malformed(input::Error),
    Limit(nimsolve::Error),
}

impl From<input::Error> for Objection {
    fn from(error: input::Error) -> Self {
        Self::Malformed(error)
    }
}

impl From<nimsolve::Error> for Objection {
    fn from(error: nimsolve::Error) -> Self {
        Self::Limit(error)
    }
}

struct Checker<R> {
    output: Lexer<R>,
    solver: Solver,
    /// The vectors to count columns with.
    level: Level,
    /// The heaps after the contestant's move.
    after: Vec<u64>,
}

impl<R: Read> Checker<R> {
    /// Frees what earlier searches left before a long case, and what a long case left before any
    /// other.
    fn make_room(&mut self, case: Case, heaps: &mut Vec<u64>) {
        if case.heaps > MAX_BESIDE_SEARCH as u64 {
            self.solver.forget();
        } else if heaps.len() > MAX_BESIDE_SEARCH {
            (*heaps, self.after) = (Vec::new(), Vec::new());
        }
    }

    fn case(&mut self, case: Case, heaps: &[u64]) -> Result<(), Objection> {
        let rules = &case.rules;
        let wrong = |reason: &str| Err(Objection::Wrong(reason.into()));
        match (self.read_verdict(case)?, winner(&mut self.solver, self.level, rules, heaps)?) {
            (Winner::Second, Winner::Second) => return Ok(()),
            (Winner::First, Winner::Second) => {
                return wrong("the output says First, but no move wins, so Second does");
            }
            (Winner::Second, Winner::First) => {
                let how = how(&mut self.solver, rules, heaps)?;
                return wrong(&format!("the output says Second, but First wins {how}"));
            }
            (Winner::First, Winner::First) => self.read_move(case)?,
        }
        match rules.check_move(heaps, &self.after) {
            Ok(()) => {}
            Err(broken) if rules.can_move(heaps) => return wrong(&broken.to_string()),
            Err(_) if self.after == heaps => return Ok(()),
            Err(_) => {
                return wrong("there is no move to make, so the heaps must be given unchanged");
            }
        }
        if winner(&mut self.solver, self.level, rules, &self.after)? == Winner::Second {
            return Ok(());
        }
        let how = how(&mut self.solver, rules, &self.after)?;
        wrong(&format!("the move is legal, but the opponent then wins {how}"))
    }

    fn read_verdict(&mut self, case: Case) -> Result<Winner, input::Error> {
        let token = self.token()?;
        let expected = || format!("First or Second for case {}", case.number);
        self.as_verdict(token).ok_or_else(|| self.output.unexpected(token, expected()))
    }

    fn read_move(&mut self, case: Case) -> Result<(), input::Error> {
        self.after.clear();
        while let left @ 1.. = case.heaps - self.after.len() as u64 {
            let lead = if self.after.is_empty() { Spacing::LF } else { Spacing::SPACE };
            match self.output.ready_run(lead, Spacing::SPACE, left).len() {
                0 => self.read_heap(case)?,
                ready => self.after.extend_from_slice(self.output.take(ready)),
            }
        }
        Ok(())
    }

    fn read_heap(&mut self, Case { number, heaps, .. }: Case) -> Result<(), input::Error> {
        let token = self.token()?;
        let found = match (token, token.irregularity()) {
            (_, Some(irregularity)) => irregularity.into(),
            (Token::Number { value, .. }, None) => {
                self.after.push(value);
                return Ok(());
            }
            _ => self.output.describe(token),
        };
        let index = self.after.len() + 1;
        let expected = format!("heap {index} of {heaps} after the move in case {number}");
        let error = input::Error::fault(self.output.start(), expected, found);
        if index == 1 && (token == Token::End || self.as_verdict(token).is_some()) {
            return Err(error.advising(
                "the output has verdicts but no moves; each First needs the heaps after a winning \
                 move, as `judge --moves` prints them",
            ));
        }
        Err(error)
    }

    fn as_verdict(&self, token: Token) -> Option<Winner> {
        let named = |winner: &Winner| token == Token::Word && self.output.word() == winner.as_str();
        [Winner::First, Winner::Second].into_iter().find(named)
    }

    /// The next token that is not white space. As for testlib, only ASCII white space counts.
    fn token(&mut self) -> Result<Token, input::Error> {
        loop {
            match self.output.token()? {
                Token::Separator(space) if space.is_ascii_whitespace() => {}
                token => return Ok(token),
            }
        }
    }
}

#[inline(never)]
fn winner(
    solver: &mut Solver,
    level: Level,
    rules: &Rules,
    heaps: &[u64],
) -> Result<Winner, nimsolve::Error> {
    dispatch!(level, _simd => Tally::winner_of(rules, heaps))
        .or_else(|_| solver.winner(rules, heaps))
}

/// How the player to move wins `heaps`.
fn how(solver: &mut Solver, rules: &Rules, heaps: &[u64]) -> Result<String, nimsolve::Error> {
    Ok(match solver.solve(rules, heaps)?.winning_move {
        Some(after) => format!("by taking {}", super::describe_move(heaps, &after)),
        None => "by having no move".into(),
    })
}
