//! The audit passes what is right, and each of its guards can fail.

use std::sync::LazyLock;

use nimsolve::modulo::table::{self, Fault, Format, Proof};
use sha2::{Digest, Sha256};

fn export(format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    table::export(format, &mut bytes).unwrap();
    bytes
}

static CSV: LazyLock<String> = LazyLock::new(|| String::from_utf8(export(Format::Csv)).unwrap());

/// The audit of the csv with one row changed.
fn with_row(old: &str, new: &str) -> Fault {
    let (old, new) = (format!("\n{old}\n"), format!("\n{new}\n"));
    assert!(CSV.contains(&old), "no row {old:?}");
    table::verify_export(CSV.replacen(&old, &new, 1).as_bytes()).unwrap_err()
}

#[test]
fn the_compiled_table_and_its_exports_are_right() {
    let proof = Proof { sets: 65_536, losing: 265, moves: true, compiled: true };
    assert_eq!(table::verify().unwrap(), proof);
    let proof = Proof { compiled: false, ..proof };
    assert_eq!(table::verify_export(CSV.as_bytes()).unwrap(), proof);
    assert_eq!(
        table::verify_export(&export(Format::Bin)[..]).unwrap(),
        Proof { moves: false, ..proof }
    );
}

#[test]
fn the_documented_sums_are_true() {
    let docs = include_str!("../../docs/table.md");
    for (name, format) in
        [("csv", Format::Csv), ("bin", Format::Bin), ("c", Format::C), ("svg", Format::Svg)]
    {
        let (bytes, row) = (export(format), format!("| `{name}` |"));
        let sum = format!("{:x}", Sha256::digest(&bytes));
        assert!(
            docs.lines().any(|line| line.starts_with(&row) && line.contains(&sum)),
            "{name}: {sum}"
        );
    }
    assert!(include_bytes!("../../docs/losing-sets.svg")[..] == export(Format::Svg));
}

#[test]
fn a_csv_that_a_spreadsheet_saved_again_is_right() {
    let mut rows: Vec<_> =
        CSV.lines().map(|row| format!("\"{}\"", row.replace(',', "\";\""))).collect();
    rows[1..].sort();
    let saved = format!("\u{feff}sep=;\r\n{}\r\n;;;;\r\n", rows.join("\r\n"));
    assert!(table::verify_export(saved.as_bytes()).unwrap().moves);
    let tabs =
        format!("\u{feff}{}", CSV.replace(",36,4", ",36.0,4").replace(',', "\t").to_uppercase());
    let utf16: Vec<_> = tabs.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(table::verify_export(&utf16[..]).unwrap().moves);
}

#[test]
fn a_wrong_verdict_modulus_or_ply_count_is_caught() {
    let (lost, won) = ("3,12 24,Second,5,3", "7,12 24 36,First,36,4");
    for (old, new, reason) in [
        (won, "7,12 24 36,Second,36,4", "marked Second, but m = 36 leaves {12, 24}, which is lost"),
        (lost, "3,12 24,First,5,3", "marked as won by m = 5, but m = 4 then wins {2, 4}"),
        (lost, "3,12 24,First,12,3", "m = 12, but that leaves all zeros"),
        (lost, "3,12 24,First,,3", "no move leaves a lost board"),
        (won, "7,12 24 36,First,5,4", "marked as won by m = 5, but m = 2 then wins {1, 2, 4}"),
        (won, "7,12 24 36,First,37,4", "m = 37 is not a legal move"),
        (won, "7,12 24 36,First,0,4", "m = 0 is not a legal move"),
        (won, "7,12 24 36,First,,4", "has no modulus"),
        (
            "1,12,First,5,2",
            "1,12,First,11,2",
            "m = 11 takes 2 plies, but the smallest best move is m = 5",
        ),
        (
            lost,
            "3,12 24,Second,6,3",
            "m = 6 takes 1 plies, but the smallest best move is m = 5, which takes 3",
        ),
        (lost, "3,12 24,Second,5,5", "marked with 5 plies, but its best move, m = 5, takes 3"),
        (won, "7,12 24 36,First,36,2", "marked with 2 plies"),
        (lost, "3,12 36,Second,5,3", "its row lists another board"),
        ("0,,First,,0", "0,,Second,,0", "the empty board is won by First"),
    ] {
        let fault = with_row(old, new);
        assert!(
            matches!(fault, Fault::Wrong { set, .. } if old.starts_with(&format!("{},", set.0))),
            "{fault}"
        );
        assert!(fault.to_string().contains(reason), "{fault}");
    }
}

#[test]
fn a_flipped_bit_is_caught() {
    for mask in [0, 3, 4, 65_535] {
        let mut bytes = export(Format::Bin);
        bytes[mask / 8] ^= 1 << (mask % 8);
        let fault = table::verify_export(&bytes[..]).unwrap_err();
        assert!(matches!(fault, Fault::Wrong { set, .. } if usize::from(set.0) == mask), "{fault}");
    }
}

#[test]
fn a_damaged_file_is_malformed_and_not_wrong() {
    for (new, reason) in [
        ("", "found 65535: the first one missing is mask 3"),
        ("2,24,First,11,2", "line 5: expected one row for each mask, found mask 2 again"),
        ("\r\n\r3,12 24,Second,5", "line 7: expected a number of plies"),
        ("65536,12 24,Second,5,3", "a mask from 0 to 65535"),
        ("3,12 x,Second,5,3", "a board of numbers"),
        ("3,12 24,Third,5,3", "First or Second"),
        ("3,12 24,Second,-5,3", "a modulus"),
    ] {
        let fault = with_row("3,12 24,Second,5,3", new);
        assert!(
            matches!(fault, Fault::Malformed { .. }) && fault.to_string().contains(reason),
            "{fault}"
        );
    }
    let (csv, bin) = (CSV.as_bytes(), export(Format::Bin));
    for file in
        [&csv[..8192], &csv[..csv.len() - 2], &bin[..8191], &[&bin[..], b"\n"].concat(), b""]
    {
        assert!(matches!(table::verify_export(file), Err(Fault::Malformed { .. })));
    }
    assert!(table::verify_export(std::io::repeat(0)).unwrap_err().to_string().contains("64 MiB"));
}
