//! The two judges: a contest's input in, its answer out.

use std::cell::RefCell;
use std::io::{self, Read, Write};
use std::num::NonZero;

use fearless_simd::{Level, dispatch};
use nimsolve::moore::Tally;
use nimsolve::moore::{MAX_SEARCH_HEAPS, Rules, Solver};
use nimsolve::ring::{Mod32, Ring};
use nimsolve::{Error, Winner};

use super::answers::answering;
use super::cases::{Case, Cases};
use super::{JudgeError, Subject, write_line};
use crate::input::{self, Numbers};

/// ARC134 E's answer. An `interactive` source is read no further than the last number's line.
pub fn judge_modulo(
    source: impl Read,
    interactive: bool,
    mut solver: nimsolve::modulo::Solver,
) -> Result<u32, JudgeError> {
    let (ring, mut numbers) = (Mod32::CONTEST, Numbers::new(source, None));
    let (mut histogram, mut total) = (nimsolve::modulo::Tally::new(), 1);
    let past_limit = |error| JudgeError::Limit(Subject::WholeFile, error);
    let len = numbers.first("N, the number of bounds")?;
    for index in 1..=len {
        let expected = move || format!("bound {index} of {len}");
        let bound = numbers.next(expected)?;
        if bound == 0 {
            let expected = expected() + ", at least 1";
            return Err(input::Error::fault(numbers.place(), expected, "0").into());
        }
        histogram.add(bound);
        ring.mul(&mut total, &ring.number(bound));
    }
    numbers.finish(interactive, || format!("the end of the input, since N is {len}"))?;
    let lost = solver.count_lost(&ring, &histogram).map_err(past_limit)?;
    ring.sub(&mut total, &lost);
    Ok(total)
}

/// Judges files of Moore's Nim.
pub struct MooreJudge {
    /// The rules, but for k.
    pub rules: Rules,
    /// The k for a file whose cases have none. Without it, each case gives its own.
    pub k: Option<NonZero<u64>>,
    /// Follow each `First` with the heaps after a winning move.
    pub moves: bool,
    /// Read no further than the last number's line.
    pub interactive: bool,
    pub solver: Solver,
}

impl MooreJudge {
    /// Writes a verdict for each case. What is known is written before any wait for input, and
    /// before any failure.
    pub fn run(&mut self, source: impl Read, out: impl Write) -> Result<(), JudgeError> {
        answering(source, out, |source, out| {
            let mut cases = Cases::open(Numbers::new(source, None), self.rules, self.k)?;
            let (mut held, mut done) = (Vec::new(), false);
            // The loop starts again with wider vectors once the input has proved long.
            while !done {
                let level = cases.level().unwrap_or(Level::baseline());
                done = dispatch!(level, _simd => self.answer_cases(&mut cases, &mut held, out))?;
            }
            cases.close(self.interactive)?;
            Ok(())
        })
    }

    /// Answers cases until they end, and returns `true`, or until a vector level is chosen.
    #[inline(always)]
    fn answer_cases(
        &mut self,
        cases: &mut Cases<impl Read>,
        held: &mut Vec<u64>,
        out: &RefCell<impl Write>,
    ) -> Result<bool, JudgeError> {
        let had_level = cases.level().is_some();
        while let Some(case) = cases.next_case()? {
            let whole = cases.whole(case)?;
            if self.moves {
                let heaps = match whole {
                    Some(heaps) => heaps,
                    None => cases.hold(case, held).map(|()| &held[..])?,
                };
                self.write_move(case, heaps, &mut *out.borrow_mut())?;
            } else {
                let winner = match whole {
                    Some(heaps) => Tally::winner_of(&case.rules, heaps)
                        .or_else(|_| self.search(case, heaps))?,
                    None => self.streamed_winner(cases, case, held)?,
                };
                write_verdict(&mut *out.borrow_mut(), winner).map_err(JudgeError::Write)?;
            }
            if !had_level && cases.level().is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Reads a case of any length in constant memory. A formula needs only a tally of the heaps. A
    /// search needs the non-empty ones themselves, but takes only so many.
    #[inline(never)]
    fn streamed_winner(
        &mut self,
        cases: &mut Cases<impl Read>,
        case: Case,
        non_empty: &mut Vec<u64>,
    ) -> Result<Winner, JudgeError> {
        let mut tally = Tally::new(case.rules);
        non_empty.clear();
        cases.stream(
            case,
            #[inline(always)]
            |batch| {
                tally.add(batch);
                keep_for_search(non_empty, batch);
            },
        )?;
        tally.winner().or_else(|_| self.search(case, non_empty))
    }

    fn search(&mut self, case: Case, heaps: &[u64]) -> Result<Winner, JudgeError> {
        self.solver.winner(&case.rules, heaps).map_err(past_limit(case))
    }

    #[inline(always)]
    fn write_move(
        &mut self,
        case: Case,
        heaps: &[u64],
        out: &mut impl Write,
    ) -> Result<(), JudgeError> {
        let solution = self.solver.solve(&case.rules, heaps).map_err(past_limit(case))?;
        write_verdict(out, solution.winner).map_err(JudgeError::Write)?;
        if solution.winner == Winner::First {
            let after = solution.winning_move.as_deref().unwrap_or(heaps);
            write_line(out, after).map_err(JudgeError::Write)?;
        }
        Ok(())
    }
}

/// Keeps the non-empty heaps, up to one more than a search takes.
fn keep_for_search(non_empty: &mut Vec<u64>, batch: &[u64]) {
    let room = MAX_SEARCH_HEAPS + 1 - non_empty.len();
    non_empty.extend(batch.iter().filter(|&&heap| heap > 0).take(room));
}

fn past_limit(Case { number, .. }: Case) -> impl FnOnce(Error) -> JudgeError {
    move |error| JudgeError::Limit(Subject::Case(number), error)
}

/// Writes a verdict as one line.
#[inline(always)]
pub fn write_verdict(out: &mut impl Write, winner: Winner) -> io::Result<()> {
    // An index and not a branch, because a good test file makes verdicts unpredictable.
    out.write_all(["First\n", "Second\n"][winner as usize].as_bytes())
}
