//! The plain game of Moore's Nim.

use nimsolve::moore::{self, Columns};
use nimsolve::{Error, Winner};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::oracle::moore::{Game, Oracle, balanced, tuples};
use crate::positive;

fn plain(k: u64) -> Game {
    Game { k, misere: false, max_take: None, exactly: false }
}

fn assert_solved(heaps: &[u64], k: u64, mut loses: impl FnMut(&[u64]) -> bool) {
    assert_eq!(
        moore::winner(heaps, positive(k)) == Winner::Second,
        loses(heaps),
        "k = {k}, {heaps:?}"
    );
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
            assert_eq!(
                moore::winner(&heaps, positive(k)) == Winner::Second,
                loses,
                "{len} heaps, k = {k}"
            );
        }
    }
}

#[test]
fn stalling_takes_one_from_the_largest_heaps() {
    for (k, exactly) in [(1, false), (3, false), (2, true), (3, true), (5, true)] {
        let rules = moore::Rules { exactly, ..moore::Rules::new(positive(k)) };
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
