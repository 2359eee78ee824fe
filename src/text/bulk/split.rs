//! Splits a run that goes on through a large file between two threads.
//!
//! Each thread reads a part of the file by its position and works on it, so those bytes stay in one
//! core's cache. The results are handed on in the order of the parts. The first part in which the run
//! ends is the last that counts, whatever ended it: another spelling, a bad record, a failed read or
//! the end of the file. The reader goes on from there, so it alone finds errors.

use super::run::{OVERHANG, Run};
use crate::text::error::{Error, Result};
use crate::text::files::Files;
use crate::text::writer::Writer;
use std::io::{self, Seek, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Condvar, Mutex};
use std::thread;

/// Smaller parts make the threads wait for each other more, and larger ones need more memory.
const PART_BYTES: usize = 512 << 10;
/// Below this, starting a thread costs more than it saves.
const LEAST_BYTES: u64 = 6 << 20;

/// Writes the results for the first records of a run, and returns how many records that was.
pub trait Work: Fn(Run, &Writer) -> Result<usize> + Sync {}
impl<T: Fn(Run, &Writer) -> Result<usize> + Sync> Work for T {}

/// Writes the answers to `run`, and to its rest in the file. Returns how many records there were.
pub fn answer(run: Run, output: &Writer, work: impl Work) -> Result<usize> {
    let taken = work(run, output)?;
    // A pipe keeps its writer waiting, so there it is better that one thread only writes.
    let writes_a_file = |rest: &Rest| rest.files.output_is_file();
    let Some(rest) = Rest::after(run, taken).filter(writes_a_file) else {
        return Ok(taken);
    };
    output.flush()?;
    let mut file = rest.files.output;
    let write = |answers: &[u8]| file.write_all(answers).map_err(Error::Write);
    Ok(taken + rest.take(u64::MAX, work, write)?)
}

/// The part of a run that the reader has not read yet.
pub struct Rest<'a> {
    run: Run<'a>,
    files: Files<'a>,
    /// Where its first record is in the input file.
    start: u64,
    builder: thread::Builder,
}

/// What the threads share. Only the one with the `next` part may use it.
struct Results<F> {
    next: u64,
    hand_on: F,
    /// How many records have been handed on.
    handed_on: usize,
    error: Option<Error>,
    has_ended: bool,
}

impl<'a> Rest<'a> {
    /// `None` unless the `taken` records of `run` reach the end of the reader's buffer, and much of
    /// the file is left.
    #[inline]
    pub fn after(run: Run<'a>, taken: usize) -> Option<Self> {
        let mut files = run.files?;
        let buffered = run.buffered();
        let left = buffered.len() - taken * run.width();
        if left >= run.width() {
            return None;
        }
        let size = files.input_bytes()?;
        let position = files.input.stream_position().ok()?;
        if size.saturating_sub(position) < LEAST_BYTES {
            return None;
        }
        // The reader sees other bytes than the file has if it decodes UTF-16.
        let mut in_file = vec![0; buffered.len()];
        let buffer_start = position.checked_sub(buffered.len() as u64)?;
        read_at(files, &mut in_file, buffer_start).ok()?;
        (in_file == buffered).then_some(Self {
            run,
            files,
            start: position - left as u64,
            builder: files.second_thread()?,
        })
    }

    /// Does `work` on up to `most` records, and gives what it writes to `hand_on`. Returns how many
    /// records there were.
    pub fn take(
        self,
        most: u64,
        work: impl Work,
        hand_on: impl FnMut(&[u8]) -> Result<()> + Send,
    ) -> Result<usize> {
        let Self {
            run,
            files,
            start,
            builder,
        } = self;
        // The count must fit its type on a 32-bit system too.
        let most = most.min(isize::MAX as u64);
        let part_len = PART_BYTES / run.width();
        let part_bytes = part_len * run.width();
        let claimed = AtomicU64::new(0);
        let turn = Condvar::new();
        let results = Mutex::new(Results {
            next: 0,
            hand_on,
            handed_on: 0,
            error: None,
            has_ended: false,
        });

        let take_parts = || {
            let mut text = vec![0; part_bytes + OVERHANG];
            let mut written = Vec::new();
            loop {
                let part = claimed.fetch_add(1, Ordering::Relaxed);
                let position = start + part * part_bytes as u64;
                // The reader meets a failed read again, and reports it.
                let read = read_at(files, &mut text[..part_bytes], position).unwrap_or(0);
                let left = most.saturating_sub(part * part_len as u64);
                let run = run.over(&text[..read + OVERHANG]).at_most(left);
                written.clear();
                let taken = Writer::scope(&mut written, |output| work(run, output));

                let locked = results.lock().expect("no thread panics");
                let is_waiting = |results: &mut Results<_>| results.next < part;
                let mut results = turn
                    .wait_while(locked, is_waiting)
                    .expect("no thread panics");
                results.add(&written, taken, part_len);
                turn.notify_one();
                if results.has_ended {
                    break;
                }
            }
        };
        thread::scope(|scope| {
            // If the thread does not start, this one takes every part.
            let _ = builder.spawn_scoped(scope, take_parts);
            take_parts();
        });
        let results = results.into_inner().expect("no thread panics");
        results.error.map_or(Ok(results.handed_on), Err)
    }
}

impl<F: FnMut(&[u8]) -> Result<()>> Results<F> {
    /// Adds the next part, of which `taken` records gave the bytes `written`.
    fn add(&mut self, written: &[u8], taken: Result<usize>, part_len: usize) {
        self.next += 1;
        if self.has_ended {
            return;
        }
        match taken.and_then(|count| (self.hand_on)(written).map(|()| count)) {
            Ok(count) => {
                self.handed_on += count;
                self.has_ended = count < part_len;
            }
            Err(error) => {
                self.error = Some(error);
                self.has_ended = true;
            }
        }
    }
}

#[cfg(unix)]
fn read_at(files: Files, buffer: &mut [u8], position: u64) -> io::Result<usize> {
    std::os::unix::fs::FileExt::read_at(files.input, buffer, position)
}

/// Elsewhere, reading at a position would move the reader's.
#[cfg(not(unix))]
fn read_at(_: Files, _: &mut [u8], _: u64) -> io::Result<usize> {
    Err(io::ErrorKind::Unsupported.into())
}
