//! The values of all the positions under one shape, found by the cheaper of two methods.

use alloc::vec::Vec;

use super::carry::Carry;
use super::direct::{position_steps, sieve_start};
use super::lattice::{Cursor, Lattice};
use super::moves::{Changes, Moves};
use super::shape::{continues, shortened};
use super::value::Value;
use crate::Error;
use crate::budget::{Budget, try_filled};
use crate::moore::Rules;

/// Where carrying sets takes more steps than this for each position, it counts as dear.
const DEAR_CARRY: u64 = 128;

/// The value of every position under one shape.
pub(super) struct Table<V> {
    lattice: Lattice,
    values: Vec<V>,
    /// If there is one, the first row may be any longer, and its values repeat at this distance.
    period: Option<u64>,
    /// The steps that its budget had spent when it was done.
    pub steps: u64,
    /// Whether it was filled by carrying sets.
    pub carried: bool,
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
            // What one stage needs says nothing of what the question needs.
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

    fn fill(
        rules: &Rules,
        shape: &[u64],
        earlier: Option<&Self>,
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        let earlier = earlier.filter(|old| continues(shape, old.shape()));
        let (known, from) = earlier.map_or((&[][..], 0), |old| (&old.values, old.shape()[0] + 1));
        let lattice = Lattice::new(shape, budget)?;
        let (len, carry) = (lattice.len() as u64, Carry::new::<V>(rules, &lattice)?);
        let new = len - known.len() as u64;
        let carry_steps = carry.steps_for(new);
        let again = known.len() - lattice.fillings_below(0, sieve_start(rules, from) as usize);
        let (allowance, needed) =
            share_steps::<V>(rules, new, again as u64, carry_steps, budget.left());
        let needed = needed.map(|steps| steps.saturating_add(budget.spent()));
        let allowance = allowance.ok_or(budget.refusal(needed))?;

        let mut values = try_filled(V::from(false), len)?;
        values[..known.len()].copy_from_slice(known);
        let direct =
            |budget: &mut Budget| V::FILL_DIRECTLY(rules, &lattice, from, &mut values, budget);
        let carried = allowance == 0 || !budget.attempt(allowance, direct)?;
        if carried {
            budget.expect(carry_steps).map_err(|error| budget.restate(error, needed))?;
            carry.fill(from, &mut values, budget)?;
        }
        Ok(Self { lattice, values, period: None, steps: budget.spent(), carried })
    }

    /// Whether `max_steps` would be enough to carry sets over all the positions under `shape`.
    pub fn can_carry(rules: &Rules, shape: &[u64], max_steps: u64) -> bool {
        let mut budget = Budget::new(max_steps);
        Lattice::new(shape, &mut budget).is_ok_and(|lattice| {
            let carry = Carry::new::<V>(rules, &lattice);
            carry.is_ok_and(|carry| carry.steps_for(lattice.len() as u64) <= budget.left())
        })
    }

    pub fn shape(&self) -> &[u64] {
        &self.lattice.shape
    }

    /// The distance at which the last L sizes of the first row have come before, if they have.
    fn find_period(&self, rules: &Rules, budget: &mut Budget) -> Result<Option<u64>, Error> {
        // From the size of the second row on, each size of the first has a slice of one length.
        let second = *self.shape().get(1).unwrap_or(&0) as usize;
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

    /// The value of `heaps`, which is descending, if it is here. If so, its largest heap has been
    /// lowered by as many periods as it takes to fit.
    pub fn value(&self, heaps: &mut [u64]) -> Option<V> {
        let (largest, longest) = (heaps[0], self.shape()[0]);
        if let Some(period) = self.period.filter(|_| largest > longest) {
            heaps[0] = longest - (period - 1) + (largest - longest - 1) % period;
        }
        let rank = self.lattice.rank(heaps);
        if rank.is_none() {
            heaps[0] = largest;
        }
        Some(self.values[rank?])
    }

    /// A move from `heaps`, which fits, to a lost position. It is empty if there is none.
    pub fn winning_move(
        &self,
        rules: &Rules,
        heaps: &[u64],
        budget: &mut Budget,
    ) -> Result<Changes, Error> {
        let (mut at, lost) = (Cursor::new(&self.lattice, heaps)?, V::from(false));
        Moves::new(rules, &self.lattice)
            .find_from(&mut at, budget, |next| self.values[next] == lost)
    }
}

/// Shares the steps that are `left` between the two ways to solve some `positions`, of which
/// carrying takes `carry`. A sieve would also go `again` over some that are known.
///
/// Gives the steps for the direct way, which goes first, or `None` if
/// neither way can succeed. With it comes what a refusal should say is needed.
fn share_steps<V: Value>(
    rules: &Rules,
    positions: u64,
    again: u64,
    carry: u64,
    left: u64,
) -> (Option<u64>, Option<u64>) {
    let (least, dear) =
        (positions.saturating_mul(position_steps::<V>()), carry / positions > DEAR_CARRY);
    // A sieve is usually the cheaper way, unless it repeats much work, or many positions are lost,
    // as they are with exactly k heaps.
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
