//! Creates all of a set of files, or none. Nothing that exists is replaced.

use super::output::{directory_of, drafts};
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Component, Path, PathBuf};

pub struct Entry {
    pub path: PathBuf,
    pub content: Vec<u8>,
    pub is_program: bool,
}

impl Entry {
    pub fn data(path: impl Into<PathBuf>, content: Vec<u8>) -> Self {
        Self {
            path: path.into(),
            content,
            is_program: false,
        }
    }

    fn write_in(&self, directory: &Path) -> io::Result<()> {
        let path = directory.join(&self.path);
        fs::create_dir_all(directory_of(&path))?;
        let mut options = fs::File::options();
        #[cfg(unix)]
        if self.is_program {
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o777);
        }
        let mut file = options.write(true).create_new(true).open(path)?;
        file.write_all(&self.content)
    }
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
    add(directory_of(path), &[Entry::data(name, content)])
}

/// Writes the files, and any missing parents of `directory`, as a draft, and then moves that into
/// place. A directory that exists must stay: it may be a mount point, or a shell's working directory.
fn add(directory: &Path, files: &[Entry]) -> io::Result<()> {
    let directory = Path::new(".").join(directory);
    let base = directory.ancestors().find(|path| path.exists());
    let base = base.ok_or(ErrorKind::NotFound)?;
    let missing = directory.strip_prefix(base).map_err(io::Error::other)?;
    if missing
        .components()
        .any(|part| part == Component::ParentDir)
    {
        return Err(io::Error::other(
            "`..` follows a directory that does not exist",
        ));
    }
    let draft = drafts().tempdir_in(base)?;
    for file in files {
        file.write_in(&draft.path().join(missing))?;
    }
    move_entries(draft.path(), base)
}

fn move_entries(from: &Path, to: &Path) -> io::Result<()> {
    let entries = fs::read_dir(from)?.map(|entry| Ok(entry?.file_name()));
    let names = entries.collect::<io::Result<Vec<_>>>()?;
    for (moved, name) in names.iter().enumerate() {
        let result = match to.join(name).symlink_metadata() {
            Ok(_) => Err(io::Error::new(
                ErrorKind::AlreadyExists,
                "it already exists",
            )),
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
