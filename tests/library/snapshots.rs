//! Pins what was really compiled in. `docs/audit.md` says how to review a change.

use std::iter::repeat_n;

use nimsolve::modulo::{self, Play, table};
use nimsolve::ring::Mod32;

/// The lists of bounds in `counts.snap`. A pair `(n, b)` stands for `n` bounds that equal `b`.
const BOUNDS: &[&[(usize, u64)]] = &[
    // The contest's samples.
    &[(1, 3)],
    &[(1, 5), (1, 10)],
    &[(20, 200)],
    // One bound.
    &[(1, 1)],
    &[(1, 2)],
    &[(1, 8)],
    &[(1, 203)],
    // Each side of 2, 4, 8, 12, 24 and 192, where more sets come within reach.
    &[(3, 1)],
    &[(3, 2)],
    &[(3, 3)],
    &[(3, 4)],
    &[(3, 7)],
    &[(3, 8)],
    &[(3, 11)],
    &[(3, 12)],
    &[(3, 23)],
    &[(3, 24)],
    &[(12, 191)],
    &[(12, 192)],
    &[(12, 203)],
    // One small bound decides which sets the others can show.
    &[(4, 203), (1, 1)],
    &[(2, 203), (1, 3), (2, 8)],
    &[(1, 4), (4, 8)],
    &[(2, 8), (1, 7), (2, 203)],
    &[(1, 11), (9, 203)],
    &[(9, 203), (1, 12)],
    // Mixed bounds in no order. Under the last two, some board shows each losing set.
    &[(1, 95), (1, 12), (1, 191), (1, 47), (1, 203), (1, 60), (1, 156), (1, 130)],
    &[(2, 35), (3, 71), (1, 179), (2, 107), (4, 143), (1, 83), (1, 167), (2, 119)],
    &[(4, 192), (1, 144), (1, 96), (4, 203)],
    &[(3, 100), (9, 197), (2, 131), (5, 150), (1, 108), (4, 185), (2, 170)],
    // 2^N passes 32 and 64 bits.
    &[(32, 8)],
    &[(63, 8)],
    &[(64, 8)],
    &[(64, 200)],
    &[(200, 200)],
    // N, or the number of bounds of one size, passes 8 bits.
    &[(256, 8)],
    &[(256, 200)],
    &[(256, 11), (2, 24)],
    &[(100, 200), (56, 7), (100, 50)],
    &[(256, 36), (257, 120), (300, 200)],
    // The same for 16 bits.
    &[(65_536, 8)],
    &[(65_536, 200)],
    &[(65_536, 11), (2, 24)],
    &[(3, 203), (65_536, 60), (300, 100)],
];

fn assert_snapshot(name: &str, text: &str) {
    insta::with_settings!(
        {
            snapshot_path => "../../snapshots",
            prepend_module_to_snapshot => false,
            omit_expression => true,
        },
        { insta::assert_snapshot!(name, text) }
    );
}

#[test]
fn losing_sets() {
    let line =
        |(set, Play { modulus, plies })| format!("{set} lasts {plies} plies with m = {modulus}\n");
    assert_snapshot("losing_sets", &table::losing_sets().map(line).collect::<String>());
}

/// ARC134 E's answer for each list of bounds. `proof/check` proves every line.
#[test]
fn counts() {
    let mut text = String::new();
    for groups in BOUNDS {
        let bounds: Vec<_> = groups.iter().flat_map(|&(n, bound)| repeat_n(bound, n)).collect();
        let answer = modulo::count(&Mod32::CONTEST, &bounds).unwrap().first;
        let groups: Vec<_> = groups.iter().map(|(n, bound)| format!("{n} of {bound}")).collect();
        text += &format!("{}: {answer}\n", groups.join(", "));
    }
    assert_snapshot("counts", &text);
}

/// Every byte that is not all ones, with the sets that its zeros stand for.
#[cfg(feature = "std")]
#[test]
fn bitset() {
    use nimsolve::modulo::Twelves;
    use nimsolve::modulo::table::Format;

    let mut bytes = Vec::new();
    table::export(Format::Bin, &mut bytes).unwrap();
    let mut text = format!("{} bytes, all 11111111 but these:\n", bytes.len());
    for (index, byte) in (0..).zip(bytes).filter(|&(_, byte)| byte != u8::MAX) {
        let zeros = (0..8).filter(|bit| byte >> bit & 1 == 0);
        let sets: Vec<_> = zeros.map(|bit| Twelves(8 * index + bit).to_string()).collect();
        text += &format!("{index:4} {byte:08b} {}\n", sets.join(" "));
    }
    assert_snapshot("bitset", &text);
}
