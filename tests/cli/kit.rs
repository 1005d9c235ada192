//! `validate` and `check`.

use std::fs;

use crate::{run, run_among};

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
fn validate_takes_the_setters_limits() {
    let long = format!("1\n200001 1\n{}0\n", "0 ".repeat(200_000));
    for (args, input, message) in [
        ("modulo validate --size 2 --max 500 --cases 9", "2\n1 500\n", ""),
        ("modulo validate --size 1", "2\n1 1\n", "1:1: expected N, from 1 to 1"),
        ("modulo validate --max 9", "1\n10\n", "2:1: expected bound 1 of 1, from 1 to 9"),
        ("moore validate --size 200001", &long, ""),
        ("moore validate --max 18446744073709551615", "1\n1 1\n18446744073709551615\n", ""),
        ("moore validate --size 1 --max 0", "2\n1 1\n0\n1 1\n0\n", ""),
        ("moore validate --size 1", "1\n2 1\n0 0\n", "2:1: expected N for case 1, from 1 to 1"),
        ("moore validate --cases 1", "2\n", "1:1: expected T, from 1 to 1"),
        ("moore validate --max 0", "1\n1 1\n1\n", "3:1: expected heap 1 of 1, from 0 to 0"),
        ("moore validate -k 3", "1\n2\n4 5\n", ""),
        ("moore validate -k 1", "1\n2 1\n4 5\n", "2:2: expected the end of the line"),
        ("moore validate", "1\n2\n4 5\n", "2:2: expected a space"),
    ] {
        run(args, input).ends(i32::from(!message.is_empty()), "", message);
    }
    run("modulo validate --max 0", "").ends(2, "", "at least 1");
}

#[test]
fn validate_takes_testlibs_options() {
    let options = "--testset tests --group 1 --testOverviewLogFileName log";
    for (game, input) in [("modulo", "1\n3\n"), ("moore", "1\n1 1\n3\n")] {
        let (valid, folder) = run_among(&[("in", input)], &format!("{game} validate in {options}"));
        valid.prints("");
        assert!(folder.path().join("log").is_file());
        run(&format!("{game} validate {options}"), "0\n").ends(1, "", "found 0");
    }
}

#[test]
fn check_writes_testlibs_xml() {
    for (input, output, code, result) in [
        ("1 1 1 5", "First 0", 0, "\"accepted\">1 case<"),
        ("1 1 1 5", "Second", 1, "\"wrong-answer\">case 1: "),
        ("1 1 1 5", "<é&>", 2, "&#34;&#60;&#233;&#38;&#62;&#34;<"),
        ("1 1 1 5", "", 2, "\"presentation-error\">"),
        ("1 1 1", "", 3, "\"fail\">"),
    ] {
        let args = "moore check --testset tests --group 1 in out answer report -appes";
        let (checked, folder) = run_among(&[("in", input), ("out", output)], args);
        assert_eq!(checked.code, code);
        let report = fs::read_to_string(folder.path().join("report")).unwrap();
        assert!(report.starts_with("<?xml ") && report.ends_with("</result>\n"), "{report}");
        assert!(report.contains(result), "{report}");
    }
}

#[test]
fn check_accepts_any_winning_move_and_explains_the_rest() {
    let input = "2\n3 1\n1 2 3\n3 1\n5 5 5\n";
    for (output, code, message) in [
        ("Second\nFirst\n0 5 5\n", 0, "ok 2 cases"),
        ("\u{feff}Second First 5\r\n5 0", 0, "ok "),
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
            "then wins by taking 4 from heap 1 (k = 1, heaps [5, 5, 5], moved to [5, 5, 4])",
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
        assert!(
            checked
                .err
                .starts_with(["ok ", "wrong answer ", "wrong output format "][code as usize])
        );
        assert_eq!(fs::read_to_string(folder.path().join("report")).unwrap(), checked.err);
    }
}

#[test]
fn check_follows_every_rule_option() {
    let input = run("moore gen --seed 3 --cases 60 --max 7", "").out;
    for options in ["--misere", "--exactly", "--max-take 2", "--misere --exactly --max-take 3"] {
        let output = run(&format!("moore judge --moves {options}"), &input).out;
        let files = [("in", &*input), ("out", &*output)];
        run_among(&files, &format!("moore check in out {options}")).0.ends(0, "", "ok 60 cases");
        run_among(&files, "moore check in out").0.ends(1, "", "wrong answer");
    }
    for (input, output, options, message) in [
        ("1 1 1 5", "First 0", "--max-take 3", "at most 3 from a heap, but heap 1 loses more"),
        ("1 2 2 0 5", "First 0 4", "--misere --exactly", "must be given unchanged"),
        ("1 2 4 5", "First 0 0", "-k 1", "exactly 1 of the heaps, not 2"),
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
        ("- -", "only one of"),
        ("in - -", "only one of"),
        ("missing out", "cannot read missing"),
        ("bad out", "bad:1:9"),
        ("bad missing", "bad:1:9"),
        ("hard out --max-take 2 --max-steps 9", "--max-steps"),
        ("in out .", "Kattis and DOMjudge"),
        ("in .", ". is a directory"),
        ("in out none no/report", "cannot write no/report"),
    ] {
        let checked = run_among(&files, &format!("moore check {args}")).0;
        checked.ends(3, "", message);
        assert!(checked.err.starts_with("FAIL "), "{checked:?}");
    }
    run_among(&files, "moore check in missing").0.ends(
        2,
        "",
        "wrong output format cannot read missing",
    );
}

#[test]
fn check_holds_the_answer_to_its_own_verdicts() {
    let (right, wrong) = ("Second First 0 5 5", "First 0 1");
    for (output, answer, code, message) in [
        (right, " \r\n", 0, "ok "),
        (right, "\u{feff}Second\r\nFirst\r\n", 0, "ok "),
        (right, "Second\nFirst\n5 5 0\n", 0, "ok "),
        (wrong, "Second First", 1, "wrong answer case 1"),
        (right, "First First", 3, "FAIL ans:1:1: expected Second for case 1, found \"First\""),
        (wrong, "Second Second", 3, "--misere"),
        ("", "Second Second", 3, "expected First for case 2"),
        (right, "Second", 3, "expected First for case 2, found the end"),
        (wrong, "Second First First", 3, "expected the end of the answer"),
        (right, "1\n1 1\n5\n", 3, "expected Second for case 1, found 1"),
    ] {
        let files = [("in", "2\n2 1\n1 1\n3 1\n5 5 5\n"), ("out", output), ("ans", answer)];
        run_among(&files, "moore check in out ans").0.ends(code, "", message);
        if code == 3 {
            run_among(&files, "moore check in missing ans").0.ends(code, "", message);
        }
    }
}

#[test]
fn check_replaces_only_an_empty_file_or_a_report() {
    let check = |old: &str, args: &str| {
        let files = [("in", "1\n1 1\n5\n"), ("out", "First\n0\n"), ("old", old)];
        let (checked, folder) = run_among(&files, &format!("moore check {args}"));
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!([read("in"), read("out")], [files[0].1, files[1].1]);
        (checked, read("old"))
    };
    for args in ["in out out", "in in out", "in none out", "out out out", "in out out -appes"] {
        let report = check("", &format!("{args} old")).1;
        assert!(!report.is_empty());
        assert_eq!(check(&report, "in out out old").1, "ok 1 case\n", "{report}");
    }
    for old in ["Second\n", "\n", "ok so far\nbut not all\n", "<?xml version=\"1.0\"?><a/>\n"] {
        for report in ["old", "in", "out"] {
            let (checked, left) = check(old, &format!("in out out {report}"));
            assert!(checked.err.starts_with(&format!("FAIL {report} is not a report")));
            assert_eq!((checked.code, &*left), (3, old));
        }
    }
}
