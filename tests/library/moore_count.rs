//! Counts in Moore's Nim.

use nimsolve::moore::{self, Positions};
use nimsolve::ring::{BigInt, Count, Exact, Mod64};
use nimsolve::{DEFAULT_MAX_STEPS, Error};
use proptest::prelude::*;

use crate::oracle::moore::{Game, Oracle, tuples};
use crate::positive;

fn exact(k: u64, misere: bool, positions: Positions) -> Count<BigInt> {
    moore::Solver::new()
        .max_steps(DEFAULT_MAX_STEPS)
        .count(&Exact, &moore::Rules { misere, ..moore::Rules::new(positive(k)) }, positions)
        .unwrap()
}

#[test]
fn counts_match_enumeration() {
    for (k, misere) in [1, 2, 3, 4, 5, u64::MAX].into_iter().flat_map(|k| [(k, false), (k, true)]) {
        let mut oracle = Oracle::new(Game { k, misere, max_take: None, exactly: false });
        let mut expected = |positions: &mut dyn Iterator<Item = Vec<u64>>| {
            let wins: Vec<_> = positions.map(|heaps| oracle.first_wins(&heaps)).collect();
            let (total, first) = (wins.len(), wins.iter().filter(|&&wins| wins).count());
            Count { total: total.into(), first: first.into(), second: (total - first).into() }
        };
        for (len, size) in
            (0..=5).flat_map(|len| (0..=10 - u64::from(len)).map(move |size| (len, size)))
        {
            let up_to = Positions::UpTo { heaps: len.into(), max: size };
            assert_eq!(
                exact(k, misere, up_to),
                expected(&mut tuples(len, size)),
                "{k} {misere} {up_to:?}"
            );
            let summing = Positions::Summing { heaps: len.into(), total: size };
            let mut positions = tuples(len, size).filter(|heaps| heaps.iter().sum::<u64>() == size);
            assert_eq!(
                exact(k, misere, summing),
                expected(&mut positions),
                "{k} {misere} {summing:?}"
            );
        }
    }
}

/// One term each of the OEIS's A236305, A241522, A237711 and A237686.
#[test]
fn counts_match_the_oeis() {
    let lost = |positions| exact(1, false, positions).second;
    assert_eq!(lost(Positions::UpTo { heaps: 3, max: 46 }), 1699.into());
    assert_eq!(lost(Positions::UpTo { heaps: 4, max: 44 }), 67_017.into());
    assert_eq!(lost(Positions::Summing { heaps: 4, total: 96 }), 1849.into());
    assert_eq!(
        (0..=80).map(|total| lost(Positions::Summing { heaps: 4, total })).sum::<BigInt>(),
        30_933.into()
    );
}

#[test]
fn the_largest_sizes_have_known_counts() {
    // In Nim with every 64-bit size allowed, the last heap is fixed by the others.
    let count = exact(1, false, Positions::UpTo { heaps: 100, max: u64::MAX });
    assert_eq!((count.total, count.second), (BigInt::from(1) << 6400, BigInt::from(1) << 6336));
    let count = exact(1, false, Positions::Summing { heaps: 3, total: u64::MAX });
    let sizes = BigInt::from(1) << 64;
    assert_eq!((count.total, count.second), (&sizes * (&sizes + 1) / 2, 0.into()));
}

#[test]
fn too_many_heaps_are_refused() {
    let unlimited = |heaps| {
        moore::Solver::new().max_steps(u64::MAX).count(
            &Exact,
            &moore::Rules { misere: false, ..moore::Rules::new(positive(1)) },
            Positions::UpTo { heaps, max: 0 },
        )
    };
    assert!(matches!(unlimited(u64::MAX), Err(Error::TooManySteps { .. })));
    let limit = DEFAULT_MAX_STEPS;
    for (heaps, max) in [(u64::MAX, 0), (20_000, 1), (1000, u64::MAX)] {
        let count = moore::Solver::new().max_steps(limit).count(
            &Exact,
            &moore::Rules { misere: false, ..moore::Rules::new(positive(1)) },
            Positions::UpTo { heaps, max },
        );
        assert!(matches!(count, Err(Error::TooManySteps { .. })));
    }
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn exact_counts_reduce(
        (k, heaps, m) in (1..6u64, 0..20u64, 1..=u64::MAX),
        misere: bool,
        size: u64,
    ) {
        let (ring, max, total) = (Mod64(positive(m)), size, size);
        for positions in [Positions::UpTo { heaps, max }, Positions::Summing { heaps, total }] {
            let reduced = moore::Solver::new().max_steps(u64::MAX).count(&ring, &moore::Rules { misere, ..moore::Rules::new(positive(k)) }, positions).unwrap();
            prop_assert_eq!(exact(k, misere, positions).first % m, reduced.first.into());
        }
    }
}
