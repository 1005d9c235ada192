//! The layout of a Moore judge file: `T`, then for each case `N k` and N heaps.

use std::io::Read;
use std::{format, vec::Vec};

use fearless_simd::{Level, dispatch};

use crate::input::{Error, MAX_HELD, Numbers};
use crate::moore::Rules;

/// A case whose heaps are next to be read.
#[derive(Clone, Copy)]
pub(super) struct Case {
    /// From 1.
    pub number: u64,
    pub heaps: u64,
    pub rules: Rules,
}

pub(super) fn start(numbers: &mut Numbers<impl Read>) -> Result<u64, Error> {
    numbers.first("T, the number of cases")
}

pub(super) fn finish(
    numbers: &mut Numbers<impl Read>,
    cases: u64,
    interactive: bool,
) -> Result<(), Error> {
    numbers.finish(interactive, &format!("the end of the input, since T is {cases}"))
}

impl Case {
    /// Reads `N k`. The rest of the rules come from `options`.
    #[inline(always)]
    pub fn start(
        numbers: &mut Numbers<impl Read>,
        number: u64,
        options: Rules,
    ) -> Result<Self, Error> {
        let heaps = numbers.next(move || format!("N, the number of heaps in case {number}"))?;
        numbers.start_case();
        let k = numbers.positive(move || format!("k for case {number}"))?;
        Ok(Self { number, heaps, rules: Rules { k, ..options } })
    }

    /// Hands the heaps to `sink` as they come, and ends the case. A `sink` that is always inlined
    /// is compiled for each vector level.
    #[inline(never)]
    pub fn stream(
        self,
        numbers: &mut Numbers<impl Read>,
        mut sink: impl FnMut(&[u64]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (Self { number, heaps, .. }, mut read) = (self, 0);
        while read < heaps {
            let expected = move || format!("heap {} of {heaps} in case {number}", read + 1);
            let level = numbers.level().unwrap_or(Level::baseline());
            let batch = numbers.take(heaps - read, expected)?;
            read += batch.len() as u64;
            dispatch!(level, _simd => sink(batch))?;
        }
        self.end(numbers)
    }

    /// Reads all the heaps into `heaps`, and ends the case.
    pub fn hold(self, numbers: &mut Numbers<impl Read>, heaps: &mut Vec<u64>) -> Result<(), Error> {
        heaps.clear();
        let line = numbers.line();
        self.stream(numbers, |batch| {
            if heaps.len() + batch.len() > MAX_HELD {
                return Err(Error::TooLong { line });
            }
            heaps.extend_from_slice(batch);
            Ok(())
        })
    }

    #[inline(always)]
    pub fn end(self, numbers: &mut Numbers<impl Read>) -> Result<(), Error> {
        let Self { number, heaps, .. } = self;
        numbers
            .end_case(move || format!("the end of the line, since N is {heaps} in case {number}"))
    }
}
