//! An input and an output. If they are files, a second thread can share the work.

use std::fs::File;
use std::hint;
use std::io::{IsTerminal, Read, Write};
use std::thread;

const STACK_BYTES: usize = 1 << 20;
/// More than the second thread's stack and buffers need.
const ROOM_BYTES: usize = 4 << 20;

/// What a solver reads and writes.
pub enum Streams<'a> {
    Any(&'a mut dyn Read, &'a mut dyn Write),
    Files(Files<'a>),
}

#[derive(Clone, Copy)]
pub struct Files<'a> {
    pub input: &'a File,
    pub output: &'a File,
}

impl Files<'_> {
    /// `None` at a terminal, or without a second core or the memory for a thread.
    pub fn second_thread(self) -> Option<thread::Builder> {
        // Running out of memory later would abort the program, so test for plenty first.
        let mut probe = Vec::<u8>::new();
        let room = hint::black_box(&mut probe).try_reserve(ROOM_BYTES);
        // Freeing a large block would make glibc keep smaller ones in its heap, where they grow by
        // being copied. That costs `schemes` half as much memory again.
        probe.shrink_to(1);
        let has_terminal = self.input.is_terminal() || self.output.is_terminal();
        let has_core = || thread::available_parallelism().is_ok_and(|cores| cores.get() > 1);
        let can_start = room.is_ok() && !has_terminal && has_core();
        can_start.then(|| thread::Builder::new().stack_size(STACK_BYTES))
    }

    pub fn output_is_file(self) -> bool {
        let metadata = self.output.metadata();
        metadata.is_ok_and(|metadata| metadata.is_file())
    }

    /// The size of the input, unless it is a pipe or the like.
    pub fn input_bytes(self) -> Option<u64> {
        let metadata = self.input.metadata().ok()?;
        metadata.is_file().then_some(metadata.len())
    }
}
