//! Counts with bounds of any size. The losing sets come from the table, from the generator, or from
//! solving each set in turn, and the same sum then counts the boards that show them.

use alloc::{collections::BTreeMap, vec::Vec};
use core::iter::{once, repeat_n};

use super::search::Search;
use crate::Error;
use crate::budget::Budget;
use crate::modulo::count::{SmallBounds, boards_showing, cells, table_losses, tally, top};
use crate::modulo::table::generate::{self, MAX_BOUND, MAX_TOP};
use crate::modulo::table::key::Twelves;
use crate::ring::Ring;

/// The most members that a set may have when the sets are solved in turn. No count gets that far,
/// since it would have to solve every subset first.
const MAX_MEMBERS: usize = MAX_TOP;

/// A count's bounds, gathered in constant memory.
#[derive(Debug)]
pub struct Bounds {
    small: SmallBounds,
    /// `twelves[i]` bounds allow exactly i multiples of 12, and the last place has the larger ones.
    twelves: [usize; MAX_TOP + 2],
    /// Carries on the histogram past [`MAX_BOUND`], until it has too many sizes to count.
    large: BTreeMap<u64, usize>,
    /// The length of the bounds' product, or a little more.
    bits: u64,
}

impl Default for Bounds {
    fn default() -> Self {
        Self { small: SmallBounds::NONE, twelves: [0; _], large: BTreeMap::new(), bits: 0 }
    }
}

impl Bounds {
    /// May be called at most `usize::MAX` times.
    #[inline]
    pub fn add(&mut self, bound: u64) {
        self.small.add(bound);
        tally(&mut self.twelves, bound);
        self.bits = self.bits.saturating_add(bit_length(bound));
        if bound > MAX_BOUND && self.large.len() <= MAX_MEMBERS {
            *self.large.entry(bound / 12).or_default() += 1;
        }
    }

    /// The lost boards.
    pub(super) fn lost<R: Ring>(
        &self,
        ring: &R,
        search: &mut Search,
        budget: &mut Budget,
    ) -> Result<R::Number, Error> {
        // The product of the bounds, and turning the results into digits.
        let product = ring.steps(self.bits, self.bits).saturating_mul(8);
        let mut lost = match top(&self.twelves) {
            top @ ..=MAX_TOP => self.by_list(ring, top, product, budget)?,
            _ => self.one_by_one(ring, search, product, budget)?,
        };
        ring.add(&mut lost, &self.small.losses(ring));
        Ok(lost)
    }

    /// Takes the losing sets up to 12 × `top` from the table or the generator.
    fn by_list<R: Ring>(
        &self,
        ring: &R,
        top: usize,
        other_steps: u64,
        budget: &mut Budget,
    ) -> Result<R::Number, Error> {
        let twelves = &self.twelves[..=MAX_TOP];
        // N numbers show at most N members, and no move adds one.
        let max_size = twelves.iter().sum::<usize>().min(top) as u32;
        let (sets, steps) = estimate(ring, &twelves[1..=top], max_size);
        budget.expect(steps.saturating_add(other_steps))?;
        if top <= Twelves::TOP {
            return Ok(table_losses(ring, twelves));
        }
        // The steps are spent only to show the progress, and never more than were expected.
        let (mut left, each) = (steps, steps / sets);
        let sets = generate::batches(top, max_size).flatten().map(|set| {
            let now = each.min(left);
            left -= now;
            budget.spend(now).ok();
            set.0
        });
        Ok(boards_past_table(ring, twelves, sets))
    }

    fn one_by_one<R: Ring>(
        &self,
        ring: &R,
        search: &mut Search,
        other_steps: u64,
        budget: &mut Budget,
    ) -> Result<R::Number, Error> {
        let small = (0..=MAX_TOP as u64).zip(self.twelves).filter(|&(_, bounds)| bounds > 0);
        let groups: Vec<_> =
            small.chain(self.large.iter().map(|(&top, &bounds)| (top, bounds))).collect();
        let tops = groups.iter().rev().flat_map(|&(top, bounds)| repeat_n(top, bounds));
        let tops: Vec<_> = tops.take(MAX_MEMBERS + 1).collect();
        let sets =
            if self.large.len() > MAX_MEMBERS { u64::MAX } else { fewest_sets(&tops, groups[0].0) };
        budget.expect(sets.saturating_mul(SET_STEPS).saturating_add(other_steps))?;

        let mut walk =
            Walk { ring, search, budget, groups: &groups, bits: self.bits, lost: R::ZERO };
        if tops.len() > 1 {
            walk.extend(&mut Vec::new(), &tops, [false; 3])?; // A lone number always wins.
        }
        Ok(walk.lost)
    }
}

/// The fewest steps that one set takes when the sets are solved in turn.
const SET_STEPS: u64 = 32;

/// Goes through the sets that the bounds allow, but for those that m = 36 is known to win.
struct Walk<'a, 'b, R: Ring> {
    ring: &'a R,
    search: &'a mut Search,
    budget: &'a mut Budget<'b>,
    /// Each size of bound divided by 12, ascending, and how many bounds have it.
    groups: &'a [(u64, usize)],
    bits: u64,
    lost: R::Number,
}

impl<R: Ring> Walk<'_, '_, R> {
    /// Tries each smaller member on the end of `set`. `tops` are the bounds that have no member
    /// yet, descending and divided by 12. `remainders` says which of 0, 12 and 24 mod 36 the set
    /// has.
    fn extend(
        &mut self,
        set: &mut Vec<u64>,
        tops: &[u64],
        remainders: [bool; 3],
    ) -> Result<(), Error> {
        let Some((&top, tops)) = tops.split_first() else { return Ok(()) };
        for member in 1..=set.last().map_or(top, |last| top.min(last / 12 - 1)) {
            let mut remainders = remainders;
            remainders[(member % 3) as usize] = true;
            set.push(12 * member);
            if !(remainders[1] && remainders[2]) || set[..] == [24, 12] {
                self.budget.spend(if set.len() > MAX_MEMBERS { u64::MAX } else { SET_STEPS })?;
                let fills_every_bound = set.len() > 1 && member <= self.groups[0].0;
                if fills_every_bound && self.search.smallest_win(set, self.budget)?.is_none() {
                    self.add_boards(set)?;
                }
                self.extend(set, tops, remainders)?;
            }
            set.pop();
        }
        Ok(())
    }

    /// Adds the boards that show exactly `set`.
    fn add_boards(&mut self, set: &[u64]) -> Result<(), Error> {
        let (members, each) = (set.len() as u64, self.ring.steps(self.bits / 4, self.bits / 4));
        self.budget.spend(each.saturating_mul(members * members).saturating_add(1024))?;
        let mut allowing = [0; MAX_TOP + 1];
        for &(top, bounds) in self.groups {
            allowing[set.iter().filter(|&&member| member / 12 <= top).count()] += bounds;
        }
        let whole = once((1 << members) - 1);
        let boards = boards_past_table(self.ring, &allowing, whole);
        self.ring.add(&mut self.lost, &boards);
        Ok(())
    }
}

/// [`boards_showing`] with room for any set. That is many pages of stack, which a count within the
/// table would touch too if this were inlined.
#[inline(never)]
fn boards_past_table<R: Ring>(
    ring: &R,
    levels: &[usize],
    sets: impl Iterator<Item = u64>,
) -> R::Number {
    boards_showing::<R, { cells(MAX_TOP) }>(ring, levels, sets)
}

/// A lower bound on the sets that a [`Walk`] solves, where `least` is the smallest of all the tops.
/// It counts the ways to pick distinct members on one side, and divides by their orders.
fn fewest_sets(tops: &[u64], least: u64) -> u64 {
    let on_one_side = |top: u64| (top - (top + 1) / 3) as f64;
    let of_size = |size: usize| {
        let tops = once(least).chain(tops[..size - 1].iter().rev().copied());
        let picks = tops
            .zip(0..)
            .map(|(top, used)| (on_one_side(top) - f64::from(used)).max(0.0) / f64::from(used + 1));
        picks.product::<f64>()
    };
    (2..=tops.len()).map(of_size).sum::<f64>() as u64
}

/// About how many sets lose, and the steps to find and count them. `bounds[i]` of the bounds allow
/// exactly i + 1 multiples of 12.
fn estimate(ring: &impl Ring, bounds: &[usize], max_size: u32) -> (u64, u64) {
    /// About one in this many of the generator's candidates loses.
    const CANDIDATES_PER_SET: u64 = 32;

    let top = bounds.len();
    let sets = candidates(top, max_size) / CANDIDATES_PER_SET + 1;
    let mut steps = if top > Twelves::TOP { CANDIDATES_PER_SET * sets } else { 0 };
    let mut bits = 0u64;
    // A level multiplies once for each size, and for each way in which the sets differ above it.
    for (level, &bounds) in (1..=top).zip(bounds) {
        let sizes = (level as u64 / 3 + 1).min(max_size.into());
        let power_bits = (bounds as u64).saturating_mul(bit_length(sizes));
        let multiplications = sizes * sets.min(candidates(top - level, max_size));
        steps = steps.saturating_add(multiplications.saturating_mul(ring.steps(bits, power_bits)));
        bits = bits.saturating_add(power_bits);
    }
    (sets, steps)
}

/// The sets up to 12 × `top` that the generator tries: on each side, those with at most `max_size`
/// of the multiples that the side allows.
fn candidates(top: usize, max_size: u32) -> u64 {
    let mut sets = 0;
    for members in [top - top.div_ceil(3), top - (top + 1) / 3].map(|members| members as u64) {
        let mut binomial = 1;
        for size in 0..=members.min(max_size.into()) {
            sets += binomial;
            binomial = binomial * (members - size) / (size + 1);
        }
    }
    sets
}

fn bit_length(number: u64) -> u64 {
    (u64::BITS - number.leading_zeros()).into()
}
