//! Reads what a program prints while it runs.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// How much of standard error is kept. Java names an error first, and then up to 1,024 calls.
const STDERR_BYTES: usize = 256 << 10;
/// How long to wait for a pipe to close, in case a process that could not be killed holds it.
const TIMEOUT: Duration = Duration::from_secs(5);

/// A thread that reads a pipe.
pub struct Drain<T> {
    thread: JoinHandle<()>,
    /// Unlike the thread's handle, this can wait with a timeout.
    result: Receiver<io::Result<T>>,
}

impl<T: Default + Send + 'static> Drain<T> {
    /// Also returns the end of the pipe for the program to write to.
    pub fn start(
        read: impl FnOnce(PipeReader) -> io::Result<T> + Send + 'static,
    ) -> io::Result<(Self, PipeWriter)> {
        let (reader, writer) = io::pipe()?;
        let (sender, result) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || drop(sender.send(read(reader))))?;
        Ok((Self { thread, result }, writer))
    }

    /// Gives up if the pipe stays open.
    pub fn finish(self) -> io::Result<T> {
        let Ok(result) = self.result.recv_timeout(TIMEOUT) else {
            return Ok(T::default());
        };
        // glibc reserves 64 MiB for each live thread, which adds up under a limit on memory.
        let _ = self.thread.join();
        result
    }
}

/// Copies one byte past the limit, to show that it was passed, and discards the rest.
pub fn copy_to_limit(mut pipe: PipeReader, mut file: File, limit: u64) -> io::Result<u64> {
    io::copy(&mut pipe.by_ref().take(limit + 1), &mut file)?;
    io::copy(&mut pipe, &mut io::sink())
}

pub fn tail(mut pipe: PipeReader) -> io::Result<Vec<u8>> {
    let mut tail = Vec::new();
    let mut read_more = |tail: &mut _| pipe.by_ref().take(STDERR_BYTES as u64).read_to_end(tail);
    while read_more(&mut tail)? > 0 {
        tail.drain(..tail.len().saturating_sub(STDERR_BYTES));
    }
    Ok(tail)
}
