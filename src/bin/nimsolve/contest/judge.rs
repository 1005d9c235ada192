//! The two judges: a contest's input in, its answer out.

use std::cell::RefCell;
use std::io::{self, Read, Write};
use std::num::NonZero;

use fearless_simd::{Level, dispatch};
use nimsolve::moore::{MAX_SEARCH_HEAPS, Rules, Solver, Tally};
use nimsolve::ring::{Mod32, Ring};
use nimsolve::{Error, Solution, Winner};

use super::answers::{Feed, answering};
use super::cases::{Case, Cases};
use super::{JudgeError, past_limit, write_line};
use crate::input::Numbers;

/// ARC134 E's answer. An `interactive` source is read no further than the last number's line.
pub fn judge_modulo(
    source: impl Read,
    interactive: bool,
    mut solver: nimsolve::modulo::Solver,
) -> Result<u32, JudgeError> {
    let (ring, mut numbers) = (Mod32::CONTEST, Numbers::new(source, None));
    let (mut tally, mut total) = (nimsolve::modulo::Tally::new(), 1);
    let past_limit = |error| JudgeError::Limit { case: None, error };
    let len = numbers.first("N, the number of bounds")?;
    for index in 1..=len {
        let bound = match numbers.next(false)? {
            Some(bound @ 1..) => bound,
            found => {
                let rule = if found.is_some() { ", at least 1" } else { "" };
                let expected = format!("bound {index} of {len}{rule}");
                return Err(numbers.last().unexpected(expected).into());
            }
        };
        tally.add(bound);
        ring.mul(&mut total, &ring.number(bound));
    }
    numbers.finish(interactive, || format!("the end of the input, since N is {len}"))?;
    Ok(solver.count_tally(&ring, &tally, total).map_err(past_limit)?.first)
}

/// Judges files of Moore's Nim.
pub struct Judge {
    /// The rules, but for k.
    pub rules: Rules,
    /// The k for a file whose cases have none. Without it, each case gives its own.
    pub k: Option<NonZero<u64>>,
    /// Follow each `First` with the heaps after a winning move.
    pub moves: bool,
    pub feed: Feed,
    pub solver: Solver,
}

impl Judge {
    /// Writes a verdict for each case. What is known is written before any wait for input, and
    /// before any failure but a [`JudgeError::Misfit`].
    pub fn run(&mut self, source: impl Read, mut out: impl Write) -> Result<(), JudgeError> {
        let (result, mut held) =
            answering(source, self.feed, &mut out, |source, out| self.answer_cases(source, out))
                .map_err(JudgeError::Write)?;
        if let Err(JudgeError::Misfit(_)) = result {
            // What stands before the first verdict finishes a move that has begun to go out.
            held.truncate(held.iter().take_while(|byte| !byte.is_ascii_alphabetic()).count());
        }
        out.write_all(&held).and_then(|()| out.flush()).map_err(JudgeError::Write)?;
        result
    }

    #[inline(never)] // Within its caller, the loop would compete for registers with every command.
    fn answer_cases(
        &mut self,
        source: impl Read,
        out: &RefCell<impl Write>,
    ) -> Result<(), JudgeError> {
        let mut cases = Cases::open(Numbers::new(source, None), self.rules, self.k)?;
        let (level, mut held) = (Level::new(), Vec::new());
        while let Some(case) = cases.next_case()? {
            let written = if self.moves {
                let heaps = cases.hold(case, &mut held)?;
                let solution = self.solver.solve(&case.rules, heaps).map_err(past_limit(case))?;
                write_solution(&mut *out.borrow_mut(), heaps, &solution)
            } else {
                // A short case is quicker to hold than to tally.
                let winner = if case.heaps <= MAX_SEARCH_HEAPS as u64 {
                    let heaps = cases.hold(case, &mut held)?;
                    winner(level, &mut self.solver, &case.rules, heaps).map_err(past_limit(case))?
                } else {
                    self.streamed_winner(level, &mut cases, case)?
                };
                write_verdict(&mut *out.borrow_mut(), winner)
            };
            written.map_err(JudgeError::Write)?;
        }
        cases.close(self.feed == Feed::Terminal)?;
        Ok(())
    }

    /// Reads a case of any length in constant memory. A formula needs only a tally of the heaps. A
    /// search needs the non-empty ones themselves, but takes only so many.
    fn streamed_winner(
        &mut self,
        level: Level,
        cases: &mut Cases<impl Read>,
        case: Case,
    ) -> Result<Winner, JudgeError> {
        let (mut tally, mut non_empty) = (Tally::new(case.rules), Vec::new());
        let may_need_search = case.rules.may_need_search();
        cases.stream(case, |batch| {
            dispatch!(level, _simd => tally.add(batch));
            if may_need_search {
                keep_for_search(&mut non_empty, batch);
            }
            true
        })?;
        let search = |_| self.solver.winner(&case.rules, &non_empty).map_err(past_limit(case));
        tally.winner().or_else(search)
    }
}

/// [`Solver::winner`], with its columns counted by the vectors of `level`.
#[inline(always)]
pub(super) fn winner(
    level: Level,
    solver: &mut Solver,
    rules: &Rules,
    heaps: &[u64],
) -> Result<Winner, Error> {
    dispatch!(level, _simd => solver.winner(rules, heaps))
}

/// Keeps the non-empty heaps, up to one more than a search takes.
fn keep_for_search(non_empty: &mut Vec<u64>, batch: &[u64]) {
    let room = MAX_SEARCH_HEAPS + 1 - non_empty.len();
    non_empty.extend(batch.iter().filter(|&&heap| heap > 0).take(room));
}

/// Writes the verdict, and after `First` the heaps that a winning move leaves.
fn write_solution(
    out: &mut impl Write,
    heaps: &[u64],
    solution: &Solution<Vec<u64>>,
) -> io::Result<()> {
    write_verdict(out, solution.winner)?;
    match solution.winner {
        Winner::First => write_line(out, solution.winning_move.as_deref().unwrap_or(heaps)),
        Winner::Second => Ok(()),
    }
}

/// Writes a verdict as one line.
pub fn write_verdict(out: &mut impl Write, winner: Winner) -> io::Result<()> {
    // Each copy has a fixed length, and so needs no call to `memcpy`, which is slow in musl.
    match winner {
        Winner::First => out.write_all(b"First\n"),
        Winner::Second => out.write_all(b"Second\n"),
    }
}
