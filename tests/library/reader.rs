//! The fast reader against a naive one, at every buffer boundary and vector level.

use nimsolve::contest::MooreJudge;
use nimsolve::moore::{Rules, Solver};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::oracle::moore::balanced;
use crate::oracle::reader::{Trickle, fast, levels, naive};

fn assert_read(text: &[u8], reads: impl IntoIterator<Item = usize>) {
    let (expected, levels) = (naive(text), levels());
    for read in reads {
        for &level in &levels {
            let shown = || String::from_utf8_lossy(&text[..text.len().min(300)]);
            assert!(
                fast(Trickle(text, read), level) == expected,
                "{level:?}, {read} a read: {:?}",
                shown()
            );
        }
    }
}

fn assert_judged(text: &[u8], read: usize) {
    let (cases, fault) = naive(text);
    let verdict =
        |case: &Vec<u64>| if balanced(&case[1..], case[0]) { "Second\n" } else { "First\n" };
    let (rules, mut out) = (Rules::new(crate::positive(1)), Vec::new());
    let mut judge =
        MooreJudge { rules, moves: false, interactive: false, solver: Solver::default() };
    assert_eq!(judge.run(Trickle(text, read), &mut out).is_err(), fault.is_some());
    assert_eq!(String::from_utf8(out).unwrap(), cases.iter().map(verdict).collect::<String>());
}

fn number() -> impl Strategy<Value = String> {
    let odd =
        ["+7", "007", "１２", "18446744073709551615", "18440000000000000000", &"0".repeat(40)]
            .map(String::from);
    prop_oneof![
        60 => (any::<u64>(), 0..64u32).prop_map(|(bits, shift)| (bits >> shift).to_string()),
        1 => select(odd.to_vec()),
    ]
}

fn gap(usual: &'static str) -> impl Strategy<Value = &'static str> {
    let wide = "                                 ";
    let odd = vec![
        " ", ", ", "\t", ";", "] [", "\u{3000}", "\u{a0}", "，", wide, "\n", "\r\n", "\r", " \n\n",
    ];
    prop_oneof![25 => Just(usual), 1 => select(odd)]
}

/// A file that is valid unless its line ends break the rule for cases.
fn file(cases: usize, heaps: usize) -> impl Strategy<Value = Vec<u8>> {
    select(vec!["\n", "\r\n", "\r", " \n", " "]).prop_flat_map(move |end| {
        let case = (1..4u64, vec((gap(" "), number()), 0..heaps)).prop_map(move |(k, heaps)| {
            let text: String = heaps.iter().map(|(gap, number)| format!("{gap}{number}")).collect();
            format!("{} {k}{end}{text}{end}", heaps.len())
        });
        let title = select(vec!["", "", "", "Sample 1\n", "# 2\r\n\n入力例1\n"]);
        (title, vec(case, 0..cases)).prop_map(move |(title, cases)| {
            format!("{title}{}{end}{}", cases.len(), cases.concat()).into_bytes()
        })
    })
}

/// A file with, more often than not, something wrong in it.
fn damaged(cases: usize, heaps: usize) -> impl Strategy<Value = Vec<u8>> {
    let damage: Vec<&[u8]> = vec![
        b"",
        b"",
        b"-",
        b".",
        b"x",
        b"\0",
        b"/",
        b":",
        b"\xff",
        b"\xe3\x80",
        b" 0 ",
        b"\n",
        b" 5",
        b"+",
        b"18446744073709551616",
        b"100000000000000000000000000000000000",
    ];
    (file(cases, heaps), select(damage), any::<Index>(), 0..3usize).prop_map(
        |(mut text, damage, at, cut)| {
            let at = at.index(text.len());
            text.splice(at..text.len().min(at + cut), damage.iter().copied());
            text
        },
    )
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn short_files_at_every_read_size(text in prop_oneof![file(5, 8), damaged(5, 8)]) {
        assert_read(&text, 1..=text.len().max(1));
    }
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn long_files(
        text in prop_oneof![file(4, 5000), damaged(4, 5000), damaged(2000, 6)],
        read in 1..40_000usize,
    ) {
        assert_read(&text, [read, usize::MAX]);
        assert_judged(&text, read);
    }
}

#[test]
fn every_byte_is_validated_at_every_offset() {
    let clean = format!("1\n30 1\n{}\n", "1234 ".repeat(30)).into_bytes();
    for at in 0..clean.len() {
        for byte in 0..=u8::MAX {
            let mut text = clean.clone();
            text[at] = byte;
            assert_read(&text, [usize::MAX]);
        }
    }
}

#[test]
fn every_length_of_number_at_every_offset() {
    let edges = [
        "18446744073709551615",
        "18446744073709551616",
        "18439999999999999999",
        "18450000000000000000",
    ];
    let lengths =
        (1..=70).flat_map(|len| ["9".repeat(len), format!("{:0len$}", 1), format!("{:0<len$}", 1)]);
    for number in lengths.chain(edges.map(String::from)) {
        for before in 0..40 {
            let text = format!("1\n{} 1\n{}{number} 3\n", before + 2, "1 ".repeat(before));
            assert_read(text.as_bytes(), [usize::MAX]);
        }
    }
}

#[test]
fn the_densest_text_fills_whole_batches() {
    for end in ["\n", "\r\n", " "] {
        assert_read(
            format!("1\n50000 1\n{}x", format!("7{end}").repeat(50_000)).as_bytes(),
            [usize::MAX],
        );
    }
}
