//! Counts the boards under given bounds, by counting the lost ones. `docs/table.md` derives it.
//!
//! The boards that show exactly the set S number Σ ±Π |T ∩ 1..=bound| over the subsets T of S. Go
//! up through the numbers that S may have, and keep that sum by the size of T so far. A member of S
//! either joins T or flips the sign, and a bound multiplies by the size that T has when the bound
//! is passed.

use core::mem::replace;

use super::rules::TWELVE;
use super::table::data;
use super::table::key::Twelves;
use crate::Error;
use crate::divide::divide;
use crate::ring::{Count, Ring};

/// Counts the boards whose i-th number is in `1..=bounds[i]`, which is ARC134 E's question.
///
/// Takes O(N) ring operations, and allocates only if the ring does.
///
/// ```
/// use nimsolve::{modulo, ring::Mod32};
///
/// assert_eq!(modulo::count(&Mod32::CONTEST, &[200; 20])?.first, 273_710_435);
/// # Ok::<(), nimsolve::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::PastTable`] if a bound is above 203 and none is below 12.
#[inline]
pub fn count<R: Ring>(ring: &R, bounds: &[u64]) -> Result<Count<R::Number>, Error> {
    let (mut small, mut twelves) = (SmallBounds::NONE, [0; Twelves::TOP + 2]);
    for &bound in bounds {
        small.add(bound);
        tally(&mut twelves, bound);
    }
    if twelves[0] == 0 && twelves[Twelves::TOP + 1] > 0 {
        return Err(Error::PastTable);
    }
    let mut lost = small.losses(ring);
    ring.add(&mut lost, &table_losses(ring, &twelves));
    Ok(Count::from_losses(ring, ring.product(bounds.iter().copied()), lost))
}

/// Adds `bound` to a histogram in which `twelves[i]` bounds allow exactly i multiples of 12. Its
/// last place takes all that allow more.
#[inline(always)]
pub(super) fn tally<const LEN: usize>(twelves: &mut [usize; LEN], bound: u64) {
    twelves[divide(bound, TWELVE).0.min(LEN as u64 - 1) as usize] += 1;
}

/// The largest number that a board of multiples of 12 can show, divided by 12. It is 0 if some
/// bound allows no such board.
#[inline]
pub(super) fn top(twelves: &[usize]) -> usize {
    match twelves {
        [0, ..] => twelves.iter().rposition(|&bounds| bounds > 0).unwrap_or(0),
        _ => 0,
    }
}

/// What the number of boards that show {1}, {2} or {4, 8} depends on.
#[derive(Debug)]
pub(super) struct SmallBounds {
    /// The smallest bound, capped at 8, or 9 before any is added.
    least: u32,
    /// The bounds that are at least 8.
    from_eight: usize,
}

impl SmallBounds {
    pub const NONE: Self = Self { least: 9, from_eight: 0 };

    #[inline(always)]
    pub fn add(&mut self, bound: u64) {
        let bound = bound.min(8) as u32;
        self.least = self.least.min(bound);
        self.from_eight += bound as usize / 8;
    }

    #[inline(always)]
    pub fn losses<R: Ring>(&self, ring: &R) -> R::Number {
        // One board shows {1} and one {2}, if the bounds allow them. Of the 2^e boards of 4s and
        // 8s, one has only 4s, and one has only 8s if the bounds allow it.
        let mut lost = ring.number(match self.least {
            ..4 => self.least.min(2).into(),
            4..8 => 2 - 1,
            _ => 0,
        });
        if let 4..=8 = self.least {
            ring.add(&mut lost, &ring.pow(ring.number(2), self.from_eight as u64));
        }
        lost
    }
}

/// The boards that show a losing set of the table, under a histogram that [`tally`] made.
#[inline(always)]
pub(super) fn table_losses<R: Ring>(ring: &R, twelves: &[usize]) -> R::Number {
    // A set with a member above every bound adds 0, so leaving it out only saves time.
    let top = if cfg!(feature = "alloc") { top(twelves) } else { Twelves::TOP };
    if top == 0 {
        return R::ZERO;
    }
    let sets = data::list().map(|(set, _)| u64::from(set.0)).take_while(|mask| mask >> top == 0);
    // So does a set with more members than there are bounds.
    #[cfg(feature = "alloc")]
    let sets = {
        let bounds: usize = twelves.iter().sum();
        sets.filter(move |mask| mask.count_ones() as usize <= bounds)
    };
    boards_showing::<R, { cells(Twelves::TOP) }>(
        ring,
        twelves.get(..=Twelves::TOP).unwrap_or(twelves),
        sets,
    )
}

/// The room that [`boards_showing`] needs for sets that draw on so many numbers.
pub(super) const fn cells(numbers: usize) -> usize {
    (numbers + 1) * (numbers + 2) / 2
}

/// The boards that show exactly one of `sets`.
///
/// The sets draw on an ascending list of numbers, and bit i of a set stands for the number at index
/// i. `levels[i]` bounds allow exactly i of those numbers. There is one more level than there are
/// numbers, and `CELLS` is [`cells`] of the numbers.
///
/// Each step is linear, so sets that agree from some level up are added together there, and take
/// the remaining steps as one, as in Horner's rule. Any order of the sets gives the same sum, and
/// ascending order shares the most steps.
#[inline(always)]
pub(super) fn boards_showing<R: Ring, const CELLS: usize>(
    ring: &R,
    levels: &[usize],
    mut sets: impl Iterator<Item = u64>,
) -> R::Number {
    // A triangle, row after row. Place s of row i has the signed count of the subsets T with s of
    // the first i numbers, which waits to take the step at level i.
    let mut waiting = [R::ZERO; CELLS];
    #[cfg(feature = "alloc")] // A small device has no stack to spare for the powers.
    let mut powers = [const { None }; CELLS];
    let (mut total, mut members) = (R::ZERO, 0);
    loop {
        // Take the steps of the previous set, up to the highest level where the next differs from
        // it.
        let next = sets.next();
        let (mut differing, mut cell) = (next.map_or(u64::MAX, |next| next ^ members), 0);
        for (level, &bounds) in levels.iter().enumerate() {
            for size in 0..level + 1 {
                let mut ways = replace(waiting.get_mut(cell).unwrap_or(&mut total), R::ZERO);
                if ways != R::ZERO {
                    let power = || ring.pow(ring.number(size as u64), bounds as u64);
                    #[cfg(feature = "alloc")]
                    if bounds > 0 {
                        ring.mul(&mut ways, powers[cell].get_or_insert_with(power));
                    }
                    #[cfg(not(feature = "alloc"))]
                    ring.mul(&mut ways, &power());

                    // A place past the triangle means that the last level is done.
                    let mut above = cell + level + 1;
                    if members & 1 == 1 {
                        ring.sub(waiting.get_mut(above).unwrap_or(&mut total), &ways);
                        above += 1;
                    }
                    ring.add(waiting.get_mut(above).unwrap_or(&mut total), &ways);
                }
                cell += 1;
            }
            (members, differing) = (members >> 1, differing >> 1);
            if differing == 0 {
                break;
            }
        }
        let Some(next) = next else { return total };
        (members, waiting[0]) = (next, ring.number(1));
    }
}
