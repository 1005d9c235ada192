//! `modulo judge` against the answers that `proof/check` proves.

use std::iter::repeat_n;

use crate::run;

#[test]
fn the_judge_gives_every_proved_count() {
    let snapshot = include_str!("../../snapshots/counts.snap").split_once("\n---\n").unwrap().1;
    assert!(!snapshot.is_empty());
    for line in snapshot.lines() {
        let (groups, answer) = line.split_once(": ").unwrap();
        let groups = groups.split(", ").map(|group| group.split_once(" of ").unwrap());
        let bounds: Vec<_> =
            groups.flat_map(|(n, bound)| repeat_n(bound, n.parse().unwrap())).collect();
        println!("{line}");
        run("modulo judge", format!("{}\n{}\n", bounds.len(), bounds.join(" ")))
            .prints(&format!("{answer}\n"));
    }
}
