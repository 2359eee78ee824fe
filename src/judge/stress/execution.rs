//! What a program did with one input.

use crate::text::decoder;
use std::io::Read;
use std::process::ExitStatus;
use std::time::Duration;

/// How an [`Execution`] ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// By itself. Any status but success counts as a crash.
    Exited(ExitStatus),
    /// It was stopped at this time limit.
    TimedOut(Duration),
    /// It printed more than this many bytes.
    Flooded(u64),
    /// It succeeded, but did not create the file that should hold its output.
    NoOutputFile,
}

/// What a program did with one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Execution {
    pub(super) ending: Ending,
    pub(super) output: Vec<u8>,
    pub(super) stderr: Vec<u8>,
    pub(super) time: Duration,
}

impl Execution {
    /// A run that took `time`. The end of `stderr` is enough.
    pub fn new(ending: Ending, output: Vec<u8>, stderr: Vec<u8>, time: Duration) -> Self {
        Self {
            ending,
            output,
            stderr,
            time,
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
