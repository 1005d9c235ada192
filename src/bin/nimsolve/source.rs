//! Where input comes from: a file, standard input, or the arguments.

use std::ffi::OsString;
use std::fs::File;
use std::io::{IsTerminal, Read};
use std::path::Path;

use nimsolve::input::{self, Item, Origin};

use crate::failure::{BAD, Failure, note};
use crate::stdio;

pub struct Source {
    pub name: String,
    /// Whether a person is typing it.
    pub interactive: bool,
    pub bytes: Box<dyn Read>,
}

impl Source {
    /// The bytes of a file, or of standard input for `-` or no path.
    pub fn raw(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            let stdin = stdio::input().map_err(|error| Failure::input("<stdin>", &error.into()))?;
            let interactive = stdin.is_terminal();
            return Ok(Self { name: "<stdin>".into(), interactive, bytes: Box::new(stdin) });
        };
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| Failure::input(&name, &error.into()))?;
        Ok(Self { name, interactive: file.is_terminal(), bytes: Box::new(file) })
    }

    /// The same, as UTF-8.
    pub fn text(path: Option<&Path>) -> Result<Self, Failure> {
        let mut source = Self::raw(path)?;
        source.bytes = Box::new(input::decode(source.bytes));
        Ok(source)
    }
}

/// A second reading of what [`Source::text`] reads, if that is an ordinary file.
pub fn again(path: Option<&Path>) -> Option<Box<dyn Read>> {
    let path = path.filter(|&path| path != Path::new("-")).unwrap_or(Path::new("/dev/stdin"));
    // Only Linux opens such a name afresh. Elsewhere, reading it would move the first reading on.
    let afresh = cfg!(target_os = "linux") || !path.canonicalize().ok()?.starts_with("/dev");
    let file = (afresh && path.is_file()).then(|| File::open(path))?.ok()?;
    Some(Box::new(input::decode(file)))
}

/// The list in `args`, or on standard input if there are none.
pub fn list(args: &[OsString], item: Item) -> Result<Vec<u64>, Failure> {
    if args.is_empty() {
        let Source { name, interactive, bytes } = Source::text(None)?;
        if interactive {
            note("Type the numbers, then Ctrl-D on a new line (on Windows, Ctrl-Z and Enter).\n");
        }
        return input::list(bytes, item, Origin::Stream)
            .map_err(|error| Failure::input(&name, &error));
    }
    // Lines that a shell has pasted in, as from "$(cat boards)", are as unclear as in a file.
    let texts: Vec<_> = args.iter().map(|arg| arg.to_string_lossy()).collect();
    if texts.iter().any(|text| text.contains(['\r', '\n'])) {
        return input::list(texts.join(" ").as_bytes(), item, Origin::Stream)
            .map_err(|error| Failure::input("the arguments", &error));
    }
    // With a line for each argument, the line of a fault is the number of its argument.
    input::list(texts.join("\n").as_bytes(), item, Origin::Typed).map_err(|error| match &error {
        input::Error::Fault(fault) => {
            Failure::new(BAD, format!("argument {}: {error}", fault.place.line))
        }
        _ => Failure::input("the arguments", &error),
    })
}
