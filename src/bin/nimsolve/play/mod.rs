//! `play`: the conversation, which is the same for both games.

pub mod modulo;
pub mod moore;

use std::ffi::OsString;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use clap::Args;
use nimsolve::{Error, Winner};

use crate::dice::Dice;
use crate::failure::{self, Failure};
use crate::input::Item;
use crate::options::{NumberArg, Seed, Steps};
use crate::source;

/// The longest line that is read as one.
const MAX_LINE: u64 = 1 << 24;

#[derive(Args)]
struct Play {
    /// The position to start from [default: a dealt one that you can win]
    #[arg(number = "POSITION")]
    position: Vec<OsString>,
    /// Let the computer move first
    #[arg(long)]
    second: bool,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    steps: Steps,
}

struct Move {
    /// What the move does, to follow "I" or "you".
    words: String,
    after: Vec<u64>,
}

trait Game {
    /// The rules, and how to type a move.
    fn introduce(&self) -> String;
    fn draw(&self, out: &mut impl Write, position: &[u64]) -> io::Result<()>;
    /// A random position of a size that a person can think about. No winning move ends it.
    fn random(&self, dice: &mut Dice) -> Vec<u64>;
    /// How the game has ended, if it has.
    fn ending(&self, position: &[u64], your_turn: bool) -> Option<&'static str>;
    /// The position after a typed move, or why there is none.
    fn read_move(&self, position: &[u64], line: &str) -> Result<Vec<u64>, String>;
    fn winning_move(&mut self, position: &[u64]) -> Result<Option<Move>, Error>;
    /// The reason that `solve` gives, where `after` is what the winning move leaves.
    fn reason(
        &self,
        out: &mut impl Write,
        position: &[u64],
        after: Option<&[u64]>,
    ) -> io::Result<()>;
    /// The best that can be done in a lost position, of a game that has not ended.
    fn stalling_move(&self, position: &[u64]) -> Move;
}

fn run(game: &mut impl Game, args: &Play, out: &mut impl Write) -> Result<(), Failure> {
    let mut position = if args.position.is_empty() {
        let winner = if args.second { Winner::Second } else { Winner::First };
        deal(game, winner, &mut Dice::new(args.seed.get()))?
    } else {
        source::list(&args.position, Item::Number)?
    };
    // A position past the limits is refused before the game starts.
    game.winning_move(&position)?;
    writeln!(out, "{}\nYou can also type hint, why, undo or quit.", game.introduce())?;

    let (mut your_turn, mut history) = (!args.second, Vec::new());
    loop {
        writeln!(out)?;
        game.draw(out, &position)?;
        if let Some(ending) = game.ending(&position, your_turn) {
            return Ok(writeln!(out, "{ending}")?);
        }
        if your_turn {
            match ask(game, &position, &mut history, out)? {
                Reply::Move(after) => history.push(std::mem::replace(&mut position, after)),
                Reply::Undo(earlier) => {
                    position = earlier;
                    continue;
                }
                Reply::Quit => return Ok(writeln!(out, "Goodbye.")?),
            }
        } else {
            let reply = match game.winning_move(&position) {
                Ok(win) => win.unwrap_or_else(|| game.stalling_move(&position)),
                Err(error) => {
                    position = history.pop().ok_or(error)?;
                    writeln!(
                        out,
                        "That move is undone, as I cannot answer it: {}.",
                        failure::limit(error)
                    )?;
                    your_turn = true;
                    continue;
                }
            };
            writeln!(out, "I {}.", reply.words)?;
            position = reply.after;
        }
        your_turn = !your_turn;
    }
}

/// A position that `winner` wins. Most random positions are won, and a winning move leaves a lost
/// one.
fn deal(game: &mut impl Game, winner: Winner, dice: &mut Dice) -> Result<Vec<u64>, Error> {
    loop {
        let position = game.random(dice);
        if let Some(Move { after, .. }) = game.winning_move(&position)? {
            return Ok(if winner == Winner::First { position } else { after });
        }
    }
}

enum Reply {
    Move(Vec<u64>),
    /// Go back to this position.
    Undo(Vec<u64>),
    Quit,
}

/// Prompts until the person moves, undoes or leaves.
fn ask(
    game: &mut impl Game,
    position: &[u64],
    history: &mut Vec<Vec<u64>>,
    out: &mut impl Write,
) -> Result<Reply, Failure> {
    loop {
        // A terminal echoes the end of the line, and a pipe does not.
        write!(out, "Your move:{}", if io::stdin().is_terminal() { " " } else { "\n" })?;
        out.flush()?;
        let mut line = Vec::new();
        let read = io::stdin().lock().take(MAX_LINE).read_until(b'\n', &mut line);
        if read.map_err(|error| Failure::input("<stdin>", &error.into()))? == 0 {
            writeln!(out)?;
            return Ok(Reply::Quit);
        }
        let line = String::from_utf8_lossy(&line);
        let line = line.trim_start_matches('\u{feff}').trim();
        let answer = match line.to_lowercase().as_str() {
            "" => continue,
            "quit" | "q" | "exit" => return Ok(Reply::Quit),
            "undo" | "u" => match history.pop() {
                Some(earlier) => return Ok(Reply::Undo(earlier)),
                None => "There is nothing to undo.".into(),
            },
            "help" | "?" => game.introduce(),
            word @ ("hint" | "h" | "why" | "w") => {
                advise(game, position, word.starts_with('w'), out)?;
                continue;
            }
            _ => match game.read_move(position, line) {
                Ok(after) => return Ok(Reply::Move(after)),
                Err(why) => format!("That is not a move: {why}."),
            },
        };
        writeln!(out, "{answer}")?;
    }
}

/// Gives the best move, and with `why` also the reason.
fn advise(
    game: &mut impl Game,
    position: &[u64],
    why: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let win = match game.winning_move(position) {
        Ok(win) => win,
        Err(error) => return writeln!(out, "I cannot tell: {}.", failure::limit(error)),
    };
    match &win {
        Some(win) => writeln!(out, "You can win: {}.", win.words)?,
        None if why => writeln!(out, "No move wins.")?,
        None => {
            writeln!(out, "No move wins. To hold out, {}.", game.stalling_move(position).words)?
        }
    }
    if why { game.reason(out, position, win.as_ref().map(|win| &win.after[..])) } else { Ok(()) }
}
