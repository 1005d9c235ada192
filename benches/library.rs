//! Times each library call, small and large, and checks its answer.

mod common;
#[cfg(feature = "bigint")]
#[path = "../tests/oracle/moore.rs"]
#[allow(dead_code, reason = "only the plain search is a baseline")]
mod plain_search;

use std::fmt::Debug;
use std::hint::black_box as opaque;
use std::num::NonZero;

use common::{lost_heaps, medians, random, row, wanted};
use nimsolve::Winner::{First, Second};
use nimsolve::modulo::{self, Twelves, table};
use nimsolve::moore::{self, Rules};
use nimsolve::ring::Mod32;

const TWO: NonZero<u64> = NonZero::new(2).unwrap();

fn time<T: PartialEq + Debug>(name: &str, expected: T, mut call: impl FnMut() -> T) {
    if wanted(name) {
        row(name, medians([&mut || assert_eq!(call(), expected, "{name}")])[0], None);
    }
}

fn main() {
    println!("| call | time | against |\n|---|--:|---|");
    core_modulo();
    core_moore();
    #[cfg(feature = "bigint")]
    {
        large_modulo();
        large_moore();
        count_steps();
    }
}

/// The lookups are of sets near the end of the list, where a scan of it is slowest.
fn core_modulo() {
    time("`table::winner`", First, || table::winner(opaque(Twelves(u16::MAX))));
    time("`modulo::winner`, 3 numbers in the table", Ok(First), || {
        modulo::winner(opaque(&[12, 24, 192]))
    });
    time("`modulo::winning_move`, closed form", Ok(Some(12)), || {
        modulo::winning_move(opaque(&[4, 8, 12]))
    });
    time("`modulo::winning_move`, table", Ok(Some(36)), || {
        modulo::winning_move(opaque(&[12, 24, 36]))
    });
    time("`modulo::longest_defence`, 10 numbers", Some(144), || {
        Some(
            modulo::longest_defence(opaque(&[12, 36, 72, 84, 108, 120, 144, 156, 180, 192]))
                .ok()??
                .modulus,
        )
    });
    let fours: Vec<_> = random(60).take(10_000_000).map(|number| 4 * number).collect();
    time("`modulo::winning_move`, 10^7 numbers", Ok(Some(12)), || {
        modulo::winning_move(opaque(&fours))
    });

    let count =
        |bounds: &[u64]| modulo::count(&Mod32::CONTEST, opaque(bounds)).map(|count| count.first);
    for len in [200, 200_000, 2_000_000] {
        // The order of the bounds makes no difference to the count.
        let mut bounds: Vec<_> = random(32).take(len).map(|number| 12 + number % 189).collect();
        let expected = count(&bounds);
        bounds.reverse();
        time(&format!("`modulo::count`, {len} bounds"), expected, || count(&bounds));
    }
}

fn core_moore() {
    for len in [6, 200_000, 2_000_000] {
        let mut heaps = lost_heaps(len, 2, random(60));
        time(&format!("`moore::winner`, {len} heaps"), Second, || {
            moore::winner(opaque(&heaps), opaque(TWO))
        });
        heaps[len / 2] |= 1 << 62;
        let mut after = heaps.clone();
        let mut find = || {
            moore::winning_move(opaque(&heaps), opaque(TWO), &mut after)
                .map(|found| found.is_some())
        };
        assert_eq!(find(), Ok(true));
        time(&format!("`moore::winning_move`, {len} heaps"), Ok(true), find);
        assert_eq!(moore::winner(&after, TWO), Second);
        if len == 200_000 {
            time("`Rules::check_move`, 200000 heaps", Ok(()), || {
                Rules::new(TWO).check_move(opaque(&heaps), &after)
            });
        }
    }
}

#[cfg(feature = "bigint")]
fn large_modulo() {
    use nimsolve::ring::Exact;

    let solve = |board: &[u64]| modulo::Solver::new().solve(opaque(board)).unwrap().winner;
    let twelves: Vec<_> = random(56).take(3000).map(|number| 12 * number).collect();
    time("`modulo::Solver::solve`, 1000 random triples of multiples of 12", true, || {
        twelves.chunks(3).all(|board| solve(board) == First)
    });
    time("`modulo::Solver::solve`, {15000, 24000}", Second, || solve(&[15_000, 24_000]));

    let reduced =
        |bounds: &[u64]| modulo::Solver::new().count(&Mod32::CONTEST, bounds).unwrap().first;
    for (len, max) in [(200, 200), (100_000, 200), (200, 400), (200, 500)] {
        let bounds: Vec<_> = random(32).take(len).map(|number| 12 + number % (max - 11)).collect();
        let (name, expected) =
            (format!("`modulo::Solver::count`, {len} bounds up to {max}"), reduced(&bounds));
        let exact = || modulo::Solver::new().count(&Exact, &bounds).unwrap().first % 998_244_353;
        time(&format!("{name}, exact"), expected.into(), exact);
        if max > 200 {
            time(&format!("{name}, reduced"), expected, || reduced(&bounds));
        }
    }
}

#[cfg(feature = "bigint")]
fn large_moore() {
    use nimsolve::moore::{Positions, Solver};
    use nimsolve::ring::{BigInt, Exact, Mod64};
    use plain_search::{Game, Oracle};

    for (heaps, k, max_take, exactly) in [
        (&[20; 6][..], 3, Some(3), false),
        (&[3000, 5, 4, 3], 2, Some(2), false),
        (&[60, 50, 40, 30], 2, Some(2), false),
        (&[9; 9], 2, Some(1), false),
        (&[13, 17, 19, 23, 29], 2, None, true),
    ] {
        let rules = Rules {
            k: NonZero::new(k).unwrap(),
            misere: false,
            max_take: max_take.and_then(NonZero::new),
            exactly,
        };
        let game = Game { k, misere: false, max_take, exactly };
        let rule = max_take.map_or("exactly".into(), |limit| format!("L = {limit}"));
        let name = format!("`moore::Solver::solve`, {heaps:?}, k = {k}, {rule}");
        if wanted(&name) {
            let wins = Oracle::new(game).first_wins(heaps);
            let [ours, theirs] = medians([
                &mut || {
                    assert_eq!(Solver::new().solve(&rules, heaps).unwrap().winner == First, wins)
                },
                &mut || assert_eq!(Oracle::new(game).first_wins(heaps), wins),
            ]);
            row(&name, ours, Some(("plain memoised search", theirs)));
        }
    }
    let rules = Rules { max_take: NonZero::new(3), ..Rules::new(NonZero::new(3).unwrap()) };
    let lost = Solver::new().solve(&rules, &[20; 6]).unwrap().winner == Second;
    time("`moore::Solver::grundy`, six heaps of 20, k = 3, L = 3", Ok(lost), || {
        Solver::new().grundy(&rules, &[20; 6]).map(|found| found.value == 0)
    });

    // In Nim with every 64-bit size allowed, the last heap is fixed by the others, and an odd total
    // wins.
    let (one, ring, max) = (NonZero::<u64>::MIN, Mod64(NonZero::<u64>::MAX), u64::MAX);
    let reduced =
        |positions| Solver::new().count(&ring, &Rules::new(one), positions).unwrap().second;
    time("`moore::Solver::count`, 1000 heaps up to 2^64-1, reduced", 1, || {
        reduced(Positions::UpTo { heaps: 1000, max })
    });
    time("`moore::Solver::count`, 1000 heaps summing to 2^64-1, reduced", 0, || {
        reduced(Positions::Summing { heaps: 1000, total: max })
    });
    let exact = || {
        Solver::new()
            .count(&Exact, &Rules::new(one), Positions::UpTo { heaps: 100, max })
            .unwrap()
            .second
    };
    time("`moore::Solver::count`, 100 heaps up to 2^64-1, exact", BigInt::from(1) << 6336, exact);
}

/// Holds the estimates for Moore's exact counts to their times. A step should take about as long in
/// every row.
#[cfg(feature = "bigint")]
fn count_steps() {
    use nimsolve::moore::{Positions, Solver};
    use nimsolve::ring::{Exact, Mod64};

    let up_to = [
        (1_000_000, 1),
        (3000, 2),
        (1500, 6),
        (600, 1000),
        (300, 1_000_000_000),
        (150, u64::MAX - 1),
    ];
    let summing =
        [(1_000_000_000, 250), (100_000, 400), (1500, 1500), (300, 1_000_000), (120, u64::MAX - 1)];
    let up_to = up_to.map(|(heaps, max)| Positions::UpTo { heaps, max });
    let summing = summing.map(|(heaps, total)| Positions::Summing { heaps, total });
    for positions in up_to.into_iter().chain(summing) {
        let name = format!("`moore::Solver::count`, one step for {positions:?}");
        let (rules, mut solver) = (Rules::new(TWO), Solver::new());
        let refusal = Solver::new().max_steps(0).count(&Exact, &rules, positions);
        if wanted(&name)
            && let Err(nimsolve::Error::TooManySteps { needed: Some(steps), .. }) = refusal
        {
            let ring = Mod64(NonZero::new(1_000_000_000).unwrap());
            let last_digits =
                format!("{:09}", solver.count(&ring, &rules, positions).unwrap().first);
            let mut count = || {
                let digits = solver.count(&Exact, &rules, positions).unwrap().first.to_string();
                assert!(digits.ends_with(&last_digits));
            };
            row(&name, medians([&mut count])[0] / steps as f64, None);
        }
    }
}
