//! What a solver keeps from one question to the next.
//!
//! - A position that is in no table gets a table of its own, until such tables have cost a fair
//!   part of what it would take to grow a kept table over the position. Then that table grows, with
//!   room to spare. If only its largest heaps grow, the work already done is reused.
//! - Before any table is made, the oldest are dropped until the rest fit one allowance, which
//!   verdicts and Grundy values share under all rules.
//! - An answer that took any work is kept apart from its table, so that a repeat takes none.

use alloc::vec::Vec;

use hashbrown::HashMap;

use super::shape::{padded, size, widen};
use super::table::Table;
use super::value::Value;
use crate::Error;
use crate::budget::Limits;
use crate::moore::Rules;

/// The most tables for one mix of rules. A position is looked for in each.
const MAX_TABLES: usize = 16;

/// A table grows when its new cover has at most this many times the positions solved on their own.
const PATIENCE: u64 = 16;

/// The step limit, divided by these, gives the bytes allowed for older tables and for answers. By
/// default that is 250 MB and 16 MB, and the table being made takes at most 667 MB.
const STEPS_A_TABLE_BYTE: u64 = 8;
const STEPS_AN_ANSWER_BYTE: u64 = 128;

#[derive(PartialEq, Eq, Hash)]
pub(super) struct Question {
    pub rules: Rules,
    /// Descending, and none is empty.
    pub heaps: Vec<u64>,
    pub wants_move: bool,
}

#[derive(Clone)]
pub(super) struct Answer<V> {
    pub value: V,
    /// The question's heaps after a winning move, if one is wanted and there is one.
    pub after: Option<Vec<u64>>,
}

/// The tables and answers for one kind of value.
#[derive(Default)]
pub(super) struct Kept<V> {
    by_rules: HashMap<Rules, Tables<V>>,
    table_bytes: u64,
    tables_made: u64,
    answers: HashMap<Question, Answer<V>>,
    answer_bytes: u64,
}

impl<V: Value> Kept<V> {
    /// Answers a question, and makes a table for it if need be. The tables for the `other` kind of
    /// value share the same memory.
    pub fn answer(
        &mut self,
        question: Question,
        other: &mut Kept<impl Value>,
        limits: &mut Limits,
    ) -> Result<Answer<V>, Error> {
        if let Some(answer) = self.answers.get(&question) {
            return Ok(answer.clone());
        }
        let (Question { rules, heaps, wants_move }, made_before) = (&question, self.tables_made);
        let (value, table) = loop {
            if let Some(found) = self.by_rules.get_mut(rules).and_then(|it| it.find(heaps)) {
                break found;
            }
            let room = limits.max_steps / STEPS_A_TABLE_BYTE;
            other.drop_oldest(room / 2);
            self.drop_oldest(room - other.table_bytes);
            self.add_table(rules, heaps, limits)?;
        };
        let mut answer = Answer { value, after: None };
        if *wants_move && value != V::LOST {
            answer.after = Some(table.winning_move(rules, heaps, &mut limits.budget())?);
        }
        if answer.after.is_some() || self.tables_made > made_before {
            self.remember(question, answer.clone(), limits.max_steps / STEPS_AN_ANSWER_BYTE);
        }
        Ok(answer)
    }

    fn add_table(
        &mut self,
        rules: &Rules,
        heaps: &[u64],
        limits: &mut Limits,
    ) -> Result<(), Error> {
        let tables = self.by_rules.entry(*rules).or_default();
        let other_bytes = self.table_bytes - tables.bytes();
        tables.add(rules, heaps, self.tables_made, limits)?;
        self.table_bytes = other_bytes + tables.bytes();
        self.tables_made += 1;
        Ok(())
    }

    /// Drops tables, oldest first, until the rest take at most `room` bytes.
    fn drop_oldest(&mut self, room: u64) {
        while self.table_bytes > room {
            self.by_rules.retain(|_, tables| !tables.entries.is_empty());
            if let Some(oldest) = self.by_rules.values_mut().min_by_key(|it| it.entries[0].serial) {
                self.table_bytes -= oldest.entries.remove(0).table.bytes();
            }
        }
    }

    /// Keeps an answer. The earlier ones are dropped if they take more than `room` bytes.
    fn remember(&mut self, question: Question, answer: Answer<V>, room: u64) {
        if self.answer_bytes > room {
            (self.answers, self.answer_bytes) = Default::default();
        }
        // A hash map has up to three slots for each entry while it grows.
        let slots = 3 * size_of::<(Question, Answer<V>)>();
        self.answer_bytes += (slots + 2 * size_of_val(&question.heaps[..])) as u64;
        self.answers.insert(question, answer);
    }
}

struct Entry<V> {
    table: Table<V>,
    /// The cover of the positions that the table has answered.
    asked: Vec<u64>,
    /// How many tables were made before this one.
    serial: u64,
}

/// The tables for one mix of rules.
#[derive(Default)]
struct Tables<V> {
    /// Oldest first.
    entries: Vec<Entry<V>>,
    /// The size of all the tables that were made for single positions since a table last grew.
    solved_alone: u64,
    /// The most positions that a table may grow to, once growing one has passed the step limit.
    ceiling: Option<u64>,
}

impl<V: Value> Tables<V> {
    fn bytes(&self) -> u64 {
        self.entries.iter().map(|entry| entry.table.bytes()).sum()
    }

    /// The value of `heaps`, and the table that has it.
    fn find(&mut self, heaps: &[u64]) -> Option<(V, &Table<V>)> {
        self.entries.iter_mut().rev().find_map(|Entry { table, asked, .. }| {
            let value = table.value(heaps)?;
            widen(asked, heaps);
            Some((value, &*table))
        })
    }

    /// Adds a table that has `heaps`, and drops those that it makes needless.
    fn add(
        &mut self,
        rules: &Rules,
        heaps: &[u64],
        serial: u64,
        limits: &mut Limits,
    ) -> Result<(), Error> {
        let solved_alone = self.solved_alone.saturating_add(size(rules, heaps));
        let (table, asked);
        (table, asked, self.solved_alone) = match self.grow(rules, heaps, solved_alone, limits) {
            Some((table, cover)) => (table, cover, 0),
            None => {
                (Table::new(rules, heaps, None, &mut limits.budget())?, heaps.into(), solved_alone)
            }
        };
        self.entries.retain(|old| table.value(&old.asked).is_none());
        let smallest = (0..self.entries.len()).min_by_key(|&it| self.entries[it].table.bytes());
        if let Some(smallest) = smallest.filter(|_| self.entries.len() == MAX_TABLES) {
            self.entries.remove(smallest);
        }
        self.entries.push(Entry { table, asked, serial });
        Ok(())
    }

    /// Grows the largest table that it is worth growing over `heaps`, and gives it with its cover.
    /// This has a step limit of its own, so earlier positions never cause a refusal.
    fn grow(
        &mut self,
        rules: &Rules,
        heaps: &[u64],
        solved_alone: u64,
        limits: &mut Limits,
    ) -> Option<(Table<V>, Vec<u64>)> {
        let ceiling = self.ceiling.unwrap_or(limits.max_steps);
        let worth = solved_alone.saturating_mul(PATIENCE).min(ceiling);
        let candidates = self.entries.iter().filter_map(|Entry { table, asked, .. }| {
            let mut cover = asked.clone();
            widen(&mut cover, heaps);
            (size(rules, &cover) <= worth).then_some((table, cover))
        });
        let (old, cover) = candidates.max_by_key(|(old, _)| old.bytes())?;
        let affordable = limits.max_steps / old.steps_a_position;
        let shape = padded(rules, old.shape(), &cover, affordable.min(ceiling));
        let grown = Table::new(rules, &shape, Some(old), &mut limits.budget());
        if grown.is_err() {
            self.ceiling = Some(size(rules, &shape).min(ceiling) / 4 * 3);
        }
        Some((grown.ok()?, cover))
    }
}

#[cfg(test)]
mod tests {
    use core::num::NonZero;

    use super::*;

    fn question(k: u64, heaps: &[u64]) -> Question {
        let rules = Rules { max_take: NonZero::new(3), ..Rules::new(NonZero::new(k).unwrap()) };
        Question { rules, heaps: heaps.to_vec(), wants_move: true }
    }

    /// The tables that 2,000 random positions take, in order of rising total.
    fn tables_for_a_run(bounds: &[u64]) -> u64 {
        let mut seed = 0u64;
        let mut draw = |bound: &u64| {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            1 + (seed >> 33) % bound
        };
        let mut run: Vec<Vec<_>> =
            (0..2000).map(|_| bounds.iter().map(&mut draw).collect()).collect();
        run.sort_by_key(|heaps| heaps.iter().sum::<u64>());
        let (mut kept, mut limits) = (Kept::<bool>::default(), Limits::default());
        for mut heaps in run {
            heaps.sort_unstable_by(|a, b| b.cmp(a));
            kept.answer(question(2, &heaps), &mut Kept::<u32>::default(), &mut limits).unwrap();
        }
        kept.tables_made
    }

    #[test]
    fn a_rising_run_takes_few_tables() {
        for bounds in [&[20; 5][..], &[5; 16], &[60, 12, 12, 12, 12], &[50, 50, 5, 5, 5]] {
            let tables = tables_for_a_run(bounds);
            assert!(tables <= 40, "{bounds:?} took {tables}");
        }
    }

    #[test]
    fn shapes_whose_cover_is_far_larger_are_kept_apart() {
        let (mut kept, mut limits) = (Kept::<bool>::default(), Limits::default());
        for step in 0..8 {
            for heaps in [&[20 + step, 20, 20, 20 - step], &[2; 40][..30 + step as usize]] {
                kept.answer(question(2, heaps), &mut Kept::<u32>::default(), &mut limits).unwrap();
            }
        }
        assert_eq!(kept.by_rules[&question(2, &[]).rules].entries.len(), 2);
    }

    #[test]
    fn tables_stay_within_their_room_and_repeats_need_none() {
        let (mut verdicts, mut values) = (Kept::<bool>::default(), Kept::<u32>::default());
        let mut limits = Limits { max_steps: 4_000_000, progress: None };
        let room = limits.max_steps / STEPS_A_TABLE_BYTE;
        let with_take = |take, heaps: &[u64]| {
            let mut question = question(2, heaps);
            question.rules.max_take = NonZero::new(take);
            question
        };
        // Each table takes about a tenth of the room.
        for take in (1..=12).cycle().take(36) {
            verdicts.answer(with_take(take, &[30; 4]), &mut values, &mut limits).unwrap();
            values.answer(with_take(take, &[40; 3]), &mut verdicts, &mut limits).unwrap();
            let bytes = verdicts.by_rules.values().map(Tables::bytes).sum::<u64>()
                + values.by_rules.values().map(Tables::bytes).sum::<u64>();
            assert!(bytes <= room + room / 9, "{bytes}");
            assert!(take < 12 || bytes > room / 4 * 3, "{bytes}");
        }
        assert_eq!((verdicts.tables_made, values.tables_made), (12, 12));
    }
}
