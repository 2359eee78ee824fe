//! The words of the user's command, and why it may not start.

use crate::failure::printable;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

/// Makes a word of the command absolute if it names a file, such as `./a.out` or the script in
/// `python3 cube.py`, so that it means the same in another directory. A directory must be written
/// as a path, since `coloring` may well be both a package and an argument.
pub fn anchored(word: &OsString, files: &[PathBuf; 2]) -> OsString {
    let path = Path::new(word);
    let is_path_sign = |c| c == '.' || path::is_separator(c);
    let looks_like_path = word.to_string_lossy().contains(is_path_sign);
    let is_named = path.is_file() || looks_like_path && path.exists();
    let is_in_or_out = files.contains(&path.strip_prefix(".").unwrap_or(path).into());
    match path::absolute(path) {
        Ok(absolute) if is_named && !is_in_or_out => absolute.into(),
        _ => word.clone(),
    }
}

/// Whether `stderr` says that one of the command's own `arguments` is missing, as that of
/// `python3 nosuch.py` does.
pub fn misses_an_argument(arguments: &[OsString], stderr: &[u8]) -> bool {
    let is_gap = |c: char| !c.is_alphanumeric() && !"._-".contains(c);
    let stderr = String::from_utf8_lossy(stderr).to_lowercase();
    let complaints = stderr.lines().filter(|line| line.contains("no such file"));
    let words: Vec<_> = complaints.flat_map(|line| line.split(is_gap)).collect();
    // A message may put another directory before the name.
    let is_named = |argument: &OsString| {
        let argument = argument.to_string_lossy().to_lowercase();
        let name = argument.split(is_gap).rfind(|word| !word.is_empty());
        name.is_some_and(|name| words.contains(&name))
    };
    let is_missing = |argument: &OsString| !Path::new(argument).exists();
    arguments
        .iter()
        .any(|argument| is_named(argument) && is_missing(argument))
}

/// A fault of the user's program, unlike the other errors of a run.
#[derive(Debug, thiserror::Error)]
#[error("{program}: cannot start: {cause}")]
pub struct CannotStart {
    program: String,
    cause: String,
}

impl CannotStart {
    /// The message, if that is what `error` holds.
    pub fn message_in(error: &io::Error) -> Option<String> {
        Some(error.get_ref()?.downcast_ref::<Self>()?.to_string())
    }
}

pub fn cannot_start(program: &Path, error: io::Error) -> io::Error {
    let name = printable(program);
    let extension = program.extension().and_then(|extension| extension.to_str());
    let cause = match (extension.unwrap_or_default(), error.kind()) {
        _ if program.is_dir() => "it is a directory".into(),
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
    io::Error::other(CannotStart {
        program: name,
        cause,
    })
}
