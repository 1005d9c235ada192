//! Holds what a table claims against an independent referee.

mod read;
mod referee;

use std::string::String;
use std::{fmt, format, io, vec::Vec};

use super::{Twelves, table};
use crate::Winner;
use referee::{Board, Outcome, Referee};

/// What an audit proved. Its `Display` says so in a few lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The sets whose verdicts are right.
    pub sets: usize,
    /// Those of them that lose.
    pub losing: usize,
    /// Whether the table has moves and plies, which are then right too.
    pub moves: bool,
    /// Whether it is the compiled table, whose bitset and map then agree.
    pub compiled: bool,
}

/// Why an audit proved nothing.
#[derive(Debug)]
pub enum Fault {
    /// An entry is wrong.
    Wrong {
        /// The first set, in mask order, whose entry is wrong.
        set: Twelves,
        /// What is wrong, with the move that refutes it if there is one.
        reason: String,
    },
    /// The file is no whole csv or bin export.
    Malformed {
        /// The line at fault, if one is.
        line: Option<u64>,
        /// What is wrong.
        reason: String,
    },
    /// The file could not be read.
    Read(io::Error),
}

/// What a table says of one set. A bitset gives only the winner.
#[derive(Clone, Copy)]
struct Claim {
    winner: Winner,
    /// The modulus, if there is one, and the plies.
    play: Option<(Option<u64>, u64)>,
    /// How the table contradicts itself about the set, if it does.
    inconsistency: Option<&'static str>,
}

/// Proves every verdict, move and ply count of the compiled table from the bare rules. Needs the
/// `std` feature.
///
/// ```
/// assert_eq!(nimsolve::modulo::table::verify()?.losing, 265);
/// # Ok::<(), nimsolve::modulo::table::Fault>(())
/// ```
///
/// # Errors
///
/// [`Fault::Wrong`], if the build went wrong.
pub fn verify() -> Result<Proof, Fault> {
    verify_compiled(table::winner)
}

/// `bitset` gives the verdicts, and the map gives the rest.
fn verify_compiled(bitset: impl Fn(Twelves) -> Winner) -> Result<Proof, Fault> {
    let claims = Twelves::all().map(|set| {
        let (winner, play) = (bitset(set), table::best_play(set));
        let agree = (winner == Winner::Second) == table::defence(set).is_some();
        Claim {
            winner,
            play: Some((
                play.map(|play| play.modulus.into()),
                play.map_or(0, |play| play.plies.into()),
            )),
            inconsistency: (!agree).then_some("the bitset and the map disagree"),
        }
    });
    Ok(Proof { compiled: true, ..audit(&claims.collect::<Vec<_>>())? })
}

/// Does what [`verify`] does for a csv or bin export, even one that a spreadsheet has saved again.
/// Needs the `std` feature.
///
/// ```
/// use nimsolve::modulo::table::{Fault, verify_export};
///
/// let all_won = [0xff; 8192];
/// assert!(matches!(verify_export(&all_won[..]), Err(Fault::Wrong { set, .. }) if set.0 == 0b11));
/// ```
///
/// # Errors
///
/// Any [`Fault`].
pub fn verify_export(file: impl io::Read) -> Result<Proof, Fault> {
    audit(&read::claims(file)?)
}

/// `claims` has one for each mask.
fn audit(claims: &[Claim]) -> Result<Proof, Fault> {
    let mut referee = Referee::new();
    let outcomes = referee.twelves();
    for (set, (claim, &truth)) in Twelves::all().zip(claims.iter().zip(&outcomes)) {
        if let Some(reason) = refute(&mut referee, set, claim, truth) {
            return Err(Fault::Wrong { set, reason });
        }
    }
    Ok(Proof {
        sets: claims.len(),
        losing: outcomes.iter().filter(|outcome| outcome.is_lost()).count(),
        moves: claims.iter().all(|claim| claim.play.is_some()),
        compiled: false,
    })
}

/// Why `claim` is wrong, if it is.
fn refute(referee: &mut Referee, set: Twelves, claim: &Claim, truth: Outcome) -> Option<String> {
    let right = (Some(u64::from(truth.modulus)).filter(|&m| m > 0), u64::from(truth.plies));
    let right_winner = (claim.winner == Winner::Second) == truth.is_lost();
    if claim.inconsistency.is_some() || right_winner && claim.play.is_none_or(|play| play == right)
    {
        return claim.inconsistency.map(String::from);
    }
    let board = Board::of_twelves(set.0);
    let (modulus, plies) = claim.play.unwrap_or((None, 0));
    let Outcome { modulus: best, plies: true_plies } = truth;
    let legal =
        modulus.and_then(|m| u8::try_from(m).ok()).filter(|m| (1..=board.largest()).contains(m));
    let tried = legal.map(|m| (m, board.after(m), referee.outcome(board.after(m))));
    Some(match (claim.winner, modulus, tried) {
        _ if best == 0 => "the empty board is won by First, with no move and in 0 plies".into(),
        (Winner::Second, ..) if !right_winner => {
            format!(
                "it is marked Second, but m = {best} leaves {}, which is lost",
                board.after(best)
            )
        }
        (Winner::First, _, Some((m, next, reply))) if !reply.is_lost() => match reply.modulus {
            0 => format!("it is marked as won by m = {m}, but that leaves all zeros, and loses"),
            answer => format!("it is marked as won by m = {m}, but m = {answer} then wins {next}"),
        },
        _ if !right_winner => "it is marked First, but no move leaves a lost board".into(),
        (_, None, _) => format!("it has no modulus, but m = {best} is its best move"),
        (_, Some(m), None) => format!("m = {m} is not a legal move; m = {best} is its best"),
        (_, _, Some((m, ..))) if m == best => {
            format!(
                "it is marked with {plies} plies, but its best move, m = {best}, takes {true_plies}"
            )
        }
        (_, _, Some((m, _, reply))) => format!(
            "m = {m} takes {} plies, but the smallest best move is m = {best}, which takes \
             {true_plies}",
            reply.plies + 1
        ),
    })
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { sets, losing, .. } = self;
        writeln!(
            f,
            "Verified from the bare rules, with neither the generator nor the closed form:"
        )?;
        writeln!(f, "- all {sets} verdicts are right, and {losing} sets lose")?;
        if self.moves {
            writeln!(f, "- each modulus is the smallest that wins fastest, or that loses slowest")?;
            writeln!(f, "- each ply count is exact")?;
        }
        if self.compiled {
            writeln!(f, "- the compiled bitset and map agree")?;
        }
        Ok(())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wrong { set, reason } => write!(f, "{set} (mask {}) is wrong: {reason}", set.0),
            Self::Malformed { line: Some(line), reason } => write!(f, "line {line}: {reason}"),
            Self::Malformed { line: None, reason } => f.write_str(reason),
            Self::Read(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Fault {}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    use super::*;

    #[test]
    fn a_bitset_that_disagrees_with_the_map_is_caught() {
        let fault = verify_compiled(|_| Winner::First).unwrap_err().to_string();
        assert_eq!(fault, "{12, 24} (mask 3) is wrong: the bitset and the map disagree");
    }
}
