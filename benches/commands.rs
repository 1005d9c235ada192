//! Times each command as a whole process, beside the programs in `baselines/`, and checks its
//! answer. `NIMSOLVE_UNDER_TEST` names another binary to time, such as a release.

mod common;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Instant;

use common::{lost_heaps, medians, random, row, wanted};

const FOLDER: &str = env!("CARGO_TARGET_TMPDIR");

/// A command line, run in [`FOLDER`], with a file there as its standard input.
#[derive(Clone, Copy)]
struct Job<'a> {
    program: &'a Path,
    args: &'a str,
    input: &'a str,
}

impl Job<'_> {
    fn command(&self) -> Command {
        let mut command = Command::new(self.program);
        command.args(self.args.split_whitespace()).current_dir(FOLDER).env_clear();
        command.stdin(File::open(Path::new(FOLDER).join(self.input)).unwrap());
        command
    }

    fn output(&self) -> Vec<u8> {
        let output = self.command().output().unwrap();
        assert!(output.status.success(), "{}: {output:?}", self.args);
        [output.stdout, output.stderr].concat()
    }

    fn run(&self) {
        assert!(
            self.command().stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success()
        );
    }
}

fn nimsolve<'a>(args: &'a str, input: &'a str) -> Job<'a> {
    static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
        let given = std::env::var_os("NIMSOLVE_UNDER_TEST");
        fs::canonicalize(given.unwrap_or(env!("CARGO_BIN_EXE_nimsolve").into())).unwrap()
    });
    Job { program: &PROGRAM, args, input }
}

fn baseline(name: &str) -> PathBuf {
    let (source, program) = (format!("benches/baselines/{name}.rs"), Path::new(FOLDER).join(name));
    let flags =
        ["--edition=2024", "-Copt-level=3", "-Clto", "-Cpanic=abort", "-Cstrip=symbols", "-o"];
    assert!(
        Command::new("rustc").args(flags).arg(&program).arg(source).status().unwrap().success()
    );
    program
}

/// Compiles a C program, if this machine can.
fn c_program(name: &str, source: &[u8], flags: &[&str]) -> Option<PathBuf> {
    let file = format!("{name}.c");
    save(&file, source);
    let built = Command::new("cc")
        .args(["-O2", &file, "-o", name])
        .args(flags)
        .current_dir(FOLDER)
        .status();
    built.is_ok_and(|status| status.success()).then(|| Path::new(FOLDER).join(name))
}

fn save(name: &str, bytes: impl AsRef<[u8]>) {
    fs::write(Path::new(FOLDER).join(name), bytes).unwrap();
}

fn line(numbers: impl IntoIterator<Item = u64>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(" ") + "\n"
}

/// Times `job`, whose output must hold `expected`, and `against` if there is one.
fn time(about: &str, job: Job, expected: impl AsRef<[u8]>, against: Option<(&str, Job)>) {
    let name = format!("`{}`{}{about}", job.args, if about.is_empty() { "" } else { ", " });
    if !wanted(&name) {
        return;
    }
    let (output, expected) = (job.output(), expected.as_ref());
    assert!(output.windows(expected.len()).any(|part| part == expected), "{name}");
    match against {
        None => row(&name, medians([&mut || job.run()])[0], None),
        Some((label, other)) => {
            let [ours, theirs] = medians([&mut || job.run(), &mut || other.run()]);
            row(&name, ours, Some((label, theirs)));
        }
    }
}

fn main() {
    println!("| command | time | against |\n|---|--:|---|");
    save("nothing", "");
    small_inputs();
    moore_files();
    file_forms();
    large_lists();
    each_line();
    table();
    stress();
}

fn small_inputs() {
    let (empty, subset_dp) = (baseline("empty"), baseline("subset_dp"));
    save("modulo", format!("200\n{}", line(random(32).take(200).map(|number| 150 + number % 51))));
    let (judge, textbook) = (
        nimsolve("modulo judge", "modulo"),
        Job { program: &subset_dp, args: "", input: "modulo" },
    );
    time("200 bounds", judge, textbook.output(), Some(("subset DP", textbook)));

    // This is about the least that a process can take.
    if let Some(program) = &c_program("empty_c", b"int main(void) { return 0; }\n", &["-static"]) {
        let empty = Some(("empty static C program", Job { program, args: "", input: "nothing" }));
        time("200 bounds", judge, textbook.output(), empty);
        time("", nimsolve("--version", "nothing"), "nimsolve", empty);
    }

    save("sample", "3\n3 2\n1 1 1\n2 2\n5 5\n3 1\n1 2 3\n");
    save("moves", "2\n");
    let empty = Some(("empty Rust program", Job { program: &empty, args: "", input: "nothing" }));
    time("200 bounds", judge, textbook.output(), empty);
    time("3 cases", nimsolve("moore judge", "sample"), "Second\nFirst\nSecond\n", empty);
    for (args, expected) in [
        ("modulo solve 12 24 36", "m = 36"),
        ("modulo count 200 200", "39982"),
        ("modulo gen --seed 1 --size 3", "3\n"),
        ("modulo play 3 4 5", "You win"),
        ("moore solve -k 2 3 4 5", "3 3 3"),
        ("moore count -k 1 --heaps 3 --max 3", "48"),
        ("moore play -k 1 5", "I win"),
        ("table stats", "265 lose"),
        ("table list", "{12, 24} lasts 3"),
        ("completions bash", "complete"),
        ("man", "nimsolve table verify"),
    ] {
        time("", nimsolve(args, "moves"), expected, empty);
    }
}

fn moore_file(cases: impl ExactSizeIterator<Item = (usize, Vec<u64>)>) -> String {
    let case = |(k, heaps): (_, Vec<_>)| format!("{} {k}\n{}", heaps.len(), line(heaps));
    format!("{}\n{}", cases.len(), cases.map(case).collect::<String>())
}

/// Cases of 1 to 6 heaps, of which about half are lost.
fn many_cases(cases: usize) -> String {
    let mut numbers = random(59);
    moore_file((0..cases).map(|_| {
        let shape = numbers.next().unwrap() as usize >> 8;
        let (len, k) = (1 + shape % 6, 1 + shape / 6 % (1 + shape % 6).min(3));
        match shape / 36 % 2 {
            0 => (k, lost_heaps(len, k, numbers.by_ref())),
            _ => (k, numbers.by_ref().take(len).collect()),
        }
    }))
}

fn moore_files() {
    let one_case = |len| moore_file([(3, lost_heaps(len, 3, random(59)))].into_iter());
    let mixed = random(59).zip(random(6).skip(1)).map(|(number, shift)| number >> shift);
    let won = |len, k| moore_file([(k, random(59).take(len).collect())].into_iter());
    save("one", one_case(200_000));
    save("one-x10", one_case(2_000_000));
    save("mixed", moore_file([(3, lost_heaps(200_000, 3, mixed))].into_iter()));
    save("many", many_cases(50_000));
    save("many-x10", many_cases(500_000));
    save("won", won(200_000, 3));
    save("won-x10", won(2_000_000, 3));
    save("won-wide", won(200_000, 70_000));

    let plain_reader = baseline("plain_reader");
    for (input, about) in [
        ("one", "200000 heaps"),
        ("one-x10", "2000000 heaps"),
        ("mixed", "200000 heaps of mixed lengths"),
        ("many", "50000 cases"),
        ("many-x10", "500000 cases"),
    ] {
        let plain = Job { program: &plain_reader, args: "", input };
        time(about, nimsolve("moore judge", input), plain.output(), Some(("plain reader", plain)));
    }
    for (input, about) in [
        ("won", "200000 heaps"),
        ("won-x10", "2000000 heaps"),
        ("won-wide", "200000 heaps, k = 70000"),
        ("many", "50000 cases"),
    ] {
        let moves = nimsolve("moore judge --moves", input);
        save("answer", moves.output());
        let check = nimsolve("moore check - answer", input);
        assert!(check.output().starts_with(b"ok "));
        time(about, moves, "First\n", None);
        time(about, check, "ok ", None);
    }
    let generate = nimsolve("moore gen --seed 1 --cases 1 --size 200000", "nothing");
    time("", generate, "1\n200000 ", None);
    if wanted("`moore validate`") {
        row(
            "`moore validate`, 200000 heaps",
            medians([&mut || nimsolve("moore validate", "one").run()])[0],
            None,
        );
    }
    save("small", nimsolve("moore gen --seed 1 --cases 30000 --max 20", "nothing").output());
    time("30000 cases up to 20", nimsolve("moore judge --max-take 3", "small"), "Second\n", None);
}

/// The same numbers in other forms, against the plain form.
fn file_forms() {
    for (input, about) in [("one", "200000 heaps"), ("many", "50000 cases")] {
        let (plain, text) = (
            nimsolve("moore judge", input),
            fs::read_to_string(Path::new(FOLDER).join(input)).unwrap(),
        );
        let (expected, against) = (plain.output(), Some(("plain file", plain)));
        time(
            about,
            nimsolve("moore judge --misere", input),
            &expected,
            Some(("plain game", plain)),
        );
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for (form, bytes) in [
            ("CRLF", text.replace('\n', "\r\n").into_bytes()),
            ("commas", text.replace(' ', ", ").into_bytes()),
            ("trailing spaces", text.replace('\n', " \n").into_bytes()),
            ("semicolons", text.replace(' ', ";").into_bytes()),
            ("UTF-16", utf16),
        ] {
            save("form", bytes);
            time(&format!("{about}, {form}"), nimsolve("moore judge", "form"), &expected, against);
        }
        let name = format!("`moore judge`, {about}, from a pipe");
        let mut piped = || {
            let mut child =
                plain.command().stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
            child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
            assert!(child.wait().unwrap().success());
        };
        if wanted(&name) {
            let [ours, theirs] = medians([&mut piped, &mut || plain.run()]);
            row(&name, ours, Some(("plain file", theirs)));
        }
    }
}

fn large_lists() {
    for len in [1_000_000, 10_000_000] {
        save("list", line(random(62).take(len).map(|number| 4 * number)));
        time(&format!("{len} numbers"), nimsolve("modulo solve", "list"), "m = 12,", None);
        time(&format!("{len} heaps"), nimsolve("moore solve -k 3 --json", "list"), "First", None);
    }
    save("list", line(random(32).take(100_000).map(|number| 12 + number % 189)));
    let last_digits = nimsolve("modulo count --mod 1000000000", "list").output();
    time("100000 bounds", nimsolve("modulo count", "list"), last_digits, None);
}

fn each_line() {
    let mut numbers = random(32);
    for (boards, about) in [(1000, "1000 boards"), (1_000_000, "1000000 boards")] {
        let mut board = |len| line(numbers.by_ref().take(len).map(|number| 12 + number % 16 * 12));
        save(
            "lines",
            (0..boards).map(|index| board(2 + index % 4)).collect::<String>() + "12 24\n",
        );
        time(about, nimsolve("modulo solve --each", "lines"), "Second\n", None);
        time(about, nimsolve("modulo solve --each --json", "lines"), r#""plies":3}}"#, None);
        time(about, nimsolve("moore solve --each -k 2", "lines"), "Second\n", None);
    }
}

fn table() {
    time("", nimsolve("table list --max 396", "nothing"), ", 396}\n", None);
    time("", nimsolve("table list --max 396 --json", "nothing"), r#""396"],"#, None);
    time("", nimsolve("modulo solve 15000 24000 --explain", "nothing"), "m = 24000 leaves", None);
    time("", nimsolve("modulo count --losing 1000 1000", "nothing"), "108\n", None);
    for (format, expected) in
        [("csv", "65535,12 24"), ("c", "#endif"), ("svg", "</svg>"), ("bin", "")]
    {
        let args = format!("table export --format {format}");
        let export = nimsolve(&args, "nothing");
        save(format, export.output());
        time("", export, if expected.is_empty() { &[0xff; 8] } else { expected.as_bytes() }, None);
    }
    for args in ["table verify", "table verify csv", "table verify bin", "table verify c"] {
        time("", nimsolve(args, "nothing"), "all 65536 verdicts are right", None);
    }
}

fn stress() {
    let table = nimsolve("table export --format c", "nothing").output();
    let source = [table, fs::read("examples/solutions/modulo.c").unwrap()].concat();
    let name = "`modulo stress`, one trial of 1000";
    if wanted(name)
        && let Some(program) = &c_program("solution", &source, &[])
    {
        let stress = nimsolve("modulo stress --seed 1 --trials 1000 -- ./solution", "nothing");
        // The input is short, as those of most trials are, so the solution does little but start.
        save("short", "6\n30 200 47 128 99 180\n");
        let alone = Job { program, args: "", input: "short" };
        let [ours, theirs] = medians([&mut || stress.run(), &mut || alone.run()]);
        row(name, ours / 1000.0, Some(("the solution alone", theirs)));
    }
    let name = "`modulo gen`, the mean of 102 seeds";
    if wanted(name) {
        let mut times = Vec::from_iter((0..102).map(|seed| {
            let (args, start) = (format!("modulo gen --seed {seed}"), Instant::now());
            (0..10).for_each(|_| nimsolve(&args, "nothing").run());
            start.elapsed().as_secs_f64() / 10.0
        }));
        times.sort_by(f64::total_cmp);
        row(name, times.iter().sum::<f64>() / 102.0, Some(("their median", times[51])));
    }
}
