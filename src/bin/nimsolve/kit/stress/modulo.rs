//! `modulo stress`.

use std::io::Write;

use clap::Args;
use nimsolve::modulo::{Explained, MAX_BOUND, Solver};
use nimsolve::ring::Mod32;

use super::explain::first_difference;
use super::{Case, Game, Input, Stop, Stress, Test};
use crate::count::write_shares;
use crate::dice::Dice;
use crate::failure::Failure;
use crate::kit::generate::{modulo as generate, write_case};
use crate::kit::limits::{Limits, ModuloLimits};

/// The most losing sets that the evidence lists.
const MOST_SETS: usize = 24;

#[derive(Args)]
#[command(after_help = "Example:
    $ nimsolve modulo stress --seed 1 -- echo 0 2> explanation.txt
    2
    1 2

The shrunk input goes to standard output, and the explanation to standard error.
Exit codes: 0 no failure found; 1 COMMAND failed; 2 bad usage, or COMMAND cannot start; 3 a limit.")]
pub struct ModuloStress {
    #[command(flatten)]
    stress: Stress,
    #[command(flatten)]
    limits: ModuloLimits,
}

impl ModuloStress {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let limits = self.limits.get();
        self.stress.run(limits, |seed| Modulo { seed, limits, dice: Dice::new(seed) }, out)
    }
}

struct Modulo {
    seed: u64,
    limits: Limits,
    dice: Dice,
}

impl Game for Modulo {
    const LEAST: u64 = 1;

    fn random(&mut self, Limits { size, max, .. }: Limits) -> Result<Input, Failure> {
        Ok(vec![Case { k: None, numbers: generate::any(&mut self.dice, size, max) }])
    }

    fn suite(
        &mut self,
        mut add: impl FnMut(&mut Self, &str, Input) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        generate::each_test(&mut Dice::new(self.seed), self.limits, |name, bounds| {
            add(self, name, vec![Case { k: None, numbers: bounds.to_vec() }])
        })
    }

    fn is_in_reach(&self, input: &Input) -> bool {
        let bounds = &input[0].numbers;
        bounds.iter().any(|&bound| bound < 12) || bounds.iter().all(|&bound| bound <= MAX_BOUND)
    }

    fn test(&mut self, input: &Input) -> Result<Test, Failure> {
        let (bounds, mut input) = (&input[0].numbers, Vec::new());
        write_case(&mut input, None, bounds)?;
        Ok(Test { input, answer: format!("{}\n", generate::count(bounds)?.first).into() })
    }

    fn mistake(&mut self, test: &Test, output: &[u8]) -> Result<Option<String>, Failure> {
        Ok(first_difference(&test.answer, output))
    }

    fn evidence(&mut self, input: &Input) -> Option<Vec<u8>> {
        let Explained { count, shares, .. } =
            Solver::new().explain(&Mod32::CONTEST, &input[0].numbers).ok()?;
        let shares = shares.ok().filter(|shares| shares.len() <= MOST_SETS)?;
        let heading =
            format!("Mod 998244353, there are {} boards, and these are lost:\n", count.total);
        let mut text = heading.into_bytes();
        write_shares(&mut text, &shares).ok()?;
        Some(text)
    }
}
