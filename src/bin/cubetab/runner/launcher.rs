//! A second, small cubetab that starts the program and measures it. It is used on Linux.
//!
//! The kernel starts a process's peak memory from that of its parent. Started by the cubetab that
//! holds the inputs, every program would seem at least that large.

use crate::interrupt;
use nix::sys::resource::{UsageWho, getrusage};
use nix::unistd::{self, Pid};
use std::env;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitCode, ExitStatus};
use std::time::{Duration, Instant};

const FLAG: &str = "--launch";

/// A command that runs `program`, and then writes the file `report`.
pub fn command(program: &OsStr, report: &Path) -> io::Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.arg(FLAG).arg(report).arg(program);
    Ok(command)
}

/// The program's status, time and peak memory in KiB, if the launcher lived to report them.
pub fn read(
    report: &Path,
    launcher: Option<ExitStatus>,
) -> io::Result<Option<(ExitStatus, Duration, u64)>> {
    let text = fs::read_to_string(report).unwrap_or_default();
    let signal = launcher.and_then(|status| status.signal());
    match Vec::from_iter(text.split(' ').map_while(|word| word.parse::<u64>().ok()))[..] {
        [status, nanoseconds, peak] => Ok(Some((
            ExitStatus::from_raw(status as i32),
            Duration::from_nanos(nanoseconds),
            peak,
        ))),
        [error] => Err(io::Error::from_raw_os_error(error as i32)),
        // The launcher is part of cubetab.
        _ if signal.is_some_and(|signal| interrupt::SIGNALS.contains(&signal)) => {
            Err(io::ErrorKind::Interrupted.into())
        }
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
    let is_read = File::open(&program)
        .and_then(|mut file| file.read(&mut magic))
        .is_ok();
    if !is_read || magic == *b"\x7FELF" {
        command.gid(unistd::getgid().as_raw());
    }
    let text = measure(command.args(words));
    let text = text.unwrap_or_else(|error| error.raw_os_error().unwrap_or_default().to_string());
    // Nothing that is there already is replaced.
    let written = File::create_new(report)
        .and_then(|mut file| io::Write::write_all(&mut file, text.as_bytes()));
    Some(u8::from(written.is_err()).into())
}

fn measure(command: &mut Command) -> io::Result<String> {
    let start = Instant::now();
    let mut program = command.spawn()?;
    // Leave the program's group, to outlive it when the group is killed. That is only for the report.
    let _ =
        unistd::getpgid(Some(Pid::parent())).and_then(|group| unistd::setpgid(Pid::this(), group));
    let status = program.wait()?.into_raw();
    let nanoseconds = start.elapsed().as_nanos();
    let peak = getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss();
    Ok(format!("{status} {nanoseconds} {peak}"))
}
