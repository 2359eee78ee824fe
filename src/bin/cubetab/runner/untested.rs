//! Whether a program ran at all.

use crate::failure::{printable, with_last_words};
use cubetab::judge::stress::{Ending, Execution};
use std::io::{self, ErrorKind};
use std::path::Path;

/// Why the program did not run. Any other error of a run is cubetab's own.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Untested(String);

impl Untested {
    /// The cause, or else `error` itself.
    pub fn cause_in(error: io::Error) -> io::Result<String> {
        error.downcast().map(|Self(cause)| cause)
    }
}

/// Decides by a command's `first` run whether it reached the program, whose `path` is that given to
/// `--programs`. If that cannot be seen, it counts as reached, and the doubt is returned.
pub fn check(path: Option<&Path>, first: &Execution) -> io::Result<Option<String>> {
    let status = match first.ending() {
        Ending::Exited(status) if !status.success() && first.output().is_empty() => status,
        _ => return Ok(None),
    };
    // A path that is no file may still mean something to the command, as a Java class does.
    let missing = path.filter(|path| !path.exists());
    let doubt = missing.map(|path| format!("the path {} names no file", printable(path)));
    let cause = match (status.code(), doubt, first.has_read_stdin()) {
        (_, Some(doubt), Some(false)) => {
            format!("{doubt}, and the command failed without reading or printing")
        }
        (Some(code @ (126 | 127)), _, _) => {
            format!("the command exited with {code}, as a shell does that cannot run a program")
        }
        (_, doubt, None) => return Ok(doubt),
        _ => return Ok(None),
    };
    Err(io::Error::other(Untested(with_last_words(&cause, first))))
}

pub fn cannot_start(program: &Path, error: io::Error) -> io::Error {
    let name = printable(program);
    let extension = program.extension().and_then(|extension| extension.to_str());
    let cause = match (extension.unwrap_or_default(), error.kind()) {
        _ if program.is_dir() => "it is a directory".into(),
        (_, ErrorKind::NotFound) if !program.is_file() && name.contains(' ') => {
            "no program has this whole name, and no shell reads the command; \
             if it is a program and its arguments, give them after -- and leave out the quotes"
                .into()
        }
        _ if !program.is_file() => error.to_string(),
        ("c" | "cc" | "cpp" | "cxx" | "cs" | "go" | "hs" | "java" | "kt" | "pas" | "rs", _) => {
            "it is source code, which must be compiled first".into()
        }
        (_, ErrorKind::NotFound) if program.components().count() == 1 => {
            format!("it is not on PATH; try ./{name}")
        }
        (_, ErrorKind::NotFound) => {
            "the interpreter on its #! line is not found; does that line end in CRLF?".into()
        }
        _ => {
            format!("{error}; is it a script? Then put its interpreter, such as python3, before it")
        }
    };
    io::Error::other(Untested(format!("{name}: cannot start: {cause}")))
}
