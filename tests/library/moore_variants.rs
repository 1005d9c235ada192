//! Every mix of rules: formulas, the search, and Grundy values.

use nimsolve::moore::{MAX_SEARCH_HEAPS, Rules, Solver};
use nimsolve::{DEFAULT_MAX_STEPS, Error, Method, Winner};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::oracle::moore::{Game, Oracle, tuples};
use crate::positive;

fn rules(Game { k, misere, max_take, exactly }: Game) -> Rules {
    Rules { k: positive(k), misere, max_take: max_take.map(positive), exactly }
}

fn games() -> impl Iterator<Item = Game> {
    let options = [(false, false), (false, true), (true, false), (true, true)];
    [1, 2, 3, 4, 5, 6, u64::MAX].into_iter().flat_map(move |k| {
        [None, Some(1), Some(2), Some(3), Some(u64::MAX)].into_iter().flat_map(move |max_take| {
            options.map(|(misere, exactly)| Game { k, misere, max_take, exactly })
        })
    })
}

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
    match solution.winning_move.as_deref() {
        Some(after) => {
            assert!(game.allows(heaps, after) && !wins(after), "{game:?} {heaps:?} {after:?}")
        }
        None => assert!(!wins(heaps) || game.is_over(heaps), "{game:?} {heaps:?}"),
    }
}

/// Each multiset once, in an order that is not sorted.
fn positions(len: u32, max: u64) -> impl Iterator<Item = Vec<u64>> {
    tuples(len, max).filter(|heaps| heaps.is_sorted()).map(|mut heaps| {
        let middle = heaps.len() / 2;
        heaps.rotate_left(middle);
        heaps
    })
}

#[test]
fn every_mix_matches_exhaustive_search_up_to_six_heaps() {
    let sizes = [(0, 0), (1, 20), (2, 13), (3, 10), (4, 6), (5, 5), (6, 4)];
    let all: Vec<_> = sizes.iter().flat_map(|&(len, max)| positions(len, max)).collect();
    let mut solver = Solver::default();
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
fn legality_matches_the_rules() {
    for game in games() {
        for before in tuples(3, 3) {
            for after in tuples(3, 3).chain([vec![0, 0]]) {
                assert_eq!(
                    rules(game).check_move(&before, &after).is_ok(),
                    game.allows(&before, &after)
                );
            }
            let mut after = before.clone();
            assert_eq!(rules(game).stall(&mut after), !game.is_over(&before));
            assert!(game.allows(&before, &after) || game.is_over(&before) && after == before);
        }
    }
}

#[test]
fn one_huge_heap_is_cut_down_soundly() {
    for game in games().filter(|game| game.exactly && (2..=3).contains(&game.k)) {
        let (mut oracle, mut solver) = (Oracle::new(game), Solver::default());
        for rest in positions(4, 2) {
            for large in 0..30 {
                let heaps = [&rest[..], &[large]].concat();
                assert_solved(game, &mut solver, &heaps, |heaps| oracle.first_wins(heaps));
            }
            // Past 29 the size makes no difference, as the loop above shows by its end.
            let capped = |heaps: &[u64]| heaps.iter().map(|&heap| heap.min(29)).collect::<Vec<_>>();
            let heaps = [&rest[..], &[10u64.pow(18)]].concat();
            assert_solved(game, &mut solver, &heaps, |heaps| oracle.first_wins(&capped(heaps)));
        }
    }
}

#[test]
fn a_long_heap_repeats_soundly() {
    for game in games().filter(|game| game.k <= 3 && game.max_take.is_some_and(|take| take <= 3)) {
        let (mut oracle, mut shared) = (Oracle::new(game), Solver::default());
        for rest in [&[][..], &[2], &[1, 1, 1], &[3, 1, 2], &[5, 1, 4, 2], &[2, 2, 2, 2, 1]] {
            let with = |large| [rest, &[large]].concat();
            // Rising, so that the oracle never recurses far.
            (0..700).for_each(|large| _ = oracle.first_wins(&with(large)));
            for large in (660..700).chain(0..40) {
                for solver in [&mut Solver::default(), &mut shared] {
                    assert_solved(game, solver, &with(large), |heaps| oracle.first_wins(heaps));
                }
            }
            let wins = |heaps: &[u64]| {
                shared.solve(&rules(game), heaps).map(|it| it.winner) == Ok(Winner::First)
            };
            assert_solved(game, &mut Solver::default(), &with(u64::MAX), wins);
        }
    }
}

#[test]
fn deep_and_wide_searches_fit_the_stack() {
    let game = |k, misere, exactly| Game { k, misere, max_take: Some(1), exactly };
    let deep = (game(2, false, false), vec![1_000_000, 1, 2, 1]);
    let long_takes = (Game { max_take: Some(300), ..game(2, true, false) }, vec![1_000_000, 1]);
    let wide = (game(MAX_SEARCH_HEAPS as u64 - 1, true, true), vec![1; MAX_SEARCH_HEAPS]);
    for (game, heaps) in [deep, long_takes, wide] {
        let mut judge = Solver::default();
        let wins = |heaps: &[u64]| {
            judge.solve(&rules(game), heaps).map(|it| it.winner) == Ok(Winner::First)
        };
        assert_solved(game, &mut Solver::default(), &heaps, wins);
    }
}

#[test]
fn limits_are_errors_whatever_was_asked_before() {
    let capped = Rules { max_take: Some(positive(3)), ..Rules::new(positive(2)) };
    let limit = DEFAULT_MAX_STEPS;
    for heaps in [&[u64::MAX; 4][..], &[1000; 8], &[30; 100]] {
        assert_eq!(
            Solver::default().solve(&capped, heaps),
            Err(Error::TooManySteps { limit, needed: None })
        );
    }
    let many = vec![4; MAX_SEARCH_HEAPS + 1];
    let too_many = Err(Error::TooManyHeaps { limit: MAX_SEARCH_HEAPS });
    assert_eq!(Solver::default().solve(&capped, &many), too_many);
    assert_eq!(
        Solver::new().max_steps(u64::MAX).solve(&capped, &[1000; 7]),
        Err(Error::OutOfMemory)
    );

    let mut shared = Solver::new().max_steps(200_000);
    for heaps in [&[500, 1, 1, 1][..], &[5; 7], &[9, 9, 9, 9], &[40; 5], &[501, 1, 1, 1], &[5; 7]] {
        assert_eq!(
            shared.solve(&capped, heaps),
            Solver::new().max_steps(200_000).solve(&capped, heaps)
        );
    }
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    /// With no steps to spend, these can only be formulas.
    #[test]
    fn formulas_give_moves_for_any_size(
        heaps in vec(prop_oneof![any::<u64>(), 0..3u64, Just(u64::MAX)], 0..300),
        k in 1..400u64,
        limit in prop_oneof![1..9u64, 1..=u64::MAX],
    ) {
        let plain = Game { k, misere: false, max_take: None, exactly: false };
        let n = heaps.len() as u64;
        for game in [
            Game { misere: true, ..plain },
            Game { k: 1, max_take: Some(limit), misere: k % 2 == 0, ..plain },
            Game { k: k.max(n.saturating_sub(1)), max_take: Some(limit), ..plain },
            Game { k: k.max(n.div_ceil(2)), exactly: true, ..plain },
        ] {
            let solution = Solver::new().max_steps(0).solve(&rules(game), &heaps).unwrap();
            let has_move = solution.winner == Winner::First && rules(game).can_move(&heaps);
            prop_assert_eq!(solution.winning_move.as_deref().is_some(), has_move);
            if let Some(after) = solution.winning_move.as_deref() {
                prop_assert!(game.allows(&heaps, after));
                prop_assert_eq!(rules(game).winner(after), Ok(Winner::Second));
            }
        }
    }
}
