//! The binary, run as its users run it.

#[cfg(target_os = "linux")]
mod completions;
#[cfg(unix)]
mod docs;
mod generate;
mod judge;
mod kit;
mod play;
mod proved;
mod solve;
#[cfg(target_os = "linux")]
mod stress;
#[cfg(target_os = "linux")]
mod system;
mod table;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

/// Cargo's build, unless the variable names another, such as a release.
fn binary() -> PathBuf {
    std::env::var_os("NIMSOLVE_UNDER_TEST").unwrap_or(env!("CARGO_BIN_EXE_nimsolve").into()).into()
}

#[derive(Debug)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    /// Asserts success with exactly this output, and no message.
    #[track_caller]
    fn prints(&self, out: &str) {
        assert_eq!((self.code, &*self.out, &*self.err), (0, out, ""));
    }

    /// Asserts the exit code, all the output, and part of the message.
    #[track_caller]
    fn ends(&self, code: i32, out: &str, message: &str) {
        assert!(self.code == code && self.out == out && self.err.contains(message), "{self:?}");
    }

    /// Asserts success with this somewhere in the output, and no trailing spaces.
    #[track_caller]
    fn says(&self, part: &str) -> &Self {
        assert!(self.code == 0 && self.out.contains(part) && !self.out.contains(" \n"), "{self:?}");
        self
    }
}

fn spawn(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(mut child: Child, input: &[u8]) -> Run {
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A refusal may come before all the input has been read.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Run {
        code: output.status.code().unwrap(),
        out: text(&output.stdout),
        err: text(&output.stderr),
    }
}

/// Runs nimsolve with the words of `args`.
fn run(args: &str, input: impl AsRef<[u8]>) -> Run {
    finish(spawn(Command::new(binary()).args(args.split_whitespace())), input.as_ref())
}

/// The same in a fresh folder that holds `files`.
fn run_among(files: &[(&str, &str)], args: &str) -> (Run, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    (
        finish(
            spawn(Command::new(binary()).args(args.split_whitespace()).current_dir(&folder)),
            b"",
        ),
        folder,
    )
}

/// Runs a shell script in `folder`, with nimsolve on the path.
#[cfg(unix)]
fn shell(script: &str, folder: &std::path::Path) -> Run {
    let path =
        format!("{}:{}", binary().parent().unwrap().display(), std::env::var("PATH").unwrap());
    finish(
        spawn(Command::new("bash").args(["-c", script]).env("PATH", path).current_dir(folder)),
        b"",
    )
}
