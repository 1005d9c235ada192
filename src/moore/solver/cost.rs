//! Chooses between the two ways to fill a table, before its memory is allocated.
//!
//! The cost of the direct way is known only afterwards, and is low when few positions are lost or
//! most heaps are equal. That of carrying sets is known beforehand, and grows with the number of
//! heaps and with L, but not with the number of moves.

use super::carry::Carry;
use super::direct::{position_steps, sieve_start};
use super::lattice::Lattice;
use super::value::Value;
use crate::Error;
use crate::budget::{BYTE_STEPS, Budget};
use crate::moore::Rules;

/// Where carrying sets takes more steps than this for each position, it counts as dear.
const DEAR_CARRY: u64 = 128;

#[derive(PartialEq)]
pub(super) enum Plan {
    /// Carry sets.
    Carry,
    /// Give the direct way this many steps. If it runs out, carry sets, if there is room for that.
    DirectFirst { steps: u64 },
    /// Neither way can succeed.
    Refuse,
}

/// What is known beforehand of the cost of filling a table.
pub(super) struct Costs {
    /// The positions that are not yet solved.
    pub positions: u64,
    /// The steps that carrying sets takes.
    pub carry: u64,
    /// The fewest steps that the direct way can take.
    least: u64,
    carry_is_dear: bool,
    /// Whether the direct way is a sieve that is likely to be the cheaper way.
    sieve_first: bool,
}

impl Costs {
    /// For a table that is complete for largest heaps of less than `from`.
    pub fn of<V: Value>(rules: &Rules, lattice: &Lattice, carry: &Carry, from: u64) -> Self {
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
        let least = positions.saturating_mul(each).max(memory(0));
        let carry = carry.steps_for(positions).max(memory(carry.bytes()));
        let carry_is_dear = carry / positions > DEAR_CARRY;
        // A sieve is usually the cheaper way, unless it goes over many solved positions again, or
        // many positions are lost, as they are with exactly k heaps.
        let again = below(from) - below(sieve_start(rules, from));
        let sieve_is_dear =
            rules.exactly || again.saturating_mul(4 * position_steps::<V>()) > carry;
        let sieve_first = V::SIEVED && (carry_is_dear || !sieve_is_dear);
        Self { positions, carry, least, carry_is_dear, sieve_first }
    }

    /// The steps that are sure to be enough. A sieve that goes first gets as many as carrying.
    fn enough(&self) -> u64 {
        self.carry.saturating_mul(if self.sieve_first { 2 } else { 1 })
    }

    /// How to use the steps that are `left`. If they are not sure to be enough, the direct way gets
    /// them all.
    pub fn plan(&self, left: u64) -> Plan {
        match left.checked_sub(self.enough()) {
            Some(_) if self.sieve_first => Plan::DirectFirst { steps: self.carry },
            Some(spare @ 1..) if self.carry_is_dear => {
                Plan::DirectFirst { steps: spare.min(self.carry / 4) }
            }
            Some(_) => Plan::Carry,
            None if self.least <= left => Plan::DirectFirst { steps: left },
            None => Plan::Refuse,
        }
    }

    /// The error to give if the table cannot be filled. It names the lowest estimate that `budget`
    /// falls short of. Where carrying is dear, its cost says little about a sieve's.
    pub fn refusal(&self, budget: &Budget) -> Error {
        let only_least = self.sieve_first && self.carry_is_dear;
        let estimates = if only_least { [self.least; 2] } else { [self.carry, self.enough()] };
        let needed = estimates.into_iter().find(|&steps| steps > budget.left());
        budget.refusal(needed.map(|steps| steps.saturating_add(budget.spent())))
    }
}
