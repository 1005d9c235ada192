//! The layout of a Moore judge file: `T`, then for each case `N k` and N heaps. If one k is given
//! for the whole file, a case is `N` and N heaps.

use std::io::Read;
use std::num::NonZero;

use nimsolve::moore::Rules;

use crate::input::{Error, Kind, MAX_HELD, Numbers};

const NO_K: &str = "if the cases have no k, give it with -k K";
const OWN_K: &str = "if each case has its own k, leave out -k";
const ONE_CASE: &str = "the file would fit one case with no T, so add a first line that holds 1";
const T_NOT_ALONE: &str = "the first line would fit a file with no T, which opens with a case; if \
                           it is one, add a first line that holds the number of cases";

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
    total: u64,
    /// Whether T has a line to itself.
    total_is_alone: bool,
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
        let total_is_alone = numbers.at_line_end()?;
        Ok(Self { numbers, rules, k, total, total_is_alone, started: 0 })
    }

    /// Checks that nothing follows the last case, or if `interactive` nothing on its line. Returns
    /// T.
    pub fn close(mut self, interactive: bool) -> Result<u64, Error> {
        let total = self.total;
        self.finish(interactive, || format!("the end of the input, since T is {total}"))?;
        Ok(total)
    }

    /// Reads the next case up to its heaps.
    pub fn next_case(&mut self) -> Result<Option<Case>, Error> {
        if self.started == self.total {
            return Ok(None);
        }
        self.started += 1;
        let number = self.started;
        let Some(heaps) = self.numbers.next()? else {
            return Err(self.refuse(format!("N, the number of heaps in case {number}")));
        };
        let k = self.k.map_or_else(|| self.read_k(), Ok)?;
        Ok(Some(Case { number, heaps, rules: Rules { k, ..self.rules } }))
    }

    /// Reads the k after N. It must be on N's line, or else it could be the first heap of a file
    /// that has no k.
    fn read_k(&mut self) -> Result<NonZero<u64>, Error> {
        let number = self.started;
        if self.numbers.at_line_end()? {
            let n = self.numbers.last();
            let expected = format!("N and k on one line in case {number}");
            let error = Error::fault(n.place, expected, format!("only N = {n}"));
            return Err(self.advise_on_t(error).advising(true, NO_K));
        }
        match self.numbers.next()?.map(NonZero::new) {
            Some(Some(k)) => Ok(k),
            Some(None) => Err(self.refuse(format!("k for case {number}, at least 1"))),
            None => Err(self.refuse(format!("k for case {number}"))),
        }
    }

    /// Hands the heaps of `case` to `sink` as they come. It returns whether it had room for them.
    pub fn stream(
        &mut self,
        Case { number, heaps, .. }: Case,
        mut sink: impl FnMut(&[u64]) -> bool,
    ) -> Result<(), Error> {
        let mut read = 0;
        while read < heaps {
            let batch = self.numbers.take(heaps - read)?;
            if batch.is_empty() {
                return Err(self.refuse(format!("heap {} of {heaps} in case {number}", read + 1)));
            }
            read += batch.len() as u64;
            if !sink(batch) {
                return Err(Error::TooLong { line: self.numbers.last().place.line });
            }
        }
        // A case that spans lines must end where a line ends. That catches a miscounted N before it
        // shifts the later cases. A case on one line is answered without a wait for the line's end.
        let len = heaps.saturating_add(if self.k.is_some() { 1 } else { 2 });
        if self.numbers.on_one_line(len) {
            return Ok(());
        }
        self.finish(true, || format!("the end of the line, since N is {heaps} in case {number}"))
    }

    /// The heaps of `case`. They are copied to `held` unless they have all been converted already,
    /// as is usual for a small case in a long file.
    #[inline(always)]
    pub fn hold<'a>(&'a mut self, case: Case, held: &'a mut Vec<u64>) -> Result<&'a [u64], Error> {
        if self.numbers.has_line_of(case.heaps) {
            return Ok(self.numbers.take(case.heaps)?);
        }
        held.clear();
        self.stream(case, |batch| {
            let fits = held.len() + batch.len() <= MAX_HELD;
            held.extend_from_slice(if fits { batch } else { &[] });
            fits
        })?;
        Ok(held)
    }

    fn finish(&mut self, line_only: bool, expected: impl FnOnce() -> String) -> Result<(), Error> {
        let result = self.numbers.finish(line_only, expected);
        result.map_err(|error| self.advise_on_t(error).advising(self.k.is_some(), OWN_K))
    }

    /// The error of finding the last token in place of what was `expected`.
    fn refuse(&self, expected: String) -> Error {
        self.advise_on_t(self.numbers.last().unexpected(expected))
    }

    /// Says so if the numbers up to a fault would fit a file with no T. Reading further would tell
    /// more, but would keep the refusal from a script that holds the pipe open.
    fn advise_on_t(&self, error: Error) -> Error {
        match self.numbers.last().kind {
            Kind::Word => error,
            Kind::End if self.numbers.count() - 1 == self.total => {
                error.advising(true, ONE_CASE).advising(self.k.is_none(), NO_K)
            }
            _ => error.advising(!self.total_is_alone, T_NOT_ALONE),
        }
    }
}
