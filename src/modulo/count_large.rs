//! Counts past the table, and the estimate that refuses a count too large to finish.

use super::count::{Histogram, TABLE_TOP};
use super::generate::{self, MAX_TOP};
use crate::Error;
use crate::budget::Budget;
use crate::ring::{Count, Ring};

/// The largest bound that a count takes, unless some bound is below 12.
pub const MAX_BOUND: u64 = 12 * MAX_TOP as u64 + 11;

pub fn count_large<R: Ring>(
    ring: &R,
    bounds: &[u64],
    budget: &mut Budget,
) -> Result<Count<R::Number>, Error> {
    let mut histogram = LargeHistogram::new();
    let mut bits = 0;
    for &bound in bounds {
        histogram.add(bound);
        bits += bit_length(bound);
    }
    // The product of the bounds, and turning the results into digits.
    budget.spend(ring.steps(bits, bits).saturating_mul(8))?;
    let lost = histogram.losses_within(ring, budget)?;
    Ok(Count::from_losses(ring, ring.product(bounds.iter().copied()), lost))
}

pub(crate) type LargeHistogram = Histogram<MAX_TOP>;

impl LargeHistogram {
    /// The lost boards, for any bounds up to the limit.
    pub fn losses_within<R: Ring>(
        &self,
        ring: &R,
        budget: &mut Budget,
    ) -> Result<R::Number, Error> {
        let top = self.top();
        if top > MAX_TOP {
            return Err(Error::BoundTooLarge { limit: MAX_BOUND });
        }

        // N numbers show at most N members, and no move adds one.
        let max_size = self.twelves.iter().sum::<usize>().min(top) as u32;
        budget.spend(self.steps(ring, top, max_size))?;
        if top <= TABLE_TOP {
            return Ok(self.losses_by_table(ring));
        }
        Ok(self.losses::<R, MAX_TOP, { 2 * MAX_TOP / 3 + 2 }>(ring, |sum| {
            generate::losing_sets(top, max_size, |mask| sum.add(mask));
        }))
    }

    /// Estimates the work: finding the sets, then each level's multiplications, which are as many
    /// as the ways in which the sets differ above that level.
    fn steps(&self, ring: &impl Ring, top: usize, max_size: u32) -> u64 {
        let sets = candidates(top, max_size) / 32 + 1; // About one candidate in 32 loses.
        let mut steps = if top > TABLE_TOP { 32 * sets } else { 0 };
        let mut bits = 0u64;
        for (level, &bounds) in (1..=top).zip(&self.twelves) {
            let sizes = (level as u64 / 3 + 1).min(max_size.into());
            let weight_bits = (bounds as u64).saturating_mul(bit_length(sizes));
            let multiplications = sizes * sets.min(candidates(top - level, max_size));
            let each = ring.steps(bits, weight_bits);
            steps = steps.saturating_add(multiplications.saturating_mul(each));
            bits = bits.saturating_add(weight_bits);
        }
        steps
    }
}

/// The sets up to 12 × `top` that the generator tries: on each side, those with at most `max_size`
/// of the multiples that the side allows.
fn candidates(top: usize, max_size: u32) -> u64 {
    let mut sets = 0;
    for members in [top - top.div_ceil(3), top - (top + 1) / 3].map(|members| members as u64) {
        let mut binomial = 1;
        for size in 0..=members.min(max_size.into()) {
            sets += binomial;
            binomial = binomial * (members - size) / (size + 1);
        }
    }
    sets
}

fn bit_length(number: u64) -> u64 {
    (u64::BITS - number.leading_zeros()).into()
}
