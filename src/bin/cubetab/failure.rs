//! How a run ends when it does not succeed.

#[path = "../../text/printable.rs"]
mod escape;

use cubetab::judge::stress::Execution;
use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

#[derive(Debug)]
pub enum Failure {
    /// Bad input, or a failed read or write.
    Message(String),
    /// The reader of the output has closed it, as `head` does. That is no error.
    ClosedPipe,
    /// Ctrl-C or the like, after cleaning up.
    Interrupted,
}

impl Failure {
    pub fn at(place: &str, cause: impl Display) -> Self {
        Self::Message(format!("{place}: {cause}"))
    }

    pub fn in_input(name: &str, error: cubetab::Error) -> Self {
        match error {
            cubetab::Error::Input(error) => Self::Message(format!("{name}:{error}")),
            error => Self::at(name, error),
        }
    }

    /// For the commands whose exit code is a verdict, which holds whether or not anyone reads on.
    pub fn unless_closed_pipe(self) -> Result<(), Self> {
        match self {
            Self::ClosedPipe => Ok(()),
            failure => Err(failure),
        }
    }

    /// `code` is the exit code for a message.
    pub fn report(self, code: ExitCode) -> ExitCode {
        match self {
            Self::Message(message) => {
                report(message);
                code
            }
            Self::ClosedPipe => ExitCode::SUCCESS,
            // As shells report Ctrl-C. It is used only where cubetab cannot die of the signal.
            Self::Interrupted => 130.into(),
        }
    }
}

/// For errors that name their place themselves.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::Interrupted => Self::Interrupted,
            _ => Self::Message(error.to_string()),
        }
    }
}

/// For errors that concern no file.
impl From<cubetab::Error> for Failure {
    fn from(error: cubetab::Error) -> Self {
        Self::Message(error.to_string())
    }
}

/// Makes an error name its file, which the system's own message does not.
pub fn naming(path: &Path) -> impl Fn(io::Error) -> io::Error + use<> {
    let path = printable(path);
    move |error| io::Error::new(error.kind(), format!("{path}: {error}"))
}

/// Writes a line to standard error. A failure is ignored, as it cannot be reported.
pub fn report(message: impl Display) {
    let _ = io::stderr().write_all(format!("cubetab: {message}\n").as_bytes());
}

/// `sentence`, and then the last lines that a program wrote to standard error.
pub fn with_last_words(sentence: &str, run: &Execution) -> String {
    [vec![sentence.into()], run.last_words()]
        .concat()
        .join("\n")
}

/// A path or an argument as it appears in messages: on one line, and harmless to a terminal.
pub fn printable(text: impl AsRef<OsStr>) -> String {
    escape::printable(&text.as_ref().to_string_lossy())
}
