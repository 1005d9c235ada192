//! Runs a solution on one input, whatever it does.
//!
//! The input is a file, as at a judge, so a solution may map it or leave it unread. A thread reads
//! each output, and the main thread watches for the end. A terminal's Ctrl-C does not reach the
//! solution's [`Family`], so a signal that would end us is put off until we have killed that.

use std::ffi::{OsString, c_int};
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use signal_hook::{consts, flag, low_level};

use super::family::Family;

const SIGNALS: &[c_int] = &[
    consts::SIGINT,
    consts::SIGTERM,
    #[cfg(unix)]
    consts::SIGHUP,
    #[cfg(unix)]
    consts::SIGQUIT,
];

/// The bytes that are kept of the error output.
const MOST_ERRORS: u64 = 4096;
/// The longest wait between two looks at a running solution.
const LONGEST_PAUSE: Duration = Duration::from_millis(10);
/// How long the outputs may stay open after the kill.
const GRACE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Exited(ExitStatus),
    TooSlow,
    TooMuchOutput,
    /// A process that could not be killed has kept the output open.
    OutputLeftOpen,
}

pub struct Run {
    pub end: End,
    pub output: Vec<u8>,
    /// The start of the error output.
    pub errors: Vec<u8>,
}

pub struct Solution {
    command: Command,
    family: Family,
    time_limit: Duration,
    input: File,
    /// Whether nothing is running, so that a signal can end us at once.
    idle: Arc<AtomicBool>,
    /// The signal that has been put off, or 0.
    signal: Arc<AtomicUsize>,
}

impl Solution {
    pub fn new(program: &OsString, args: &[OsString], time_limit: Duration) -> io::Result<Self> {
        let (idle, signal) = (Arc::new(AtomicBool::new(true)), Arc::default());
        for &number in SIGNALS {
            flag::register_conditional_default(number, Arc::clone(&idle))?;
            flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        let (mut command, input) = (Command::new(program), tempfile::tempfile()?);
        command.args(args).stdin(input.try_clone()?).stdout(Stdio::piped()).stderr(Stdio::piped());
        let family = Family::new(&mut command);
        Ok(Self { command, family, time_limit, input, idle, signal })
    }

    /// Runs on `input`, and stops the solution if it prints over `most_output` bytes.
    pub fn run(&mut self, input: &[u8], most_output: u64) -> io::Result<Run> {
        self.input.rewind()?;
        self.input.write_all(input)?;
        self.input.set_len(input.len() as u64)?;
        self.input.rewind()?;

        self.idle.store(false, SeqCst);
        let run = self.command.spawn().and_then(|child| self.watch(child, most_output));
        self.idle.store(true, SeqCst);
        if let signal @ 1.. = self.signal.load(SeqCst) {
            low_level::emulate_default_handler(signal as c_int)?;
        }
        run
    }

    fn watch(&self, mut child: Child, most_output: u64) -> io::Result<Run> {
        let start = Instant::now();
        let output = read(child.stdout.take(), most_output + 1, false);
        let errors = read(child.stderr.take(), MOST_ERRORS, true);
        let is_too_much = |output: &Vec<u8>| output.len() as u64 > most_output;
        let mut printed = None;
        let end = loop {
            printed = printed.or_else(|| output.as_ref().ok()?.try_recv().ok());
            if let Some(status) = child.try_wait().transpose() {
                break status.map(End::Exited);
            }
            let must_stop =
                self.signal.load(SeqCst) > 0 || printed.as_ref().is_some_and(is_too_much);
            if must_stop || start.elapsed() > self.time_limit {
                break Ok(End::TooSlow);
            }
            // So a short run is seen to end soon, and a long one is seldom looked at.
            thread::sleep((start.elapsed() / 16).min(LONGEST_PAUSE));
        };
        self.family.kill(child);
        let (end, output, errors) = (end?, output?, errors?);
        let printed = printed.or_else(|| output.recv_timeout(GRACE).ok());
        let end = match (&printed, end) {
            (Some(output), _) if is_too_much(output) => End::TooMuchOutput,
            (None, End::Exited(_)) => End::OutputLeftOpen,
            _ => end,
        };
        let errors = errors.recv_timeout(GRACE).unwrap_or_default();
        Ok(Run { end, output: printed.unwrap_or_default(), errors })
    }
}

/// Reads up to `most` bytes in a new thread, and sends them. With `drain`, it then discards the rest.
fn read(
    pipe: Option<impl Read + Send + 'static>,
    most: u64,
    drain: bool,
) -> io::Result<mpsc::Receiver<Vec<u8>>> {
    let (mut pipe, (sender, receiver)) = (pipe.ok_or(io::ErrorKind::NotFound)?, mpsc::channel());
    thread::Builder::new().spawn(move || {
        let mut bytes = Vec::new();
        pipe.by_ref().take(most).read_to_end(&mut bytes).ok();
        if sender.send(bytes).is_ok() && drain {
            io::copy(&mut pipe, &mut io::sink()).ok();
        }
    })?;
    Ok(receiver)
}
