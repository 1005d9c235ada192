//! Draws the bit columns of a position, with a mark under each that is not balanced:
//!
//! ```text
//!   bit  2 1 0
//!     3  0 1 1
//!     4  1 0 0
//!     5  1 0 1
//!  ones  2 1 2
//! mod 3  2 1 2
//!        ^ ^ ^
//! ```

use std::io::{self, Write};

use nimsolve::moore::{Columns, Rules};

/// With more heaps than this, only their totals are drawn.
const MAX_ROWS: usize = 16;
/// The characters that the columns may take, which leaves room for a label within 80.
const MAX_WIDTH: usize = 54;

pub fn draw(out: &mut impl Write, rules: &Rules, heaps: &[u64]) -> io::Result<()> {
    let (mut columns, k) = (Columns::new(), rules.k);
    let reduced = |heaps: &[u64]| Vec::from_iter(heaps.iter().map(|&heap| rules.reduced(heap)));
    // In batches, since a copy of the longest position would take 256 MiB.
    heaps.chunks(4096).for_each(|batch| columns.add(&reduced(batch)));
    let (ones, excess): (_, Vec<_>) = (columns.ones(), columns.excess(k).collect());
    let highest = |counts: &[u64]| counts.iter().rposition(|&count| count > 0);
    let top = highest(ones).unwrap_or(0);
    let cell = 1 + ones.iter().fold(top as u64, |most, &count| most.max(count)).to_string().len();

    // If they do not all fit, start from the highest column that decides.
    let fit = MAX_WIDTH / cell;
    let first = highest(&excess).unwrap_or(top).max(fit - 1).min(top);
    let bits = (first + 1).saturating_sub(fit)..=first;
    let cells = |of: &dyn Fn(usize) -> String| -> String {
        bits.clone().rev().map(|bit| format!("{:>cell$}", of(bit))).collect()
    };

    let mut rows = vec![("bit".into(), cells(&|bit| bit.to_string()))];
    for heap in reduced(if heaps.len() <= MAX_ROWS { heaps } else { &[] }) {
        rows.push((heap.to_string(), cells(&|bit| (heap >> bit & 1).to_string())));
    }
    rows.push(("ones".into(), cells(&|bit| ones[bit].to_string())));
    rows.push((format!("mod {}", u128::from(k.get()) + 1), cells(&|bit| excess[bit].to_string())));
    rows.push((String::new(), cells(&|bit| if excess[bit] > 0 { "^" } else { "" }.into())));
    let labels = rows.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
    for (label, cells) in rows.iter().filter(|(_, cells)| !cells.trim().is_empty()) {
        writeln!(out, "{label:>labels$} {}", cells.trim_end())?;
    }
    if top >= fit || heaps.len() > MAX_ROWS {
        let unbalanced = excess.iter().filter(|&&excess| excess > 0).count();
        let (heaps, columns, shown) = (heaps.len(), top + 1, bits.count());
        let summary =
            format!("Columns: {columns}, with {unbalanced} not balanced and {shown} shown");
        writeln!(out, "Heaps: {heaps}. {summary}.")?;
    }
    Ok(())
}
