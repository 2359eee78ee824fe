//! A file or standard input, with its name for messages.

use super::failure::{Failure, printable};
use same_file::Handle;
use std::fs::File;
use std::io;
use std::path::Path;

pub struct Input {
    pub name: String,
    pub file: File,
}

impl Input {
    pub fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let (name, file) = match named_file(path) {
            Some(path) => (printable(path), File::open(path)),
            None => ("<stdin>".into(), unbuffered(io::stdin())),
        };
        match file {
            Ok(file) => Ok(Self { name, file }),
            Err(error) => Err(Failure::at(&name, format_args!("cannot open: {error}"))),
        }
    }
}

/// Whether both are one regular file. A terminal or a socket may well be input and output at once.
pub fn is_same_file(input: &File, output: &File) -> bool {
    let handle = |file: &File| file.try_clone().and_then(Handle::from_file).ok();
    output.metadata().is_ok_and(|output| output.is_file())
        && handle(input).is_some_and(|input| Some(input) == handle(output))
}

/// `None` if `path` stands for a standard stream.
pub fn named_file(path: Option<&Path>) -> Option<&Path> {
    path.filter(|path| path.as_os_str() != "-")
}

/// A standard stream without the standard library's buffer, which would copy and scan it again.
#[cfg(not(windows))]
pub fn unbuffered(stream: impl std::os::fd::AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
pub fn unbuffered(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
    stream.as_handle().try_clone_to_owned().map(File::from)
}
