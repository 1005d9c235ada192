//! Modulo Nim as a [`Game`].

use std::io::{self, Write};

use clap::Args;
use nimsolve::{Error, modulo};

use super::{Game, Move, Play};
use crate::contest::write_line;
use crate::dice::Dice;
use crate::failure::Failure;
use crate::input;
use crate::solve::modulo::{after, explain};

#[derive(Args)]
#[command(after_help = "Example:
    $ echo 2 | nimsolve modulo play 3 4 5 | tail -n 1
    You win: the board is all zeros on your turn.")]
pub struct ModuloPlay {
    #[command(flatten)]
    play: Play,
}

impl ModuloPlay {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        super::run(&mut Modulo { solver: self.play.steps.modulo_solver() }, &self.play, out)
    }
}

struct Modulo {
    solver: modulo::Solver,
}

impl Game for Modulo {
    fn introduce(&self) -> String {
        "Modulo Nim. Type a modulus m, from 1 to the largest number, and every number becomes its\n\
         remainder mod m. Whoever leaves all zeros loses."
            .into()
    }

    fn draw(&self, out: &mut impl Write, board: &[u64]) -> io::Result<()> {
        write!(out, "Board: ")?;
        write_line(out, board)
    }

    fn random(&self, dice: &mut Dice) -> Vec<u64> {
        let mut board = vec![12 * dice.roll(1, 4)];
        for _ in 0..dice.roll(1, 3) {
            board.push(board[board.len() - 1] + 12 * dice.roll(1, 4));
        }
        board
    }

    fn ending(&self, board: &[u64], your_turn: bool) -> Option<&'static str> {
        board.iter().all(|&number| number == 0).then_some(match your_turn {
            true => "You win: the board is all zeros on your turn.",
            false => "I win: the board is all zeros on my turn.",
        })
    }

    fn read_move(&self, board: &[u64], line: &str) -> Result<Vec<u64>, String> {
        let typed =
            line.strip_prefix(['m', 'M']).and_then(|rest| rest.trim_start().strip_prefix('='));
        let modulus = input::number(typed.unwrap_or(line)).map_err(|error| error.to_string())?;
        let mut after = board.to_vec();
        modulo::play(&mut after, modulus).map_err(|illegal| illegal.to_string()).and(Ok(after))
    }

    fn winning_move(&mut self, board: &[u64]) -> Result<Option<Move>, Error> {
        Ok(self.solver.solve(board)?.winning_move.map(|modulus| choose(board, modulus)))
    }

    fn reason(&self, out: &mut impl Write, board: &[u64], after: Option<&[u64]>) -> io::Result<()> {
        explain(out, board, after)?;
        writeln!(out, "To see every move, run `nimsolve modulo solve --explain` on this board.")
    }

    fn stalling_move(&self, board: &[u64]) -> Move {
        choose(board, modulo::stalling_move(board).expect("the game has not ended"))
    }
}

fn choose(board: &[u64], modulus: u64) -> Move {
    Move { words: format!("choose m = {modulus}"), after: after(board, modulus) }
}
