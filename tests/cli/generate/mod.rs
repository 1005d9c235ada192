//! `gen`: what it promises for any limits. The other files try it on wrong solutions.

#[cfg(unix)]
mod directory;
mod modulo;
mod moore;
mod moore_right;
mod moore_wrong;
#[cfg(unix)]
mod stress;

use std::collections::BTreeSet;
use std::fs;

use sha2::{Digest, Sha256};

use crate::{run, run_among};

struct Test {
    name: String,
    input: String,
    answer: String,
}

/// The tests that `gen --suite` writes, in order.
fn suite(game: &str, options: &str) -> Vec<Test> {
    let (ran, folder) = run_among(&[], &format!("{game} gen --suite new/suite {options}"));
    assert_eq!((ran.code, &*ran.out), (0, ""), "{options}: {ran:?}");
    let entries = fs::read_dir(folder.path().join("new/suite")).unwrap();
    let paths: BTreeSet<_> = entries.map(|entry| entry.unwrap().path()).collect();
    let inputs = paths.iter().filter(|path| path.extension().unwrap() == "in");
    let tests: Vec<_> = inputs
        .map(|path| Test {
            name: path.file_stem().unwrap().to_str().unwrap().into(),
            input: fs::read_to_string(path).unwrap(),
            answer: fs::read_to_string(path.with_extension("out")).unwrap(),
        })
        .collect();
    assert!(!tests.is_empty() && paths.len() == 2 * tests.len() && paths.len() <= 40, "{options}");
    tests
}

/// The one test that `gen` writes, with the judge's answer. `rules` are options for both.
fn single(game: &str, options: &str, rules: &str) -> Test {
    let input = run(&format!("{game} gen {options} {rules}"), "").says("\n").out.clone();
    let answer = run(&format!("{game} judge {rules}"), &input).says("\n").out.clone();
    Test { name: options.into(), input, answer }
}

fn numbers(text: &str) -> Vec<u64> {
    text.split_ascii_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[test]
fn a_seed_fixes_the_bytes() {
    let sum = |tests: &[Test]| {
        let text: String = tests.iter().flat_map(|it| [&*it.name, &it.input, &it.answer]).collect();
        hex::encode(&Sha256::digest(text)[..8])
    };
    let sums = [
        sum(&[single("moore", "--seed 7 --cases 50 --size 40", "")]),
        sum(&[single("modulo", "--seed 7 --size 200", "")]),
        sum(&suite("moore", "--seed 7 --cases 50 --size 40")),
        sum(&suite("modulo", "--seed 7")),
    ];
    assert_eq!(
        sums.join(" "),
        "d2ba94c07569dc68 9d66992994378034 952f59d085e07b78 72746113c2fb036e"
    );
    for game in ["modulo", "moore"] {
        let fresh = run(&format!("{game} gen"), "");
        let seed = fresh.err.strip_prefix("seed: ").unwrap();
        run(&format!("{game} gen --seed {seed}"), "").prints(&fresh.out);
    }
}

/// Asserts that `validate` accepts and `judge` answers a suite and a single file.
fn assert_sound(game: &str, seed: u64, limits: &str, k: &str, rules: &str) {
    let (options, rules) = (format!("--seed {seed} {limits}"), format!("{k} {rules}"));
    let mut tests = suite(game, &format!("{options} {rules}"));
    assert_eq!(tests.iter().map(|test| &test.input).collect::<BTreeSet<_>>().len(), tests.len());
    tests.push(single(game, &options, &rules));
    for Test { name, input, answer } in tests {
        println!("{name} of {options} {rules}");
        run(&format!("{game} validate {limits} {k}"), &input).prints("");
        run(&format!("{game} judge {rules}"), &input).prints(&answer);
    }
}

#[test]
fn modulo_files_are_valid_and_answered_under_any_limits() {
    let limits = [(1, 1), (1, u64::MAX), (2, 7), (3, 1000), (5, 200), (40, 11), (300, 250)];
    for (seed, (size, max)) in (0..).zip(limits) {
        assert_sound("modulo", seed, &format!("--size {size} --max {max}"), "", "");
    }
}

#[test]
fn moore_files_are_valid_and_answered_under_any_limits_and_rules() {
    let most = u64::MAX;
    let (huge_k, huge_take) = (format!("-k {most}"), format!("--max-take {most}"));
    let settings = [
        ((1, 1, 0), "", ""),
        ((1, 1, 1), "", "--misere --exactly"),
        ((3, 2, most), "", &huge_take),
        ((40, 9, 5), "", "--misere --exactly --max-take 2"),
        ((40, 300, most), "", "--misere --max-take 1000"),
        ((40, 30, 1 << 32), "", "--exactly --max-take 1000000000"),
        ((40, 30, most), &huge_k, "--exactly --max-take 1"),
        ((40, 300, 1000), "-k 40", "--misere --exactly"),
        ((40, 30, most), "-k 1", "--misere --max-take 3"),
    ];
    for (seed, ((cases, size, max), k, rules)) in (0..).zip(settings) {
        assert_sound(
            "moore",
            seed,
            &format!("--cases {cases} --size {size} --max {max}"),
            k,
            rules,
        );
    }
}

#[test]
fn a_single_file_has_the_size_asked_for() {
    for (limits, cases, longest) in [
        ("", 8, 6),
        ("--size 200000", 1, 200_000),
        ("--size 200001 --max 1", 1, 200_001),
        ("--cases 20 --size 10000 --max 9", 20, 10_000),
        ("--cases 100000 --size 2 --max 9", 100_000, 2),
        ("--cases 3 --size 200000 --max 9", 3, 199_998),
    ] {
        let test = single("moore", &format!("--seed 1 {limits}"), "");
        run(&format!("moore validate {limits}"), &test.input).prints("");
        let lens: Vec<_> = test.input.lines().skip(1).step_by(2).map(|it| numbers(it)[0]).collect();
        assert_eq!((lens.len(), lens.iter().max()), (cases, Some(&longest)), "{limits}");
    }
    for seed in 0..17 {
        assert_eq!(numbers(&single("modulo", &format!("--seed {seed} --size 4"), "").input)[0], 4);
    }
}

#[test]
fn the_examples_called_largest_are_that() {
    let example = |game: &str| {
        let help = run(&format!("{game} gen --help"), "").out;
        let line = help.lines().find_map(|line| line.strip_suffix(" > largest.in")).unwrap();
        numbers(&run(line.split_once("nimsolve ").unwrap().1, "").out)
    };
    assert_eq!(example("modulo"), [200; 201]);
    let moore = example("moore");
    assert_eq!(moore[..2], [1, 200_000]);
    assert!(moore.iter().filter(|&&heap| heap > 10u64.pow(17)).count() > 150_000);
}

#[test]
#[cfg(target_os = "linux")]
fn many_cases_take_constant_memory() {
    // Held all at once, these cases would take over 30 MiB.
    let generate = "nimsolve moore gen --seed 1 --cases 400000 --size 1 --max 1";
    let script = format!(
        "ulimit -d 16384; {generate} | grep -c . && {generate} --suite . && cat *most-cases.out | grep -c ."
    );
    crate::shell(&script, tempfile::tempdir().unwrap().path()).prints("800001\n400000\n");
}

#[test]
fn what_cannot_be_written_is_refused() {
    for (args, code, message) in [
        ("moore gen --suite .", 2, ". is not empty"),
        ("modulo gen --suite old", 2, "cannot write old"),
        ("moore gen --suite new --size 0", 2, "at least 1"),
        ("modulo gen --suite new --max 0", 2, "at least 1"),
        ("modulo gen --suite new --size 10000001", 3, "lower --size"),
        ("moore gen --suite new --cases 18446744073709551615", 3, "lower --cases"),
    ] {
        let (ran, folder) = run_among(&[("old", "kept")], args);
        ran.ends(code, "", message);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
