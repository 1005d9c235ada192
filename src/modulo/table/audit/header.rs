//! Reads the `c` export back. Its comments and spacing are free, and every other token must be the
//! one that the export would write around the same masks, so the compiler sees what the audit saw.

use std::string::String;
use std::{format, vec::Vec};

use crate::modulo::table::export::c_header;
use crate::modulo::table::key::Twelves;

/// The masks that `text` lists, or why it is no such header.
pub fn masks(text: &str) -> Result<Vec<Twelves>, String> {
    // These can join two lines, and so move the end of a comment.
    if text.contains('\\') || text.contains("??/") {
        return Err("expected a C header with no backslash".into());
    }
    let found = tokens(text);
    let list = found.iter().skip_while(|&&token| token != "{").take_while(|&&token| token != "}");
    let masks: Vec<_> = list.filter_map(|token| token.parse().ok().map(Twelves)).collect();
    if let Some([a, b]) = masks.array_windows().find(|[a, b]| a >= b) {
        return Err(format!("expected ascending masks, found {} after {}", b.0, a.0));
    }
    let header = c_header(&masks);
    let expected = tokens(&header);
    let show = |token: Option<&&str>| {
        token.map_or("the end".into(), |token| format!("{:?}", format!("{token:.40}")))
    };
    match (0..=found.len()).find(|&index| found.get(index) != expected.get(index)) {
        None => Ok(masks),
        Some(index) => Err(format!(
            "expected {} in a header of {} masks, found {}",
            show(expected.get(index)),
            masks.len(),
            show(found.get(index))
        )),
    }
}

/// The words and marks outside comments. A line end counts where the preprocessor needs one: before
/// and after a line that starts with `#`.
fn tokens(mut text: &str) -> Vec<&str> {
    let (mut tokens, mut line) = (Vec::new(), Vec::new());
    let is_line_end = |next| next == '\n' || next == '\r';
    let in_word = |next: char| next.is_ascii_alphanumeric() || next == '_';
    loop {
        if text.is_empty() || text.starts_with(is_line_end) {
            let edge = (line.first() == Some(&"#")).then_some("\n");
            tokens.extend(edge.into_iter().chain(line.drain(..)).chain(edge));
        }
        let Some(first) = text.chars().next() else { return tokens };
        if let Some((_, rest)) = text.strip_prefix("/*").and_then(|rest| rest.split_once("*/")) {
            text = rest;
        } else if text.starts_with("//") {
            text = text.trim_start_matches(|next| !is_line_end(next));
        } else {
            let word = text.len() - text.trim_start_matches(in_word).len();
            let (token, rest) = text.split_at(word.max(first.len_utf8()));
            line.extend((!first.is_ascii_whitespace()).then_some(token));
            text = rest;
        }
    }
}
