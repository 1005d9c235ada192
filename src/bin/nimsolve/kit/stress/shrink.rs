//! Makes a failing input smaller, by keeping each edit after which it still fails.
//!
//! Every edit has an amount. It is tried with large amounts first, so that a huge input loses most
//! of its size in the first few runs.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::time::{Duration, Instant};

use super::{Case, Input};

/// How long to go on. A short input is finished long before, unless its runs time out.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// The most places at which to try dropping a stretch of one length.
const MOST_PLACES: usize = 32;

/// Edits for all the numbers of a case at once, given their top bit: dropping their low bits,
/// clearing their high bits, and clearing their low bits. Each keeps the other bit columns as they
/// are, which most failures depend on.
const CUTS: [fn(u64, u32, u32) -> u64; 3] = [
    |number, _, by| number >> by,
    |number, top, by| number & ((2 << (top - by)) - 1),
    |number, _, by| number >> by << by,
];

/// The time is up.
pub struct OutOfTime;

type Progress = Result<(), OutOfTime>;

/// Shrinks `input` until no edit helps. No number goes below `least`.
pub fn shrink(input: &mut Input, least: u64, fails: impl FnMut(&Input) -> bool) -> Progress {
    let mut shrinker = Shrinker {
        input,
        least,
        fails,
        start: Instant::now(),
        tried: HashSet::new(),
        changed: true,
    };
    while std::mem::take(&mut shrinker.changed) {
        shrinker.round()?;
    }
    Ok(())
}

struct Shrinker<'a, F> {
    input: &'a mut Input,
    least: u64,
    fails: F,
    start: Instant,
    /// A hash of each input so far, since different edits often agree.
    tried: HashSet<u64>,
    changed: bool,
}

impl<F: FnMut(&Input) -> bool> Shrinker<'_, F> {
    fn round(&mut self) -> Progress {
        let (cases, least) = (|input: &Input| input.len(), self.least);
        self.attempt(|input| input.iter_mut().for_each(|case| case.numbers.fill(least)))?;
        self.drop_stretches(cases, |input, from, to| drop(input.drain(from..to)))?;
        for index in 0..self.input.len() {
            for cut in CUTS {
                let top =
                    self.input[index].numbers.iter().filter_map(|it| it.checked_ilog2()).max();
                let top = top.unwrap_or(0);
                self.lower(index, top.into(), |case, by| {
                    case.numbers.iter_mut().for_each(|it| *it = cut(*it, top, by as u32));
                })?;
            }
            self.drop_stretches(
                |input| input[index].numbers.len(),
                |input, from, to| drop(input[index].numbers.drain(from..to)),
            )?;
            let k = self.input[index].k.unwrap_or(0);
            self.lower(index, k, |case, by| case.k = case.k.map(|k| k.saturating_sub(by)))?;
            for place in 0..self.input[index].numbers.len() {
                // A number is first lowered along with its equals, and then alone.
                for is_alone in [false, true] {
                    self.lower(index, self.input[index].numbers[place], |case, by| {
                        let old = case.numbers[place];
                        let all = case.numbers.iter_mut().enumerate();
                        all.filter(|(at, it)| if is_alone { *at == place } else { **it == old })
                            .for_each(|(_, number)| *number = old.saturating_sub(by));
                    })?;
                }
            }
        }
        Ok(())
    }

    /// Drops stretches of a list that has `len` items, but never all of them.
    fn drop_stretches(
        &mut self,
        len: impl Fn(&Input) -> usize,
        remove: impl Fn(&mut Input, usize, usize),
    ) -> Progress {
        for stretch in amounts(len(self.input) as u64 - 1).map(|amount| amount as usize) {
            for from in (0..MOST_PLACES).map(|place| place * stretch) {
                while let (to, len) = (from + stretch, len(self.input))
                    && from < len
                    && stretch < len
                    && self.attempt(|input| remove(input, to.min(len) - stretch, to.min(len)))?
                {
                }
            }
        }
        Ok(())
    }

    /// Lowers something in one case, by amounts of up to `most`.
    fn lower(&mut self, index: usize, most: u64, edit: impl Fn(&mut Case, u64)) -> Progress {
        for by in amounts(most) {
            while self.attempt(|input| edit(&mut input[index], by))? {}
        }
        Ok(())
    }

    /// Keeps an edit if the input still fails, and returns whether it did.
    fn attempt(&mut self, edit: impl FnOnce(&mut Input)) -> Result<bool, OutOfTime> {
        if self.start.elapsed() > PATIENCE {
            return Err(OutOfTime);
        }
        let mut edited = self.input.clone();
        edit(&mut edited);
        for Case { k, numbers } in &mut edited {
            *k = k.map(|k| k.clamp(1, numbers.len() as u64));
            numbers.iter_mut().for_each(|number| *number = self.least.max(*number));
        }
        let is_kept = edited != *self.input
            && self.tried.insert(self.tried.hasher().hash_one(&edited))
            && (self.fails)(&edited);
        if is_kept {
            (*self.input, self.changed) = (edited, true);
        }
        Ok(is_kept)
    }
}

/// `most`, the powers of two below it, and every amount up to 8, all descending.
fn amounts(most: u64) -> impl Iterator<Item = u64> {
    let next = |&amount: &u64| {
        Some(if amount > 8 { (amount - 1).isolate_highest_one() } else { amount.checked_sub(1)? })
    };
    std::iter::successors(Some(most), next).take_while(|&amount| amount > 0)
}
