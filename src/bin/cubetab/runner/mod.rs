//! One run of a user's program: its input, its limits and what it prints.

mod command;
#[cfg(target_os = "linux")]
pub mod launcher;
mod process;
mod strays;

/// Elsewhere the program is started directly, and its memory is not measured.
#[cfg(not(target_os = "linux"))]
mod launcher {
    use std::process::{Command, ExitStatus};
    use std::{ffi::OsStr, io, path::Path, time::Duration};

    pub fn command(program: &OsStr, _: &Path) -> io::Result<Command> {
        Ok(Command::new(program))
    }

    pub fn read(
        _: &Path,
        _: Option<ExitStatus>,
    ) -> io::Result<Option<(ExitStatus, Duration, u64)>> {
        Ok(None)
    }
}

use crate::interrupt;
use crate::output::drafts;
use command::{anchored, cannot_start};
use cubetab::judge::stress::{Ending, Execution};
use process::Process;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};
use strays::Strays;

/// Several times the longest right output for a package's test.
const OUTPUT_LIMIT: u64 = 8 << 20;
/// A package's memory limit. Most judges let a program use all of that as its stack.
#[cfg(unix)]
const STACK_BYTES: nix::sys::resource::rlim_t = 256 << 20;
/// How much is kept of standard error, and of an output past the limit.
const EXCERPT_BYTES: usize = 4096;
/// How long to wait for a pipe to close, in case a process that could not be killed holds it.
const PIPE_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Runner {
    program: OsString,
    arguments: Vec<OsString>,
    /// The names of the input and the output, if the program opens them itself.
    files: Option<[PathBuf; 2]>,
    time_limit: Duration,
    strays: Strays,
}

impl Runner {
    pub fn new(
        command: &[OsString],
        files: Option<&[PathBuf]>,
        time_limit: Duration,
    ) -> io::Result<Self> {
        let files = match files {
            Some([input, output]) if input != output => Some([input.clone(), output.clone()]),
            Some(_) => return Err(io::Error::other("--files: IN and OUT must differ")),
            None => None,
        };
        interrupt::catch()?;
        #[cfg(unix)]
        {
            use nix::sys::resource::{Resource::RLIMIT_STACK, getrlimit, setrlimit};
            // The program inherits this. If the system refuses, the stack stays as it is.
            let (soft, hard) = getrlimit(RLIMIT_STACK)?;
            let _ = setrlimit(RLIMIT_STACK, STACK_BYTES.clamp(soft, hard), hard);
        }
        let mut words = command.iter().map(|word| match &files {
            Some(files) => anchored(word, files),
            None => word.clone(),
        });
        Ok(Self {
            program: words.next().unwrap_or_default(),
            arguments: words.collect(),
            files,
            time_limit,
            strays: Strays::adopt(),
        })
    }

    pub fn run(&self, input: &[u8]) -> io::Result<Execution> {
        let directory = drafts().tempdir()?;
        let [folder, report] = ["files", "report"].map(|name| directory.path().join(name));
        let names = self.files.clone().unwrap_or(["in".into(), "out".into()]);
        let [input_path, output_path] = names.map(|name| folder.join(name));
        fs::create_dir(&folder)?;
        fs::write(&input_path, input)?;

        // No right output is twice as long as its input.
        let output_limit = OUTPUT_LIMIT.max(2 * input.len() as u64);
        let mut command = launcher::command(&self.program, &path::absolute(&report)?)?;
        command.args(&self.arguments);
        let mut output_copy = None;
        if self.files.is_some() {
            command.current_dir(&folder);
            command.stdin(Stdio::null()).stdout(Stdio::null());
        } else {
            // Unlike a file, a pipe cannot fill the disk while this process is suspended.
            let (reader, writer) = io::pipe()?;
            command.stdin(File::open(&input_path)?).stdout(writer);
            let file = File::create(&output_path)?;
            output_copy = Some(in_background(move || {
                copy_to_limit(reader, file, output_limit)
            })?);
        }
        let (reader, writer) = io::pipe()?;
        command.stderr(writer);
        let stderr = in_background(move || tail(reader))?;

        let is_flooded = || fs::metadata(&output_path).is_ok_and(|file| file.len() > output_limit);
        let (ending, time, peak) = self
            .watch(command, &report, is_flooded)
            .map_err(|error| cannot_start(self.program.as_ref(), error))?;
        output_copy.map(finished).transpose()?;
        let stderr = finished(stderr)?;
        let (ending, kept) = match ending {
            _ if is_flooded() => (Ending::Flooded(output_limit), EXCERPT_BYTES as u64),
            _ if ending.is_success() && !output_path.is_file() => (Ending::NoOutputFile, 0),
            _ => (ending, output_limit),
        };
        let mut output = Vec::new();
        if output_path.is_file() {
            File::open(&output_path)?
                .take(kept)
                .read_to_end(&mut output)?;
        }
        Ok(Execution::new(ending, output, stderr, time).with_peak_kib(peak))
    }

    /// Runs `command` until it ends, runs out of time or `must_stop`. Also returns its peak memory.
    fn watch(
        &self,
        command: Command,
        report: &Path,
        must_stop: impl Fn() -> bool,
    ) -> io::Result<(Ending, Duration, Option<u64>)> {
        let start = Instant::now();
        let mut process = Process::start(command, &self.strays)?;
        let ended = process.wait(|| start.elapsed() > self.time_limit || must_stop())?;
        let waited = start.elapsed();
        if ended.is_none() {
            process.stop()?;
        }
        let (status, time, peak) = match launcher::read(report, ended)? {
            Some((status, time, peak)) => (ended.and(Some(status)), time, Some(peak)),
            None => (ended, waited, None),
        };
        let in_time = status.filter(|_| time <= self.time_limit);
        Ok((
            in_time.map_or(Ending::TimedOut(self.time_limit), Ending::Exited),
            time,
            peak,
        ))
    }
}

/// Unlike a thread's handle, the receiver can wait with a timeout.
fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<Receiver<T>> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || drop(sender.send(work())))?;
    Ok(receiver)
}

/// Waits for work on a pipe, but gives up if the pipe stays open.
fn finished<T: Default>(work: Receiver<io::Result<T>>) -> io::Result<T> {
    work.recv_timeout(PIPE_TIMEOUT).unwrap_or(Ok(T::default()))
}

/// Copies one byte past the limit, to show that it was passed, and discards the rest.
fn copy_to_limit(mut pipe: impl Read, mut file: File, limit: u64) -> io::Result<u64> {
    io::copy(&mut pipe.by_ref().take(limit + 1), &mut file)?;
    io::copy(&mut pipe, &mut io::sink())
}

fn tail(mut pipe: impl Read) -> io::Result<Vec<u8>> {
    let mut tail = Vec::new();
    while pipe.by_ref().take(1 << 16).read_to_end(&mut tail)? > 0 {
        tail.drain(..tail.len().saturating_sub(EXCERPT_BYTES));
    }
    Ok(tail)
}
