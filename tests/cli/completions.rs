//! The completion scripts, in real shells at a terminal. zsh and fish are tried if installed.

use std::fs;

use crate::{run, shell};

/// What is typed before Tab, and the last argument that nimsolve then gets.
const CASES: [(&str, &str); 11] = [
    ("modulo cou", "count"),
    ("modulo count 5 10 --los", "--losing"),
    ("moore solve 3 4 -k 2 --gru", "--grundy"),
    ("table export --format sv", "svg"),
    ("completions z", "zsh"),
    ("modulo gen --suite di", "dir one"),
    ("modulo judge 12", "12 cases"),
    ("moore check input 12", "12 cases"),
    // No file is offered for a number, or for one of a few words.
    ("modulo solve 12", "12"),
    ("moore gen --size 12", "12"),
    ("completions di", "di"),
];

#[test]
fn tab_completes_commands_options_and_files_but_not_numbers() {
    for (name, start, load) in [
        ("bash", "bash --norc", "source ./script; nimsolve() { echo \"${!#}\" >>got; }"),
        (
            "zsh",
            "zsh -f",
            "autoload compinit; compinit -uD; source ./script; nimsolve() { echo $@[-1] >>got }",
        ),
        ("fish", "fish -N", "source ./script; function nimsolve; echo $argv[-1] >>got; end"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let (folder, script) = (folder.path(), run(&format!("completions {name}"), "").out);
        if name != "bash" && shell(&format!("command -v {name}"), folder).code != 0 {
            continue;
        }
        let keys = CASES.map(|(typed, _)| format!("nimsolve {typed}\t\n")).concat();
        let keys = format!("{load}\n{keys}exit\n");
        for (file, text) in [("script", &*script), ("keys", &keys), ("12 cases", "")] {
            fs::write(folder.join(file), text).unwrap();
        }
        fs::create_dir(folder.join("dir one")).unwrap();
        // The terminal's input stays open, as the outer shell holds the pipe's other end.
        let session = format!(
            "mkfifo pipe; exec 3<>pipe; cat keys >&3
             env -i PATH=\"$PATH\" HOME=$PWD TERM=xterm timeout 120 script -qec '{start}' /dev/null <&3"
        );
        let screen = shell(&session, folder).out;
        let got = fs::read_to_string(folder.join("got")).unwrap_or_default();
        let got = Vec::from_iter(got.lines().map(|word| word.trim_end_matches('/')));
        assert_eq!(got, CASES.map(|(_, word)| word), "{name}:\n{screen}");
    }
}
