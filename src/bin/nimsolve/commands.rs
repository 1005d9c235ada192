//! The tree of commands. Each has its arguments and its help in its own file, and a test runs the
//! example in each help.

use std::ffi::OsStr;
use std::io::Write;

use usage_rs::complete::Shell;
use usage_rs::{Cli, Subcommands};

use crate::count::{ModuloCount, MooreCount};
use crate::failure::Failure;
use crate::judge::{ModuloJudge, MooreJudge};
use crate::kit::check::Check;
use crate::kit::generate::{modulo::ModuloGen, moore::MooreGen};
use crate::kit::validate::{ModuloValidate, MooreValidate};
use crate::manual;
use crate::play::{modulo::ModuloPlay, moore::MoorePlay};
use crate::solve::{modulo::ModuloSolve, moore::MooreSolve};
use crate::table::{self, Table};

/// Solves Modulo Nim (AtCoder ARC134 E) and Moore's Nim perfectly
#[derive(Cli)]
#[usage(bin = "nimsolve", version, completion, spec_endpoint = false, unknown_flags = "error")]
#[usage(arg_required_else_help)]
#[usage(after_help = "Example:
    $ echo 2 5 10 | nimsolve modulo judge
    47

\"First\" means that the player to move wins, and \"Second\" that they lose.
Exit codes: 0 answered; 1 verify or validate found a fault; 2 bad usage or input; 3 past a limit.")]
pub struct Nimsolve {
    #[usage(subcommand)]
    command: Command,
}

#[derive(Subcommands)]
enum Command {
    /// Modulo Nim: reduce every number by a modulus; whoever faces all zeros wins
    #[usage(after_help = "Example:
    $ nimsolve modulo count 5 10
    47")]
    #[usage(display_order = 1)]
    Modulo {
        #[usage(subcommand)]
        command: Modulo,
    },

    /// Moore's Nim: take stones from 1 to k heaps; whoever cannot move loses
    #[usage(after_help = "Example:
    $ nimsolve moore solve -k 2 1 1 1 | head -n 1
    Second")]
    #[usage(display_order = 2)]
    Moore {
        #[usage(subcommand)]
        command: Moore,
    },

    /// Inspect, export and audit the compiled table of Modulo Nim
    #[usage(after_help = "Example:
    $ nimsolve table list | grep -c lasts
    265")]
    #[usage(display_order = 3)]
    Table {
        #[usage(subcommand)]
        command: Table,
    },

    /// Print a completion script for a shell
    #[usage(after_help = "Example:
    $ nimsolve completions bash > nimsolve.bash")]
    Completions {
        /// The shell to complete for
        #[usage(choices("bash", "elvish", "fish", "nu", "powershell", "zsh"))]
        shell: String,
    },

    /// Print the manual page, in roff
    #[usage(after_help = "Example:
    $ nimsolve man > nimsolve.1")]
    Man,
}

#[derive(Subcommands)]
enum Modulo {
    #[usage(display_order = 1)]
    Judge(ModuloJudge),
    #[usage(display_order = 2)]
    Solve(ModuloSolve),
    #[usage(display_order = 3)]
    Count(ModuloCount),
    Gen(ModuloGen),
    Validate(ModuloValidate),
    Play(ModuloPlay),
}

#[derive(Subcommands)]
enum Moore {
    #[usage(display_order = 1)]
    Judge(MooreJudge),
    #[usage(display_order = 2)]
    Solve(MooreSolve),
    #[usage(display_order = 3)]
    Count(MooreCount),
    Check(Check),
    Gen(MooreGen),
    Validate(MooreValidate),
    Play(MoorePlay),
}

impl Nimsolve {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        match &self.command {
            Command::Modulo { command } => match command {
                Modulo::Judge(command) => command.run(out),
                Modulo::Solve(command) => command.run(out),
                Modulo::Count(command) => command.run(out),
                Modulo::Gen(command) => command.run(out),
                Modulo::Validate(command) => command.run(),
                Modulo::Play(command) => command.run(out),
            },
            Command::Moore { command } => match command {
                Moore::Judge(command) => command.run(out),
                Moore::Solve(command) => command.run(out),
                Moore::Count(command) => command.run(out),
                Moore::Check(command) => command.run(),
                Moore::Gen(command) => command.run(out),
                Moore::Validate(command) => command.run(),
                Moore::Play(command) => command.run(out),
            },
            Command::Table { command } => table::run(command, out),
            Command::Completions { shell } => {
                let script = Shell::from_name(shell).map(Self::completion_script);
                Ok(out.write_all(script.unwrap_or_default().as_bytes())?)
            }
            Command::Man => Ok(manual::write(Self::spec(), out)?),
        }
    }
}

/// The first switch that is given a value, as in `--misere=false`. The parser would drop the value
/// and turn the switch on.
pub fn switch_with_a_value<'w>(words: &[&'w OsStr]) -> Option<&'w str> {
    fn is_switch(command: &usage_rs::Command, name: &str) -> bool {
        command.flags.iter().any(|flag| !flag.takes_value && flag.longs.contains(&name))
            || command.subcommands.iter().any(|command| is_switch(command, name))
    }
    words.iter().take_while(|&&word| word != "--").find_map(|word| {
        let option = word.as_encoded_bytes().strip_prefix(b"--")?;
        let name = str::from_utf8(&option[..option.iter().position(|&byte| byte == b'=')?]).ok()?;
        is_switch(Nimsolve::command(), name).then_some(name)
    })
}
