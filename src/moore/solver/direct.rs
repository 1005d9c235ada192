//! Fills a table by going through moves one by one. This is the quicker way where positions have
//! few moves, or where few are lost, but its cost is known only afterwards.
//!
//! Both functions are given a table that is complete for largest heaps of less than `from`.

use super::lattice::{Cursor, Lattice};
use super::moves::Moves;
use crate::Error;
use crate::budget::{Budget, try_filled};
use crate::moore::Rules;

/// Steps for the time and memory of each position, apart from its moves.
pub(super) const fn position_steps<V>() -> u64 {
    11 + size_of::<V>() as u64
}

/// The size of the largest heap at which a sieve starts. That is up to a whole take before `from`,
/// because the lost positions there have yet to mark the new positions that can move to them.
pub(super) fn sieve_start(rules: &Rules, from: u64) -> u64 {
    rules.max_take.map_or(0, |take| from.saturating_sub(take.get()))
}

/// Goes through the positions from the smallest up. One that is not yet marked as won is lost, and
/// every position that can move to it is then marked. Lost positions are rare, so most moves are
/// never looked at.
pub(super) fn sieve(
    rules: &Rules,
    lattice: &Lattice,
    from: u64,
    first_wins: &mut [bool],
    budget: &mut Budget,
) -> Result<(), Error> {
    let start = sieve_start(rules, from);
    let (mut at, mut moves) = (Cursor::new(lattice, &[start])?, Moves::new(rules, lattice));
    // Paying for most of each position now ends a hopeless sieve sooner.
    budget
        .spend(((lattice.len() - at.rank) as u64).saturating_mul(position_steps::<bool>() - 1))?;
    loop {
        if rules.misere && (at.non_empty() as u64) < rules.fewest_heaps() {
            first_wins[at.rank] = true;
        } else if !first_wins[at.rank] {
            moves.for_each::<true>(&mut at, budget, |earlier| {
                // Most are marked already, and reading memory is quicker than writing it.
                if !first_wins[earlier] {
                    first_wins[earlier] = true;
                }
            })?;
        }
        budget.spend(1)?;
        if !at.advance() {
            return Ok(());
        }
    }
}

/// Gives each position the least value that none of its moves leads to.
pub(super) fn grundy_values(
    rules: &Rules,
    lattice: &Lattice,
    from: u64,
    values: &mut [u32],
    budget: &mut Budget,
) -> Result<(), Error> {
    // For each value, the last position that had a move to it. No value is above the number of
    // stones.
    let mut last_seen_from = try_filled(usize::MAX, lattice.shape.iter().sum::<u64>() + 1)?;
    let (mut at, mut moves) = (Cursor::new(lattice, &[from])?, Moves::new(rules, lattice));
    // Later positions are larger and have more moves, so work that is already dearer than the
    // budget allows on average is given up early.
    let pace = budget.left() / (lattice.len() - at.rank) as u64 + 1;
    let mut allowed = budget.spent().saturating_add(budget.left() / 64);
    loop {
        let rank = at.rank;
        moves.for_each::<false>(&mut at, budget, |next| {
            last_seen_from[values[next] as usize] = rank
        })?;
        values[rank] = last_seen_from.iter().take_while(|&&seen| seen == rank).count() as u32;
        budget.spend(position_steps::<u32>())?;
        if !at.advance() {
            return Ok(());
        }
        allowed = allowed.saturating_add(pace);
        if budget.spent() > allowed {
            return Err(budget.refusal(None));
        }
    }
}
