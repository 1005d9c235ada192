//! Why a position of Moore's Nim is won or lost, in words.

use std::io::{self, Write};

use nimsolve::moore::{Formula, Rules};

use super::columns;

/// Says what decides `heaps`, and why the position `after` the winning move is lost.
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
    writeln!(out, "By formula: {}", rule(formula, rules, heaps))?;
    if formula == Formula::Columns {
        writeln!(out)?;
        columns::draw(out, rules, heaps)?;
    }
    // A rule of normal play still holds after the move. Misère play has other rules near its end.
    if let Some(after) = after.filter(|_| rules.misere)
        && let Some(next) = rules.formula(after).filter(|&next| next != formula)
    {
        writeln!(out, "\nAfter the move another rule decides: {}", rule(next, rules, after))?;
    }
    Ok(())
}

/// The rule that `formula` stands for, with the figures that it has for `heaps`.
fn rule(formula: Formula, rules: &Rules, heaps: &[u64]) -> String {
    let (k, period) = (rules.k, u128::from(rules.k.get()) + 1);
    let take_period = rules.max_take.map_or(0, |limit| u128::from(limit.get()) + 1);
    let in_misere = |condition: &str| match rules.misere {
        true => format!("\nIn misère play, that holds as long as {condition}."),
        false => String::new(),
    };
    let reduction = match heaps.iter().any(|&heap| rules.reduced(heap) != heap) {
        true => format!("with each heap taken mod L + 1 = {take_period}, "),
        false => String::new(),
    };
    match formula {
        Formula::GameOver if rules.misere => "there is no move, which wins in misère play.".into(),
        Formula::GameOver => "there is no move, which loses.".into(),
        Formula::Columns => format!(
            "{reduction}a position is lost when every bit column has a multiple of k + 1 = \
             {period} ones.{}",
            in_misere("some heap is above 1")
        ),
        Formula::MisereOnes => format!(
            "{reduction}no heap is above 1, so a position is lost when its number of ones is 1 mod \
             k + 1 = {period}. Here that number is {}.",
            heaps.iter().map(|&heap| rules.reduced(heap)).sum::<u64>()
        ),
        Formula::SmallestHeap => format!(
            "every move takes from all the heaps still in play, so a position is lost when the \
             smallest of them is {} mod L + 1 = {take_period}.",
            u8::from(rules.misere)
        ),
        Formula::EqualRemainders => format!(
            "with at most k + 1 = {period} non-empty heaps, a position is lost when those \
             heaps, padded with empty ones to make {period}, all have the same remainder \
             mod L + 1 = {take_period}.{}",
            in_misere("from 2 to k heaps are non-empty")
        ),
        Formula::EmptyK => format!(
            "with fewer than 2k non-empty heaps, emptying k = {k} of them leaves too few for a \
             move."
        ),
        Formula::LevelK => format!(
            "with 2k non-empty heaps, a position is lost when fewer than k = {k} of them are above \
             the smallest.{}",
            in_misere("no heap is 1")
        ),
        Formula::LastMove => format!(
            "with so few heaps, a position is lost when it has a move, and every move leaves fewer \
             than k = {k} non-empty heaps and so ends the game."
        ),
        _ => format!("see the documentation of `Formula::{formula:?}`."),
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZero;

    use nimsolve::Winner;
    use nimsolve::moore::Solver;

    use super::*;

    /// Whether `heaps` is lost for a reader who has only `text`, which states one rule. `None` if
    /// the rule does not apply. The position had `before` when the game came to that rule.
    fn lost_by(text: &str, rules: &Rules, before: &[u64], heaps: &[u64]) -> Option<bool> {
        let (k, says) = (rules.k.get() as usize, |words| text.contains(words));
        let modulus = rules.max_take.map_or(u64::MAX, |take| take.get() + 1);
        let read = |&heap: &u64| if says("each heap taken mod") { heap % modulus } else { heap };
        let above = |size| heaps.iter().map(read).filter(|&heap| heap > size).count();
        let (n, smallest) = (above(0), heaps.iter().copied().filter(|&heap| heap > 0).min());
        if says("some heap is above 1") && above(1) == 0
            || says("no heap is above 1") && above(1) > 0
            || says("from 2 to k heaps") && !(2..=k).contains(&n)
            || says("no heap is 1") && smallest == Some(1)
            || says("with 2k non-empty") && n != 2 * k
        {
            return None;
        }
        Some(if says("there is no move") {
            says("which loses")
        } else if says("every bit column") {
            let ones = |bit: u32| heaps.iter().filter(|heap| read(heap) >> bit & 1 == 1).count();
            (0..8).all(|bit| ones(bit) % (k + 1) == 0)
        } else if says("its number of ones") {
            n % (k + 1) == 1
        } else if says("still in play") {
            let in_play = heaps.iter().zip(before).filter(|(_, old)| **old > 0);
            *in_play.min()?.0 % modulus == u64::from(says("is 1 mod"))
        } else if says("the same remainder") {
            let mut all: Vec<_> = heaps.iter().copied().filter(|&heap| heap > 0).collect();
            all.resize(k + 1, 0);
            all.iter().all(|heap| heap % modulus == all[0] % modulus)
        } else if says("too few for a move") {
            n < k
        } else if says("above the smallest") {
            above(smallest?) < k
        } else if says("ends the game") {
            let fewest_emptied = k.saturating_sub(above(1));
            n >= k && n - fewest_emptied < k
        } else {
            return None;
        })
    }

    #[test]
    fn the_rules_given_justify_the_verdict_and_the_move() {
        let positions = (0..6u64.pow(6))
            .map(|code| [0, 1, 2, 3, 4, 5].map(|digit| code / 6u64.pow(digit) % 6))
            .filter(|heaps| heaps.is_sorted());
        let mut solver = Solver::new().max_steps(0);
        for (code, heaps) in positions.flat_map(|heaps| (0..80).map(move |code| (code, heaps))) {
            let rules = Rules {
                misere: code % 2 == 1,
                exactly: code / 2 % 2 == 1,
                max_take: NonZero::new(code / 4 % 5),
                k: NonZero::new(1 + code / 20).unwrap(),
            };
            if rules.formula(&heaps).is_none() {
                continue;
            }
            let solution = solver.solve(&rules, &heaps).unwrap();
            let (after, mut text) = (solution.winning_move.as_deref(), Vec::new());
            explain(&mut text, &rules, &heaps, after).unwrap();
            let text = String::from_utf8(text).unwrap();
            let (first, second) = text.split_once("After the move").unwrap_or((&text, ""));
            let context = format!("{rules:?} {heaps:?} {after:?}\n{text}");
            let lost = solution.winner == Winner::Second;
            assert_eq!(lost_by(first, &rules, &heaps, &heaps), Some(lost), "{context}");
            if let Some(after) = after {
                let (last, before) =
                    if second.is_empty() { (first, &heaps[..]) } else { (second, after) };
                assert_eq!(lost_by(last, &rules, before, after), Some(true), "{context}");
            }
        }
    }
}
