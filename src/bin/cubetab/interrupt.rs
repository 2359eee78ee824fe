//! Ctrl-C and requests to terminate, for commands that must clean up first.

use signal_hook::consts;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::{fs, io};

pub const SIGNALS: &[i32] = &[
    consts::SIGINT,
    consts::SIGTERM,
    #[cfg(unix)]
    consts::SIGHUP,
];

static WAS_REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on an interrupt does not end the program, but makes [`was_requested`] true. A signal
/// that is ignored, as under `nohup`, stays ignored.
pub fn catch() -> io::Result<()> {
    // Only Linux tells which those are without `unsafe`.
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    for &signal in SIGNALS {
        if ignored.is_none_or(|mask| mask >> (signal - 1) & 1 == 0) {
            signal_hook::flag::register(signal, WAS_REQUESTED.clone())?;
        }
    }
    // If this one stayed ignored, the system would discard the exit status of every child.
    #[cfg(unix)]
    signal_hook::flag::register(consts::SIGCHLD, Arc::default())?;
    Ok(())
}

pub fn was_requested() -> bool {
    WAS_REQUESTED.load(Ordering::Relaxed)
}

/// An error of the kind `Interrupted`, once an interrupt has come.
pub fn check() -> io::Result<()> {
    match was_requested() {
        true => Err(io::ErrorKind::Interrupted.into()),
        false => Ok(()),
    }
}
