//! The plain game of Moore's Nim.

use nimsolve::moore::{self, Columns, Rules, Tally};
use nimsolve::{Error, Winner};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::oracle::moore::{Game, Oracle, balanced, tuples};
use crate::positive;

fn plain(k: u64) -> Game {
    Game { k, misere: false, max_take: None, exactly: false }
}

/// Asserts the verdict of the plain code, and of the vector code by both of its ways in.
fn assert_verdict(heaps: &[u64], k: u64, loses: bool) {
    let rules = Rules::new(positive(k));
    let mut tally = Tally::new(rules);
    tally.add(heaps);
    assert_eq!(
        [Ok(moore::winner(heaps, rules.k)), tally.winner(), Tally::winner_of(&rules, heaps)],
        [Ok(if loses { Winner::Second } else { Winner::First }); 3],
        "k = {k}, {heaps:?}"
    );
}

fn assert_solved(heaps: &[u64], k: u64, mut loses: impl FnMut(&[u64]) -> bool) {
    assert_verdict(heaps, k, loses(heaps));
    match moore::winning_move(heaps, positive(k), &mut vec![7; heaps.len() + 1]).unwrap() {
        Some(after) => {
            assert!(plain(k).allows(heaps, after) && loses(after), "{heaps:?} to {after:?}")
        }
        None => assert!(loses(heaps), "k = {k}, {heaps:?}"),
    }
}

#[test]
fn the_2930_small_positions_match_search() {
    let mut positions = 0;
    for len in 1..=4 {
        for k in 1..=len.into() {
            let mut oracle = Oracle::new(plain(k));
            for heaps in tuples(len, 4) {
                assert_solved(&heaps, k, |heaps| !oracle.first_wins(heaps));
                positions += 1;
            }
        }
    }
    assert_eq!(positions, 2930);
}

#[test]
fn every_count_of_ones_meets_every_k() {
    for len in 0..=520u32 {
        for k in (1..=260).chain([65_535, 1 << 32, u64::MAX - 1, u64::MAX]) {
            let loses = u128::from(len) % (u128::from(k) + 1) == 0;
            let heaps = vec![1 << 63 | 1 << (len % 64); len as usize];
            assert_verdict(&heaps, k, loses);
        }
    }
}

/// The values of k pass each width of integer. The lengths pass multiples of k + 1, where a column
/// first has too many ones, and the edges of the vector code's groups of 32 and batches of 224.
#[test]
fn moves_win_for_every_k_and_length_at_an_edge() {
    let around = |edge: u64| edge - 1..=edge + 1;
    let mut seed = 0u64;
    let mut random = || {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        seed ^ seed >> 32
    };
    let edges = [32, 255, 256, 65_536, 1 << 32, u64::MAX - 1].into_iter().flat_map(around);
    for k in (1..=12).chain(edges) {
        let batches = [32, 64, 224, 255, 256, 448].into_iter().flat_map(around);
        let periods = [1, 2].map(|times| k.saturating_add(1).saturating_mul(times));
        let periods = periods.into_iter().filter(|&len| len <= 65_538).flat_map(around);
        for len in (0..=14).chain(batches).chain(periods) {
            // Heaps of any size, small heaps, and heaps that have nearly every bit.
            for (and, or) in [(u64::MAX, 0), (7, 0), (1 << 40 | 1, !(1 << 40 | 1))] {
                let mut heaps: Vec<_> = (0..len).map(|_| random() & and | or).collect();
                assert_solved(&heaps, k, |heaps| balanced(heaps, k));
                // One bit away from the lost position that the move leaves.
                moore::winning_move(&heaps.clone(), positive(k), &mut heaps).unwrap();
                if let Some(last) = heaps.last_mut() {
                    *last ^= 1 << (random() % 64);
                    assert_solved(&heaps, k, |heaps| balanced(heaps, k));
                }
            }
        }
    }
}

#[test]
fn stalling_takes_one_from_the_largest_heaps() {
    for (k, exactly) in [(1, false), (3, false), (2, true), (3, true), (5, true)] {
        let rules = Rules { exactly, ..Rules::new(positive(k)) };
        for picks in tuples(4, 4) {
            let heaps: Vec<_> =
                picks.iter().map(|&it| [0, 1, 2, 9, u64::MAX][it as usize]).collect();
            let mut order: Vec<_> = (0..4).filter(|&index| heaps[index] > 0).collect();
            order.sort_by_key(|&index| std::cmp::Reverse(heaps[index]));
            let (chosen, mut expected) =
                (order.get(..if exactly { k as usize } else { 1 }), heaps.clone());
            chosen.unwrap_or(&[]).iter().for_each(|&index| expected[index] -= 1);
            let mut after = heaps.clone();
            assert_eq!((rules.stall(&mut after), after), (chosen.is_some(), expected), "{rules:?}");
        }
    }
}

#[test]
fn a_short_buffer_is_an_error() {
    assert_eq!(moore::winning_move(&[1, 2], positive(1), &mut [0]), Err(Error::ShortBuffer));
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn columns_count_every_bit(
        heaps in vec(prop_oneof![any::<u64>(), Just(u64::MAX)], 0..1000),
        cut: prop::sample::Index,
    ) {
        let (head, tail) = heaps.split_at(cut.index(heaps.len() + 1));
        let mut columns = Columns::default();
        columns.add(head);
        columns.add(tail);
        for (bit, &ones) in columns.ones().iter().enumerate() {
            prop_assert_eq!(ones, heaps.iter().map(|heap| heap >> bit & 1).sum::<u64>());
        }
    }

    #[test]
    fn large_positions_and_near_misses(
        heaps in vec(any::<u64>(), 0..400),
        k in prop_oneof![1..5u64, 1..500u64, Just(u64::MAX)],
        bit in 0..64u32,
    ) {
        assert_solved(&heaps, k, |heaps| balanced(heaps, k));
        let mut buffer = heaps.clone();
        if let Some(lost) = moore::winning_move(&heaps, positive(k), &mut buffer).unwrap() {
            let mut near = lost.to_vec();
            assert_solved(&near, k, |heaps| balanced(heaps, k));
            near[0] ^= 1 << bit;
            assert_solved(&near, k, |heaps| balanced(heaps, k));
        }
    }
}
