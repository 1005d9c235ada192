//! The variants of Moore's Nim that have a formula. None of this needs an allocator.

use nimsolve::moore::{Formula, Rules, Tally};
use nimsolve::{Error, Winner};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::oracle::moore::{Game, Oracle, tuples};
use crate::positive;

pub fn rules(Game { k, misere, max_take, exactly }: Game) -> Rules {
    Rules { k: positive(k), misere, max_take: max_take.map(positive), exactly }
}

pub fn games() -> impl Iterator<Item = Game> {
    let options = [(false, false), (false, true), (true, false), (true, true)];
    [1, 2, 3, 4, 5, 6, u64::MAX].into_iter().flat_map(move |k| {
        [None, Some(1), Some(2), Some(3), Some(u64::MAX)].into_iter().flat_map(move |max_take| {
            options.map(|(misere, exactly)| Game { k, misere, max_take, exactly })
        })
    })
}

/// Each multiset once, in an order that is not sorted.
pub fn positions(len: u32, max: u64) -> impl Iterator<Item = Vec<u64>> {
    tuples(len, max).filter(|heaps| heaps.is_sorted()).map(|mut heaps| {
        let middle = heaps.len() / 2;
        heaps.rotate_left(middle);
        heaps
    })
}

/// Whether the table in `docs/moore.md` has a row for the position.
fn has_formula(game: Game, heaps: &[u64]) -> bool {
    let (n, k) = (heaps.iter().filter(|&&heap| heap > 0).count() as u128, u128::from(game.k));
    let limited = game.max_take.is_some_and(|limit| heaps.iter().any(|&heap| heap > limit));
    match (limited, game.exactly) {
        _ if k == 1 => true,
        (false, false) => true,
        (true, false) => n <= if game.misere { k } else { k + 1 },
        (true, true) => n <= k,
        (false, true) => n <= 2 * k,
    }
}

/// Asserts that every call gives the oracle's verdict and a move that wins, or else says that no
/// formula applies.
fn assert_solved(game: Game, heaps: &[u64], oracle: &mut Oracle) {
    let (rules, known) = (rules(game), has_formula(game, heaps));
    let winner = match known {
        true if oracle.first_wins(heaps) => Ok(Winner::First),
        true => Ok(Winner::Second),
        false => Err(Error::NeedsSearch),
    };
    let mut tally = Tally::new(rules);
    heaps.chunks(2).for_each(|batch| tally.add(batch));
    let mut extended = Tally::new(rules);
    extended.extend(heaps.iter().copied());
    let verdicts =
        [rules.winner(heaps), tally.winner(), extended.winner(), Tally::winner_of(&rules, heaps)];
    assert_eq!(verdicts, [winner; 4], "{game:?} {heaps:?}");
    assert_eq!(rules.formula(heaps).is_some(), known, "{game:?} {heaps:?}");
    match rules.winning_move(heaps, &mut vec![7; heaps.len() + 1]) {
        Ok(Some(after)) => {
            let wins = game.allows(heaps, after) && !oracle.first_wins(after);
            assert!(wins, "{game:?} {heaps:?} to {after:?}");
        }
        Ok(None) => {
            assert!(winner == Ok(Winner::Second) || game.is_over(heaps), "{game:?} {heaps:?}");
        }
        Err(error) => assert_eq!(Err(error), winner, "{game:?} {heaps:?}"),
    }
}

#[test]
fn every_formula_matches_exhaustive_search() {
    let sizes = [(0, 0), (1, 12), (2, 9), (3, 8), (4, 5), (5, 3), (6, 3), (7, 2)];
    let all: Vec<_> = sizes.iter().flat_map(|&(len, max)| positions(len, max)).collect();
    for game in games() {
        let mut oracle = Oracle::new(game);
        all.iter().for_each(|heaps| assert_solved(game, heaps, &mut oracle));
    }
}

#[test]
fn the_misere_formulas_hold_for_larger_heaps() {
    let misere = |k, max_take, exactly| Game { k, misere: true, max_take, exactly };
    for (game, len, max, formula) in [
        (misere(2, Some(300), false), 1, 700, Formula::SmallestHeap),
        (misere(2, Some(5), true), 2, 30, Formula::SmallestHeap),
        (misere(2, Some(5), false), 2, 30, Formula::EqualRemainders),
        (misere(3, Some(4), false), 3, 16, Formula::EqualRemainders),
        (misere(5, Some(2), false), 4, 10, Formula::EqualRemainders),
        (misere(2, None, true), 3, 16, Formula::LastMove),
        (misere(2, None, true), 4, 12, Formula::LevelK),
        (misere(4, None, true), 8, 3, Formula::LevelK),
    ] {
        assert_eq!(rules(game).formula(&vec![max; len as usize]), Some(formula));
        let mut oracle = Oracle::new(game);
        for heaps in positions(len, max) {
            assert_solved(game, &heaps, &mut oracle);
        }
    }
}

#[test]
fn only_rules_that_lack_a_formula_may_need_a_search() {
    for game in games().filter(|game| game.k < 7 && game.max_take != Some(u64::MAX)) {
        assert_eq!(rules(game).may_need_search(), !has_formula(game, &[9; 13]), "{game:?}");
    }
}

#[test]
fn a_move_needs_a_buffer_as_long_as_the_position() {
    for game in games() {
        assert_eq!(rules(game).winning_move(&[1, 2, 0], &mut [0; 2]), Err(Error::ShortBuffer));
    }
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
            assert_eq!(rules(game).can_move(&before), !game.is_over(&before));
            let mut after = before.clone();
            assert_eq!(rules(game).stall(&mut after), !game.is_over(&before));
            assert!(game.allows(&before, &after) || game.is_over(&before) && after == before);
        }
    }
}

#[test]
fn an_illegal_move_is_told_which_rule_it_breaks() {
    let at_most = Rules { max_take: Some(positive(3)), ..Rules::new(positive(2)) };
    let exactly = Rules { exactly: true, ..at_most };
    for (rules, after, message) in [
        (at_most, &[5, 4][..], "a move must list every heap, 3 in all"),
        (at_most, &[4, 6, 5], "heap 2 grows, but a move only takes"),
        (at_most, &[5, 2, 1], "a move takes at most 3 from a heap, but heap 3 loses more"),
        (at_most, &[4, 4, 4], "a move takes from 1 to 2 of the heaps, not 3"),
        (exactly, &[5, 5, 4], "a move takes from exactly 2 of the heaps, not 1"),
    ] {
        assert_eq!(rules.check_move(&[5, 5, 5], after).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_heap_is_reduced_only_for_k_of_1() {
    let reduced =
        |k, max_take| rules(Game { k, misere: false, max_take, exactly: false }).reduced(11);
    assert_eq!([reduced(1, Some(3)), reduced(2, Some(3)), reduced(1, None)], [3, 11, 11]);
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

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
            Game { k: k.max(n), max_take: Some(limit), misere: true, ..plain },
            Game { k: k.max(n.div_ceil(2)), exactly: true, misere: k % 2 == 0, ..plain },
            Game { k: n.max(1), max_take: Some(limit), exactly: true, misere: k % 2 == 0 },
        ] {
            let (rules, mut buffer) = (rules(game), heaps.clone());
            let winner = rules.winner(&heaps).unwrap();
            prop_assert_eq!(Tally::winner_of(&rules, &heaps), Ok(winner));
            let after = rules.winning_move(&heaps, &mut buffer).unwrap();
            prop_assert_eq!(after.is_some(), winner == Winner::First && rules.can_move(&heaps));
            if let Some(after) = after {
                prop_assert!(game.allows(&heaps, after));
                prop_assert_eq!(rules.winner(after), Ok(Winner::Second));
            }
        }
    }
}
