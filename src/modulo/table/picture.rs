//! Draws the losing sets as SVG: a column for each set, and a row for each multiple of 12.
//!
//! Rows are banded by their remainder mod 36, and columns by which bands they use. That shows the
//! one strong pattern: no set but {12, 24} uses both outer bands.

use std::io::{self, Write};
use std::{fmt, format, vec::Vec};

use super::data::losing_sets;
use super::key::Twelves;

/// Each band's remainder mod 36.
const BANDS: [u64; 3] = [12, 0, 24];
/// For 3, 5, 7, 9 and 11 plies. They can be told apart with the common kinds of colour blindness.
const COLOURS: [&str; 5] = ["#e69f00", "#56b4e9", "#0b5394", "#cc4c9b", "#111111"];

const LEFT: usize = 150;
const TOP: usize = 112;
const COLUMN: usize = 4;
const ROW: usize = 20;
const GAP: usize = 14;
const GROUP_GAP: usize = 40;

pub(super) fn draw(out: &mut impl Write) -> io::Result<()> {
    let uses = |set: Twelves, band| set.numbers().any(|number| number % 36 == band);
    let group = |set| (uses(set, 24), uses(set, 24) && uses(set, 12));
    let mut sets: Vec<_> = losing_sets().collect();
    sets.sort_by_key(|&(set, _)| group(set));
    let groups: Vec<_> = sets.chunk_by(|a, b| group(a.0) == group(b.0)).collect();
    let mut rows: Vec<_> = Twelves(u16::MAX).numbers().collect();
    let band = |number: u64| BANDS.iter().take_while(|&&band| band != number % 36).count();
    rows.sort_by_key(|&number| band(number));
    let y = |number| {
        TOP + ROW * rows.iter().take_while(|&&row| row != number).count() + GAP * band(number)
    };

    let width = LEFT + COLUMN * sets.len() + GROUP_GAP * groups.len() + 20;
    let bottom = TOP + ROW * rows.len() + GAP * (BANDS.len() - 1);
    let height = bottom + 56;
    let size = format!(r#"viewBox="0 0 {width} {height}" width="{width}" height="{height}""#);
    let font = r##"font-family="sans-serif" font-size="14" fill="#222""##;
    writeln!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>"#)?;
    let title =
        format!("The {} losing sets of Modulo Nim among the multiples of 12 up to 192", sets.len());
    writeln!(out, "<title>{title}</title>")?;
    rect(out, (0, 0), (width, height), "#fff")?;
    text(out, (20, 34), r#" font-size="20" font-weight="bold""#, title)?;
    let moral = "Each column is a set. Only {12, 24} has both remainders 12 and 24 mod 36: \
                 from any other such set, m = 36 wins by leaving it.";
    text(out, (20, 60), "", moral)?;
    for &number in &rows {
        text(out, (LEFT - 10, y(number) + 14), r#" text-anchor="end""#, number)?;
    }
    for band in rows.chunk_by(|a, b| a % 36 == b % 36) {
        let label = format!("{} mod 36", band[0] % 36);
        text(out, (20, y(band[0]) + ROW * band.len() / 2 + 4), r#" font-weight="bold""#, label)?;
    }

    let mut x = LEFT;
    for sets in groups {
        let label = match group(sets[0].0) {
            (false, _) => format!("{} sets avoid 24 mod 36", sets.len()),
            (true, false) => format!("{} avoid 12 mod 36", sets.len()),
            (true, true) => format!("{}", sets[0].0),
        };
        text(out, (x + COLUMN * sets.len() / 2, TOP - 12), r#" text-anchor="middle""#, label)?;
        for &number in &rows {
            rect(out, (x, y(number)), (COLUMN * sets.len(), ROW - 2), "#f0f0f0")?;
        }
        for (set, defence) in sets {
            writeln!(out, "<g><title>{set} lasts {} plies</title>", defence.plies)?;
            let colour = COLOURS[usize::from(defence.plies - 3) / 2];
            set.numbers().try_for_each(|n| rect(out, (x, y(n)), (COLUMN - 1, ROW - 2), colour))?;
            writeln!(out, "</g>")?;
            x += COLUMN;
        }
        x += GROUP_GAP;
    }

    text(out, (LEFT, bottom + 32), "", "Plies that the loser can hold out:")?;
    for (index, colour) in COLOURS.iter().enumerate() {
        let x = LEFT + 250 + 60 * index;
        rect(out, (x, bottom + 19), (16, 16), colour)?;
        text(out, (x + 22, bottom + 32), "", 3 + 2 * index)?;
    }
    writeln!(out, "</svg>")
}

type Pair = (usize, usize);

fn rect(out: &mut impl Write, (x, y): Pair, (width, height): Pair, fill: &str) -> io::Result<()> {
    writeln!(out, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>"#)
}

fn text(
    out: &mut impl Write,
    (x, y): Pair,
    style: &str,
    text: impl fmt::Display,
) -> io::Result<()> {
    writeln!(out, r#"<text x="{x}" y="{y}"{style}>{text}</text>"#)
}
