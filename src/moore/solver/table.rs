//! The values of all the positions under one shape, found by the cheaper of two methods.

use alloc::vec::Vec;
use core::iter::once;

use super::carry::Carry;
use super::direct::{position_steps, sieve_start};
use super::lattice::{Cursor, Lattice};
use super::moves::Moves;
use super::shape::{continues, shortened};
use super::value::Value;
use crate::Error;
use crate::budget::{BYTE_STEPS, Budget, try_filled};
use crate::moore::Rules;

/// Where carrying sets takes more steps than this for each position, it counts as dear.
const DEAR_CARRY: u64 = 128;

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
            let mut table = Self::fill(rules, &short, stage.as_ref().or(earlier), budget)
                .map_err(|error| budget.restate(error, None))?;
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
        // A refusal comes before the values or the sets are allocated.
        let (allowance, needed) = costs.share::<V>(rules, budget.left());
        let needed = needed.map(|steps| steps.saturating_add(budget.spent()));
        let allowance = allowance.ok_or(budget.refusal(needed))?;

        let mut values = try_filled(V::LOST, lattice.len() as u64)?;
        values[..known.len()].copy_from_slice(known);
        let direct =
            |budget: &mut Budget| V::FILL_DIRECTLY(rules, &lattice, from, &mut values, budget);
        if allowance == 0 || !budget.attempt(allowance, direct)? {
            budget.expect(costs.carry).map_err(|error| budget.restate(error, needed))?;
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

/// What is known beforehand of the cost of filling a table.
struct Costs {
    /// The positions that are not yet solved.
    positions: u64,
    /// The solved positions that a sieve would go over again.
    again: u64,
    /// The fewest steps that the direct way can take.
    least: u64,
    /// The steps that carrying sets takes.
    carry: u64,
}

impl Costs {
    /// For a table that is complete for largest heaps of less than `from`.
    fn of<V: Value>(rules: &Rules, lattice: &Lattice, carry: &Carry, from: u64) -> Self {
        let below = |size: u64| lattice.fillings_below(0, size as usize) as u64;
        let positions = lattice.len() as u64 - below(from);
        let mut each = position_steps::<V>();
        if !V::SIEVED && !rules.exactly {
            // Every move is looked at. At least half of the positions have a heap of half the
            // longest row, and so have a move for each number of stones that it may lose.
            let half = lattice.shape[0] / 2;
            each += rules.cap(half).unwrap_or(half) / 2;
        }
        // However few positions are new, the memory for all of them must be within the limit.
        let values = (lattice.len() as u64).saturating_mul(size_of::<V>() as u64);
        let memory = |sets: u64| values.saturating_add(sets).saturating_mul(BYTE_STEPS);
        Self {
            positions,
            again: below(from) - below(sieve_start(rules, from)),
            least: positions.saturating_mul(each).max(memory(0)),
            carry: carry.steps_for(positions).max(memory(carry.bytes())),
        }
    }

    /// Shares the steps that are `left` between the two ways to fill the table.
    ///
    /// Gives the steps for the direct way, which goes first, or `None` if neither way can succeed.
    /// With it comes what a refusal should say is needed.
    fn share<V: Value>(&self, rules: &Rules, left: u64) -> (Option<u64>, Option<u64>) {
        let Self { positions, again, least, carry } = *self;
        let dear = carry / positions > DEAR_CARRY;
        // A sieve is usually the cheaper way, unless it repeats much work, or many positions are
        // lost, as they are with exactly k heaps.
        let repeats = again.saturating_mul(4 * position_steps::<V>()) > carry;
        let sieve_first = V::SIEVED && (dear || !rules.exactly && !repeats);
        let both = if sieve_first { carry.saturating_mul(2) } else { carry };
        let allowance = match left.checked_sub(both) {
            Some(_) if sieve_first => Some(carry),
            Some(unneeded) if dear => Some(unneeded.min(carry / 4)),
            Some(_) => Some(0),
            None => Some(left).filter(|_| least <= left),
        };
        // Where carrying is dear, its cost says little about a sieve's.
        let estimates = if V::SIEVED && dear { [least; 2] } else { [carry, both] };
        (allowance, estimates.into_iter().find(|&steps| steps > left))
    }
}
