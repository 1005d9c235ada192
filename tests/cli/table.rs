//! The `table` commands.

use crate::{run, run_among};

#[test]
fn list_and_stats_have_the_words_of_the_snapshots() {
    for (command, snapshot) in [
        ("table list", include_str!("../../snapshots/losing_sets.snap")),
        ("table stats", include_str!("../../snapshots/stats.snap")),
    ] {
        run(command, "").prints(snapshot.split_once("\n---\n").unwrap().1);
    }
}

#[test]
fn verify_tells_right_from_wrong_from_unreadable() {
    run("table verify", "").says("the compiled bitset and map agree");
    let csv = run("table export --format csv", "").out;
    run_among(&[("t.csv", &csv)], "table verify t.csv").0.says("each ply count is exact");
    let wrong = csv.replace("\n7,12 24 36,First,", "\n7,12 24 36,Second,");
    run("table verify -", wrong).ends(
        1,
        "",
        "{12, 24, 36} (mask 7) is wrong: it is marked Second, but m = 36",
    );
    run("table verify -", &csv[..csv.len() - 2]).ends(
        2,
        "",
        "<stdin>:65537: expected a number of plies",
    );
    run("table verify missing.csv", "").ends(2, "", "cannot read missing.csv");
}

#[test]
fn the_header_lists_the_losing_masks_in_order() {
    let (header, csv) =
        (run("table export --format c", "").out, run("table export --format csv", "").out);
    let listed =
        header.split_once("= {").unwrap().1.split_once('}').unwrap().0.split(',').map(str::trim);
    let losing =
        csv.lines().filter(|row| row.contains("Second")).map(|row| row.split(',').next().unwrap());
    assert_eq!(listed.collect::<Vec<_>>(), losing.collect::<Vec<_>>());
}
