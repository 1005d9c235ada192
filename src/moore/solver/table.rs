//! The values of all the positions under one shape.

use alloc::vec::Vec;
use core::iter::once;

use super::carry::Carry;
use super::cost::{Costs, Plan};
use super::lattice::{Cursor, Lattice};
use super::moves::Moves;
use super::shape::{continues, shortened};
use super::value::Value;
use crate::Error;
use crate::budget::{Budget, try_filled};
use crate::moore::Rules;

/// The value of every position under one shape.
pub(super) struct Table<V> {
    lattice: Lattice,
    values: Vec<V>,
    /// If there is one, the values repeat whenever the largest heap grows by this much, so the
    /// table also answers for a largest heap beyond its shape.
    period: Option<u64>,
    /// About what solving one position took.
    pub steps_a_position: u64,
}

impl<V: Value> Table<V> {
    /// Solves the positions under `shape`, which is descending and has a move. If it [`continues`]
    /// the shape of `earlier`, those positions are not solved again.
    ///
    /// With at most L stones from a heap, the values for one size of the largest heap follow from
    /// those for the L sizes below, so once L sizes in a row repeat, all do. A first row that is
    /// much longer than the rest is therefore lengthened in stages, until it repeats.
    pub fn new(
        rules: &Rules,
        shape: &[u64],
        earlier: Option<&Self>,
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        let (mut short, mut stage) = (shortened(rules, shape), None);
        let solved =
            earlier.filter(|old| continues(shape, old.shape())).map_or(0, |old| old.shape()[0]);
        short[0] = short[0].max(2 * solved);
        while short[0] < shape[0] / 4 {
            // A refusal names no number of steps, as more stages may have to follow this one.
            let mut table = match Self::fill(rules, &short, stage.as_ref().or(earlier), budget) {
                Err(Error::TooManySteps { .. }) => return Err(budget.refusal(None)),
                table => table?,
            };
            table.period = table.find_period(rules, budget)?;
            if table.period.is_some() {
                return Ok(table);
            }
            (stage, short[0]) = (Some(table), 2 * short[0]);
        }
        Self::fill(rules, shape, stage.as_ref().or(earlier), budget)
    }

    /// Solves every position under `shape`, by the direct way or by carrying sets.
    fn fill(
        rules: &Rules,
        shape: &[u64],
        earlier: Option<&Self>,
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        let earlier = earlier.filter(|old| continues(shape, old.shape()));
        let (known, from) = earlier.map_or((&[][..], 0), |old| (&old.values, old.shape()[0] + 1));
        let lattice = Lattice::new(shape, budget)?;
        let carry = Carry::new::<V>(rules, &lattice);
        let costs = Costs::of::<V>(rules, &lattice, &carry, from);
        let (plan, refusal) = (costs.plan(budget.left()), costs.refusal(budget));
        if plan == Plan::Refuse {
            return Err(refusal);
        }
        let mut values = try_filled(V::LOST, lattice.len() as u64)?;
        values[..known.len()].copy_from_slice(known);
        let direct =
            |budget: &mut Budget| V::FILL_DIRECTLY(rules, &lattice, from, &mut values, budget);
        let filled = match plan {
            Plan::DirectFirst { steps } => budget.attempt(steps, direct)?,
            _ => false,
        };
        if !filled {
            budget.expect(costs.carry).or(Err(refusal))?;
            carry.fill(from, &mut values, budget)?;
        }
        let steps_a_position = budget.spent().div_ceil(costs.positions);
        Ok(Self { lattice, values, period: None, steps_a_position })
    }

    pub fn shape(&self) -> &[u64] {
        &self.lattice.shape
    }

    /// The least distance at which the values for the last L sizes of the first row also occur
    /// earlier in the table, if they do.
    fn find_period(&self, rules: &Rules, budget: &mut Budget) -> Result<Option<u64>, Error> {
        // From the size of the second row on, each size of the first has a slice of one length.
        let second = self.lattice.second;
        let values = &self.values[self.lattice.fillings_below(0, second)..];
        let slice = self.lattice.fillings_below(1, second + 1);
        let window = slice * rules.max_take.map_or(1, |take| take.get() as usize);
        let last = &values[values.len() - window..];

        // A rolling hash picks the windows to compare, as they are long and much alike.
        const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
        let push = |hash: u64, &value: &V| hash.wrapping_mul(BASE).wrapping_add(value.into());
        let wanted = last.iter().rfold(0, push);
        let (mut hash, outgoing) =
            (wanted, last.iter().fold(1, |power, _| BASE.wrapping_mul(power)));
        let mut start = values.len() - window;
        for period in 1..=(start / slice) as u64 {
            for _ in 0..slice {
                start -= 1;
                let dropped = outgoing.wrapping_mul(values[start + window].into());
                hash = push(hash, &values[start]).wrapping_sub(dropped);
            }
            if hash == wanted && values[start..][..window] == *last {
                return Ok(Some(period));
            }
            budget.spend(if hash == wanted { window } else { slice } as u64)?;
        }
        Ok(None)
    }

    /// About how much memory this takes.
    pub fn bytes(&self) -> u64 {
        256 + self.lattice.bytes() + size_of_val(&self.values[..]) as u64
    }

    /// The value of `heaps`, which is descending, if it is here.
    pub fn value(&self, heaps: &[u64]) -> Option<V> {
        Some(self.values[self.lattice.rank(self.lowered(heaps))?])
    }

    /// `heaps`, with the largest lowered by as many periods as it takes to fit.
    fn lowered(&self, heaps: &[u64]) -> impl Iterator<Item = u64> {
        let (mut largest, longest) = (heaps[0], self.shape()[0]);
        if let Some(period) = self.period.filter(|_| largest > longest) {
            largest -= (largest - longest - 1) / period * period + period;
        }
        once(largest).chain(heaps[1..].iter().copied())
    }

    /// `heaps`, which is here and is won, after a move to a lost position.
    pub fn winning_move(
        &self,
        rules: &Rules,
        heaps: &[u64],
        budget: &mut Budget,
    ) -> Result<Vec<u64>, Error> {
        let lowered: Vec<_> = self.lowered(heaps).collect();
        let (at, mut moves) =
            (Cursor::new(&self.lattice, &lowered)?, Moves::new(rules, &self.lattice));
        let mut after = heaps.to_vec();
        for (size, stones) in moves.find_from(at, budget, |next| self.values[next] == V::LOST)? {
            let is_unused = |&row: &usize| lowered[row] == size && after[row] == heaps[row];
            if let Some(row) = (0..heaps.len()).find(is_unused) {
                after[row] -= stones;
            }
        }
        Ok(after)
    }
}
