//! Both judges.

use std::io::{BufRead, BufReader, Write};
use std::process::Command;

use crate::{binary, run, run_among, spawn};

const MOORE: &str = "3\n3 2\n1 1 1\n2 2\n5 5\n3 1\n1 2 3\n";
const VERDICTS: &str = "Second\nFirst\nSecond\n";

/// `text` as people, editors and shells save it.
fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let wide =
        |c: char| c.to_digit(10).map_or(c, |digit| char::from_u32('０' as u32 + digit).unwrap());
    let mut files = Vec::from(
        [
            text.into(),
            text.trim_end().into(),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', " \n\n"),
            text.replace('\n', " "),
            text.replace('\n', "]\n[").replace(' ', ", "),
            text.replace(' ', ";"),
            text.replace(' ', "\u{a0}+00"),
            text.replace(' ', "，").chars().map(wide).collect(),
            text.replace(' ', "\u{2009}"),
            format!("{text}\x1a"),
            format!("\u{feff}{text}"),
            format!("Sample Input 1\n# 2\n\n入力例1\n{text}"),
        ]
        .map(String::into_bytes),
    );
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        files.push(format!("\u{feff}{text}").encode_utf16().flat_map(order).collect());
    }
    files
}

#[test]
fn the_samples_however_they_are_saved() {
    let twenty = format!("20\n{}200\n", "200 ".repeat(19));
    for (game, input, answer) in [
        ("modulo", "1\n3\n", "1\n"),
        ("modulo", "2\n5 10\n", "47\n"),
        ("modulo", &twenty, "273710435\n"),
        ("moore", MOORE, VERDICTS),
    ] {
        as_saved(input).iter().for_each(|file| run(&format!("{game} judge"), file).prints(answer));
        run(&format!("{game} judge -"), input).prints(answer);
        run_among(&[("in", input)], &format!("{game} judge in")).0.prints(answer);
    }
}

#[test]
fn whatever_the_rules_define_is_answered() {
    let max = u64::MAX;
    run("modulo judge", "0").prints("1\n");
    run("modulo judge", format!("2 3 {max}"))
        .prints(&format!("{}\n", (3 * u128::from(max) - 2) % 998_244_353));
    run("moore judge", "0").prints("");
    run("moore judge", format!("3\n0 1\n2 {max}\n{max} {max}\n1 9\n0\n"))
        .prints("Second\nFirst\nSecond\n");
    run("moore judge --moves --misere", "2\n0 1\n2 1\n0 0\n").prints("First\n\nFirst\n0 0\n");
}

#[test]
fn a_file_in_another_layout_gets_no_verdict_and_the_likely_cause() {
    let long = format!("9000\n{}\n", "1000000000 ".repeat(9000));
    for (options, file, message) in [
        ("-k 1", "4\n1 3 5 7\n", "has no T"),
        ("-k 1", "3\n3 4 5\n", "a heap shares N's line, every case must be all on one line"),
        ("-k 1", "8\r\n1\r\n4\r\n1\r\n5\r\n1\r\n6\r\n1\r\n7", "has no T"),
        ("-k 1 --moves", &long, "has no T"),
        ("-k 1", "2 1 45\n3 3 6 9\n", "T must stand alone"),
        ("-k 1", "2\n1 1\n5\n3 1\n1 2 3\n", "leave out -k"),
        ("-k 1", "2\n1\n5\n1 3\n", "4:3: expected the end of the line, since no earlier case"),
        ("", "3 2\n3 4 5\n", "has no T"),
        ("", "2\n1\n5\n3\n1 2 3\n", "-k K"),
        ("", "3 1 5 2 1 0 1 7", "-k K"),
        (
            "",
            "2\n1 1\n5\n2\n1\n1 1\n",
            "4:1: expected k beside N in case 2, found the end of the line",
        ),
        ("", "2\n1 1 5 1 1 5\n", "2:7: expected the end of the line, since N is 1 in case 1"),
        (
            "",
            "2\n1 1\n5\n2 1\n5",
            "5:2: expected heap 2 of 2 in case 2, found the end of the input",
        ),
        ("", "1\n1 1\n5\n6\n", "4:1: expected the end of the input, since T is 1, found 6"),
    ] {
        run_among(&[("in", file)], &format!("moore judge in {options}")).0.ends(2, "", message);
    }
    run("moore judge -k 1", "4\n1 3 5 7\n").ends(2, "", "has no T");
    for file in ["4\n1 1\n5\n1 1\n5\n1 1\n5 5\n", "2 1 1 5 x"] {
        let refused = run("moore judge", file);
        assert!(refused.code == 2 && !refused.err.contains("if "), "{refused:?}");
    }
}

#[test]
#[cfg(unix)]
fn a_misfit_drops_only_what_has_not_gone_out() {
    let folder = tempfile::tempdir().unwrap();
    let judge = |cases: usize, options: &str| {
        let heaps = "1000000000000000000 ".repeat(99);
        let text = format!("{}\n{}", cases + 1, format!("99 1\n{heaps}\n").repeat(cases));
        std::fs::write(folder.path().join("in"), text).unwrap();
        crate::shell(&format!("nimsolve moore judge {options} < in"), folder.path())
    };
    // This takes many reads, and none of them is a wait.
    judge(1000, "").ends(2, "", "case 1001");
    let cut = judge(1000, "--moves");
    let lines: Vec<_> = cut.out.split_inclusive('\n').collect();
    assert!(cut.code == 2 && (1000..2000).contains(&lines.len()));
    assert!(lines.chunks(2).all(|answer| answer == &lines[..2]));
}

#[test]
fn a_ctrl_z_before_a_bracket_does_not_end_the_file() {
    run("moore judge", "1\n1 1\n[5]\n\x1a[").ends(2, "First\n", "<stdin>:4:1");
}

#[test]
fn judge_and_count_agree_past_the_table() {
    let bounds = "300 280 410 222 333 260 390";
    run("modulo judge", format!("7\n{bounds}\n"))
        .prints(&run("modulo count --mod 998244353", bounds).out);
    run("modulo judge", "2\n1000 1000\n").prints("999892\n");
    run("modulo judge", "2\n1000000 1000000\n").ends(3, "", "needs at least");
}

#[test]
fn a_fault_gives_its_place_and_keeps_earlier_verdicts() {
    for (input, verdicts, message) in [
        ("", "", "in:1:1: expected T, the number of cases, found the end of the input"),
        ("abc\n", "", "in:1:1: expected T, the number of cases, found \"abc\""),
        ("T\n1 1\n5\n", "", "a title must be followed by a number alone on its line"),
        ("2\n1 1\n5\n1 0\n5\n", "", "in:4:3: expected k for case 2, at least 1, found 0"),
        (
            "2\n1 1\n5\n2 1\n5 -3\n",
            "First\n",
            "in:5:3: expected heap 2 of 2 in case 2, found \"-3\"",
        ),
        ("2\n1 1\n5\n1 1 # k\n5\n", "First\n", "in:4:5: expected the end of the line"),
        (
            "2\n2 1\n5 5 5\n1 1\n5\n",
            "",
            "in:3:5: expected the end of the line, since N is 2 in case 1",
        ),
        ("1\n1 1\n18446744073709551616\n", "", "above the largest number, 2^64-1"),
        ("1\n18446744073709551615 1\n7\n", "", "expected heap 2 of 18446744073709551615"),
        ("1\n1 1\n５\u{1b}c\n", "", "in:3:1: expected heap 1 of 1 in case 1, found \"５\\u{1b}c\""),
        ("1\0\n\0", "", "save it as UTF-8, or as UTF-16 with a byte-order mark"),
    ] {
        run_among(&[("in", input)], "moore judge in").0.ends(2, verdicts, message);
    }
    run("moore judge --moves", "2\n1 1\n5\nx").ends(2, "First\n0\n", "<stdin>:4:1");
    run("modulo judge", "2\n5 0\n").ends(
        2,
        "",
        "<stdin>:2:3: expected bound 2 of 2, at least 1, found 0",
    );
    run("modulo judge", "2\n5 10 15\n").ends(
        2,
        "",
        "2:6: expected the end of the input, since N is 2",
    );
    run("modulo judge", "2\n5 1e18\n").ends(2, "", "not a whole number");
    run("modulo judge no\u{1b}file", "").ends(2, "", "cannot read no\\u{1b}file");
    run("moore judge .", "").ends(2, "", "cannot read .");
}

#[test]
fn verdicts_come_before_the_wait_for_more_input() {
    converse([
        ("3\n3 2\n1 1 1\n", "Second"),
        ("2 2\n5\n5\n", "First"),
        ("3 1\r1 2 3 \r", "Second"),
    ]);
    converse([("3\n3 2 1 1 1\n", "Second"), ("2 2 5 5\r", "First"), ("\n0 1\n", "Second")]);
    converse([("3 3 2 1 1 1 ", "Second"), ("2 2 5 5 ", "First"), ("0 1\n", "Second")]);
}

/// Types each text into an open pipe, and waits for its verdict.
fn converse(script: [(&str, &str); 3]) {
    let mut child = spawn(Command::new(binary()).args(["moore", "judge"]));
    let (mut stdin, mut lines) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (typed, verdict) in script {
        typed.bytes().for_each(|byte| stdin.write_all(&[byte]).unwrap());
        assert_eq!(lines.next().unwrap().unwrap(), verdict);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn long_cases_and_short_ones_agree_under_every_option() {
    // Empty heaps change no verdict, but make a case too long to be read in one batch.
    let cases = [
        (2, "1 1 1 2"),
        (1, "9 5 0 3"),
        (2, "4 7 1 0"),
        (2, "3 3 3 8"),
        (3, "1 1 1 1"),
        (2, "1 0 0 1"),
    ];
    let file = |zeros: usize| {
        let padding = "0 ".repeat(zeros);
        let cases =
            cases.map(|(k, heaps)| format!("{} {k}\n{padding}{heaps} {padding}\n", 4 + 2 * zeros));
        format!("{}\n{}", cases.len(), cases.concat())
    };
    for options in ["", "--misere", "--exactly", "--max-take 2", "--misere --exactly --max-take 1"]
    {
        let solve = |(k, heaps)| run(&format!("moore solve -k {k} {options} {heaps}"), "").out;
        let verdicts =
            cases.map(|case| solve(case).lines().next().unwrap().to_owned() + "\n").concat();
        for zeros in [0, 10_000] {
            run(&format!("moore judge {options}"), file(zeros)).prints(&verdicts);
        }
    }
}

/// The judge holds a case of up to 4,096 heaps, and tallies a longer one.
#[test]
fn held_cases_and_tallied_ones_meet_in_one_file() {
    let case = |len: usize| format!("{len} 2\n{}\n", "1 ".repeat(len));
    let file = format!("6\n{}", [4095, 4098, 4096, 4097, 4098, 4095].map(case).concat());
    run("moore judge", &file).prints("Second\nSecond\nFirst\nFirst\nSecond\nSecond\n");
    run("moore judge --misere", &file).prints("First\nFirst\nSecond\nFirst\nFirst\nFirst\n");
    // Each move empties two heaps. A search takes 4,096 heaps, beside any number of empty ones.
    let padded = |len: usize| format!("{} 2\n0 0 {}\n", len + 2, "1 ".repeat(len));
    let file = format!("4\n{}{}{}{}", case(4096), padded(4095), padded(4096), case(4097));
    run("moore judge --exactly", file).ends(3, "Second\nFirst\nSecond\n", "case 4: ");
}

#[test]
fn every_number_is_read_whole_on_both_sides_of_32_bits() {
    for wide in [(1u64 << 32) - 1, 1 << 32, (1 << 32) + 1, (1 << 32) + 2] {
        let next = wide + 1;
        for (args, input, first_line) in [
            (
                "modulo judge".into(),
                format!("2 5 {wide}"),
                ((5 * wide - 3) % 998_244_353).to_string(),
            ),
            (format!("modulo count 5 {wide}"), String::new(), (5 * wide - 3).to_string()),
            (format!("modulo count 2 {wide} --mod {next}"), String::new(), (wide - 3).to_string()),
            ("moore judge".into(), format!("1 6 {wide} 1 1 1 1 1 1"), "First".into()),
            (format!("moore judge -k {wide}"), "1 6 1 1 1 1 1 1".into(), "First".into()),
            (format!("moore judge --max-take {wide}"), format!("1 1 1 {next}"), "Second".into()),
            (
                format!("moore solve -k 1 --max-take {next} {wide} {}", next + 1),
                String::new(),
                "First".into(),
            ),
            (
                format!("moore count -k 1 --heaps 2 --max {wide} --losing"),
                String::new(),
                next.to_string(),
            ),
            (format!("moore count -k 1 --heaps {wide} --total 1"), String::new(), wide.to_string()),
            (format!("moore count -k 2 --heaps 2 --total {wide}"), String::new(), next.to_string()),
        ] {
            assert_eq!(run(&args, input).out.lines().next(), Some(&*first_line), "{args}");
        }
        run("modulo judge", format!("{wide} 5")).ends(2, "", &format!("bound 2 of {wide}"));
        run("moore judge", format!("{wide}\n1 1\n5\n")).ends(2, "First\n", "in case 2");
        run("moore judge", format!("1\n{wide} 1\n5\n")).ends(2, "", &format!("heap 2 of {wide}"));
        run(&format!("table list --max {wide}"), "").ends(3, "", "503");
        run(&format!("modulo solve 15000 24000 --max-steps {wide}"), "").says("Second");
        run(&format!("moore validate --max {wide}"), format!("1\n2 1\n{wide} {next}\n"))
            .ends(1, "", "heap 2");
        let generate = |seed| run(&format!("moore gen --seed {seed}"), "").out;
        assert_ne!(generate(wide), generate(wide ^ 1 << 32));
    }
}

#[test]
fn a_case_past_the_limit_keeps_earlier_verdicts() {
    let input = "2\n1 2\n5\n5 2\n9000 9000 9000 9000 9000\n";
    run("moore judge --max-take 3", input).ends(3, "First\n", "case 2: this needs at least");
    let many = format!("1\n5000 2\n{}\n", "9 ".repeat(5000));
    run("moore judge --max-take 3", &many).ends(
        3,
        "",
        "4096 non-empty heaps, whatever --max-steps is",
    );
    run("moore judge --max-take 9", &many).prints("First\n");
}

#[test]
fn a_file_without_k_needs_the_option() {
    let nim = "2\n2\n1 1\n2\n1 0\n";
    as_saved(nim).iter().for_each(|file| run("moore judge -k 1", file).prints("Second\nFirst\n"));
    run("moore judge -k 2 --moves", nim).prints("First\n0 0\nFirst\n0 0\n");
    run("moore judge -k 1 --misere", nim).prints("First\nSecond\n");
    run("moore judge", nim).ends(2, "", "-k K");
    run("moore judge -k 1", MOORE).ends(2, "", "leave out -k");
    run("moore judge -k 0", nim).ends(2, "", "at least 1");
}

#[test]
fn a_contestant_must_write_plain_digits() {
    let check =
        |output| run_among(&[("in", "1\n3 2\n3 4 5\n"), ("out", output)], "moore check in out").0;
    check("First\r\n3\t3  3").ends(0, "", "ok 1 case");
    check("First\n+3 3 3\n").ends(
        2,
        "",
        "out:2:1: expected heap 1 of 3 after the move in case 1, found a number with a sign",
    );
    check("First\n3 03 3\n").ends(2, "", "out:2:3: expected heap 2 of 3 after the move in case 1, found a number with a leading zero");
    check("First\n3 3 ３\n").ends(2, "", "full-width digit");
    check("First\n3\u{a0}3 3\n").ends(2, "", "out:2:2");
}

#[test]
fn the_checker_holds_no_long_case_beside_a_search() {
    let zeros = "0 ".repeat(1 << 21);
    let input = format!("2\n4 2\n1 1 1 2\n{} 2\n{zeros}1 1 1 2\n", (1 << 21) + 4);
    let output = format!("First\n0 1 1 1\nFirst\n{zeros}0 1 1 1\n");
    let check = |options| run_among(&[("in", &input), ("out", &output)], options).0;
    check("moore check in out").ends(0, "", "ok 2 cases");
    check("moore check --max-take 1 in out").ends(3, "", "case 2: this needs a search");
}

#[test]
fn grouped_thousands_in_a_judge_file_are_named() {
    for space in ['\u{a0}', '\u{2009}', '\u{202f}'] {
        let cause = "cannot group thousands";
        run("moore judge", format!("1\n2 1\n12{space}120 12{space}120\n")).ends(2, "", cause);
        run("modulo judge", format!("2\n1{space}200 5\n")).ends(2, "", cause);
    }
}
