//! Holds the library's own verdicts, moves and counts to the referee.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::num::NonZero;
use std::{format, vec, vec::Vec};

use super::error::AuditError;
use super::proved;
use super::referee::{Board, Outcome, Referee};
use crate::modulo::solver::Solver;
use crate::modulo::table::generate::losing_sets_up_to;
use crate::modulo::table::key::WideTwelves;
use crate::modulo::{count::count, solve};
use crate::ring::{Count, Mod32, Mod64};
use crate::{Error, Winner};

/// The referee solves every set of this many multiples of 12, which is one more than the table has.
pub const MULTIPLES: u32 = 17;

/// How many of the library's answers an audit found right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answers {
    /// The boards whose verdict, winning move and longest defence were checked.
    pub boards: usize,
    /// The lists of bounds whose count was checked by enumeration.
    pub counts: usize,
    /// The lists of bounds whose count was checked against `snapshots/counts.snap`, which is proved
    /// in Lean.
    pub proved_counts: usize,
    /// The number of bounds in the longest of the proved lists.
    pub longest_list: usize,
}

/// `twelves` is the referee's outcome for each set of [`MULTIPLES`], by mask.
pub fn audit(referee: &mut Referee, twelves: &[Outcome]) -> Result<Answers, AuditError> {
    let mut audit = Audit { solver: Solver::new(), boards: 0, lost: BTreeSet::new() };
    for board in subsets(1).chain(subsets(4)).chain(pairs(1, 205)) {
        audit.board(referee, &board)?;
    }
    let mut lost_twelves = Vec::new();
    for (set, truth) in (0..).map(WideTwelves).zip(twelves) {
        if truth.is_lost() {
            lost_twelves.push(set);
        }
        // Every lost set, and a sample of the won ones.
        if truth.is_lost() || set.0 % 13 == 0 {
            audit.board(referee, &Vec::from_iter(set.numbers()))?;
        }
    }
    let mut wide_referee = Referee::<{ 624 / 48 }>::new();
    for board in pairs(12, 624) {
        audit.board(&mut wide_referee, &board)?;
    }

    if losing_sets_up_to(12 * u64::from(MULTIPLES)).into_iter().flatten().ne(lost_twelves) {
        return Err(AuditError::WrongAnswer(
            "the list of losing sets past the table is wrong".into(),
        ));
    }
    let bounds = bounds();
    bounds.iter().try_for_each(|bounds| audit.count(bounds))?;
    let proved = proved::audit(proved::SNAPSHOT)?;
    Ok(Answers {
        boards: audit.boards,
        counts: bounds.len(),
        proved_counts: proved.count,
        longest_list: proved.longest,
    })
}

/// Every set of the first 13 multiples of `step`.
fn subsets(step: u64) -> impl Iterator<Item = Vec<u64>> {
    let members = move |mask: u16| (0..13).filter(move |bit| mask >> bit & 1 == 1);
    (0..1 << 13).map(move |mask| members(mask).map(|bit| step * (bit + 1)).collect())
}

/// Every pair of multiples of `step` up to `top`, as a board that has a zero and is not sorted.
fn pairs(step: u64, top: u64) -> impl Iterator<Item = Vec<u64>> {
    (1..=top / step).flat_map(move |b| (1..b).map(move |a| vec![step * b, 0, step * a]))
}

/// Bounds on each side of every edge of the count. Every lost board under them is one that the
/// audit has met: directly if they are small or few, and otherwise by the closed form.
fn bounds() -> Vec<Vec<u64>> {
    let small = [0, 1, 2, 3, 4, 5, 7, 8, 9, 11, 12, 13];
    let edges = small.into_iter().chain([23, 24, 25, 191, 192, 193, 203, 204, 205]);
    let mut all = vec![vec![], vec![503, 503], vec![504, 504], vec![100, 624], vec![624]];
    for a in edges.clone() {
        all.extend([vec![a], vec![a; 12]]);
        for b in edges.clone() {
            // Twelve bounds that climb evenly from `a` to `b`.
            let stairs = (0..12).map(|step| (a * step + b * (11 - step)) / 11);
            all.extend([vec![a, b], vec![a, b, b]]);
            all.extend((a < b && a >= 12).then(|| stairs.collect()));
        }
    }
    all
}

struct Audit {
    solver: Solver,
    boards: usize,
    /// The sets that the referee has found lost, each ascending.
    lost: BTreeSet<Vec<u64>>,
}

impl Audit {
    fn board<const WORDS: usize>(
        &mut self,
        referee: &mut Referee<WORDS>,
        numbers: &[u64],
    ) -> Result<(), AuditError> {
        let board = Board::of(numbers.iter().map(|&number| number as u16));
        let truth = referee.outcome(board);
        let mut wins = |modulus: Option<u64>| match modulus {
            Some(m) => {
                (1..=board.largest().into()).contains(&m)
                    && referee.outcome(board.after(m as u16)).is_lost()
            }
            None => truth.is_lost() || board.largest() == 0,
        };
        let solution = self.solver.solve(numbers);
        if !solution.is_ok_and(|it| {
            (it.winner == Winner::Second) == truth.is_lost() && wins(it.winning_move)
        }) {
            return Err(wrong("solution of", numbers, &solution, &truth));
        }

        // The calls that need no allocator must say the same, or that the board is past the table.
        let in_reach = numbers.iter().any(|n| n % 12 != 0) || numbers.iter().all(|&n| n <= 192);
        let defence = truth.modulus.filter(|_| truth.is_lost()).map(|m| (m, truth.plies));
        let right = solution.map(|it| (it.winner, it.winning_move, defence));
        let right = if in_reach { right } else { Err(Error::PastTable) };
        let given = solve::winner(numbers).and_then(|winner| {
            let defence = solve::longest_defence(numbers)?.map(|it| (it.modulus.into(), it.plies));
            Ok((winner, solve::winning_move(numbers)?, defence))
        });
        if given != right {
            return Err(wrong("verdict, move and defence of", numbers, &given, &right));
        }
        self.boards += 1;
        self.lost.extend(truth.is_lost().then(|| board.numbers().map(u64::from).collect()));
        Ok(())
    }

    fn count(&mut self, bounds: &[u64]) -> Result<(), AuditError> {
        let second = self.lost.iter().map(|set| boards_that_show(set, bounds)).sum::<u128>();
        let total = bounds.iter().map(|&bound| u128::from(bound)).product::<u128>();
        let right = Count { total, first: total - second, second };

        let wide = self.solver.count(&Mod64(NonZero::<u64>::MAX), bounds);
        compare(bounds, wide, &right, |number| (number % u128::from(u64::MAX)) as u64)?;
        if bounds.iter().all(|&bound| bound < 204) {
            let narrow = count(&Mod32::CONTEST, bounds);
            compare(bounds, narrow, &right, |number| {
                (number % u128::from(Mod32::CONTEST.0.get())) as u32
            })?;
        }
        #[cfg(feature = "bigint")]
        compare(bounds, self.solver.count(&crate::ring::Exact, bounds), &right, Into::into)?;
        Ok(())
    }
}

/// `reduce` takes an exact number into the ring that `given` was counted in.
fn compare<N: Debug + PartialEq>(
    bounds: &[u64],
    given: Result<Count<N>, Error>,
    right: &Count<u128>,
    reduce: impl Fn(u128) -> N,
) -> Result<(), AuditError> {
    let [total, first, second] = [right.total, right.first, right.second].map(reduce);
    let right = Count { total, first, second };
    if given.as_ref() == Ok(&right) {
        return Ok(());
    }
    Err(wrong("count under", bounds, &given, &right))
}

/// Fills the places one at a time, and keeps the ways to have used each subset of `set` so far.
fn boards_that_show(set: &[u64], bounds: &[u64]) -> u128 {
    if set.len() > bounds.len() || set.last() > bounds.iter().max() {
        return 0;
    }
    let mut ways = vec![0u64; 1 << set.len()];
    ways[0] = 1;
    for bound in bounds {
        let (allowed, mut next) =
            (set.partition_point(|number| number <= bound), vec![0; ways.len()]);
        for (used, &ways) in ways.iter().enumerate().filter(|(_, ways)| **ways > 0) {
            (0..allowed).for_each(|member| next[used | 1 << member] += ways);
        }
        ways = next;
    }
    ways[ways.len() - 1].into()
}

fn wrong(what: &str, numbers: &[u64], given: &dyn Debug, right: &dyn Debug) -> AuditError {
    AuditError::WrongAnswer(format!(
        "the {what} {numbers:?} is given as {given:?}, but the referee finds {right:?}"
    ))
}
