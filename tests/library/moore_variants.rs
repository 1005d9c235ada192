//! The solver under every mix of rules: the search, Grundy values, and the limits.

use nimsolve::moore::{MAX_SEARCH_HEAPS, Rules, Solver};
use nimsolve::{DEFAULT_MAX_STEPS, Error, Method, Winner};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::moore_formulas::{games, positions, rules};
use crate::oracle::moore::{Game, Oracle};
use crate::positive;

/// Asserts that a move comes exactly when one wins, is legal, and leaves a position that `wins`
/// calls lost.
fn assert_solved(
    game: Game,
    solver: &mut Solver,
    heaps: &[u64],
    mut wins: impl FnMut(&[u64]) -> bool,
) {
    let solution = solver.solve(&rules(game), heaps).unwrap();
    assert_eq!(solution.winner == Winner::First, wins(heaps), "{game:?} {heaps:?}");
    assert_eq!(solution.method == Method::Formula, rules(game).formula(heaps).is_some());
    // The calls that need no allocator agree, or say that they cannot tell.
    let known = if solution.method == Method::Formula { Ok(()) } else { Err(Error::NeedsSearch) };
    assert_eq!(rules(game).winner(heaps), known.map(|()| solution.winner));
    assert_eq!(
        rules(game).winning_move(heaps, &mut vec![7; heaps.len() + 1]),
        known.map(|()| solution.winning_move.as_deref())
    );
    match solution.winning_move.as_deref() {
        Some(after) => {
            assert!(game.allows(heaps, after) && !wins(after), "{game:?} {heaps:?} {after:?}")
        }
        None => assert!(!wins(heaps) || game.is_over(heaps), "{game:?} {heaps:?}"),
    }
}

#[test]
fn every_mix_matches_exhaustive_search_up_to_six_heaps() {
    let sizes = [(0, 0), (1, 20), (2, 13), (3, 10), (4, 6), (5, 5), (6, 4)];
    let all: Vec<_> = sizes.iter().flat_map(|&(len, max)| positions(len, max)).collect();
    let mut solver = Solver::new();
    for game in games() {
        let mut oracle = Oracle::new(game);
        for heaps in &all {
            assert_solved(game, &mut solver, heaps, |heaps| oracle.first_wins(heaps));
            let value = solver.grundy(&rules(game), heaps).map(|grundy| grundy.value);
            let expected = if game.misere {
                Err(Error::MisereGrundy)
            } else {
                Ok(oracle.grundy(heaps).into())
            };
            assert_eq!(value, expected, "{game:?} {heaps:?}");
        }
    }
}

/// The values pass 64, so that a set of them takes several words.
#[test]
fn large_grundy_values_match_exhaustive_search() {
    for (k, max_take, exactly, largest) in [
        (2, None, false, &[140, 3, 2, 2][..]),
        (3, None, false, &[70, 2, 2, 1, 1]),
        (2, Some(40), false, &[90, 50]),
        (2, Some(70), true, &[80, 75, 1]),
        // So many heaps in a move are too many for carrying sets.
        (70, None, false, &[1; 150]),
    ] {
        let game = Game { k, misere: false, max_take, exactly };
        let (mut oracle, mut solver) = (Oracle::new(game), Solver::new());
        let mut heaps = largest.to_vec();
        for index in (0..largest.len()).cycle().take(40) {
            let expected =
                if k == 70 { heaps.iter().sum::<u64>() % 71 } else { oracle.grundy(&heaps) };
            let value = solver.grundy(&rules(game), &heaps).unwrap().value;
            assert_eq!(value, expected.into(), "{game:?} {heaps:?}");
            heaps[index] -= heaps[index].min(1);
        }
    }
}

#[test]
fn grundy_formulas_hold_where_their_second_branch_matters() {
    for (k, exactly, len, max) in
        [(2, false, 3, 24), (3, false, 4, 12), (2, true, 4, 13), (3, true, 6, 6)]
    {
        let game = Game { k, misere: false, max_take: None, exactly };
        let mut oracle = Oracle::new(game);
        for heaps in positions(len, max) {
            let expected = (oracle.grundy(&heaps).into(), Method::Formula);
            assert_eq!(
                Solver::new().grundy(&rules(game), &heaps).map(|it| (it.value, it.method)),
                Ok(expected),
                "{game:?} {heaps:?}"
            );
        }
    }
}

#[test]
fn grundy_values_pass_64_bits() {
    let (max, value) =
        (u64::MAX, |rules, heaps: &[u64]| Solver::new().grundy(&rules, heaps).unwrap().value);
    assert_eq!(value(Rules::new(positive(3)), &[max; 3]), 3 * u128::from(max));
    assert_eq!(value(Rules::new(positive(3)), &[1, max, max, max]), 3 * u128::from(max) + 1);
    let exactly = Rules { exactly: true, ..Rules::new(positive(2)) };
    assert_eq!(value(exactly, &[max; 3]), 3 * u128::from(max) / 2);
}

#[test]
fn huge_heaps_are_cut_down_soundly() {
    for game in games().filter(|game| game.exactly && (2..=3).contains(&game.k)) {
        let (mut oracle, mut solver) = (Oracle::new(game), Solver::new());
        let (others, huge) = if game.k == 2 { (positions(4, 2), 1) } else { (positions(5, 1), 2) };
        for rest in others {
            let with = |large| [&rest[..], &[large, large - 1][..huge]].concat();
            for heaps in (1..28).map(with) {
                assert_solved(game, &mut solver, &heaps, |heaps| oracle.first_wins(heaps));
            }
            // The others last 8 moves at most, so 25 stones do as well as any more.
            let cut = |heaps: &[u64]| heaps.iter().map(|&heap| heap.min(25)).collect::<Vec<_>>();
            let heaps = with(10u64.pow(18));
            assert_solved(game, &mut solver, &heaps, |heaps| oracle.first_wins(&cut(heaps)));
        }
    }
}

#[test]
fn a_long_heap_repeats_soundly() {
    for game in games().filter(|game| game.k <= 3 && game.max_take.is_some_and(|take| take <= 3)) {
        let (mut oracle, mut shared) = (Oracle::new(game), Solver::new());
        for rest in [&[][..], &[2], &[1, 1, 1], &[3, 1, 2], &[5, 1, 4, 2], &[2, 2, 2, 2, 1]] {
            let with = |large| [rest, &[large]].concat();
            // Rising, so that the oracle never recurses far.
            let wins: Vec<_> = (0..700).map(|large| oracle.first_wins(&with(large))).collect();
            for large in (680..700).chain(0..40) {
                for solver in [&mut Solver::new(), &mut shared] {
                    assert_solved(game, solver, &with(large), |heaps| oracle.first_wins(heaps));
                }
            }
            // The oracle's verdicts repeat every 48 stones, which carries them to any size.
            assert_eq!(wins[200..652], wins[248..], "{game:?} {rest:?}");
            let near = |heap: u64| if heap > 700 { 624 + heap % 48 } else { heap };
            let far = |heaps: &[u64]| {
                oracle.first_wins(&heaps.iter().map(|&it| near(it)).collect::<Vec<_>>())
            };
            assert_solved(game, &mut Solver::new(), &with(u64::MAX), far);

            for large in (0..700).filter(|_| !game.misere && rest.len() <= 3) {
                let value = shared.grundy(&rules(game), &with(large)).unwrap().value;
                assert_eq!(value, oracle.grundy(&with(large)).into(), "{game:?} {rest:?} {large}");
            }
        }
    }
}

/// With a larger limit, most sizes of the long heap are won alike long before a period is over.
#[test]
fn a_few_like_sizes_are_not_taken_for_a_period() {
    for (take, misere) in (5..12).flat_map(|take| [(take, false), (take, true)]) {
        let game = Game { k: 2, misere, max_take: Some(take), exactly: false };
        let (mut oracle, mut solver) = (Oracle::new(game), Solver::new());
        (0..330).for_each(|large| _ = oracle.first_wins(&[large, 2, 1, 1]));
        for heaps in (300..330).rev().map(|large| [large, 2, 1, 1]) {
            assert_solved(game, &mut solver, &heaps, |heaps| oracle.first_wins(heaps));
        }
    }
}

#[test]
fn a_period_is_found_for_a_large_limit() {
    let game = Game { k: 2, misere: true, max_take: Some(300), exactly: false };
    let mut oracle = Oracle::new(game);
    let wins: Vec<_> = (0..1300).map(|large| oracle.first_wins(&[large, 1, 1])).collect();
    assert_eq!(wins[302..999], wins[603..]);
    let near = |heaps: &[u64]| [602 + heaps[0] % 301, heaps[1], heaps[2]];
    let mut solver = Solver::new().max_steps(10_000_000);
    for large in u64::MAX - 301..=u64::MAX {
        assert_solved(game, &mut solver, &[large, 1, 1], |heaps| oracle.first_wins(&near(heaps)));
    }
}

/// Moves of thousands of heaps, listed forwards and backwards. A search that recursed for each heap
/// of a move would need several times this stack.
#[test]
fn the_widest_searches_fit_a_small_stack() {
    let searches = || {
        // With heaps of 1, a move of exactly k takes any k of them.
        for (k, first_wins) in [(2047, true), (1365, false)] {
            let game = Game { k, misere: true, max_take: None, exactly: true };
            let solution = Solver::new().solve(&rules(game), &[1; MAX_SEARCH_HEAPS]).unwrap();
            assert_eq!(
                (solution.winner == Winner::First, solution.method),
                (first_wins, Method::Search)
            );
            let left = solution.winning_move.map(|after| after.iter().sum::<u64>());
            assert_eq!(left, first_wins.then_some(MAX_SEARCH_HEAPS as u64 - k));
        }
        // The only lost position within a move of this one is 4,001 ones.
        let game = Game { k: 4000, misere: false, max_take: Some(1), exactly: false };
        let heaps = [&[2][..], &[1; MAX_SEARCH_HEAPS - 1]].concat();
        let after = Solver::new().solve(&rules(game), &heaps).unwrap().winning_move.unwrap();
        assert!(game.allows(&heaps, &after) && after[0] == 1);
        assert_eq!(after.iter().sum::<u64>(), 4001);
        // A position of ones alone is a game of taking 1 to k from one heap.
        let grundy = Solver::new().grundy(&rules(game), &[1; MAX_SEARCH_HEAPS]).unwrap();
        assert_eq!((grundy.value, grundy.method), (4096 % 4001, Method::Search));
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(searches).unwrap().join().unwrap();
}

#[test]
fn a_refusal_names_steps_that_are_enough() {
    let plain = Rules::new(positive(2));
    let needed = |error| match error {
        Error::TooManySteps { needed: Some(needed), .. } => needed,
        _ => panic!("{error}"),
    };
    let (exactly, heaps) = (Rules { exactly: true, ..plain }, [20, 21, 22, 23, 24]);
    let steps = needed(Solver::new().max_steps(10_000).solve(&exactly, &heaps).unwrap_err());
    assert!(Solver::new().max_steps(steps).solve(&exactly, &heaps).is_ok());
    let steps = needed(Solver::new().max_steps(10_000).grundy(&plain, &heaps).unwrap_err());
    assert!(Solver::new().max_steps(steps).grundy(&plain, &heaps).is_ok());

    // Work is reported every few million steps, so little is done for a refusal without a report.
    let mut solver = Solver::new().max_steps(500_000_000).on_progress(|_| panic!("not at once"));
    assert!(needed(solver.grundy(&plain, &[130; 4]).unwrap_err()) > 500_000_000);
    assert!(needed(solver.solve(&exactly, &[100; 5]).unwrap_err()) > 500_000_000);
}

#[test]
fn limits_are_errors_whatever_was_asked_before() {
    let capped = Rules { max_take: Some(positive(3)), ..Rules::new(positive(2)) };
    let limit = DEFAULT_MAX_STEPS;
    for heaps in [&[u64::MAX; 4][..], &[1000; 8], &[30; 100]] {
        let refusal = Err(Error::TooManySteps { limit, needed: None });
        assert_eq!(Solver::new().solve(&capped, heaps), refusal);
    }
    let many = vec![4; MAX_SEARCH_HEAPS + 1];
    let too_many = Err(Error::TooManyHeaps { limit: MAX_SEARCH_HEAPS });
    assert_eq!(Solver::new().solve(&capped, &many), too_many);
    let mut unlimited = Solver::new().max_steps(u64::MAX);
    assert_eq!(unlimited.solve(&capped, &[1000; 7]), Err(Error::OutOfMemory));

    let mut shared = Solver::new().max_steps(200_000);
    for heaps in [&[500, 1, 1, 1][..], &[5; 7], &[9, 9, 9, 9], &[40; 5], &[501, 1, 1, 1], &[5; 7]] {
        assert_eq!(
            shared.solve(&capped, heaps),
            Solver::new().max_steps(200_000).solve(&capped, heaps)
        );
    }
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    /// Tight limits make the solver switch between its methods, and give up part of the way.
    #[test]
    fn any_run_under_any_limit_gets_right_answers_or_refusals(
        (k, max_take) in (2..5u64, proptest::option::of(1..7u64)),
        (misere, exactly) in any::<(bool, bool)>(),
        run in vec(vec(0..8u64, 3..6), 1..12),
        limit in (10..22u32, 8..16u64).prop_map(|(shift, eighths)| eighths << shift >> 3),
    ) {
        let game = Game { k, misere, max_take, exactly };
        let (mut oracle, mut solver) = (Oracle::new(game), Solver::new().max_steps(limit));
        for heaps in &run {
            match solver.solve(&rules(game), heaps) {
                Ok(_) => assert_solved(game, &mut solver, heaps, |heaps| oracle.first_wins(heaps)),
                Err(error) => prop_assert_eq!(Solver::new().max_steps(limit).solve(&rules(game), heaps), Err(error)),
            }
            match solver.grundy(&rules(game), heaps) {
                Ok(grundy) => prop_assert_eq!(grundy.value, oracle.grundy(heaps).into()),
                Err(error) => prop_assert_eq!(Solver::new().max_steps(limit).grundy(&rules(game), heaps), Err(error)),
            }
        }
    }
}
