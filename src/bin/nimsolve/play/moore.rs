//! Moore's Nim as a [`Game`].

use std::io::{self, Write};

use clap::Args;
use nimsolve::Error;
use nimsolve::moore::{Rules, Solver};

use super::{Game, Move, Play};
use crate::contest::{describe_move, write_line};
use crate::dice::Dice;
use crate::failure::{Failure, PAST_LIMIT};
use crate::input::{self, Item, Origin};
use crate::options::{NumberArg, Positive, Variant};
use crate::solve::reason;

/// The most heaps, and the most stones in each, that are drawn one by one.
const MAX_DRAWN: u64 = 30;

/// The largest k for which a position is dealt. The number of heaps grows with k.
const MAX_DEALT_K: u64 = 12;

#[derive(Args)]
#[command(after_help = "Example:
    $ echo 0 0 | nimsolve moore play -k 2 5 5 | tail -n 1
    You win: I cannot move.")]
pub struct MoorePlay {
    /// The most heaps that a move takes from
    #[arg(short, number = "K", default_value = "2")]
    k: Positive,
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    play: Play,
}

impl MoorePlay {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        if self.play.position.is_empty() && self.k.0.get() > MAX_DEALT_K {
            let message = format!("the limit for dealing is k = {MAX_DEALT_K}; give a position");
            return Err(Failure::new(PAST_LIMIT, message));
        }
        let (rules, solver) = (self.variant.rules(self.k.0), self.play.steps.moore_solver());
        super::run(&mut Moore { rules, solver }, &self.play, out)
    }
}

struct Moore {
    rules: Rules,
    solver: Solver,
}

impl Game for Moore {
    fn introduce(&self) -> String {
        let Rules { k, misere, max_take, exactly } = self.rules;
        let stones =
            max_take.map_or("any number of stones".into(), |limit| format!("up to {limit}"));
        let heaps = match (k.get(), exactly) {
            (1, _) => "one heap".into(),
            (_, true) => format!("each of exactly {k} heaps"),
            (_, false) => format!("each of 1 to {k} heaps"),
        };
        let fate = if misere { "wins" } else { "loses" };
        format!(
            "Moore's Nim. Take {stones} from {heaps}. Whoever cannot move {fate}.\n\
             Type a move as all the heaps after it, with spaces between."
        )
    }

    fn draw(&self, out: &mut impl Write, heaps: &[u64]) -> io::Result<()> {
        if heaps.len() as u64 <= MAX_DRAWN && heaps.iter().all(|&heap| heap <= MAX_DRAWN) {
            for (index, &heap) in (1..).zip(heaps) {
                writeln!(out, "{index:3} |{}", " o".repeat(heap as usize))?;
            }
        }
        write!(out, "Heaps: ")?;
        write_line(out, heaps)
    }

    fn random(&self, dice: &mut Dice) -> Vec<u64> {
        // Enough heaps that one move cannot end the game, and small ones if they are many.
        let k = self.rules.k.get();
        let heaps = if self.rules.exactly { 2 * k + 1 } else { k + 2 };
        (0..heaps).map(|_| dice.roll(1, if heaps <= 6 { 9 } else { 4 })).collect()
    }

    fn ending(&self, heaps: &[u64], your_turn: bool) -> Option<&'static str> {
        (!self.rules.can_move(heaps)).then_some(match (your_turn, self.rules.misere) {
            (true, true) => "You win: you cannot move.",
            (true, false) => "I win: you cannot move.",
            (false, true) => "I win: I cannot move.",
            (false, false) => "You win: I cannot move.",
        })
    }

    fn read_move(&self, heaps: &[u64], line: &str) -> Result<Vec<u64>, String> {
        let after = input::list(line.as_bytes(), Item::Number, Origin::Typed);
        let after = after.map_err(|error| error.to_string())?;
        self.rules.check_move(heaps, &after).map_err(|illegal| illegal.to_string()).and(Ok(after))
    }

    fn winning_move(&mut self, heaps: &[u64]) -> Result<Option<Move>, Error> {
        Ok(self.solver.solve(&self.rules, heaps)?.winning_move.map(|after| take(heaps, after)))
    }

    fn reason(&self, out: &mut impl Write, heaps: &[u64], after: Option<&[u64]>) -> io::Result<()> {
        reason::explain(out, &self.rules, heaps, after)
    }

    fn stalling_move(&self, heaps: &[u64]) -> Move {
        let mut after = heaps.to_vec();
        self.rules.stall(&mut after);
        take(heaps, after)
    }
}

fn take(heaps: &[u64], after: Vec<u64>) -> Move {
    Move { words: format!("take {}", describe_move(heaps, &after)), after }
}
