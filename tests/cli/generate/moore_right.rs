//! A right solution to Moore's Nim and its variants, as a contestant would write it: the known
//! formulas, and a memoised search for the rest. It shares no code with the product.

use std::collections::HashMap;

#[allow(dead_code, reason = "the library's tests use the rest")]
#[path = "../../oracle/moore.rs"]
mod oracle;

pub use oracle::Game;
use oracle::Oracle;

/// The ones in one bit column.
pub fn ones(heaps: &[u64], bit: u32) -> u64 {
    heaps.iter().map(|heap| heap >> bit & 1).sum()
}

/// Whether `test` holds for the number of ones in every column.
pub fn columns(heaps: &[u64], test: impl Fn(u64) -> bool) -> bool {
    let all = heaps.iter().fold(0, |all, heap| all | heap);
    (0..64).all(|bit| test(if all >> bit & 1 == 1 { ones(heaps, bit) } else { 0 }))
}

pub fn balanced(k: u64, heaps: &[u64]) -> bool {
    columns(heaps, |ones| ones % (k + 1) == 0)
}

pub fn mapped(heaps: &[u64], change: impl Fn(u64) -> u64) -> Vec<u64> {
    heaps.iter().copied().map(change).collect()
}

pub fn above(heaps: &[u64], size: u64) -> u64 {
    heaps.iter().filter(|&&heap| heap > size).count() as u64
}

/// Remembers its searches, so it serves one set of rule options.
#[derive(Default)]
pub struct Solution(HashMap<u64, Oracle>);

impl Solution {
    pub fn is_lost(&mut self, game: Game, heaps: &[u64]) -> bool {
        let (k, n) = (game.k, above(heaps, 0));
        let exactly = game.exactly && k > 1;
        let non_empty = || heaps.iter().copied().filter(|&heap| heap > 0);
        match (exactly, game.max_take.filter(|&take| above(heaps, take) > 0), game.misere) {
            _ if n == 0 || exactly && n < k => !game.misere,
            (false, None, true) if above(heaps, 1) == 0 => n % (k + 1) == 1,
            (false, None, _) => balanced(k, heaps),
            (false, Some(take), _) if k == 1 => {
                self.is_lost(game, &mapped(heaps, |heap| heap % (take + 1)))
            }
            (false, Some(take), false) if n <= k + 1 => {
                let common = if n <= k { 0 } else { non_empty().next().unwrap() % (take + 1) };
                non_empty().all(|heap| heap % (take + 1) == common)
            }
            (true, None, false) if n < 2 * k => false,
            (true, None, false) if n == 2 * k => above(heaps, non_empty().min().unwrap()) < k,
            _ => {
                let heaps: Vec<_> = non_empty().collect();
                assert!(n <= 12 && above(&heaps, 50) == 0, "too large to search: {k} {heaps:?}");
                !self.0.entry(k).or_insert_with(|| Oracle::new(game)).first_wins(&heaps)
            }
        }
    }
}
