//! Whether a program wants to run when its time is up, as `/proc` shows it on Linux.
//!
//! Its CPU time does not tell: a deadlock has as little as a program on a busy machine.

use std::path::{Path, PathBuf};
use std::{fs, process};

/// The looks that were taken at a program just before its limit.
#[derive(Default)]
pub struct Demand {
    looks: u32,
    runnable: u32,
}

impl Demand {
    pub fn look(&mut self, launcher: u32) {
        self.looks += 1;
        self.runnable += u32::from(has_runnable_thread(launcher) || is_drain_runnable());
    }

    /// One look is not enough, since a program that waits may wake up now and then. If there was
    /// none, the machine held cubetab up too, and the program has ended by itself.
    pub fn wanted_to_run(&self) -> bool {
        2 * self.runnable >= self.looks
    }
}

/// In the process `root`, or in any of its descendants.
fn has_runnable_thread(root: u32) -> bool {
    let mut unseen = threads(root);
    while let Some(thread) = unseen.pop() {
        if is_runnable(&thread) {
            return true;
        }
        let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
        let children = children.split_whitespace().flat_map(str::parse);
        unseen.extend(children.flat_map(threads));
    }
    false
}

/// A program with a full pipe waits for one of our other threads, which the machine may hold up.
fn is_drain_runnable() -> bool {
    let main = process::id().to_string();
    let is_drain = |thread: &&PathBuf| !thread.ends_with(&main);
    let ours = threads(process::id());
    ours.iter().filter(is_drain).any(|drain| is_runnable(drain))
}

/// Their directories. There are none once the process has ended.
fn threads(process: u32) -> Vec<PathBuf> {
    let entries = fs::read_dir(format!("/proc/{process}/task"));
    let entries = entries.into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).collect()
}

/// Whether it has a CPU, or waits for one or for the disk.
fn is_runnable(thread: &Path) -> bool {
    let stat = fs::read(thread.join("stat")).unwrap_or_default();
    // The state follows the thread's name, which is in brackets and may hold any bytes.
    let after_name = stat.rsplit(|&byte| byte == b')').next();
    matches!(after_name, Some([b' ', b'R' | b'D', ..]))
}
