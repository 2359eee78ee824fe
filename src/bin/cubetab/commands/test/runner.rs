//! One run of the program: its input, its limits and what it prints.

use super::process::Process;
use super::strays::Strays;
use crate::failure::printable;
use crate::output::drafts;
use cubetab::judge::stress::{Ending, Execution};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// Several times the longest right output.
const OUTPUT_LIMIT: u64 = 8 << 20;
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

    pub fn run(&self, input: &str) -> io::Result<Execution> {
        let directory = drafts().tempdir()?;
        let names = self.files.clone().unwrap_or(["in".into(), "out".into()]);
        let [input_path, output_path] = names.map(|name| directory.path().join(name));
        fs::write(&input_path, input)?;

        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        let mut output_copy = None;
        if self.files.is_some() {
            command.current_dir(directory.path());
            command.stdin(Stdio::null()).stdout(Stdio::null());
        } else {
            // Unlike a file, a pipe cannot fill the disk while this process is suspended.
            let (reader, writer) = io::pipe()?;
            command.stdin(File::open(&input_path)?).stdout(writer);
            let file = File::create(&output_path)?;
            output_copy = Some(in_background(move || copy_to_limit(reader, file))?);
        }
        let (reader, writer) = io::pipe()?;
        command.stderr(writer);
        let stderr = in_background(move || tail(reader))?;

        let is_flooded = || fs::metadata(&output_path).is_ok_and(|file| file.len() > OUTPUT_LIMIT);
        let start = Instant::now();
        let process = Process::start(command, &self.strays);
        let mut process = process.map_err(|error| cannot_start(self.program.as_ref(), error))?;
        let status = process.wait(|| start.elapsed() > self.time_limit || is_flooded())?;
        let time = start.elapsed();
        drop(process);

        output_copy.map(finished).transpose()?;
        let stderr = finished(stderr)?;
        let (ending, kept) = match status {
            _ if is_flooded() => (Ending::Flooded(OUTPUT_LIMIT), EXCERPT_BYTES as u64),
            None => (Ending::TimedOut(self.time_limit), OUTPUT_LIMIT),
            Some(status) if status.success() && !output_path.is_file() => (Ending::NoOutputFile, 0),
            Some(status) => (Ending::Exited(status), OUTPUT_LIMIT),
        };
        let mut output = Vec::new();
        if output_path.is_file() {
            File::open(&output_path)?
                .take(kept)
                .read_to_end(&mut output)?;
        }
        Ok(Execution::new(ending, output, stderr, time))
    }
}

/// Makes a word of the command absolute if it names a file, such as `./a.out` or the script in
/// `python3 cube.py`, so that it means the same in another directory. A directory must be written
/// as a path, since `coloring` may well be both a package and an argument.
fn anchored(word: &OsString, files: &[PathBuf; 2]) -> OsString {
    let path = Path::new(word);
    let looks_like_path = word
        .to_string_lossy()
        .contains(|c| c == '.' || path::is_separator(c));
    let is_named = path.is_file() || looks_like_path && path.exists();
    let is_in_or_out = files.contains(&path.strip_prefix(".").unwrap_or(path).into());
    match path::absolute(path) {
        Ok(absolute) if is_named && !is_in_or_out => absolute.into(),
        _ => word.clone(),
    }
}

fn cannot_start(program: &Path, error: io::Error) -> io::Error {
    let name = printable(program);
    let cause = match error.kind() == io::ErrorKind::NotFound && program.is_file() {
        true if program.components().count() == 1 => format!("it is not on PATH; try ./{name}"),
        true => "the interpreter on its #! line is not found; does that line end in CRLF?".into(),
        false => error.to_string(),
    };
    io::Error::other(format!("{name}: cannot start: {cause}"))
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
fn copy_to_limit(mut pipe: impl Read, mut file: File) -> io::Result<u64> {
    io::copy(&mut pipe.by_ref().take(OUTPUT_LIMIT + 1), &mut file)?;
    io::copy(&mut pipe, &mut io::sink())
}

fn tail(mut pipe: impl Read) -> io::Result<Vec<u8>> {
    let mut tail = Vec::new();
    while pipe.by_ref().take(1 << 16).read_to_end(&mut tail)? > 0 {
        tail.drain(..tail.len().saturating_sub(EXCERPT_BYTES));
    }
    Ok(tail)
}
