//! The two judges: a contest's input in, its answer out.

use std::io::{self, BufWriter, Read, Write};
use std::{format, vec::Vec};

use fearless_simd::{Level, dispatch};

use super::cases::{self, Case};
use super::{Failure, write_line};
use crate::input::Numbers;
use crate::modulo::count_large::LargeHistogram;
use crate::moore::formula::Tally;
use crate::moore::{MAX_SEARCH_HEAPS, Rules, Solver};
use crate::ring::{Count, Mod32, Ring};
use crate::{Error, Winner};

/// ARC134 E's answer. An `interactive` source is read no further than the last number's line.
pub fn judge_modulo(
    source: impl Read,
    interactive: bool,
    mut solver: crate::modulo::Solver,
) -> Result<u32, Failure> {
    let (ring, mut numbers) = (Mod32::CONTEST, Numbers::new(source));
    let (mut histogram, mut total) = (LargeHistogram::new(), 1);
    let len = numbers.first("N, the number of bounds")?;
    for index in 1..=len {
        let bound = numbers.positive(|| format!("bound {index} of {len}"))?.get();
        // The histogram counts in `usize`, which a stream can outrun on a 32-bit machine.
        usize::try_from(index).or(Err(Failure::Limit(None, Error::OutOfMemory)))?;
        histogram.add(bound);
        ring.mul(&mut total, &ring.number(bound));
    }
    numbers.finish(interactive, &format!("the end of the input, since N is {len}"))?;
    let lost = histogram.losses_within(&ring, &mut solver.limits.budget());
    Ok(Count::from_losses(&ring, total, lost.map_err(|error| Failure::Limit(None, error))?).first)
}

/// Judges files of Moore's Nim.
pub struct MooreJudge {
    /// The rules, but for k, which each case gives.
    pub rules: Rules,
    /// Follow each `First` with the heaps after a winning move.
    pub moves: bool,
    /// Read no further than the last number's line.
    pub interactive: bool,
    pub solver: Solver,
}

impl MooreJudge {
    /// Writes a verdict for each case. What is known is written before any wait for input, and
    /// before any failure.
    pub fn run(&mut self, source: impl Read, out: impl Write) -> Result<(), Failure> {
        let out = BufWriter::with_capacity(32 * 1024, out);
        let mut numbers = Numbers::new(Prompt { source, out, failure: None });
        let result = self.judge_all(&mut numbers);
        let Prompt { out, failure, .. } = numbers.source();
        failure.take().map_or_else(|| out.flush(), Err).map_err(Failure::Write)?;
        result
    }

    fn judge_all<R: Read, W: Write>(&mut self, numbers: &mut Input<R, W>) -> Result<(), Failure> {
        let (cases, mut judged) = (cases::start(numbers)?, 0);
        let mut held = Vec::new();
        while judged < cases {
            // The vector level is known only once the input has proved long enough to ask.
            let level = numbers.level();
            let until = if level.is_some() { cases } else { judged + 1 };
            dispatch!(level.unwrap_or(Level::baseline()), _simd => {
                while judged < until {
                    judged += 1;
                    let case = Case::start(numbers, judged, self.rules)?;
                    match self.moves {
                        false => self.verdict(numbers, case, &mut held)?,
                        true => self.verdict_and_move(numbers, case, &mut held)?,
                    }
                }
                Ok::<(), Failure>(())
            })?;
        }
        Ok(cases::finish(numbers, cases, self.interactive)?)
    }

    #[inline(always)]
    fn verdict<R: Read, W: Write>(
        &mut self,
        numbers: &mut Input<R, W>,
        case: Case,
        non_empty: &mut Vec<u64>,
    ) -> Result<(), Failure> {
        let winner = if numbers.take_ready(case.heaps) {
            case.end(numbers)?;
            self.solver.winner(&case.rules, numbers.last(case.heaps))
        } else {
            // A formula needs only the tally. A search needs the heaps, but takes only so many.
            let mut tally = Tally::new(case.rules);
            non_empty.clear();
            case.stream(
                numbers,
                #[inline(always)]
                |batch| {
                    tally.add(batch);
                    if !case.rules.by_columns_alone() {
                        let room = MAX_SEARCH_HEAPS + 1 - non_empty.len();
                        non_empty.extend(batch.iter().filter(|&&heap| heap > 0).take(room));
                    }
                    Ok(())
                },
            )?;
            tally.winner().map_or_else(|| self.solver.search(&case.rules, non_empty), Ok)
        };
        let winner = winner.map_err(|error| Failure::Limit(Some(case.number), error))?;
        write_verdict(&mut numbers.source().out, winner).map_err(Failure::Write)
    }

    #[inline(always)]
    fn verdict_and_move<R: Read, W: Write>(
        &mut self,
        numbers: &mut Input<R, W>,
        case: Case,
        heaps: &mut Vec<u64>,
    ) -> Result<(), Failure> {
        case.hold(numbers, heaps)?;
        let solution = self.solver.solve(&case.rules, heaps);
        let solution = solution.map_err(|error| Failure::Limit(Some(case.number), error))?;
        let out = &mut numbers.source().out;
        write_verdict(out, solution.winner).map_err(Failure::Write)?;
        if solution.winner == Winner::First {
            write_line(out, solution.winning_move.as_ref().unwrap_or(heaps))
                .map_err(Failure::Write)?;
        }
        Ok(())
    }
}

#[inline(always)]
fn write_verdict(out: &mut impl Write, winner: Winner) -> io::Result<()> {
    // An index and not a branch, because a good test file makes verdicts unpredictable.
    out.write_all(["First\n", "Second\n"][winner as usize].as_bytes())
}

type Input<R, W> = Numbers<Prompt<R, W>>;

/// A source that flushes the output before each read, since a read may wait.
struct Prompt<R, W: Write> {
    source: R,
    out: BufWriter<W>,
    /// A failed flush. The reader sees only a failed read.
    failure: Option<io::Error>,
}

impl<R: Read, W: Write> Read for Prompt<R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Err(error) = self.out.flush() {
            self.failure = Some(error);
            return Err(io::ErrorKind::Other.into());
        }
        self.source.read(buffer)
    }
}
