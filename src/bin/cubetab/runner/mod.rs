//! One run of a user's program: its input, its limits and what it prints.

mod command;
#[cfg(target_os = "linux")]
pub mod launcher;
mod process;
mod strays;

use crate::args::Program;
use crate::interrupt;
use crate::output::drafts;
use command::{anchored, cannot_start};
use cubetab::judge::stress::{Ending, Execution};
use process::Process;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::Stdio;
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
    /// `default_limit` is the time limit, unless the `program` has one.
    pub fn new(program: &Program, default_limit: Duration) -> io::Result<Self> {
        let files = match program.files.as_deref() {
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
        let mut words = program.command.iter().map(|word| match &files {
            Some(files) => anchored(word, files),
            None => word.clone(),
        });
        Ok(Self {
            program: words.next().unwrap_or_default(),
            arguments: words.collect(),
            files,
            time_limit: program.time_limit.unwrap_or(default_limit),
            strays: Strays::adopt(),
        })
    }

    pub fn run(&self, input: &[u8]) -> io::Result<Execution> {
        let directory = drafts().tempdir()?;
        let folder = directory.path().join("files");
        let names = self.files.clone().unwrap_or(["in".into(), "out".into()]);
        let [input_path, output_path] = names.map(|name| folder.join(name));
        fs::create_dir(&folder)?;
        fs::write(&input_path, input)?;

        // No right output is twice as long as its input.
        let output_limit = OUTPUT_LIMIT.max(2 * input.len() as u64);
        #[cfg(target_os = "linux")]
        let report = directory.path().join("report");
        #[cfg(target_os = "linux")]
        let mut command = launcher::command(&self.program, &report)?;
        #[cfg(not(target_os = "linux"))]
        let mut command = std::process::Command::new(&self.program);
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
            let copy = move || copy_to_limit(reader, file, output_limit);
            output_copy = Some(in_background(copy)?);
        }
        let (reader, writer) = io::pipe()?;
        command.stderr(writer);
        let stderr = in_background(move || tail(reader))?;

        let is_flooded = || fs::metadata(&output_path).is_ok_and(|file| file.len() > output_limit);
        let failed = |error| cannot_start(self.program.as_ref(), error);
        let start = Instant::now();
        let mut process = Process::start(command, &self.strays).map_err(failed)?;
        let ended = process.wait(|| start.elapsed() > self.time_limit || is_flooded())?;
        let waited = (ended, start.elapsed(), None);
        if ended.is_none() {
            process.stop()?;
        }
        #[cfg(target_os = "linux")]
        let waited = match launcher::read(&report, ended).map_err(failed)? {
            Some((status, time, peak)) => (ended.and(Some(status)), time, Some(peak)),
            None => waited,
        };
        drop(process);

        let (status, time, peak) = waited;
        output_copy.map(finished).transpose()?;
        let stderr = finished(stderr)?;
        let (ending, kept) = match status.filter(|_| time <= self.time_limit) {
            _ if is_flooded() => (Ending::Flooded(output_limit), EXCERPT_BYTES as u64),
            None => (Ending::TimedOut(self.time_limit), output_limit),
            Some(status) if status.success() && !output_path.is_file() => (Ending::NoOutputFile, 0),
            Some(status) => (Ending::Exited(status), output_limit),
        };
        let mut output = Vec::new();
        if output_path.is_file() {
            let file = File::open(&output_path)?;
            file.take(kept).read_to_end(&mut output)?;
        }
        Ok(Execution::new(ending, output, stderr, time).with_peak_kib(peak))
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
