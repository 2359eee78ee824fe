//! One run of a user's program: its input, its limits and what it prints.

mod command;
#[cfg(target_os = "linux")]
pub mod launcher;
mod pipes;
mod process;
mod stack;
mod strays;

use crate::failure::naming;
use crate::interrupt;
use crate::output::drafts;
use command::{anchored, cannot_start, misses_an_argument};
use cubetab::judge::stress::{Ending, Execution};
use pipes::Drain;
use process::{Process, Usage};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use strays::Strays;

pub use command::CannotStart;

/// Several times the longest right output for a package's test.
const OUTPUT_LIMIT: u64 = 8 << 20;
/// How much is kept of an output past the limit.
const EXCERPT_BYTES: u64 = 4096;

#[derive(Clone)]
pub struct Settings {
    /// The names of the input and the output, if the program opens them itself.
    pub files: Option<[PathBuf; 2]>,
    pub time_limit: Duration,
}

pub struct Runner {
    program: OsString,
    arguments: Vec<OsString>,
    settings: Settings,
    stack_kib: Option<u64>,
    strays: Strays,
}

impl Runner {
    pub fn new(command: &[OsString], settings: &Settings) -> io::Result<Self> {
        interrupt::catch()?;
        let mut words = command.iter().map(|word| match &settings.files {
            Some(files) => anchored(word, files),
            None => word.clone(),
        });
        Ok(Self {
            program: words.next().unwrap_or_default(),
            arguments: words.collect(),
            settings: settings.clone(),
            stack_kib: stack::raise(),
            strays: Strays::adopt(),
        })
    }

    /// The error may hold a [`CannotStart`]. Any other is cubetab's own.
    pub fn run(&self, input: &[u8]) -> io::Result<Execution> {
        let Settings { files, time_limit } = self.settings.clone();
        let directory = drafts().tempdir()?;
        let folder = directory.path().join("files");
        let report = directory.path().join("report");
        let names = files.clone().unwrap_or(["in".into(), "out".into()]);
        let [input_path, output_path] = names.map(|name| folder.join(name));
        fs::create_dir(&folder).map_err(naming(&folder))?;
        fs::write(&input_path, input).map_err(naming(&input_path))?;
        let mut stdin = File::open(&input_path).map_err(naming(&input_path))?;

        // No right output is twice as long as its input.
        let output_limit = OUTPUT_LIMIT.max(2 * input.len() as u64);
        let mut command = self.command(&report)?;
        let mut stdout = None;
        if files.is_some() {
            command.current_dir(&folder);
            command.stdin(Stdio::null()).stdout(Stdio::null());
        } else {
            // Unlike a file, a pipe cannot fill the disk while this process is suspended.
            let file = File::create(&output_path).map_err(naming(&output_path))?;
            let copy = move |pipe| pipes::copy_to_limit(pipe, file, output_limit);
            let (drain, pipe) = Drain::start(copy)?;
            command.stdin(stdin.try_clone()?).stdout(pipe);
            stdout = Some(drain);
        }
        let (stderr, pipe) = Drain::start(pipes::tail)?;
        command.stderr(pipe);

        let is_flooded = || fs::metadata(&output_path).is_ok_and(|file| file.len() > output_limit);
        let usage = self.measure(command, &report, is_flooded)?;
        if let Some(stdout) = stdout {
            stdout.finish().map_err(naming(&output_path))?;
        }
        let stderr = stderr.finish()?;
        let (ending, kept) = match usage.status.filter(|_| usage.time <= time_limit) {
            _ if is_flooded() => (Ending::Flooded(output_limit), EXCERPT_BYTES),
            None => (Ending::TimedOut(time_limit), output_limit),
            Some(status) if status.success() && !output_path.is_file() => (Ending::NoOutputFile, 0),
            Some(status) => (Ending::Exited(status), output_limit),
        };
        let output = read_start(&output_path, kept).map_err(naming(&output_path))?;
        // Shells and `env` exit with this code when they do not find a program.
        let is_not_found = usage.status.and_then(|status| status.code()) == Some(127);
        let lacks_its_program = is_not_found || misses_an_argument(&self.arguments, &stderr);
        Ok(Execution::new(ending, output, stderr, usage.time)
            .with_program_missing(lacks_its_program)
            .with_cpu_time(usage.cpu_time)
            .with_peak_kib(usage.peak_kib)
            .with_stack_kib(self.stack_kib)
            // The program's handle shares its position with ours.
            .with_stdin_read(stdin.stream_position()? > 0))
    }

    /// On Linux, the command writes the file `_report` when the program has ended.
    fn command(&self, _report: &Path) -> io::Result<Command> {
        #[cfg(target_os = "linux")]
        let mut command = launcher::command(&self.program, _report)?;
        #[cfg(not(target_os = "linux"))]
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        Ok(command)
    }

    fn measure(
        &self,
        command: Command,
        _report: &Path,
        is_flooded: impl Fn() -> bool,
    ) -> io::Result<Usage> {
        let failed = |error| cannot_start(self.program.as_ref(), error);
        let start = Instant::now();
        let mut process = Process::start(command, &self.strays).map_err(failed)?;
        let is_late = || start.elapsed() > self.settings.time_limit;
        let usage = Usage {
            status: process.wait(|| is_late() || is_flooded())?,
            time: start.elapsed(),
            cpu_time: None,
            peak_kib: None,
        };
        if usage.status.is_none() {
            process.stop()?;
        }
        #[cfg(target_os = "linux")]
        let usage = launcher::read(_report, usage, failed)?;
        Ok(usage)
    }
}

/// Nothing, unless `path` is a file: opening a pipe could block.
fn read_start(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if path.is_file() {
        File::open(path)?.take(most_bytes).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
