//! Counts the boards under given bounds, by counting the lost ones. `docs/modulo.md` derives each
//! step, and works one count by hand.

use super::rules::TWELVE;
use super::showing::{Level, boards_showing};
use super::table::data::{LOSING, MOST_MEMBERS};
use super::table::key::Twelves;
use crate::Error;
use crate::divide::divide;
use crate::ring::{Count, Ring};

/// Counts the boards whose i-th number is in `1..=bounds[i]`, which is ARC134 E's question.
///
/// Takes O(N) ring operations, and allocates only if the ring does.
///
/// ```
/// use nimsolve::{modulo, ring::Mod32};
///
/// assert_eq!(modulo::count(&Mod32::CONTEST, &[200; 20])?.first, 273_710_435);
/// # Ok::<(), nimsolve::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::PastTable`] if a bound is above 203 and none is below 12.
pub fn count<R: Ring>(ring: &R, bounds: &[u64]) -> Result<Count<R::Number>, Error> {
    let mut histogram = Histogram::<{ Twelves::TOP }>::EMPTY;
    bounds.iter().for_each(|&bound| histogram.add(bound));
    histogram.count(ring, || ring.product(bounds.iter().copied()), || Err(Error::PastTable))
}

/// All that the number of lost boards depends on, if no bound allows more than `TOP` multiples of
/// 12.
#[derive(Clone, Debug)]
pub(super) struct Histogram<const TOP: usize> {
    /// The number of bounds.
    pub len: u64,
    /// The smallest bound, or 0 if there is none: no board then shows any number.
    pub least: u64,
    /// The number of bounds that are at least 8.
    pub from_eight: u64,
    /// `twelves[i]` is the number of bounds that allow exactly i + 1 multiples of 12.
    pub twelves: [u64; TOP],
    /// The most multiples of 12 that a bound allows.
    most_twelves: u64,
}

impl<const TOP: usize> Histogram<TOP> {
    pub const EMPTY: Self =
        Self { len: 0, least: 0, from_eight: 0, twelves: [0; TOP], most_twelves: 0 };

    pub fn add(&mut self, bound: u64) {
        self.least = if self.len == 0 { bound } else { self.least.min(bound) };
        self.len += 1;
        self.from_eight += u64::from(bound >= 8);
        let (twelves, _) = divide(bound, TWELVE);
        self.most_twelves = self.most_twelves.max(twelves);
        if (1..=TOP as u64).contains(&twelves) {
            self.twelves[twelves as usize - 1] += 1;
        }
    }

    /// The contest's count: all the boards, less those that show a losing set. Every count of
    /// Modulo Nim is put together here.
    ///
    /// If the table lacks sets that the bounds allow, `past_table` gives the boards that show a
    /// losing set of multiples of 12. `all_boards` comes last, so that it delays no refusal.
    pub fn count<R: Ring>(
        &self,
        ring: &R,
        all_boards: impl FnOnce() -> R::Number,
        past_table: impl FnOnce() -> Result<R::Number, Error>,
    ) -> Result<Count<R::Number>, Error> {
        let mut lost = match self.table_sets() {
            Some(_) if !self.every_bound_allows(12) => R::ZERO,
            Some(sets) => {
                let mut levels = [Level::<R, { MOST_MEMBERS + 1 }>::EMPTY; Twelves::TOP];
                boards_showing(ring, sets, &self.twelves, &mut levels)
            }
            None => past_table()?,
        };
        self.small_losses(ring).iter().for_each(|boards| ring.add(&mut lost, boards));
        Ok(Count::from_losses(ring, all_boards(), lost))
    }

    fn every_bound_allows(&self, number: u64) -> bool {
        self.least >= number
    }

    /// The largest number on a board of multiples of 12, divided by 12. It is 0 if the bounds allow
    /// no such board, and `None` if it is above `TOP`.
    pub fn top(&self) -> Option<usize> {
        let top = if self.every_bound_allows(12) { self.most_twelves } else { 0 };
        (top <= TOP as u64).then_some(top as usize)
    }

    /// The boards that show {1}, those that show {2}, and those that show {4, 8}.
    pub fn small_losses<R: Ring>(&self, ring: &R) -> [R::Number; 3] {
        let board_of_all = |number| ring.number(self.every_bound_allows(number).into());
        let mut fours_and_eights = R::ZERO;
        if self.every_bound_allows(4) {
            fours_and_eights = ring.pow(ring.number(2), self.from_eight);
            ring.sub(&mut fours_and_eights, &board_of_all(4));
            ring.sub(&mut fours_and_eights, &board_of_all(8));
        }
        [board_of_all(1), board_of_all(2), fours_and_eights]
    }

    /// The masks of the table's losing sets, or `None` if the bounds allow sets past the table.
    pub fn table_sets(&self) -> Option<impl Iterator<Item = u64>> {
        let top = self.top().filter(|&top| top <= Twelves::TOP)?;
        // No board shows a set that has a member above every bound, or more members than there are
        // bounds. Such a set would add 0, so leaving it out only saves time.
        let can_be_shown = move |set: &&Twelves| {
            u32::from(set.0) >> top == 0 && u64::from(set.0.count_ones()) <= self.len
        };
        Some(LOSING.iter().filter(can_be_shown).map(|set| set.0.into()))
    }
}
