//! `play`, for both games.

use crate::run;

#[test]
fn illegal_moves_are_explained_and_asked_for_again() {
    run("modulo play 3 4 5", "6\nx\n\n2\n")
        .says("the modulus must be from 1 to 5")
        .says("expected a number, found \"x\"")
        .says("You win");
    run("moore play -k 2 --max-take 4 3 4 5", "3 4\n3 4 6\n3 4 0\n2 3 4\n3 4 5\n")
        .says("must list every heap, 3 in all")
        .says("heap 3 grows")
        .says("at most 4 from a heap")
        .says("from 1 to 2 of the heaps, not 3")
        .says("not 0")
        .says("Goodbye.");
}

#[test]
fn hint_undo_and_quit() {
    let game = run("modulo play 12 24 36", "undo\nhint\n5\nhint\nundo\n36\nQuit\n1\n");
    game.says("nothing to undo").says("You can win: choose m = 36.").says("No move wins.");
    game.says("Board: 12 24 0\nI choose m = 5.").says("Goodbye.");
    assert_eq!(game.out.matches("Board: 12 24 36\n").count(), 2);
}

#[test]
fn why_gives_the_verdict_and_then_the_reason_of_solve() {
    for (game, position, verdict, reason_line) in [
        ("modulo", "12 24", "No move wins.", 1),
        ("modulo", "24 60 96", "You can win: choose m = ", 2),
        ("modulo", "100001", "You can win: choose m = 2.", 2),
        ("moore", "-k 2 3 3 3", "No move wins.", 1),
        ("moore", "-k 2 3 4 5", "You can win: take 1 from heap 2", 2),
    ] {
        let played = run(&format!("{game} play {position}"), "why\n").out;
        let why = Vec::from_iter(played.split("Your move:\n").nth(1).unwrap().lines());
        let solved = run(&format!("{game} solve {position}"), "").out;
        assert!(why[0].starts_with(verdict) && why.len() < 12, "{played}");
        assert_eq!(Some(why[1]), solved.lines().nth(reason_line));
    }
}

#[test]
fn the_engine_wins_when_it_can() {
    run("modulo play --second 3 4 5", "1\n")
        .says("I choose m = 2.")
        .says("I win: the board is all zeros");
    run("moore play --second 5 5", "").says("I win: you cannot move.");
    run("moore play --second --misere 5 5", "0 0\n").says("I win: I cannot move.");
    run("moore play --misere --exactly 5 0", "").says("You win: you cannot move.");
}

#[test]
fn a_dealt_position_is_won_for_the_person() {
    let variants = ["", "--misere", "--exactly", "--max-take 2", "--misere --exactly --max-take 3"];
    let moore = [1, 2, 5]
        .into_iter()
        .flat_map(|k| variants.map(|variant| ("moore", format!("-k {k} {variant}"))));
    for (seed, (game, options)) in moore.chain(vec![("modulo", String::new()); 5]).enumerate() {
        for (order, winner) in [("", "First"), ("--second", "Second")] {
            let played = run(&format!("{game} play --seed {seed} {options} {order}"), "hint\n");
            let dealt = played
                .says("You can win")
                .out
                .lines()
                .find_map(|line| line.strip_prefix("Board: ").or(line.strip_prefix("Heaps: ")))
                .unwrap();
            assert!(run(&format!("{game} solve {options} {dealt}"), "").out.starts_with(winner));
        }
    }
}

#[test]
fn what_is_past_a_limit_is_refused() {
    run("moore play --exactly 900 900 900 900 900", "").ends(3, "", "--max-steps");
    for options in ["-k 13", "-k 13 --exactly", "-k 1000 --second"] {
        run(&format!("moore play {options}"), "").ends(3, "", "k = 12; give a position");
    }
    for variant in ["", "--misere", "--exactly", "--max-take 2", "--exactly --max-take 2"] {
        run(&format!("moore play --seed 1 -k 12 {variant}"), "hint\n").says("You can win");
    }
    run("moore play -k 13 5 5", "0 0\n").says("You win");
    run("modulo play 15000 24000 48001 --max-steps 1000", "48001\n2\n")
        .says("That move is undone")
        .says("You win");
}
