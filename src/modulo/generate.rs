//! Finds the losing sets of multiples of 12. `build.rs` runs this up to 192, and a count with
//! larger bounds runs it further.
//!
//! Every move lowers the largest number, so the sets are solved in order of their largest member.
//! Two observations leave little to do for each:
//!
//! - {12, 24} loses, so any other set with both remainders 12 and 24 mod 36 wins by m = 36. A
//!   losing set therefore draws on two multiples in three: those of 36, and one *side* of the rest.
//! - A set is built from its largest member down, together with what each move leaves of it so
//!   far. Once that is part of no lost board, the move is dropped for all that is built on top.

use alloc::{vec, vec::Vec};

use super::rules::SMALL_LOSSES;
use super::twelves::ones;

/// The largest member that a set may have, divided by 12.
pub const MAX_TOP: usize = 41;

/// A board, packed so that the union of two boards is their `|`, and so that the boards that might
/// lose index a dense bitmap.
///
/// ```text
/// bit  34 + n              33          32          …  3    2         1    0
///      the number n < 12,  some number some number …  72   48 or 60  36   12 or 24
///      or n = 0 for any    is 24       is 12
///      other non-multiple  mod 36      mod 36
/// ```
type Code = u64;

const SIDES: u32 = 32;
const SMALL: u32 = 34;
const TWELVE_AND_24: Code = code(12) | code(24);

const fn code(number: usize) -> Code {
    match (number / 12, number % 12) {
        (0, 0) => 0,
        (0, rest) => 1 << (SMALL + rest as u32),
        (twelves, 0) if twelves % 3 == 0 => 2 << (2 * (twelves / 3 - 1)),
        (twelves, 0) => 1 << (2 * (twelves / 3)) | ((twelves % 3) as Code) << SIDES,
        _ => 1 << SMALL,
    }
}

/// Whether the board is all multiples of 12, and keeps to one side.
fn one_sided(board: Code) -> bool {
    board >> SIDES < 3
}

/// The lost boards that are not [`one_sided`].
fn other_losses() -> impl Iterator<Item = Code> {
    SMALL_LOSSES.iter().map(|loss| Code::from(loss.0) << SMALL).chain([TWELVE_AND_24])
}

/// The word and the bit that stand for a [`one_sided`] board in the bitmap.
fn slot(board: Code) -> (usize, u32) {
    let members = board as u32;
    (2 * (members / 64) as usize + (board >> (SIDES + 1)) as usize, members % 64)
}

/// Calls `found` with each losing set that has at most `max_size` members, none above
/// 12 × `max_top`. Bit i of its mask stands for 12(i + 1). Sets come in order of their largest
/// member, and neighbours tend to share their large members.
pub fn losing_sets(max_top: usize, max_size: u32, mut found: impl FnMut(u64)) {
    assert!(max_top <= MAX_TOP);
    if max_top < 2 || max_size < 2 {
        return; // A lone number wins by the modulus just below it.
    }
    found(0b11);
    let mut lost = vec![0; 2 << (2 * max_top.div_ceil(3)).saturating_sub(6)];
    for top in 3..=max_top {
        for side in [1, 2] {
            if top % 3 == 0 || top % 3 == side {
                Family::new(top, side, max_size).solve(&mut lost, &mut found);
            }
        }
    }
}

/// What one modulus leaves of each part of a set.
struct Move {
    /// Of the member 12i.
    member: [Code; MAX_TOP + 1],
    /// Of each subset of the low members.
    low: [Code; 64],
    /// Whether the modulus is above all the low members, and so leaves them as they are.
    keeps_low: bool,
}

/// The sets with one largest member and one side. The six lowest possible members are not branched
/// on: their 64 subsets are tried together, as the bits of one word.
struct Family {
    top: usize,
    side: usize,
    max_size: u32,
    /// The other possible members, divided by 12 and ascending.
    high: Vec<usize>,
    /// The mask and the code of each subset of the low members.
    low: Vec<(u64, Code)>,
}

/// A set whose large members are settled, and the moves that might yet win it.
struct Partial<'a, 'm> {
    mask: u64,
    code: Code,
    moves: &'a [(&'m Move, Code)],
}

impl Family {
    fn new(top: usize, side: usize, max_size: u32) -> Self {
        let mut members = (1..top).filter(|i| i % 3 == 0 || i % 3 == side);
        let mut low = vec![(0, 0)];
        for member in members.by_ref().take(6) {
            for index in 0..low.len() {
                low.push((low[index].0 | 1 << (member - 1), low[index].1 | code(12 * member)));
            }
        }
        Self { top, side, max_size, high: members.collect(), low }
    }

    fn solve(&self, lost: &mut [u64], found: &mut impl FnMut(u64)) {
        let moves: Vec<_> = (1..=12 * self.top)
            .filter(|modulus| might_lose(code(12 * self.top % modulus)))
            .map(|modulus| self.tabulate(modulus))
            .collect();
        let moves: Vec<_> = moves.iter().map(|mv| (mv, mv.member[self.top])).collect();
        let set = Partial { mask: 1 << (self.top - 1), code: code(12 * self.top), moves: &moves };
        let mut spare = vec![Vec::new(); self.high.len()];
        self.branch(&set, &mut spare, lost, found);
    }

    fn tabulate(&self, modulus: usize) -> Move {
        let member = core::array::from_fn(|i| code(12 * i % modulus));
        let mut low = [0; 64];
        for subset in 1..self.low.len() {
            let lowest = self.low[subset].0.trailing_zeros() as usize + 1;
            low[subset] = low[subset & (subset - 1)] | member[lowest];
        }
        let keeps_low = self.low.iter().map(|subset| subset.1).eq(low);
        Move { member, low, keeps_low }
    }

    /// Tries `set` without and with each undecided member. `spare` has a list of moves for each.
    fn branch<'m>(
        &self,
        set: &Partial<'_, 'm>,
        spare: &mut [Vec<(&'m Move, Code)>],
        lost: &mut [u64],
        found: &mut impl FnMut(u64),
    ) {
        self.finish(set, lost, found);
        if set.mask.count_ones() == self.max_size {
            return;
        }
        for (index, &member) in self.high[..spare.len()].iter().enumerate() {
            let (below, rest) = spare.split_at_mut(index);
            let moves = &mut rest[0];
            moves.clear();
            let grown = set.moves.iter().map(|&(mv, left)| (mv, left | mv.member[member]));
            moves.extend(grown.filter(|&(_, left)| might_lose(left)));
            let (mask, code) = (set.mask | 1 << (member - 1), set.code | code(12 * member));
            self.branch(&Partial { mask, code, moves }, below, lost, found);
        }
    }

    /// Completes `set` with each subset of the low members, and keeps those that no move wins.
    fn finish(&self, set: &Partial, lost: &mut [u64], found: &mut impl FnMut(u64)) {
        let mut unbeaten = u64::MAX >> (64 - self.low.len());
        // The largest moduli come first, because each of them costs one lookup for all the subsets.
        for &(mv, left) in set.moves.iter().rev() {
            if mv.keeps_low && left as u32 >= 64 {
                unbeaten &= !self.lost_with_low(left, lost);
                continue;
            }
            for subset in ones(unbeaten) {
                unbeaten ^= u64::from(loses(left | mv.low[subset as usize], lost)) << subset;
            }
        }
        for subset in ones(unbeaten) {
            let low = self.low[subset as usize];
            let (mask, code) = (set.mask | low.0, set.code | low.1);
            if mask.count_ones() <= self.max_size {
                let (word, bit) = slot(code | (self.side as Code) << SIDES);
                lost[word] |= 1 << bit;
                // Multiples of 36 alone turn up on both sides.
                if self.side == 1 || code >> SIDES != 0 {
                    found(mask);
                }
            }
        }
    }

    /// The subsets of the low members that make a lost board together with `board`, which is
    /// [`one_sided`] and has a member above them. Those boards all lie in one word of the bitmap.
    fn lost_with_low(&self, board: Code, lost: &[u64]) -> u64 {
        /// Entry i has a bit for each subset with the i-th low member.
        const WITH: [u64; 6] =
            [!0 / 3 * 2, !0 / 5 * 4, !0 / 17 * 16, !0 / 257 * 256, !0 / 65537 * 65536, !0 << 32];
        let with_side = board | (self.side as Code) << SIDES;
        let (board, allowed) = match one_sided(with_side) {
            true => (with_side, u64::MAX),
            false => (board, !(WITH[0] | WITH[2] | WITH[4])), // Only multiples of 36 fit its side.
        };
        let (word, present) = slot(board);
        let mut subsets = lost[word];
        for (member, with) in WITH.iter().enumerate() {
            // If `board` has the member already, a subset without it does as well as one with it.
            let merged = subsets & with | (subsets & with) >> (1 << member);
            subsets = if present >> member & 1 == 1 { merged } else { subsets };
        }
        subsets & allowed
    }
}

/// Whether more numbers could make this board a lost one.
#[inline]
fn might_lose(board: Code) -> bool {
    one_sided(board) || other_losses().any(|loss| board & !loss == 0)
}

#[inline]
fn loses(board: Code, lost: &[u64]) -> bool {
    if one_sided(board) {
        let (word, bit) = slot(board);
        lost[word] >> bit & 1 == 1
    } else {
        other_losses().any(|loss| board == loss)
    }
}

#[cfg(test)]
mod tests {
    /// The figures are from an independent program.
    #[test]
    fn the_known_numbers_of_losing_sets() {
        for (top, expected) in
            [(1, 0), (2, 1), (16, 265), (24, 5853), (33, 274_571), (41, 8_711_185)]
        {
            let mut found = 0;
            super::losing_sets(top, u64::BITS, |_| found += 1);
            assert_eq!(found, expected, "up to {}", 12 * top);
        }
    }
}
