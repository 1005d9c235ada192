//! Modulo Nim solved again from the bare rules. This file imports nothing from the rest of the
//! crate, and knows no closed form, so that one mistake cannot be in both it and the table.
//!
//! It takes two shortcuts, which are facts about remainders and not about the game. One is in
//! `twelves`, which takes over a second without it. The other is `won_by_a_divisor`, without which
//! the referee would store millions of boards.

use std::{fmt, vec::Vec};

use hashbrown::HashMap;

/// A set of numbers from 1 to 48 × `WORDS`. Number n is bit (n - 1) % 48 of word (n - 1) / 48.
/// As 12 divides 48, a bit stands for the same remainder mod 12 in every word.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Board<WORDS> {
    pub fn of(numbers: impl Iterator<Item = u16>) -> Self {
        let mut words = [0; WORDS];
        for index in numbers.filter_map(|number| number.checked_sub(1)) {
            words[usize::from(index / 48)] |= 1 << (index % 48);
        }
        Self(words)
    }

    /// The board whose mask has bit i for the number 12(i + 1).
    pub fn of_twelves(mask: u32) -> Self {
        Self::of((1..=32).filter(|i| mask >> (i - 1) & 1 == 1).map(|i| 12 * i))
    }

    pub fn numbers(mut self) -> impl Iterator<Item = u16> {
        let mut word = 0;
        core::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bit = self.0[word].trailing_zeros() as u16;
            self.0[word] &= self.0[word] - 1;
            Some(48 * word as u16 + bit + 1)
        })
    }

    /// The legal moves are the moduli from 1 to this.
    pub fn largest(self) -> u16 {
        self.numbers().last().unwrap_or(0)
    }

    pub fn after(self, modulus: u16) -> Self {
        Self::of(self.numbers().map(|number| number % modulus))
    }

    fn union(self, other: Self) -> Self {
        Self(core::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    /// The board after m = 12 as an 11-bit mask, if that move is legal, which takes a number
    /// from 12 up. The words are laid over each other, and then folded in half twice.
    fn after_twelve(self) -> Option<usize> {
        let (first, rest) = (self.0[0], self.0[1..].iter().fold(0, |all, word| all | word));
        let mod_48 = first | rest;
        let mod_24 = mod_48 | mod_48 >> 24;
        (first >> 11 | rest != 0).then_some((mod_24 | mod_24 >> 12) as usize & 0x7ff)
    }
}

impl<const WORDS: usize> fmt::Display for Board<WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.numbers()).finish()
    }
}

/// Best play from a board: the smallest best modulus, if there is a move, and the plies to the
/// end. The loser makes the last move, so the plies are odd exactly on a lost board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub modulus: Option<u16>,
    pub plies: u8,
}

impl Outcome {
    pub fn is_lost(self) -> bool {
        self.plies % 2 == 1
    }
}

/// Solves boards of numbers up to 48 × `WORDS`, which by default is 240.
#[derive(Default)]
pub struct Referee<const WORDS: usize = 5> {
    known: HashMap<Board<WORDS>, Outcome>,
    /// For each set of remainders mod 12, whether a divisor of 12 leaves a lost board. If d
    /// divides 12, then n mod d is (n mod 12) mod d, so one lookup tries six moves.
    won_by_a_divisor: Vec<bool>,
}

impl<const WORDS: usize> Referee<WORDS> {
    pub fn new() -> Self {
        let mut referee = Self::default();
        let won = (0..1 << 11).map(|remainders: u16| {
            let board = Board::of((1..12).filter(|number| remainders >> (number - 1) & 1 == 1));
            let mut divisors = (1..=12).filter(|modulus| 12 % modulus == 0);
            divisors.any(|modulus| referee.outcome(board.after(modulus)).is_lost())
        });
        referee.won_by_a_divisor = won.collect();
        referee
    }

    /// The outcome of every set of the first `multiples` multiples of 12, by mask. `multiples`
    /// must be at least 8.
    pub fn twelves(&mut self, multiples: u32) -> Vec<Outcome> {
        // What a move leaves of a set is the union of what it leaves of the set's two halves.
        let moves = |mask| {
            let board = Board::of_twelves(mask);
            (1..=12 * multiples as u16).map(move |modulus| board.after(modulus))
        };
        let lows: Vec<Vec<_>> = (0..256).map(|low| moves(low).collect()).collect();
        let mut outcomes = Vec::new();
        for high in (0..1 << multiples).step_by(256) {
            let highs: Vec<_> = moves(high).collect();
            for (mask, lows) in (high..=high + 255).zip(&lows) {
                let board = Board::of_twelves(mask);
                let moves = lows.iter().zip(&highs).map(|(low, high)| low.union(*high));
                outcomes.push(self.solve(board, moves.take(board.largest().into())));
            }
        }
        outcomes
    }

    pub fn outcome(&mut self, board: Board<WORDS>) -> Outcome {
        match self.known.get(&board) {
            Some(&outcome) => outcome,
            None => self.solve(board, (1..=board.largest()).map(move |m| board.after(m))),
        }
    }

    /// `moves` is what each modulus leaves of `board`, from 1 up.
    fn solve(
        &mut self,
        board: Board<WORDS>,
        moves: impl Iterator<Item = Board<WORDS>> + Clone,
    ) -> Outcome {
        let mut best = Outcome { modulus: None, plies: 0 };
        // The winner takes the fewest plies, which are never fewer than 2.
        for (modulus, next) in (1..).zip(moves.clone()) {
            if next.after_twelve().is_some_and(|remainders| self.won_by_a_divisor[remainders]) {
                continue;
            }
            let next = self.outcome(next);
            if next.is_lost() && (best.modulus.is_none() || next.plies + 1 < best.plies) {
                best = Outcome { modulus: Some(modulus), plies: next.plies + 1 };
                if best.plies == 2 {
                    break;
                }
            }
        }
        // The loser takes the most.
        if best.modulus.is_none() {
            for (modulus, next) in (1..).zip(moves) {
                let plies = self.outcome(next).plies + 1;
                if plies > best.plies {
                    best = Outcome { modulus: Some(modulus), plies };
                }
            }
        }
        self.known.insert(board, best);
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcut_for_twelve_matches_the_move() {
        for (a, b) in (0..=240).flat_map(|a| (0..=a).map(move |b| (a, b))) {
            let board = Board::<5>::of([a, b].into_iter());
            let expected = (a >= 12).then(|| board.after(12).0[0] as usize);
            assert_eq!(board.after_twelve(), expected, "{board}");
        }
    }
}
