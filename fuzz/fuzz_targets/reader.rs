//! The judge's reader against the naive one, and the other readers against themselves with one byte
//! a read. The first byte sets the size of a read, and the second the layout.

#![no_main]
#![allow(dead_code, unused_imports, reason = "the binary uses the rest of its modules")]

#[path = "../../src/bin/nimsolve/contest/mod.rs"]
mod contest;
#[path = "../../src/bin/nimsolve/input/mod.rs"]
mod input;
#[path = "../../tests/oracle/reader.rs"]
mod oracle;

use std::io::Read;

use crate::input::{Item, Lines, Origin, Strict};
use oracle::{Trickle, fast, levels, naive};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [read, layout, text @ ..] = data else { return };
    let (read, k) = (usize::from(*read).pow(2) + 1, (layout & 1 == 1).then_some(2));
    let expected = naive(text, k);
    for level in levels() {
        assert_eq!(fast(Trickle(text, read), k, level), expected);
    }

    // A list is nothing that a judge file would read another way.
    if let Ok(list) = input::list(text, Item::Number, Origin::Typed) {
        let file = [format!("1\n{} 1\n", list.len()).as_bytes(), text].concat();
        assert_eq!(naive(&file, None), (vec![[&[1], &list[..]].concat()], None));
    }

    let grammar = layout >> 1 & 3;
    assert_eq!(reading(grammar, text), reading(grammar, Trickle(text, 1)));
});

/// What one of the grammars other than the judges' makes of `source`.
fn reading(grammar: u8, source: impl Read) -> (Vec<Vec<u64>>, String) {
    let mut lists = Vec::new();
    let result = match grammar {
        0 => input::list(source, Item::Number, Origin::Stream).map(|list| lists.push(list)),
        1 => input::list(source, Item::Bound, Origin::Typed).map(|list| lists.push(list)),
        2 => {
            let mut lines = Lines::new(source);
            loop {
                match lines.next_list() {
                    Ok(Some((line, list))) => lists.extend([vec![line], list.to_vec()]),
                    end => break end.map(drop),
                }
            }
        }
        _ => {
            let mut file = Strict::new(source);
            let mut lens = [2, 1, 3, 40].into_iter();
            lens.try_for_each(|len| file.line("heap", len, &(0..=1 << 60)))
                .and_then(|()| file.end())
        }
    };
    (lists, format!("{result:?}"))
}
