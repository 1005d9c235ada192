//! The command line: it reads, calls the library, and prints. `docs/cli.md` is its manual.

#![cfg_attr(all(target_os = "linux", target_env = "gnu", not(test)), no_main)]

mod args;
mod columns;
mod failure;
mod kit;
mod manual;
mod modulo;
mod moore;
mod play;
mod report;
mod source;
#[cfg(all(target_os = "linux", target_env = "gnu", not(test)))]
mod start;
mod table;

use std::env;
use std::ffi::OsString;
use std::io::{self, BufWriter, Write};

use clap::CommandFactory;
use nimsolve::contest::{validate_modulo, validate_moore};

use args::{Cli, Command, Modulo, Moore};
use failure::Failure;

#[cfg(not(all(target_os = "linux", target_env = "gnu", not(test))))]
fn main() -> std::process::ExitCode {
    exit_code().into()
}

fn exit_code() -> u8 {
    let args: Vec<_> = env::args_os().collect();
    let mut out = BufWriter::new(io::stdout().lock());
    let result = run(&args, &mut out);
    // Finished answers go out before any message.
    let flushed = out.flush();
    result.and(flushed.map_err(Failure::from)).map_or_else(Failure::report, |()| 0)
}

fn run(args: &[OsString], out: &mut impl Write) -> Result<(), Failure> {
    let command = match args::parse(args) {
        Ok(command) => command,
        Err(help) if !help.use_stderr() => return Ok(help.print()?),
        Err(error) => {
            let checking = args.get(1..3).is_some_and(|words| words == ["moore", "check"]);
            return Err(Failure::usage(
                &error,
                if checking { kit::NOT_JUDGED } else { failure::BAD },
            ));
        }
    };
    match command {
        Command::Modulo(Modulo::Judge(args)) => modulo::judge(&args, out),
        Command::Modulo(Modulo::Solve(args)) => modulo::solve(&args, out),
        Command::Modulo(Modulo::Count(args)) => modulo::count(&args, out),
        Command::Modulo(Modulo::Gen(args)) => kit::generate_modulo(&args, out),
        Command::Modulo(Modulo::Validate(file)) => kit::validate(&file, validate_modulo),
        Command::Modulo(Modulo::Play(args)) => play::modulo::run(&args, out),
        Command::Moore(Moore::Judge(args)) => moore::judge(&args, out),
        Command::Moore(Moore::Solve(args)) => moore::solve(&args, out),
        Command::Moore(Moore::Count(args)) => moore::count(&args, out),
        Command::Moore(Moore::Check(args)) => kit::check(&args),
        Command::Moore(Moore::Gen(args)) => kit::generate_moore(&args, out),
        Command::Moore(Moore::Validate(file)) => kit::validate(&file, validate_moore),
        Command::Moore(Moore::Play(args)) => play::moore::run(&args, out),
        Command::Table(command) => table::run(&command, out),
        Command::Completions { shell } => {
            // The generator panics if a write fails, so it gets a buffer.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "nimsolve", &mut script);
            Ok(out.write_all(&script)?)
        }
        Command::Man => Ok(manual::write(Cli::command(), out)?),
    }
}
