//! Overlaps writing with reading and solving. `docs/performance.md` has what that gains.
//!
//! Writing is most of what the kernel does for a solver. Once the output is large, a second thread
//! takes it over. The solver stays on one thread, so order and errors cannot change.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, Scope, ScopedJoinHandle};
use std::{hint, mem, panic};

/// Below this, starting a thread costs more than it saves.
const DIRECT_BYTES: usize = 1 << 20;
/// Waking the thread is expensive, so it gets about this much at a time.
const BATCH_BYTES: usize = 192 << 10;
const BATCHES: usize = 4;
const STACK_BYTES: usize = 256 << 10;

/// Runs `work`, which reads `input`, with a writer to `file`. Returns its result, and that of the
/// last writes.
pub fn scope<T>(
    input: &File,
    file: &File,
    work: impl FnOnce(&mut dyn Write) -> T,
) -> (T, io::Result<()>) {
    thread::scope(|scope| {
        let mut writer = WriteBehind {
            scope,
            input,
            file,
            direct_bytes: Some(0),
            worker: None,
        };
        let worked = work(&mut writer);
        (worked, writer.worker.map_or(Ok(()), Worker::finish))
    })
}

struct WriteBehind<'scope, 'env> {
    scope: &'scope Scope<'scope, 'env>,
    input: &'env File,
    file: &'env File,
    /// `None` once the thread has been tried.
    direct_bytes: Option<usize>,
    worker: Option<Worker<'scope>>,
}

impl Write for WriteBehind<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let is_large = |written: &mut usize| *written >= DIRECT_BYTES;
        if self.direct_bytes.take_if(is_large).is_some() {
            self.worker = Worker::start(self.scope, self.input, self.file);
        }
        self.direct_bytes = self.direct_bytes.map(|written| written + bytes.len());
        match &mut self.worker {
            Some(worker) => worker.push(bytes).map(|()| bytes.len()),
            None => self.file.write(bytes),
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
    /// `None` at a terminal, or without a second core, memory or a thread.
    fn start(
        scope: &'scope Scope<'scope, '_>,
        input: &File,
        mut file: &'scope File,
    ) -> Option<Self> {
        // Running out of memory below would abort the program, so test for plenty first.
        let room = hint::black_box(&mut Vec::<u8>::new()).try_reserve(16 * STACK_BYTES);
        let has_core = || thread::available_parallelism().is_ok_and(|cores| cores.get() > 1);
        if room.is_err() || input.is_terminal() || file.is_terminal() || !has_core() {
            return None;
        }
        let (full, to_write) = mpsc::channel::<Vec<u8>>();
        let (written, empty) = mpsc::channel();
        let new_batch = || Vec::with_capacity(2 * BATCH_BYTES);
        for _ in 1..BATCHES {
            written.send(new_batch()).ok()?;
        }
        let work = move || {
            to_write.iter().try_for_each(|mut batch| {
                file.write_all(&batch)?;
                batch.clear();
                // Nobody takes the last batches back.
                let _ = written.send(batch);
                Ok(())
            })
        };
        let builder = thread::Builder::new().stack_size(STACK_BYTES);
        let thread = builder.spawn_scoped(scope, work).ok()?;
        // Whoever writes to a pipe may wait for an answer before sending more.
        let is_file = input.metadata().is_ok_and(|input| input.is_file());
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
