//! Counts the lost positions a bit column at a time. `docs/moore.md` describes both recurrences.

mod cost;

use alloc::{vec, vec::Vec};

use crate::Error;
use crate::budget::Budget;
use crate::moore::Rules;
use crate::moore::plain::excess;
use crate::ring::{Count, Ring};
use cost::Cost;

/// The positions to count: ordered tuples of heaps, of which any may be empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Positions {
    /// Those whose heaps each have at most `max` stones.
    UpTo {
        /// The number of heaps.
        heaps: u64,
        /// The largest size of a heap.
        max: u64,
    },
    /// Those with exactly `total` stones in all.
    Summing {
        /// The number of heaps.
        heaps: u64,
        /// The number of stones.
        total: u64,
    },
}

pub(super) fn count<R: Ring>(
    ring: &R,
    rules: &Rules,
    positions: Positions,
    budget: &mut Budget,
) -> Result<Count<R::Number>, Error> {
    if !rules.has_plain_moves() {
        return Err(Error::UncountedRules);
    }
    let (Positions::UpTo { heaps, .. } | Positions::Summing { heaps, .. }) = positions;
    let mut counter = Counter { ring, rules, heaps, budget };
    let (total, lost) = match positions {
        Positions::UpTo { max, .. } => counter.up_to(max)?,
        Positions::Summing { total, .. } => counter.summing(total)?,
    };
    Ok(Count::from_losses(ring, total, lost))
}

/// All the tuples, and the lost ones.
type Tuples<R> = Result<(<R as Ring>::Number, <R as Ring>::Number), Error>;

/// Counts tuples of N heaps. A column is *balanced* if it holds a multiple of k + 1 ones.
struct Counter<'a, 'b, R> {
    ring: &'a R,
    rules: &'a Rules,
    /// N.
    heaps: u64,
    budget: &'a mut Budget<'b>,
}

impl<R: Ring> Counter<'_, '_, R> {
    fn up_to(&mut self, max: u64) -> Tuples<R> {
        let (ring, n, k) = (self.ring, self.heaps, self.rules.k.get());
        // Where `max` ends in ones, every heap is free in those columns. They are counted apart.
        let free_columns = max.trailing_ones();
        // With k ≥ N, only empty columns are balanced, so the other columns can be left out too.
        let upper = if k < n { max.checked_shr(free_columns).unwrap_or(0) } else { 0 };
        let (residues, wrap) = if k < n && max > 0 { (k + 1, true) } else { (2, false) };
        let steps = Cost(ring, n).up_to((max, upper), (residues, wrap), self.budget)?;

        // The ways to fill a column, by its number of ones mod k + 1.
        let fillings = self.binomials(residues, wrap, steps.binomials)?;
        let mut lost = ring.pow(fillings[0].clone(), free_columns.into());
        if upper > 0 {
            ring.mul(&mut lost, &self.balanced_up_to(upper, &steps.columns)?);
        }
        if self.rules.misere {
            // Among the tuples of 0s and 1s, those with 1 mod k + 1 ones are lost instead.
            ring.sub(&mut lost, &fillings[0]);
            if max > 0 {
                ring.add(&mut lost, &fillings[1]);
            }
        }
        let mut sizes = ring.number(max);
        ring.add(&mut sizes, &ring.number(1));
        Ok((ring.pow(sizes, n), lost))
    }

    /// Goes down the bits, by the number of heaps that still equal `max` so far: the *tight* ones.
    /// `steps` has the cost of each column. k must be below N.
    fn balanced_up_to(&mut self, max: u64, steps: &[u64]) -> Result<R::Number, Error> {
        let (ring, n, period) = (self.ring, self.heaps as usize, self.rules.k.get() as usize + 1);
        // `loose[f][r]`: the ways for f other heaps to balance a column with r tight ones.
        let mut loose = vec![only(ring, 0, period)];
        for others in 0..n {
            let mut next = loose[others].clone();
            next.rotate_left(1);
            next.iter_mut().zip(&loose[others]).for_each(|(sum, term)| ring.add(sum, term));
            loose.push(next);
        }
        let mut ways = only(ring, n, n + 1);
        for (bit, &steps) in (0..max.bit_width()).rev().zip(steps) {
            let by_tight = loose.iter().rev();
            if max >> bit & 1 == 0 {
                ways.iter_mut().zip(by_tight).for_each(|(ways, loose)| ring.mul(ways, &loose[0]));
                self.budget.spend(steps)?;
                continue;
            }
            // A tight heap stays tight by having a 1 here. `choose` is a row of Pascal's triangle.
            let (mut next, mut choose) = (vec![R::ZERO; n + 1], Vec::new());
            for (tight, (ways, loose)) in ways.iter().zip(by_tight).enumerate() {
                next_row(ring, &mut choose, usize::MAX, false);
                let fillings = loose.iter().enumerate().take(tight + 1);
                for (rest, fillings) in
                    fillings.filter(|(_, it)| **it != R::ZERO && *ways != R::ZERO)
                {
                    let mut ways = ways.clone();
                    ring.mul(&mut ways, fillings);
                    for stay in (rest..tight + 1).step_by(period) {
                        add_product(ring, &mut next[stay], &ways, &choose[stay]);
                    }
                }
                self.budget.spend(steps / (n as u64 + 1))?;
            }
            ways = next;
        }
        let mut sum = R::ZERO;
        ways.iter().for_each(|ways| ring.add(&mut sum, ways));
        Ok(sum)
    }

    fn summing(&mut self, total: u64) -> Tuples<R> {
        let (ring, n) = (self.ring, self.heaps);
        // No column has more ones than this, and no carry is larger.
        let most = n.min(total);
        let period = self.rules.k.get().min(most).saturating_add(1);
        let steps = Cost(ring, n).summing(total, period, self.budget)?;

        let choose = self.binomials(most + 1, false, steps.binomials)?;
        let all = self.by_carries(total, &choose, 1, &steps.columns)?;
        let mut lost = self.by_carries(total, &choose, period as usize, &steps.columns)?;
        // The tuples of 0s and 1s, if there are any, are lost with 1 mod k + 1 ones instead.
        if self.rules.misere && total <= n {
            match excess(total, self.rules.k) {
                0 => ring.sub(&mut lost, &choose[total as usize]),
                1 => ring.add(&mut lost, &choose[total as usize]),
                _ => {}
            }
        }
        Ok((all, lost))
    }

    /// The tuples with this total whose columns each hold a multiple of `period` ones. Goes up the
    /// bits, by the carry into each column. `steps` has the cost of each column for a period of 1.
    fn by_carries(
        &mut self,
        total: u64,
        choose: &[R::Number],
        period: usize,
        steps: &[u64],
    ) -> Result<R::Number, Error> {
        let mut ways = vec![self.ring.number(1)];
        for (bit, steps) in steps.iter().enumerate() {
            // The ones and the carry can add up to no more than what is left of the total.
            let (left, mut next) = (total >> bit, vec![R::ZERO; choose.len()]);
            let most = left.min(choose.len() as u64 - 1) as usize;
            for ones in (0..most + 1).step_by(period) {
                let parity = (ones + (left & 1) as usize) % 2;
                let most_carry = (left - ones as u64).min(ways.len() as u64 - 1) as usize;
                for carry in (parity..most_carry + 1).step_by(2) {
                    add_product(
                        self.ring,
                        &mut next[(carry + ones) / 2],
                        &ways[carry],
                        &choose[ones],
                    );
                }
                self.budget.spend(steps / (most + period) as u64)?;
            }
            ways = next;
        }
        Ok(ways.swap_remove(0))
    }

    /// The first `len` coefficients of (1 + x)^N, which take `steps`. With `wrap`, the others are
    /// added in at their places mod `len`. Squaring needs no division, and so no prime modulus.
    fn binomials(&mut self, len: u64, wrap: bool, steps: u64) -> Result<Vec<R::Number>, Error> {
        let (ring, len) = (self.ring, len as usize);
        let mut row = vec![ring.number(1)];
        for bit in (0..self.heaps.bit_width()).rev() {
            let mut square = vec![R::ZERO; len.min(2 * row.len() - 1)];
            for (i, a) in row.iter().enumerate() {
                let mut twice = a.clone();
                ring.add(&mut twice, a);
                for (j, b) in row[..=i].iter().enumerate().take(if wrap { len } else { len - i }) {
                    let place = if i + j < len { i + j } else { i + j - len };
                    add_product(ring, &mut square[place], if j < i { &twice } else { a }, b);
                }
                self.budget.spend(steps / u64::from(self.heaps.bit_width()) / len as u64)?;
            }
            row = square;
            if self.heaps >> bit & 1 == 1 {
                next_row(ring, &mut row, len, wrap);
            }
        }
        row.resize(len, R::ZERO);
        Ok(row)
    }
}

/// `len` zeros, but for a 1 at `place`.
fn only<R: Ring>(ring: &R, place: usize, len: usize) -> Vec<R::Number> {
    (0..len).map(|at| ring.number((at == place).into())).collect()
}

/// Goes from one row of Pascal's triangle to the next, and keeps its first `len` entries. With
/// `wrap`, the entry that falls off the end is added to the first.
fn next_row<R: Ring>(ring: &R, row: &mut Vec<R::Number>, len: usize, wrap: bool) {
    if row.is_empty() {
        return row.push(ring.number(1));
    }
    row.push(R::ZERO);
    for end in (1..row.len()).rev() {
        let (lower, upper) = row.split_at_mut(end);
        ring.add(&mut upper[0], &lower[end - 1]);
    }
    if let Some(past_end) = (row.len() > len).then(|| row.pop()).flatten().filter(|_| wrap) {
        ring.add(&mut row[0], &past_end);
    }
}

fn add_product<R: Ring>(ring: &R, sum: &mut R::Number, a: &R::Number, b: &R::Number) {
    let mut product = a.clone();
    ring.mul(&mut product, b);
    ring.add(sum, &product);
}
