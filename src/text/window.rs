//! A buffer over a stream, with look-ahead.

use super::bulk::run::OVERHANG;
use super::error::{Error, Result};
use super::files::Files;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, Read, Seek};
use std::mem;

/// The buffer starts small, so that a short input causes few page faults. It grows once the input
/// proves long, to save system calls. Both sizes fit in the cache.
pub(super) const FIRST_BYTES: usize = 32 << 10;
const LATER_BYTES: usize = 192 << 10;
const GROW_AFTER: u64 = 2 << 20;
/// How many consumed bytes stay at the buffer's start. A large buffer starts 16 bytes into a page,
/// and AMD's cores copy whole pages to such a place more slowly. This moves the reads past it,
/// to the start of a cache line.
const KEPT_BYTES: usize = 256 - 16;

pub struct Window<'a> {
    source: Box<dyn Read + 'a>,
    bytes: Vec<u8>,
    start: usize,
    end: usize,
    /// How many bytes of the stream come before the buffer.
    dropped: u64,
    before_waiting: &'a dyn Fn() -> Result<()>,
    /// The files of the source and of the output, if they are known.
    files: Option<Files<'a>>,
}

impl<'a> Window<'a> {
    /// The bytes of `source`, as they are.
    pub fn raw(source: &'a mut dyn Read) -> Self {
        Self::new(Source::new(source))
    }

    /// The text of `source`.
    pub fn decoded(source: &'a mut dyn Read) -> Self {
        Self::new(decoder(Source::new(source)))
    }

    fn new(source: impl Read + 'a) -> Self {
        Self {
            source: Box::new(source),
            bytes: vec![0; FIRST_BYTES + OVERHANG],
            start: 0,
            end: 0,
            dropped: 0,
            before_waiting: &|| Ok(()),
            files: None,
        }
    }

    /// Calls `hook` before each read, since any read may block.
    pub fn before_waiting(mut self, hook: &'a dyn Fn() -> Result<()>) -> Self {
        self.before_waiting = hook;
        self
    }

    pub fn with_files(self, files: Option<Files<'a>>) -> Self {
        Self { files, ..self }
    }

    /// The files, but only near the start. So a split is tried once, and is over before there is
    /// enough output for a thread to write it.
    #[inline]
    pub fn files_to_split(&self) -> Option<Files<'a>> {
        self.files.filter(|_| self.offset() < FIRST_BYTES as u64)
    }

    /// How many bytes have been consumed.
    #[inline]
    pub fn offset(&self) -> u64 {
        self.dropped + self.start as u64
    }

    #[inline]
    pub fn buffered(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    /// The buffered bytes from an earlier offset, and then [`OVERHANG`] bytes of anything. `None`
    /// if they have been dropped.
    #[inline]
    pub fn since(&self, offset: u64) -> Option<&[u8]> {
        Some(&self.bytes[offset.checked_sub(self.dropped)? as usize..self.end + OVERHANG])
    }

    /// Consumes bytes that have been peeked at, and returns them.
    #[inline(always)]
    pub fn take(&mut self, count: usize) -> &[u8] {
        self.start += count;
        &self.bytes[self.start - count..self.start]
    }

    #[inline(always)]
    pub fn consume(&mut self, count: usize) {
        self.start += count;
    }

    /// Consumes bytes that are buffered, or that a split has read from the file.
    #[inline]
    pub fn skip(&mut self, count: u64) -> Result<()> {
        let unread = count.saturating_sub(self.buffered().len() as u64);
        self.consume((count - unread) as usize);
        if let Some(Files { mut input, .. }) = self.files.filter(|_| unread > 0) {
            input.seek_relative(unread as i64).map_err(Error::Read)?;
            self.dropped += self.end as u64 + unread;
            self.start = 0;
            self.end = 0;
        }
        Ok(())
    }

    /// The byte `ahead` places on, or `None` past the end of the stream.
    #[inline(always)]
    pub fn peek(&mut self, ahead: usize) -> Result<Option<u8>> {
        if self.start + ahead >= self.end && !self.read_until(ahead)? {
            return Ok(None);
        }
        Ok(Some(self.bytes[self.start + ahead]))
    }

    /// Whether `expected` comes `ahead` places on. It waits for no byte after one that differs.
    pub fn has(&mut self, ahead: usize, expected: &str) -> Result<bool> {
        for (ahead, byte) in (ahead..).zip(expected.bytes()) {
            if self.peek(ahead)? != Some(byte) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    #[cold]
    fn read_until(&mut self, ahead: usize) -> Result<bool> {
        let dropping = self.start.saturating_sub(KEPT_BYTES);
        self.bytes.copy_within(dropping..self.end, 0);
        self.dropped += dropping as u64;
        self.start -= dropping;
        self.end -= dropping;
        let capacity = match self.dropped {
            ..GROW_AFTER => FIRST_BYTES,
            _ => LATER_BYTES,
        };
        self.bytes.resize(capacity + OVERHANG, 0);
        while self.end <= self.start + ahead {
            (self.before_waiting)()?;
            match self.source.read(&mut self.bytes[self.end..capacity]) {
                Ok(0) => return Ok(false),
                Ok(count) => self.end += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(Error::Read(error)),
            }
        }
        Ok(true)
    }
}

/// Reads `source` without its byte-order mark, and in UTF-8 if that says UTF-16.
pub fn decoder(source: impl Read) -> impl Read {
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.utf8_passthru(true).strip_bom(true).build(source)
}

/// Remembers the end of input, and keeps the check for a byte-order mark from blocking.
struct Source<'a> {
    stream: &'a mut dyn Read,
    /// A terminal that is read again after its end waits for a second one.
    has_ended: bool,
    /// The decoder starts by asking for three bytes. If the first line is shorter, one empty read
    /// makes it go on with that line rather than wait for the next.
    is_short_line: bool,
}

impl<'a> Source<'a> {
    fn new(stream: &'a mut dyn Read) -> Self {
        Self {
            stream,
            has_ended: false,
            is_short_line: false,
        }
    }
}

impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.has_ended || mem::take(&mut self.is_short_line) {
            return Ok(0);
        }
        let count = self.stream.read(buffer)?;
        self.has_ended = count == 0;
        self.is_short_line =
            buffer.len() <= 3 && count < buffer.len() && buffer[..count].ends_with(b"\n");
        Ok(count)
    }
}
