//! The command line: it reads, calls the library, and prints. `docs/cli.md` is its manual.

#![cfg_attr(all(target_os = "linux", target_env = "gnu", not(test)), no_main)]

mod commands;
mod count;
mod dice;
mod failure;
mod json;
mod judge;
mod kit;
mod manual;
mod options;
mod play;
mod progress;
mod solve;
mod source;
#[cfg(all(target_os = "linux", target_env = "gnu", not(test)))]
mod start;
mod stdio;
mod table;

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{BufWriter, Write};

use usage_rs::{Error, diagnostic, help};

use commands::Nimsolve;
use failure::Failure;

#[cfg(not(all(target_os = "linux", target_env = "gnu", not(test))))]
fn main() -> std::process::ExitCode {
    exit_code().into()
}

fn exit_code() -> u8 {
    let args: Vec<_> = env::args_os().skip(1).collect();
    let mut out = BufWriter::new(stdio::Output::default());
    let result = run(&args, &mut out);
    // Finished answers go out before any message.
    let flushed = out.flush();
    result.and(flushed.map_err(Failure::from)).map_or_else(Failure::report, |()| 0)
}

fn run(args: &[OsString], out: &mut impl Write) -> Result<(), Failure> {
    let mut words: Vec<&OsStr> = args.iter().map(OsString::as_os_str).collect();
    let checking = words.get(..2).is_some_and(|words| words == ["moore", "check"]);
    if checking {
        kit::check::respell(&mut words);
    }
    let code = if checking { kit::check::NOT_JUDGED } else { failure::BAD };
    match Nimsolve::parse_from(&words) {
        Ok(command) => match commands::switch_with_a_value(&words) {
            None => command.run(out),
            Some(switch) => Err(Failure::new(code, format!("--{switch} takes no value"))),
        },
        Err(error) => help_or_refuse(args, &words, error, code, out),
    }
}

/// Answers arguments that are not a command to run. Its code is large, so it is kept out of the
/// way.
#[cold]
#[inline(never)]
fn help_or_refuse(
    args: &[OsString],
    words: &[&OsStr],
    error: Error,
    code: u8,
    out: &mut impl Write,
) -> Result<(), Failure> {
    // Help, the version, and what a shell's completion script asks for.
    if let Some(answer) = Nimsolve::embedded_outcome(args).exit().filter(|exit| !exit.stderr) {
        return Ok(out.write_all(answer.text.as_bytes())?);
    }
    let text = match error {
        Error::MissingArgsHelp { cmd } => {
            help::render(Nimsolve::spec(), cmd, false).unwrap_or_default()
        }
        _ => diagnostic::render(Nimsolve::spec(), words, &error, diagnostic::Style::PLAIN),
    };
    Err(Failure::usage(&text, code))
}
