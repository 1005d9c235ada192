//! Reads an export back into what it claims.

use std::io::Read;
use std::string::String;
use std::{format, vec, vec::Vec};

use csv::{ReaderBuilder, StringRecord};

use super::claim::Claim;
use super::error::AuditError;
use super::header;
use crate::Winner;
use crate::modulo::table::export::COLUMNS;
use crate::modulo::table::key::Twelves;

/// Several times the csv as UTF-16 with every field quoted.
const MAX_BYTES: usize = 64 << 20;
const BIN_BYTES: usize = 8192;
/// The most rows above the header, such as a title, that are looked past.
const MAX_PREAMBLE: usize = 16;

/// One claim for each mask.
pub fn claims(file: impl Read) -> Result<Vec<Claim>, AuditError> {
    let mut bytes = Vec::new();
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(AuditError::Read)?;
    if bytes.len() > MAX_BYTES {
        return Err(malformed("expected an export, found more than 64 MiB".into()));
    }
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let text = text.strip_suffix('\x1a').unwrap_or(&text); // Ctrl-Z ends a file on Windows.

    // A text cut off at 8,192 bytes is still a text, so those are looked for first.
    if let Some(claims) = b",;\t".iter().find_map(|&delimiter| csv_claims(text, delimiter)) {
        return claims;
    }
    if text.contains("NIMSOLVE_LOSING_MASKS") {
        let masks = header::masks(text).map_err(malformed)?;
        return Ok(verdicts(|set| masks.binary_search(&set).is_err()));
    }
    if bytes.len() == BIN_BYTES {
        return Ok(verdicts(|set| bytes[usize::from(set.0 / 8)] >> (set.0 % 8) & 1 == 1));
    }
    Err(malformed(format!(
        "expected a csv with the header {}, a C header, or a bin of {BIN_BYTES} bytes, found {} \
         bytes and no such header",
        COLUMNS.join(","),
        bytes.len()
    )))
}

fn verdicts(first_wins: impl Fn(Twelves) -> bool) -> Vec<Claim> {
    let claim =
        |set| Claim { winner: Winner::first_if(first_wins(set)), play: None, inconsistency: None };
    Twelves::all().map(claim).collect()
}

/// The claims of a csv, or `None` if `text` has no header with this delimiter.
fn csv_claims(text: &str, delimiter: u8) -> Option<Result<Vec<Claim>, AuditError>> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    let mut rows = builder.from_reader(text.as_bytes()).into_records().map_while(Result::ok);
    let mut above = Vec::new();
    let header = loop {
        let row = rows.next().filter(|_| above.len() <= MAX_PREAMBLE)?;
        if COLUMNS.iter().all(|name| column(&row, name).next().is_some()) {
            break row;
        }
        above.push(row);
    };
    Some(read_rows(&above, &header, rows).map_err(|(row, reason)| {
        let line = row.as_ref().and_then(StringRecord::position).map(|at| line_at(text, at.byte()));
        AuditError::Malformed { line, reason }
    }))
}

/// Everything that could be taken for an entry must be one, so nothing in the file goes unchecked.
/// An error has the row at fault, if there is one.
fn read_rows(
    above: &[StringRecord],
    header: &StringRecord,
    rows: impl Iterator<Item = StringRecord>,
) -> Result<Vec<Claim>, (Option<StringRecord>, String)> {
    if let Some(row) = above.iter().find(|row| looks_like_an_entry(row)) {
        return Err((
            Some(row.clone()),
            "expected a title or the header, found a row above the header".into(),
        ));
    }
    if let Some(name) = COLUMNS.iter().find(|name| column(header, name).count() > 1) {
        return Err((Some(header.clone()), format!("expected one {name} column, found more")));
    }
    let columns = COLUMNS.map(|name| column(header, name).next().unwrap_or_default());
    // A data frame saves its row numbers in a first column that has no name.
    let is_named =
        |index| index == 0 || header.get(index).is_some_and(|name| !name.trim().is_empty());

    let mut claims = vec![None; Twelves::all().len()];
    for row in rows.filter(|row| row.iter().any(|cell| !cell.trim().is_empty())) {
        let stray = row
            .iter()
            .enumerate()
            .find(|&(index, cell)| !is_named(index) && !cell.trim().is_empty());
        let entry = match stray {
            Some((_, cell)) => Err(mismatch("no cell outside the header's columns", cell)),
            None => parse(columns.map(|index| row.get(index).unwrap_or("").trim())),
        };
        match entry {
            Ok((set, claim)) if claims[usize::from(set.0)].replace(claim).is_none() => {}
            Ok((set, _)) => {
                return Err((
                    Some(row),
                    format!("expected one row for each mask, found mask {} again", set.0),
                ));
            }
            Err(reason) => return Err((Some(row), reason)),
        }
    }
    if let Some(missing) = claims.iter().position(Option::is_none) {
        let (found, all) = (claims.iter().flatten().count(), claims.len());
        return Err((
            None,
            format!("expected {all} rows, found {found}: the first one missing is mask {missing}"),
        ));
    }
    Ok(claims.into_iter().flatten().collect())
}

/// Where `row` has a cell that says `name`.
fn column(row: &StringRecord, name: &str) -> impl Iterator<Item = usize> {
    (0..row.len()).filter(move |&index| row[index].trim().eq_ignore_ascii_case(name))
}

/// Whether a row starts with a mask, or gives a verdict beside a number, whatever separates them.
fn looks_like_an_entry(row: &StringRecord) -> bool {
    let words = || row.iter().flat_map(|cell| cell.split(|next: char| !next.is_alphanumeric()));
    let is_number = |word: &str| word.trim().parse::<u64>().is_ok();
    row.get(0).is_some_and(is_number)
        || words().any(is_number) && words().any(|word| verdict(word).is_some())
}

fn verdict(word: &str) -> Option<Winner> {
    [Winner::First, Winner::Second].into_iter().find(|it| word.eq_ignore_ascii_case(it.as_str()))
}

fn parse(cells: [&str; 5]) -> Result<(Twelves, Claim), String> {
    // A data frame saves a column that has an empty cell, as `modulus` does, with decimal points.
    let [mask, board, winner, modulus, plies] =
        cells.map(|cell| cell.strip_suffix(".0").unwrap_or(cell));
    let set = Twelves(mask.parse().map_err(|_| mismatch("a mask from 0 to 65535", mask))?);
    let numbers: Result<Vec<u64>, _> = board.split_whitespace().map(str::parse).collect();
    let numbers = numbers.map_err(|_| mismatch("a board of numbers with spaces between", board))?;
    let winner = verdict(winner).ok_or_else(|| mismatch("First or Second", winner))?;
    let parsed = (!modulus.is_empty()).then(|| modulus.parse()).transpose();
    let modulus = parsed.map_err(|_| mismatch("a modulus", modulus))?;
    let plies = plies.parse().map_err(|_| mismatch("a number of plies", plies))?;
    let inconsistency = set.numbers().ne(numbers).then_some("its row lists another board");
    Ok((set, Claim { winner, play: Some((modulus, plies)), inconsistency }))
}

/// The line of the row at `offset`. The csv reader's own count is off after CR or a blank line.
fn line_at(text: &str, offset: u64) -> u64 {
    let row = text.get(offset as usize..).unwrap_or("").trim_start_matches(['\r', '\n']);
    let before = &text[..text.len() - row.len()];
    (1 + before.matches(['\r', '\n']).count() - before.matches("\r\n").count()) as u64
}

fn mismatch(expected: &str, found: &str) -> String {
    format!("expected {expected}, found {:?}", format!("{found:.40}"))
}

fn malformed(reason: String) -> AuditError {
    AuditError::Malformed { line: None, reason }
}
