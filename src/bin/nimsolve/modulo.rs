//! `modulo judge`, `solve` and `count`.

use std::io::{self, Write};

use nimsolve::contest::{self, write_line};
use nimsolve::input::Item;
use nimsolve::modulo::{self, Play, Solution};
use nimsolve::ring::{Exact, Mod64};
use nimsolve::{Method, Winner};

use crate::args::{ModuloCount, ModuloJudge, ModuloSolve};
use crate::failure::{BAD, Failure};
use crate::report::{self, Position, Quoted};
use crate::source::{self, Source};

pub fn judge(args: &ModuloJudge, out: &mut impl Write) -> Result<(), Failure> {
    let Source { name, interactive, bytes } = Source::text(args.file.file.as_deref())?;
    let answer = contest::judge_modulo(bytes, interactive, args.steps.limit(), report::progress);
    Ok(write_line(out, &[answer.map_err(|failure| Failure::judging(&name, failure))?.into()])?)
}

pub fn count(args: &ModuloCount, out: &mut impl Write) -> Result<(), Failure> {
    let (bounds, args) = (source::list(&args.bounds, Item::Bound)?, &args.counting);
    let (steps, bar) = (args.steps.limit(), report::progress);
    Ok(match args.modulus {
        Some(m) => report::count(out, args, &modulo::count_large(&Mod64(m), &bounds, steps, bar)?),
        None => {
            let count = modulo::count_large(&Exact, &bounds, steps, bar);
            report::count(out, args, &count.map_err(Failure::exact_count)?)
        }
    }?)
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

pub fn solve(args: &ModuloSolve, out: &mut impl Write) -> Result<(), Failure> {
    let mut board = source::list(&args.board, Item::Number)?;
    let solution = modulo::solve(&board, args.steps.limit())?;
    let Solution { winner, modulus, method } = solution;
    let defence = modulo::longest_defence(&board);
    if let Some(modulus) = modulus {
        modulo::play(&mut board, modulus).map_err(|illegal| Failure::new(BAD, illegal))?;
    }
    if args.json {
        let json = Json {
            winner: winner.as_str(),
            modulus: modulus.map(Quoted),
            after: modulus.map(|_| Position(&board)),
            method: report::method(method),
            defence: defence
                .map(|play| Defence { modulus: Quoted(play.modulus), plies: play.plies }),
        };
        return Ok(report::json(out, &json)?);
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
fn explain(out: &mut impl Write, solution: Solution, board: &[u64]) -> io::Result<()> {
    if solution.winner == Winner::First && solution.modulus.is_none() {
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
    let loser = if solution.modulus.is_some() { "the opponent" } else { "the player to move" };
    writeln!(out, "{name} is lost for {loser}: {why}.")?;
    if solution.method == Method::Search && solution.modulus.is_some() {
        writeln!(out, "A search found this move, trying each modulus from 1 up.")?;
    }
    Ok(())
}
