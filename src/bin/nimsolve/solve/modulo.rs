//! `modulo solve`.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::{self, Write};

use clap::Args;
use nimsolve::modulo::{self, Branch, Formula, Play, Solver};
use nimsolve::{Method, Solution, Winner};

use crate::contest::{write_line, write_verdict};
use crate::failure::Failure;
use crate::input::Item;
use crate::json::{self, Defence, Position, Quoted};
use crate::options::{NumberArg, Steps};
use crate::source;

#[derive(Args)]
#[command(after_help = "Example:
    $ nimsolve modulo solve 3 4 5 | head -n 2
    First
    Choose m = 2, which leaves 1 0 1")]
pub struct ModuloSolve {
    /// The board [default: read from standard input]
    #[arg(number = "NUMBER")]
    board: Vec<OsString>,
    /// Read a board from each line of standard input, and answer each in one line
    #[arg(long, conflicts_with_all = ["board", "explain"])]
    each: bool,
    /// Show every modulus, what it leaves, and the reply that wins
    #[arg(long)]
    explain: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    steps: Steps,
}

#[derive(serde::Serialize)]
struct Json<'a> {
    winner: &'a str,
    modulus: Option<Quoted<u64>>,
    after: Option<Position<'a>>,
    method: &'a str,
    defence: Option<Defence>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<JsonMove<'a>>>,
}

#[derive(serde::Serialize)]
struct JsonMove<'a> {
    modulus: Quoted<u64>,
    after: Position<'a>,
    winner: &'a str,
    reply: Option<Quoted<u64>>,
}

impl ModuloSolve {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let solver = &mut self.steps.modulo_solver();
        match (self.each, self.json) {
            (true, true) => super::each(out, |board, out| self.json(solver, board, out)),
            (true, false) => {
                super::each(out, |board, out| Ok(write_verdict(out, solver.winner(board)?)?))
            }
            (false, true) => self.json(solver, &source::list(&self.board, Item::Number)?, out),
            (false, false) => self.text(solver, &source::list(&self.board, Item::Number)?, out),
        }
    }

    fn json(
        &self,
        solver: &mut Solver,
        board: &[u64],
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        let Solution { winner, winning_move, method, .. } = solver.solve(board)?;
        let branches = self.explain.then(|| solver.branches(board)).transpose()?;
        let after = winning_move.map(|modulus| after(board, modulus));
        let object = Json {
            winner: winner.as_str(),
            modulus: winning_move.map(Quoted),
            after: after.as_deref().map(Position),
            method: method.as_str(),
            defence: defence(winner, board).map(Defence::from),
            moves: branches.as_ref().map(|branches| branches.iter().map(json_move).collect()),
        };
        Ok(json::write(out, &object)?)
    }

    fn text(
        &self,
        solver: &mut Solver,
        board: &[u64],
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        let Solution { winner, winning_move, method, .. } = solver.solve(board)?;
        writeln!(out, "{winner}")?;
        match (winner, winning_move) {
            (Winner::Second, _) => explain(out, board, None)?,
            (Winner::First, None) => {
                writeln!(out, "Every number is 0, so the player to move has won.")?
            }
            (Winner::First, Some(modulus)) => {
                let after = after(board, modulus);
                write!(out, "Choose m = {modulus}, which leaves ")?;
                write_line(out, &after)?;
                explain(out, board, Some(&after))?;
                if method == Method::Search {
                    writeln!(out, "A search found this move, trying each modulus from 1 up.")?;
                }
            }
        }
        if let Some(Play { modulus, plies: plies @ 2.. }) = defence(winner, board) {
            writeln!(out, "The longest defence is m = {modulus}, which lasts {plies} plies.")?;
        }
        if self.explain {
            out.flush()?;
            solver.branches(board)?.iter().try_for_each(|it| writeln!(out, "{}", describe(it)))?;
        }
        Ok(())
    }
}

/// The board after one of the library's moves, which are legal.
pub fn after(board: &[u64], modulus: u64) -> Vec<u64> {
    let mut after = board.to_vec();
    let played = modulo::play(&mut after, modulus);
    debug_assert!(played.is_ok());
    after
}

/// The longest defence of a lost board, where the table or the closed form knows it.
fn defence(winner: Winner, board: &[u64]) -> Option<Play> {
    (winner == Winner::Second).then(|| modulo::longest_defence(board).ok()?)?
}

/// Says why the board `after` the winning move is lost, or if there is none why `board` is.
pub fn explain(out: &mut impl Write, board: &[u64], after: Option<&[u64]>) -> io::Result<()> {
    const MAX_SHOWN: usize = 16;
    let (board, loser) = after.map_or((board, "the player to move"), |it| (it, "the opponent"));
    let mut set = BTreeSet::new();
    let long =
        board.iter().any(|&number| number > 0 && set.insert(number) && set.len() > MAX_SHOWN);
    let name = if long { "That board".into() } else { format!("The set {set:?}") };
    let why = match modulo::formula(board) {
        Some(Formula::OneOrTwo) => {
            "every move leaves all zeros, and the player who faces those wins"
        }
        Some(Formula::FourAndEight) => {
            "m = 1, 2 or 4 leaves all zeros, and any other m can be answered by leaving only 1s \
             or only 2s"
        }
        _ if modulo::winner(board).is_ok() => {
            "the table of the multiples of 12 up to 192 lists it, so no move leaves a lost board"
        }
        _ => "a search tried every modulus, and none leaves a lost board",
    };
    writeln!(out, "{name} is lost for {loser}: {why}.")
}

/// One line of `--explain`. It does not say First or Second, which change sides with each move.
fn describe(Branch { modulus, after, reply, .. }: &Branch) -> String {
    let set = BTreeSet::from_iter(after);
    match (reply.winner, reply.winning_move) {
        (Winner::Second, _) => {
            format!("m = {modulus} leaves {set:?}: the opponent loses, so this move wins")
        }
        (Winner::First, None) => {
            format!("m = {modulus} leaves all zeros: the opponent wins at once")
        }
        (Winner::First, Some(reply)) => {
            let left = BTreeSet::from_iter(
                self::after(after, reply).into_iter().filter(|&number| number > 0),
            );
            format!(
                "m = {modulus} leaves {set:?}: the opponent wins by m = {reply}, leaving {left:?}"
            )
        }
    }
}

fn json_move(branch: &Branch) -> JsonMove<'_> {
    JsonMove {
        modulus: Quoted(branch.modulus),
        after: Position(&branch.after),
        winner: branch.reply.winner.as_str(),
        reply: branch.reply.winning_move.map(Quoted),
    }
}
