//! The fast reader against a naive one, at every buffer boundary and vector level.

use std::io::Read;

use nimsolve::moore::{Rules, Solver};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::contest::{Feed, Judge, JudgeError};
use crate::input::{Error, Strict};
use crate::oracle::moore::balanced;
use crate::oracle::reader::{Trickle, fast, levels, naive};

/// The kernel reads whole blocks of 64 bytes, so with this after it, all of a text is in one.
const BLOCK: &str = "                                                                ";

fn assert_read(text: &[u8], k: Option<u64>, reads: impl IntoIterator<Item = usize>) {
    let (expected, levels) = (naive(text, k), levels());
    for read in reads {
        for &level in &levels {
            let shown = || String::from_utf8_lossy(&text[..text.len().min(300)]);
            assert!(
                fast(Trickle(text, read), k, level) == expected,
                "{level:?}, {read} a read, k = {k:?}: {:?}",
                shown()
            );
        }
    }
}

fn assert_judged(text: &[u8], k: Option<u64>, read: usize) {
    let (cases, fault) = naive(text, k);
    let verdict =
        |case: &Vec<u64>| if balanced(&case[1..], case[0]) { "Second\n" } else { "First\n" };
    let (rules, k, mut out) = (Rules::new(crate::positive(1)), k.map(crate::positive), Vec::new());
    let mut judge = Judge { rules, k, moves: false, feed: Feed::Pipe, solver: Solver::new() };
    let result = judge.run(Trickle(text, read), &mut out);
    let (out, all) =
        (String::from_utf8(out).unwrap(), String::from_iter(cases.iter().map(verdict)));
    assert_eq!(result.is_err(), fault.is_some());
    assert!(out == all || matches!(result, Err(JudgeError::Misfit(_))) && all.starts_with(&out));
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

/// Mostly the `usual` gap. Another has a line end only if `may_wrap`.
fn gap(usual: &'static str, may_wrap: bool) -> impl Strategy<Value = &'static str> {
    let wide = "                                 ";
    let mut odd = vec![" ", ", ", "\t", ";", "] [", "\u{3000}", "\u{a0}", "，", wide];
    odd.extend(["\n", "\r\n", "\r", " \n\n"].iter().filter(|_| may_wrap));
    prop_oneof![25 => Just(usual), 1 => select(odd)]
}

/// A file, and the k to read it with if its cases have none.
type File = (Vec<u8>, Option<u64>);

/// A valid file. Half the cases are lost, so that one misread heap changes the verdict.
fn file(cases: usize, heaps: usize) -> impl Strategy<Value = File> {
    let ends = select(vec!["\n", "\r\n", "\r", " \n", " "]);
    let layout = (ends, select(vec![true, true, false]), select(vec![None, None, Some(2)]));
    layout.prop_flat_map(move |(end, head_alone, shared_k)| {
        let (after_k, may_wrap) = (if head_alone { end } else { " " }, head_alone && end != " ");
        let parts = (
            1..4u64,
            gap(" ", false),
            any::<bool>(),
            vec((number(), gap(" ", may_wrap)), 0..heaps),
        );
        let case = parts.prop_map(move |(k, before_k, lost, heaps)| {
            let copies = if lost { shared_k.unwrap_or(k) as usize + 1 } else { 1 };
            let heaps = &heaps[..heaps.len() / copies];
            let text: String = heaps.iter().map(|(number, gap)| format!("{number}{gap}")).collect();
            let k = shared_k.map_or(format!("{before_k}{k}"), |_| String::new());
            format!(
                "{}{k}{after_k}{}{end}",
                heaps.len() * copies,
                text.repeat(copies).trim_end_matches(' ')
            )
        });
        let title = select(vec!["", "", "", "Sample 1\n", "# 2\r\n\n入力例1\n"]);
        (title, vec(case, 0..cases)).prop_map(move |(title, cases)| {
            (format!("{title}{}{end}{}", cases.len(), cases.concat()).into_bytes(), shared_k)
        })
    })
}

/// A file with, more often than not, something wrong in it.
fn damaged(cases: usize, heaps: usize) -> impl Strategy<Value = File> {
    let damage: Vec<&[u8]> = vec![
        b"",
        b"",
        b"-",
        b".",
        b"x",
        b"\0",
        b"\x1a",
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
        |((mut text, k), damage, at, cut)| {
            let at = at.index(text.len());
            text.splice(at..text.len().min(at + cut), damage.iter().copied());
            (text, k)
        },
    )
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn short_files_at_every_read_size((text, k) in prop_oneof![file(5, 8), damaged(5, 8)]) {
        assert_read(&text, k, 1..=text.len().max(1));
        assert_read(&[&text, BLOCK.as_bytes()].concat(), k, [usize::MAX]);
    }
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn long_files(
        (text, k) in prop_oneof![file(4, 5000), damaged(4, 5000), damaged(2000, 6)],
        read in 1..40_000usize,
    ) {
        assert_read(&text, k, [read, usize::MAX]);
        assert_judged(&text, k, read);
    }
}

#[test]
fn every_byte_is_validated_at_every_offset() {
    let clean = format!("1\n30 1\n{}\n{BLOCK}", "1234 ".repeat(30)).into_bytes();
    for at in 0..clean.len() {
        for byte in 0..=u8::MAX {
            let mut text = clean.clone();
            text[at] = byte;
            assert_read(&text, None, [usize::MAX]);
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
            let text = format!("1\n{} 1\n{}{number} 3\n{BLOCK}", before + 2, "1 ".repeat(before));
            assert_read(text.as_bytes(), None, [usize::MAX]);
        }
    }
}

#[test]
fn the_densest_text_fills_whole_batches() {
    for end in ["\n", "\r\n", " "] {
        for head in ["1\n50000 1\n", "1\n50000 1 ", "1 50000 1 "] {
            let text = format!("{head}{}x", format!("7{end}").repeat(50_000));
            assert_read(text.as_bytes(), None, [usize::MAX]);
        }
    }
}

#[test]
fn many_small_cases_in_every_layout() {
    for (between, end) in [("\n", "\n"), ("\r\n", " \r\n"), (" ", "\n"), (" ", " "), (",", ";")] {
        for k in [None, Some(1)] {
            let case = |i: u64| {
                let header = if k.is_some() { "2" } else { "2 1" };
                format!("{header}{between}{} {}{end}", i << (i % 48), (i - i % 2) << (i % 48))
            };
            let text = format!("5000{end}{}", (0..5000).map(case).collect::<String>());
            assert_eq!(naive(text.as_bytes(), k).1, None);
            assert_read(text.as_bytes(), k, [5000, usize::MAX]);
            assert_judged(text.as_bytes(), k, usize::MAX);
            // Deep in the kernel's batches, a gap gains a line end or loses one.
            for (at, gap) in text.match_indices([' ', '\n', ',']).skip(9000).take(8) {
                let other = if gap == "\n" { " " } else { "\n" };
                let text = format!("{}{other}{}", &text[..at], &text[at + 1..]);
                assert_read(text.as_bytes(), k, [usize::MAX]);
            }
        }
    }
}

#[test]
fn only_a_final_ctrl_z_ends_a_file() {
    let fill = "\x1a".repeat(128);
    for (tail, sound) in [
        ("\x1a", true),
        ("\r\n\x1a\r\n", true),
        (&fill, true),
        ("\x1a7", false),
        ("\n\x1a\n7", false),
    ] {
        let text = format!("1\n1 1\n5{tail}");
        assert_eq!(naive(text.as_bytes(), None).1.is_none(), sound, "{tail:?}");
        assert_read(text.as_bytes(), None, 1..=text.len());
    }
}

/// Where a strict reader refuses `len` numbers up to `max` on a line, if it does.
fn strict_fault(source: impl Read, len: u64, max: u64) -> Option<(u64, u64)> {
    let mut file = Strict::new(source);
    match file.line("heap", len, &(0..=max)).and_then(|()| file.end()).err()? {
        Error::Fault(fault) => Some((fault.place.line, fault.place.column)),
        other => panic!("{other}"),
    }
}

#[test]
fn the_strict_reader_finds_each_flaw_in_a_long_line() {
    let numbers: Vec<_> =
        (0..3000u64).map(|i| (i * i % 1009 * 10u64.pow(i as u32 % 16)).to_string()).collect();
    let (max, sound) = (2 * 10u64.pow(18), numbers.join(" ") + "\n");
    assert_eq!(strict_fault(sound.as_bytes(), 3000, max), None);
    assert_eq!(strict_fault(sound.as_bytes(), 3001, max), Some((1, sound.len() as u64)));
    assert_eq!(strict_fault(format!("{sound}\x1a").as_bytes(), 3000, max), Some((2, 1)));
    for at in [1, 1500, 2999] {
        let (before, after) = (numbers[..at].join(" "), numbers[at..].join(" "));
        let column = before.len() as u64 + 1;
        assert_eq!(strict_fault(sound.as_bytes(), at as u64, max), Some((1, column)));
        let too_large = format!(" {} ", max + 1);
        let flaws =
            [("\n", 0), ("\t", 0), (",", 0), ("  ", 1), (" 0", 1), (" +", 1), (&too_large, 1)];
        for (gap, offset) in flaws {
            let text = format!("{before}{gap}{after}\n");
            assert_eq!(
                strict_fault(text.as_bytes(), 3000, max),
                Some((1, column + offset)),
                "{gap:?}"
            );
        }
    }
}

#[test]
fn a_file_long_enough_for_the_largest_reads() {
    let heaps: String =
        (0..260_000u64).map(|i| format!("{}\r\n", i * 70_000_000_000_001)).collect();
    assert_read(format!("2\n260000 1\n{heaps}x").as_bytes(), None, [usize::MAX]);
}
