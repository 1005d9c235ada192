//! What a count will cost, worked out before it starts.
//!
//! Each estimate is a number of operations times the steps of one, on numbers of the mean length.
//! `cargo bench -- step` holds the estimates to measured times.

use alloc::vec::Vec;

use crate::Error;
use crate::budget::{BYTE_STEPS, Budget, check_memory};
use crate::ring::Ring;

/// The steps for each part of a count.
pub(super) struct Steps {
    pub binomials: u64,
    /// For each bit column, in the order of the work.
    pub columns: Vec<u64>,
}

/// Estimates counts of N heaps in a ring.
pub(super) struct Cost<'a, R>(pub &'a R, pub u64);

impl<R: Ring> Cost<'_, R> {
    /// For heaps up to `max`, of which the DP goes down the bits in `upper`, and for `residues`
    /// binomial coefficients. It refuses a count that `budget` does not allow.
    pub fn up_to(
        &self,
        (max, upper): (u64, u64),
        (residues, wrap): (u64, bool),
        budget: &mut Budget,
    ) -> Result<Steps, Error> {
        let Self(ring, n) = *self;
        let column = |depth: u32| {
            let above = upper.unbounded_shr(upper.bit_width() - depth).count_ones();
            // The number of loose heaps is below this, which matters when k is near N.
            let spread = (n - (residues - 1)).saturating_mul(1 << above).min(n);
            // At first all the heaps are tight, and after one 1 a multiple of k + 1 of them are.
            let states = [1, n / residues + 1, spread][above.min(2) as usize];
            let bits = n.saturating_mul(u64::from(depth) + 2) / 2;
            if upper >> (upper.bit_width() - 1 - depth) & 1 == 0 {
                return self.products(states, bits, n / 2);
            }
            let triangle = (n.saturating_mul(n) / 2).saturating_mul(ring.steps(n / 2, 0) / 2 + 1);
            triangle.max(self.products(states.saturating_mul(spread / 2 + 1), bits, n / 2))
        };
        let bits = n.saturating_mul(max.bit_width().into());
        let row_bits = if wrap { n } else { 64 };
        let binomials = self.binomials(residues, wrap, row_bits);
        let steps = Steps { binomials, columns: (0..upper.bit_width()).map(column).collect() };
        let rows = if upper > 0 { n } else { 0 };
        let stored = [
            (rows.saturating_mul(residues), n / 2),
            (residues.saturating_mul(4), row_bits),
            (rows.saturating_mul(2), bits),
        ];
        self.announce(binomials.saturating_add(sum(&steps.columns)), &stored, bits, budget)?;
        Ok(steps)
    }

    /// For heaps that sum to `total`. The DP runs twice: with a period of 1, and with `period`.
    pub fn summing(&self, total: u64, period: u64, budget: &mut Budget) -> Result<Steps, Error> {
        let (n, most) = (self.1, self.1.min(total));
        // There are C(N + S - 1, m) tuples or so, for m = `most`, and C(x, m) < (4x / m)^m.
        let ratio = (n.max(total) / most.max(1)).saturating_add(1);
        let bits_of = |ones: u64| ones.saturating_mul(u64::from(ratio.bit_width()) + 1);
        let bits = bits_of(most);
        let (len, row_bits) = (most.saturating_add(1), n.min(bits));
        let column = |bit: u32| {
            let len = n.min(total >> bit).saturating_add(1);
            // Nothing is carried into the first column.
            let carries = if bit == 0 { 1 } else { len.div_ceil(3) };
            self.products(len.saturating_mul(carries), bits / 2, n.min(bits_of(len)) / 2)
        };
        let binomials = self.binomials(len, false, row_bits);
        let steps = Steps { binomials, columns: (0..total.bit_width()).map(column).collect() };
        let columns = sum(&steps.columns);
        let stored = [(len.saturating_mul(2), row_bits), (len.saturating_mul(2), bits)];
        self.announce(sum(&[binomials, columns, columns / period]), &stored, bits, budget)?;
        Ok(steps)
    }

    /// The steps for `len` coefficients of (1 + x)^N, which have up to `bits` bits.
    fn binomials(&self, len: u64, wrap: bool, bits: u64) -> u64 {
        let squarings = u64::from(self.1.bit_width());
        let squaring = |halvings: u64| {
            let power = self.1.unbounded_shr(halvings as u32);
            let (row, bits) =
                (len.min(power + 1), power.min(bits / squarings * (squarings - halvings)));
            match row.saturating_mul(row) {
                // Only the pairs whose product is within the row, and those are the shorter ones.
                pairs if !wrap && row == len => self.products(pairs / 4 + 1, bits / 2, bits / 8),
                pairs => self.products(pairs / 2 + row / 2, bits, bits),
            }
        };
        (1..=squarings).map(squaring).fold(0, u64::saturating_add)
    }

    /// The steps for `count` products of factors of these lengths, each added to a sum.
    fn products(&self, count: u64, bits: u64, other_bits: u64) -> u64 {
        self.0.steps(bits, other_bits).saturating_mul(2).saturating_add(1).saturating_mul(count)
    }

    /// Refuses a count if it needs too many steps or too much memory. `stored` lists how many
    /// numbers it holds, and their bits. The result has `bits` bits.
    fn announce(
        &self,
        steps: u64,
        stored: &[(u64, u64)],
        bits: u64,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        // Powers of the result's size, and its digits.
        let (steps, result) = (steps.saturating_add(self.products(3, bits, bits)), [(16, bits)]);
        let bytes = stored
            .iter()
            .chain(&result)
            .map(|&(count, bits)| count.saturating_mul(self.0.bytes(bits)));
        let bytes = bytes.fold(0, u64::saturating_add);
        budget.expect(steps.max(bytes.saturating_mul(BYTE_STEPS)))?;
        check_memory(bytes)
    }
}

fn sum(steps: &[u64]) -> u64 {
    steps.iter().copied().fold(0, u64::saturating_add)
}
