//! The `table` commands.

use crate::{run, run_among};

#[test]
fn stats() {
    insta::with_settings!(
        { snapshot_path => "../../snapshots", prepend_module_to_snapshot => false, omit_expression => true },
        { insta::assert_snapshot!("stats", run("table stats", "").out) }
    );
}

#[test]
fn the_list_is_the_snapshot_and_goes_on_past_it() {
    let snapshot =
        include_str!("../../snapshots/losing_sets.snap").split_once("\n---\n").unwrap().1;
    for max in ["", "--max 192", "--max 203"] {
        run(&format!("table list {max}"), "").prints(snapshot);
    }
    run("table list --max 23", "").prints("");
    run("table list --max 35", "").prints("{12, 24} lasts 3 plies with m = 5\n");
    let longer = run("table list --max 288", "").out;
    let past = longer.strip_prefix(snapshot).unwrap();
    assert!(past.lines().all(|line| line.starts_with('{') && line.ends_with('}')));
    assert_eq!(longer.lines().count(), 5853);
    run("table list --max 504", "").ends(3, "", "503");
}

#[test]
fn the_json_list_has_the_same_sets_and_defences() {
    let as_text = |line: &str| {
        let object: serde_json::Value = serde_json::from_str(line).unwrap();
        let set = object["set"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
        let (set, defence) = (Vec::from_iter(set).join(", "), object.get("defence").unwrap());
        match defence["modulus"].as_str() {
            Some(m) => format!("{{{set}}} lasts {} plies with m = {m}\n", defence["plies"]),
            None => format!("{{{set}}}\n"),
        }
    };
    for max in [0, 24, 192, 203, 204, 288] {
        let json = run(&format!("table list --json --max {max}"), "").out;
        run(&format!("table list --max {max}"), "")
            .prints(&String::from_iter(json.lines().map(as_text)));
    }
}

#[test]
fn verify_tells_right_from_wrong_from_unreadable() {
    run("table verify", "")
        .says("the compiled list, bitset and map agree")
        .says("counts, by enumeration")
        .says("the longest has 65839 bounds");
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
