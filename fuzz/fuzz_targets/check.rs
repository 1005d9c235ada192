//! The checker, on the rule options in one byte, then INPUT, `|` and OUTPUT. It never panics, and
//! it accepts what the judge prints.

#![no_main]
#![allow(dead_code, unused_imports, reason = "the binary uses the rest of its modules")]

#[path = "../../src/bin/nimsolve/contest/mod.rs"]
mod contest;
#[path = "../../src/bin/nimsolve/input/mod.rs"]
mod input;
use std::num::NonZero;

use nimsolve::moore::{Rules, Solver};

use crate::contest::{Feed, Judge, Ruling, check};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&options, files)) = data.split_first() else { return };
    let (input, output) =
        files.split_at(files.iter().position(|&byte| byte == b'|').unwrap_or(files.len()));
    let (misere, exactly) = (options & 1 == 1, options & 2 == 2);
    let rules = Rules {
        k: NonZero::<u64>::MIN,
        misere,
        exactly,
        max_take: NonZero::new((options >> 5).into()),
    };
    let k = NonZero::new((options >> 2 & 3).into());
    let solver = || Solver::new().max_steps(50_000);
    let output = output.get(1..).unwrap_or(&[]);
    for answer in [&[], output] {
        check(input, output, answer, rules, k, &mut solver()).ok();
    }

    let (mut judge, mut answer) =
        (Judge { rules, k, moves: true, feed: Feed::File, solver: solver() }, Vec::new());
    if judge.run(input, &mut answer).is_ok() {
        let ruling = check(
            input,
            &answer[..],
            &answer[..],
            rules,
            k,
            &mut Solver::new().max_steps(5_000_000),
        );
        std::assert_matches!(ruling, Ok(Ruling::Accepted { .. }));
    }
});
