//! Modulo Nim from its rules, as plainly as it can be written.

use std::collections::HashMap;

pub fn set_of(board: impl IntoIterator<Item = u64>) -> Vec<u64> {
    let mut set: Vec<_> = board.into_iter().filter(|&number| number > 0).collect();
    set.sort();
    set.dedup();
    set
}

pub fn after(board: &[u64], modulus: u64) -> Vec<u64> {
    set_of(board.iter().map(|number| number % modulus))
}

pub fn board_of(mask: u16) -> Vec<u64> {
    (0..16).filter(|bit| mask >> bit & 1 == 1).map(|bit| 12 * (bit + 1)).collect()
}

#[derive(Default)]
pub struct Oracle(HashMap<Vec<u64>, bool>);

impl Oracle {
    pub fn loses(&mut self, board: &[u64]) -> bool {
        let set = set_of(board.iter().copied());
        let Some(&largest) = set.last() else { return false };
        if let Some(&known) = self.0.get(&set) {
            return known;
        }
        let loses = (1..=largest).all(|modulus| !self.loses(&after(&set, modulus)));
        self.0.insert(set, loses);
        loses
    }

    /// The smallest best modulus and the plies, when the winner hurries and the loser stalls.
    pub fn best_play(&mut self, board: &[u64]) -> (u64, u64) {
        let (loses, mut best) = (self.loses(board), (0, 0));
        for modulus in 1..=board.iter().copied().max().unwrap_or(0) {
            let next = after(board, modulus);
            if loses || self.loses(&next) {
                let plies = self.best_play(&next).1 + 1;
                if best.0 == 0 || if loses { plies > best.1 } else { plies < best.1 } {
                    best = (modulus, plies);
                }
            }
        }
        best
    }

    /// The lost boards under `bounds` that use only numbers that pass `usable`, one by one.
    pub fn count_lost(&mut self, bounds: &[u64], usable: fn(u64) -> bool) -> u64 {
        self.lost_by_set(bounds, usable).values().sum()
    }

    /// The same boards, by their sets.
    pub fn lost_by_set(
        &mut self,
        bounds: &[u64],
        usable: fn(u64) -> bool,
    ) -> HashMap<Vec<u64>, u64> {
        let mut boards = HashMap::from([(Vec::new(), 1)]);
        for &bound in bounds {
            let mut longer = HashMap::new();
            for (set, ways) in boards {
                for number in (1..=bound).filter(|&number| usable(number)) {
                    *longer.entry(set_of(set.iter().copied().chain([number]))).or_default() += ways;
                }
            }
            boards = longer;
        }
        boards.into_iter().filter(|(set, _)| self.loses(set)).collect()
    }
}
