//! Closed pipes, full disks, caps on memory, and terminals.

use std::path::Path;

use crate::Run;

fn shell(script: &str) -> Run {
    crate::shell(script, Path::new("/"))
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for command in [
        "nimsolve table export --format csv",
        "nimsolve moore gen --seed 1 --size 100000",
        "nimsolve moore judge < <(echo 999999999999; yes 1 1 1)",
        "nimsolve modulo solve --json < <(yes 7 | head -n 999999)",
    ] {
        shell(&format!("set -o pipefail; {command} | head -c 1 | wc -c")).prints("1\n");
    }
}

#[test]
fn a_failed_read_or_write_is_an_error() {
    for command in [
        "modulo judge <<< '1 3'",
        "moore judge <<< '1 1 1 1'",
        "table list",
        "completions zsh",
        "man",
        "--help",
    ] {
        shell(&format!("nimsolve {command} > /dev/full")).ends(2, "", "cannot write the output");
    }
    shell("nimsolve modulo solve < /").ends(2, "", "cannot read <stdin>");
    // Rust's runtime takes a closed output for /dev/null.
    shell("nimsolve modulo judge <<< '1 3' >&-").prints("");
    shell("nimsolve modulo solve x 2> /dev/full").ends(2, "", "");
}

#[test]
fn an_unset_variable_in_a_script_changes_no_question() {
    for empty in ["''", "' '"] {
        shell(&format!("nimsolve modulo count 5 {empty} 10")).ends(2, "", "argument 2: expected");
    }
    shell("nimsolve moore check <(echo 1 1 1 1) <(echo First 0) --group $UNSET --misere").ends(
        3,
        "",
        "a value is required for '--group",
    );
}

#[test]
fn judging_takes_constant_memory() {
    let capped =
        |feed: &str, args: &str| shell(&format!("({feed}) | (ulimit -d 2048; nimsolve {args})"));
    let long_case = "echo 1; echo 3000000 1; yes 1000000000000000000 | head -n 3000000";
    for options in ["", "--misere", "--max-take 7"] {
        capped(long_case, &format!("moore judge {options}")).prints("Second\n");
    }
    capped("echo 1; echo 1 1; head -c 9000000 /dev/zero | tr '\\0' 0; echo 5", "moore judge")
        .prints("First\n");
    capped("echo 3000000; yes 1 | head -n 3000000", "modulo judge").prints("0\n");
}

#[test]
fn at_a_terminal_judge_needs_no_end_of_file() {
    for (game, typed, answer) in [
        ("modulo", "2\\n5 10\\n", "47"),
        ("modulo", "0\\n", "1"),
        ("moore", "1\\n1 1\\n5 \\n", "First"),
    ] {
        // The terminal's input stays open, as the shell holds the pipe's other end.
        let folder = tempfile::tempdir().unwrap();
        let script = format!(
            "mkfifo keys; exec 3<>keys; printf '{typed}' >&3
             timeout 60 script -qec 'nimsolve {game} judge' /dev/null <&3"
        );
        crate::shell(&script, folder.path()).says(&format!("\n{answer}\r\n"));
    }
}
