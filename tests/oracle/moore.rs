//! Moore's Nim and its variants from their rules: a plain memoised search.

use std::collections::HashMap;

#[derive(Clone, Copy, Debug)]
pub struct Game {
    pub k: u64,
    pub misere: bool,
    pub max_take: Option<u64>,
    pub exactly: bool,
}

impl Game {
    pub fn allows(&self, before: &[u64], after: &[u64]) -> bool {
        let takes: Vec<_> =
            before.iter().zip(after).map(|(&a, &b)| a as i128 - b as i128).collect();
        let changed = takes.iter().filter(|&&take| take != 0).count() as u64;
        before.len() == after.len()
            && takes
                .iter()
                .all(|take| (0..=self.max_take.unwrap_or(u64::MAX).into()).contains(take))
            && if self.exactly { changed == self.k } else { (1..=self.k).contains(&changed) }
    }

    /// Whether `test` holds after some move that goes on from heap `from`, with `used` heaps so
    /// far.
    fn any_move(
        &self,
        heaps: &mut [u64],
        from: usize,
        used: u64,
        test: &mut impl FnMut(&[u64]) -> bool,
    ) -> bool {
        if used > 0 && (used == self.k || !self.exactly) && test(heaps) {
            return true;
        }
        for index in if used < self.k { from..heaps.len() } else { 0..0 } {
            let size = heaps[index];
            let found = (1..=size.min(self.max_take.unwrap_or(size))).any(|take| {
                heaps[index] = size - take;
                self.any_move(heaps, index + 1, used + 1, test)
            });
            heaps[index] = size;
            if found {
                return true;
            }
        }
        false
    }

    pub fn is_over(&self, heaps: &[u64]) -> bool {
        !Self { max_take: Some(1), ..*self }.any_move(&mut heaps.to_vec(), 0, 0, &mut |_| true)
    }
}

pub struct Oracle {
    game: Game,
    wins: HashMap<Vec<u64>, bool>,
    values: HashMap<Vec<u64>, u64>,
}

fn sorted(heaps: &[u64]) -> Vec<u64> {
    let mut heaps = heaps.to_vec();
    heaps.sort();
    heaps
}

impl Oracle {
    pub fn new(game: Game) -> Self {
        Self { game, wins: HashMap::new(), values: HashMap::new() }
    }

    pub fn first_wins(&mut self, heaps: &[u64]) -> bool {
        let (game, mut heaps) = (self.game, sorted(heaps));
        if let Some(&known) = self.wins.get(&heaps) {
            return known;
        }
        let wins = game.misere && game.is_over(&heaps)
            || game.any_move(&mut heaps, 0, 0, &mut |next| !self.first_wins(next));
        self.wins.insert(heaps, wins);
        wins
    }

    pub fn grundy(&mut self, heaps: &[u64]) -> u64 {
        let (game, mut heaps, mut seen) = (self.game, sorted(heaps), Vec::new());
        if let Some(&known) = self.values.get(&heaps) {
            return known;
        }
        game.any_move(&mut heaps, 0, 0, &mut |next| {
            seen.push(self.grundy(next));
            false
        });
        let value = (0..).find(|value| !seen.contains(value)).unwrap();
        self.values.insert(heaps, value);
        value
    }
}

/// Moore's theorem, for positions too large to search.
pub fn balanced(heaps: &[u64], k: u64) -> bool {
    let ones = |bit: u32| heaps.iter().filter(|&heap| heap >> bit & 1 == 1).count() as u128;
    (0..64).all(|bit| ones(bit) % (u128::from(k) + 1) == 0)
}

/// Every tuple of `len` heaps of at most `max` stones.
pub fn tuples(len: u32, max: u64) -> impl Iterator<Item = Vec<u64>> {
    let digits = move |code: u64| (0..len).map(|i| code / (max + 1).pow(i) % (max + 1)).collect();
    (0..(max + 1).pow(len)).map(digits)
}
