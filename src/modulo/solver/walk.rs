//! Finds the losing sets under a few large bounds, by solving each set that the bounds allow.
//!
//! A bound's *top* is the number of multiples of 12 that it allows.

use alloc::vec::Vec;
use core::iter::once;

use super::search::Search;
use crate::Error;
use crate::budget::Budget;
use crate::modulo::table::generate::MAX_TOP;

/// The most members that a set may have. No count gets that far, since it would have to solve every
/// subset first.
pub(super) const MAX_MEMBERS: usize = MAX_TOP;

/// The fewest steps that one set takes.
const SET_STEPS: u64 = 32;

/// The losing sets that some board shows, each ascending. `tops` are those of the largest bounds,
/// descending, and `least` is that of the smallest bound.
pub(super) fn losing_sets(
    tops: &[u64],
    least: u64,
    search: &mut Search,
    budget: &mut Budget,
) -> Result<Vec<Vec<u64>>, Error> {
    let mut walk = Walk { search, budget, least, found: Vec::new() };
    if tops.len() > 1 {
        walk.extend(&mut Vec::new(), tops, [false; 3])?; // A lone multiple of 12 wins.
    }
    Ok(walk.found)
}

/// A lower bound on the steps of [`losing_sets`]. It counts the ways to pick distinct members that
/// avoid one remainder mod 36, and divides by their orders.
pub(super) fn fewest_steps(tops: &[u64], least: u64) -> u64 {
    let on_one_side = |top: u64| (top - (top + 1) / 3) as f64;
    let of_size = |size: usize| {
        let tops = once(least).chain(tops[..size - 1].iter().rev().copied());
        let picks = tops
            .zip(0..)
            .map(|(top, used)| (on_one_side(top) - f64::from(used)).max(0.0) / f64::from(used + 1));
        picks.product::<f64>()
    };
    SET_STEPS.saturating_mul((2..=tops.len()).map(of_size).sum::<f64>() as u64)
}

/// Goes through the sets that the bounds allow, but for those that m = 36 is known to win.
struct Walk<'a, 'b> {
    search: &'a mut Search,
    budget: &'a mut Budget<'b>,
    least: u64,
    found: Vec<Vec<u64>>,
}

impl Walk<'_, '_> {
    /// Tries each smaller member on the end of `set`. `tops` are those of the bounds that have no
    /// member yet. `remainders` says which of 0, 12 and 24 mod 36 the set has.
    fn extend(
        &mut self,
        set: &mut Vec<u64>,
        tops: &[u64],
        remainders: [bool; 3],
    ) -> Result<(), Error> {
        let Some((&top, tops)) = tops.split_first() else { return Ok(()) };
        for member in 1..=set.last().map_or(top, |last| top.min(last / 12 - 1)) {
            let mut remainders = remainders;
            remainders[(member % 3) as usize] = true;
            set.push(12 * member);
            if !(remainders[1] && remainders[2]) || set[..] == [24, 12] {
                self.budget.spend(if set.len() > MAX_MEMBERS { u64::MAX } else { SET_STEPS })?;
                // A lone number wins, and a board shows a set only if every bound allows a member.
                let might_count = set.len() > 1 && member <= self.least;
                if might_count && self.search.smallest_win(set, self.budget)?.is_none() {
                    self.found.push(set.iter().rev().copied().collect());
                }
                self.extend(set, tops, remainders)?;
            }
            set.pop();
        }
        Ok(())
    }
}
