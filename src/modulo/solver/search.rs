//! The memoised search for boards of multiples of 12 past the table.

use alloc::{vec, vec::Vec};
use core::fmt;

use hashbrown::HashMap;

use crate::budget::Budget;
use crate::modulo::rules::Kind;
use crate::modulo::solve::{winner_of, winning_move};
use crate::modulo::table::key::Twelves;
use crate::{Error, Method, Solution, Winner};

/// A step is one remainder. These are the steps for sorting a board and looking it up, and for the
/// memory to keep it: so many for the board, and so many for each number.
const LOOKUP_STEPS: (u64, u64) = (16, 8);
const KEEP_STEPS: (u64, u64) = (512, 48);

fn steps((board, number): (u64, u64), numbers: &[u64]) -> u64 {
    board + number * numbers.len() as u64
}

/// The verdicts of the boards past the table that earlier searches went through.
#[derive(Default)]
pub(super) struct Search {
    /// Each board is as [`set_of`] gives it. The map is made by the first search that needs it.
    known: Option<HashMap<Vec<u64>, Winner>>,
    /// The steps that were charged for its memory.
    kept: u64,
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("kept", &self.kept).finish_non_exhaustive()
    }
}

impl Search {
    /// Forgets everything once it holds a good part of the memory that one question may take.
    pub fn make_room(&mut self, max_steps: u64) {
        if self.kept > max_steps / 4 {
            *self = Self::default();
        }
    }

    pub fn solve(&mut self, board: &[u64], budget: &mut Budget) -> Result<Solution<u64>, Error> {
        let kind = Kind::of(board);
        if let Some(winner) = winner_of(kind) {
            let method = match kind {
                Kind::InTable(set) if set != Twelves::EMPTY => Method::Table,
                _ => Method::Formula,
            };
            return Ok(Solution { winner, winning_move: winning_move(board)?, method });
        }
        let (winning_move, method) = match &set_of(board.iter().copied())[..] {
            // This leaves {1}. A search for the smallest winning modulus could take lone / 2 steps.
            [lone] => (Some(lone - 1), Method::Formula),
            set => (self.smallest_win(set, budget)?, Method::Search),
        };
        Ok(Solution { winner: Winner::first_if(winning_move.is_some()), winning_move, method })
    }

    /// The smallest modulus that wins `root`, which is descending. Small moduli leave small boards,
    /// which the table settles, so a won board seldom takes long.
    pub fn smallest_win(
        &mut self,
        root: &[u64],
        budget: &mut Budget,
    ) -> Result<Option<u64>, Error> {
        // The line of play below the root: each board, and the modulus that it has reached.
        let (mut root_modulus, mut line) = (1, vec![]);
        loop {
            let (board, modulus) = match line.last_mut() {
                Some((board, modulus)) => (Vec::as_slice(board), modulus),
                None => (root, &mut root_modulus),
            };
            match self.advance(board, modulus, budget)? {
                Outcome::Needs(unknown) => {
                    budget.spend(steps(KEEP_STEPS, &unknown))?;
                    line.push((unknown, 1));
                }
                Outcome::Solved(winner) => {
                    let Some((board, _)) = line.pop() else {
                        return Ok((winner == Winner::First).then_some(root_modulus));
                    };
                    self.kept += steps(KEEP_STEPS, &board);
                    self.known.get_or_insert_default().insert(board, winner);
                }
            }
        }
    }

    /// Raises `modulus` until it wins, passes the last legal move, or leaves an unknown board.
    fn advance(
        &self,
        board: &[u64],
        modulus: &mut u64,
        budget: &mut Budget,
    ) -> Result<Outcome, Error> {
        while Some(&*modulus) <= board.first() {
            let (after, mut read) = (board.iter().map(|number| number % *modulus), 1);
            let mut reply = winner_of(Kind::of_numbers(after.clone().inspect(|_| read += 1)));
            budget.spend(read)?;
            // Most boards past the table are won by m = 36, and are not worth sorting or keeping.
            if reply.is_none() {
                budget.spend(read)?;
                let left = winner_of(Kind::of_numbers(after.clone().map(|number| number % 36)));
                reply = (left == Some(Winner::Second)).then_some(Winner::First);
            }
            if reply.is_none() {
                budget.spend(steps(LOOKUP_STEPS, board))?;
                let set = set_of(after);
                let known = || self.known.as_ref()?.get(&set).copied();
                reply = if set.len() == 1 { Some(Winner::First) } else { known() };
                if reply.is_none() {
                    return Ok(Outcome::Needs(set));
                }
            }
            if reply == Some(Winner::Second) {
                return Ok(Outcome::Solved(Winner::First));
            }
            *modulus += 1;
        }
        Ok(Outcome::Solved(Winner::Second))
    }
}

enum Outcome {
    Solved(Winner),
    /// This board must be solved first.
    Needs(Vec<u64>),
}

/// The distinct non-zero numbers, descending: a large number is the quickest to show that a move
/// fails.
pub(super) fn set_of(board: impl Iterator<Item = u64>) -> Vec<u64> {
    let mut set: Vec<_> = board.collect();
    set.sort_unstable_by(|a, b| b.cmp(a));
    set.dedup();
    set.pop_if(|last| *last == 0);
    set.shrink_to_fit();
    set
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_searched_is_kept_until_it_takes_too_much_room() {
        let mut search = Search::default();
        let [first, again, afresh] = [u64::MAX, u64::MAX, 1000].map(|room| {
            let mut budget = Budget::new(u64::MAX);
            search.make_room(room);
            assert_eq!(search.smallest_win(&[24_000, 15_000], &mut budget), Ok(None));
            budget.spent()
        });
        assert!(again < first / 2 && afresh == first, "{first} {again} {afresh}");
    }
}
