//! Turns a file's bytes into UTF-8.

use std::io::{self, Chain, Cursor, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// `bytes` as UTF-8, given UTF-8 or UTF-16 with a byte-order mark, or UTF-8 without one.
///
/// The decoder waits for three bytes before it gives any, and a first line on an open pipe may have
/// only two. So it is used only if the first byte is not ASCII, as that of every mark is not.
pub fn decode(bytes: impl Read) -> impl Read {
    Decoder { direct: Some(bytes), started: false, decoded: None }
}

/// The bytes of the first read, and then the rest of the source.
type Rewound<R> = Chain<Cursor<Vec<u8>>, R>;

struct Decoder<R> {
    /// The source, until it moves into `decoded`.
    direct: Option<R>,
    started: bool,
    decoded: Option<Box<DecodeReaderBytes<Rewound<R>, Vec<u8>>>>,
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(source) = &mut self.direct {
            let len = source.read(buffer)?;
            if self.started || len == 0 || buffer[0].is_ascii() {
                self.started |= len > 0;
                return Ok(len);
            }
            self.decoded = self.direct.take().map(|rest| {
                let all = Cursor::new(buffer[..len].to_vec()).chain(rest);
                DecodeReaderBytesBuilder::new()
                    .utf8_passthru(true)
                    .strip_bom(true)
                    .build(all)
                    .into()
            });
        }
        self.decoded.as_mut().map_or(Ok(0), |decoded| decoded.read(buffer))
    }
}
