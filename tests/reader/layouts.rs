//! Every way to lay a Moore file out, read with `-k` and without.

use nimsolve::moore::{Rules, Solver};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::contest::{Feed, Judge};
use crate::oracle::moore::balanced;
use crate::oracle::reader::naive;

/// The gap after T and after each case, the gap after a head, and the heaps on a line.
type Lines = (&'static str, &'static str, usize);

const ONE_LINE: Lines = (" ", " ", usize::MAX);
const LINES: [Lines; 6] = [
    ONE_LINE,
    ("\n", " ", usize::MAX),
    ("\n", "\n", usize::MAX),
    ("\n", "\n", 1),
    ("\n", "\n", 2),
    ("\r\n", "\r\n", 3),
];

/// Each case's k and heaps.
type Cases = [(u64, Vec<u64>)];

fn write(cases: &Cases, (end, after_head, width): Lines, has_t: bool, has_k: bool) -> String {
    let mut text = if has_t { format!("{}{end}", cases.len()) } else { String::new() };
    for (k, heaps) in cases {
        let k = if has_k { format!(" {k}") } else { String::new() };
        let line = |heaps: &[u64]| heaps.iter().map(|heap| format!("{heap} ")).collect::<String>();
        let lines: Vec<_> = heaps.chunks(width).map(line).collect();
        text += &format!("{}{k}{after_head}{}{end}", heaps.len(), lines.join("\n"));
    }
    text
}

/// What the judge prints for a regular file, and whether it accepts it.
fn judge(text: &str, k: Option<u64>) -> (String, bool) {
    let (rules, k, mut out) = (Rules::new(crate::positive(1)), k.map(crate::positive), Vec::new());
    let mut judge = Judge { rules, k, moves: false, feed: Feed::File, solver: Solver::new() };
    let accepted = judge.run(text.as_bytes(), &mut out).is_ok();
    (String::from_utf8(out).unwrap(), accepted)
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    /// The numbers are small, so that they often fit the counts of another layout.
    #[test]
    fn a_file_is_answered_rightly_or_not_at_all(cases in vec((1..4u64, vec(0..4u64, 0..5)), 1..5)) {
        for (lines, has_k) in LINES.into_iter().flat_map(|lines| [(lines, true), (lines, false)]) {
            let (own, other) = if has_k { (None, Some(1)) } else { (Some(1), None) };
            let verdict = |(k, heaps): &(u64, Vec<u64>)| {
                if balanced(heaps, own.unwrap_or(*k)) { "Second\n" } else { "First\n" }
            };
            let text = write(&cases, lines, true, has_k);
            prop_assert_eq!(judge(&text, own), (cases.iter().map(verdict).collect(), true));
            if lines != ONE_LINE {
                prop_assert_eq!(judge(&text, other), (String::new(), false), "{}", text);
            }

            // One line, or a file with no T, can be valid as it stands.
            let no_t = write(&cases, lines, false, has_k);
            for (text, k) in [(&text, other), (&no_t, own), (&no_t, other)] {
                let ((out, accepted), fault) = (judge(text, k), naive(text.as_bytes(), k).1);
                prop_assert_eq!(accepted, fault.is_none(), "{}", text);
                prop_assert!(accepted || out.is_empty(), "{}", text);
            }
        }
    }
}
