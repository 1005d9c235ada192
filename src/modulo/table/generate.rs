//! Finds the losing sets of multiples of 12, for counts and listings that go past the table. The
//! table does not depend on this file, and a test holds this file to the table.
//!
//! Every move lowers the largest number, so the sets are solved in order of their largest member.
//! Two observations leave little to do for each:
//!
//! - {12, 24} loses, so any other set with both remainders 12 and 24 mod 36 wins by m = 36. A
//!   losing set therefore draws on the multiples of 36 and on one *side* of the rest: side 1 is the
//!   numbers that are 12 mod 36, and side 2 those that are 24 mod 36.
//! - A set is built from its largest member down, together with what each move leaves of it so
//!   far. Once that is part of no lost board, the move is dropped for all that is built on top.
//!
//! For example, take the sets on side 1 whose largest member is 156:
//!
//! ```text
//! members so far   m = 5          m = 7          m = 9       m = 132
//! 156              {1}            {2}            {3}: drop   {24}
//! 156, 144         {1, 4}: drop   {2, 4}: drop               {12, 24}
//! ```
//!
//! So m = 132 wins {144, 156}, and is still tried on each set that adds smaller members to it. A
//! set loses when none of the moves that are left wins it.

use alloc::{vec, vec::Vec};
use core::ops::BitOr;

use super::key::{WideTwelves, ones};

/// The largest member that the generator allows, divided by 12.
pub const MAX_TOP: usize = 41;

/// The largest bound for which the losing sets can be listed, and for which a count takes any
/// number of bounds.
pub const MAX_BOUND: u64 = 12 * MAX_TOP as u64 + 11;

/// The losing sets of multiples of 12 up to `bound`, in mask order, or `None` if `bound` is above
/// [`MAX_BOUND`].
///
/// They are found as they are asked for, which takes about four times as long for every 36 that
/// the largest member grows.
///
/// ```
/// use nimsolve::modulo::table::losing_sets_up_to;
///
/// assert_eq!(losing_sets_up_to(288).unwrap().count(), 5853);
/// ```
pub fn losing_sets_up_to(bound: u64) -> Option<impl Iterator<Item = WideTwelves>> {
    let batches = (bound <= MAX_BOUND).then(|| batches(bound as usize / 12, u32::MAX))?;
    Some(batches.flat_map(|mut sets| {
        sets.sort_unstable();
        sets
    }))
}

/// The losing sets with at most `max_size` members: a batch for each largest member, from 12 up to
/// 12 × `max_top`. Within a batch, neighbours tend to share their large members.
pub fn batches(max_top: usize, max_size: u32) -> impl Iterator<Item = Vec<WideTwelves>> {
    assert!(max_top <= MAX_TOP);
    let mut lost = Lost(vec![0; 2 << (2 * max_top.div_ceil(3)).saturating_sub(6)]);
    (1..=max_top).map(move |top| match top {
        _ if top == 1 || max_size < 2 => vec![], // A lone number wins by the modulus just below it.
        2 => vec![WideTwelves(0b11)],
        _ => {
            let mut found = Vec::new();
            for side in [1, 2].into_iter().filter(|&side| top % 3 == 0 || top % 3 == side) {
                Family::new(top, side, max_size).solve(&mut lost, &mut found);
            }
            found
        }
    })
}

/// A board, packed so that the union of two boards is their `|`, and so that the boards that might
/// lose index a dense bitmap.
///
/// ```text
/// bit  34 + n              33           32           …  3    2         1    0
///      the number n < 12,  some number  some number  …  72   48 or 60  36   12 or 24
///      or n = 0 for any    is on        is on
///      other non-multiple  side 2       side 1
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
struct Code(u64);

impl Code {
    const EMPTY: Self = Self(0);
    const SIDES: usize = 32;
    const SMALL: usize = 34;

    /// The lost boards that are not [one-sided](Self::is_one_sided).
    const OTHER_LOSSES: [Self; 4] = [
        Self::of(1),
        Self::of(2),
        Self(Self::of(4).0 | Self::of(8).0),
        Self(Self::of(12).0 | Self::of(24).0),
    ];

    const fn of(number: usize) -> Self {
        Self(match (number / 12, number % 12) {
            (0, 0) => 0,
            (0, rest) => 1 << (Self::SMALL + rest),
            (twelves, 0) if twelves % 3 == 0 => 2 << (2 * (twelves / 3 - 1)),
            (twelves, 0) => 1 << (2 * (twelves / 3)) | Self::side(twelves % 3).0,
            _ => 1 << Self::SMALL,
        })
    }

    const fn side(side: usize) -> Self {
        Self((side as u64) << Self::SIDES)
    }

    /// Whether the board is all multiples of 12, and keeps to one side.
    fn is_one_sided(self) -> bool {
        self.0 >> Self::SIDES < 3
    }

    /// Whether more numbers could make this board a lost one.
    #[inline]
    fn might_lose(self) -> bool {
        self.is_one_sided() || Self::OTHER_LOSSES.iter().any(|&loss| self | loss == loss)
    }

    /// The word and the bit that stand for a one-sided board in [`Lost`].
    fn slot(self) -> (usize, u32) {
        let (members, second_side) = (self.0 as u32, self.0 >> (Self::SIDES + 1));
        (2 * (members / 64) as usize + second_side as usize, members % 64)
    }
}

impl BitOr for Code {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// A bit for each one-sided board, which is set once the board is found to lose.
struct Lost(Vec<u64>);

impl Lost {
    fn insert(&mut self, board: Code) {
        let (word, bit) = board.slot();
        self.0[word] |= 1 << bit;
    }

    #[inline]
    fn contains(&self, board: Code) -> bool {
        if board.is_one_sided() {
            let (word, bit) = board.slot();
            self.0[word] >> bit & 1 == 1
        } else {
            Code::OTHER_LOSSES.contains(&board)
        }
    }

    /// Tries 64 boards at once. Bit s of the result says whether `board` is lost once it is joined
    /// by subset s of the six lowest numbers on `side`.
    ///
    /// `board` must be one-sided, and have a member above those six. The 64 boards then differ only
    /// in the low six bits of their codes, so one word of the bitmap holds them all.
    fn with_low_members(&self, board: Code, side: usize) -> u64 {
        /// Bit s of entry i says whether subset s has the i-th low number.
        const WITH: [u64; 6] = [
            0xaaaa_aaaa_aaaa_aaaa,
            0xcccc_cccc_cccc_cccc,
            0xf0f0_f0f0_f0f0_f0f0,
            0xff00_ff00_ff00_ff00,
            0xffff_0000_ffff_0000,
            0xffff_ffff_0000_0000,
        ];
        let with_side = board | Code::side(side);
        let (board, allowed) = match with_side.is_one_sided() {
            true => (with_side, u64::MAX),
            // `board` is on the other side, so only multiples of 36 may join it.
            false => (board, !(WITH[0] | WITH[2] | WITH[4])),
        };
        let (word, present) = board.slot();
        let mut subsets = self.0[word];
        for (member, with) in WITH.iter().enumerate() {
            // If `board` has this number already, a subset gives the same board with it or without.
            let merged = subsets & with | (subsets & with) >> (1 << member);
            subsets = if present >> member & 1 == 1 { merged } else { subsets };
        }
        subsets & allowed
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

/// A move that might yet win a set, and what it leaves of the members so far.
type Candidate<'m> = (&'m Move, Code);

/// A set, in both of its forms.
#[derive(Clone, Copy)]
struct Set(WideTwelves, Code);

impl Set {
    const EMPTY: Self = Self(WideTwelves(0), Code::EMPTY);

    /// With the member 12 × `twelves`.
    fn with(self, twelves: usize) -> Self {
        Self(WideTwelves(self.0.0 | 1 << (twelves - 1)), self.1 | Code::of(12 * twelves))
    }

    fn len(self) -> u32 {
        self.0.0.count_ones()
    }
}

/// The sets with one largest member and one side. The six lowest possible members are not branched
/// on: their 64 subsets are tried together, as the bits of one word.
struct Family {
    top: usize,
    side: usize,
    max_size: u32,
    /// The other possible members, divided by 12 and ascending.
    high: Vec<usize>,
    /// Each subset of the low members.
    low: Vec<Set>,
}

impl Family {
    fn new(top: usize, side: usize, max_size: u32) -> Self {
        let mut members = (1..top).filter(|i| i % 3 == 0 || i % 3 == side);
        let mut low = vec![Set::EMPTY];
        for member in members.by_ref().take(6) {
            (0..low.len()).for_each(|index| low.push(low[index].with(member)));
        }
        Self { top, side, max_size, high: members.collect(), low }
    }

    fn solve(&self, lost: &mut Lost, found: &mut Vec<WideTwelves>) {
        let moves: Vec<_> = (1..=12 * self.top)
            .filter(|modulus| Code::of(12 * self.top % modulus).might_lose())
            .map(|modulus| self.tabulate(modulus))
            .collect();
        let moves: Vec<_> = moves.iter().map(|mv| (mv, mv.member[self.top])).collect();
        let mut buffers = vec![Vec::new(); self.high.len()];
        self.branch(Set::EMPTY.with(self.top), &moves, &mut buffers, lost, found);
    }

    fn tabulate(&self, modulus: usize) -> Move {
        let member = core::array::from_fn(|i| Code::of(12 * i % modulus));
        let mut low = [Code::EMPTY; 64];
        for (subset, Set(mask, _)) in self.low.iter().enumerate().skip(1) {
            let lowest = mask.0.trailing_zeros() as usize + 1;
            low[subset] = low[subset & (subset - 1)] | member[lowest];
        }
        let keeps_low = self.low.iter().map(|subset| subset.1).eq(low);
        Move { member, low, keeps_low }
    }

    /// Tries `set` as it is, and with each high member that is still undecided. `buffers` has room
    /// for a list of moves for each of those members.
    fn branch<'m>(
        &self,
        set: Set,
        moves: &[Candidate<'m>],
        buffers: &mut [Vec<Candidate<'m>>],
        lost: &mut Lost,
        found: &mut Vec<WideTwelves>,
    ) {
        self.finish(set, moves, lost, found);
        if set.len() == self.max_size {
            return;
        }
        for (index, &member) in self.high[..buffers.len()].iter().enumerate() {
            let (below, rest) = buffers.split_at_mut(index);
            let kept = &mut rest[0];
            kept.clear();
            let grown = moves.iter().map(|&(mv, left)| (mv, left | mv.member[member]));
            kept.extend(grown.filter(|(_, left)| left.might_lose()));
            self.branch(set.with(member), kept, below, lost, found);
        }
    }

    /// Completes `set` with each subset of the low members, and keeps those that no move wins.
    fn finish(&self, set: Set, moves: &[Candidate], lost: &mut Lost, found: &mut Vec<WideTwelves>) {
        let mut unbeaten = u64::MAX >> (64 - self.low.len());
        // The largest moduli come first, because each of them costs one lookup for all the subsets.
        for &(mv, left) in moves.iter().rev() {
            let has_high_member = left.0 as u32 >= 64;
            if mv.keeps_low && has_high_member {
                unbeaten &= !lost.with_low_members(left, self.side);
                continue;
            }
            for subset in ones(unbeaten) {
                unbeaten ^= u64::from(lost.contains(left | mv.low[subset as usize])) << subset;
            }
        }
        for low in ones(unbeaten).map(|subset| self.low[subset as usize]) {
            let whole @ Set(mask, code) = Set(WideTwelves(set.0.0 | low.0.0), set.1 | low.1);
            if whole.len() <= self.max_size {
                lost.insert(code | Code::side(self.side));
                // A set of multiples of 36 alone turns up on both sides, and is reported on the
                // first.
                if self.side == 1 || code.0 >> Code::SIDES != 0 {
                    found.push(mask);
                }
            }
        }
    }
}
