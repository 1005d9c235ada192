//! `modulo gen`.

mod plans;
mod steer;

use std::io::Write;

use clap::Args;
use nimsolve::Error;
use nimsolve::modulo::{MAX_BOUND, Solver};
use nimsolve::ring::{Count, Mod32};

use super::{MOST, Target, write_case};
use crate::dice::Dice;
use crate::failure::{Failure, note};
use crate::kit::limits::{Limits, ModuloLimits};
use plans::{PLANS, Plan, SAMPLES};
use steer::{P, steer};

/// Up to here a count takes hundredths of a second. At [`MAX_BOUND`] it takes seconds.
const QUICK_BOUND: u64 = 407;

#[derive(Args)]
#[command(after_help = "Example:
    $ nimsolve modulo gen --seed 1 --suite modulo-tests
    $ nimsolve modulo gen --seed 16 --size 200 > largest.in

For a single input, the seed mod 17 picks the kind, and 16 makes every bound the largest allowed.
The input has exactly --size bounds, if that is given.")]
pub struct ModuloGen {
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    limits: ModuloLimits,
}

impl ModuloGen {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let limits = self.limits.get();
        let (seed, suite) = self.target.open(limits)?;
        let dice = &mut Dice::new(seed);
        let Some(mut suite) = suite else {
            // Seeds go through the plans in turn, and every third input is short enough to read.
            let mut plan = PLANS[(seed % PLANS.len() as u64) as usize].clone();
            if self.limits.size.is_some() {
                plan.len = MOST..=MOST;
            } else if seed % 3 == 0 {
                plan.len = 2..=3;
            }
            return Ok(write_case(out, None, &make(&plan, dice, limits)?)?);
        };
        if limits.max > MAX_BOUND {
            note(&format!(
                "note: only the tests with a bound below 12 have bounds above {MAX_BOUND}\n"
            ));
        }
        each_test(dice, limits, |name, bounds| {
            suite.add(name, |input, answer| {
                write_case(input, None, bounds)?;
                Ok(writeln!(answer, "{}", count(bounds)?.first)?)
            })
        })?;
        suite.finish()
    }
}

/// Calls `add` with the name and the bounds of each test of a suite.
pub fn each_test<E: From<Error>>(
    dice: &mut Dice,
    limits: Limits,
    mut add: impl FnMut(&str, &[u64]) -> Result<(), E>,
) -> Result<(), E> {
    for (name, bounds) in SAMPLES {
        if bounds.len() as u64 <= limits.size && bounds.iter().all(|&it| it <= limits.max) {
            add(name, bounds)?;
        }
    }
    PLANS.iter().try_for_each(|plan| add(plan.name, &make(plan, dice, limits)?))
}

/// The bounds of an input of any kind, drawn with no search for a special answer.
pub fn any(dice: &mut Dice, size: u64, max: u64) -> Vec<u64> {
    draw(&PLANS[dice.index(PLANS.len())], dice, size, max.min(QUICK_BOUND))
}

/// The bounds of one input.
fn make(plan: &Plan, dice: &mut Dice, limits: Limits) -> Result<Vec<u64>, Error> {
    // A bound below 12 makes any count quick. Without one, only the plans whose bounds are all at
    // the limit are worth a slow count.
    let max = limits.max.min(if plan.first.iter().chain(plan.last).any(|&bound| bound < 12) {
        MOST
    } else if *plan.rest.start() == MOST {
        MAX_BOUND
    } else {
        QUICK_BOUND
    });
    let mut bounds = draw(plan, dice, limits.size, max);
    let Some(answer) = plan.answer else { return Ok(bounds) };

    let distance = |count: Count<u32>| u64::from(count.second).abs_diff(P / 32);
    let mut counted = count(&bounds)?;
    for _ in 1..plan.draws {
        let other = draw(plan, dice, limits.size, max);
        let other_count = count(&other)?;
        if distance(other_count) < distance(counted) {
            (bounds, counted) = (other, other_count);
        }
    }
    let rest = plan.first.len()..bounds.len() - plan.last.len();
    if let Some(rest) = bounds.get_mut(rest) {
        steer(dice, rest, max, counted.total.into(), answer + u64::from(counted.second));
    }
    Ok(bounds)
}

fn draw(plan: &Plan, dice: &mut Dice, size: u64, max: u64) -> Vec<u64> {
    let len = dice.within(plan.len.clone()).min(size) as usize;
    let (low, high) = (max.min(*plan.rest.start()), max.min(*plan.rest.end()));
    let rest = std::iter::repeat_with(|| match dice.roll(low, high) {
        bound if plan.on_steps => (bound - bound % 12).saturating_sub(dice.roll(0, 1)).max(low),
        bound => bound,
    });
    let front = plan.first.iter().copied().chain(rest).take(len - plan.last.len());
    front.chain(plan.last.iter().copied()).map(|bound| bound.min(max)).collect()
}

pub fn count(bounds: &[u64]) -> Result<Count<u32>, Error> {
    Solver::new().count(&Mod32::CONTEST, bounds)
}
