//! `stress` on the wrong solutions that a suite must defeat. Those are functions, so the command
//! that `stress` runs only passes each input to this process, and its output back.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};

use super::modulo::{self, BUGS, Bug};
use super::moore::{PLAIN, VARIANTS};
use super::moore_right::{Game, Solution, balanced};
use super::moore_wrong::{self as wrong, Slip, Verdict, winning_move};
use super::{numbers, suite};
use crate::{Run, run, shell};

/// Runs `stress` with `solve` as the solution.
fn stress(args: &str, mut solve: impl FnMut(&str) -> String + Send) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    // Each side tells the other when its file is ready. A pipe that was closed could lose a line.
    shell("mkfifo asked answered", folder.path()).prints("");
    let [asked, answered] = ["asked", "answered"]
        .map(|name| File::options().read(true).write(true).open(path(name)).unwrap());
    let relay = "cat > in; echo > asked; read line < answered; exec cat out";
    std::thread::scope(|scope| {
        scope.spawn(|| {
            for _ in
                BufReader::new(&asked).lines().take_while(|line| line.as_ref().unwrap() != "end")
            {
                fs::write(path("out"), solve(&fs::read_to_string(path("in")).unwrap())).unwrap();
                writeln!(&answered).unwrap();
            }
        });
        let script = format!("nimsolve {args} --seed 5 --time-limit 600 -- sh -c '{relay}'");
        let ran = shell(&script, folder.path());
        writeln!(&asked, "end").unwrap();
        ran
    })
}

/// The shrunk input for a solution that must fail.
fn shrunk(game: &str, options: &str, mut solve: impl FnMut(&str) -> String + Send) -> Run {
    let ran = stress(&format!("{game} stress {options}"), &mut solve);
    assert!(ran.code == 1 && ran.err.contains("gave a wrong answer"), "{ran:?}");
    run(&format!("{game} validate"), &ran.out).prints("");
    assert_ne!(run(&format!("{game} judge {options}"), &ran.out).says("\n").out, solve(&ran.out));
    ran
}

fn modulo_solution(bug: Bug) -> impl Fn(&str) -> String {
    move |input| format!("{}\n", modulo::solve(bug, &numbers(input)[1..]))
}

/// A solution that prints what `answer` makes of each case's k and heaps, and the last case's heaps.
fn moore_solution(
    mut answer: impl FnMut(u64, &[u64], &[u64]) -> String,
) -> impl FnMut(&str) -> String {
    move |input| {
        let (lines, mut last) = (Vec::from_iter(input.lines().skip(1).map(numbers)), Vec::new());
        let case = |lines: &[Vec<u64>]| {
            answer(lines[0][1], &lines[1], &std::mem::replace(&mut last, lines[1].clone()))
        };
        lines.chunks(2).map(case).collect()
    }
}

fn verdict(lost: bool) -> String {
    if lost { "Second\n" } else { "First\n" }.into()
}

fn by_rule(game: Game, (_, says_lost): Verdict) -> impl FnMut(&str) -> String {
    let mut right = Solution::default();
    moore_solution(move |k, heaps, _| {
        verdict(says_lost(k, heaps).unwrap_or_else(|| right.is_lost(Game { k, ..game }, heaps)))
    })
}

fn by_leak((_, says_lost): wrong::Leak) -> impl FnMut(&str) -> String {
    moore_solution(move |k, heaps, last| verdict(says_lost(k, heaps, last)))
}

fn by_slip(slip: Slip) -> impl FnMut(&str) -> String {
    moore_solution(move |k, heaps, _| match balanced(k, heaps) {
        true => verdict(true),
        false => {
            let after = winning_move(slip, k, heaps).into_iter().map(|heap| heap.to_string());
            format!("First\n{}\n", Vec::from_iter(after).join(" "))
        }
    })
}

#[test]
fn mistakes_in_modulo_nim_shrink_to_the_fewest_and_lowest_bounds() {
    for (bug, sorted, evidence) in [
        (
            Bug::ForgetsFoursAndEights,
            &[2, 4, 8][..],
            "32 boards, and these are lost:\n{1}: 1\n{2}: 1\n{4, 8}: 1\n",
        ),
        (Bug::LargestSet(0), &[2, 12, 24], "{12, 24}: 1\n"),
        (Bug::OneBoundOfTwoWins, &[1, 2], "Expected:\n  0\nOutput:\n  1\n"),
    ] {
        let ran = shrunk("modulo", "", modulo_solution(bug));
        let mut input = numbers(&ran.out);
        input.sort();
        assert!(input == sorted && ran.err.contains(evidence), "{ran:?}");
    }
}

#[test]
fn mistakes_in_moores_nim_shrink_to_the_fewest_and_lowest_heaps() {
    let xor = shrunk("moore", "", by_rule(PLAIN, wrong::USUAL[1]));
    assert!(["1\n2 2\n1 1\n", "1\n3 2\n1 1 1\n"].contains(&&*xor.out), "{xor:?}");
    assert!(xor.err.contains("every bit column has a multiple of k + 1 = 3 ones"), "{xor:?}");
    assert_eq!(shrunk("moore", "", by_rule(PLAIN, wrong::USUAL[3])).out, "1\n1 1\n1073741824\n");
    assert!(numbers(&shrunk("moore", "", by_leak(wrong::LEAKS[0])).out).starts_with(&[2, 1, 1, 1]));
    let lazy = shrunk("moore", "--moves", by_slip(Slip::EmptiesChosen));
    assert!(lazy.out.len() < 16 && lazy.err.contains("the move is legal, but"), "{lazy:?}");
}

#[test]
fn a_right_solution_passes_small_inputs_first_and_every_test_of_the_suite() {
    let limits = "--cases 50 --size 40 --max 100000";
    let (mut modulo, mut moore) = (modulo_solution(Bug::None), by_slip(Slip::None));
    let solutions: [&mut (dyn FnMut(&str) -> String + Send); 2] = [&mut modulo, &mut moore];
    for ((game, limits, moves), solve) in
        [("modulo", "--size 90", ""), ("moore", limits, "--moves")].into_iter().zip(solutions)
    {
        let [seen, again] = [(); 2].map(|()| {
            let mut seen = Vec::new();
            let ran = stress(&format!("{game} stress --trials 60 {limits} {moves}"), |input| {
                seen.push(input.to_owned());
                solve(input)
            });
            ran.ends(0, "", "No failure. Random inputs: 4");
            seen
        });
        assert!(seen.len() == 60 && seen == again && numbers(&seen[0]).len() <= 5);
        seen.iter().for_each(|input| run(&format!("{game} validate {limits}"), input).prints(""));
        let tests = suite(game, &format!("--seed 5 {limits}"));
        assert!(tests.iter().all(|test| seen[40..].contains(&test.input)));
    }
}

#[test]
#[ignore = "takes minutes; .ci/run --all runs it"]
fn every_wrong_solution_is_caught() {
    BUGS.iter().for_each(|&bug| drop(shrunk("modulo", "", modulo_solution(bug))));
    let plain = [wrong::USUAL, wrong::SHORT, wrong::RARE, wrong::WRAPPED, wrong::FLOATING].concat();
    let variants =
        VARIANTS.map(|(options, game, short, rare)| (options, game, [short, rare].concat()));
    for (options, game, rules) in variants.into_iter().chain([("", PLAIN, plain)]) {
        for rule in rules {
            println!(
                "{options} {}: {:.60?}",
                rule.0,
                shrunk("moore", options, by_rule(game, rule)).out
            );
        }
    }
    wrong::LEAKS.iter().for_each(|&leak| drop(shrunk("moore", "", by_leak(leak))));
    wrong::SLIPS.iter().for_each(|&slip| drop(shrunk("moore", "--moves", by_slip(slip))));
}
