//! Output that is flushed before each read of the input, so that a script can hold both pipes open.

use std::cell::RefCell;
use std::io::{self, BufWriter, Read, Write};

/// The buffer that answers are written to.
pub type Answers<W> = BufWriter<W>;

/// Runs `work` on `source` and a buffer for `out`. The buffer is flushed before each read, since a
/// read may wait, and at the end, so that a failure loses no finished answer. The error is that of
/// a failed flush, which comes before whatever `work` made of it.
pub fn answering<W: Write, T>(
    source: impl Read,
    out: W,
    work: impl FnOnce(&mut dyn Read, &RefCell<Answers<W>>) -> T,
) -> io::Result<T> {
    let out = RefCell::new(BufWriter::with_capacity(32 * 1024, out));
    let mut source = FlushBeforeRead { source, out: &out, failed_flush: None };
    let result = work(&mut source, &out);
    source.failed_flush.map_or_else(|| out.borrow_mut().flush(), Err)?;
    Ok(result)
}

struct FlushBeforeRead<'a, R, W> {
    source: R,
    out: &'a RefCell<W>,
    /// Kept here, because whoever reads sees only that the read failed.
    failed_flush: Option<io::Error>,
}

impl<R: Read, W: Write> Read for FlushBeforeRead<'_, R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Err(error) = self.out.borrow_mut().flush() {
            self.failed_flush = Some(error);
            return Err(io::ErrorKind::Other.into());
        }
        self.source.read(buffer)
    }
}
