//! Reads the verdicts and moves in a contestant's output, or in a jury's answer, as testlib would.

use std::io::Read;

use nimsolve::Winner;

use super::cases::Case;
use crate::input::{Error, Kind, Lexer, Token};

const NO_MOVES: &str = "the output has verdicts but no moves; each First needs the heaps after a \
                        winning move, as `judge --moves` prints them";
const OTHER_RULES: &str = "the answer is likely for other rules; give check the --misere, \
                           --max-take, --exactly and -k that the answer was made with";

pub struct Reply<R>(Lexer<R>);

impl<R: Read> Reply<R> {
    pub fn new(source: R) -> Self {
        Self(Lexer::new(source))
    }

    /// Whether only white space is left. As for testlib, only ASCII white space counts.
    pub fn is_empty(&mut self) -> Result<bool, Error> {
        Ok(self.0.skip_while(|next| next.is_ascii_whitespace())?.is_none())
    }

    pub fn verdict(&mut self, Case { number, .. }: Case) -> Result<Winner, Error> {
        let token = self.token()?;
        verdict(token).ok_or_else(|| token.unexpected(format!("First or Second for case {number}")))
    }

    /// Reads the heaps after a move into `after`.
    pub fn heaps(&mut self, case: Case, after: &mut Vec<u64>) -> Result<(), Error> {
        let Case { number, heaps, .. } = case;
        after.clear();
        after.reserve(heaps as usize);
        for index in 1..=heaps {
            let token = self.token()?;
            let expected = || format!("heap {index} of {heaps} after the move in case {number}");
            after.push(token.plain_number(&(0..=u64::MAX), expected).map_err(|error| {
                let no_move = index == 1 && (token.kind == Kind::End || verdict(token).is_some());
                error.advising(no_move, NO_MOVES)
            })?);
        }
        Ok(())
    }

    /// Checks that a jury's next verdict is `winner`, and skips its move if it has one.
    pub fn confirm(&mut self, case: Case, winner: Winner) -> Result<(), Error> {
        let token = self.token()?;
        let given = verdict(token);
        if given != Some(winner) {
            let error = token.unexpected(format!("{winner} for case {}", case.number));
            return Err(error.advising(given.is_some(), OTHER_RULES));
        }
        self.0.skip_while(|next| next.is_ascii_digit() || next.is_ascii_whitespace())?;
        Ok(())
    }

    /// Checks that nothing is left of the file, which a message calls `name`.
    pub fn end(mut self, name: &str) -> Result<(), Error> {
        match self.token()? {
            Token { kind: Kind::End, .. } => Ok(()),
            token => Err(token.unexpected(format!("the end of the {name}"))),
        }
    }

    fn token(&mut self) -> Result<&Token, Error> {
        self.is_empty()?;
        Ok(self.0.token()?)
    }
}

fn verdict(token: &Token) -> Option<Winner> {
    let named = |winner: &Winner| token.kind == Kind::Word && token.word == winner.as_str();
    [Winner::First, Winner::Second].into_iter().find(named)
}
