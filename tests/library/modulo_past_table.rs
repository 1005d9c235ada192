//! The losing sets and the counts of Modulo Nim past the table.

use std::sync::{Arc, LazyLock, Mutex, mpsc};

use nimsolve::modulo::table::{WideTwelves, losing_sets, losing_sets_up_to};
use nimsolve::modulo::{MAX_SHARES, Solver, Tally};
use nimsolve::ring::{BigInt, Exact, Mod32, Mod64, Ring};
use nimsolve::{DEFAULT_MAX_STEPS, Error};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::modulo_count::{WIDE, can_lose, expected};
use crate::oracle::losing_sets::{boards_showing, losing_masks};
use crate::oracle::modulo::Oracle;
use crate::positive;

/// The oracle's list, up to 336.
static MASKS: LazyLock<Vec<u64>> = LazyLock::new(|| losing_masks(28));

fn lost_by_the_oracle(bounds: &[u64]) -> u128 {
    let top = bounds.iter().max().unwrap_or(&0) / 12;
    let members =
        |mask: &u64| (1..=top).filter(|i| mask >> (i - 1) & 1 == 1).map(|i| 12 * i).collect();
    let twelves = MASKS.iter().take_while(|&mask| mask >> top == 0).map(members);
    let sets = twelves.chain([vec![1], vec![2], vec![4, 8]]);
    sets.map(|set| boards_showing(&set, bounds)).sum()
}

/// The steps that a count says that it needs, before it starts.
fn needed(ring: &impl Ring, bounds: &[u64]) -> u64 {
    match Solver::new().max_steps(0).on_progress(|_| panic!()).count(ring, bounds) {
        Err(Error::TooManySteps { limit: 0, needed }) => needed.unwrap_or(u64::MAX),
        _ => panic!("{} bounds were not refused", bounds.len()),
    }
}

fn spread(len: usize, largest: u64) -> Vec<u64> {
    (12..=largest).cycle().take(len).collect()
}

#[test]
fn the_generator_finds_the_sets_of_the_table() {
    let generated = Vec::from_iter(losing_sets_up_to(203).unwrap());
    assert_eq!(generated, Vec::from_iter(losing_sets().map(|(set, _)| set.into())));
}

#[test]
fn the_whole_list_matches_the_oracle() {
    assert!(losing_sets_up_to(347).unwrap().map(|set| set.0).eq(MASKS.iter().copied()));
    assert!(losing_sets_up_to(504).is_none());
}

/// The oracle cannot list this far in seconds, but it can solve single sets: some of those that are
/// listed, and each with one member more or fewer.
#[test]
fn a_sample_of_the_longest_list_matches_the_bare_rules() {
    let (list, mut oracle) = (Vec::from_iter(losing_sets_up_to(503).unwrap()), Oracle::default());
    for (index, set) in list.iter().step_by(100_003).enumerate() {
        for set in [*set, WideTwelves(set.0 ^ 1 << (index % 41))] {
            let loses = oracle.loses(&Vec::from_iter(set.numbers()));
            assert_eq!(list.binary_search(&set).is_ok(), loses, "{set}");
        }
    }
}

/// No oracle here reaches these, so they catch a change in an answer, and do not prove it.
#[test]
fn the_figures_past_the_oracles_stay_as_they_are() {
    assert_eq!(losing_sets_up_to(396).unwrap().count(), 274_571);
    assert_eq!(losing_sets_up_to(503).unwrap().count(), 8_711_185);
    for (bound, first) in [(400, 984_727_168), (500, 46_798_222)] {
        assert_eq!(Solver::new().count(&Mod32::CONTEST, &[bound; 12]).unwrap().first, first);
    }
}

#[test]
fn every_way_to_ask_gives_the_same_count() {
    for bounds in [&[][..], &[5, 10], &[200; 10], &[300; 10], &[300; 12], &[24, 347, 100]] {
        let (mut solver, tally) = (Solver::new(), Tally::from_iter(bounds.iter().copied()));
        let count = solver.count(&Exact, bounds).unwrap();
        assert_eq!(count.second, lost_by_the_oracle(bounds).into(), "{bounds:?}");
        assert_eq!(solver.count_tally(&Exact, &tally, count.total.clone()).as_ref(), Ok(&count));
        assert_eq!(solver.count_lost(&Exact, &tally).as_ref(), Ok(&count.second));
        assert_eq!(solver.explain(&Exact, bounds).unwrap().count, count);
    }
}

#[test]
fn explaining_finds_the_losing_sets_only_once() {
    // A long search ends its reports with 1.
    let searches = |bounds: &[u64]| {
        let (report, reports) = mpsc::channel();
        let mut solver = Solver::new().on_progress(move |done| report.send(done).unwrap());
        assert!(solver.explain(&WIDE, bounds).unwrap().shares.is_ok());
        reports.try_iter().filter(|&done| done == 1.0).count()
    };
    assert_eq!(searches(&[6000, 6000]), 1);
    assert_eq!(searches(&[&[468][..], &[60; 12]].concat()), 1);
}

#[test]
fn few_bounds_match_enumeration() {
    let (mut oracle, mut solver) = (Oracle::default(), Solver::new());
    for bounds in [
        &[503][..],
        &[600],
        &[204, 204],
        &[503, 470],
        &[13, 300, 30],
        &[504, 700],
        &[12, 3000],
        &[1000; 2],
    ] {
        assert_eq!(solver.count(&WIDE, bounds), Ok(expected(&mut oracle, bounds, |_| true)));
    }
    for bounds in [
        &[503; 3][..],
        &[400, 380, 290, 333],
        &[250, 215, 40, 100, 228],
        &[620, 510, 510],
        &[504, 96, 200, 600],
        &[100, 100, 100, 100, 100, 30, 700],
    ] {
        assert_eq!(solver.count(&WIDE, bounds), Ok(expected(&mut oracle, bounds, can_lose)));
    }
    assert_eq!(Solver::new().max_steps(100).count(&WIDE, &[u64::MAX]).unwrap().second, 2);
}

#[test]
fn shares_match_enumeration() {
    let (mut oracle, mut solver) = (Oracle::default(), Solver::new());
    let edges = [0, 1, 2, 3, 4, 7, 8, 11, 12, 23, 24, 36];
    let pairs = edges.into_iter().flat_map(|a| edges.map(|b| vec![a, b]));
    let others = [
        &[][..],
        &[200],
        &[12, 12, 200, 60],
        &[130, 47, 203, 95, 60, 156, 191],
        &[250, 215, 40, 100, 228],
        &[504, 700],
        &[504, 96, 30, 600],
        &[5, 600, 600],
    ];
    for bounds in pairs.chain(others.map(<[u64]>::to_vec)) {
        let mut expected = Vec::from_iter(oracle.lost_by_set(&bounds, can_lose));
        let mask = |set: &[u64]| set.iter().map(|number| 1 << (number / 12)).sum::<u64>();
        expected.sort_by_key(|(set, _)| (mask(set), set.clone()));
        // Mod 2, many shares are 0, and are listed all the same.
        for m in [2, u64::MAX] {
            let shares = solver.shares(&Mod64(positive(m)), &bounds).unwrap();
            let shares = Vec::from_iter(shares.into_iter().map(|it| (it.set, it.boards)));
            let reduced = Vec::from_iter(expected.iter().map(|(set, it)| (set.clone(), it % m)));
            assert_eq!(shares, reduced, "{bounds:?} mod {m}");
        }
    }
    assert_eq!(solver.shares(&WIDE, &[400; 30]), Err(Error::TooManySets { limit: MAX_SHARES }));
}

#[test]
fn progress_rises_to_one() {
    let seen = Arc::new(Mutex::new(Vec::new()));
    let report = Arc::clone(&seen);
    let mut solver =
        Solver::new().on_progress(move |fraction| report.lock().unwrap().push(fraction));
    solver.count(&WIDE, &[480; 30]).unwrap();
    let seen = seen.lock().unwrap();
    assert!(seen.is_sorted() && matches!(seen[..], [..0.2, .., 0.5..1.0, 1.0]), "{seen:?}");
}

#[test]
fn too_much_is_refused_before_it_starts() {
    for bounds in [
        vec![200; 5_000_000],
        spread(10_000, 499),
        vec![11; 10_000_000],
        vec![600; 200],
        vec![1_000_000; 2],
        vec![12, u64::MAX],
        spread(5000, 5000),
    ] {
        assert!(needed(&Exact, &bounds) > DEFAULT_MAX_STEPS, "{} bounds", bounds.len());
    }
}

#[test]
fn the_steps_that_a_refusal_names_are_enough_up_to_503() {
    for bounds in [spread(2000, 200), spread(300, 300), vec![400; 4]] {
        let steps = needed(&Exact, &bounds);
        assert!(steps > 2 * needed(&WIDE, &bounds));
        assert!(Solver::new().max_steps(steps).count(&Exact, &bounds).is_ok());
        assert!(Solver::new().max_steps(steps - 1).count(&Exact, &bounds).is_err());
    }
}

#[test]
fn the_default_limit_allows_what_the_docs_promise() {
    for bounds in [spread(700_000, 200), spread(5000, 400), spread(200, 500)] {
        assert!(needed(&Exact, &bounds) <= DEFAULT_MAX_STEPS, "{} bounds", bounds.len());
    }
    assert!(needed(&WIDE, &spread(100_000, 503)) <= DEFAULT_MAX_STEPS);
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn many_bounds_match_the_oracle(least in 1..340u64, extras in vec(0..340u64, 1..26)) {
        let bounds: Vec<_> = extras.iter().map(|extra| least + extra % (348 - least)).collect();
        let count = Solver::new().count(&Exact, &bounds).unwrap();
        prop_assert_eq!(count.second, lost_by_the_oracle(&bounds).into());
    }

    #[test]
    fn exact_counts_reduce(bounds in vec(12..260u64, 0..80), m in 1..=u64::MAX) {
        let exact = Solver::new().count(&Exact, &bounds).unwrap();
        let reduced = Solver::new().count(&Mod64(positive(m)), &bounds).unwrap();
        prop_assert_eq!(&exact.total, &bounds.iter().product::<BigInt>());
        prop_assert_eq!(exact.first % m, reduced.first.into());
        prop_assert_eq!(exact.second % m, reduced.second.into());
    }
}
