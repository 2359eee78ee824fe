//! One run of a user's program: its input, its limits and what it prints.

mod activity;
mod files;
#[cfg(target_os = "linux")]
pub mod launcher;
mod pipes;
mod process;
#[cfg(unix)]
mod stack;
mod stopwatch;
mod strays;
mod untested;

use crate::failure::naming;
use crate::interrupt;
use crate::output::drafts;
use cubetab::judge::stress::{Ending, Execution};
use files::WatchedInput;
use pipes::Drain;
use process::{Process, Usage};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use stopwatch::{Pace, Stopwatch};
use strays::Strays;

pub use files::Files;
pub use untested::Untested;

/// Several times the longest right output for a package's test.
const OUTPUT_LIMIT: u64 = 8 << 20;
/// How much is kept of an output past the limit.
const EXCERPT_BYTES: u64 = 4096;
/// When a run is first checked for Ctrl-Z. Sooner would disturb the times of short runs.
const MOMENT: Duration = Duration::from_millis(50);

#[derive(Clone)]
pub struct Settings {
    pub files: Files,
    pub time_limit: Duration,
}

pub struct Runner {
    program: OsString,
    arguments: Vec<OsString>,
    /// The program's path, as it was given to `--programs`.
    path: Option<PathBuf>,
    settings: Settings,
    strays: Strays,
    has_run: bool,
    /// Why a failure may not be the program's, if that could not be seen.
    pub doubt: Option<String>,
}

impl Runner {
    pub fn new(command: &[OsString], path: Option<&Path>, settings: &Settings) -> io::Result<Self> {
        interrupt::catch()?;
        #[cfg(unix)]
        stack::raise();
        let mut words = command.iter().map(|word| settings.files.anchored(word));
        Ok(Self {
            program: words.next().unwrap_or_default(),
            arguments: words.collect(),
            path: path.map(PathBuf::from),
            settings: settings.clone(),
            strays: Strays::adopt(),
            has_run: false,
            doubt: None,
        })
    }

    /// The error may hold an [`Untested`].
    pub fn run(&mut self, input: &str) -> io::Result<Execution> {
        let run = interrupt::undisturbed(|| self.run_once(input.as_bytes()))?;
        if !self.has_run {
            self.doubt = untested::check(self.path.as_deref(), &run)?;
            self.has_run = true;
        }
        Ok(run)
    }

    fn run_once(&self, input: &[u8]) -> io::Result<Execution> {
        let Settings { files, time_limit } = &self.settings;
        let directory = drafts().tempdir()?;
        let [folder, report] = ["files", "report"].map(|name| directory.path().join(name));
        let place = |name: &Option<PathBuf>, stream| match name {
            Some(name) => folder.join(name),
            None => directory.path().join(stream),
        };
        let (input_path, output_path) = (place(&files.input, "in"), place(&files.output, "out"));

        let mut command = self.command(&report)?;
        command.stdin(Stdio::null()).stdout(Stdio::null());
        if files.has_any() {
            fs::create_dir(&folder).map_err(naming(&folder))?;
            // `PWD` may have no `.` or `..`, which `TMPDIR` may.
            let absolute = fs::canonicalize(&folder).map_err(naming(&folder))?;
            command.current_dir(&folder).env("PWD", absolute);
        }
        let watched = WatchedInput::create(&input_path, input)?;
        let stdin = files.input.is_none().then_some(watched);
        if let Some(stdin) = &stdin {
            command.stdin(stdin.file.try_clone()?);
        }
        // No right output is twice as long as its input.
        let output_limit = OUTPUT_LIMIT.max(2 * input.len() as u64);
        let mut stdout = None;
        if files.output.is_none() {
            // Unlike a file, a pipe cannot fill the disk while this process is stopped.
            let file = File::create(&output_path).map_err(naming(&output_path))?;
            let copy = move |pipe| pipes::copy_to_limit(pipe, file, output_limit);
            let (drain, pipe) = Drain::start(copy)?;
            command.stdout(pipe);
            stdout = Some(drain);
        }
        let (stderr, pipe) = Drain::start(pipes::tail)?;
        command.stderr(pipe);

        let is_flooded = || fs::metadata(&output_path).is_ok_and(|file| file.len() > output_limit);
        let (usage, pace) = self.measure(command, &report, is_flooded)?;
        if let Some(stdout) = stdout {
            stdout.finish().map_err(naming(&output_path))?;
        }
        let stderr = stderr.finish()?;
        let (ending, kept) = match usage.status.filter(|_| !pace.has_timed_out()) {
            _ if is_flooded() => (Ending::Flooded(output_limit), EXCERPT_BYTES),
            None => (Ending::TimedOut(*time_limit), output_limit),
            Some(status) if status.success() && !output_path.is_file() => (Ending::NoOutputFile, 0),
            Some(status) => (Ending::Exited(status), output_limit),
        };
        let output = read_start(&output_path, kept).map_err(naming(&output_path))?;
        let run = Execution::new(ending, output, stderr, usage.time)
            .with_cpu_time(usage.cpu_time)
            .with_peak_kib(usage.peak_kib)
            .with_note(pace.note());
        Ok(match stdin.map_or(Ok(None), WatchedInput::was_read)? {
            Some(has_read) => run.with_stdin_read(has_read),
            None => run,
        })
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
    ) -> io::Result<(Usage, Pace)> {
        let failed = |error| untested::cannot_start(self.program.as_ref(), error);
        let mut stopwatch = Stopwatch::new(self.settings.time_limit);
        let start = stopwatch.start;
        let mut process = Process::start(command, &self.strays).map_err(failed)?;
        let id = process.id();
        let is_suspended = || start.elapsed() > MOMENT && interrupt::is_disturbed();
        let must_stop = || is_suspended() || is_flooded() || stopwatch.look(id).has_timed_out();
        let usage = Usage {
            status: process.wait(must_stop)?,
            time: start.elapsed(),
            cpu_time: None,
            peak_kib: None,
        };
        #[cfg(target_os = "linux")]
        if usage.status.is_none() {
            process.stop()?;
        }
        #[cfg(target_os = "linux")]
        let usage = launcher::read(_report, usage, failed)?;
        Ok(stopwatch.stop(usage))
    }
}

/// Reads nothing unless `path` is a file, since opening a pipe could block.
fn read_start(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if path.is_file() {
        File::open(path)?.take(most_bytes).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
