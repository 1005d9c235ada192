//! Any board: the closed form and the table where they reach, and a memoised search past them.

use alloc::{vec, vec::Vec};
use core::mem::take;

use hashbrown::HashMap;

use super::rules::{Kind, classify, kind};
use super::solve::{winner_of, winning_move};
use crate::budget::Budget;
use crate::{Error, Method, Solution, Winner};

pub fn solve(board: &[u64], budget: &mut Budget) -> Result<Solution<u64>, Error> {
    let kind = kind(board);
    if let Some(winner) = winner_of(kind) {
        let method = if matches!(kind, Kind::Table(_)) { Method::Table } else { Method::Formula };
        return Ok(Solution { winner, winning_move: winning_move(board)?, method });
    }
    let (modulus, method) = match set_of(board.iter().copied()) {
        // The next smaller winning modulus could be half of this number, far beyond any search.
        lone if lone.len() == 1 => (Some(lone[0] - 1), Method::Formula),
        set => (search(set, budget)?, Method::Search),
    };
    Ok(Solution { winner: Winner::first_if(modulus.is_some()), winning_move: modulus, method })
}

/// The smallest winning modulus. Small moduli leave small boards, which the table settles, so a
/// won board seldom takes long.
fn search(root: Vec<u64>, budget: &mut Budget) -> Result<Option<u64>, Error> {
    let mut known = HashMap::<Vec<u64>, Winner>::new();
    // The line of play being looked at: each board, and the modulus that it has reached.
    let mut line = vec![(root, 1)];
    while let Some((board, modulus)) = line.last_mut() {
        let Some(winner) = advance(board, modulus, &known, budget)? else {
            let unknown = set_of(board.iter().map(|number| number % *modulus));
            budget.spend(512 + 48 * unknown.len() as u64)?; // Storing it.
            line.push((unknown, 1));
            continue;
        };
        let (board, modulus) = (take(board), *modulus);
        line.pop();
        if line.is_empty() {
            return Ok((winner == Winner::First).then_some(modulus));
        }
        known.insert(board, winner);
    }
    Ok(None)
}

/// Raises `modulus` until it wins, or passes the last legal move. Gives `None` if it first leaves
/// a board whose verdict is not known.
fn advance(
    board: &[u64],
    modulus: &mut u64,
    known: &HashMap<Vec<u64>, Winner>,
    budget: &mut Budget,
) -> Result<Option<Winner>, Error> {
    while Some(&*modulus) <= board.last() {
        let (after, mut read) = (board.iter().map(|number| number % *modulus), 1);
        let mut reply = winner_of(classify(after.clone().inspect(|_| read += 1)));
        budget.spend(read)?;
        // Most boards past the table are won by m = 36, and are not worth sorting or storing.
        if reply.is_none() {
            budget.spend(read)?;
            let left = winner_of(classify(after.clone().map(|number| number % 36)));
            reply = (left == Some(Winner::Second)).then_some(Winner::First);
        }
        if reply.is_none() {
            budget.spend(16 + 8 * read)?;
            let set = set_of(after);
            reply = if set.len() == 1 { Some(Winner::First) } else { known.get(&set).copied() };
        }
        match reply {
            Some(Winner::First) => *modulus += 1,
            Some(Winner::Second) => return Ok(Some(Winner::First)),
            None => return Ok(None),
        }
    }
    Ok(Some(Winner::Second))
}

/// The distinct non-zero numbers, ascending.
fn set_of(board: impl Iterator<Item = u64>) -> Vec<u64> {
    let mut set: Vec<_> = board.filter(|&number| number != 0).collect();
    set.sort_unstable();
    set.dedup();
    set.shrink_to_fit();
    set
}
