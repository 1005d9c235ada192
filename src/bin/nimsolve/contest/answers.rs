//! Output that goes out before any wait for input, so that a script can hold both pipes open.

use std::cell::RefCell;
use std::io::{self, BufWriter, Read, Write};

/// The buffer that answers are written to.
pub type Answers<W> = BufWriter<W>;

/// Where input comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Feed {
    /// A regular file, which never makes us wait.
    File,
    /// A pipe, or anything else whose next read may wait.
    Pipe,
    /// A person, who should not have to type an end of file.
    Terminal,
}

/// Runs `work` on `source` and a buffer for `out`. The buffer is flushed before each read that may
/// wait. Returns what `work` did, and the bytes that have not gone out. The error is that of a
/// failed flush, which comes before whatever `work` made of it.
pub fn answering<W: Write, T>(
    source: impl Read,
    feed: Feed,
    out: W,
    work: impl FnOnce(&mut dyn Read, &RefCell<Answers<W>>) -> T,
) -> io::Result<(T, Vec<u8>)> {
    let out = RefCell::new(BufWriter::with_capacity(32 * 1024, out));
    let mut source = FlushBeforeWait { source, feed, out: &out, failed_flush: None };
    let result = work(&mut source, &out);
    source.failed_flush.map_or(Ok(()), Err)?;
    Ok((result, out.into_inner().into_parts().1.unwrap_or_default()))
}

struct FlushBeforeWait<'a, R, W> {
    source: R,
    feed: Feed,
    out: &'a RefCell<W>,
    /// Kept here, because whoever reads sees only that the read failed.
    failed_flush: Option<io::Error>,
}

impl<R: Read, W: Write> Read for FlushBeforeWait<'_, R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.feed != Feed::File
            && let Err(error) = self.out.borrow_mut().flush()
        {
            self.failed_flush = Some(error);
            return Err(io::ErrorKind::Other.into());
        }
        self.source.read(buffer)
    }
}
