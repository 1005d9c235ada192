//! The layout of a Moore judge file: `T`, then for each case `N k` and N heaps. If one k is given
//! for the whole file, a case is `N` and N heaps.

use std::io::Read;
use std::num::NonZero;

use fearless_simd::{Level, dispatch};
use nimsolve::moore::Rules;

use crate::input::{Error, MAX_HELD, Numbers};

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
    started: u64,
    /// Whether the file opens as one with no k would: with an N of 0 or 1, alone on its line. No
    /// heap then shares a line with k to give that away.
    may_lack_k: bool,
}

impl<R: Read> Cases<R> {
    /// Reads T. Each case is played by `rules`, but with `k`, or without that with the case's own.
    pub fn open(
        mut numbers: Numbers<R>,
        rules: Rules,
        k: Option<NonZero<u64>>,
    ) -> Result<Self, Error> {
        let total = numbers.first("T, the number of cases")?;
        Ok(Self { numbers, rules, k, total, started: 0, may_lack_k: false })
    }

    /// Checks that nothing follows the last case, or if `interactive` nothing on its line. Returns
    /// T.
    pub fn close(mut self, interactive: bool) -> Result<u64, Error> {
        let total = self.total;
        let end = self
            .numbers
            .finish(interactive, || format!("the end of the input, since T is {total}"));
        end.map_err(|error| {
            if self.k.is_some() { error.advising(OWN_K) } else { suspect(self.may_lack_k)(error) }
        })?;
        Ok(total)
    }

    /// The vector level in use, once there has been enough input to choose one.
    #[inline]
    pub(super) fn level(&self) -> Option<Level> {
        self.numbers.level()
    }

    /// Reads the next case up to its heaps.
    #[inline(always)]
    pub fn next_case(&mut self) -> Result<Option<Case>, Error> {
        if self.started == self.total {
            return Ok(None);
        }
        self.started += 1;
        let number = self.started;
        let heaps = self
            .numbers
            .next(move || format!("N, the number of heaps in case {number}"))
            .map_err(suspect(self.may_lack_k))?;
        let k = match self.k {
            Some(k) => k,
            None => self.read_k(number, heaps)?,
        };
        Ok(Some(Case { number, heaps, rules: Rules { k, ..self.rules } }))
    }

    /// Reads the k after N, unless the lines suggest that the file has none and this is a heap.
    #[inline(always)]
    fn read_k(&mut self, number: u64, heaps: u64) -> Result<NonZero<u64>, Error> {
        let numbers = &mut self.numbers;
        // Finding a place is slow, so it is done early only if looking for the line end may lose it.
        let place = (self.may_lack_k && !numbers.sees_line_end()).then(|| numbers.place());
        let n_is_alone = numbers.at_line_end()? && !numbers.on_one_line(2);
        if self.may_lack_k && !n_is_alone {
            let place = place.unwrap_or_else(|| numbers.place());
            let expected = format!("N alone on its line in case {number}, as in case 1");
            return Err(Error::fault(place, expected, "other numbers beside it").advising(NO_K));
        }
        self.may_lack_k |= n_is_alone && number == 1 && heaps <= 1;
        let k = numbers
            .next(move || format!("k for case {number}"))
            .map_err(suspect(self.may_lack_k))?;
        let k = NonZero::new(k).ok_or_else(|| numbers.place());
        if n_is_alone && heaps > 0 && !numbers.at_line_end()? {
            return Err(numbers
                .refuse_next(format!("k alone on its line, as N is in case {number}"))
                .advising(NO_K));
        }
        k.map_err(|place| {
            let error = Error::fault(place, format!("k for case {number}, at least 1"), "0");
            if n_is_alone { error.advising(NO_K) } else { error }
        })
    }

    /// The heaps of `case`, if they have all been converted already. That is usual for a small case
    /// in a long file, and saves a copy.
    #[inline(always)]
    pub(super) fn whole(&mut self, case: Case) -> Result<Option<&[u64]>, Error> {
        if !self.numbers.take_whole(case.heaps) {
            return Ok(None);
        }
        self.end(case)?;
        Ok(Some(self.numbers.whole(case.heaps)))
    }

    /// Hands the heaps of `case` to `sink` as they come. A `sink` that is always inlined is
    /// compiled for each vector level.
    #[inline(never)]
    pub(super) fn stream(&mut self, case: Case, mut sink: impl FnMut(&[u64])) -> Result<(), Error> {
        let mut read = 0;
        while read < case.heaps {
            let level = self.level().unwrap_or(Level::baseline());
            let batch = self.batch(case, read)?;
            read += batch.len() as u64;
            dispatch!(level, _simd => sink(batch));
        }
        self.end(case)
    }

    /// Reads the heaps of `case` into `heaps`.
    pub fn hold(&mut self, case: Case, heaps: &mut Vec<u64>) -> Result<(), Error> {
        heaps.clear();
        while (heaps.len() as u64) < case.heaps {
            let batch = self.batch(case, heaps.len() as u64)?;
            if heaps.len() + batch.len() > MAX_HELD {
                return Err(Error::TooLong { line: self.numbers.place().line });
            }
            heaps.extend_from_slice(batch);
        }
        self.end(case)
    }

    /// Some of the heaps of `case` that follow the first `read`.
    #[inline(always)]
    fn batch(&mut self, case: Case, read: u64) -> Result<&[u64], Error> {
        let Case { number, heaps, .. } = case;
        self.numbers
            .take(heaps - read, move || format!("heap {} of {heaps} in case {number}", read + 1))
            .map_err(suspect(self.may_lack_k))
    }

    /// Checks that a case which spans lines ends where a line ends. That catches a miscounted N
    /// before it shifts the later cases.
    #[inline(always)]
    fn end(&mut self, case: Case) -> Result<(), Error> {
        if self.numbers.sees_line_end() { Ok(()) } else { self.end_slowly(case.number, case.heaps) }
    }

    #[inline(never)]
    fn end_slowly(&mut self, number: u64, heaps: u64) -> Result<(), Error> {
        // A case on one line is answered without a wait for the rest of that line.
        let len = heaps.saturating_add(if self.k.is_some() { 1 } else { 2 });
        if self.numbers.on_one_line(len) || self.numbers.at_line_end()? {
            return Ok(());
        }
        let error = self
            .numbers
            .refuse_next(format!("the end of the line, since N is {heaps} in case {number}"));
        Err(if self.k.is_some() { error.advising(OWN_K) } else { suspect(self.may_lack_k)(error) })
    }
}

/// Adds the advice about `-k` to a fault, if the file may lack k.
#[inline(always)]
fn suspect(may_lack_k: bool) -> impl FnOnce(Error) -> Error {
    move |error| if may_lack_k { error.advising(NO_K) } else { error }
}

const NO_K: &str =
    "if the cases have no k, give it with -k K, and otherwise put k on the line of N";
const OWN_K: &str = "if each case has its own k, leave out -k";
