//! Counts in Modulo Nim.

use std::num::NonZero;

use nimsolve::ring::{Count, Mod32, Mod64};
use nimsolve::{Error, modulo};

use crate::oracle::modulo::Oracle;
use crate::positive;

const WIDE: Mod64 = Mod64(NonZero::<u64>::MAX);

/// The numbers that a lost board can have, by the closed form, which another test proves.
fn can_lose(number: u64) -> bool {
    number.is_multiple_of(12) || [1, 2, 4, 8].contains(&number)
}

fn expected(oracle: &mut Oracle, bounds: &[u64], usable: fn(u64) -> bool) -> Count<u64> {
    let (total, second) = (bounds.iter().product(), oracle.count_lost(bounds, usable));
    Count { total, first: total - second, second }
}

#[test]
fn the_contest_samples() {
    for (bounds, answer) in [(&[3][..], 1), (&[5, 10], 47), (&[200; 20], 273_710_435)] {
        assert_eq!(modulo::count(&Mod32::CONTEST, bounds).unwrap().first, answer);
    }
}

#[test]
fn every_edge_matches_enumeration() {
    let mut oracle = Oracle::default();
    let edges = [0, 1, 2, 3, 4, 5, 7, 8, 9, 11, 12, 13, 23, 24, 37];
    for len in 0..=3 {
        for picks in crate::oracle::moore::tuples(len, edges.len() as u64 - 1) {
            let bounds: Vec<_> = picks.iter().map(|&pick| edges[pick as usize]).collect();
            assert_eq!(modulo::count(&WIDE, &bounds), Ok(expected(&mut oracle, &bounds, |_| true)));
        }
    }
}

#[test]
fn long_boards_match_enumeration_for_any_modulus() {
    let mut oracle = Oracle::default();
    let spread = [12, 47, 60, 95, 130, 156, 191, 203];
    for bounds in [&spread[..], &[200; 8], &[24, 24, 36, 100, 100, 100, 180], &[11, 203, 8, 50]] {
        let count = expected(&mut oracle, bounds, can_lose);
        for m in [1, 2, 6, 1000, 998_244_353, u32::MAX.into(), (1 << 61) + 2, u64::MAX] {
            let reduced =
                Count { total: count.total % m, first: count.first % m, second: count.second % m };
            assert_eq!(modulo::count(&Mod64(positive(m)), bounds), Ok(reduced));
            if let Ok(m) = NonZero::<u32>::try_from(positive(m)) {
                assert_eq!(
                    u64::from(modulo::count(&Mod32(m), bounds).unwrap().first),
                    reduced.first
                );
            }
        }
    }
}

#[test]
fn the_table_ends_at_203_unless_a_bound_is_small() {
    assert_eq!(modulo::count(&WIDE, &[12, 204]), Err(Error::PastTable));
    // {1}, {2}, and the two orders of {4, 8}.
    assert_eq!(modulo::count(&WIDE, &[11, u64::MAX]).unwrap().second, 4);
}

#[cfg(feature = "alloc")]
mod large {
    use nimsolve::DEFAULT_MAX_STEPS;
    use nimsolve::ring::{BigInt, Exact, Ring};
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    fn count<R: Ring>(ring: &R, bounds: &[u64]) -> Result<Count<R::Number>, Error> {
        modulo::Solver::new().max_steps(DEFAULT_MAX_STEPS).count(ring, bounds)
    }

    #[test]
    fn past_the_table_matches_enumeration() {
        let mut oracle = Oracle::default();
        for bounds in [&[503][..], &[204, 204], &[503, 470], &[13, 300, 30]] {
            assert_eq!(count(&WIDE, bounds), Ok(expected(&mut oracle, bounds, |_| true)));
        }
        for bounds in [&[503; 3][..], &[400, 380, 290, 333], &[250, 215, 40, 100, 228, 251]] {
            assert_eq!(count(&WIDE, bounds), Ok(expected(&mut oracle, bounds, can_lose)));
        }
    }

    #[test]
    fn too_much_is_refused_before_it_starts() {
        let refuse = |bounds: &[u64], steps| {
            modulo::Solver::new().max_steps(steps).count(&Exact, bounds).err()
        };
        assert_eq!(refuse(&[12, 504], u64::MAX), Some(Error::BoundTooLarge { limit: 503 }));
        let limit = DEFAULT_MAX_STEPS;
        for bounds in
            [vec![200; 5_000_000], (12..500).cycle().take(10_000).collect(), vec![11; 10_000_000]]
        {
            assert_eq!(refuse(&bounds, limit), Some(Error::TooManySteps { limit, needed: None }));
        }
        let limit = 1_000_000;
        assert_eq!(
            modulo::Solver::new().max_steps(limit).count(&WIDE, &[400; 40]),
            Err(Error::TooManySteps { limit, needed: None })
        );
    }

    /// The estimate decides what is refused, so each of its terms is pinned to within a tenth.
    #[test]
    fn the_estimate_of_steps_is_stable() {
        let spread = |len, largest| (12..=largest).cycle().take(len).collect::<Vec<_>>();
        for (bounds, reduced, exact) in [
            (spread(2000, 200), 2_100, 146_000),
            (spread(300, 300), 330_000, 1_350_000),
            (vec![400; 4], 58_000, 300_000),
        ] {
            let allowed = |steps: u64| {
                let reduced = modulo::Solver::new().max_steps(steps).count(&WIDE, &bounds).is_ok();
                (reduced, modulo::Solver::new().max_steps(steps).count(&Exact, &bounds).is_ok())
            };
            assert!(!allowed(reduced / 10 * 9).0 && allowed(reduced / 10 * 11).0);
            assert!(!allowed(exact / 10 * 9).1 && allowed(exact / 10 * 11).1);
        }
    }

    #[test]
    fn the_default_limit_allows_what_the_docs_promise() {
        let spread =
            |len: u64, largest: u64| (0..len).map(|i| 12 + i % (largest - 11)).collect::<Vec<_>>();
        assert!(count(&Exact, &spread(100_000, 200)).is_ok());
        assert!(count(&Exact, &spread(400, 400)).is_ok());
        assert!(count(&WIDE, &spread(500, 503)).is_ok());
    }

    proptest! {
        #![proptest_config(crate::seeded(100))]

        #[test]
        fn exact_counts_reduce(bounds in vec(12..260u64, 0..80), m in 1..=u64::MAX) {
            let exact = count(&Exact, &bounds).unwrap();
            let reduced = count(&Mod64(positive(m)), &bounds).unwrap();
            prop_assert_eq!(&exact.total, &bounds.iter().product::<BigInt>());
            prop_assert_eq!(exact.first % m, reduced.first.into());
            prop_assert_eq!(exact.second % m, reduced.second.into());
        }
    }
}
