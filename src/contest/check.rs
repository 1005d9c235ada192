//! The checker for a contestant's verdicts and moves in Moore's Nim.

use std::io::Read;
use std::num::NonZero;
use std::string::{String, ToString};
use std::{format, vec::Vec};

use super::Failure;
use super::cases::{Case, Cases};
use crate::Winner;
use crate::input::{self, Lexer, Numbers, Token};
use crate::moore::{Rules, Solver};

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
/// A [`Failure`] is never the contestant's fault. Bad input is one even if the output goes wrong
/// before it.
pub fn check(
    input: impl Read,
    output: impl Read,
    rules: Rules,
    k: Option<NonZero<u64>>,
    solver: Solver,
) -> Result<Ruling, Failure> {
    let mut cases = Cases::open(Numbers::new(input, None), rules, k)?;
    let mut checker = Checker { output: Lexer::new(output), solver, after: Vec::new() };
    let (mut heaps, mut rejection) = (Vec::new(), None);
    while let Some(case @ Case { number, .. }) = cases.next_case()? {
        cases.hold(case, &mut heaps)?;
        if rejection.is_none() {
            rejection = match checker.case(case, &heaps) {
                Ok(reason) => reason.map(|reason| Ruling::Wrong { case: number, reason }),
                Err(Stop::Malformed(error)) => Some(Ruling::Malformed(error)),
                Err(Stop::Limit(error)) => return Err(Failure::Limit(Some(number), error)),
            };
        }
    }
    let cases = cases.close(false)?;
    Ok(rejection.unwrap_or_else(|| match checker.token() {
        Ok(Token::End) => Ruling::Accepted { cases },
        Ok(token) => Ruling::Malformed(checker.output.unexpected(token, "the end of the output")),
        Err(error) => Ruling::Malformed(error),
    }))
}

enum Stop {
    Malformed(input::Error),
    Limit(crate::Error),
}

struct Checker<R> {
    output: Lexer<R>,
    solver: Solver,
    after: Vec<u64>,
}

impl<R: Read> Checker<R> {
    /// Why the answer to this case is wrong, if it is.
    fn case(&mut self, case: Case, heaps: &[u64]) -> Result<Option<String>, Stop> {
        let rules = &case.rules;
        let claim = self.verdict(case).map_err(Stop::Malformed)?;
        match (claim, self.solver.winner(rules, heaps).map_err(Stop::Limit)?) {
            (Winner::Second, Winner::Second) => return Ok(None),
            (Winner::First, Winner::Second) => {
                return Ok(Some("the output says First, but no move wins, so Second does".into()));
            }
            (Winner::Second, Winner::First) => {
                let how = how(&mut self.solver, rules, heaps)?;
                return Ok(Some(format!("the output says Second, but First wins {how}")));
            }
            (Winner::First, Winner::First) => self.read_move(case).map_err(Stop::Malformed)?,
        }
        if !rules.can_move(heaps) {
            let rule = "there is no move to make, so the heaps must be given unchanged";
            return Ok((self.after != heaps).then(|| rule.into()));
        }
        if let Err(broken) = rules.check_move(heaps, &self.after) {
            return Ok(Some(broken.to_string()));
        }
        if self.solver.winner(rules, &self.after).map_err(Stop::Limit)? == Winner::Second {
            return Ok(None);
        }
        let how = how(&mut self.solver, rules, &self.after)?;
        Ok(Some(format!("the move is legal, but the opponent then wins {how}")))
    }

    fn verdict(&mut self, case: Case) -> Result<Winner, input::Error> {
        let token = self.token()?;
        let expected = || format!("First or Second for case {}", case.number);
        self.as_verdict(token).ok_or_else(|| self.output.unexpected(token, expected()))
    }

    fn read_move(&mut self, Case { number, heaps, .. }: Case) -> Result<(), input::Error> {
        self.after.clear();
        while let Some(left) = heaps.checked_sub(self.after.len() as u64 + 1) {
            let token = self.token()?;
            let (Token::Number { value, .. }, None) = (token, token.irregularity()) else {
                let index = heaps - left;
                let expected = format!("heap {index} of {heaps} after the move in case {number}");
                return Err(self.not_a_heap(token, expected));
            };
            self.after.push(value);
            let more = self.output.ready_after_each(b" ", left).len();
            self.after.extend_from_slice(self.output.take(more));
        }
        Ok(())
    }

    #[cold]
    fn not_a_heap(&self, token: Token, expected: String) -> input::Error {
        if let Some(irregularity) = token.irregularity() {
            return input::Error::fault(self.output.start(), expected, irregularity);
        }
        let error = self.output.unexpected(token, expected);
        if self.after.is_empty() && (token == Token::End || self.as_verdict(token).is_some()) {
            return error.advising(
                "the output has verdicts but no moves; each First needs the heaps after a winning \
                 move, as `judge --moves` prints them",
            );
        }
        error
    }

    fn as_verdict(&self, token: Token) -> Option<Winner> {
        let named = |winner: &Winner| token == Token::Word && self.output.word() == winner.as_str();
        [Winner::First, Winner::Second].into_iter().find(named)
    }

    /// The next token that is not white space, which as for testlib is ASCII.
    fn token(&mut self) -> Result<Token, input::Error> {
        loop {
            match self.output.token()? {
                Token::Separator(space) if space.is_ascii_whitespace() => {}
                token => return Ok(token),
            }
        }
    }
}

/// How the player to move wins `heaps`.
fn how(solver: &mut Solver, rules: &Rules, heaps: &[u64]) -> Result<String, Stop> {
    Ok(match solver.solve(rules, heaps).map_err(Stop::Limit)?.winning_move {
        Some(after) => format!("by taking {}", super::describe_move(heaps, &after)),
        None => "by having no move".into(),
    })
}
