//! `modulo solve`.

use std::ffi::OsString;
use std::io::{self, Write};

use nimsolve::contest::write_line;
use nimsolve::input::Item;
use nimsolve::modulo::{self, Play};
use nimsolve::{Method, Solution, Winner};
use usage_rs::Args;

use crate::failure::{BAD, Failure};
use crate::json::{self, Position, Quoted};
use crate::options::Steps;
use crate::source;

/// Say who wins a board, how, and why
#[derive(Args)]
#[usage(args_override_self = false)]
#[usage(after_help = "Example:
    $ nimsolve modulo solve 3 4 5 | head -n 2
    First
    Choose m = 2, which leaves 1 0 1")]
pub struct ModuloSolve {
    /// The board [default: read from standard input]
    #[usage(value_name = "NUMBER", allow_negative_numbers)]
    board: Vec<OsString>,
    /// Print one JSON object
    #[usage(long)]
    json: bool,
    #[usage(flatten)]
    steps: Steps,
}

impl ModuloSolve {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        solve(self, out)
    }
}

#[derive(serde::Serialize)]
struct Json<'a> {
    winner: &'a str,
    modulus: Option<Quoted<u64>>,
    after: Option<Position<'a>>,
    method: &'a str,
    defence: Option<Defence>,
}

#[derive(serde::Serialize)]
struct Defence {
    modulus: Quoted<u8>,
    plies: u8,
}

fn solve(args: &ModuloSolve, out: &mut impl Write) -> Result<(), Failure> {
    let mut board = source::list(&args.board, Item::Number)?;
    let solution = args.steps.modulo_solver().solve(&board)?;
    let Solution { winner, winning_move: modulus, method, .. } = solution;
    let defence = modulo::longest_defence(&board);
    if let Some(modulus) = modulus {
        modulo::play(&mut board, modulus).map_err(|illegal| Failure::new(BAD, illegal))?;
    }
    if args.json {
        let json = Json {
            winner: winner.as_str(),
            modulus: modulus.map(Quoted),
            after: modulus.map(|_| Position(&board)),
            method: method.as_str(),
            defence: defence
                .map(|play| Defence { modulus: Quoted(play.modulus), plies: play.plies }),
        };
        return Ok(json::write(out, &json)?);
    }
    writeln!(out, "{winner}")?;
    if let Some(modulus) = modulus {
        write!(out, "Choose m = {modulus}, which leaves ")?;
        write_line(out, &board)?;
    }
    explain(out, solution, &board)?;
    if let Some(Play { modulus, plies }) = defence.filter(|play| play.plies > 1) {
        writeln!(out, "The longest defence is m = {modulus}, which lasts {plies} plies.")?;
    }
    Ok(())
}

/// Gives the reason for a solution, whose move, if it has one, has been made on `board`.
fn explain(out: &mut impl Write, solution: Solution<u64>, board: &[u64]) -> io::Result<()> {
    if solution.winner == Winner::First && solution.winning_move.is_none() {
        return writeln!(out, "Every number is 0, so the player to move has won.");
    }
    let mut set = std::collections::BTreeSet::new();
    for &number in board.iter().filter(|&&number| number > 0) {
        if set.insert(number) && set.len() > 16 {
            break;
        }
    }
    let name = if set.len() > 16 { "That board".into() } else { format!("The set {set:?}") };
    let why = match (set.last(), modulo::winner(board)) {
        (Some(..=2), _) => "every move leaves all zeros, and the player who faces those wins",
        (Some(8), _) => {
            "m = 1, 2 or 4 leaves all zeros, and any other m can be answered by leaving only 1s \
             or only 2s"
        }
        (_, Ok(_)) => {
            "the table of the multiples of 12 up to 192 lists it, so no move leaves a lost board"
        }
        (_, Err(_)) => "a search tried every modulus, and none leaves a lost board",
    };
    let loser = if solution.winning_move.is_some() { "the opponent" } else { "the player to move" };
    writeln!(out, "{name} is lost for {loser}: {why}.")?;
    if solution.method == Method::Search && solution.winning_move.is_some() {
        writeln!(out, "A search found this move, trying each modulus from 1 up.")?;
    }
    Ok(())
}
