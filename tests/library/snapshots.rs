//! Pins what was really compiled in. `docs/table.md` says how to review a change.

use nimsolve::modulo::table::{self, Format};
use nimsolve::modulo::{Play, Twelves};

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

/// Every byte that is not all ones, with the sets that its zeros stand for.
#[test]
fn bitset() {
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
