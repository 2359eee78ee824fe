//! What a program did with one input.

use super::excerpt;
use crate::text::decoder;
use std::fmt;
use std::io::Read;
use std::process::ExitStatus;
use std::time::Duration;

/// How an [`Execution`] ended. It displays as a sentence about the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// By itself. Any status but success counts as a crash.
    Exited(ExitStatus),
    /// It did not end within this time limit.
    TimedOut(Duration),
    /// It printed more than this many bytes.
    Flooded(u64),
    /// It succeeded, but did not create the file that should hold its output.
    NoOutputFile,
    /// It failed with no exit status, as a function does that panics or returns an error.
    Crashed,
}

impl Ending {
    /// Whether the program ran to its end, so that its output is worth checking.
    pub fn is_success(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exited(status) => write!(f, "it ended with {status}"),
            Self::TimedOut(limit) => write!(f, "it was still running after {limit:?}"),
            Self::Flooded(limit) => write!(f, "it printed more than {limit} bytes"),
            Self::NoOutputFile => f.write_str("it did not create its output file"),
            Self::Crashed => f.write_str("it crashed"),
        }
    }
}

/// How long a run took, as reports and hints word it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Times {
    pub clock: Duration,
    cpu: Option<Duration>,
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cpu {
            Some(cpu) => write!(f, "{:.1?} ({cpu:.1?} of CPU)", self.clock),
            None => write!(f, "{:.1?}", self.clock),
        }
    }
}

/// What a program did with one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Execution {
    pub(super) ending: Ending,
    pub(super) output: Vec<u8>,
    pub(super) stderr: Vec<u8>,
    pub(super) time: Duration,
    cpu_time: Option<Duration>,
    peak_kib: Option<u64>,
    has_read_stdin: Option<bool>,
    note: Option<String>,
}

impl Execution {
    /// A run that took `time` by the clock. The end of `stderr` is enough.
    pub fn new(ending: Ending, output: Vec<u8>, stderr: Vec<u8>, time: Duration) -> Self {
        Self {
            ending,
            output,
            stderr,
            time,
            cpu_time: None,
            peak_kib: None,
            has_read_stdin: None,
            note: None,
        }
    }

    /// Adds the CPU time of all its threads and processes, if that is known.
    #[must_use]
    pub fn with_cpu_time(self, cpu_time: Option<Duration>) -> Self {
        Self { cpu_time, ..self }
    }

    /// Adds the most memory that it held at one time, in KiB, if that is known.
    #[must_use]
    pub fn with_peak_kib(self, peak_kib: Option<u64>) -> Self {
        Self { peak_kib, ..self }
    }

    /// Adds whether it read its standard input, where that can be seen. Only hints depend on it.
    #[must_use]
    pub fn with_stdin_read(mut self, has_read: bool) -> Self {
        self.has_read_stdin = Some(has_read);
        self
    }

    /// Adds a note on this run, such as that the machine held it up. A report has the note only if
    /// this is the run whose time it shows.
    #[must_use]
    pub fn with_note(self, note: Option<String>) -> Self {
        Self { note, ..self }
    }

    /// The note on this run, if it has one.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    /// Whether it read its standard input, if that is known.
    pub fn has_read_stdin(&self) -> Option<bool> {
        self.has_read_stdin
    }

    /// The most memory that it held at one time, in MiB and rounded up to a tenth.
    pub fn peak_mib(&self) -> Option<f64> {
        Some((self.peak_kib? as f64 * 10.0 / 1024.0).ceil() / 10.0)
    }

    /// How it ended.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// Its output.
    pub fn output(&self) -> &[u8] {
        &self.output
    }

    /// What it wrote to standard error, or the end of that.
    pub fn stderr(&self) -> &[u8] {
        &self.stderr
    }

    /// The last few lines of its standard error, escaped and cut short for people to read.
    pub fn last_words(&self) -> Vec<String> {
        excerpt::last_lines(&String::from_utf8_lossy(&self.stderr))
    }

    /// How long it took, by the clock.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// How much CPU time it used, if that is known.
    pub fn cpu_time(&self) -> Option<Duration> {
        self.cpu_time
    }

    pub(super) fn times(&self) -> Times {
        Times {
            clock: self.time,
            cpu: self.cpu_time,
        }
    }

    /// Whether it is known to have timed out with a CPU for under half of the limit.
    pub(super) fn timed_out_waiting(&self) -> bool {
        match (self.ending, self.cpu_time) {
            (Ending::TimedOut(limit), Some(cpu_time)) => cpu_time < limit / 2,
            _ => false,
        }
    }

    /// The output, decoded as the checker decodes it.
    pub(super) fn text(&self) -> String {
        let mut text = Vec::new();
        let decoded = decoder(&self.output[..]).read_to_end(&mut text);
        decoded.expect("read from memory");
        String::from_utf8_lossy(&text).into()
    }
}

/// Splits an output as the checkers do: at the whitespace of C.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_space = |c| matches!(c, ' ' | '\t'..='\r');
    text.split(is_space).filter(|word| !word.is_empty())
}
