//! `gen`, `validate` and `check`.

use std::collections::BTreeSet;

use sha2::{Digest, Sha256};

use crate::{run, run_among};

fn lines(bytes: &[u8]) -> Vec<Vec<u64>> {
    let numbers = |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect();
    str::from_utf8(bytes).unwrap().lines().map(numbers).collect()
}

#[derive(Clone, Copy, Debug)]
struct Size {
    cases: u64,
    numbers: u64,
    max: u64,
}

fn generate(game: &str, options: &str) -> Vec<u8> {
    let file = run(&format!("{game} gen {options}"), "").out;
    run(&format!("{game} validate"), &file).prints("");
    file.into()
}

/// A valid Moore file, as k and the heaps for each case.
fn moore_cases(seed: u64, size: Size) -> Vec<(u64, Vec<u64>)> {
    let Size { cases, numbers, max } = size;
    let bytes =
        generate("moore", &format!("--seed {seed} --cases {cases} --size {numbers} --max {max}"));
    lines(&bytes)[1..].chunks(2).map(|case| (case[0][1], case[1].clone())).collect()
}

#[test]
fn a_seed_fixes_the_bytes() {
    for (args, sum) in [
        ("moore gen --seed 7 --cases 50 --size 40", "3c1dd7bb85bf826e"),
        ("modulo gen --seed 7 --size 200", "d4b9315fc4279e45"),
    ] {
        assert_eq!(&format!("{:x}", Sha256::digest(run(args, "").out))[..16], sum, "{args}");
    }
    for game in ["modulo", "moore"] {
        let fresh = run(&format!("{game} gen"), "");
        run(&format!("{game} gen --seed {}", fresh.err.strip_prefix("seed: ").unwrap()), "")
            .prints(&fresh.out);
    }
}

#[test]
fn default_moore_files_defeat_the_known_wrong_rules() {
    fn lost(k: u64, heaps: &[u64], bits: u32) -> bool {
        (0..bits).all(|bit| heaps.iter().map(|heap| heap >> bit & 1).sum::<u64>() % (k + 1) == 0)
    }
    let wrong_rules: [fn(u64, &[u64]) -> bool; 4] = [
        |_, _| false,
        |_, heaps| heaps.iter().fold(0, |xor, heap| xor ^ heap) == 0,
        |k, heaps| heaps.iter().sum::<u64>() % (k + 1) == 0,
        |k, heaps| lost(k, heaps, 30),
    ];
    let size = Size { cases: 8, numbers: 6, max: 10u64.pow(18) };
    let files: Vec<_> = (0..1000).map(|seed| moore_cases(seed, size)).collect();
    assert_eq!(lines(run("moore gen --seed 0", "").out.as_bytes())[2], files[0][0].1);
    for (index, rule) in wrong_rules.iter().enumerate() {
        let defeats = |file: &&Vec<(u64, Vec<u64>)>| {
            file.iter().any(|(k, heaps)| rule(*k, heaps) != lost(*k, heaps, 64))
        };
        assert!(files.iter().filter(defeats).count() >= 980, "rule {index}");
    }
    for file in &files {
        assert!(
            file.iter().any(|case| case.0 == 1)
                && file.iter().any(|case| case.0 == case.1.len() as u64)
        );
    }
}

#[test]
fn moore_files_have_the_size_asked_for() {
    let sizes = [(1, 1), (9, 2), (1, 200_000), (100_000, 6), (100_000, 100_001), (20, 10_000)];
    for (seed, (cases, numbers)) in (0..).zip(sizes) {
        for max in [0, 1, 6, 10u64.pow(18)] {
            let file = moore_cases(seed, Size { cases, numbers, max });
            assert_eq!(file.len() as u64, cases);
            assert_eq!(file.iter().map(|case| case.1.len() as u64).max(), Some(numbers));
            assert!(file.iter().flat_map(|case| &case.1).all(|&heap| heap <= max));
        }
    }
    run("moore gen --cases 3 --size 199999", "").ends(2, "", "200000 heaps in all");
    run("modulo gen --max 201", "").ends(2, "", "expected 1 to 200");
}

#[test]
fn any_100_modulo_seeds_cover_every_edge() {
    let least = |seed: u64, len: Option<u64>, max: u64| {
        let size = len.map_or(String::new(), |len| format!("--size {len}"));
        let bytes = generate("modulo", &format!("--seed {seed} --max {max} {size}"));
        assert!(lines(&bytes)[1].iter().all(|&bound| bound <= max));
        lines(&bytes)[1].iter().copied().min().unwrap()
    };
    for (start, step) in
        (0..2).flat_map(|start| [(start, 1), (start, 10)]).chain([(u64::MAX - 99, 1)])
    {
        let seen: BTreeSet<_> = (0..100).map(|i| least(start + i * step, None, 200)).collect();
        assert!(
            [1, 2, 3, 4, 7, 8, 11, 12].iter().all(|edge| seen.contains(edge))
                && seen.last() >= Some(&150)
        );
    }
    for max in 1..=20 {
        assert!(least(max, Some(10 * max), max) >= 1);
    }
}

#[test]
fn validate_is_strict_and_gives_the_place() {
    run("modulo validate", "2\n1 200\n").prints("");
    run("moore validate", "1\n2 2\n0 1000000000000000000\n").prints("");
    let too_many = format!("2\n200000 1\n{}0\n1 1\n0\n", "0 ".repeat(199_999));
    for (game, input, message) in [
        ("modulo", "", "1:1: expected N, from 1 to 200, found the end of the input"),
        ("modulo", "0\n\n", "1:1: expected N, from 1 to 200, found 0"),
        ("modulo", "2\n5 201\n", "2:3: expected bound 2 of 2, from 1 to 200, found 201"),
        ("modulo", "2\n5 10", "2:5: expected the end of the line, found the end of the input"),
        ("modulo", "2\n5 10\n\n", "3:1: expected the end of the input"),
        ("modulo", "2\r\n5 10\r\n", "1:2: expected the end of the line, found a carriage return"),
        ("modulo", "2\n5  10\n", "2:3: expected bound 2 of 2, from 1 to 200, found a space"),
        ("modulo", "2\n5 10 \n", "2:5: expected the end of the line, found a space"),
        ("modulo", "2\n5\t10\n", "2:2: expected a space, found \"\\t\""),
        ("modulo", "2\n5，10\n", "found \"，\""),
        ("modulo", "2\n05 10\n", "leading zero"),
        ("modulo", "2\n+5 10\n", "a sign"),
        ("modulo", "2\n５ 10\n", "full-width"),
        ("modulo", "\u{feff}1\n3\n", "byte-order mark"),
        ("moore", "100001\n", "expected T, from 1 to 100000"),
        ("moore", "1\n2 3\n1 1\n", "2:3: expected k for case 1, from 1 to 2, found 3"),
        ("moore", "1\n1 1\n1000000000000000001\n", "3:1: expected heap 1 of 1"),
        ("moore", &too_many, "4:1: expected at most 200000 heaps in all, found 200001 by case 2"),
    ] {
        run(&format!("{game} validate"), input).ends(1, "", message);
    }
    run("moore validate missing", "").ends(2, "", "cannot read missing");
}

#[test]
fn check_accepts_any_winning_move_and_explains_the_rest() {
    let input = "2\n3 1\n1 2 3\n3 1\n5 5 5\n";
    for (output, code, message) in [
        ("Second\nFirst\n0 5 5\n", 0, "accepted: 2 cases"),
        ("\u{feff}Second First 5\r\n5 0", 0, "accepted"),
        ("First 0 2 3 First 0 5 5", 1, "case 1: the output says First, but no move wins"),
        (
            "Second Second",
            1,
            "case 2: the output says Second, but First wins by taking 5 from heap 1",
        ),
        ("Second First 5 5 5", 1, "exactly 1 of the heaps, not 0"),
        ("Second First 0 0 0", 1, "exactly 1 of the heaps, not 3"),
        ("Second First 5 6 5", 1, "heap 2 grows"),
        (
            "Second First 5 5 4",
            1,
            "the move is legal, but the opponent then wins by taking 4 from heap 1",
        ),
        ("Second\nFirst\n", 2, "verdicts but no moves"),
        ("Second First 0 5", 2, "out:1:17: expected heap 3 of 3 after the move in case 2"),
        ("Second First 0,5,5", 2, "found \",\""),
        ("Second First 0 5 -5", 2, "found \"-5\""),
        ("second", 2, "expected First or Second for case 1"),
        ("Second First 0 5 5 Second", 2, "expected the end of the output"),
    ] {
        let (checked, folder) =
            run_among(&[("in", input), ("out", output)], "moore check in out none report");
        checked.ends(code, "", message);
        assert_eq!(std::fs::read_to_string(folder.path().join("report")).unwrap(), checked.err);
    }
}

#[test]
fn check_follows_every_rule_option() {
    let input = run("moore gen --seed 3 --cases 60 --max 7", "").out;
    for options in ["--misere", "--exactly", "--max-take 2", "--misere --exactly --max-take 3"] {
        let output = run(&format!("moore judge --moves {options}"), &input).out;
        let files = [("in", &*input), ("out", &*output)];
        run_among(&files, &format!("moore check in out {options}")).0.ends(
            0,
            "",
            "accepted: 60 cases",
        );
        run_among(&files, "moore check in out").0.ends(1, "", "wrong answer");
    }
    for (input, output, options, message) in [
        ("1 1 1 5", "First 0", "--max-take 3", "at most 3 from a heap, but heap 1 loses more"),
        ("1 2 2 0 5", "First 0 4", "--misere --exactly", "must be given unchanged"),
        ("1 1 1 5", "First 0", "--misere", "the opponent then wins by having no move"),
    ] {
        run_among(&[("in", input), ("out", output)], &format!("moore check in out {options}"))
            .0
            .ends(1, "", message);
    }
}

#[test]
fn check_never_blames_the_contestant_for_the_setter() {
    let files =
        [("in", "1 1 1 5"), ("bad", "2 1 1 5 x"), ("hard", "1 4 2 9 9 9 9"), ("out", "Second")];
    for (args, message) in [
        ("in", "OUTPUT"),
        ("in out --max-take 0", "at least 1"),
        ("- -", "both"),
        ("missing out", "cannot read missing"),
        ("bad out", "bad:1:9"),
        ("bad missing", "bad:1:9"),
        ("hard out --max-take 2 --max-steps 9", "--max-steps"),
        ("in out none no/report", "cannot write no/report"),
    ] {
        run_among(&files, &format!("moore check {args}")).0.ends(3, "", message);
    }
    run_among(&files, "moore check in missing").0.ends(
        2,
        "",
        "malformed output: cannot read missing",
    );
}
