//! The formulas for bulk work, on top of the vector code in `columns`.

use super::columns::{Columns, balanced};
use super::formula::Summary;
use super::rules::Rules;
use crate::{Error, Winner};

/// Gives the verdicts of [`Rules::winner`] in bulk: for heaps that come in batches, in constant
/// memory, and for many positions one after another.
///
/// It counts all 64 bit columns in one pass, as [`Columns`] does, which takes less time and more
/// code. Its methods are inlined, so they use the widest vectors that the caller is compiled for.
///
/// ```
/// use nimsolve::{Winner, moore::{Rules, Tally}};
///
/// let mut tally = Tally::new(Rules::new(2.try_into().unwrap()));
/// for _ in 0..3000 {
///     tally.add(&[5, 6, 7]);
/// }
/// assert_eq!(tally.winner(), Ok(Winner::Second));
/// tally.add(&[1]);
/// assert_eq!(tally.winner(), Ok(Winner::First));
/// ```
#[derive(Clone, Debug)]
pub struct Tally {
    rules: Rules,
    columns: Columns,
    /// `None` once the columns are sure to decide, whatever heaps follow.
    summary: Option<Summary>,
}

impl Tally {
    /// The tally of no heaps.
    #[inline]
    pub const fn new(rules: Rules) -> Self {
        Self { rules, columns: Columns::new(), summary: Some(Summary::EMPTY) }
    }

    /// Counts more heaps.
    #[inline(always)]
    pub fn add(&mut self, heaps: &[u64]) {
        self.columns.add(heaps);
        match &mut self.summary {
            Some(summary) if !self.rules.columns_decide(heaps) => summary.add(&self.rules, heaps),
            _ => self.summary = None,
        }
    }

    /// Who wins the position that is made of all the heaps so far.
    ///
    /// # Errors
    ///
    /// [`Error::NeedsSearch`] if no formula applies.
    pub fn winner(&self) -> Result<Winner, Error> {
        let by_columns = || Winner::first_if(self.columns.excess(self.rules.k).any(|it| it > 0));
        match &self.summary {
            Some(summary) => summary.winner(&self.rules, by_columns),
            None => Ok(by_columns()),
        }
    }

    /// Who wins one whole position. For a few heaps, this is much quicker than making a tally.
    ///
    /// ```
    /// use nimsolve::{Winner, moore::{Rules, Tally}};
    ///
    /// let rules = Rules::new(2.try_into().unwrap());
    /// assert_eq!(Tally::winner_of(&rules, &[1, 1, 1]), Ok(Winner::Second));
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NeedsSearch`] if no formula applies.
    #[inline(always)]
    pub fn winner_of(rules: &Rules, heaps: &[u64]) -> Result<Winner, Error> {
        by_columns(rules, heaps).map_or_else(|| rules.winner(heaps), Ok)
    }
}

/// Who wins, if the bit columns alone decide.
#[inline(always)]
pub(super) fn by_columns(rules: &Rules, heaps: &[u64]) -> Option<Winner> {
    if rules.columns_decide(heaps) {
        Some(Winner::first_if(!balanced(heaps, rules.k)))
    } else {
        None
    }
}

/// Counts the heaps one at a time. [`Tally::add`] is quicker. There is no `FromIterator`, since a
/// tally needs its rules.
impl Extend<u64> for Tally {
    fn extend<I: IntoIterator<Item = u64>>(&mut self, heaps: I) {
        heaps.into_iter().for_each(|heap| self.add(&[heap]));
    }
}
