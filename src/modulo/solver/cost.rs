//! Estimates of the steps that a count takes. They decide what is refused, and never an answer.
//! `bits` is the length of the product of the bounds.

use crate::budget::BYTE_STEPS;
use crate::modulo::table::key::Twelves;
use crate::ring::Ring;

/// The steps to multiply the bounds together, and to turn the results into digits.
pub(super) fn totals(ring: &impl Ring, bits: u64) -> u64 {
    ring.steps(bits, bits).saturating_mul(8)
}

/// The steps to count the boards that show `set`.
pub(super) fn one_set(ring: &impl Ring, bits: u64, set: &[u64]) -> u64 {
    ring.steps(bits / 4, bits / 4).saturating_mul((set.len() as u64).pow(2)).saturating_add(1024)
}

/// The same, and the steps to keep that number and turn it into digits.
pub(super) fn one_share(ring: &impl Ring, bits: u64, set: &[u64]) -> u64 {
    one_set(ring, bits, set).saturating_add(BYTE_STEPS * ring.bytes(bits) + ring.steps(bits, bits))
}

/// About how many sets lose, and the steps to list and count them. Of the `len` bounds, `ending[i]`
/// allow exactly i + 1 multiples of 12.
pub(super) fn list(ring: &impl Ring, ending: &[u64], len: u64) -> (u64, u64) {
    /// About one in this many of the generator's candidates loses.
    const CANDIDATES_PER_SET: u64 = 32;

    let top = ending.len();
    let sets = candidates(top, len) / CANDIDATES_PER_SET + 1;
    let mut steps = if top > Twelves::TOP { CANDIDATES_PER_SET * sets } else { 0 };
    let mut bits = 0u64;
    // A level multiplies once for each size, and for each way in which the sets differ above it.
    for (level, &bounds) in (1..=top).zip(ending) {
        let sizes = (level as u64 / 3 + 1).min(len);
        let power_bits = bounds.saturating_mul(sizes.bit_width().into());
        let multiplications = sizes * sets.min(candidates(top - level, len));
        steps = steps.saturating_add(multiplications.saturating_mul(ring.steps(bits, power_bits)));
        bits = bits.saturating_add(power_bits);
    }
    (sets, steps)
}

/// The sets up to 12 × `top` that the generator tries: on each side, those with at most
/// `most_members` of the multiples that the side allows.
fn candidates(top: usize, most_members: u64) -> u64 {
    let mut sets = 0;
    for members in [top - top.div_ceil(3), top - (top + 1) / 3].map(|members| members as u64) {
        let mut binomial = 1;
        for size in 0..=members.min(most_members) {
            sets += binomial;
            binomial = binomial * (members - size) / (size + 1);
        }
    }
    sets
}
