//! Reads a csv or bin export back into what it claims.

use std::io::Read;
use std::string::String;
use std::{format, vec, vec::Vec};

use bitvec::{order::Lsb0, view::BitView};
use csv::{ByteRecord, ReaderBuilder};

use super::{Claim, Fault};
use crate::modulo::Twelves;
use crate::modulo::export::COLUMNS;
use crate::{Winner, input};

/// Several times the csv as UTF-16 with every field quoted.
const MAX_BYTES: usize = 64 << 20;
const BIN_BYTES: usize = 8192;
/// Rows above the header, such as a title, that are looked past.
const MAX_PREAMBLE: usize = 16;

/// One claim for each mask.
pub(super) fn claims(file: impl Read) -> Result<Vec<Claim>, Fault> {
    let (mut bytes, mut text) = (Vec::new(), Vec::new());
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(Fault::Read)?;
    if bytes.len() > MAX_BYTES {
        return Err(malformed(None, "expected an export, found more than 64 MiB".into()));
    }
    input::decode(&bytes[..]).read_to_end(&mut text).map_err(Fault::Read)?;

    // A csv cut off at 8,192 bytes is still a csv, so the header is looked for first.
    for delimiter in *b",;\t" {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true);
        let mut rows = builder.from_reader(&text[..]).into_byte_records().map_while(Result::ok);
        if let Some(columns) = rows.by_ref().take(MAX_PREAMBLE).find_map(|row| columns(&row)) {
            return csv_claims(rows, columns, &text);
        }
    }
    if bytes.len() != BIN_BYTES {
        let (header, len) = (COLUMNS.join(","), bytes.len());
        let expected = format!("a csv with the header {header}, or a bin of {BIN_BYTES} bytes");
        return Err(malformed(
            None,
            format!("expected {expected}, found {len} bytes and no such header"),
        ));
    }
    let claim = |bit| Claim { winner: Winner::first_if(bit), play: None, inconsistency: None };
    Ok(bytes.view_bits::<Lsb0>().iter().by_vals().map(claim).collect())
}

/// Where each of the [`COLUMNS`] is, if `row` is the header.
fn columns(row: &ByteRecord) -> Option<[usize; 5]> {
    let find = |name: &str| row.iter().position(|field| cell(field).eq_ignore_ascii_case(name));
    COLUMNS.map(find).into_iter().collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn csv_claims(
    rows: impl Iterator<Item = ByteRecord>,
    columns: [usize; 5],
    text: &[u8],
) -> Result<Vec<Claim>, Fault> {
    let mut claims = vec![None; Twelves::all().len()];
    for row in rows.filter(|row| row.iter().any(|field| !cell(field).is_empty())) {
        let at_row = |reason| malformed(row.position().map(|at| line_at(text, at.byte())), reason);
        let fields = columns.map(|column| row.get(column).map_or("".into(), cell));
        let (set, claim) = parse(&fields).map_err(at_row)?;
        if claims[usize::from(set.0)].replace(claim).is_some() {
            return Err(at_row(format!(
                "expected one row for each mask, found mask {} again",
                set.0
            )));
        }
    }
    if let Some(missing) = claims.iter().position(Option::is_none) {
        let (found, all) = (claims.iter().flatten().count(), claims.len());
        let reason =
            format!("expected {all} rows, found {found}: the first one missing is mask {missing}");
        return Err(malformed(None, reason));
    }
    Ok(claims.into_iter().flatten().collect())
}

fn parse(fields: &[impl AsRef<str>; 5]) -> Result<(Twelves, Claim), String> {
    // A data frame saves a column that has an empty cell, as `modulus` does, with decimal points.
    let [mask, board, winner, modulus, plies] =
        fields.each_ref().map(|field| field.as_ref().strip_suffix(".0").unwrap_or(field.as_ref()));
    let bad = |expected: &str, found: &str| {
        format!("expected {expected}, found {:?}", found.chars().take(40).collect::<String>())
    };
    let set = Twelves(mask.parse().map_err(|_| bad("a mask from 0 to 65535", mask))?);
    let numbers: Result<Vec<u64>, _> = board.split_whitespace().map(str::parse).collect();
    let numbers = numbers.map_err(|_| bad("a board of numbers with spaces between", board))?;
    let named = |side: &Winner| winner.eq_ignore_ascii_case(side.as_str());
    let side = [Winner::First, Winner::Second].into_iter().find(named);
    let winner = side.ok_or_else(|| bad("First or Second", winner))?;
    let parsed = (!modulus.is_empty()).then(|| modulus.parse()).transpose();
    let modulus = parsed.map_err(|_| bad("a modulus", modulus))?;
    let plies = plies.parse().map_err(|_| bad("a number of plies", plies))?;
    let inconsistency = set.numbers().ne(numbers).then_some("its row lists another board");
    Ok((set, Claim { winner, play: Some((modulus, plies)), inconsistency }))
}

fn cell(field: &[u8]) -> std::borrow::Cow<'_, str> {
    String::from_utf8_lossy(field.trim_ascii())
}

/// The line of the row at `offset`. The csv reader's own count is off after CR or a blank line.
fn line_at(text: &[u8], offset: u64) -> u64 {
    let (before, rest) = text.split_at(offset as usize);
    let blank = rest.iter().take_while(|byte| b"\r\n".contains(byte));
    input::Place::after(before.iter().chain(blank)).line
}

fn malformed(line: Option<u64>, reason: String) -> Fault {
    Fault::Malformed { line, reason }
}
