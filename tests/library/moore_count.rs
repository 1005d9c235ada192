//! Counts in Moore's Nim.

use nimsolve::moore::{Positions, Rules, Solver};
use nimsolve::ring::{BigInt, Count, Exact, Mod64};
use nimsolve::{DEFAULT_MAX_STEPS, Error};
use proptest::prelude::*;

use crate::oracle::moore::{Game, Oracle, tuples};
use crate::positive;

fn rules(k: u64, misere: bool) -> Rules {
    Rules { misere, ..Rules::new(positive(k)) }
}

fn exact(k: u64, misere: bool, positions: Positions) -> Count<BigInt> {
    Solver::new().count(&Exact, &rules(k, misere), positions).unwrap()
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
fn many_heaps_are_easy_if_they_are_small() {
    let count = exact(1, false, Positions::UpTo { heaps: 100_000, max: 3 });
    assert_eq!(count.second, BigInt::from(1) << 199_998);
    // Two stones lose only as two heaps of 1.
    let heaps = u64::MAX;
    let count = exact(1, false, Positions::Summing { heaps, total: 2 });
    assert_eq!((count.first, count.second), (heaps.into(), BigInt::from(heaps) * (heaps - 1) / 2));
    assert_eq!(exact(7, true, Positions::UpTo { heaps, max: 0 }).first, 1.into());
    assert_eq!(
        exact(u64::MAX, true, Positions::UpTo { heaps: 5000, max: 1000 }).second,
        5000.into()
    );
}

#[test]
fn the_default_limit_allows_cheap_counts_and_what_the_docs_promise() {
    let up_to = [(3000, 2), (6000, 2), (4000, 4), (2000, 6), (3000, 1 << 40), (360, u64::MAX - 1)];
    let summing = [(2500, 2500), (100_000, 1000), (300, u64::MAX - 1)];
    let up_to = up_to.map(|(heaps, max)| Positions::UpTo { heaps, max });
    for positions in
        up_to.into_iter().chain(summing.map(|(heaps, total)| Positions::Summing { heaps, total }))
    {
        let refusal = Solver::new().max_steps(0).count(&Exact, &rules(1, false), positions);
        let Err(Error::TooManySteps { needed: Some(needed), .. }) = refusal else { panic!() };
        assert!(needed <= DEFAULT_MAX_STEPS, "{positions:?}");
    }
    // Heaps of 0, 1 or 2 lose if the 1s and the 2s are both even in number.
    let lost = exact(1, false, Positions::UpTo { heaps: 3000, max: 2 }).second;
    assert_eq!(lost, (BigInt::from(3).pow(3000) + 3) / 4);
}

#[test]
fn a_count_is_refused_with_the_steps_that_it_needs() {
    for positions in [
        Positions::UpTo { heaps: 60, max: 1000 },
        Positions::UpTo { heaps: 1000, max: 255 },
        Positions::Summing { heaps: 60, total: 1000 },
        Positions::Summing { heaps: 1000, total: 60 },
    ] {
        let count =
            |steps| Solver::new().max_steps(steps).count(&Exact, &rules(2, true), positions);
        let Err(Error::TooManySteps { needed: Some(needed), .. }) = count(0) else { panic!() };
        assert!(count(needed).is_ok() && count(needed - 1).is_err(), "{positions:?}");
    }
}

#[test]
fn a_count_too_large_for_memory_is_an_error() {
    let count =
        |k, positions| Solver::new().max_steps(u64::MAX).count(&Exact, &rules(k, false), positions);
    let too_large = count(1 << 19, Positions::UpTo { heaps: 1 << 20, max: 2 });
    assert_eq!(too_large, Err(Error::OutOfMemory));
    for (k, size) in
        [1, u64::MAX - 1, u64::MAX].into_iter().flat_map(|k| [(k, 1 << 60), (k, u64::MAX)])
    {
        assert!(count(k, Positions::UpTo { heaps: u64::MAX, max: size }).is_err());
        assert!(count(k, Positions::Summing { heaps: u64::MAX, total: size }).is_err());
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
            let reduced = Solver::new().count(&ring, &rules(k, misere), positions).unwrap();
            prop_assert_eq!(exact(k, misere, positions).first % m, reduced.first.into());
        }
    }
}
