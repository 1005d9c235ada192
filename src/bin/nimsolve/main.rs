//! The command line. It holds the readers, the contest formats, the test generators and the prose,
//! and leaves the games to the library's public API. `docs/cli.md` is its manual.

mod commands;
mod completions;
mod contest;
mod count;
mod dice;
mod failure;
mod input;
mod json;
mod judge;
mod kit;
mod manual;
mod options;
mod play;
mod progress;
mod solve;
mod source;
mod table;

use std::env;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

use commands::Nimsolve;
use failure::Failure;

/// musl's own allocator makes many system calls, which would be much of a short run's time.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let result = run(&mut out);
    // Finished answers go out before any message.
    let flushed = out.flush();
    result.and(flushed.map_err(Failure::from)).map_or_else(Failure::report, |()| 0).into()
}

fn run(out: &mut impl Write) -> Result<(), Failure> {
    match Nimsolve::try_parse() {
        Ok(command) => command.run(out),
        Err(help) if !help.use_stderr() => Ok(write!(out, "{help}")?),
        Err(error) => {
            let checking = env::args_os().skip(1).take(2).eq(["moore", "check"]);
            let failure = Failure::usage(&error.to_string());
            Err(if checking { kit::check::not_judged(failure) } else { failure })
        }
    }
}
