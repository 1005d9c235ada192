//! Holds the table, its exports and the library's answers to an independent referee.

mod answers;
mod claim;
mod error;
mod header;
mod proved;
mod read;
mod referee;

use std::collections::BTreeMap;
use std::{io, vec::Vec};

pub use answers::Answers;
pub use error::AuditError;

use super::data;
use super::key::Twelves;
use crate::Winner;
use claim::{Claim, refute};
use referee::{Outcome, Referee};

/// What an audit proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The sets whose verdicts are right.
    pub sets: usize,
    /// Those of them that lose.
    pub losing: usize,
    /// Whether the table has moves and plies, which are then right too.
    pub moves: bool,
    /// For the compiled table, the library's answers that were also found right.
    pub answers: Option<Answers>,
}

/// Proves every verdict, move and ply count of the compiled table from the bare rules, and that all
/// its compiled forms agree. Then checks the library's answers on small boards, at each edge of the
/// count, past the table, and on the long lists of bounds whose counts are proved in Lean. Takes
/// under a second, and checks Modulo Nim only.
///
/// ```
/// assert_eq!(nimsolve::modulo::table::verify()?.losing, 265);
/// # Ok::<(), nimsolve::modulo::table::AuditError>(())
/// ```
///
/// # Errors
///
/// [`AuditError::Wrong`] or [`AuditError::WrongAnswer`], if this build is wrong.
pub fn verify() -> Result<Proof, AuditError> {
    let mut referee = Referee::new();
    let truths = referee.twelves(answers::MULTIPLES);
    let proof = audit(&mut referee, &compiled_claims(data::winner), &truths)?;
    Ok(Proof { answers: Some(answers::audit(&mut referee, &truths)?), ..proof })
}

/// Proves a csv, bin or c export from the bare rules, even one that a spreadsheet or an editor has
/// saved again.
///
/// ```
/// use nimsolve::modulo::table::{AuditError, verify_export};
///
/// let all_won = [0xff; 8192];
/// let error = verify_export(&all_won[..]).unwrap_err();
/// assert!(matches!(error, AuditError::Wrong { set, .. } if set.0 == 0b11));
/// ```
///
/// # Errors
///
/// [`AuditError::Wrong`], [`AuditError::Malformed`] or [`AuditError::Read`].
pub fn verify_export(file: impl io::Read) -> Result<Proof, AuditError> {
    let (claims, mut referee) = (read::claims(file)?, Referee::new());
    let truths = referee.twelves(u16::BITS);
    audit(&mut referee, &claims, &truths)
}

/// `winner` reads the bitset, if there is one.
fn compiled_claims(winner: impl Fn(Twelves) -> Winner) -> Vec<Claim> {
    let list = BTreeMap::from_iter(data::losing_sets());
    let claim = |set| {
        let (winner, play, listed) = (winner(set), data::best_play(set), list.get(&set));
        let agree = (winner == Winner::Second) == listed.is_some();
        #[cfg(feature = "map")]
        let agree = agree && data::MAP.get(&set.0) == listed;
        Claim {
            winner,
            play: Some((play.map(|it| it.modulus.into()), play.map_or(0, |it| it.plies.into()))),
            inconsistency: (!agree).then_some("the compiled list, bitset and map disagree"),
        }
    };
    Twelves::all().map(claim).collect()
}

/// `claims` has one for each mask, and `truths` at least as many.
fn audit(referee: &mut Referee, claims: &[Claim], truths: &[Outcome]) -> Result<Proof, AuditError> {
    for (set, (claim, &truth)) in Twelves::all().zip(claims.iter().zip(truths)) {
        if let Some(reason) = refute(referee, set, claim, truth) {
            return Err(AuditError::Wrong { set, reason });
        }
    }
    Ok(Proof {
        sets: claims.len(),
        losing: claims.iter().filter(|claim| claim.winner == Winner::Second).count(),
        moves: claims.iter().all(|claim| claim.play.is_some()),
        answers: None,
    })
}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    use super::*;

    #[test]
    fn a_bitset_that_disagrees_with_the_list_is_caught() {
        let mut referee = Referee::new();
        let truths = referee.twelves(8);
        let error = audit(&mut referee, &compiled_claims(|_| Winner::First), &truths).unwrap_err();
        let expected = "{12, 24} (mask 3) is wrong: the compiled list, bitset and map disagree";
        assert_eq!(error.to_string(), expected);
    }
}
