//! Contest inputs that are hard to pass by luck. A seed gives the same bytes on every platform.

use std::io::{self, Write};
use std::num::NonZero;
use std::str::FromStr;

use nimsolve::contest::write_line;
use usage_rs::Args;

use super::{MODULO_LIMITS, MOORE_LIMITS, Size};
use crate::dice::Dice;
use crate::failure::{BAD, Failure};
use crate::options::{Number, Seed};

/// Write a judge input that is hard to pass by luck
#[derive(Args)]
#[usage(args_override_self = false)]
#[usage(after_help = "Example:
    $ nimsolve modulo gen --seed 1 --size 200 > largest.in")]
pub struct ModuloGen {
    #[usage(flatten)]
    seed: Seed,
    /// The number of bounds, up to 200 [default: 2 to 5]
    #[usage(long, value_name = "N")]
    size: Option<Within<1, { MODULO_LIMITS.numbers }>>,
    /// The largest bound allowed, up to 200
    #[usage(long, value_name = "A", default = "200")]
    max: Within<1, { MODULO_LIMITS.max }>,
}

impl ModuloGen {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        Ok(generate_modulo(self.seed.get(), self.size.map(|size| size.0), self.max.0, out)?)
    }
}

/// Write a judge input that is hard to pass by luck
#[derive(Args)]
#[usage(args_override_self = false)]
#[usage(after_help = "Example:
    $ nimsolve moore gen --seed 1 --cases 1 --size 200000 > largest.in")]
pub struct MooreGen {
    #[usage(flatten)]
    seed: Seed,
    /// The number of cases, up to 100000
    #[usage(long, value_name = "T", default = "8")]
    cases: Within<1, { MOORE_LIMITS.cases }>,
    /// The heaps in the largest case; all the cases together have up to 200000
    #[usage(long, value_name = "N", default = "6")]
    size: Within<1, { MOORE_LIMITS.numbers }>,
    /// The largest heap allowed, up to 10^18
    #[usage(long, value_name = "A", default = "1000000000000000000")]
    max: Within<0, { MOORE_LIMITS.max }>,
}

impl MooreGen {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let (cases, size, all) = (self.cases.0, self.size.0, MOORE_LIMITS.numbers);
        if size + cases - 1 > all {
            let clash = format!(
                "--size {size} and --cases {cases} need more than the contest's {all} heaps in all"
            );
            return Err(Failure::new(BAD, clash + "; lower one of them"));
        }
        Ok(generate_moore(self.seed.get(), Size { cases, numbers: size, max: self.max.0 }, out)?)
    }
}

#[derive(Clone, Copy)]
struct Within<const LOW: u64, const HIGH: u64>(u64);

impl<const LOW: u64, const HIGH: u64> FromStr for Within<LOW, HIGH> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.parse::<Number>()?.0 {
            value if (LOW..=HIGH).contains(&value) => Ok(Self(value)),
            value => Err(format!("expected {LOW} to {HIGH}, as the contest allows, found {value}")),
        }
    }
}

/// Writes an input for ARC134 E with `len` bounds, or a few, of at most `max`.
fn generate_modulo(seed: u64, len: Option<u64>, max: u64, out: &mut impl Write) -> io::Result<()> {
    // The smallest bound decides which boards can lose, so it takes each side of each edge. Every
    // ten seeds from a multiple of ten go through all of these, starting at a random one.
    let turn = (seed % 10 + Dice::new(seed / 10).roll(0, 9)) % 10;
    let mut dice = Dice::new(seed);
    let least = match turn {
        8 => dice.roll(13, 48),
        9 => dice.roll(max - max / 4, max),
        edge => [1, 2, 3, 4, 7, 8, 11, 12][edge as usize],
    };
    let least = least.min(max);
    let len = len.unwrap_or_else(|| dice.roll(2, 5));
    let mut bounds: Vec<_> = (0..len).map(|_| dice.roll(least, max)).collect();
    for bound in bounds.iter_mut().skip(2) {
        // An off-by-one in bound / 12 shows only next to a multiple of 12.
        if dice.roll(0, 2) == 0 {
            *bound = (*bound / 12 * 12).saturating_sub(dice.roll(0, 1)).max(least);
        }
    }
    bounds[0] = least;
    dice.draw(&mut bounds, len as usize);
    write_line(out, &[len])?;
    write_line(out, &bounds)
}

/// What a case is for.
#[derive(Clone, Copy)]
enum Trap {
    /// Lost. Beats "always First".
    Lost,
    /// Lost with k = 2, so that columns can be odd. Beats the XOR rule.
    LostForTwo,
    /// One low bit away from lost.
    LowMiss,
    /// The top bit away from lost. Beats code that drops high bits.
    HighMiss,
    /// Lost with k = 1.
    NimLost,
    /// One bit away from lost with k = 1, and the sum still even. Beats the sum mod (k + 1).
    NimMiss,
    /// k = N, with equal heaps, which the XOR rule may take for lost.
    TakeAll,
    Random,
}

/// Writes an input for Moore's Nim. One case has `size.numbers` heaps, and none has more. The
/// contest's total must leave room for that and one heap in each other case.
fn generate_moore(seed: u64, size: Size, out: &mut impl Write) -> io::Result<()> {
    use Trap::*;
    let mut dice = Dice::new(seed);
    let mut deck = [Lost, LostForTwo, LowMiss, HighMiss, NimLost, NimMiss, TakeAll, Random];
    let (largest, mut spare) = (dice.roll(0, size.cases - 1), MOORE_LIMITS.numbers - size.numbers);
    write_line(out, &[size.cases])?;
    for case in 0..size.cases {
        let turn = (case % deck.len() as u64) as usize;
        if turn == 0 {
            dice.draw(&mut deck, 8);
        }
        let len = if case == largest {
            size.numbers
        } else {
            let most = size.numbers.min(spare / (size.cases - case - u64::from(case < largest)));
            let len = dice.roll(most.min(3).max(most / 2), most);
            spare -= len;
            len
        };
        // In a file that is short enough to check by hand, most cases keep to small heaps.
        let small = size.cases * size.numbers <= 100
            && !matches!(deck[turn], HighMiss)
            && dice.roll(0, 3) > 0;
        let max = if small { size.max.min(15) } else { size.max };
        let (k, heaps) = make_case(&mut dice, deck[turn], len, max);
        write_line(out, &[len, k])?;
        write_line(out, &heaps)?;
    }
    Ok(())
}

fn make_case(dice: &mut Dice, trap: Trap, len: u64, max: u64) -> (u64, Vec<u64>) {
    let k = match trap {
        Trap::NimLost | Trap::NimMiss => 1,
        Trap::LostForTwo => len.min(2),
        Trap::TakeAll => len,
        // Small and large k alike, but below N, where only the empty position is lost.
        _ => {
            let scale = dice.roll(1, u64::from(len.ilog2()) + 1);
            dice.roll(1, (len - 1).clamp(1, 1 << scale))
        }
    };
    let Some(top) = NonZero::new(max).map(|max| u64::from(max.ilog2())) else {
        return (k, vec![0; len as usize]);
    };
    let flipped = match trap {
        Trap::TakeAll => return (k, vec![dice.roll(1, max); len as usize]),
        Trap::Random => return (k, (0..len).map(|_| dice.roll(0, max)).collect()),
        Trap::Lost | Trap::LostForTwo | Trap::NimLost => 0,
        Trap::LowMiss => 1 << dice.roll(0, top.min(2)),
        Trap::NimMiss => 1 << dice.roll(top.min(1), top),
        Trap::HighMiss => 1 << dice.roll(top - top / 16, top),
    };
    let mut heaps = lost_position(dice, k, len, max);
    // If no heap has room for the bit, it goes on the empty position, which is lost too.
    match heaps.iter_mut().find(|heap| **heap ^ flipped <= max) {
        Some(heap) => *heap ^= flipped,
        None => heaps = (0..len).map(|index| if index == 0 { flipped } else { 0 }).collect(),
    }
    dice.draw(&mut heaps, len as usize);
    (k, heaps)
}

/// Gives each column, from the top, a random multiple of k + 1 ones, in heaps with room for them.
fn lost_position(dice: &mut Dice, k: u64, len: u64, max: u64) -> Vec<u64> {
    let mut heaps = vec![0; len as usize];
    for bit in (0..=max.ilog2()).rev() {
        let mut roomy: Vec<_> = heaps.iter_mut().filter(|heap| **heap | 1 << bit <= max).collect();
        let groups = roomy.len() as u64 / (k + 1);
        // The top column is never left empty if it can be helped, so the heaps are large.
        let ones = (k + 1) * dice.roll(groups.min((bit == max.ilog2()).into()), groups);
        dice.draw(&mut roomy, ones as usize);
        roomy[..ones as usize].iter_mut().for_each(|heap| **heap |= 1 << bit);
    }
    heaps
}
