//! `stress` on real processes that behave badly. `generate/stress.rs` has the wrong answers.

use std::fs;

use crate::{Run, run, shell};

/// Runs a script in a new folder, and asserts that no process whose number is in `pids` there lives.
fn script(text: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let ran = shell(text, folder.path());
    for pid in fs::read_to_string(folder.path().join("pids")).unwrap_or_default().split_whitespace()
    {
        assert!(!fs::exists(format!("/proc/{pid}")).unwrap(), "{text}");
    }
    ran
}

/// Stresses a solution that is a line of shell. Its inputs are all `1`, `1`, whose answer is 0.
fn stress(options: &str, solution: &str) -> Run {
    let stress = "nimsolve modulo stress --seed 1 --trials 3 --size 1 --max 1";
    script(&format!("ulimit -c 0 -d 65536; {stress} {options} -- sh -c '{solution}'"))
}

const PATIENT: &str = "--time-limit 600";

#[test]
fn each_way_to_fail_is_named() {
    for (options, solution, message) in [
        (
            PATIENT,
            "echo 0; echo why >&2; exit 7",
            "exit status: 7.\nInput:\n  1\n  1\nExpected:\n  0\nOutput:\n  0\nError output:\n  why\n",
        ),
        (PATIENT, "kill -SEGV $$", "SIGSEGV"),
        (PATIENT, "true", "expected 0 as token 1, found the end of the output"),
        (PATIENT, "echo 0 0", "expected the end of the output as token 2, found 0"),
        (PATIENT, "yes", "printed far more"),
        (PATIENT, "trap \"\" PIPE; yes; sleep 1000", "printed far more"),
        (
            "--time-limit 0.2",
            "echo $$ >> pids; trap \"\" TERM; exec sleep 1000",
            "ran for over 200ms",
        ),
        ("--time-limit .2", "echo 0; exec >&-; yes >&2", "ran for over 200ms"),
    ] {
        let ran = stress(options, solution);
        ran.ends(1, "1\n1\n", message);
        assert!(ran.err.len() < 2000, "{solution}");
    }
}

#[test]
fn one_late_run_is_forgiven_and_one_wrong_answer_is_called_unsteady() {
    let once = |fault| format!("[ -e seen ] || {{ : > seen; {fault}; }}; echo 0");
    stress("--time-limit 3", &once("sleep 1000")).ends(0, "", "No failure");
    stress(PATIENT, &once("echo 1")).ends(1, "1\n1\n", "the fault comes and goes");
    assert!(!stress(PATIENT, "echo 1").err.contains("comes and goes"));
}

#[test]
fn the_explanation_shows_a_late_mistake_and_names_a_forgotten_option() {
    let stress = format!("nimsolve moore stress --seed 1 --cases 30 --size 1 --max 0 {PATIENT} --");
    let late = script(&format!("{stress} sh -c 'nimsolve moore judge | sed 20s/Second/First/'"));
    assert!(late.err.contains("Output, from line 18:\n  Second\n  Second\n  First\n"), "{late:?}");
    let moves = script("nimsolve moore stress --seed 1 -- nimsolve moore judge --moves");
    assert!(moves.code == 1 && moves.err.contains("give stress --moves"), "{moves:?}");
}

#[test]
fn a_solution_may_leave_children_and_noise_but_they_do_not_outlive_it() {
    for solution in [
        "printf \" 0\\r\\n\\n\"",
        "head -c 30000000 /dev/zero >&2; echo 0",
        "sleep 1000 & echo $! >> pids; echo 0",
        "(setsid sh -c \"sleep 1000 & echo \\$\\$ \\$! >> pids; echo; wait\" &) | head -n 1; echo 0",
    ] {
        stress(PATIENT, solution).ends(0, "", "Random inputs: 2. Tests of the suite: 1.");
    }
}

#[test]
fn the_shells_own_children_are_left_alone() {
    let stress = "nimsolve modulo stress --seed 1 --size 1 --max 1 -- true 2> /dev/null";
    script(&format!("(exec {stress} > >(cat)) | cat")).prints("1\n1\n");
    script(&format!("set -o pipefail; {stress} | true; echo $?")).prints("1\n");
}

#[test]
fn a_signal_to_us_kills_the_solution_too() {
    for signal in ["INT", "TERM", "HUP"] {
        let solution = format!("sleep 1000 & echo $$ $! > pids; kill -{signal} $PPID; wait");
        let stress = format!("nimsolve moore stress --seed 1 {PATIENT} -- sh -c '{solution}'");
        script(&format!("{stress}; kill -l $?")).says(signal);
    }
}

#[test]
fn what_a_solution_prints_stays_text() {
    let noise = r#"printf "\033[2J\377\233\r\a"; printf "\033]0;x\a" >&2"#;
    for args in ["modulo stress", "moore stress --moves"] {
        let ran = script(&format!("nimsolve {args} --seed 1 {PATIENT} -- sh -c '{noise}'"));
        assert!(ran.code == 1 && ran.err.contains(r"\u{1b}]0;x"), "{ran:?}");
        assert!(ran.err.chars().all(|it| it == '\n' || !it.is_control()), "{ran:?}");
    }
}

#[test]
fn shrinking_keeps_to_the_first_way_of_failing_and_to_the_layout() {
    // It never reads all of a long input. It exits with 1 from 50 heaps, and with 2 on one heap.
    let solution = r#"read t; read n; [ $n -lt 50 ] || exit 1; [ $n$(cat seen) != 1yes ] || exit 2
        exec nimsolve moore judge -k 2 /dev/stdin"#;
    let solution = format!("trap \"echo yes > seen\" EXIT; {solution}");
    let ran =
        script(&format!("nimsolve moore stress --seed 1 -k 2 {PATIENT} -- sh -c '{solution}'"));
    ran.ends(1, &format!("1\n50\n{}0\n", "0 ".repeat(49)), "exit status: 1");
}

#[test]
fn bad_usage_and_limits_blame_no_solution() {
    for (args, code, message) in [
        ("modulo stress", 2, "COMMAND"),
        ("modulo stress -- ./missing", 2, "cannot run ./missing"),
        ("modulo stress --trials 0 -- true", 2, "at least 1"),
        ("moore stress --time-limit 0 -- true", 2, "above 0"),
        ("moore stress --time-limit 1e99 -- true", 2, "above 0"),
        ("moore stress --size 10000001 -- true", 3, "lower --size"),
    ] {
        run(args, "").ends(code, "", message);
    }
}
