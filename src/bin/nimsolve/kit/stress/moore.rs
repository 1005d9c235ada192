//! `moore stress`.

use std::io::{self, Write};
use std::num::NonZero;

use clap::Args;
use nimsolve::moore::{Rules, Solver};

use super::explain::first_difference;
use super::{Case, Game, Input, Stop, Stress, Test};
use crate::contest::{self, Feed, Judge, MAX_SHOWN, Ruling, write_line};
use crate::failure::Failure;
use crate::kit::generate::moore::{self as generate, Cases, Dealer};
use crate::kit::generate::write_case;
use crate::kit::limits::{Limits, MooreLimits};
use crate::options::Variant;
use crate::{input, solve};

/// The most cases that the evidence covers.
const MOST_CASES: usize = 3;

#[derive(Args)]
#[command(after_help = "Example:
    $ nimsolve moore stress --seed 1 --misere -- nimsolve moore judge 2> explanation.txt
    1
    1 1
    0

The shrunk input goes to standard output, and the explanation to standard error.
Exit codes: 0 no failure found; 1 COMMAND failed; 2 bad usage, or COMMAND cannot start; 3 a limit.")]
pub struct MooreStress {
    #[command(flatten)]
    stress: Stress,
    /// COMMAND follows each First with the heaps after a winning move
    #[arg(long)]
    moves: bool,
    #[command(flatten)]
    limits: MooreLimits,
    #[command(flatten)]
    variant: Variant,
}

impl MooreStress {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let limits = self.limits.get();
        let (k, moves) = (limits.k, self.moves);
        let rules = self.variant.rules(k.unwrap_or(NonZero::<u64>::MIN));
        let judge = Judge { rules, k, moves, feed: Feed::File, solver: Solver::new() };
        let game = |seed| Moore { seed, limits, dealer: Dealer::new(seed, rules, limits), judge };
        self.stress.run(limits, game, out)
    }
}

struct Moore {
    seed: u64,
    limits: Limits,
    dealer: Dealer,
    judge: Judge,
}

impl Moore {
    fn rules(&self, case: &Case) -> Rules {
        let rules = self.judge.rules;
        Rules { k: case.k.and_then(NonZero::new).unwrap_or(rules.k), ..rules }
    }
}

fn collect(cases: impl Cases, limits: Limits) -> Result<Input, Failure> {
    let cases = cases.map(|case| {
        let case = case?;
        Ok(Case { k: case.written_k(limits), numbers: case.heaps })
    });
    cases.collect()
}

impl Game for Moore {
    const LEAST: u64 = 0;

    fn random(&mut self, limits: Limits) -> Result<Input, Failure> {
        self.dealer.max = limits.max;
        collect(generate::mixed(&mut self.dealer, limits.cases, limits.size, limits.total), limits)
    }

    fn suite(
        &mut self,
        mut add: impl FnMut(&mut Self, &str, Input) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let (limits, mut dealer) =
            (self.limits, Dealer::new(self.seed, self.judge.rules, self.limits));
        generate::each_test(&mut dealer, limits, |name, cases| {
            add(self, name, collect(cases, limits)?)
        })?;
        dealer.reach.report();
        Ok(())
    }

    fn is_in_reach(&self, input: &Input) -> bool {
        input.iter().all(|case| self.dealer.reach.holds(&self.rules(case), &case.numbers))
    }

    fn test(&mut self, cases: &Input) -> Result<Test, Failure> {
        let (mut input, mut answer) = (Vec::new(), Vec::new());
        write_line(&mut input, &[cases.len() as u64])?;
        cases.iter().try_for_each(|case| write_case(&mut input, case.k, &case.numbers))?;
        self.judge
            .run(&input[..], &mut answer)
            .map_err(|error| Failure::judging("input", error))?;
        Ok(Test { input, answer })
    }

    fn mistake(&mut self, test: &Test, output: &[u8]) -> Result<Option<String>, Failure> {
        let Judge { rules, k, moves: true, ref mut solver, .. } = self.judge else {
            let Some(mistake) = first_difference(&test.answer, output) else { return Ok(None) };
            let has_moves = output.starts_with(b"First") && output.iter().any(u8::is_ascii_digit);
            let advice = if has_moves { "; if it prints moves, give stress --moves" } else { "" };
            return Ok(Some(mistake + advice));
        };
        let ruling =
            contest::check(&test.input[..], input::decode(output), io::empty(), rules, k, solver);
        Ok(match ruling.map_err(|error| Failure::judging("input", error))? {
            Ruling::Accepted { .. } => None,
            Ruling::Wrong { case, reason } => Some(format!("case {case}: {reason}")),
            Ruling::Malformed(error) | Ruling::BadAnswer(error) => {
                Some(Failure::input("output", &error).message)
            }
        })
    }

    fn evidence(&mut self, input: &Input) -> Option<Vec<u8>> {
        if input.len() > MOST_CASES || input.iter().any(|case| case.numbers.len() > MAX_SHOWN) {
            return None;
        }
        let mut text = Vec::new();
        for (number, case) in (1..).zip(input) {
            write!(text, "{}Case {number}: ", if number > 1 { "\n" } else { "" }).ok()?;
            let rules = self.rules(case);
            solve::moore::describe(&mut self.judge.solver, &rules, &case.numbers, &mut text)
                .ok()?;
        }
        Some(text)
    }
}
