//! Where input comes from: a file, standard input, or the arguments.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use crate::contest::Feed;
use crate::failure::{BAD, Failure, note};
use crate::input::{self, Item, Origin};

pub struct Source {
    pub name: String,
    pub feed: Feed,
    pub bytes: Box<dyn Read>,
}

impl Source {
    /// The bytes of a file, or of standard input for `-` or no path.
    pub fn raw(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            let feed = feed(&io::stdin(), stdin_file().as_ref());
            return Ok(Self { name: "<stdin>".into(), feed, bytes: Box::new(io::stdin()) });
        };
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| Failure::input(&name, &error.into()))?;
        Ok(Self { name, feed: feed(&file, Some(&file)), bytes: Box::new(file) })
    }

    /// The same, as UTF-8.
    pub fn text(path: Option<&Path>) -> Result<Self, Failure> {
        let mut source = Self::raw(path)?;
        source.bytes = Box::new(input::decode(source.bytes));
        Ok(source)
    }
}

fn feed(stream: &impl IsTerminal, file: Option<&File>) -> Feed {
    match file.map(File::metadata) {
        Some(Ok(metadata)) if metadata.is_file() => Feed::File,
        _ if stream.is_terminal() => Feed::Terminal,
        _ => Feed::Pipe,
    }
}

/// Standard input as a file, on the systems where its metadata tells a file from a pipe.
fn stdin_file() -> Option<File> {
    cfg_select! {
        unix => std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().ok().map(File::from),
        _ => None,
    }
}

/// The list in `args`, or on standard input if there are none.
pub fn list(args: &[OsString], item: Item) -> Result<Vec<u64>, Failure> {
    if args.is_empty() {
        let Source { name, feed, bytes } = Source::text(None)?;
        if feed == Feed::Terminal {
            note("Type the numbers, then Ctrl-D on a new line (on Windows, Ctrl-Z and Enter).\n");
        }
        return input::list(bytes, item, Origin::Stream)
            .map_err(|error| Failure::input(&name, &error));
    }
    let texts: Vec<_> = args.iter().map(|arg| arg.to_string_lossy()).collect();
    // A script's unset variable gives an empty argument, and dropping it would change the question.
    if let Some(index) = texts.iter().position(|text| text.trim().is_empty()) {
        let message = format!("argument {}: expected a number, found an empty argument", index + 1);
        return Err(Failure::new(BAD, message));
    }
    // Lines that a shell has pasted in, as from "$(cat boards)", are as unclear as in a file.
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
