//! Where a program's input and output are.

use crate::failure::naming;
use std::ffi::OsString;
use std::fs::{File, FileTimes};
use std::io::{self, Read, Seek, Write};
use std::path::{self, Path, PathBuf};
use std::time::{Duration, SystemTime};

/// The names of the files that a program opens itself. `None` is a standard stream.
#[derive(Clone, Default)]
pub struct Files {
    pub input: Option<PathBuf>,
    pub output: Option<PathBuf>,
}

impl Files {
    /// Such a program runs in a temporary directory.
    pub fn has_any(&self) -> bool {
        self.input.is_some() || self.output.is_some()
    }

    /// Whether a word of the command means one of these, and not a file of the user's.
    pub fn contains(&self, word: &Path) -> bool {
        let name = Some(word.strip_prefix(".").unwrap_or(word));
        self.input.as_deref() == name || self.output.as_deref() == name
    }

    /// Makes a word of the command absolute if it names a file, such as `./a.out` or the script in
    /// `python3 cube.py`, so that it means the same in the temporary directory. A directory must be
    /// written as a path, since `coloring` may well be both a package and an argument.
    pub fn anchored(&self, word: &OsString) -> OsString {
        let path = Path::new(word);
        let is_path_sign = |c| c == '.' || path::is_separator(c);
        let looks_like_path = word.to_string_lossy().contains(is_path_sign);
        let is_named = path.is_file() || looks_like_path && path.exists();
        match path::absolute(path) {
            Ok(absolute) if self.has_any() && is_named && !self.contains(path) => absolute.into(),
            _ => word.clone(),
        }
    }
}

/// A file with a program's input, which shows whether it has been read.
pub struct WatchedInput {
    pub file: File,
    last_read: Option<SystemTime>,
}

impl WatchedInput {
    pub fn create(path: &Path, content: &[u8]) -> io::Result<Self> {
        let create = || {
            let mut file = File::create(path)?;
            file.write_all(content)?;
            // Long enough ago for any read to change it. If this is refused, reads may go unseen.
            let long_ago = SystemTime::now() - Duration::from_secs(1_000_000);
            let _ = file.set_times(FileTimes::new().set_accessed(long_ago));
            File::open(path)
        };
        let file = create().map_err(naming(path))?;
        let last_read = file.metadata()?.accessed().ok();
        Ok(Self { file, last_read })
    }

    /// `None` if that cannot be seen. A program that opens `/dev/stdin` anew does not move our
    /// position, and some file systems keep no time of the last read.
    pub fn was_read(mut self) -> io::Result<Option<bool>> {
        let has_new_time =
            |file: &File| io::Result::Ok(file.metadata()?.accessed().ok() != self.last_read);
        if self.file.stream_position()? > 0 || has_new_time(&self.file)? {
            return Ok(Some(true));
        }
        let can_see_reads = self.file.read(&mut [0])? > 0 && has_new_time(&self.file)?;
        Ok(can_see_reads.then_some(false))
    }
}
