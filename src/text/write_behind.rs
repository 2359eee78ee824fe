//! Overlaps writing with reading and solving. `docs/performance.md` has what that gains.
//!
//! Writing is most of what the kernel does for a solver. Once the output is large, a second thread
//! takes it over. The solver stays on one thread, so order and errors cannot change.

use super::error::{Error, Result};
use super::files::Files;
use super::window::FIRST_BYTES;
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, Scope, ScopedJoinHandle};
use std::{mem, panic};

/// Below this, starting a thread costs more than it saves.
const DIRECT_BYTES: usize = 1 << 20;
// A split writes straight to the file, so this thread must not have started. The split begins within
// two buffers of the input's start, and the answers until then are shorter than their records.
const _: () = assert!(2 * FIRST_BYTES <= DIRECT_BYTES);
/// Waking the thread is expensive, so it gets about this much at a time.
const BATCH_BYTES: usize = 192 << 10;
const BATCHES: usize = 4;

/// Runs `work` with a writer to the output. An error of the last writes replaces its result.
pub fn scope(files: Files, work: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    thread::scope(|scope| {
        let mut writer = WriteBehind {
            scope,
            files,
            direct_bytes: Some(0),
            worker: None,
        };
        let worked = work(&mut writer);
        let written = writer.worker.map_or(Ok(()), Worker::finish);
        written.map_err(Error::Write).and(worked)
    })
}

struct WriteBehind<'scope, 'env> {
    scope: &'scope Scope<'scope, 'env>,
    files: Files<'env>,
    /// `None` once the thread has been tried.
    direct_bytes: Option<usize>,
    worker: Option<Worker<'scope>>,
}

impl Write for WriteBehind<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let is_large = |written: &mut usize| *written >= DIRECT_BYTES;
        if self.direct_bytes.take_if(is_large).is_some() {
            self.worker = Worker::start(self.scope, self.files);
        }
        self.direct_bytes = self.direct_bytes.map(|written| written + bytes.len());
        match &mut self.worker {
            Some(worker) => worker.push(bytes).map(|()| bytes.len()),
            None => self.files.output.write(bytes),
        }
    }

    /// Nothing to do: when the input is a pipe, every write goes to the thread at once.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The writing thread, and the batches that go to it full and come back empty.
struct Worker<'scope> {
    batch: Vec<u8>,
    /// How full a batch must be before it goes.
    least_bytes: usize,
    full: Sender<Vec<u8>>,
    empty: Receiver<Vec<u8>>,
    thread: ScopedJoinHandle<'scope, io::Result<()>>,
}

impl<'scope> Worker<'scope> {
    fn start(scope: &'scope Scope<'scope, '_>, mut files: Files<'scope>) -> Option<Self> {
        let builder = files.second_thread()?;
        let (full, to_write) = mpsc::channel::<Vec<u8>>();
        let (written, empty) = mpsc::channel();
        let new_batch = || Vec::with_capacity(2 * BATCH_BYTES);
        for _ in 1..BATCHES {
            written.send(new_batch()).ok()?;
        }
        let work = move || {
            to_write.iter().try_for_each(|mut batch| {
                files.output.write_all(&batch)?;
                batch.clear();
                // Nobody takes the last batches back.
                let _ = written.send(batch);
                Ok(())
            })
        };
        let thread = builder.spawn_scoped(scope, work).ok()?;
        // Whoever writes to a pipe may wait for an answer before sending more.
        let is_file = files.input_bytes().is_some();
        let least_bytes = if is_file { BATCH_BYTES } else { 0 };
        Some(Self {
            batch: new_batch(),
            least_bytes,
            full,
            empty,
            thread,
        })
    }

    fn push(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.batch.extend_from_slice(bytes);
        if self.batch.len() >= self.least_bytes {
            let sent = self.full.send(mem::take(&mut self.batch)).ok();
            // `finish` returns the thread's own error, which replaces this one.
            let empty = sent.and_then(|()| self.empty.recv().ok());
            self.batch = empty.ok_or(io::ErrorKind::Other)?;
        }
        Ok(())
    }

    fn finish(self) -> io::Result<()> {
        // If this fails, the thread has ended with an error.
        let _ = self.full.send(self.batch);
        drop(self.full);
        let joined = self.thread.join();
        joined.unwrap_or_else(|panic| panic::resume_unwind(panic))
    }
}
