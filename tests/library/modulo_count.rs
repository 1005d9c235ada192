//! Counts in Modulo Nim.

use std::num::NonZero;

use nimsolve::ring::{Count, Mod32, Mod64};
use nimsolve::{Error, modulo};

use crate::oracle::modulo::Oracle;
use crate::positive;

pub const WIDE: Mod64 = Mod64(NonZero::<u64>::MAX);

/// The numbers that a lost board can have, by the closed form, which another test proves.
pub fn can_lose(number: u64) -> bool {
    number.is_multiple_of(12) || [1, 2, 4, 8].contains(&number)
}

pub fn expected(oracle: &mut Oracle, bounds: &[u64], usable: fn(u64) -> bool) -> Count<u64> {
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
