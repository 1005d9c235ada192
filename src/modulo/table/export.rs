//! The table as files. `docs/table.md` gives the layouts, which never depend on the platform.

use std::io::{self, Write};
use std::string::{String, ToString};
use std::{format, vec::Vec};

use super::key::Twelves;
use super::{data, picture};
use crate::Winner;

/// The columns of the csv.
pub(super) const COLUMNS: [&str; 5] = ["mask", "board", "winner", "modulus", "plies"];

/// A kind of export.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Format {
    /// A verdict, a move and the plies for each set.
    Csv,
    /// The bitset's 8,192 bytes.
    Bin,
    /// A C and C++ header with the losing masks.
    C,
    /// A picture of the losing sets.
    Svg,
}

/// Writes the compiled table. It makes many small writes, so buffer a file.
///
/// ```
/// use nimsolve::modulo::table::{Format, export};
///
/// let mut bytes = Vec::new();
/// export(Format::Bin, &mut bytes)?;
/// assert_eq!(bytes.len(), 8192);
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
///
/// Any that `out` gives.
pub fn export(format: Format, mut out: impl Write) -> io::Result<()> {
    match format {
        Format::Csv => csv(&mut out),
        Format::Bin => out.write_all(&bin()),
        Format::C => {
            let sets: Vec<_> = data::losing_sets().map(|(set, _)| set).collect();
            out.write_all(c_header(&sets).as_bytes())
        }
        Format::Svg => picture::draw(&mut out),
    }
}

fn bin() -> [u8; 8192] {
    let mut bytes = [0; 8192];
    for set in Twelves::all() {
        bytes[usize::from(set.0 / 8)] |=
            u8::from(data::winner(set) == Winner::First) << (set.0 % 8);
    }
    bytes
}

/// No field ever needs quoting.
fn csv(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", COLUMNS.join(","))?;
    for set in Twelves::all() {
        write!(out, "{},", set.0)?;
        for (index, number) in set.numbers().enumerate() {
            write!(out, "{}{number}", if index == 0 { "" } else { " " })?;
        }
        match (data::winner(set), data::best_play(set)) {
            (winner, Some(play)) => writeln!(out, ",{winner},{},{}", play.modulus, play.plies)?,
            (winner, None) => writeln!(out, ",{winner},,0")?,
        }
    }
    Ok(())
}

pub(super) fn c_header(losing: &[Twelves]) -> String {
    let masks: Vec<String> = losing.iter().map(|set| set.0.to_string()).collect();
    let rows: Vec<String> = masks.chunks(10).map(|row| row.join(", ")).collect();
    format!(
        "\
/* The losing sets of Modulo Nim, from `nimsolve table export --format c`.
 *
 * This covers the boards whose non-zero numbers are all multiples of 12, up to
 * 192. Bit i of a board's mask stands for the number 12 * (i + 1). The player
 * to move loses exactly when the mask is listed here, in ascending order.
 *
 * Of the boards with a number that 12 does not divide, only {{1}}, {{2}} and {{4, 8}}
 * lose. Boards of multiples of 12 with one above 192 are not covered.
 */
#ifndef NIMSOLVE_TABLE_H
#define NIMSOLVE_TABLE_H

#include <stdint.h>

#define NIMSOLVE_LOSING_COUNT {}

static const uint16_t NIMSOLVE_LOSING_MASKS[NIMSOLVE_LOSING_COUNT] = {{
    {}
}};

#endif
",
        masks.len(),
        rows.join(",\n    ")
    )
}
