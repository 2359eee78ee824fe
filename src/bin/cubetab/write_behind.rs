//! Overlaps writing with reading and solving.
//!
//! Writing is most of what the kernel does for a solver. Once the output is large, a second
//! thread takes it over. The solver stays on one thread, so order and errors cannot change.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::mem;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope, ScopedJoinHandle};

/// Below this, starting a thread costs more than it saves.
const DIRECT_BYTES: usize = 1 << 20;
/// How far the solver may run ahead of the batch that is being written.
const BACKLOG_BYTES: usize = 512 << 10;
const STACK_BYTES: usize = 256 << 10;

/// Runs `work`, which reads `input`, with a writer to `file`. Returns its result, and that of the
/// last writes.
pub fn scope<T>(
    input: &File,
    file: &File,
    work: impl FnOnce(&mut dyn Write) -> T,
) -> (T, io::Result<()>) {
    let queue = Queue::default();
    thread::scope(|scope| {
        let start = || spawn(scope, &queue, input, file);
        let mut writer = Writer {
            file,
            queue: &queue,
            direct_bytes: 0,
            start: Some(&start),
            helper: None,
        };
        let result = work(&mut writer);
        let helper = writer.helper.take();
        drop(writer);
        let joined = helper.map_or(Ok(Ok(())), ScopedJoinHandle::join);
        (
            result,
            joined.unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        )
    })
}

type Helper<'scope> = ScopedJoinHandle<'scope, io::Result<()>>;

/// `None` at a terminal, or if there is no second core, no memory or no thread to be had.
fn spawn<'scope>(
    scope: &'scope Scope<'scope, '_>,
    queue: &'scope Queue,
    input: &File,
    file: &'scope File,
) -> Option<Helper<'scope>> {
    if input.is_terminal() || file.is_terminal() {
        return None;
    }
    // Waking the thread is expensive, so let answers pile up first. That is safe only with a
    // regular file as input, since nobody is then waiting for an answer before they send more.
    if input.metadata().is_ok_and(|input| input.is_file()) {
        queue.lock().wake_at = BACKLOG_BYTES / 2;
    }
    let reserved = |bytes: usize| {
        let mut buffer = Vec::<u8>::new();
        buffer.try_reserve_exact(bytes).ok().map(|()| buffer)
    };
    let batch = reserved(BACKLOG_BYTES)?;
    queue.lock().backlog = reserved(BACKLOG_BYTES)?;
    // A thread that runs out of memory while it starts aborts the program, so test for that.
    drop(std::hint::black_box(reserved(8 * STACK_BYTES)?));
    thread::available_parallelism()
        .ok()
        .filter(|cores| cores.get() > 1)?;
    let builder = thread::Builder::new().stack_size(STACK_BYTES);
    builder
        .spawn_scoped(scope, move || queue.drain(file, batch))
        .ok()
}

struct Writer<'a, 'scope> {
    file: &'a File,
    queue: &'a Queue,
    direct_bytes: usize,
    start: Option<&'a dyn Fn() -> Option<Helper<'scope>>>,
    helper: Option<Helper<'scope>>,
}

impl Write for Writer<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(start) = self.start.take_if(|_| self.direct_bytes >= DIRECT_BYTES) {
            self.helper = start();
        }
        if self.helper.is_some() {
            return self.queue.push(bytes);
        }
        self.direct_bytes = self.direct_bytes.saturating_add(bytes.len());
        self.file.write(bytes)
    }

    /// The thread has already been woken for anything that a reader could be waiting for.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Writer<'_, '_> {
    fn drop(&mut self) {
        self.queue.close();
    }
}

#[derive(Default)]
struct Queue {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    backlog: Vec<u8>,
    wake_at: usize,
    is_closed: bool,
}

impl Queue {
    fn push(&self, bytes: &[u8]) -> io::Result<usize> {
        let mut state = self.wait_until(|state| state.backlog.len() < BACKLOG_BYTES);
        if state.is_closed {
            // `scope` reports the helper's own error in place of this one.
            return Err(io::Error::other("an earlier write failed"));
        }
        let count = bytes.len().min(BACKLOG_BYTES - state.backlog.len());
        state.backlog.extend_from_slice(&bytes[..count]);
        if state.backlog.len() >= state.wake_at {
            drop(state);
            self.changed.notify_one();
        }
        Ok(count)
    }

    /// Takes the whole backlog each time, so that a slow file gets few, large writes.
    fn drain(&self, mut file: &File, mut batch: Vec<u8>) -> io::Result<()> {
        loop {
            let mut state = self.wait_until(|state| !state.backlog.is_empty());
            mem::swap(&mut state.backlog, &mut batch);
            drop(state);
            self.changed.notify_one();
            if batch.is_empty() {
                return Ok(());
            }
            file.write_all(&batch).inspect_err(|_| self.close())?;
            batch.clear();
        }
    }

    fn close(&self) {
        self.lock().is_closed = true;
        self.changed.notify_one();
    }

    /// Also returns once the queue is closed.
    fn wait_until(&self, is_ready: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        let waited = self
            .changed
            .wait_while(self.lock(), |s| !s.is_closed && !is_ready(s));
        waited.unwrap_or_else(PoisonError::into_inner)
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
