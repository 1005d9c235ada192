//! Wrong solutions to Modulo Nim, each a right one with one [`Bug`]. They share no code with the
//! product, and find the losing sets from the rules.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{Test, numbers, single, suite};
use Bug::*;

const P: i64 = 998_244_353;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    None,
    CountsLosses,
    OtherModulus,
    /// Compares the least bound with the second number where the first belongs.
    Edge(u64, u64),
    /// Counts the bounds from here up as those that allow an 8.
    EightsFrom(u64),
    ForgetsFoursAndEights,
    AllFoursLose,
    AllEightsLose,
    NeedsTwoEights,
    /// With no bound that allows an 8, it still takes off the board of all 8s.
    AlwaysSomeEight,
    LeastIsFirst,
    LeastSkipsFirst,
    LeastSkipsLast,
    /// Adds this to each bound before dividing by 12.
    Step(i64),
    TableStopsBelowLargestBound,
    LargestSet(u32),
    SetsSmallerThanN,
    /// Leaves out the losing set with this index.
    Forgets(usize),
    OneBoundWinsAllButOne,
    OneBoundLosesTwo,
    OneBoundOfTwoWins,
    ArrayOneShort,
    BoundsInSignedBytes,
    ProductUnreduced,
    ProductIn32Bits,
    ProductInDouble,
    ShiftIn32Bits,
    ShiftIn64Bits,
    PowerInDouble,
    /// Does not mend a negative difference when it takes off this part last.
    Negative(Part),
    /// The same, in a branch of its own for when no multiple of 12 can show.
    NegativeBelow12(Part),
    AddsPOnce,
    LeavesP,
    LeavesPFrom12,
    NoLastReduction,
}

/// The parts of the number of lost boards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    OnesAndTwos,
    FoursAndEights,
    Twelves,
}

#[rustfmt::skip]
pub const BUGS: &[Bug] = &[
    CountsLosses, OtherModulus, Edge(2, 1), Edge(2, 3), Edge(4, 3), Edge(4, 5), Edge(8, 7),
    Edge(8, 9), Edge(12, 11), Edge(12, 13), EightsFrom(7), EightsFrom(9), AllFoursLose,
    AllEightsLose, NeedsTwoEights, AlwaysSomeEight, LeastIsFirst, LeastSkipsFirst, LeastSkipsLast,
    Step(-1), Step(1), TableStopsBelowLargestBound, LargestSet(0), LargestSet(2), LargestSet(9),
    SetsSmallerThanN, OneBoundWinsAllButOne, OneBoundLosesTwo, OneBoundOfTwoWins, ArrayOneShort,
    BoundsInSignedBytes, ProductUnreduced, ProductIn32Bits, ProductInDouble, ShiftIn32Bits,
    ShiftIn64Bits, PowerInDouble, Negative(Part::OnesAndTwos), Negative(Part::FoursAndEights),
    Negative(Part::Twelves), NegativeBelow12(Part::OnesAndTwos),
    NegativeBelow12(Part::FoursAndEights), AddsPOnce, LeavesP, LeavesPFrom12, NoLastReduction,
    ForgetsFoursAndEights,
];

/// The losing sets of multiples of 12, where bit i stands for 12(i + 1).
static LOSING: LazyLock<Vec<u32>> = LazyLock::new(|| {
    fn loses(board: Vec<u8>, known: &mut HashMap<Vec<u8>, bool>) -> bool {
        if board.iter().any(|number| number % 12 != 0) {
            return matches!(board[..], [1] | [2] | [4, 8]);
        }
        let Some(&largest) = board.last() else { return false };
        if let Some(&lost) = known.get(&board) {
            return lost;
        }
        let lost = (1..=largest).all(|modulus| {
            let mut after: Vec<_> = board.iter().map(|number| number % modulus).collect();
            after.retain(|&number| number > 0);
            after.sort();
            after.dedup();
            !loses(after, known)
        });
        known.insert(board, lost);
        lost
    }
    let board = |set: u32| (0..16).filter(|i| set >> i & 1 == 1).map(|i| 12 * i + 12).collect();
    let mut known = HashMap::new();
    (1..1 << 16).filter(|&set| loses(board(set), &mut known)).collect()
});

/// The boards that show exactly `set`, where the i-th number has `choices[i]` multiples of 12.
fn boards_showing(set: u32, choices: &[u32], p: i64) -> i64 {
    // By the members shown so far. In ascending order, each bound allows all that the last did.
    let mut ways = [0; 12];
    ways[0] = 1;
    for &choices in choices {
        let allowed = i64::from((set & ((1 << choices) - 1)).count_ones());
        for shown in (1..12).rev() {
            let new = ways[shown - 1] * (allowed + 1 - shown as i64).max(0);
            ways[shown] = (ways[shown] * shown as i64 + new) % p;
        }
        ways[0] = 0;
    }
    ways[set.count_ones() as usize]
}

pub fn solve(bug: Bug, bounds: &[u64]) -> i64 {
    let p = if bug == OtherModulus { 1_000_000_007 } else { P };
    let bounds = if bug == ArrayOneShort { &bounds[..bounds.len().min(199)] } else { bounds };
    match (bug, bounds) {
        (OneBoundWinsAllButOne, &[bound]) => return bound as i64 - 1,
        (OneBoundLosesTwo, &[bound]) => return bound as i64 - 2,
        (OneBoundOfTwoWins, &[2]) => return 1,
        _ => {}
    }
    let total = bounds.iter().fold(1i64, |total, &bound| match bug {
        BoundsInSignedBytes => total * i64::from(bound as i8) % p,
        ProductUnreduced => total.wrapping_mul(bound as i64),
        ProductIn32Bits => i64::from((total as i32).wrapping_mul(bound as i32)) % p,
        ProductInDouble => (total as f64 * bound as f64) as i64,
        _ => total * bound as i64 % p,
    }) % p;

    let seen = match bug {
        LeastIsFirst => &bounds[..1],
        LeastSkipsFirst if bounds.len() > 1 => &bounds[1..],
        LeastSkipsLast if bounds.len() > 1 => &bounds[..bounds.len() - 1],
        _ => bounds,
    };
    let all_reach = |edge| {
        let edge = if let Edge(right, wrong) = bug
            && right == edge
        {
            wrong
        } else {
            edge
        };
        seen.iter().all(|&bound| bound >= edge)
    };
    let eights_from = if let EightsFrom(bound) = bug { bound } else { 8 };
    let eights = bounds.iter().filter(|&&bound| bound >= eights_from).count() as u32;
    let power = match bug {
        ShiftIn32Bits => 1i32.wrapping_shl(eights).into(),
        ShiftIn64Bits => 1i64.wrapping_shl(eights),
        PowerInDouble => 2f64.powi(eights as i32) as i64,
        _ => (0..eights).fold(1, |power, _| 2 * power % p),
    } % p;
    let all_eights = all_reach(8) && bug != AllEightsLose || bug == AlwaysSomeEight && eights == 0;
    let fours = match all_reach(4) && !(bug == NeedsTwoEights && eights < 2) {
        _ if bug == ForgetsFoursAndEights => 0,
        true => power - i64::from(bug != AllFoursLose) - i64::from(all_eights),
        false => 0,
    };
    let twelves = if all_reach(12) { lost_twelves(bug, bounds, p) } else { 0 };
    let parts = [1 + i64::from(all_reach(2)), fours, twelves];

    let lost: i64 = parts.iter().sum();
    let answer = (total - lost).rem_euclid(p);
    let unmended = |part: Part| (answer + parts[part as usize]) % p - parts[part as usize];
    match bug {
        CountsLosses => lost % p,
        Negative(part) if all_reach(12) => unmended(part),
        NegativeBelow12(part) if !all_reach(12) => unmended(part),
        AddsPOnce => (total - lost + p) % p,
        LeavesP if answer == 0 && bounds.len() > 1 => p,
        LeavesPFrom12 if answer == 0 && all_reach(12) => p,
        NoLastReduction => total - lost % p + p,
        _ => answer,
    }
}

fn lost_twelves(bug: Bug, bounds: &[u64], p: i64) -> i64 {
    let nudge = if let Step(nudge) = bug { nudge } else { 0 };
    let mut choices: Vec<_> = bounds.iter().map(|&it| ((it as i64 + nudge) / 12) as u32).collect();
    choices.sort();
    if let Edge(12, _) = bug {
        choices[0] = choices[0].max(1);
    }
    let counted = |&(index, &set): &(usize, &u32)| match bug {
        Forgets(forgotten) => index != forgotten,
        LargestSet(size) => set.count_ones() <= size,
        SetsSmallerThanN => (set.count_ones() as usize) < bounds.len(),
        TableStopsBelowLargestBound => set >> ((bounds.iter().max().unwrap() - 1) / 12) == 0,
        _ => true,
    };
    let sets = LOSING.iter().enumerate().filter(counted);
    sets.map(|(_, &set)| boards_showing(set, &choices, p)).sum::<i64>() % p
}

fn defeats(tests: &[Test], bug: Bug) -> bool {
    tests.iter().any(|test| format!("{}\n", solve(bug, &numbers(&test.input)[1..])) != test.answer)
}

#[track_caller]
fn assert_defeats(tests: &[Test], bugs: impl Iterator<Item = Bug>, about: &str) {
    assert!(!defeats(tests, None), "{about}");
    let survivors: Vec<_> = bugs.filter(|&bug| !defeats(tests, bug)).collect();
    assert_eq!(survivors, [], "{about}");
}

#[test]
fn a_suite_defeats_every_wrong_solution() {
    assert_eq!(LOSING.len(), 265);
    for seed in 0..4 {
        let options = format!("--seed {seed}");
        assert_defeats(&suite("modulo", &options), BUGS.iter().copied(), &options);
    }
}

#[test]
fn every_losing_set_matters() {
    let mut tests = suite("modulo", "--seed 9");
    tests.retain(|test| test.name.ends_with("sample-3") || test.name.ends_with("largest"));
    assert_defeats(&tests, (0..LOSING.len()).map(Forgets), "");
}

#[test]
fn a_subtask_with_few_bounds_still_has_a_negative_difference() {
    let tests = suite("modulo", "--seed 0 --size 7");
    assert_defeats(&tests, [Negative(Part::Twelves)].into_iter(), "");
}

#[test]
fn fifty_single_files_defeat_every_wrong_solution() {
    for start in [0, u64::MAX - 49] {
        let file = |index| single("modulo", &format!("--seed {}", start + index), "");
        let tests: Vec<_> = (0..50).map(file).collect();
        assert_defeats(&tests, BUGS.iter().copied(), &tests[0].name);
    }
}
