//! A second, small cubetab that starts the program and measures it. It is used on Linux.
//!
//! The kernel starts a process's peak memory from that of its parent. Started by the cubetab that
//! holds the inputs, every program would seem at least that large.

use crate::interrupt;
use nix::sys::resource::{UsageWho, getrusage};
use nix::unistd::{Pid, getgid, getpgid, setpgid};
use std::env;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{self, Path};
use std::process::{Command, ExitCode, ExitStatus};
use std::time::{Duration, Instant};

const FLAG: &str = "--launch";

/// The program's status, time and peak memory in KiB.
pub type Measured = (ExitStatus, Duration, u64);

/// A command that runs `program`, and then writes the file `report`.
pub fn command(program: &OsStr, report: &Path) -> io::Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.arg(FLAG).arg(path::absolute(report)?).arg(program);
    Ok(command)
}

/// `None` if the launcher, which ended with this status, did not live to report.
pub fn read(report: &Path, launcher: Option<ExitStatus>) -> io::Result<Option<Measured>> {
    let text = fs::read_to_string(report).unwrap_or_default();
    let signal = launcher.and_then(|status| status.signal());
    let is_interrupted = signal.is_some_and(|signal| interrupt::SIGNALS.contains(&signal));
    let status = |raw: u64| ExitStatus::from_raw(raw as i32);
    match Vec::from_iter(text.split(' ').flat_map(str::parse))[..] {
        [raw, time, peak] => Ok(Some((status(raw), Duration::from_nanos(time), peak))),
        [error] => Err(io::Error::from_raw_os_error(error as i32)),
        // The launcher is part of cubetab.
        _ if is_interrupted => Err(io::ErrorKind::Interrupted.into()),
        _ => Ok(None),
    }
}

/// Acts as the launcher, if that is how this process was called.
pub fn run_if_called() -> Option<ExitCode> {
    let mut words = env::args_os().skip(1);
    words.next().filter(|first| first == FLAG)?;
    let (report, program) = (words.next()?, words.next()?);
    let mut command = Command::new(&program);
    // Setting a group makes Rust fork, and a fork does not even inherit the pages of this code. But
    // it gives a file that is no program to a shell, so that is started as usual, and fails.
    let mut magic = [0; 4];
    let read = File::open(&program).and_then(|mut file| file.read(&mut magic));
    if read.is_err() || magic == *b"\x7FELF" {
        command.gid(getgid().as_raw());
    }
    let text = measure(command.args(words));
    let text = text.unwrap_or_else(|error| error.raw_os_error().unwrap_or_default().to_string());
    // Nothing that is there already is replaced.
    let written = File::create_new(report).and_then(|mut file| write!(file, "{text}"));
    Some(u8::from(written.is_err()).into())
}

fn measure(command: &mut Command) -> io::Result<String> {
    let start = Instant::now();
    let mut program = command.spawn()?;
    // Leave the program's group, to outlive it when the group is killed. That is only for the report.
    let _ = getpgid(Some(Pid::parent())).and_then(|group| setpgid(Pid::this(), group));
    let status = program.wait()?.into_raw();
    let nanoseconds = start.elapsed().as_nanos();
    let peak = getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss();
    Ok(format!("{status} {nanoseconds} {peak}"))
}
