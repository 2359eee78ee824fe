//! Ctrl-C and requests to terminate, for commands that must clean up first.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

static HAS_COME: AtomicBool = AtomicBool::new(false);

/// From now on an interrupt does not end the program, but makes [`has_come`] true.
pub fn catch() -> io::Result<()> {
    ctrlc::set_handler(|| HAS_COME.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::Relaxed)
}
