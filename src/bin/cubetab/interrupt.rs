//! Ctrl-C, Ctrl-Z and requests to terminate, for commands that must clean up first.

#[cfg(unix)]
use nix::sys::signal::{SIGTSTP, SigSet};
use signal_hook::consts;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::{fs, io};

const SIGNALS: &[i32] = &[
    consts::SIGINT,
    consts::SIGTERM,
    #[cfg(unix)]
    consts::SIGHUP,
];

static WAS_REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
#[cfg(unix)]
static WAS_CONTINUED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on an interrupt does not end the program, but makes [`check`] fail. A signal
/// that is ignored, as under `nohup`, stays ignored.
pub fn catch() -> io::Result<()> {
    let is_ignored = |signal| is_in_set("SigIgn:", signal);
    for &signal in SIGNALS.iter().filter(|&&signal| !is_ignored(signal)) {
        signal_hook::flag::register(signal, WAS_REQUESTED.clone())?;
    }
    #[cfg(unix)]
    {
        signal_hook::flag::register(consts::SIGCONT, WAS_CONTINUED.clone())?;
        // If this one stayed ignored, the system would discard the exit status of every child.
        signal_hook::flag::register(consts::SIGCHLD, Arc::default())?;
    }
    Ok(())
}

/// An error of the kind `Interrupted`, once an interrupt has come.
pub fn check() -> io::Result<()> {
    match WAS_REQUESTED.load(Ordering::Relaxed) {
        true => Err(io::ErrorKind::Interrupted.into()),
        false => Ok(()),
    }
}

/// Does `work` again and again, until no stop of this process has disturbed it.
///
/// Ctrl-Z is held back until `work` returns, so it should end early if [`is_disturbed`]. Children
/// inherit the hold. One that stopped before its `exec` would keep us waiting for it, unable to stop.
#[cfg(unix)]
pub fn undisturbed<T>(mut work: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let ctrl_z = SigSet::from(SIGTSTP);
    loop {
        WAS_CONTINUED.store(false, Ordering::Relaxed);
        ctrl_z.thread_block()?;
        let result = work();
        let was_cut_short = is_disturbed();
        // This process stops here, unless it has been told to continue in the meantime.
        ctrl_z.thread_unblock()?;
        check()?;
        if !was_cut_short && !is_disturbed() {
            return result;
        }
    }
}

#[cfg(not(unix))]
pub fn undisturbed<T>(mut work: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    work()
}

/// Whether a stop is waiting, or has come and gone.
pub fn is_disturbed() -> bool {
    #[cfg(unix)]
    return is_in_set("ShdPnd:", consts::SIGTSTP) || WAS_CONTINUED.load(Ordering::Relaxed);
    #[cfg(not(unix))]
    false
}

/// Only Linux tells which signals are ignored or waiting without `unsafe`.
fn is_in_set(name: &str, signal: i32) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let set = status.lines().find_map(|line| line.strip_prefix(name));
    let set = set.and_then(|set| u64::from_str_radix(set.trim(), 16).ok());
    set.is_some_and(|set| set >> (signal - 1) & 1 == 1)
}
