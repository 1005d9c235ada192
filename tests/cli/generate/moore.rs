//! Checks that `moore gen` defeats each of the wrong solutions.

use std::collections::BTreeSet;

use super::moore_right::{Game, Solution, above, balanced, mapped};
use super::moore_wrong::{self as wrong, Slip, Verdict, winning_move};
use super::{Test, numbers, single, suite};
use crate::{run, run_among};

pub const PLAIN: Game = Game { k: 1, misere: false, max_take: None, exactly: false };
/// More operations than any time limit allows for one input.
const TOO_SLOW: u64 = 5_000_000_000;

/// Each variant's options and rules, the mistakes that a stress test finds, and the rarer ones.
pub const VARIANTS: [(&str, Game, &[Verdict], &[Verdict]); 3] = [
    ("--misere", Game { misere: true, ..PLAIN }, wrong::MISERE, wrong::RARE_MISERE),
    ("--max-take 3", Game { max_take: Some(3), ..PLAIN }, wrong::MAX_TAKE, &[]),
    ("--exactly", Game { exactly: true, ..PLAIN }, wrong::EXACTLY, wrong::RARE_EXACTLY),
];

struct Case {
    k: u64,
    heaps: Vec<u64>,
    lost: bool,
}

/// The cases of each test, once the right solution has agreed with the answers.
fn read(tests: &[Test], game: Game, fixed_k: Option<u64>) -> Vec<Vec<Case>> {
    let mut right = Solution::default();
    let mut read = |test: &Test| {
        let lines: Vec<_> = test.input.lines().skip(1).map(numbers).collect();
        assert_eq!(lines.len(), 2 * test.answer.lines().count());
        let cases = lines.chunks(2).zip(test.answer.lines()).map(|(lines, verdict)| {
            let (k, heaps) = (fixed_k.unwrap_or_else(|| lines[0][1]), lines[1].clone());
            let lost = right.is_lost(Game { k, ..game }, &heaps);
            assert_eq!(lost, verdict == "Second", "{}: k = {k}, {heaps:?}", test.name);
            Case { k, heaps, lost }
        });
        cases.collect()
    };
    tests.iter().map(&mut read).collect()
}

/// The names of the solutions that pass every case.
fn survivors(files: &[Vec<Case>], solutions: &[&[Verdict]]) -> Vec<&'static str> {
    let passes = |(_, says_lost): &&Verdict| {
        files
            .iter()
            .flatten()
            .all(|it| says_lost(it.k, &it.heaps).is_none_or(|lost| lost == it.lost))
    };
    solutions.iter().copied().flatten().filter(passes).map(|(name, _)| *name).collect()
}

fn leaks_that_pass(files: &[Vec<Case>]) -> Vec<&'static str> {
    let passes = |(_, says_lost): &&wrong::Leak| {
        let mut pairs = files.iter().flat_map(|cases| cases.windows(2));
        pairs.all(|pair| says_lost(pair[1].k, &pair[1].heaps, &pair[0].heaps) == pair[1].lost)
    };
    wrong::LEAKS.iter().filter(passes).map(|(name, _)| *name).collect()
}

fn slow_ones_that_pass(files: &[Vec<Case>]) -> Vec<&'static str> {
    let passes = |(_, cost): &&wrong::Cost| {
        files.iter().rev().all(|cases| {
            let mut longest = 0;
            let costs = cases.iter().map(|case| {
                longest = longest.max(case.heaps.len() as u64);
                cost(case.k, &case.heaps, longest)
            });
            costs.sum::<u64>() < TOO_SLOW
        })
    };
    wrong::SLOW.iter().filter(passes).map(|(name, _)| *name).collect()
}

/// Finds a case that the move gets wrong, and has `check` confirm it.
fn check_rejects(files: &[Vec<Case>], slip: Slip) -> bool {
    let line = |numbers: &[u64]| numbers.iter().map(|it| format!("{it} ")).collect::<String>();
    files.iter().flatten().filter(|case| !case.lost).any(|Case { k, heaps, .. }| {
        let after = winning_move(slip, *k, heaps);
        if (Game { k: *k, ..PLAIN }).allows(heaps, &after) && balanced(*k, &after) {
            return false;
        }
        let input = format!("1\n{} {k}\n{}", heaps.len(), line(heaps));
        let output = format!("First\n{}", line(&after));
        run_among(&[("in", &input), ("out", &output)], "moore check in out").0.code == 1
    })
}

#[test]
fn a_suite_defeats_every_wrong_solution() {
    for seed in 0..3 {
        let tests = suite("moore", &format!("--seed {seed}"));
        // No input has more than 4,400,007 bytes.
        let most = tests.iter().find(|test| test.name.ends_with("most-cases")).unwrap();
        assert!(
            most.input.len() > 4_250_000 && BTreeSet::from_iter(most.input.lines()).len() > 70_000
        );
        assert!(most.answer.matches("Second").count() > 10_000);
        let files = read(&tests, PLAIN, None);
        let verdicts = [wrong::USUAL, wrong::SHORT, wrong::RARE, wrong::WRAPPED, wrong::FLOATING];
        let verdicts = survivors(&files, &verdicts);
        let passed = [verdicts, leaks_that_pass(&files), slow_ones_that_pass(&files)].concat();
        assert!(passed.is_empty(), "seed {seed}: {passed:?}");
        for &slip in wrong::SLIPS {
            assert!(check_rejects(&files, slip), "seed {seed}: {slip:?}");
        }
        for bit in 0..60 {
            let skips = |case: &Case| balanced(case.k, &mapped(&case.heaps, |it| it & !(1 << bit)));
            assert!(files[3..].iter().flatten().any(|case| skips(case) != case.lost), "bit {bit}");
        }
        assert_eq!(files.iter().map(Vec::len).max(), Some(100_000));
        assert!(seed > 0 || !check_rejects(&files, Slip::None));
    }
}

#[test]
fn a_suite_without_k_defeats_those_that_its_k_can_show() {
    let files = read(&suite("moore", "--seed 0 -k 2"), PLAIN, Some(2));
    let passed = survivors(&files, &[wrong::USUAL, wrong::SHORT, wrong::RARE, wrong::WRAPPED]);
    assert_eq!([passed, leaks_that_pass(&files)].concat(), wrong::NEED_OTHER_K);
}

#[test]
fn a_variants_suite_defeats_its_usual_mistakes() {
    for (options, game, short, rare) in VARIANTS {
        let files = read(&suite("moore", &format!("--seed 0 {options}")), game, None);
        assert_eq!(survivors(&files, &[wrong::USUAL, short, rare]), [""; 0], "{options}");
        for (seed, k) in [(1, None), (2, Some(2)), (3, Some(3))] {
            let layout = k.map_or(String::new(), |k| format!("-k {k}"));
            let options = format!("--seed {seed} --cases 300 --size 12 {layout} {options}");
            let files = read(&suite("moore", &options), game, k);
            assert_eq!(survivors(&files, &[short]), [""; 0], "{options}");
        }
    }
}

/// The cases that need a search with `--max-take`.
fn searched(tests: &[Test], take: u64) -> Vec<Case> {
    let cases = tests.iter().flat_map(|test| {
        let lines: Vec<_> = test.input.lines().skip(1).map(numbers).collect();
        let case = |(lines, verdict): (&[Vec<u64>], _)| Case {
            k: lines[0][1],
            heaps: lines[1].clone(),
            lost: verdict == "Second",
        };
        Vec::from_iter(lines.chunks(2).zip(test.answer.lines()).map(case))
    });
    cases
        .filter(|it| it.k > 1 && above(&it.heaps, 0) > it.k + 1 && above(&it.heaps, take) > 0)
        .collect()
}

#[test]
fn small_limits_are_searched_throughout() {
    let cases =
        searched(&suite("moore", "--seed 1 --max-take 3 --size 5 --max 30 --cases 1000"), 3);
    for most in 3..30 {
        // This solution searches up to `most`, and takes larger heaps mod L + 1.
        let is_wrong = |it: &Case| {
            above(&it.heaps, most) > 0
                && balanced(it.k, &mapped(&it.heaps, |heap| heap % 4)) != it.lost
        };
        assert!(cases.iter().any(is_wrong), "{most}");
    }
    assert!(cases.iter().any(|case| above(&case.heaps, 20) == 5));
}

#[test]
fn larger_limits_get_a_note_on_how_high_the_search_goes() {
    let note = |options: &str| run(&format!("moore gen --seed 1 --cases 500 {options}"), "").err;
    for options in [
        "",
        "--misere",
        "--max-take 3 -k 1",
        "--max-take 3 --size 3",
        "--exactly --size 4",
        "--max-take 9 --max 9",
        "--max-take 3 --size 5 --max 30",
    ] {
        assert_eq!(note(options), "", "{options}");
    }
    assert!(note("--max-take 100000").ends_with("so no case needs a search\n"));
    assert!(note("--exactly --size 5").contains("searched cases have up to 5 heaps"));
    let options = "--max-take 3 --size 7 --max 100";
    let cases =
        searched(&[single("moore", "--seed 1 --cases 500 --size 7 --max 100", "--max-take 3")], 3);
    let most = cases.iter().map(|case| above(&case.heaps, 0)).max().unwrap();
    let largest = cases.iter().flat_map(|case| &case.heaps).max().unwrap();
    assert!(note(options).ends_with(&format!("up to {most} heaps of up to {largest}\n")));
}

#[test]
fn sums_that_wrap_are_defeated_with_any_small_k() {
    let misere = Game { misere: true, ..PLAIN };
    for k in [None, Some(1), Some(2), Some(3), Some(7), Some(100)] {
        let layout = k.map_or(String::new(), |k| format!("-k {k}"));
        for (rules, game, sums) in
            [("", PLAIN, wrong::WRAPPED), ("--misere", misere, wrong::WRAPPED_MISERE)]
        {
            let mut tests =
                suite("moore", &format!("--seed 0 --cases 2000 --size 4000 {layout} {rules}"));
            tests.retain(|test| test.name.ends_with("powers-of-two"));
            assert_eq!(survivors(&read(&tests, game, k), &[sums]), [""; 0], "{layout} {rules}");
        }
    }
}

#[test]
fn floating_point_is_defeated_with_a_large_fixed_k() {
    let files = read(&suite("moore", "--seed 0 -k 190000 --max 1"), PLAIN, Some(190_000));
    assert_eq!(survivors(&files, &[wrong::FLOATING]), ["times the reciprocal"]);
}

fn singles(seeds: u64, options: &str, game: Game) -> Vec<Vec<Case>> {
    let file = |seed| single("moore", &format!("--seed {seed}"), options);
    read(&(0..seeds).map(file).collect::<Vec<_>>(), game, None)
}

#[test]
fn fifty_single_files_defeat_the_mistakes_that_show_on_few_heaps() {
    let files = singles(150, "", PLAIN);
    for files in files.chunks(50) {
        let passed = [survivors(files, &[wrong::SHORT]), leaks_that_pass(files)].concat();
        assert_eq!(passed, [""; 0]);
    }
    let weak = files.chunks(1).filter(|file| !survivors(file, &[wrong::USUAL]).is_empty());
    assert!(weak.count() <= 3);
    for (options, game, short, _) in VARIANTS {
        for files in singles(100, options, game).chunks(50) {
            assert_eq!(survivors(files, &[short]), [""; 0], "{options}");
        }
    }
}
