//! `solve` and `count`, for both games.

use serde_json::{Value, json};

use crate::run;

/// Asserts that the command prints one object with at least these keys and values.
#[track_caller]
fn assert_json(args: &str, expected: Value) {
    let object: Value =
        serde_json::from_str(&run(&format!("{args} --json"), "").says("}\n").out).unwrap();
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(object.get(key), Some(value), "{args}: {key}");
    }
}

#[test]
fn json_keeps_order_zeros_and_large_numbers() {
    assert_json(
        "modulo solve 3 4 5",
        json!({"winner": "First", "modulus": "2", "after": ["1", "0", "1"]}),
    );
    assert_json("modulo solve 0", json!({"winner": "First", "modulus": null, "after": null}));
    assert_json(
        "modulo solve 24 0 12",
        json!({"winner": "Second", "after": null, "defence": {"modulus": "5", "plies": 3}}),
    );
    assert_json("modulo count 5 10", json!({"total": "50", "first": "47", "second": "3"}));
    assert_json("modulo count 5 10 --mod 6", json!({"total": "2", "first": "5", "second": "3"}));
    assert_json(
        "moore solve -k 2 5 5 --grundy",
        json!({"winner": "First", "after": ["0", "0"], "grundy": "10"}),
    );
    assert_json("moore solve -k 1 --misere 0", json!({"winner": "First", "after": null}));
    let max = u64::MAX.to_string();
    assert_json(
        &format!("moore solve -k 1 {max} 1 {max}"),
        json!({"after": ["18446744073709551614", "1", max]}),
    );
    assert_json(
        "moore count -k 1 --heaps 2 --total 4 --misere",
        json!({"total": "5", "second": "1"}),
    );
    assert_json("table stats", json!({"sets": 65536, "losing": 265}));
}

#[test]
fn each_verdict_comes_first_and_has_its_reason() {
    for (args, verdict, reason) in [
        ("modulo solve 0 0", "First", "Every number is 0"),
        (
            "modulo solve 2 2",
            "Second",
            "{2} is lost for the player to move: every move leaves all zeros",
        ),
        (
            "modulo solve 4 8 12",
            "First",
            "m = 12, which leaves 4 8 0\nThe set {4, 8} is lost for the opponent: m = 1, 2 or 4",
        ),
        ("modulo solve 12 24", "Second", "The longest defence is m = 5, which lasts 3 plies."),
        ("modulo solve 12 24 36", "First", "{12, 24} is lost for the opponent: the table"),
        ("modulo solve 15000 24000", "Second", "a search tried every modulus"),
        ("modulo solve 15000 24012", "First", "A search found this move"),
        ("moore solve -k 1 1 2 3", "Second", " ones  2 2\nmod 2  0 0\n"),
        ("moore solve -k 1 1 2 2", "First", "mod 2  0 1\n         ^\n"),
        ("moore solve -k 1 []", "Second", "there is no move, which loses"),
        ("moore solve -k 2 --misere 1 1 1 1", "Second", "Here that number is 4."),
        ("moore solve -k 1 --max-take 3 6 9", "First", "each heap taken mod L + 1 = 4"),
        ("moore solve -k 2 --max-take 3 5 9 13", "Second", "same remainder"),
        ("moore solve -k 2 --exactly 5 9 13", "First", "emptying k = 2"),
        ("moore solve -k 2 --exactly 5 5 5 13", "Second", "with 2k non-empty heaps"),
        ("moore solve -k 2 --max-take 1 1 1 1 2", "First", "which leaves 0 1 1 1\nBy search"),
        ("moore solve -k 2 --grundy 1 1 1 1", "First", "Grundy value, by search: 1\n"),
    ] {
        assert_eq!(run(args, "").says(reason).out.lines().next(), Some(verdict), "{args}");
    }
}

#[test]
fn the_method_is_search_if_the_grundy_value_needed_one() {
    assert_json("moore solve -k 2 1 1 1 1", json!({"method": "formula"}));
    assert_json("moore solve -k 2 1 1 1 1 --grundy", json!({"method": "search", "grundy": "1"}));
}

#[test]
fn explain_shows_what_a_count_is_made_of() {
    let sets = "{1}: 1\n{2}: 1\n{4, 8}: 2\n{12, 24}: 2\n{12, 36}: 1\n";
    run("modulo count 24 36 --explain", "").prints(&format!("857\n{sets}"));
    run("modulo count 24 36 --explain --losing", "").prints(&format!("7\n{sets}"));
    run("modulo count 8 8 --explain --mod 2", "").prints("0\n{1}: 1\n{2}: 1\n{4, 8}: 0\n");
    assert_json(
        "modulo count 4 8 --explain",
        json!({"second": "3", "sets": [
            {"set": ["1"], "boards": "1"},
            {"set": ["2"], "boards": "1"},
            {"set": ["4", "8"], "boards": "1"},
        ]}),
    );
    run("modulo count --explain --mod 998244353", "400 ".repeat(12)).ends(
        3,
        "984727168\n",
        "is 100000 sets",
    );
}

#[test]
fn explain_shows_every_modulus() {
    let shown = run("modulo solve 12 24 --explain", "");
    shown.says("\nm = 5 leaves {2, 4}: the opponent wins by m = 4, leaving {2}\n");
    shown
        .says("\nm = 24 leaves {12}: the opponent wins by m = 5")
        .says("\nm = 12 leaves all zeros: the opponent wins at once");
    assert_eq!(shown.out.matches("\nm = ").count(), 24);
    run("modulo solve 12 24 36 --explain", "")
        .says("m = 36 leaves {12, 24}: the opponent loses, so this move wins\n");
    assert_json(
        "modulo solve 3 0 3 1 --explain",
        json!({"moves": [
            {"modulus": "1", "after": [], "winner": "First", "reply": null},
            {"modulus": "2", "after": ["1"], "winner": "Second", "reply": null},
            {"modulus": "3", "after": ["1"], "winner": "Second", "reply": null},
        ]}),
    );
    run("modulo solve 12 24 --explain --json", "")
        .says(r#"{"modulus":"5","after":["2","4"],"winner":"First","reply":"4"}"#);
    let long = run("modulo solve 100001 --explain", "");
    assert!(long.code == 3 && long.out.starts_with("First\n"), "{long:?}");
}

#[test]
fn each_line_gets_what_solve_says_of_it() {
    let lines = ["12 24", "[12,36]", "0", "3, 4, 5", "1 1 1 2", "[]", "4 8 4"];
    for command in ["modulo solve", "moore solve -k 2 --max-take 1", "moore solve -k 2 --grundy"] {
        let input = lines.join("\r\n\n");
        let alone = |options| lines.map(|line| run(&format!("{command} {options}"), line).out);
        run(&format!("{command} --each --json"), &input).prints(&alone("--json").concat());
        let brief = alone("").map(|text| match command.contains("grundy") {
            true => text.rsplit(' ').next().unwrap().into(),
            false => format!("{}\n", text.lines().next().unwrap()),
        });
        run(&format!("{command} --each"), &input).prints(&brief.concat());
    }
}

#[test]
fn each_keeps_earlier_answers_and_names_the_line() {
    run("modulo solve --each", "").prints("");
    run("modulo solve --each", "12 24\n\n3 x\n5\n").ends(2, "Second\n", "<stdin>:3:3: ");
    run("modulo solve --each --max-steps 99", "5\n15000 24000\n").ends(3, "First\n", "<stdin>:2: ");
    run("moore solve --each -k 1 3", "").ends(2, "", "cannot be used with");
    run("modulo solve", "12 24\n12 36\n").ends(2, "", "--each");
}

#[test]
fn each_answers_through_pipes_that_are_held_open() {
    use std::io::{BufRead, BufReader, Write};
    let mut child = crate::spawn(
        std::process::Command::new(crate::binary()).args(["modulo", "solve", "--each"]),
    );
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (board, verdict) in [("1", "Second"), ("[15000, 24000]", "Second"), ("[]", "First")] {
        writeln!(child.stdin.as_ref().unwrap(), "{board}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), verdict);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_large_table_is_summarised_within_80_columns() {
    let heaps = format!("{}3", format!("{} ", u64::MAX).repeat(3000));
    let solved = run("moore solve -k 2", heaps);
    solved.says("Heaps: 3001. Columns: 64, with 2 not balanced and 10 shown.").says("^    ^\n");
    let table: Vec<_> = solved.out.lines().skip(3).collect();
    assert!(table.len() < 10 && table.iter().all(|line| line.len() <= 80), "{table:?}");
}

#[test]
fn lists_come_from_arguments_or_standard_input() {
    run("modulo count [5, 10]", "").prints("47\n");
    run("modulo count --losing", "\u{feff}5,10\r\n").prints("3\n");
    run("modulo count", "2\n5\n10\n").ends(
        2,
        "",
        "<stdin>:1:1: expected a list, found a first line that counts",
    );
    let pasted = crate::spawn(std::process::Command::new(crate::binary()).args([
        "modulo",
        "solve",
        "12 24\n12 36",
    ]));
    crate::finish(pasted, b"").ends(2, "", "--each");
    run("modulo count --mod=7 5 10", "").prints("5\n");
    run("modulo count 2 5 10", "").prints("98\n");
    run("modulo count 5 0", "").ends(2, "", "argument 2: expected a bound of at least 1, found 0");
    run("moore solve -k 1 3 -4", "").ends(2, "", "argument 2: expected a number, found \"-4\"");
}

#[test]
fn bad_usage_exits_with_2() {
    for (args, message) in [
        ("", "Usage"),
        ("moore solve 1 2", "-k"),
        ("moore solve -k 0 1", "at least 1"),
        ("moore solve -k -1 1", "negative"),
        ("moore solve -k 1 --max-take 0 1", "at least 1"),
        ("moore solve -k 1 --grundy --misere 1", "cannot be used with"),
        ("moore count -k 1 --heaps 3", "--max"),
        ("moore count -k 1 --heaps 3 --max 1 --total 1", "cannot be used with"),
        ("moore solve -k 2 --misere=false 1", "unexpected value 'false'"),
        ("modulo solve --json=12 24", "unexpected value '12'"),
        ("modulo validate --group --max=5", "a value is required for '--group"),
        ("table list --max 24 --max 100", "cannot be used multiple times"),
        ("help nope", "unrecognized subcommand 'nope'"),
        ("moore solve 1", "Usage: nimsolve moore solve -k <K>"),
        ("moore solve -k 1 -k 2 3", "multiple times"),
        ("modulo count --mod 0 5", "at least 1"),
        ("modulo count --mod 1,000 5", "one number"),
        ("modulo count --mod 1e9+7 5", "whole number"),
    ] {
        run(args, "").ends(2, "", message);
    }
    assert!(!run("modulo \u{7}\u{9b}", "").err.contains(['\u{7}', '\u{9b}']));
}

#[test]
fn past_a_limit_exits_with_3_and_names_it() {
    for (args, message) in [
        ("modulo solve 15000 24000 --max-steps 1000", "limit of 1000 steps; --max-steps raises it"),
        ("modulo count 1000000 1000000", "bounds up to 503 need fewer"),
        ("modulo solve 100001 --explain --json", "100000 moves"),
        ("moore solve -k 2 --exactly 900 900 900 900 900", "--max-steps"),
        ("moore count -k 1 --heaps 1000 --max 1000000000", "--mod needs fewer"),
    ] {
        run(args, "").ends(3, "", message);
    }
    let grundy = run("moore solve -k 2 --grundy 900 900 900 900", "");
    assert!(grundy.code == 3 && grundy.out.starts_with("First\n"), "{grundy:?}");
}
