//! Ctrl-C, Ctrl-\, Ctrl-Z and requests to terminate, for commands that must clean up first.

#[cfg(unix)]
use nix::sys::resource::{Resource, setrlimit};
#[cfg(unix)]
use nix::sys::signal::{SIGTSTP, SigSet};
use signal_hook::consts;
#[cfg(unix)]
use std::sync::atomic::AtomicBool;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::{fs, io};

const SIGNALS: &[i32] = &[
    consts::SIGINT,
    consts::SIGTERM,
    #[cfg(unix)]
    consts::SIGHUP,
    #[cfg(unix)]
    consts::SIGQUIT,
];

/// The number of the last of those that came, or 0.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
#[cfg(unix)]
static WAS_CONTINUED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on an interrupt does not end the program, but makes [`check`] fail. A signal
/// that is ignored, as under `nohup`, stays ignored.
pub fn catch() -> io::Result<()> {
    let is_ignored = |signal| is_in_set("SigIgn:", signal);
    for &signal in SIGNALS.iter().filter(|&&signal| !is_ignored(signal)) {
        signal_hook::flag::register_usize(signal, RECEIVED.clone(), signal as usize)?;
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
    match RECEIVED.load(Ordering::Relaxed) {
        0 => Ok(()),
        _ => Err(io::ErrorKind::Interrupted.into()),
    }
}

/// Dies of the interrupt, if one has come. A shell leaves its loop or script only then, and not
/// for any exit code.
#[cfg(unix)]
pub fn end_by_signal() {
    let signal = RECEIVED.load(Ordering::Relaxed) as i32;
    // The first process of a container cannot die of its own signal.
    if signal != 0 && std::process::id() != 1 {
        // Ctrl-\ would leave a core file. If either call fails, an exit code has to do.
        let _ = setrlimit(Resource::RLIMIT_CORE, 0, 0);
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
}

/// Does `work` again and again, until no stop of this process has disturbed it.
///
/// Ctrl-Z is blocked until `work` returns, so `work` should end early if [`is_disturbed`].
///
/// It is blocked because starting a child waits until the child has called `exec`. If Ctrl-Z stopped
/// the child before that, we could neither go on nor stop, and the shell would give no prompt. A
/// child inherits the block, so this cannot happen.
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
