//! The tree of commands. Each has its arguments and its example in its own file, and a test runs
//! every example. With `defer`, clap builds the arguments only of the command that is called.

use std::io::Write;

use clap::{CommandFactory, Parser, Subcommand};

use crate::completions::{self, Shell};
use crate::count::{ModuloCount, MooreCount};
use crate::failure::Failure;
use crate::judge::{ModuloJudge, MooreJudge};
use crate::kit::check::Check;
use crate::kit::generate::{modulo::ModuloGen, moore::MooreGen};
use crate::kit::stress::{modulo::ModuloStress, moore::MooreStress};
use crate::kit::validate::{ModuloValidate, MooreValidate};
use crate::manual;
use crate::play::{modulo::ModuloPlay, moore::MoorePlay};
use crate::solve::{modulo::ModuloSolve, moore::MooreSolve};
use crate::table::{self, Table};

/// Solves Modulo Nim (AtCoder ARC134 E) and Moore's Nim perfectly
#[derive(Parser)]
#[command(name = "nimsolve", bin_name = "nimsolve", version)]
#[command(after_help = "Example:
    $ echo 2 5 10 | nimsolve modulo judge
    47

\"First\" means that the player to move wins, and \"Second\" that they lose.
Exit codes: 0 answered; 1 verify, validate or stress found a fault; 2 bad usage or input; 3 a limit.")]
pub struct Nimsolve {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Modulo Nim: reduce every number by a modulus; whoever faces all zeros wins
    ///
    /// A board holds non-negative integers. If they are all 0, the player to move wins. Otherwise
    /// that player chooses a modulus m from 1 to the largest number, and every number becomes its
    /// remainder mod m. Then it is the other player's turn.
    #[command(after_help = "Example:
    $ nimsolve modulo count 5 10
    47")]
    Modulo {
        #[command(subcommand)]
        command: Modulo,
    },

    /// Moore's Nim: take stones from 1 to k heaps; whoever cannot move loses
    ///
    /// There are heaps of stones. A move chooses from 1 to k of the heaps, and takes one stone or
    /// more from each. The players move in turn, and the one who cannot move loses. The options
    /// --misere, --max-take and --exactly change these rules.
    #[command(after_help = "Example:
    $ nimsolve moore solve -k 2 1 1 1 | head -n 1
    Second")]
    Moore {
        #[command(subcommand)]
        command: Moore,
    },

    /// Inspect, export and audit the compiled table of Modulo Nim
    #[command(after_help = "Example:
    $ nimsolve table list | grep -c lasts
    265")]
    Table {
        #[command(subcommand)]
        command: Table,
    },

    /// Print a completion script for a shell
    #[command(after_help = "Example:
    $ nimsolve completions bash > nimsolve.bash")]
    Completions {
        /// The shell to complete for
        shell: Shell,
    },

    /// Print the manual page, in roff
    #[command(after_help = "Example:
    $ nimsolve man > nimsolve.1")]
    Man,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Modulo {
    /// Answer ARC134 E: read N and N bounds, and print First's count mod 998244353
    Judge(ModuloJudge),
    /// Say who wins a board, how, and why
    Solve(ModuloSolve),
    /// Count the boards that First wins, where the i-th number is from 1 to the i-th bound
    Count(ModuloCount),
    /// Write a judge input that is hard to pass by luck, or a whole suite of them
    Gen(ModuloGen),
    /// Check that a file keeps strictly to ARC134 E's format and constraints
    Validate(ModuloValidate),
    /// Find an input on which a solution fails, shrink it, and explain the failure
    Stress(ModuloStress),
    /// Play against a perfect opponent
    Play(ModuloPlay),
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Moore {
    /// Read T cases, each "N k" and N heaps, and print a verdict for each
    Judge(MooreJudge),
    /// Say who wins a position, how, and why
    Solve(MooreSolve),
    /// Count the ordered tuples of heaps that First wins
    Count(MooreCount),
    /// Check the output of `judge --moves`, accepting any winning move
    Check(Check),
    /// Write a judge input that is hard to pass by luck, or a whole suite of them
    Gen(MooreGen),
    /// Check that a file keeps strictly to the contest's format and constraints
    Validate(MooreValidate),
    /// Find an input on which a solution fails, shrink it, and explain the failure
    Stress(MooreStress),
    /// Play against a perfect opponent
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
                Modulo::Stress(command) => command.run(out),
                Modulo::Play(command) => command.run(out),
            },
            Command::Moore { command } => match command {
                Moore::Judge(command) => command.run(out),
                Moore::Solve(command) => command.run(out),
                Moore::Count(command) => command.run(out),
                Moore::Check(command) => command.run(),
                Moore::Gen(command) => command.run(out),
                Moore::Validate(command) => command.run(),
                Moore::Stress(command) => command.run(out),
                Moore::Play(command) => command.run(out),
            },
            Command::Table { command } => table::run(command, out),
            Command::Completions { shell } => Ok(completions::write(*shell, Self::command(), out)?),
            Command::Man => Ok(manual::write(Self::command(), out)?),
        }
    }
}
