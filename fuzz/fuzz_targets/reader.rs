//! The number reader against the naive one. The first byte sets the size of a read.

#![no_main]

#[path = "../../tests/oracle/reader.rs"]
mod oracle;

use nimsolve::input::{self, Item, Origin};
use oracle::{Trickle, fast, levels, naive};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&read, text)) = data.split_first() else { return };
    let expected = naive(text);
    for level in levels() {
        assert_eq!(fast(Trickle(text, usize::from(read).pow(2) + 1), level), expected);
    }
    if let Ok(list) = input::list(text, Item::Number, Origin::Typed) {
        let file = [format!("1\n{} 1\n", list.len()).as_bytes(), text].concat();
        assert_eq!(naive(&file), (vec![[&[1], &list[..]].concat()], None));
    }
});
