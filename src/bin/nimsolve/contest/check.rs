//! The checker for a contestant's verdicts and moves in Moore's Nim.

use std::io::Read;
use std::num::NonZero;

use fearless_simd::Level;
use nimsolve::Winner;
use nimsolve::moore::{Rules, Solver};

use super::cases::{Case, Cases};
use super::judge::winner;
use super::{JudgeError, past_limit};
use crate::input::{self, Kind, Lexer, Numbers, Token};

/// The most heaps that are held beside a search. The checker holds up to three copies of a case,
/// and the longest case or the largest search alone takes most of the 1 GiB that it keeps to.
const MAX_BESIDE_SEARCH: usize = 1 << 21;

const NO_MOVES: &str = "the output has verdicts but no moves; each First needs the heaps after a \
                        winning move, as `judge --moves` prints them";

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
        Checker { output: Lexer::new(output), solver, level: Level::new(), after: Vec::new() };
    let (mut held, mut rejection) = (Vec::new(), None);
    while let Some(case) = cases.next_case()? {
        checker.make_room(case, &mut held);
        let heaps = cases.hold(case, &mut held)?;
        if rejection.is_some() {
            continue;
        }
        if heaps.len() > MAX_BESIDE_SEARCH && case.rules.formula(heaps).is_none() {
            return Err(JudgeError::TooLongToSearch {
                case: case.number,
                limit: MAX_BESIDE_SEARCH,
            });
        }
        rejection = checker.case(case, heaps).map_err(past_limit(case))?;
    }
    let cases = cases.close(false)?;
    Ok(rejection.unwrap_or_else(|| match checker.token() {
        Ok(Token { kind: Kind::End, .. }) => Ruling::Accepted { cases },
        Ok(token) => Ruling::Malformed(token.unexpected("the end of the output")),
        Err(error) => Ruling::Malformed(error),
    }))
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
    fn make_room(&mut self, case: Case, held: &mut Vec<u64>) {
        if case.heaps > MAX_BESIDE_SEARCH as u64 {
            self.solver.forget();
        } else if held.len() > MAX_BESIDE_SEARCH {
            (*held, self.after) = (Vec::new(), Vec::new());
        }
    }

    /// Reads the answer to `case`, and gives a ruling against it unless it is right.
    fn case(&mut self, case: Case, heaps: &[u64]) -> Result<Option<Ruling>, nimsolve::Error> {
        let rules = &case.rules;
        let claimed = match self.read_verdict(case) {
            Ok(claimed) => claimed,
            Err(error) => return Ok(Some(Ruling::Malformed(error))),
        };
        let reason = match (claimed, winner(self.level, &mut self.solver, rules, heaps)?) {
            (Winner::Second, Winner::Second) => None,
            (Winner::First, Winner::Second) => {
                Some("the output says First, but no move wins, so Second does".into())
            }
            (Winner::Second, Winner::First) => {
                let how = how(&mut self.solver, rules, heaps)?;
                Some(format!("the output says Second, but First wins {how}"))
            }
            (Winner::First, Winner::First) => match self.read_move(case) {
                Ok(()) => self.flaw_in_move(rules, heaps)?,
                Err(error) => return Ok(Some(Ruling::Malformed(error))),
            },
        };
        Ok(reason.map(|reason| Ruling::Wrong { case: case.number, reason }))
    }

    /// Why the contestant's move does not win `heaps`, if it does not.
    fn flaw_in_move(
        &mut self,
        rules: &Rules,
        heaps: &[u64],
    ) -> Result<Option<String>, nimsolve::Error> {
        let Self { solver, level, after, .. } = self;
        Ok(match rules.check_move(heaps, after) {
            Ok(()) if winner(*level, solver, rules, after)? == Winner::Second => None,
            Ok(()) => {
                let how = how(solver, rules, after)?;
                Some(format!("the move is legal, but the opponent then wins {how}"))
            }
            Err(broken) if rules.can_move(heaps) => Some(broken.to_string()),
            Err(_) if after == heaps => None,
            Err(_) => Some("there is no move to make, so the heaps must be given unchanged".into()),
        })
    }

    fn read_verdict(&mut self, Case { number, .. }: Case) -> Result<Winner, input::Error> {
        let token = self.token()?;
        verdict(token).ok_or_else(|| token.unexpected(format!("First or Second for case {number}")))
    }

    fn read_move(&mut self, Case { number, heaps, .. }: Case) -> Result<(), input::Error> {
        self.after.clear();
        for index in 1..=heaps {
            let token = self.token()?;
            let expected = || format!("heap {index} of {heaps} after the move in case {number}");
            let heap = token.plain_number(&(0..=u64::MAX), expected).map_err(|error| {
                let no_move = index == 1 && (token.kind == Kind::End || verdict(token).is_some());
                error.advising(no_move, NO_MOVES)
            })?;
            self.after.push(heap);
        }
        Ok(())
    }

    /// The next token that is not white space. As for testlib, only ASCII white space counts.
    fn token(&mut self) -> Result<&Token, input::Error> {
        self.output.skip_while(|next| next.is_ascii_whitespace())?;
        Ok(self.output.token()?)
    }
}

fn verdict(token: &Token) -> Option<Winner> {
    let named = |winner: &Winner| token.kind == Kind::Word && token.word == winner.as_str();
    [Winner::First, Winner::Second].into_iter().find(named)
}

/// How the player to move wins `heaps`.
fn how(solver: &mut Solver, rules: &Rules, heaps: &[u64]) -> Result<String, nimsolve::Error> {
    Ok(match solver.solve(rules, heaps)?.winning_move {
        Some(after) => format!("by taking {}", super::describe_move(heaps, &after)),
        None => "by having no move".into(),
    })
}
