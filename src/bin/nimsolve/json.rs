//! JSON output. Game numbers go in as strings, because many readers round integers past 2^53.

use std::fmt::Display;
use std::io::{self, Write};

use nimsolve::modulo::Play;

/// Writes one object, on one line.
pub fn write(out: &mut impl Write, object: &impl serde::Serialize) -> io::Result<()> {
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

/// A lost board's longest defence.
#[derive(serde::Serialize)]
pub struct Defence {
    modulus: Quoted<u8>,
    plies: u8,
}

impl From<Play> for Defence {
    fn from(Play { modulus, plies }: Play) -> Self {
        Self { modulus: Quoted(modulus), plies }
    }
}
