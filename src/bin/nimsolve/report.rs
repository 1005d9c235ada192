//! Output that several commands share.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use nimsolve::Method;
use nimsolve::ring::Count;

use crate::args::Counting;
use crate::failure::note;

/// One JSON object. Game numbers go in as strings, because many readers round integers past 2^53.
pub fn json(out: &mut impl Write, object: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}

/// A number that JSON shows as a string.
pub struct Quoted<T>(pub T);

impl<T: Display> serde::Serialize for Quoted<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A position that JSON shows as an array of strings.
pub struct Position<'a>(pub &'a [u64]);

impl serde::Serialize for Position<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Quoted))
    }
}

pub fn method(method: Method) -> &'static str {
    match method {
        Method::Formula => "formula",
        Method::Table => "table",
        Method::Search => "search",
    }
}

pub fn count<N: Display>(
    out: &mut impl Write,
    args: &Counting,
    count: &Count<N>,
) -> io::Result<()> {
    #[derive(serde::Serialize)]
    struct Json<T> {
        total: T,
        first: T,
        second: T,
    }
    let Count { total, first, second } = count;
    if args.json {
        return json(
            out,
            &Json { total: Quoted(total), first: Quoted(first), second: Quoted(second) },
        );
    }
    writeln!(out, "{}", if args.losing { second } else { first })
}

/// Shows a fraction as a bar if standard error is a terminal, and clears it at 1.
///
/// This is not indicatif, because that links the system's maths library, and loading it would slow
/// the start of every command.
pub fn progress(fraction: f32) {
    if io::stderr().is_terminal() {
        let bar =
            format!("Finding the losing sets [{:30}]", "#".repeat((30.0 * fraction) as usize));
        note(&format!("\r{:1$}\r", if fraction < 1.0 { &bar } else { "" }, bar.len()));
    }
}
