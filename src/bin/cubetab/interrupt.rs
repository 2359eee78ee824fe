//! Ctrl-C and requests to terminate, for commands that must clean up first.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

static WAS_REQUESTED: AtomicBool = AtomicBool::new(false);

/// From now on an interrupt does not end the program, but makes [`was_requested`] true.
pub fn catch() -> io::Result<()> {
    ctrlc::set_handler(|| WAS_REQUESTED.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

pub fn was_requested() -> bool {
    WAS_REQUESTED.load(Ordering::Relaxed)
}
