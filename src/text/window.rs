//! A buffer over a stream, with look-ahead.

use super::error::{Error, Excerpt, Result};
use super::utf16::Utf16;
use std::io::{self, Cursor, Read};
use std::mem;
use std::ops::Deref;

/// Large enough to make system calls rare, and small enough to stay in the cache.
pub const WINDOW_BYTES: usize = 64 << 10;

const SNIPPET_BYTES: usize = Excerpt::MAX_BYTES + 1;

/// The start of a value or token: all of any that is right, and enough of others to quote.
#[derive(Clone, Copy, Default)]
pub struct Snippet {
    bytes: [u8; SNIPPET_BYTES],
    len: usize,
}

impl Snippet {
    #[inline]
    pub fn is_full(&self) -> bool {
        self.len == SNIPPET_BYTES
    }

    #[inline]
    pub fn push(&mut self, byte: u8) {
        self.bytes[self.len] = byte;
        self.len += 1;
    }
}

impl Deref for Snippet {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.bytes[..self.len]
    }
}

pub struct Window<'a> {
    source: Box<dyn Read + 'a>,
    bytes: Box<[u8]>,
    start: usize,
    end: usize,
    /// Remembered, since a terminal would wait for a second end.
    ended: bool,
    before_waiting: &'a dyn Fn() -> Result<()>,
}

impl<'a> Window<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Self {
            source: Box::new(source),
            bytes: vec![0; WINDOW_BYTES].into(),
            start: 0,
            end: 0,
            ended: false,
            before_waiting: &|| Ok(()),
        }
    }

    /// Calls `hook` before each read, any of which may block.
    pub fn before_waiting(mut self, hook: &'a dyn Fn() -> Result<()>) -> Self {
        self.before_waiting = hook;
        self
    }

    #[inline]
    pub fn buffered(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    #[inline]
    pub fn consume(&mut self, count: usize) {
        self.start += count;
    }

    /// The byte `offset` places ahead, or `None` past the end of the stream.
    #[inline]
    pub fn peek(&mut self, offset: usize) -> Result<Option<u8>> {
        if self.start + offset >= self.end && !self.read_until(offset)? {
            return Ok(None);
        }
        Ok(Some(self.bytes[self.start + offset]))
    }

    /// Consumes bytes while they are `wanted`, but only those at hand. It may stop at any point.
    #[inline(always)]
    pub fn snippet(&mut self, wanted: impl Fn(u8) -> bool) -> Snippet {
        let Some(&bytes) = self.buffered().first_chunk() else {
            return Snippet::default();
        };
        let len = self.buffered()[..SNIPPET_BYTES]
            .iter()
            .take_while(|&&byte| wanted(byte))
            .count();
        self.consume(len);
        Snippet { bytes, len }
    }

    /// Whether `expected` comes next. It waits for no byte after the first that differs.
    pub fn starts_with(&mut self, expected: &[u8]) -> Result<bool> {
        for (offset, &byte) in expected.iter().enumerate() {
            if self.peek(offset)? != Some(byte) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Consumes `expected` if it comes next.
    pub fn skip(&mut self, expected: &[u8]) -> Result<bool> {
        let is_next = self.starts_with(expected)?;
        if is_next {
            self.consume(expected.len());
        }
        Ok(is_next)
    }

    /// Yields the rest of the stream, which is UTF-16, as UTF-8.
    pub fn decode_utf16(&mut self, unit: fn([u8; 2]) -> u16) {
        let unread = Cursor::new(self.buffered().to_vec());
        let source = mem::replace(&mut self.source, Box::new(io::empty()));
        self.source = Box::new(Utf16::new(unread.chain(source), unit));
        self.start = self.end;
    }

    #[cold]
    fn read_until(&mut self, offset: usize) -> Result<bool> {
        self.bytes.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        while self.end <= offset && !self.ended {
            (self.before_waiting)()?;
            match self.source.read(&mut self.bytes[self.end..]) {
                Ok(0) => self.ended = true,
                Ok(count) => self.end += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(Error::Read(error)),
            }
        }
        Ok(self.end > offset)
    }
}
