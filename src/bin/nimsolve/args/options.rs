//! The arguments of each command. The structs have no doc comments, because clap would show them in
//! place of the commands' own.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;

use clap::{ArgGroup, Args};
use nimsolve::contest::{MODULO_LIMITS, MOORE_LIMITS};
use nimsolve::moore::Rules;
use nimsolve::{DEFAULT_MAX_STEPS, input};

#[derive(Args, Default)]
pub struct File {
    /// The input, or - for standard input [default: -]
    pub file: Option<PathBuf>,
}

#[derive(Args, Default)]
pub struct Steps {
    #[arg(long, value_name = "N", value_parser = number, allow_negative_numbers = true)]
    #[arg(help = format!("The most steps for a search or count [default: {DEFAULT_MAX_STEPS}]"))]
    max_steps: Option<u64>,
}

impl Steps {
    pub fn limit(&self) -> u64 {
        self.max_steps.unwrap_or(DEFAULT_MAX_STEPS)
    }
}

#[derive(Args, Default)]
pub struct Variant {
    /// The player who cannot move wins
    #[arg(long)]
    misere: bool,
    /// A move takes at most L stones from each heap
    #[arg(long, value_name = "L", value_parser = positive, allow_negative_numbers = true)]
    max_take: Option<NonZero<u64>>,
    /// A move takes from exactly k heaps, not 1 to k
    #[arg(long)]
    exactly: bool,
}

impl Variant {
    pub fn rules(&self, k: NonZero<u64>) -> Rules {
        Rules { k, misere: self.misere, max_take: self.max_take, exactly: self.exactly }
    }
}

#[derive(Args)]
pub struct Counting {
    /// Count Second's wins
    #[arg(long)]
    pub losing: bool,
    /// Reduce mod M, prime or not [default: count exactly]
    #[arg(long = "mod", value_name = "M", value_parser = positive, allow_negative_numbers = true)]
    pub modulus: Option<NonZero<u64>>,
    /// Print one JSON object with all three counts
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub steps: Steps,
}

#[derive(Args)]
pub struct Seed {
    /// The same seed gives the same result [default: a random one, shown on standard error]
    #[arg(long, value_name = "S", value_parser = number, allow_negative_numbers = true)]
    pub seed: Option<u64>,
}

#[derive(Args, Default)]
pub struct ModuloJudge {
    #[command(flatten)]
    pub file: File,
    #[command(flatten)]
    pub steps: Steps,
}

#[derive(Args)]
pub struct ModuloSolve {
    /// The board [default: read from standard input]
    #[arg(value_name = "NUMBER", allow_negative_numbers = true)]
    pub board: Vec<OsString>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub steps: Steps,
}

#[derive(Args)]
pub struct ModuloCount {
    /// The largest value of each number [default: read from standard input]
    #[arg(value_name = "BOUND", allow_negative_numbers = true)]
    pub bounds: Vec<OsString>,
    #[command(flatten)]
    pub counting: Counting,
}

#[derive(Args)]
pub struct ModuloGen {
    #[command(flatten)]
    pub seed: Seed,
    /// The number of bounds, up to 200 [default: 2 to 5]
    #[arg(long, value_name = "N", value_parser = within(1, MODULO_LIMITS.numbers))]
    pub size: Option<u64>,
    /// The largest bound allowed, up to 200
    #[arg(long, value_name = "A", value_parser = within(1, MODULO_LIMITS.max))]
    #[arg(default_value_t = MODULO_LIMITS.max)]
    pub max: u64,
}

#[derive(Args)]
pub struct Play {
    /// The position to start from [default: a dealt one that you can win]
    #[arg(value_name = "POSITION", allow_negative_numbers = true)]
    pub position: Vec<OsString>,
    /// Let the computer move first
    #[arg(long)]
    pub second: bool,
    #[command(flatten)]
    pub seed: Seed,
    #[command(flatten)]
    pub steps: Steps,
}

#[derive(Args, Default)]
pub struct MooreJudge {
    #[command(flatten)]
    pub file: File,
    /// Follow each First with the heaps after a winning move
    #[arg(long)]
    pub moves: bool,
    #[command(flatten)]
    pub variant: Variant,
    #[command(flatten)]
    pub steps: Steps,
}

#[derive(Args)]
pub struct MooreSolve {
    /// The most heaps that a move takes from
    #[arg(short, value_parser = positive, allow_negative_numbers = true)]
    pub k: NonZero<u64>,
    /// The heaps [default: read from standard input]
    #[arg(value_name = "HEAP", allow_negative_numbers = true)]
    pub heaps: Vec<OsString>,
    /// Give the Grundy value too
    #[arg(long, conflicts_with = "misere")]
    pub grundy: bool,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub variant: Variant,
    #[command(flatten)]
    pub steps: Steps,
}

#[derive(Args)]
#[command(group = ArgGroup::new("size").required(true))]
pub struct MooreCount {
    /// The most heaps that a move takes from
    #[arg(short, value_parser = positive, allow_negative_numbers = true)]
    pub k: NonZero<u64>,
    /// The number of heaps, of which any may be empty
    #[arg(long, value_name = "N", value_parser = number, allow_negative_numbers = true)]
    pub heaps: u64,
    /// Each heap has at most A stones
    #[arg(long, value_name = "A", group = "size", value_parser = number)]
    #[arg(allow_negative_numbers = true)]
    pub max: Option<u64>,
    /// The heaps have exactly S stones in all
    #[arg(long, value_name = "S", group = "size", value_parser = number)]
    #[arg(allow_negative_numbers = true)]
    pub total: Option<u64>,
    /// The player who cannot move wins
    #[arg(long)]
    pub misere: bool,
    #[command(flatten)]
    pub counting: Counting,
}

#[derive(Args)]
pub struct Check {
    /// The judge input
    pub input: PathBuf,
    /// The contestant's output
    pub output: PathBuf,
    /// Ignored: the checker works the verdicts out itself
    pub answer: Option<PathBuf>,
    /// A file to write the message to, as well as standard error
    pub report: Option<PathBuf>,
    #[command(flatten)]
    pub variant: Variant,
    #[command(flatten)]
    pub steps: Steps,
}

#[derive(Args)]
pub struct MooreGen {
    #[command(flatten)]
    pub seed: Seed,
    /// The number of cases, up to 100000
    #[arg(long, value_name = "T", value_parser = within(1, MOORE_LIMITS.cases))]
    #[arg(default_value_t = 8)]
    pub cases: u64,
    /// The heaps in the largest case; all the cases together have up to 200000
    #[arg(long, value_name = "N", value_parser = within(1, MOORE_LIMITS.numbers))]
    #[arg(default_value_t = 6)]
    pub size: u64,
    /// The largest heap allowed, up to 10^18
    #[arg(long, value_name = "A", value_parser = within(0, MOORE_LIMITS.max))]
    #[arg(default_value_t = MOORE_LIMITS.max)]
    pub max: u64,
}

#[derive(Args)]
pub struct MoorePlay {
    /// The most heaps that a move takes from
    #[arg(short, value_parser = positive, allow_negative_numbers = true, default_value = "2")]
    pub k: NonZero<u64>,
    #[command(flatten)]
    pub variant: Variant,
    #[command(flatten)]
    pub play: Play,
}

fn number(text: &str) -> Result<u64, String> {
    input::number(text).map_err(|error| error.to_string())
}

fn positive(text: &str) -> Result<NonZero<u64>, String> {
    NonZero::new(number(text)?).ok_or_else(|| "expected at least 1, found 0".into())
}

fn within(low: u64, high: u64) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |text| match number(text)? {
        value if (low..=high).contains(&value) => Ok(value),
        value => Err(format!("expected {low} to {high}, as the contest allows, found {value}")),
    }
}
