//! A running program. Dropping it kills the program and all that it started.

use super::strays::Strays;
use crate::interrupt;
#[cfg(target_os = "linux")]
use nix::{sys::signal, unistd::Pid};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io;
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

/// How a program ended, and what it used.
pub struct Usage {
    /// `None` if it had to be stopped.
    pub status: Option<ExitStatus>,
    pub time: Duration,
    pub cpu_time: Option<Duration>,
    pub peak_kib: Option<u64>,
}

pub struct Process<'a> {
    group: Box<dyn ChildWrapper>,
    strays: &'a Strays,
}

impl<'a> Process<'a> {
    pub fn start(command: Command, strays: &'a Strays) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        // On Linux, the launcher makes the group itself.
        #[cfg(all(unix, not(target_os = "linux")))]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let group = command.spawn()?;
        Ok(Self { group, strays })
    }

    /// On Linux, this is the launcher's process ID.
    pub fn id(&self) -> u32 {
        self.group.id()
    }

    /// Waits for the program, but not for its children. Returns `None` as soon as `must_stop`.
    pub fn wait(&mut self, mut must_stop: impl FnMut() -> bool) -> io::Result<Option<ExitStatus>> {
        let start = Instant::now();
        loop {
            interrupt::check()?;
            let status = self.group.inner_mut().try_wait()?;
            if status.is_some() || must_stop() {
                return Ok(status);
            }
            // Polling adds about 2% to the time that is measured.
            let shortest = Duration::from_micros(50);
            let longest = Duration::from_millis(5);
            thread::sleep((start.elapsed() / 50).clamp(shortest, longest));
        }
    }

    /// Kills the program, in whatever group it is, and gives its launcher a moment to report on it.
    #[cfg(target_os = "linux")]
    pub fn stop(&mut self) -> io::Result<()> {
        let (launcher, start) = (self.id(), Instant::now());
        // This is done at each look, since the program may not have started yet.
        let kill_or_give_up = || {
            for child in super::strays::children(launcher) {
                // An error means that it has just ended.
                let _ = signal::kill(Pid::from_raw(child), signal::SIGKILL);
            }
            start.elapsed() > Duration::from_secs(1)
        };
        self.wait(kill_or_give_up).map(drop)
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        // An error means that nothing is left to kill.
        #[cfg(target_os = "linux")]
        let _ = signal::killpg(Pid::from_raw(self.id() as i32), signal::SIGKILL);
        let _ = self.group.start_kill();
        let _ = self.group.inner_mut().kill();
        self.strays.kill();
    }
}
