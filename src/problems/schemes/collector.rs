//! Gathers the dice's classes into batches, and has each batch sorted into the groups.
//!
//! Sorting, with its page faults, takes as long as reading. So once an input proves large, a
//! second thread sorts each batch while the next is read.

use super::groups::Groups;
use crate::model::DieClass;
use crate::text::{Error, Result, Run};
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Mutex, PoisonError};
use std::{hint, mem, thread};

const SMALL_BATCH: usize = 1 << 12;
const LARGE_BATCH: usize = 1 << 16;
/// A multiple of [`SMALL_BATCH`].
const DICE_BEFORE_THREAD: u64 = 1 << 18;
const WAITING_BATCHES: usize = 8;
const STACK_BYTES: usize = 256 << 10;

pub struct Collector<'a> {
    batch: Vec<u8>,
    filled: usize,
    handed_over: u64,
    sort: &'a dyn Fn(&[u8]) -> Option<()>,
    start_sorter: &'a dyn Fn() -> Option<SyncSender<Vec<u8>>>,
    sorter: Option<SyncSender<Vec<u8>>>,
}

/// The groups of the dice that `read` gives to the collector.
pub fn collect(
    may_use_thread: bool,
    read: impl FnOnce(&mut Collector) -> Result<()>,
) -> Result<Groups> {
    // `None` once memory has run out, which also frees enough of it to say so.
    let groups = Mutex::new(Some(Groups::default()));
    let sort = &|classes: &[u8]| {
        let mut groups = groups.lock().unwrap_or_else(PoisonError::into_inner);
        groups.take_if(|groups| groups.extend(classes).is_err());
        groups.as_ref().map(drop)
    };
    thread::scope(|scope| {
        let start_sorter = &|| {
            // A thread that runs out of memory while it starts aborts the program, so look first.
            hint::black_box(may_use_thread.then(|| reserved(8 * STACK_BYTES))??);
            let (sorter, batches) = mpsc::sync_channel::<Vec<u8>>(WAITING_BATCHES);
            let work = move || batches.iter().try_for_each(|batch| sort(&batch));
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            builder.spawn_scoped(scope, work).ok().map(|_| sorter)
        };
        let mut collector = Collector {
            batch: vec![0; SMALL_BATCH],
            filled: 0,
            handed_over: 0,
            sort,
            start_sorter,
            sorter: None,
        };
        read(&mut collector)?;
        collector.hand_over().ok_or(Error::OutOfMemory)
    })?;
    let groups = groups.into_inner().unwrap_or_else(PoisonError::into_inner);
    groups.ok_or(Error::OutOfMemory)
}

impl Collector<'_> {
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

    #[inline]
    fn advance(&mut self, count: usize) -> Result<()> {
        self.filled += count;
        if self.filled == self.batch.len() {
            self.hand_over().ok_or(Error::OutOfMemory)?;
        }
        Ok(())
    }

    /// `None` if memory has run out.
    fn hand_over(&mut self) -> Option<()> {
        if self.handed_over == DICE_BEFORE_THREAD {
            self.sorter = (self.start_sorter)();
        }
        let filled = mem::take(&mut self.filled);
        self.handed_over += filled as u64;
        let Some(sorter) = &self.sorter else {
            return (self.sort)(&self.batch[..filled]);
        };
        let mut batch = mem::replace(&mut self.batch, reserved(LARGE_BATCH)?);
        self.batch.resize(LARGE_BATCH, 0);
        batch.truncate(filled);
        sorter.send(batch).ok()
    }
}

fn reserved(capacity: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(capacity).ok().map(|()| bytes)
}
