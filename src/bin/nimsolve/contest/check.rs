//! The checker for a contestant's verdicts and moves in Moore's Nim.

use std::io::Read;
use std::num::NonZero;

use fearless_simd::Level;
use nimsolve::Winner;
use nimsolve::moore::{Rules, Solver};

use super::cases::{Case, Cases};
use super::judge::winner;
use super::reply::Reply;
use super::{JudgeError, past_limit};
use crate::input::{self, Numbers};

/// The most heaps that are held beside a search. The checker holds up to three copies of a case,
/// and the longest case or the largest search alone takes most of the 1 GiB that it keeps to.
const MAX_BESIDE_SEARCH: usize = 1 << 21;

/// The most numbers of one position that a message shows.
pub const MAX_SHOWN: usize = 12;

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
    /// The jury's answer does not have the checker's own verdicts.
    BadAnswer(input::Error),
}

/// Rules on `output`. The cases of `input` are played by `rules`, but with `k`, or without that
/// each with its own. The jury's `answer` may be empty.
///
/// A [`JudgeError`] is never the contestant's fault. Bad input and a bad answer are reported even if
/// the output goes wrong before them.
pub fn check(
    input: impl Read,
    output: impl Read,
    answer: impl Read,
    rules: Rules,
    k: Option<NonZero<u64>>,
    solver: &mut Solver,
) -> Result<Ruling, JudgeError> {
    let mut cases = Cases::open(Numbers::new(input, None), rules, k)?;
    let mut checker =
        Checker { output: Reply::new(output), solver, level: Level::new(), after: Vec::new() };
    let mut answer = Reply::new(answer);
    let has_answer = match answer.is_empty() {
        Ok(is_empty) => !is_empty,
        Err(error) => return Ok(Ruling::BadAnswer(error)),
    };
    let (mut held, mut rejection) = (Vec::new(), None);
    while let Some(case) = cases.next_case()? {
        checker.make_room(case, &mut held);
        let heaps = cases.hold(case, &mut held)?;
        if rejection.is_some() && !has_answer {
            continue;
        }
        if heaps.len() > MAX_BESIDE_SEARCH && case.rules.formula(heaps).is_none() {
            return Err(JudgeError::TooLongToSearch {
                case: case.number,
                limit: MAX_BESIDE_SEARCH,
            });
        }
        let right = winner(checker.level, checker.solver, &case.rules, heaps);
        let right = right.map_err(past_limit(case))?;
        if has_answer && let Err(error) = answer.confirm(case, right) {
            return Ok(Ruling::BadAnswer(error));
        }
        if rejection.is_none() {
            rejection = checker.case(case, heaps, right).map_err(past_limit(case))?;
        }
    }
    let cases = cases.close(false)?;
    Ok(match (answer.end("answer"), rejection) {
        (Err(error), _) => Ruling::BadAnswer(error),
        (Ok(()), Some(rejection)) => rejection,
        (Ok(()), None) => checker
            .output
            .end("output")
            .map_or_else(Ruling::Malformed, |()| Ruling::Accepted { cases }),
    })
}

struct Checker<'a, R> {
    output: Reply<R>,
    solver: &'a mut Solver,
    /// The vectors to count columns with.
    level: Level,
    /// The heaps after the contestant's move.
    after: Vec<u64>,
}

impl<R: Read> Checker<'_, R> {
    /// Frees what earlier searches left before a long case, and what a long case left before any
    /// other.
    fn make_room(&mut self, case: Case, held: &mut Vec<u64>) {
        if case.heaps > MAX_BESIDE_SEARCH as u64 {
            self.solver.forget();
        } else if held.len() > MAX_BESIDE_SEARCH {
            (*held, self.after) = (Vec::new(), Vec::new());
        }
    }

    /// Reads the output for `case`, which `right` wins, and rules against it unless it is right.
    fn case(
        &mut self,
        case: Case,
        heaps: &[u64],
        right: Winner,
    ) -> Result<Option<Ruling>, nimsolve::Error> {
        let rules = &case.rules;
        let claimed = match self.output.verdict(case) {
            Ok(claimed) => claimed,
            Err(error) => return Ok(Some(Ruling::Malformed(error))),
        };
        let reason = match (claimed, right) {
            (Winner::Second, Winner::Second) => None,
            (Winner::First, Winner::Second) => {
                Some("the output says First, but no move wins, so Second does".into())
            }
            (Winner::Second, Winner::First) => {
                let how = how(self.solver, rules, heaps)?;
                Some(format!("the output says Second, but First wins {how}"))
            }
            (Winner::First, Winner::First) => match self.output.heaps(case, &mut self.after) {
                Ok(()) => self.flaw_in_move(rules, heaps)?,
                Err(error) => return Ok(Some(Ruling::Malformed(error))),
            },
        };
        Ok(reason.map(|mut reason| {
            if heaps.len() <= MAX_SHOWN {
                reason += &format!(" (k = {}, heaps {heaps:?}", rules.k);
                if claimed == right {
                    reason += &format!(", moved to {:?}", self.after);
                }
                reason += ")";
            }
            Ruling::Wrong { case: case.number, reason }
        }))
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
}

/// How the player to move wins `heaps`.
fn how(solver: &mut Solver, rules: &Rules, heaps: &[u64]) -> Result<String, nimsolve::Error> {
    Ok(match solver.solve(rules, heaps)?.winning_move {
        Some(after) => format!("by taking {}", super::describe_move(heaps, &after)),
        None => "by having no move".into(),
    })
}
