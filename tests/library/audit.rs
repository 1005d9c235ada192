//! The audit passes what is right, and each of its guards can fail.

use std::assert_matches;
use std::sync::LazyLock;

use nimsolve::modulo::table::{self, AuditError, Format, Proof};
use sha2::{Digest, Sha256};

fn export(format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    table::export(format, &mut bytes).unwrap();
    bytes
}

static CSV: LazyLock<String> = LazyLock::new(|| String::from_utf8(export(Format::Csv)).unwrap());

/// The audit of the csv with one row changed.
fn with_row(old: &str, new: &str) -> AuditError {
    let (old, new) = (format!("\n{old}\n"), format!("\n{new}\n"));
    assert!(CSV.contains(&old), "no row {old:?}");
    table::verify_export(CSV.replacen(&old, &new, 1).as_bytes()).unwrap_err()
}

#[test]
fn the_compiled_table_and_its_exports_are_right() {
    let facts = |proof: Proof| (proof.sets, proof.losing, proof.moves, proof.answers.is_some());
    assert_eq!(facts(table::verify().unwrap()), (65_536, 265, true, true));
}

/// Each sum is that of the file that version 1 of the format stands for. While the export has that
/// sum, reading the export is reading what a user has stored.
#[test]
fn released_exports_still_open() {
    for (format, sum) in [
        (Format::Csv, "762b4f71169350e8f78def79ecb38f8e00ef3cf3c684c6e6e25987c3869b2ff0"),
        (Format::Bin, "cf4a9f7540ae942fb136ded34a61300f8c362e138d25e9b415df26f103c7ee73"),
        (Format::C, "5486966439e35c89abbd81c8fe66620a81d1c052260a647bfaed663d3d39a649"),
    ] {
        let file = export(format);
        assert_eq!(hex::encode(Sha256::digest(&file)), sum);
        let Proof { sets, losing, moves, answers, .. } = table::verify_export(&file[..]).unwrap();
        assert_eq!((sets, losing, moves, answers), (65_536, 265, format == Format::Csv, None));
    }
}

#[test]
fn a_c_header_is_read_as_a_compiler_reads_it() {
    let header = String::from_utf8(export(Format::C)).unwrap();
    let restyled = header.replace("3, ", "3 ,\t/* 7, */ ").replace(",\n", ", // 9,\r\n");
    assert!(table::verify_export(format!("\u{feff}{restyled}").as_bytes()).is_ok());
    for (old, new, reason) in [
        (" 3, 5,", " 3, 4,", "{36} (mask 4) is wrong"),
        (" 3, 5,", " 3, /* 5, */", "expected \"264\" in a header of 264 masks, found \"265\""),
        (" 3, 5,", " 5, 3,", "ascending"),
        (" 3, 5,", " 3, 05,", "found \"05\""),
        (" 3, 5,", " 3, 5 + 1,", "ascending"),
        (" 3, 5,", " 3, // \\\n 5,", "backslash"),
        ("265\n\nstatic", "265 static", "found \"static\""),
        ("};\n\n#endif", "}; #endif", "found \"#\""),
        ("uint16_t", "uint8_t", "found \"uint8_t\""),
        ("#endif", "#endif\n#undef NIMSOLVE_LOSING_COUNT", "expected the end"),
        ("};\n\n#endif", "", "found the end"),
    ] {
        assert!(header.contains(old));
        let error = table::verify_export(header.replacen(old, new, 1).as_bytes()).unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
    }
}

#[test]
fn nothing_that_could_be_taken_for_an_entry_goes_unchecked() {
    let verify = |file: String| table::verify_export(file.as_bytes()).map_err(|it| it.to_string());
    for row in ["3,12 24,First,5,3", "3;12 24;first;5;3", "3,12 24,,5,3", "\"{12, 24}\",First"] {
        let error = verify(format!("Title\n{row}\n{}", *CSV)).unwrap_err();
        assert!(error.starts_with("line 2: expected a title or the header"), "{error}");
    }
    let twice = verify(CSV.replacen("plies", "plies,Winner", 1)).unwrap_err();
    assert_eq!(twice, "line 1: expected one winner column, found more");
    let framed: String = CSV
        .lines()
        .enumerate()
        .map(|(index, row)| match index {
            0 => format!("The table, 2 copies\n,{row},note,\n"),
            _ => format!("{index},{row},seen,\n"),
        })
        .collect();
    assert!(verify(framed).is_ok());
}

#[test]
fn the_documented_sums_are_true() {
    let docs = include_str!("../../docs/table.md");
    for (name, format) in
        [("csv", Format::Csv), ("bin", Format::Bin), ("c", Format::C), ("svg", Format::Svg)]
    {
        let (bytes, row) = (export(format), format!("| `{name}` |"));
        let sum = hex::encode(Sha256::digest(&bytes));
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
            matches!(fault, AuditError::Wrong { set, .. } if old.starts_with(&format!("{},", set.0))),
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
        assert!(
            matches!(fault, AuditError::Wrong { set, .. } if usize::from(set.0) == mask),
            "{fault}"
        );
    }
}

#[test]
fn a_damaged_file_is_malformed_and_not_wrong() {
    for (new, reason) in [
        ("", "found 65535: the first one missing is mask 3"),
        ("2,24,First,11,2", "line 5: expected one row for each mask, found mask 2 again"),
        ("\r\n\r3,12 24,Second,5", "line 7: expected a number of plies"),
        ("65536,12 24,Second,5,3", "a mask from 0 to 65535"),
        ("3,12 24,Second,5,3,First", "line 5: expected no cell outside the header's columns"),
        ("3,12 24,Second,5,3,,,7", "found \"7\""),
        ("3,12 x,Second,5,3", "a board of numbers"),
        ("3,12 24,Third,5,3", "First or Second"),
        ("3,12 24,Second,-5,3", "a modulus"),
    ] {
        let fault = with_row("3,12 24,Second,5,3", new);
        assert!(
            matches!(fault, AuditError::Malformed { .. }) && fault.to_string().contains(reason),
            "{fault}"
        );
    }
    let (csv, bin) = (CSV.as_bytes(), export(Format::Bin));
    for file in
        [&csv[..8192], &csv[..csv.len() - 2], &bin[..8191], &[&bin[..], b"\n"].concat(), b""]
    {
        assert_matches!(table::verify_export(file), Err(AuditError::Malformed { .. }));
    }
    assert!(table::verify_export(std::io::repeat(0)).unwrap_err().to_string().contains("64 MiB"));
}
