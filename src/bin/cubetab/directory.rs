//! Fills a new or empty directory with all of its files, or with none.

use super::failure::{Failure, printable};
use super::output::{directory_of, drafts};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

/// Each file's path in the directory, and its content.
type Files = [(String, Vec<u8>)];

pub fn create(directory: &Path, files: &Files) -> Result<(), Failure> {
    let written = match fs::read_dir(directory).map(|mut entries| entries.next()) {
        Ok(Some(_)) => Err(io::Error::other("the directory is not empty")),
        Ok(None) => fill_empty(directory, files),
        Err(error) if error.kind() == ErrorKind::NotFound => create_new(directory, files),
        Err(error) => Err(error),
    };
    written.map_err(|error| Failure::at(&printable(directory), cubetab::Error::Write(error)))
}

fn create_new(directory: &Path, files: &Files) -> io::Result<()> {
    let name = directory.file_name().ok_or(ErrorKind::NotFound)?;
    let directory = &directory_of(directory).join(name);
    fs::create_dir_all(directory_of(directory))?;
    let draft = drafts().tempdir_in(directory_of(directory))?;
    write_all(draft.path(), files)?;
    fs::rename(draft.path(), directory)
}

/// The directory itself must stay: it may be a mount point, or a shell's working directory.
fn fill_empty(directory: &Path, files: &Files) -> io::Result<()> {
    let draft = drafts().tempdir_in(directory)?;
    write_all(draft.path(), files)?;
    let entries = fs::read_dir(draft.path())?.map(|entry| Ok(entry?.file_name()));
    let names = entries.collect::<io::Result<Vec<_>>>()?;
    let moved = names
        .iter()
        .try_for_each(|name| fs::rename(draft.path().join(name), directory.join(name)));
    if moved.is_err() {
        for name in names {
            // Back into the draft, to be removed with it. Those that never left are not found.
            let _ = fs::rename(directory.join(&name), draft.path().join(&name));
        }
    }
    moved
}

fn write_all(directory: &Path, files: &Files) -> io::Result<()> {
    files.iter().try_for_each(|(name, content)| {
        let path = directory.join(name);
        fs::create_dir_all(directory_of(&path))?;
        fs::write(path, content)
    })
}
