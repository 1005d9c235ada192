//! Makes one case from its description.
//!
//! Almost every random position is won. A lost one, under any rules, is what a winning move leaves,
//! and a near miss is a lost one with one bit flipped.

use std::num::NonZero;

use nimsolve::Error;
use nimsolve::moore::{Rules, Solver};

use super::Case;
use super::reach::{Reach, Searchable};
use crate::dice::Dice;
use crate::kit::limits::Limits;

/// A kind of case: its k, the heaps that it starts from, and what is then made of them.
#[derive(Clone, Copy)]
pub struct Card(pub K, pub Fill, pub Aim);

/// How k stands to the number of heaps, unless `-k` fixes it.
#[derive(Clone, Copy)]
pub enum K {
    Is(u64),
    Half,
    AllButOne,
    All,
    Any,
}

/// The heaps that a case starts from.
#[derive(Clone, Copy)]
pub enum Fill {
    Random,
    /// In ascending order, and only the last has the highest bit, so a scan finds it late.
    Ascending,
    /// Random, with a random number of bits.
    Scaled,
    /// Small enough for a search.
    Small,
    /// The limit, and two other sizes that have as many digits as the one below it.
    Wide,
    /// All at the limit.
    Full,
    /// Zeros, and heaps at the limit whose number is one more than a multiple of k + 1.
    OneOver,
    /// The same, but their number is one less than a multiple of k + 1.
    OneShort,
    /// A few values at which code tends to break, each repeated.
    Edges,
    /// Zeros and ones.
    Ones,
    /// Zeros and ones, with about as many larger heaps as one move can lower.
    Endgame,
    Any,
}

/// The position that is made from those heaps.
#[derive(Clone, Copy)]
pub enum Aim {
    AsFilled,
    Lost,
    Miss(Bit),
    Any,
}

/// The bit by which a near miss differs from a lost position.
#[derive(Clone, Copy)]
pub enum Bit {
    Lowest,
    Highest,
    Any,
}

pub struct Dealer {
    pub dice: Dice,
    /// The rules of every case. Unless `fixed_k` is set, each case replaces their k with its own.
    pub rules: Rules,
    fixed_k: bool,
    /// The largest heap allowed.
    pub max: u64,
    pub reach: Reach,
    solver: Solver,
}

impl Dealer {
    /// `rules` are those of every case, but for k.
    pub fn new(seed: u64, rules: Rules, limits: Limits) -> Self {
        Self {
            dice: Dice::new(seed),
            rules: Rules { k: limits.k.unwrap_or(rules.k), ..rules },
            fixed_k: limits.k.is_some(),
            max: limits.max,
            reach: Reach::new(rules, limits),
            solver: Solver::new(),
        }
    }

    /// A number of heaps for `card`, from 1 to `room`.
    pub(super) fn len(&mut self, Card(k, ..): Card, room: u64) -> u64 {
        let dice = &mut self.dice;
        let len = match k {
            K::Any if self.fixed_k && dice.toss() => {
                let multiple = self.rules.k.get().saturating_mul(dice.roll(1, 2));
                (multiple - 1).saturating_add(dice.roll(0, 3))
            }
            K::Any if dice.toss() => dice.scaled(room),
            K::Any => dice.roll(1, room),
            _ => dice.roll(room / 2 + 1, room),
        };
        len.clamp(1, room)
    }

    /// A case of `len` heaps.
    pub(super) fn deal(&mut self, Card(k, fill, aim): Card, len: u64) -> Result<Case, Error> {
        let mut rules = self.rules;
        if !self.fixed_k {
            rules.k = NonZero::new(self.k(k, len).min(len)).unwrap_or(NonZero::<u64>::MIN);
        }
        let mut heaps = self.fill(fill, &rules, len);
        self.reach.bring_in(&rules, &mut heaps);
        self.aim(aim, &rules, &mut heaps)?;
        if !matches!(fill, Fill::Ascending) {
            self.dice.shuffle(&mut heaps);
        }
        self.reach.record(&rules, &heaps);
        Ok(Case { rules, heaps })
    }

    fn k(&mut self, k: K, len: u64) -> u64 {
        match k {
            K::Is(k) => k,
            K::Half => len / 2,
            K::AllButOne => len - 1,
            K::All => len,
            K::Any => {
                let any = self.dice.scaled(len);
                let edges = [1, 2, 3, (len - 1) / 2, len / 2, len / 2 + 1, len - 1, len];
                if self.dice.roll(0, 2) == 0 { any } else { self.dice.pick(&edges) }
            }
        }
    }

    fn fill(&mut self, fill: Fill, rules: &Rules, len: u64) -> Vec<u64> {
        let (dice, max, k) = (&mut self.dice, self.max, rules.k.get());
        let up_to = |dice: &mut Dice, most: u64| -> Vec<u64> {
            (0..len).map(|_| dice.roll(0, most.min(max))).collect()
        };
        match fill {
            Fill::Random => up_to(dice, max),
            Fill::Ascending => {
                let mut heaps = up_to(dice, max / 2);
                heaps[0] = max;
                heaps.sort_unstable();
                heaps
            }
            Fill::Scaled => {
                let most = dice.scaled(max);
                up_to(dice, most)
            }
            Fill::Small => {
                let Searchable { height, tallest, .. } = Searchable::new(rules);
                let most = dice.roll(height.min(2), height);
                let mut heaps = up_to(dice, most);
                if dice.toss() {
                    heaps[0] = dice.roll(tallest - height, tallest).min(max);
                }
                heaps
            }
            Fill::Wide => {
                let low =
                    max.saturating_sub(1).checked_ilog10().map_or(0, |zeros| 10u64.pow(zeros));
                let sizes = [max, dice.roll(low, max), dice.roll(low, max)];
                (0..len).map(|_| dice.pick(&sizes)).collect()
            }
            Fill::Full => vec![max; len as usize],
            Fill::OneOver | Fill::OneShort => {
                let fewest = if matches!(fill, Fill::OneOver) { 1 } else { k.min(len) };
                let zeros = (len - fewest) % k.saturating_add(1);
                (0..len).map(|index| if index < zeros { 0 } else { max }).collect()
            }
            Fill::Edges => {
                let edges: Vec<_> = (0..dice.roll(1, 3)).map(|_| edge(dice, rules, max)).collect();
                (0..len).map(|_| dice.pick(&edges)).collect()
            }
            Fill::Ones => {
                let mut heaps = up_to(dice, 1);
                // With k = 1, the remainders mod L + 1 play the part of the heaps.
                let period = rules.max_take.filter(|_| k == 1).map(|take| take.saturating_add(1));
                if let Some(period) = period.filter(|_| dice.toss()) {
                    for heap in &mut heaps {
                        *heap += dice.roll(0, (max - *heap) / period) * period.get();
                    }
                }
                heaps
            }
            Fill::Endgame => {
                let some = dice.roll(1, k);
                let larger = dice.pick(&[0, 0, 1, some, k, k.saturating_add(1)]).min(len);
                let mut heaps = self.fill(Fill::Scaled, rules, larger);
                heaps.iter_mut().for_each(|heap| *heap = (*heap).max(2).min(max));
                [heaps, self.fill(Fill::Ones, rules, len - larger)].concat()
            }
            Fill::Any => {
                let fill = dice.pick(&[Fill::Random, Fill::Scaled, Fill::Small, Fill::Edges]);
                self.fill(fill, rules, len)
            }
        }
    }

    fn aim(&mut self, aim: Aim, rules: &Rules, heaps: &mut Vec<u64>) -> Result<(), Error> {
        match aim {
            Aim::AsFilled => {}
            Aim::Lost => {
                if let Some(after) = self.solver.solve(rules, heaps)?.winning_move {
                    *heaps = after;
                }
            }
            Aim::Miss(bit) => {
                self.aim(Aim::Lost, rules, heaps)?;
                // The flip makes no heap larger than the largest, so most positions stay in reach.
                let most = heaps.iter().copied().max().filter(|&most| most > 0).unwrap_or(self.max);
                let highest = most.checked_ilog2().unwrap_or(0).into();
                let any = self.dice.roll(0, highest);
                let bit = match bit {
                    Bit::Lowest => 0,
                    Bit::Highest => highest,
                    Bit::Any => self.dice.pick(&[0, any, any, any, highest]),
                };
                // The winning move changed the earliest heaps that it could. The flip should not
                // favour those, so it starts from a random heap.
                let start = self.dice.index(heaps.len());
                heaps.rotate_left(start);
                if let Some(heap) = heaps.iter_mut().find(|heap| **heap ^ (1 << bit) <= most) {
                    *heap ^= 1 << bit;
                }
                self.reach.bring_in(rules, heaps);
            }
            Aim::Any => {
                let aim = self.dice.pick(&[Aim::AsFilled, Aim::Lost, Aim::Miss(Bit::Any)]);
                self.aim(aim, rules, heaps)?;
            }
        }
        Ok(())
    }
}

/// A size that is at or beside 0, the limit, a power of two, or a multiple of L + 1.
fn edge(dice: &mut Dice, rules: &Rules, max: u64) -> u64 {
    let power = dice.scaled(max).isolate_highest_one().max(1);
    let period = rules.max_take.map_or(power, |take| take.get().saturating_add(1));
    let multiple = period.saturating_mul(dice.roll(1, 2));
    let centre = dice.pick(&[0, max, power, multiple]).min(max);
    dice.pick(&[centre.saturating_sub(1), centre, centre, centre.saturating_add(1)]).min(max)
}
