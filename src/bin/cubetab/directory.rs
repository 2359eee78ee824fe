//! Creates all of a set of files, or none. Nothing that exists is replaced.

use super::output::{directory_of, drafts};
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

pub struct Entry {
    pub path: PathBuf,
    pub content: Vec<u8>,
    pub mode: Mode,
}

impl Entry {
    pub fn new(path: impl Into<PathBuf>, content: Vec<u8>, mode: Mode) -> Self {
        let path = path.into();
        Self {
            path,
            content,
            mode,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Mode {
    Data = 0o666,
    Program = 0o777,
}

fn write_in(directory: &Path, entry: &Entry) -> io::Result<()> {
    let path = directory.join(&entry.path);
    let mut options = fs::File::options();
    fs::create_dir_all(directory_of(&path))?;
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, entry.mode as u32);
    let mut file = options.write(true).create_new(true).open(path)?;
    file.write_all(&entry.content)
}

/// Fills a new or empty directory.
pub fn create(directory: &Path, files: &[Entry]) -> io::Result<()> {
    match fs::read_dir(directory).map(|mut entries| entries.next()) {
        Ok(Some(_)) => Err(io::Error::other("the directory is not empty")),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => add(directory, files),
    }
}

pub fn create_file(path: &Path, content: Vec<u8>) -> io::Result<()> {
    let name = path.file_name().ok_or(ErrorKind::InvalidFilename)?;
    add(directory_of(path), &[Entry::new(name, content, Mode::Data)])
}

/// Writes the files, and any missing parents of `directory`, as a draft, and then moves that into
/// place. A directory that exists must stay: it may be a mount point, or a shell's working directory.
fn add(directory: &Path, files: &[Entry]) -> io::Result<()> {
    let directory = Path::new(".").join(directory);
    let base = directory.ancestors().find(|path| path.exists());
    let base = base.ok_or(ErrorKind::NotFound)?;
    let missing = directory.strip_prefix(base).map_err(io::Error::other)?;
    if missing.iter().any(|part| part == "..") {
        let cause = "`..` follows a directory that does not exist";
        return Err(io::Error::other(cause));
    }
    let draft = drafts().tempdir_in(base)?;
    for file in files {
        write_in(&draft.path().join(missing), file)?;
    }
    move_entries(draft.path(), base)
}

fn move_entries(from: &Path, to: &Path) -> io::Result<()> {
    let entries = fs::read_dir(from)?.map(|entry| Ok(entry?.file_name()));
    let names = entries.collect::<io::Result<Vec<_>>>()?;
    for (moved, name) in names.iter().enumerate() {
        let result = match to.join(name).symlink_metadata() {
            Ok(_) => Err(io::Error::other("it already exists")),
            Err(_) => fs::rename(from.join(name), to.join(name)),
        };
        if result.is_err() {
            for name in &names[..moved] {
                // Back into the draft, to be removed with it.
                let _ = fs::rename(to.join(name), from.join(name));
            }
            return result;
        }
    }
    Ok(())
}
