//! The layout of a Moore judge file: `T`, then for each case a *head* and N heaps. The head is
//! `N k`, or `N` if one k is given for the whole file.
//!
//! Counts alone would let a file of one kind pass for another, so the lines must agree with them.
//! Either the whole file is one line, or T stands alone and each case starts a line and ends one.
//! The first case that has heaps then sets the [`Layout`] for the others.

use std::io::Read;
use std::num::NonZero;

use nimsolve::moore::Rules;

use super::JudgeError;
use crate::input::{Error, Kind, MAX_HELD, Numbers};

const T_ALONE: &str = "T must stand alone, unless the whole file is one line";
const WHOLE_CASE: &str = "if a heap shares N's line, every case must be all on one line";
const NO_T: &str = "if the file has no T, add a first line with the number of cases";
const NO_K: &str = "if the cases have no k, give it with -k K";
const OWN_K: &str = "if each case has its own k, leave out -k";

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// T stands alone, and no case has had heaps yet.
    Undecided,
    /// Each head has its line to itself, and the heaps take any number of lines.
    HeadAlone,
    /// Each case is one line.
    CaseALine,
    /// The whole file is one line.
    OneLine,
}

/// A case whose heaps are next to be read.
#[derive(Clone, Copy, Debug)]
pub struct Case {
    /// From 1.
    pub number: u64,
    pub heaps: u64,
    pub rules: Rules,
}

/// Reads the cases of a file. After each [`Self::next_case`], the caller reads that case's heaps.
pub struct Cases<R> {
    numbers: Numbers<R>,
    rules: Rules,
    k: Option<NonZero<u64>>,
    layout: Layout,
    total: u64,
    started: u64,
}

impl<R: Read> Cases<R> {
    /// Reads T. Each case is played by `rules`, but with `k`, or without that with the case's own.
    pub fn open(
        mut numbers: Numbers<R>,
        rules: Rules,
        k: Option<NonZero<u64>>,
    ) -> Result<Self, Error> {
        let total = numbers.first("T, the number of cases")?;
        let layout = if numbers.at_line_end()? { Layout::Undecided } else { Layout::OneLine };
        Ok(Self { numbers, rules, k, layout, total, started: 0 })
    }

    /// Checks that nothing follows the last case, or with `line_only` nothing on its line. Returns
    /// T.
    pub fn close(mut self, line_only: bool) -> Result<u64, JudgeError> {
        let total = self.total;
        let expected = || format!("the end of the input, since T is {total}");
        self.numbers.finish(line_only, expected).map_err(|error| self.refuse(error))?;
        Ok(total)
    }

    /// Reads the next case's head.
    #[inline(always)]
    pub fn next_case(&mut self) -> Result<Option<Case>, JudgeError> {
        if self.started == self.total {
            return Ok(None);
        }
        self.started += 1;
        let number = self.started;
        let Some(heaps) = self.numbers.next(self.layout == Layout::OneLine)? else {
            return Err(self.missing(format!("N, the number of heaps in case {number}")));
        };
        let k = if let Some(k) = self.k { k } else { self.read_k()? };
        match self.layout {
            Layout::Undecided if heaps > 0 => {
                let alone = self.numbers.at_line_end()?;
                self.layout = if alone { Layout::HeadAlone } else { Layout::CaseALine };
            }
            Layout::HeadAlone => {
                self.end_line(|| "no earlier case has a heap on N's line".into())?
            }
            _ => {}
        }
        Ok(Some(Case { number, heaps, rules: Rules { k, ..self.rules } }))
    }

    #[inline(always)]
    fn read_k(&mut self) -> Result<NonZero<u64>, JudgeError> {
        let number = self.started;
        match self.numbers.next(true)?.map(NonZero::new) {
            Some(Some(k)) => Ok(k),
            // This is a misfit, since the 0 is as likely to be a misread heap.
            Some(None) => Err(self.refuse(
                self.numbers.last().unexpected(format!("k for case {number}, at least 1")),
            )),
            None => Err(self.missing(format!("k beside N in case {number}"))),
        }
    }

    /// Hands the heaps of `case` to `sink` as they come. It returns whether it had room for them.
    pub fn stream(
        &mut self,
        Case { number, heaps, .. }: Case,
        mut sink: impl FnMut(&[u64]) -> bool,
    ) -> Result<(), JudgeError> {
        let mut read = 0;
        while read < heaps {
            let batch = self.numbers.take(heaps - read, self.layout != Layout::HeadAlone)?;
            if batch.is_empty() {
                return Err(self.missing(format!("heap {} of {heaps} in case {number}", read + 1)));
            }
            read += batch.len() as u64;
            if !sink(batch) {
                return Err(Error::TooLong { line: self.numbers.last().place.line }.into());
            }
        }
        match self.layout {
            Layout::OneLine => Ok(()),
            _ => self.end_line(|| format!("N is {heaps} in case {number}")),
        }
    }

    /// The heaps of `case`. They are copied to `held` unless they have all been converted already,
    /// as is usual for a small case in a long file.
    #[inline(always)]
    pub fn hold<'a>(
        &'a mut self,
        case: Case,
        held: &'a mut Vec<u64>,
    ) -> Result<&'a [u64], JudgeError> {
        if self.numbers.has_ready(case.heaps, self.layout != Layout::HeadAlone)
            && (self.layout == Layout::OneLine || self.numbers.line_ends_in(case.heaps))
        {
            return Ok(self.numbers.take(case.heaps, false)?);
        }
        held.clear();
        // Growing by steps may copy the heaps. N may be false, so a failure here is not an error.
        held.try_reserve(case.heaps.min(MAX_HELD as u64) as usize).ok();
        self.stream(case, |batch| {
            let fits = held.len() + batch.len() <= MAX_HELD;
            held.extend_from_slice(if fits { batch } else { &[] });
            fits
        })?;
        Ok(held)
    }

    /// Checks that the line ends here, as it must for this `reason`.
    #[inline(always)]
    fn end_line(&mut self, reason: impl FnOnce() -> String) -> Result<(), JudgeError> {
        let expected = || format!("the end of the line, since {}", reason());
        self.numbers.finish(true, expected).map_err(|error| self.refuse(error))
    }

    /// The error for a number that was `expected` and did not come.
    #[cold]
    fn missing(&self, expected: String) -> JudgeError {
        let last = self.numbers.last();
        self.refuse(match last.kind {
            Kind::Number { .. } => {
                Error::fault(last.place, expected, format!("the end of the line after {last}"))
                    .advising(self.layout == Layout::CaseALine, WHOLE_CASE)
            }
            _ => last.unexpected(expected),
        })
    }

    /// Tells a bad word from a misfit, and adds the likely causes of a misfit.
    #[cold]
    fn refuse(&self, error: Error) -> JudgeError {
        if self.numbers.last().kind == Kind::Word || !matches!(error, Error::Fault(_)) {
            return error.into();
        }
        // Lines soon show a file of the wrong kind, unless they are one or a number each.
        let one_line = self.layout == Layout::OneLine;
        let wrong_kind = self.started <= 2 || one_line || self.numbers.count() - 1 == self.total;
        let on_k = if self.k.is_some() { OWN_K } else { NO_K };
        let error = error.advising(one_line, T_ALONE);
        JudgeError::Misfit(error.advising(wrong_kind, on_k).advising(wrong_kind, NO_T))
    }
}
