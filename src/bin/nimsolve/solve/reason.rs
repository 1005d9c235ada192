//! Why a position of Moore's Nim is won or lost, in words.

use std::io::{self, Write};

use nimsolve::moore::{Formula, Rules};

use super::columns;

/// Says what decides `heaps`, and shows the figures that it goes by.
pub fn explain(
    out: &mut impl Write,
    rules: &Rules,
    heaps: &[u64],
    after: Option<&[u64]>,
) -> io::Result<()> {
    let Some(formula) = rules.formula(heaps) else {
        let found = if after.is_some() {
            "that move leaves a lost position"
        } else {
            "every move leaves a won position"
        };
        return writeln!(out, "By search, as no formula covers this position: {found}.");
    };
    let (k, period) = (rules.k, u128::from(rules.k.get()) + 1);
    let take_period = rules.max_take.map_or(0, |limit| u128::from(limit.get()) + 1);
    let reduced: Vec<_> = heaps.iter().map(|&heap| rules.reduced(heap)).collect();
    write!(out, "By formula: ")?;
    if reduced != heaps {
        write!(out, "with each heap taken mod L + 1 = {take_period}, ")?;
    }
    match formula {
        Formula::GameOver if rules.misere => {
            writeln!(out, "there is no move, which wins in misère play.")
        }
        Formula::GameOver => writeln!(out, "there is no move, which loses."),
        Formula::Columns => {
            writeln!(
                out,
                "a position is lost when every bit column has a multiple of k + 1 = {period} ones."
            )?;
            if rules.misere {
                writeln!(out, "In misère play, that holds as long as some heap is above 1.")?;
            }
            writeln!(out)?;
            columns::draw(out, &reduced, k)
        }
        Formula::MisereOnes => writeln!(
            out,
            "no heap is above 1, so a position is lost when its number of ones is 1 mod k + 1 = \
             {period}. Here that number is {}.",
            reduced.iter().sum::<u64>()
        ),
        Formula::EqualRemainders => writeln!(
            out,
            "with at most k + 1 = {period} non-empty heaps, a position is lost when {period} \
             heaps, counting empty ones, have the same remainder mod L + 1 = {take_period}."
        ),
        Formula::EmptyK => writeln!(
            out,
            "with fewer than 2k non-empty heaps, emptying k = {k} of them leaves too few for a \
             move."
        ),
        Formula::LevelK => writeln!(
            out,
            "with 2k non-empty heaps, a position is lost when fewer than k = {k} of them are above \
             the smallest."
        ),
        _ => writeln!(out, "see the documentation of `Formula::{formula:?}`."),
    }
}
