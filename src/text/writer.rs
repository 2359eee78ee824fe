//! A write buffer that fast paths fill in place.

use super::error::{Error, Result};
use std::cell::RefCell;
use std::io::Write;

const CAPACITY: usize = 64 << 10;

/// The solver writes to it and the reader flushes it before waiting, so both share it.
pub struct Writer<'a>(RefCell<Buffer<'a>>);

struct Buffer<'a> {
    sink: &'a mut dyn Write,
    bytes: Box<[u8]>,
    len: usize,
}

impl<'a> Writer<'a> {
    /// Runs `work`, and flushes what it wrote even if it failed.
    pub fn scope<T>(sink: &'a mut dyn Write, work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        let bytes = vec![0; CAPACITY].into();
        let output = Self(RefCell::new(Buffer {
            sink,
            bytes,
            len: 0,
        }));
        let result = work(&output);
        output.flush().and(result)
    }

    #[inline]
    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        self.fill(bytes.len(), |room| {
            room[..bytes.len()].copy_from_slice(bytes);
            bytes.len()
        })
    }

    #[inline(always)]
    pub fn line(&self, bytes: &[u8]) -> Result<()> {
        self.fill(bytes.len() + 1, |room| {
            room[..bytes.len()].copy_from_slice(bytes);
            room[bytes.len()] = b'\n';
            bytes.len() + 1
        })
    }

    /// Calls `write` with at least `least` bytes of room. It returns how many it filled.
    #[inline(always)]
    pub fn fill(&self, least: usize, write: impl FnOnce(&mut [u8]) -> usize) -> Result<()> {
        let buffer = &mut *self.0.borrow_mut();
        if CAPACITY - buffer.len < least {
            buffer.flush()?;
        }
        buffer.len += write(&mut buffer.bytes[buffer.len..]);
        Ok(())
    }

    pub fn flush(&self) -> Result<()> {
        self.0.borrow_mut().flush()
    }
}

impl Buffer<'_> {
    fn flush(&mut self) -> Result<()> {
        // Emptied first, so that a write that failed halfway is not repeated.
        let pending = &self.bytes[..std::mem::take(&mut self.len)];
        if pending.is_empty() {
            return Ok(());
        }
        self.sink.write_all(pending).map_err(Error::Write)?;
        self.sink.flush().map_err(Error::Write)
    }
}
