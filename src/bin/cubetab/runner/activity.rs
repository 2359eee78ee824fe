//! What a running program is doing, as `/proc` shows it on Linux.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, process};

/// The unit of the CPU times in `/proc`, whatever the kernel's own tick is.
const TICK: Duration = Duration::from_millis(10);

/// What a launcher and all its descendants are doing. The launcher's CPU time is left out.
pub struct Activity {
    /// Whether a thread has a CPU, or waits for one or for the disk.
    pub is_runnable: bool,
    /// The CPU time so far, rounded down. It lacks processes that ended without being waited for.
    pub cpu_time: Duration,
    /// Each process, with the CPU time of its threads alone.
    pub own_cpu_times: Vec<(u32, Duration)>,
}

impl Activity {
    /// Whether this system lists a process's children.
    pub fn is_visible() -> bool {
        Path::new("/proc/thread-self/children").exists()
    }

    pub fn of(launcher: u32) -> Self {
        let mut is_runnable = false;
        let mut cpu_time = Duration::ZERO;
        let mut own_cpu_times = Vec::new();
        // Parents come first, so a child that ends meanwhile is not counted twice.
        let mut unseen = vec![launcher];
        while let Some(process) = unseen.pop() {
            if process != launcher {
                cpu_time += cpu_time_of(process);
                own_cpu_times.extend(own_cpu_time_of(process).map(|time| (process, time)));
            }
            for thread in threads(process) {
                is_runnable = is_runnable || is_thread_runnable(&thread);
                let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
                unseen.extend(children.split_whitespace().flat_map(str::parse::<u32>));
            }
        }
        Self {
            is_runnable: is_runnable || is_drain_runnable(),
            cpu_time,
            own_cpu_times,
        }
    }
}

/// A program with a full pipe waits for one of our other threads, which the machine may hold up.
fn is_drain_runnable() -> bool {
    let main = process::id().to_string();
    let mut ours = threads(process::id()).into_iter();
    ours.any(|thread| !thread.ends_with(&main) && is_thread_runnable(&thread))
}

/// The directories of a process's threads. There are none once it has ended.
fn threads(process: u32) -> Vec<PathBuf> {
    let entries = fs::read_dir(format!("/proc/{process}/task"));
    let entries = entries.into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).collect()
}

fn is_thread_runnable(thread: &Path) -> bool {
    stat_after_name(thread).starts_with(['R', 'D'])
}

/// The CPU time of a process's threads, and of the children that it has waited for.
fn cpu_time_of(process: u32) -> Duration {
    let stat = stat_after_name(Path::new(&format!("/proc/{process}")));
    // `utime`, `stime`, `cutime` and `cstime` in proc_pid_stat(5).
    let times = stat.split(' ').skip(11).take(4);
    TICK * times.flat_map(str::parse::<u32>).sum()
}

/// Reads the process's CPU clock, since in whole ticks a short-lived one would count as nothing.
#[cfg(target_os = "linux")]
fn own_cpu_time_of(process: u32) -> Option<Duration> {
    let process = nix::unistd::Pid::from_raw(process as i32);
    // An error means that it has just ended.
    let clock = nix::time::clock_getcpuclockid(process).ok()?;
    clock.now().ok().map(Duration::from)
}

#[cfg(not(target_os = "linux"))]
fn own_cpu_time_of(_: u32) -> Option<Duration> {
    None
}

/// The fields of `stat` from the state on. The name before it is in brackets, and may hold any bytes.
fn stat_after_name(directory: &Path) -> String {
    let stat = fs::read(directory.join("stat")).unwrap_or_default();
    let stat = String::from_utf8_lossy(&stat);
    let (_, fields) = stat.rsplit_once(") ").unwrap_or_default();
    fields.into()
}
