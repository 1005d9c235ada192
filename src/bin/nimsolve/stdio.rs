//! Standard input and output, such that every failed read or write is an error.
//!
//! On Unix, Rust's own streams treat a descriptor that is closed, or open the wrong way, as an
//! empty input or a successful write. A `File` on a copy of the descriptor does not.

use std::io::{self, IsTerminal, Read, Write};

#[cfg(unix)]
fn open(stream: impl std::os::fd::AsFd) -> io::Result<std::fs::File> {
    stream.as_fd().try_clone_to_owned().map(Into::into)
}

#[cfg(not(unix))]
fn open<S>(stream: S) -> io::Result<S> {
    Ok(stream)
}

/// Standard input, with no buffer of its own.
pub fn input() -> io::Result<impl Read + IsTerminal> {
    open(io::stdin())
}

/// Standard output, with no buffer of its own. It is opened by the first write, so a command that
/// prints nothing does not need it.
#[derive(Default)]
pub struct Output(Option<Box<dyn Write>>);

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.0 {
            Some(stream) => stream.write(bytes),
            closed => closed.insert(Box::new(open(io::stdout())?)).write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.as_mut().map_or(Ok(()), Write::flush)
    }
}
