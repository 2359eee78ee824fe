//! A second, small cubetab that starts the program and measures it. It is used on Linux.
//!
//! The kernel starts a process's peak memory from that of its parent. Started by the cubetab that
//! holds the inputs, every program would seem at least that large.
//!
//! The launcher and the program share a process group, apart from cubetab's. To stop a run, cubetab
//! kills the launcher's children, and the launcher reports as usual.

use super::process::Usage;
use super::strays::Strays;
use crate::failure::naming;
use crate::interrupt;
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use nix::unistd::{Pid, getgid, setpgid};
use std::env;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{self, Path};
use std::process::{Command, ExitCode, ExitStatus};
use std::time::{Duration, Instant};

const FLAG: &str = "--launch";

/// A command that runs `program`, and then writes the file `report`. That holds the numbers of
/// [`measure`], or only the number of the error if the program did not start.
pub fn command(program: &OsStr, report: &Path) -> io::Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.arg(FLAG).arg(path::absolute(report)?).arg(program);
    Ok(command)
}

/// The program's usage, or else that of the `launcher` if it was killed before it could report.
pub fn read(
    report: &Path,
    launcher: Usage,
    cannot_start: impl Fn(io::Error) -> io::Error,
) -> io::Result<Usage> {
    if let Some(error @ 1..) = launcher.status.and_then(|status| status.code()) {
        return Err(naming(report)(io::Error::from_raw_os_error(error)));
    }
    let text = fs::read_to_string(report).unwrap_or_default();
    let numbers: Vec<u64> = text.split(' ').flat_map(str::parse).collect();
    match numbers[..] {
        [status, nanoseconds, cpu_microseconds, peak_kib] => Ok(Usage {
            status: launcher.status.map(|_| ExitStatus::from_raw(status as i32)),
            time: Duration::from_nanos(nanoseconds),
            cpu_time: Some(Duration::from_micros(cpu_microseconds)),
            peak_kib: Some(peak_kib),
        }),
        [error] => Err(cannot_start(io::Error::from_raw_os_error(error as i32))),
        _ => Ok(launcher),
    }
}

/// Acts as the launcher, if that is how this process was called. If it cannot write its report, it
/// exits with the number of that error.
pub fn run_if_called() -> Option<ExitCode> {
    let mut words = env::args_os().skip(1);
    words.next().filter(|first| first == FLAG)?;
    let (report, program) = words.next().zip(words.next())?;
    let mut command = Command::new(&program);
    // Rust usually starts a child in its parent's memory, whose size then counts as the child's
    // peak. Asked to set a group ID, even the same one, it forks instead, and the child starts small.
    if !would_go_to_a_shell(&program) {
        command.gid(getgid().as_raw());
    }
    let number = |error: io::Error| error.raw_os_error().unwrap_or(1);
    let text = measure(command.args(words)).unwrap_or_else(|error| number(error).to_string());
    // Nothing that is there already is replaced.
    let written = File::create_new(report).and_then(|mut file| write!(file, "{text}"));
    Some((written.err().map_or(0, number) as u8).into())
}

/// After a fork, a file that is not a program is run as a shell script. We want an error for it,
/// which the usual way of starting gives.
fn would_go_to_a_shell(program: &OsStr) -> bool {
    let mut magic = [0; 4];
    let read = File::open(program).and_then(|mut file| file.read(&mut magic));
    read.is_ok() && !matches!(&magic, b"\x7FELF" | [b'#', b'!', ..])
}

fn measure(command: &mut Command) -> io::Result<String> {
    // cubetab could set the group as it starts us, but it then waits for our `exec`. If the job were
    // stopped just as we left its group, `fg` would not wake us, and cubetab would wait for ever.
    setpgid(Pid::this(), Pid::this())?;
    // A script may end with `kill 0`, which signals the whole group.
    interrupt::catch()?;
    let strays = Strays::adopt();
    let start = Instant::now();
    let status = command.status()?.into_raw();
    let nanoseconds = start.elapsed().as_nanos();
    // A process counts only once it has been waited for, and a wrapper script that was killed has
    // not waited for the real program.
    strays.kill();
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let cpu_microseconds = (usage.user_time() + usage.system_time()).num_microseconds();
    let peak_kib = usage.max_rss();
    Ok(format!(
        "{status} {nanoseconds} {cpu_microseconds} {peak_kib}"
    ))
}
