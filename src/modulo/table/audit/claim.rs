//! What a table says of one set, and the words for what is wrong with it.

use std::format;
use std::string::String;

use super::referee::{Board, Outcome, Referee};
use crate::Winner;
use crate::modulo::table::key::Twelves;

/// What a table says of one set. A bin or c export gives only the winner.
#[derive(Clone, Copy)]
pub struct Claim {
    pub winner: Winner,
    /// The modulus, if there is one, and the plies.
    pub play: Option<(Option<u64>, u64)>,
    /// How the table contradicts itself about the set, if it does.
    pub inconsistency: Option<&'static str>,
}

/// Why `claim` is wrong, if it is.
pub fn refute(
    referee: &mut Referee,
    set: Twelves,
    claim: &Claim,
    truth: Outcome,
) -> Option<String> {
    if let Some(inconsistency) = claim.inconsistency {
        return Some(inconsistency.into());
    }
    let right_play = (truth.modulus.map(u64::from), u64::from(truth.plies));
    let right_winner = (claim.winner == Winner::Second) == truth.is_lost();
    if right_winner && claim.play.is_none_or(|play| play == right_play) {
        return None;
    }
    let Outcome { modulus: Some(best), plies: true_plies } = truth else {
        return Some("the empty board is won by First, with no move and in 0 plies".into());
    };
    let board = Board::of_twelves(set.0.into());
    let (modulus, plies) = claim.play.unwrap_or((None, 0));
    let legal =
        modulus.and_then(|m| u16::try_from(m).ok()).filter(|m| (1..=board.largest()).contains(m));
    let tried = legal.map(|m| (m, board.after(m), referee.outcome(board.after(m))));
    Some(match (claim.winner, modulus, tried) {
        (Winner::Second, ..) if !right_winner => {
            format!(
                "it is marked Second, but m = {best} leaves {}, which is lost",
                board.after(best)
            )
        }
        (Winner::First, _, Some((m, next, reply))) if !reply.is_lost() => match reply.modulus {
            None => format!("it is marked as won by m = {m}, but that leaves all zeros, and loses"),
            Some(answer) => {
                format!("it is marked as won by m = {m}, but m = {answer} then wins {next}")
            }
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
