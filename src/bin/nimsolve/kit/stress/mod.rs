//! `stress`: finds an input on which a solution fails, shrinks it, and explains the failure.

mod explain;
mod family;
pub mod modulo;
pub mod moore;
mod process;
mod shrink;

use std::convert::Infallible;
use std::ffi::OsString;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use clap::{Args, ValueHint};

use super::generate::{MOST, check_size};
use super::limits::Limits;
use crate::failure::{BAD, FOUND_WRONG, Failure, note};
use crate::options::{NumberArg, Positive, Seed};
use crate::progress;
use process::{End, Run, Solution};

/// The most cases, the most numbers in a case, and the largest number, for each stage of the random
/// inputs. The first is as small as can be, since a solution that never ends is slow to shrink.
const STAGES: [[u64; 3]; 6] =
    [[1, 2, 10], [4, 3, 30], [8, 6, 1000], [8, 6, MOST], [8, 20, MOST], [8, 200, MOST]];
/// The random inputs that come before the suite. All the others come after it.
const BEFORE_SUITE: u64 = 300;
/// The most tests in a suite.
const SUITE_TESTS: u64 = 20;
/// Without `--trials`, the inputs to try, and the time after which only the suite is finished.
const USUAL_TRIALS: u64 = 6000;
const USUAL_TIME: Duration = Duration::from_secs(30);

#[derive(Args)]
struct Stress {
    /// The solution and its arguments, run with no shell
    #[arg(last = true, required = true, value_hint = ValueHint::CommandWithArguments)]
    command: Vec<OsString>,
    /// The inputs to try [default: 6000, or as many as fit in 30 s, but always the whole suite]
    #[arg(long, number = "N")]
    trials: Option<Positive>,
    /// The time that one run may take
    #[arg(long, number = "SECONDS", default_value = "2", value_parser = seconds)]
    time_limit: Duration,
    #[command(flatten)]
    seed: Seed,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number above 0, such as 2 or 0.5")
}

/// An input of either game. One of Modulo Nim has a single case.
type Input = Vec<Case>;

#[derive(Clone, PartialEq, Hash)]
struct Case {
    /// The k, if the input gives it.
    k: Option<u64>,
    numbers: Vec<u64>,
}

/// What `stress` needs of a game.
trait Game: Sized {
    /// The smallest number that an input may have.
    const LEAST: u64;

    /// A random input within these limits, which are within the game's own.
    fn random(&mut self, limits: Limits) -> Result<Input, Failure>;

    /// Calls `add` with each test that `gen --suite` writes for the same seed.
    fn suite(
        &mut self,
        add: impl FnMut(&mut Self, &str, Input) -> Result<(), Stop>,
    ) -> Result<(), Stop>;

    /// Whether `gen` would expect a solution to answer `input`.
    fn is_in_reach(&self, input: &Input) -> bool;

    /// The text of `input`, and a right output for it.
    fn test(&mut self, input: &Input) -> Result<Test, Failure>;

    /// What is wrong with `output`, if anything is.
    fn mistake(&mut self, test: &Test, output: &[u8]) -> Result<Option<String>, Failure>;

    /// Why the right output is right, if that is short.
    fn evidence(&mut self, input: &Input) -> Option<Vec<u8>>;
}

struct Test {
    input: Vec<u8>,
    answer: Vec<u8>,
}

/// A run that has failed.
struct Failed {
    test: Test,
    run: Run,
    /// What is wrong with the output, if the run itself ended well.
    mistake: Option<String>,
}

/// Why the search ends.
enum Stop {
    Passed,
    /// An input, where it came from, and how the solution failed on it.
    Found(Input, String, Box<Failed>),
    Error(Failure),
}

impl<E: Into<Failure>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Error(error.into())
    }
}

impl Stress {
    fn most_trials(&self) -> u64 {
        self.trials.map_or(USUAL_TRIALS, |trials| trials.0.get())
    }

    fn run<G: Game>(
        &self,
        limits: Limits,
        game: impl FnOnce(u64) -> G,
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        check_size(limits)?;
        let solution = Solution::new(&self.command[0], &self.command[1..], self.time_limit);
        let solution = solution.map_err(|error| {
            Failure::new(BAD, format!("cannot make a temporary file for the input: {error}"))
        })?;
        let game = &mut game(self.seed.get());
        let (start, bar) = (Instant::now(), progress::bar());
        let mut trials = Trials { options: self, solution, start, random: 0, of_suite: 0, bar };
        let Err(stop) = trials.search(game, limits);
        (trials.bar)(1.0);
        let (random, of_suite) = (trials.random, trials.of_suite);
        let (mut input, origin, mut failed) = match stop {
            Stop::Found(input, origin, failed) => (input, origin, *failed),
            Stop::Error(failure) => return Err(failure),
            Stop::Passed => {
                note(&format!(
                    "No failure. Random inputs: {random}. Tests of the suite: {of_suite}.\n"
                ));
                return Ok(());
            }
        };

        note(&format!("Trial {}, {origin}, has failed. Shrinking it.\n", random + of_suite));
        let shrunk = shrink::shrink(&mut input, G::LEAST, |smaller| {
            let again =
                game.is_in_reach(smaller).then(|| trials.run(game, smaller).ok()?).flatten();
            let alike = again.filter(|again| again.run.end == failed.run.end);
            alike.map(|again| failed = again).is_some()
        });
        if shrunk.is_err() {
            note(&format!(
                "Stopped after {:?}, so the input may not be the smallest.\n",
                shrink::PATIENCE
            ));
        }
        // A time-out has been repeated already.
        let is_unsteady =
            failed.run.end != End::TooSlow && matches!(trials.run(game, &input), Ok(None));
        note(&explain::explain(&failed, self.time_limit, game.evidence(&input), is_unsteady));
        // A reader that has gone must not turn the failure into a success.
        match out.write_all(&failed.test.input).and_then(|()| out.flush()).map_err(Failure::from) {
            Err(failure) if failure.code != 0 => Err(failure),
            _ => Err(Failure::new(FOUND_WRONG, "")),
        }
    }
}

struct Trials<'a, B> {
    options: &'a Stress,
    solution: Solution,
    start: Instant,
    /// How many inputs of each kind have been tried.
    random: u64,
    of_suite: u64,
    bar: B,
}

impl<B: FnMut(f32)> Trials<'_, B> {
    /// Tries random inputs that grow, then the suite, and then random inputs of all sizes in turn.
    fn search(&mut self, game: &mut impl Game, limits: Limits) -> Result<Infallible, Stop> {
        let (all, stages) = (self.options.most_trials(), STAGES.len() as u64);
        let before_suite = BEFORE_SUITE.min(all - SUITE_TESTS.min(all / 2));
        loop {
            if self.random == before_suite {
                game.suite(|game, name, input| {
                    self.of_suite += 1;
                    self.try_input(game, input, format!("the suite's {name}"))
                })?;
            }
            let is_growing = self.random < before_suite;
            let stage =
                if is_growing { self.random * stages / before_suite } else { self.random % stages };
            let [cases, size, max] = STAGES[stage as usize];
            let (cases, size, max) =
                (cases.min(limits.cases), size.min(limits.size), max.min(limits.max));
            let input = game.random(Limits { cases, size, max, ..limits })?;
            self.random += 1;
            self.try_input(game, input, "a random input".into())?;
        }
    }

    fn try_input(
        &mut self,
        game: &mut impl Game,
        input: Input,
        origin: String,
    ) -> Result<(), Stop> {
        // A stall or a Ctrl-Z can make any run late, so a time-out counts only if it repeats.
        let failed = match self.run(game, &input)? {
            Some(failed) if failed.run.end == End::TooSlow => self.run(game, &input)?,
            failed => failed,
        };
        if let Some(failed) = failed {
            return Err(Stop::Found(input, origin, Box::new(failed)));
        }
        let mut done = (self.random + self.of_suite) as f64 / self.options.most_trials() as f64;
        if self.options.trials.is_none() && self.random > BEFORE_SUITE {
            done = done.max(self.start.elapsed().div_duration_f64(USUAL_TIME));
        }
        (self.bar)(done as f32);
        if done < 1.0 { Ok(()) } else { Err(Stop::Passed) }
    }

    /// Runs the solution once, and says how it failed if it did.
    fn run(&mut self, game: &mut impl Game, input: &Input) -> Result<Option<Failed>, Failure> {
        let test = game.test(input)?;
        // A right output is at most about twice as long as the input.
        let run = self.solution.run(&test.input, (1 << 20) + 4 * test.input.len() as u64);
        let run = run.map_err(|error| {
            let name = self.options.command[0].display();
            let advice = match error.kind() {
                io::ErrorKind::NotFound => "; write the command as at a prompt, with no quotes",
                _ => "",
            };
            Failure::new(BAD, format!("cannot run {name}: {error}{advice}"))
        })?;
        let ended_well = matches!(run.end, End::Exited(status) if status.success());
        let mistake = if ended_well { game.mistake(&test, &run.output)? } else { None };
        Ok((!ended_well || mistake.is_some()).then_some(Failed { test, run, mistake }))
    }
}
