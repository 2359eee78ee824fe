//! Gathers the dice's classes into batches, and has each batch sorted into the groups.
//!
//! Sorting, with its page faults, takes as long as reading. So once an input proves large, each
//! batch is sorted on a thread of its own while the next is read.

use super::groups::Groups;
use crate::DieClass;
use crate::error::{Error, Result};
use crate::input::Run;
use std::collections::TryReserveError;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::{hint, mem, panic};

const SMALL_BATCH: usize = 1 << 12;
/// Also how many dice make an input large.
const LARGE_BATCH: usize = 1 << 18;
const STACK_BYTES: usize = 256 << 10;

pub struct Collector {
    batch: Vec<u8>,
    filled: usize,
    handed_over: u64,
    may_use_threads: bool,
    sorter: Arc<Mutex<Sorter>>,
    sorting: Option<JoinHandle<Result<(), TryReserveError>>>,
}

#[derive(Default)]
struct Sorter {
    groups: Groups,
    batch: Vec<u8>,
}

impl Collector {
    pub fn new(may_use_threads: bool) -> Self {
        Self {
            batch: vec![0; SMALL_BATCH],
            filled: 0,
            handed_over: 0,
            may_use_threads,
            sorter: Arc::default(),
            sorting: None,
        }
    }

    #[inline]
    pub fn len(&self) -> u64 {
        self.handed_over + self.filled as u64
    }

    #[inline]
    pub fn push(&mut self, class: DieClass) -> Result<()> {
        self.batch[self.filled] = class.number();
        self.advance(1)
    }

    /// Lends `classify` room for at most `allowed` classes, and keeps one for each line it took.
    #[inline]
    pub fn extend(&mut self, allowed: u64, classify: impl FnOnce(&mut [u8]) -> Run) -> Result<Run> {
        let room = allowed.min((self.batch.len() - self.filled) as u64) as usize;
        let run = classify(&mut self.batch[self.filled..][..room]);
        self.advance(run.lines).map(|()| run)
    }

    pub fn finish(mut self) -> Result<Groups> {
        self.wait().map_err(|_| Error::OutOfMemory)?;
        let mut groups = mem::take(&mut lock(&self.sorter).groups);
        groups
            .extend(&self.batch[..self.filled])
            .map_err(|_| Error::OutOfMemory)?;
        Ok(groups)
    }

    #[inline]
    fn advance(&mut self, count: usize) -> Result<()> {
        self.filled += count;
        if self.filled == self.batch.len() {
            self.hand_over().map_err(|_| Error::OutOfMemory)?;
        }
        Ok(())
    }

    fn hand_over(&mut self) -> Result<(), TryReserveError> {
        self.wait()?;
        self.handed_over += mem::take(&mut self.filled) as u64;
        let is_large = self.may_use_threads && self.handed_over >= LARGE_BATCH as u64;
        mem::swap(&mut lock(&self.sorter).batch, &mut self.batch);
        let len = if is_large { LARGE_BATCH } else { SMALL_BATCH };
        self.batch.try_reserve_exact(len - self.batch.len())?;
        self.batch.resize(len, 0);

        let sorter = Arc::clone(&self.sorter);
        let sort = move || {
            let sorter = &mut *lock(&sorter);
            sorter.groups.extend(&sorter.batch)
        };
        // A thread that runs out of memory while it starts aborts the program, so look first.
        if is_large
            && hint::black_box(Vec::<u8>::new())
                .try_reserve(8 * STACK_BYTES)
                .is_ok()
        {
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            self.sorting = builder.spawn(sort.clone()).ok();
        }
        if self.sorting.is_some() {
            Ok(())
        } else {
            sort()
        }
    }

    fn wait(&mut self) -> Result<(), TryReserveError> {
        let joined = self.sorting.take().map_or(Ok(Ok(())), JoinHandle::join);
        joined.unwrap_or_else(|panic| panic::resume_unwind(panic))
    }
}

impl Drop for Collector {
    /// No thread outlives the call that started it, even after an error.
    fn drop(&mut self) {
        let _ = self.wait();
    }
}

fn lock(sorter: &Mutex<Sorter>) -> MutexGuard<'_, Sorter> {
    sorter.lock().unwrap_or_else(PoisonError::into_inner)
}
