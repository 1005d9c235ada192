//! Counts the lost positions a bit column at a time. `docs/moore.md` describes both recurrences.

use alloc::{vec, vec::Vec};

use crate::Error;
use crate::budget::{Budget, try_filled};
use crate::moore::Rules;
use crate::moore::columns::excess;
use crate::ring::{Count, Ring};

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
    if !rules.by_columns_alone() {
        return Err(Error::UncountedRules);
    }
    let &Rules { k, misere, .. } = rules;
    let (Positions::UpTo { heaps, max: size } | Positions::Summing { heaps, total: size }) =
        positions;
    // Each column takes about N² multiplications, and the tables' memory counts as 40 more.
    let width = u64::from(u64::BITS - size.leading_zeros());
    let each = ring.steps(heaps.saturating_mul(width) / 2, heaps);
    let steps = heaps.saturating_mul(heaps).saturating_mul(width + 40).saturating_mul(each);
    budget.expect(steps)?;

    let n = usize::try_from(heaps).or(Err(Error::OutOfMemory))?;
    let period = k.get().min(heaps + 1) as usize + 1; // Any larger k counts the same.
    let counter = Counter::new(ring, n)?;
    let (total, mut lost) = match positions {
        Positions::UpTo { max, .. } => {
            let mut sizes = ring.number(max);
            ring.add(&mut sizes, &ring.number(1));
            (ring.pow(sizes, heaps), counter.up_to(max, period))
        }
        Positions::Summing { total, .. } => {
            (counter.summing(total, 1), counter.summing(total, period))
        }
    };
    if misere {
        // The verdict changes only where no heap is above 1.
        let ones = match positions {
            Positions::UpTo { max, .. } => 0..=if max == 0 { 0 } else { heaps },
            Positions::Summing { total, .. } => total..=total.min(heaps),
        };
        for ones in ones {
            match excess(ones, k) {
                0 => ring.sub(&mut lost, &counter.choose(n)[ones as usize]),
                1 => ring.add(&mut lost, &counter.choose(n)[ones as usize]),
                _ => {}
            }
        }
    }
    Ok(Count::from_losses(ring, total, lost))
}

/// Counts tuples of N heaps in which every column holds a multiple of some period of ones.
struct Counter<'r, R: Ring> {
    ring: &'r R,
    n: usize,
    /// Pascal's triangle, row after row. It needs no division, and so no prime modulus.
    triangle: Vec<R::Number>,
}

impl<'r, R: Ring> Counter<'r, R> {
    fn new(ring: &'r R, n: usize) -> Result<Self, Error> {
        let mut triangle = try_filled(ring.number(1), (n as u64 + 1) * (n as u64 + 2) / 2)?;
        for row in 2..=n {
            let (done, rest) = triangle.split_at_mut(row * (row + 1) / 2);
            for (entry, pair) in rest[1..].iter_mut().zip(done[done.len() - row..].windows(2)) {
                entry.clone_from(&pair[0]);
                ring.add(entry, &pair[1]);
            }
        }
        Ok(Self { ring, n, triangle })
    }

    /// The ways to choose 0, 1, 2, … of `heaps`.
    fn choose(&self, heaps: usize) -> &[R::Number] {
        &self.triangle[heaps * (heaps + 1) / 2..][..=heaps]
    }

    /// Goes down the bits, by the number of heaps that still equal `max` so far: the *tight* ones.
    fn up_to(&self, max: u64, period: usize) -> R::Number {
        // `free[f][r]`: the ways for f loose heaps to fill a column in which r tight ones have a 1.
        let free: Vec<Vec<_>> = (0..=self.n)
            .map(|loose| {
                let row = self.choose(loose);
                let sum = |r| self.sum(row.iter().skip((period - r) % period).step_by(period));
                (0..period).map(sum).collect()
            })
            .collect();
        let mut ways = self.zeros();
        ways[self.n] = self.ring.number(1);
        for bit in (0..u64::BITS - max.leading_zeros()).rev() {
            let mut next = self.zeros();
            for (tight, ways) in ways.iter().enumerate() {
                let free = &free[self.n - tight];
                if max >> bit & 1 == 0 {
                    self.add_product(&mut next[tight], ways, &free[0]);
                    continue;
                }
                // A tight heap stays tight by having a 1 here.
                for (rest, fillings) in free.iter().enumerate().take(tight + 1) {
                    let mut ways = ways.clone();
                    self.ring.mul(&mut ways, fillings);
                    for stay in (rest..=tight).step_by(period) {
                        self.add_product(&mut next[stay], &ways, &self.choose(tight)[stay]);
                    }
                }
            }
            ways = next;
        }
        self.sum(ways.iter())
    }

    /// Goes up the bits, by the carry into each column, which is below N.
    fn summing(&self, total: u64, period: usize) -> R::Number {
        let mut ways = self.zeros();
        ways[0] = self.ring.number(1);
        for bit in 0..u64::BITS - total.leading_zeros() {
            let mut next = self.zeros();
            for ones in (0..=self.n).step_by(period) {
                let parity = (ones + (total >> bit & 1) as usize) % 2;
                for carry in (parity..=self.n).step_by(2) {
                    let (sum, choices) =
                        (&mut next[(carry + ones) / 2], &self.choose(self.n)[ones]);
                    self.add_product(sum, &ways[carry], choices);
                }
            }
            ways = next;
        }
        ways.swap_remove(0)
    }

    fn zeros(&self) -> Vec<R::Number> {
        vec![R::ZERO; self.n + 1]
    }

    fn sum<'a>(&self, terms: impl Iterator<Item = &'a R::Number>) -> R::Number
    where
        R::Number: 'a,
    {
        let mut sum = R::ZERO;
        terms.for_each(|term| self.ring.add(&mut sum, term));
        sum
    }

    #[inline]
    fn add_product(&self, sum: &mut R::Number, a: &R::Number, b: &R::Number) {
        let mut product = a.clone();
        self.ring.mul(&mut product, b);
        self.ring.add(sum, &product);
    }
}
