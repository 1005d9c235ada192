//! `moore gen`.

mod dealer;
mod lists;
mod plans;
mod reach;

use std::collections::HashSet;
use std::io::Write;
use std::num::NonZero;

use clap::Args;
use nimsolve::Error;
use nimsolve::moore::{Rules, Solver};

use super::{Target, write_case};
use crate::contest::{write_line, write_verdict};
use crate::failure::Failure;
use crate::kit::limits::{Limits, MooreLimits, given_or};
use crate::options::Variant;
pub use dealer::Dealer;
use plans::{DECK, PLANS, Plan, Spread};

#[derive(Args)]
#[command(after_help = "Example:
    $ nimsolve moore gen --seed 1 --suite moore-tests --misere --cases 100 --size 100
    $ nimsolve moore gen --seed 2 --size 200000 > largest.in

A single input has exactly --cases cases (8 by default), and the longest has --size heaps (6 by
default). The seed picks the kind of each case, and so the size of its heaps.
All the cases together have at most 200000 heaps, or --cases or --size if that is more.")]
pub struct MooreGen {
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    limits: MooreLimits,
    #[command(flatten)]
    variant: Variant,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Case {
    pub rules: Rules,
    pub heaps: Vec<u64>,
}

impl Case {
    /// The k, unless the limits fix it for the whole input.
    pub fn written_k(&self, limits: Limits) -> Option<u64> {
        limits.k.is_none().then_some(self.rules.k.get())
    }
}

/// The cases of one input. Each is made only when it is about to be written.
pub trait Cases: ExactSizeIterator<Item = Result<Case, Error>> {}

impl<I: ExactSizeIterator<Item = Result<Case, Error>>> Cases for I {}

impl MooreGen {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let limits = self.limits.get();
        let (seed, suite) = self.target.open(limits)?;
        let mut dealer = Dealer::new(seed, self.variant.rules(NonZero::<u64>::MIN), limits);
        if let Some(mut suite) = suite {
            let mut solver = Solver::new();
            each_test(&mut dealer, limits, |name, cases| {
                suite.add(name, |input, answer| {
                    write(input, cases, limits, |Case { rules, heaps }| {
                        Ok(write_verdict(answer, solver.winner(rules, heaps)?)?)
                    })
                })
            })?;
            suite.finish()?;
        } else {
            let longest = given_or(self.limits.size, room_for_k(6, limits));
            let count = given_or(self.limits.cases, 8.min(limits.total - longest + 1));
            write(out, mixed(&mut dealer, count, longest, limits.total), limits, |_| Ok(()))?;
            out.flush()?;
        }
        dealer.reach.report();
        Ok(())
    }
}

/// Calls `add` with the name and the cases of each test of a suite.
pub fn each_test<E>(
    dealer: &mut Dealer,
    limits: Limits,
    mut add: impl FnMut(&str, &mut dyn Cases) -> Result<(), E>,
) -> Result<(), E> {
    let one_take = dealer.rules.max_take.map_or(limits.max, |take| limits.max.min(take.get()));
    for (name, list) in lists::lists(one_take, limits.k) {
        let cases = select(dealer, limits, list);
        if !cases.is_empty() {
            add(name, &mut cases.into_iter().map(Ok))?;
        }
    }
    PLANS.into_iter().try_for_each(|plan| add(plan.name, &mut follow(dealer, limits, plan)))
}

/// `count` cases of all kinds, with at most `longest` heaps each and `total` in all.
pub fn mixed(dealer: &mut Dealer, count: u64, longest: u64, total: u64) -> impl Cases {
    deal(dealer, plans::mixed("", longest), count, total)
}

/// `len`, raised to 2k + 2 if k is fixed, and then lowered to fit the limits. Shorter cases would
/// all be settled by the simplest formulas.
fn room_for_k(len: u64, limits: Limits) -> u64 {
    let past_formulas = limits.k.map_or(0, |k| k.get().saturating_add(1).saturating_mul(2));
    len.max(past_formulas).min(limits.size)
}

/// The cases of one of a suite's inputs.
fn follow(dealer: &mut Dealer, limits: Limits, plan: Plan) -> impl Cases {
    let longest = room_for_k(plan.longest, limits);
    let (count, longest) = match plan.spread {
        Spread::Roomy => (limits.cases.min(limits.total / longest), longest),
        Spread::Crowded => (limits.cases, longest),
        Spread::Uniform => (limits.cases, longest.min(limits.total / limits.cases)),
    };
    deal(dealer, Plan { longest, ..plan }, count, limits.total)
}

/// Deals `count` cases, with at least one heap each and at most `total` heaps in all.
fn deal(dealer: &mut Dealer, plan: Plan, count: u64, total: u64) -> impl Cases {
    let (mut deck, mut heaps_left) = (Vec::new(), total);
    (0..count as usize).map(move |index| {
        let lead = plan.lead.filter(|_| index % 2 == 0 || plan.spread == Spread::Uniform);
        if deck.is_empty() {
            deck.extend(DECK);
            dealer.dice.shuffle(&mut deck);
        }
        let card = lead.unwrap_or_else(|| deck.remove(0));
        let cases_left = count - index as u64;
        let room = plan.longest.min(heaps_left - (cases_left - 1));
        // A case uses about half of the heaps that it is offered, so it is offered twice its share.
        let share = room.min((2 * heaps_left).div_ceil(cases_left));
        let len = match (index, lead) {
            (0, _) => room,
            (_, Some(_)) => share.min(heaps_left / cases_left),
            (_, None) => dealer.len(card, share),
        };
        heaps_left -= len;
        dealer.deal(card, len)
    })
}

/// The listed cases that are within the limits and in reach, in their order. If there are too many
/// for one input, a random choice of them.
fn select(dealer: &mut Dealer, limits: Limits, list: lists::List) -> Vec<Case> {
    let mut seen = HashSet::new();
    let cases = list.into_iter().filter_map(|(k, heaps)| {
        let rules = Rules { k: limits.k.or(NonZero::new(k))?, ..dealer.rules };
        let fits = heaps.len() as u64 <= limits.size && heaps.iter().all(|&it| it <= limits.max);
        let in_reach = fits && dealer.reach.holds(&rules, &heaps);
        Some(Case { rules, heaps }).filter(|case| in_reach && seen.insert(case.clone()))
    });
    let mut cases: Vec<_> = cases.enumerate().collect();
    dealer.dice.shuffle(&mut cases);
    cases.truncate(limits.cases as usize);
    let mut heaps = 0;
    cases.retain(|(_, case)| {
        heaps += case.heaps.len() as u64;
        heaps <= limits.total
    });
    cases.sort_unstable_by_key(|&(place, _)| place);
    cases.iter().for_each(|(_, case)| dealer.reach.record(&case.rules, &case.heaps));
    cases.into_iter().map(|(_, case)| case).collect()
}

/// Writes an input, and calls `written` with each case.
fn write(
    out: &mut impl Write,
    cases: impl Cases,
    limits: Limits,
    mut written: impl FnMut(&Case) -> Result<(), Failure>,
) -> Result<(), Failure> {
    write_line(out, &[cases.len() as u64])?;
    for case in cases {
        let case = case?;
        write_case(out, case.written_k(limits), &case.heaps)?;
        written(&case)?;
    }
    Ok(())
}
