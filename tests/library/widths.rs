//! Each 64-bit input on both sides of 2^32, and each seam between two methods from both sides at
//! once. A wide position is made from a small one that has the same answer, which an oracle solves.

use nimsolve::moore::Tally;
use nimsolve::ring::Mod64;
use nimsolve::{Error, Winner, modulo};

use crate::moore_formulas::{games, positions, rules};
use crate::oracle::modulo::{Oracle, after};
use crate::oracle::moore::{self, Game};
use crate::positive;

/// Numbers whose low 32 bits, or low 31, would pass for a small number.
fn wide_numbers() -> impl Iterator<Item = u64> {
    let near =
        |base: u64| [base - 1].into_iter().chain([0, 1, 2, 4, 7, 8, 12, 24].map(|it| base + it));
    [1 << 31, 1 << 32, 3 << 32, 1 << 63].into_iter().flat_map(near)
}

#[test]
fn a_wide_number_on_a_board_is_no_small_one() {
    let mut oracle = Oracle::default();
    for wide in wide_numbers() {
        for others in [&[][..], &[1], &[2], &[4], &[8], &[4, 8], &[12], &[24], &[12, 24]] {
            let board = [others, &[wide]].concat();
            if board.iter().all(|number| number % 12 == 0) {
                assert_eq!(modulo::winner(&board), Err(Error::PastTable), "{board:?}");
                assert_eq!(modulo::longest_defence(&board), Err(Error::PastTable), "{board:?}");
            } else {
                let modulus = modulo::winning_move(&board).unwrap().unwrap();
                assert!(oracle.loses(&after(&board, modulus)), "{board:?}");
                assert_eq!(modulo::winner(&board), Ok(Winner::First), "{board:?}");
                assert_eq!(modulo::longest_defence(&board), Ok(None), "{board:?}");
            }
        }
        let mut board = [wide + 5, wide - 1, 7];
        assert!(modulo::play(&mut board, wide + 6).is_err());
        assert_eq!((modulo::play(&mut board, wide), board), (Ok(()), [5, wide - 1, 7]));
    }
}

#[test]
fn a_wide_bound_beside_a_small_one_counts_as_11() {
    let mut oracle = Oracle::default();
    for (wide, small) in wide_numbers().flat_map(|wide| (1..12).map(move |small| (wide, small))) {
        let lost = oracle.count_lost(&[11, small, 11], |_| true);
        for m in [u64::MAX, wide] {
            let (ring, bounds) = (Mod64(positive(m)), [wide, small, wide + 1]);
            let times = |product, &bound| product * u128::from(bound) % u128::from(m);
            let count = modulo::count(&ring, &bounds).unwrap();
            assert_eq!((count.total.into(), count.second), (bounds.iter().fold(1, times), lost));
            #[cfg(feature = "alloc")]
            assert_eq!(modulo::Solver::new().count(&ring, &bounds), Ok(count));
        }
        assert_eq!(modulo::count(&Mod64(positive(7)), &[12, wide]), Err(Error::PastTable));
    }
}

/// The closed form ends at 11, the table at 203, and the generator at 503.
#[test]
#[cfg(feature = "alloc")]
fn bounds_on_both_sides_of_each_seam_match_enumeration() {
    use crate::modulo_count::{WIDE, can_lose, expected};

    let (mut oracle, mut solver) = (Oracle::default(), modulo::Solver::new());
    let edges = [11, 12, 191, 192, 203, 204, 215, 216, 491, 492, 503, 504, 515, 516];
    for (index, &low) in edges.iter().enumerate() {
        for &high in &edges[index..] {
            for bounds in [&[low, high][..], &[high, 36, low]] {
                let count = expected(&mut oracle, bounds, can_lose);
                assert_eq!(solver.count(&WIDE, bounds), Ok(count), "{bounds:?}");
                let shares = solver.shares(&WIDE, bounds).unwrap();
                assert_eq!(
                    shares.iter().map(|it| it.boards).sum::<u64>(),
                    count.second,
                    "{bounds:?}"
                );
            }
        }
    }
}

/// Moving the bits of the remainders apart changes no formula's verdict. It keeps their columns and
/// their order, and which of them are 0 or 1.
#[test]
fn moores_formulas_hold_with_the_bits_moved_apart() {
    let all = Vec::from_iter(
        [(1, 7), (2, 7), (3, 7), (4, 5)].into_iter().flat_map(|(len, max)| positions(len, max)),
    );
    for game in games().filter(|game| game.k <= 3 && matches!(game.max_take, None | Some(3))) {
        let (mut oracle, period) = (moore::Oracle::new(game), game.max_take.map_or(8, |it| it + 1));
        for heaps in all.iter().filter(|heaps| rules(game).formula(heaps).is_some()) {
            let winner = if oracle.first_wins(heaps) { Winner::First } else { Winner::Second };
            for (two, four, take) in [
                (31, 32, (1 << 32) - 2),
                (31, 63, (1 << 32) - 1),
                (32, 33, (1 << 32) + 1),
                (32, 63, 5_000_000_000),
                (1, 32, 1 << 32),
            ] {
                let widen = |heap: &u64| {
                    let bits = heap % period;
                    heap / period * (take + 1)
                        + (bits & 1 | (bits >> 1 & 1) << two | bits >> 2 << four)
                };
                let game = Game { max_take: game.max_take.map(|_| take), ..game };
                assert_wide(game, &Vec::from_iter(heaps.iter().map(widen)), winner);
            }
        }
    }
}

#[test]
fn a_wide_k_or_limit_is_no_small_one() {
    let all = Vec::from_iter(
        [(2, 4), (3, 3), (4, 2)].into_iter().flat_map(|(len, max)| positions(len, max)),
    );
    for game in games().filter(|game| game.k <= 2 && matches!(game.max_take, None | Some(1))) {
        for wide in (1 << 32) - 1..(1 << 32) + 3 {
            for game in [Game { k: wide, ..game }, Game { max_take: Some(wide), ..game }] {
                let mut oracle = moore::Oracle::new(game);
                for heaps in &all {
                    let winner =
                        if oracle.first_wins(heaps) { Winner::First } else { Winner::Second };
                    assert_wide(game, heaps, winner);
                }
            }
        }
    }
}

/// Asserts the verdict by each way in, and that a winning move leaves a lost position.
fn assert_wide(game: Game, heaps: &[u64], winner: Winner) {
    let (rules, mut buffer) = (rules(game), heaps.to_vec());
    let mut tally = Tally::new(rules);
    heaps.chunks(1).for_each(|heap| tally.add(heap));
    let verdicts = [rules.winner(heaps), tally.winner(), Tally::winner_of(&rules, heaps)];
    assert_eq!(verdicts, [Ok(winner); 3], "{game:?} {heaps:?}");
    match rules.winning_move(heaps, &mut buffer).unwrap() {
        Some(after) => {
            assert!(game.allows(heaps, after) && rules.check_move(heaps, after).is_ok());
            assert_eq!(rules.winner(after), Ok(Winner::Second), "{game:?} {heaps:?} to {after:?}");
        }
        None => assert!(winner == Winner::Second || game.is_over(heaps), "{game:?} {heaps:?}"),
    }
    #[cfg(feature = "alloc")]
    {
        // A search from a wide position is refused, so a value that comes is a formula's.
        let mut solver = nimsolve::moore::Solver::new().max_steps(10_000);
        assert_eq!(solver.winner(&rules, heaps), Ok(winner));
        if let Ok(grundy) = solver.grundy(&rules, heaps) {
            assert_eq!(grundy.value == 0, winner == Winner::Second, "{game:?} {heaps:?}");
        }
    }
}
