//! The tables that a solver keeps, and when it merges a new position into one of them.
//!
//! A position that is in no table is solved on its own while that is cheap. Once such positions
//! have cost a fraction of what it would take to grow a kept table over the latest, that is done.
//! If the positions to come are known, that goes on only until it has cost half as much as their
//! cover, which is then solved.

use alloc::vec::Vec;

use hashbrown::HashMap;

use super::direct::position_steps;
use super::shape::{Plan, continues, shortened, size, widen};
use super::table::Table;
use super::value::Value;
use crate::Error;
use crate::budget::Limits;
use crate::moore::Rules;

/// The most tables for one mix of rules. A position is looked for in each.
const MAX_TABLES: usize = 16;

/// All tables are dropped when they take more than a byte for this many steps of the limit.
const STEPS_A_KEPT_BYTE: u64 = 12;

/// A table grows when that adds at most this many times the positions solved on their own.
const PATIENCE: f64 = 16.0;

/// A table of fewer positions than this takes about as long as one of this many.
const SMALL: f64 = 256.0;

/// All the tables that hold one kind of value.
#[derive(Default)]
pub(super) struct Kept<V> {
    by_rules: HashMap<Rules, Tables<V>>,
    bytes: u64,
}

impl<V: Value> Kept<V> {
    /// The value of `heaps` as [`Table::value`] gives it, and its table, which is made if need be.
    pub fn find(
        &mut self,
        rules: &Rules,
        heaps: &mut [u64],
        limits: &mut Limits,
    ) -> Result<(V, &Table<V>), Error> {
        loop {
            let tables = self.by_rules.get_mut(rules);
            if let Some((value, index)) = tables.and_then(|tables| tables.find(heaps)) {
                return Ok((value, &self.by_rules[rules].entries[index].table));
            }
            if self.bytes > limits.max_steps / STEPS_A_KEPT_BYTE {
                *self = Self::default();
            }
            let tables = self.by_rules.entry(*rules).or_default();
            let other_bytes = self.bytes - tables.bytes();
            tables.add(rules, heaps, limits)?;
            self.bytes = other_bytes + tables.bytes();
        }
    }
}

struct Entry<V> {
    table: Table<V>,
    /// The cover of the positions that the table has answered.
    asked: Vec<u64>,
}

/// The tables for one mix of rules.
#[derive(Default)]
struct Tables<V> {
    /// Oldest first.
    entries: Vec<Entry<V>>,
    /// The size of all the tables made for single positions since a table last grew.
    solved_alone: f64,
    /// The steps for each position that filling a table directly has been seen to need.
    direct_rate: f64,
    /// The cover of the positions to come, or empty if they are not known.
    foreseen: Vec<u64>,
    /// The size of all the tables made so far.
    solved: f64,
}

impl<V: Value> Tables<V> {
    fn bytes(&self) -> u64 {
        self.entries.iter().map(|entry| entry.table.bytes()).sum()
    }

    /// The value of `heaps`, and the index of the entry that has it.
    fn find(&mut self, heaps: &mut [u64]) -> Option<(V, usize)> {
        let largest = heaps[0];
        self.entries.iter_mut().enumerate().rev().find_map(|(index, Entry { table, asked })| {
            let value = table.value(heaps)?;
            widen(asked, heaps);
            asked[0] = asked[0].max(largest);
            Some((value, index))
        })
    }

    /// Adds a table that has `heaps`.
    fn add(&mut self, rules: &Rules, heaps: &[u64], limits: &mut Limits) -> Result<(), Error> {
        let solved_alone = self.solved_alone + size(rules, heaps).max(SMALL);
        let (mut worth, mut grown) = (solved_alone * PATIENCE, None);
        if !self.foreseen.is_empty() && self.affordable(rules, &self.foreseen, limits.max_steps) {
            let half = size(rules, &self.foreseen) / 2.0;
            worth = worth.min(half);
            if self.solved + size(rules, heaps) > half {
                let asked = core::mem::take(&mut self.foreseen);
                grown = Table::new(rules, &asked, None, &mut limits.budget())
                    .ok()
                    .map(|table| Entry { table, asked });
            }
        }
        if let Some(grown) = grown.or_else(|| self.grow(rules, heaps, worth, limits)) {
            self.solved += size(rules, grown.table.shape());
            self.entries.retain(|old| grown.table.value(&mut old.asked.clone()).is_none());
            self.entries.push(grown);
            self.solved_alone = 0.0;
            return Ok(());
        }
        let table = Table::new(rules, heaps, None, &mut limits.budget())?;
        if self.entries.len() >= MAX_TABLES {
            let older = 0..MAX_TABLES / 2;
            let smallest = older.min_by_key(|&index| self.entries[index].table.bytes());
            self.entries.remove(smallest.unwrap_or(0));
        }
        self.entries.push(Entry { table, asked: heaps.to_vec() });
        (self.solved_alone, self.solved) = (solved_alone, self.solved + size(rules, heaps));
        Ok(())
    }

    /// The steps that filling a table directly is likely to need for each position.
    fn rate(&self) -> f64 {
        self.direct_rate.max(1.5 * position_steps::<V>() as f64)
    }

    fn affordable(&self, rules: &Rules, shape: &[u64], max_steps: u64) -> bool {
        size(rules, shape) * self.rate() <= max_steps as f64
            || Table::<V>::can_carry(rules, &shortened(rules, shape), max_steps)
    }

    /// Grows the largest table that can take in `heaps` by solving at most `worth` positions. This
    /// has a budget of its own, so earlier positions never cause a refusal.
    fn grow(
        &mut self,
        rules: &Rules,
        heaps: &[u64],
        worth: f64,
        limits: &mut Limits,
    ) -> Option<Entry<V>> {
        let (max_steps, rate) = (limits.max_steps, self.rate());
        let affordable = |shape: &[u64]| self.affordable(rules, shape, max_steps);
        let plans = self.entries.iter().filter_map(|Entry { table, asked }| {
            let mut cover = asked.clone();
            widen(&mut cover, heaps);
            Some((table, Plan::new(rules, table.shape(), &cover, worth, affordable)?, cover))
        });
        let (old, plan, asked) = plans.max_by_key(|(old, ..)| old.bytes())?;
        // Continuing a sieve goes over some of it again, so that is done less often.
        let shape = plan.padded(if old.carried { 1.125 } else { 1.4 });
        let Ok(table) = Table::new(rules, &shape, Some(old), &mut limits.budget()) else {
            self.direct_rate = 1.5 * rate.max(max_steps as f64 / size(rules, &shape));
            return None;
        };
        if !table.carried && !continues(&shape, old.shape()) {
            self.direct_rate = 1.1 * table.steps as f64 / size(rules, &shape);
        }
        Some(Entry { table, asked })
    }
}

#[cfg(test)]
mod tests {
    use core::num::NonZero;

    use super::*;

    /// The steps that all the tables for a run of positions take, as a multiple of their cover's.
    fn cost_over_cover<V: Value>(rules: &Rules, run: &[Vec<u64>], foreseen: bool) -> f64 {
        let (mut tables, mut limits) = (Tables::<V>::default(), Limits::default());
        let (mut cover, mut steps) = (Vec::new(), 0);
        run.iter().for_each(|heaps| widen(&mut cover, heaps));
        if foreseen {
            tables.foreseen = cover.clone();
        }
        for heaps in run {
            if tables.find(&mut heaps.clone()).is_none() {
                tables.add(rules, heaps, &mut limits).unwrap();
                steps += tables.entries.last().unwrap().table.steps;
            }
        }
        let alone = Table::<V>::new(rules, &cover, None, &mut limits.budget()).unwrap();
        steps as f64 / alone.steps as f64
    }

    /// 200 positions with heaps up to `bounds`: as they come, by rising total, and by falling.
    fn runs(bounds: &[u64], mut seed: u64) -> [Vec<Vec<u64>>; 3] {
        let mut position = |_| {
            let mut heaps = bounds.to_vec();
            for heap in &mut heaps {
                seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                *heap = 1 + (seed >> 33) % *heap;
            }
            heaps.sort_unstable_by(|a, b| b.cmp(a));
            heaps
        };
        let random: Vec<_> = (0..200).map(&mut position).collect();
        let mut rising = random.clone();
        rising.sort_by_key(|heaps| heaps.iter().sum::<u64>());
        [random, rising.iter().rev().cloned().collect(), rising]
    }

    /// The highest cost over its cover's of several runs, each for verdicts and for Grundy values.
    fn worst_cost(bounds: &[u64], foreseen: bool) -> f64 {
        let plain = Rules::new(NonZero::new(2).unwrap());
        let capped = Rules { max_take: NonZero::new(3), ..plain };
        let squares = (1..=bounds[0]).map(|top| bounds.iter().map(|&it| it.min(top)).collect());
        let costs = |run: Vec<Vec<u64>>| {
            cost_over_cover::<bool>(&capped, &run, foreseen)
                .max(cost_over_cover::<u32>(&plain, &run, foreseen))
        };
        runs(bounds, 0).into_iter().chain([squares.collect()]).map(costs).fold(0.0, f64::max)
    }

    #[test]
    fn a_run_of_like_heaps_costs_at_most_three_covers() {
        for bounds in [&[20; 5][..], &[40; 4], &[5; 16]] {
            let cost = worst_cost(bounds, false);
            assert!(cost <= 3.0, "{bounds:?} {cost}");
        }
    }

    #[test]
    fn a_lopsided_run_costs_a_few_covers() {
        for bounds in [[60, 12, 12, 12, 12], [50, 50, 5, 5, 5]] {
            let cost = worst_cost(&bounds, false);
            assert!(cost <= 7.0, "{bounds:?} {cost}");
        }
    }

    #[test]
    fn any_run_that_is_foreseen_costs_at_most_three_covers() {
        for bounds in
            [&[20; 5][..], &[5; 16], &[60, 12, 12, 12, 12], &[50, 50, 5, 5, 5], &[300, 90, 3, 2]]
        {
            let cost = worst_cost(bounds, true);
            assert!(cost <= 3.0, "{bounds:?} {cost}");
        }
    }

    #[test]
    fn shapes_whose_cover_is_far_larger_are_kept_apart() {
        let rules = Rules { max_take: NonZero::new(1), ..Rules::new(NonZero::new(2).unwrap()) };
        let (mut kept, mut limits) = (Kept::<bool>::default(), Limits::default());
        for step in 0..8 {
            kept.find(&rules, &mut [20 + step, 20, 20, 20 - step], &mut limits).unwrap();
            kept.find(&rules, &mut [2; 40][..30 + step as usize], &mut limits).unwrap();
        }
        assert_eq!(kept.by_rules[&rules].entries.len(), 2);
        assert_eq!(kept.bytes, kept.by_rules[&rules].bytes());
    }
}
