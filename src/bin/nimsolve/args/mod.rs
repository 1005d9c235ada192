//! The commands and their help. A test runs each example, and compares the lines below it.

mod options;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum};

pub use options::*;

/// The command that `args` asks for. A bare `judge`, which scripts run thousands of times, has
/// nothing to parse, and building the parser would take longer than answering it.
pub fn parse(args: &[OsString]) -> Result<Command, clap::Error> {
    match args {
        [_, game, verb] if verb == "judge" && game == "modulo" => {
            Ok(Command::Modulo(Modulo::Judge(ModuloJudge::default())))
        }
        [_, game, verb] if verb == "judge" && game == "moore" => {
            Ok(Command::Moore(Moore::Judge(MooreJudge::default())))
        }
        _ => Cli::try_parse_from(args).map(|cli| cli.command),
    }
}

/// Solves Modulo Nim (AtCoder ARC134 E) and Moore's Nim perfectly
#[derive(Parser)]
#[command(name = "nimsolve", version)]
#[command(after_help = "Example:
  $ echo 2 5 10 | nimsolve modulo judge
  47

\"First\" means that the player to move wins, and \"Second\" that they lose.
Exit codes: 0 answered; 1 verify or validate found a fault; 2 bad usage or input; 3 past a limit.")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Modulo Nim: reduce every number by a modulus; whoever faces all zeros wins
    #[command(
        subcommand,
        after_help = "Example:
  $ nimsolve modulo count 5 10
  47"
    )]
    Modulo(Modulo),

    /// Moore's Nim: take stones from 1 to k heaps; whoever cannot move loses
    #[command(
        subcommand,
        after_help = "Example:
  $ nimsolve moore solve -k 2 1 1 1 | head -n 1
  Second"
    )]
    Moore(Moore),

    /// Inspect, export and audit the compiled table of Modulo Nim
    #[command(
        subcommand,
        after_help = "Example:
  $ nimsolve table list | grep -c lasts
  265"
    )]
    Table(Table),

    /// Print a completion script for a shell
    #[command(after_help = "Example:
  $ nimsolve completions bash > nimsolve.bash")]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },

    /// Print the manual page, in roff
    #[command(after_help = "Example:
  $ nimsolve man > nimsolve.1")]
    Man,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Modulo {
    /// Answer ARC134 E: read N and N bounds, and print First's count mod 998244353
    #[command(after_help = "Example:
  $ printf '2\\n5 10\\n' | nimsolve modulo judge
  47")]
    Judge(ModuloJudge),

    /// Say who wins a board, how, and why
    #[command(after_help = "Example:
  $ nimsolve modulo solve 3 4 5 | head -n 2
  First
  Choose m = 2, which leaves 1 0 1")]
    Solve(ModuloSolve),

    /// Count the boards that First wins, where the i-th number is from 1 to the i-th bound
    #[command(after_help = "Example:
  $ nimsolve modulo count --losing 200 200
  18")]
    Count(ModuloCount),

    /// Write a judge input that is hard to pass by luck
    #[command(after_help = "Example:
  $ nimsolve modulo gen --seed 1 --size 200 > largest.in")]
    Gen(ModuloGen),

    /// Check that a file keeps strictly to ARC134 E's format and constraints
    #[command(after_help = "Example:
  $ printf '2\\n5 10\\n' | nimsolve modulo validate")]
    Validate(File),

    /// Play against a perfect opponent
    #[command(after_help = "Example:
  $ echo 2 | nimsolve modulo play 3 4 5 | tail -n 1
  You win: the board is all zeros on your turn.")]
    Play(Play),
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Moore {
    /// Read T cases, each "N k" and N heaps, and print a verdict for each
    #[command(after_help = "Example:
  $ printf '1\\n3 2\\n3 4 5\\n' | nimsolve moore judge --moves
  First
  3 3 3")]
    Judge(MooreJudge),

    /// Say who wins a position, how, and why
    #[command(after_help = "Example:
  $ nimsolve moore solve -k 2 3 4 5 | head -n 2
  First
  Take 1 from heap 2 and 2 from heap 3, which leaves 3 3 3")]
    Solve(MooreSolve),

    /// Count the ordered tuples of heaps that First wins
    #[command(after_help = "Example:
  $ nimsolve moore count -k 1 --heaps 3 --max 3 --losing
  16")]
    Count(MooreCount),

    /// Check the output of `judge --moves`, accepting any winning move
    #[command(after_help = "Example:
  $ printf '1\\n2 2\\n5 5\\n' > case.in
  $ echo First 0 0 | nimsolve moore check case.in -
  accepted: 1 case

Exit codes follow testlib: 0 accepted; 1 wrong answer; 2 malformed OUTPUT; 3 any other failure.")]
    Check(Check),

    /// Write a judge input that is hard to pass by luck
    #[command(after_help = "Example:
  $ nimsolve moore gen --seed 1 --cases 1 --size 200000 > largest.in")]
    Gen(MooreGen),

    /// Check that a file keeps strictly to the contest's format and constraints
    #[command(after_help = "Example:
  $ nimsolve moore gen --seed 1 | nimsolve moore validate")]
    Validate(File),

    /// Play against a perfect opponent
    #[command(after_help = "Example:
  $ echo 0 0 | nimsolve moore play -k 2 5 5 | tail -n 1
  You win: I cannot move.")]
    Play(MoorePlay),
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Table {
    /// Count the losing sets by size and by plies, and the bytes compiled in
    #[command(after_help = "Example:
  $ nimsolve table stats | head -n 1
  65536 sets of multiples of 12 up to 192, of which 265 lose")]
    Stats {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },

    /// List the losing sets, each with its longest defence
    #[command(after_help = "Example:
  $ nimsolve table list | head -n 1
  {12, 24} lasts 3 plies with m = 5")]
    List,

    /// Write the table to standard output
    #[command(after_help = "Example:
  $ nimsolve table export --format csv > table.csv")]
    Export {
        /// The kind of file
        #[arg(long)]
        format: Format,
    },

    /// Prove the compiled table, or an export, from the bare rules
    #[command(after_help = "Example:
  $ nimsolve table export --format bin | nimsolve table verify - | tail -n 1
  - all 65536 verdicts are right, and 265 sets lose")]
    Verify {
        /// A csv or bin export, or - for standard input [default: the compiled table]
        file: Option<PathBuf>,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    /// A verdict, a move and the plies for each set
    Csv,
    /// The bitset's 8,192 bytes
    Bin,
    /// A C and C++ header with the losing masks
    C,
    /// A picture of the losing sets
    Svg,
}
