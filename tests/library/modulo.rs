//! Verdicts and moves in Modulo Nim.

use nimsolve::modulo::{self, Formula, IllegalMove, Twelves, table};
use nimsolve::{Error, Method, Winner};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::oracle::modulo::{Oracle, after, board_of};

/// Asserts that a verdict is right, and that its move is legal and leaves a lost board.
fn assert_solved(oracle: &mut Oracle, board: &[u64], winner: Winner, modulus: Option<u64>) {
    let largest = board.iter().copied().max().unwrap_or(0);
    match modulus {
        Some(modulus) => {
            assert!((1..=largest).contains(&modulus), "{board:?}: m = {modulus} is illegal");
            assert!(oracle.loses(&after(board, modulus)), "{board:?}: m = {modulus} does not win");
        }
        None => assert!(largest == 0 || oracle.loses(board), "{board:?} has a winning move"),
    }
    assert_eq!(winner == Winner::First, modulus.is_some() || largest == 0, "{board:?}");
}

fn assert_core(oracle: &mut Oracle, board: &[u64]) {
    assert_solved(
        oracle,
        board,
        modulo::winner(board).unwrap(),
        modulo::winning_move(board).unwrap(),
    );
}

#[test]
fn all_65536_sets_match_the_bare_rules() {
    let mut oracle = Oracle::default();
    for set in Twelves::all() {
        let board = board_of(set.0);
        assert_eq!(set.numbers().collect::<Vec<_>>(), board);
        assert_eq!(table::winner(set) == Winner::Second, oracle.loses(&board), "{set}");
        assert_core(&mut oracle, &board);
    }
}

#[test]
fn best_play_matches_the_bare_rules() {
    let mut oracle = Oracle::default();
    for set in table::losing_sets().map(|(set, _)| set).chain(Twelves::all().step_by(397)) {
        let board = board_of(set.0);
        let play = table::best_play(set);
        let pair = play.map_or((0, 0), |play| (play.modulus.into(), play.plies.into()));
        assert_eq!(pair, oracle.best_play(&board), "{set}");
        if oracle.loses(&board) {
            assert_eq!(modulo::longest_defence(&board), Ok(play));
            assert_eq!(modulo::stalling_move(&board), Some(pair.0));
        } else {
            assert_eq!(modulo::longest_defence(&board), Ok(None));
            assert_eq!(modulo::winning_move(&board), Ok(play.map(|_| pair.0)));
        }
    }
}

#[test]
fn the_closed_form_holds_on_every_small_set() {
    let mut oracle = Oracle::default();
    let small = (1..=16).collect::<Vec<_>>();
    let fours = (1..=16).map(|number| 4 * number).collect::<Vec<_>>();
    for numbers in [small, fours] {
        for mask in 0..1 << 16 {
            let board: Vec<_> =
                (0..16).filter(|i| mask >> i & 1 == 1).map(|i| numbers[i]).collect();
            assert_core(&mut oracle, &board);
        }
    }
    for board in [&[1][..], &[2, 0, 2], &[8, 4, 4]] {
        let defence = modulo::longest_defence(board).unwrap().unwrap();
        assert_eq!((defence.modulus.into(), defence.plies.into()), oracle.best_play(board));
    }
}

#[test]
fn multiples_of_12_past_the_table_are_an_error() {
    for board in [&[204][..], &[12, 0, 204], &[u64::MAX - 3]] {
        assert_eq!(modulo::winner(board), Err(Error::PastTable));
        assert_eq!(modulo::winning_move(board), Err(Error::PastTable));
        assert_eq!(modulo::longest_defence(board), Err(Error::PastTable));
    }
    assert_core(&mut Oracle::default(), &[204, 1]);
    assert_core(&mut Oracle::default(), &[4, 8, 204]);
}

#[test]
fn only_legal_moves_are_played() {
    let mut board = [7, 0, 3];
    assert_eq!(modulo::play(&mut board, 0), Err(IllegalMove { largest: 7 }));
    assert_eq!(modulo::play(&mut board, 8), Err(IllegalMove { largest: 7 }));
    assert_eq!((modulo::play(&mut board, 7), board), (Ok(()), [0, 0, 3]));
    assert_eq!(modulo::stalling_move(&[0, 0]), None);
    for largest in 1..300 {
        assert_eq!(
            modulo::play(&mut [largest], modulo::stalling_move(&[largest]).unwrap()),
            Ok(())
        );
    }
}

#[test]
fn with_no_known_defence_a_stalling_move_changes_little() {
    for (board, modulus) in [(&[3, 24][..], 24), (&[25, 3], 13), (&[15_000, 24_000], 23_988)] {
        assert_eq!(modulo::stalling_move(board), Some(modulus));
    }
}

#[test]
fn each_part_of_the_closed_form_is_named() {
    for (board, formula) in [
        (&[0, 0][..], Some(Formula::GameOver)),
        (&[1, 0], Some(Formula::OneOrTwo)),
        (&[2, 2], Some(Formula::OneOrTwo)),
        (&[8, 4], Some(Formula::FourAndEight)),
        (&[1, 2], Some(Formula::NotAllTwelves)),
        (&[4, 8, 12], Some(Formula::NotAllTwelves)),
        (&[12], None),
        (&[204], None),
    ] {
        assert_eq!(modulo::formula(board), formula, "{board:?}");
    }
}

#[test]
fn answers_and_illegal_moves_have_their_words() {
    assert_eq!(format!("{} {}", Winner::First, Winner::Second), "First Second");
    let methods = [Method::Formula, Method::Table, Method::Search];
    assert_eq!(methods.map(Method::as_str), ["formula", "table", "search"]);
    assert!(IllegalMove { largest: 0 }.to_string().starts_with("the game is over"));
    assert!(IllegalMove { largest: 7 }.to_string().contains("from 1 to 7"));
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn large_boards_get_a_winning_move(
        board in vec(any::<u64>(), 1..6),
        factor in prop::sample::select(vec![1, 2, 4]),
    ) {
        let board: Vec<_> = board.iter().map(|number| number / factor * factor).collect();
        if board.iter().any(|number| number % 12 != 0) {
            assert_core(&mut Oracle::default(), &board);
        }
    }
}

#[cfg(feature = "alloc")]
mod search {
    use super::*;

    fn assert_searched(oracle: &mut Oracle, board: &[u64]) {
        let solution = modulo::Solver::new().solve(board).unwrap();
        assert_solved(oracle, board, solution.winner, solution.winning_move);
    }

    #[test]
    fn every_pair_and_triple_matches_the_bare_rules() {
        let mut oracle = Oracle::default();
        for c in 0..=100 {
            for b in 0..=c {
                for a in 0..=if c <= 40 { b } else { 0 } {
                    assert_searched(&mut oracle, &[12 * b, 12 * c, 12 * a]);
                }
            }
        }
        assert_searched(&mut oracle, &[15_000, 24_000]);
    }

    #[test]
    fn every_branch_matches_the_bare_rules() {
        let (mut oracle, mut solver) = (Oracle::default(), modulo::Solver::new());
        for board in [&[][..], &[1], &[24, 0, 12, 24], &[3, 4, 5], &[240, 360, 600]] {
            let branches = solver.branches(board).unwrap();
            assert!(branches.iter().map(|it| it.modulus).eq(1..=*board.iter().max().unwrap_or(&0)));
            for modulo::Branch { modulus, after: left, reply, .. } in branches {
                assert_eq!(left, after(board, modulus));
                assert_solved(&mut oracle, &left, reply.winner, reply.winning_move);
            }
        }
        let limit = modulo::MAX_BRANCHES;
        assert_eq!(solver.branches(&[limit + 1]), Err(Error::TooManyMoves { limit }));
    }

    #[test]
    fn the_method_is_named() {
        let method = |board: &[u64]| modulo::Solver::new().solve(board).unwrap().method;
        assert_eq!(method(&[5]), Method::Formula);
        assert_eq!(method(&[0]), Method::Formula);
        assert_eq!(method(&[12, 24]), Method::Table);
        assert_eq!(method(&[12, 240]), Method::Search);
    }

    #[test]
    fn a_lone_number_needs_no_steps() {
        let number = u64::MAX - 3;
        assert_eq!(
            modulo::Solver::new().max_steps(0).solve(&[number, 0, number]).unwrap().winning_move,
            Some(number - 1)
        );
    }

    #[test]
    fn the_step_limit_refuses_and_never_guesses() {
        for limit in [0, 10, 100_000] {
            assert_eq!(
                modulo::Solver::new().max_steps(limit).solve(&[15_000, 24_000]),
                Err(Error::TooManySteps { limit, needed: None })
            );
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(300))]

        #[test]
        fn huge_multiples_of_12_get_a_winning_move(twelves in vec(1..u64::MAX / 12, 2..9)) {
            let board: Vec<_> = twelves.iter().map(|number| 12 * number).collect();
            assert_searched(&mut Oracle::default(), &board);
        }
    }
}
