//! Standard output, or a file that is replaced only on success.

use super::failure::{Failure, printable};
use super::input::{named_file, unbuffered};
use anstream::{AutoStream, ColorChoice};
use cubetab::inspect::StyledText;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;
use unicode_width::UnicodeWidthStr;

pub fn print(content: impl AsRef<[u8]>) -> Result<(), Failure> {
    Output::open(None)?.put(content)
}

/// Prints `text`, in colour if standard output is a terminal that wants it.
pub fn print_styled(text: &StyledText) -> Result<(), Failure> {
    match AutoStream::choice(&io::stdout()) {
        ColorChoice::Never => print(text.to_string()),
        _ => print(text.ansi()),
    }
}

/// `text` as lines that belong to the one above.
pub fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}\n")).collect()
}

/// `text`, and the spaces that make it `columns` wide at a terminal.
pub fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(text.width()))
}

pub struct Output {
    name: String,
    target: Target,
}

enum Target {
    /// Standard output, a device or a pipe: written directly.
    Stream(File),
    Replacement {
        draft: NamedTempFile,
        path: PathBuf,
    },
}

impl Output {
    pub fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let path = named_file(path);
        let name = path.map_or("<stdout>".into(), printable);
        let target = path.map_or_else(
            || unbuffered(io::stdout()).map(Target::Stream),
            Target::open,
        );
        match target {
            Ok(target) => Ok(Self { name, target }),
            Err(error) => Err(write_failure(&name, error)),
        }
    }

    pub fn file(&self) -> &File {
        match &self.target {
            Target::Stream(file) => file,
            Target::Replacement { draft, .. } => draft.as_file(),
        }
    }

    pub fn failure(&self, error: io::Error) -> Failure {
        write_failure(&self.name, error)
    }

    /// Makes `content` the whole output.
    pub fn put(self, content: impl AsRef<[u8]>) -> Result<(), Failure> {
        let written = self.file().write_all(content.as_ref());
        written.map_err(|error| self.failure(error))?;
        self.commit()
    }

    /// Without this call, a file stays as it was.
    pub fn commit(self) -> Result<(), Failure> {
        let Target::Replacement { draft, path } = self.target else {
            return Ok(());
        };
        // Some file systems report a full disk only now.
        let synced = draft.as_file().sync_data();
        let replaced = synced.and_then(|()| Ok(draft.persist(path).map(drop)?));
        replaced.map_err(|error| write_failure(&self.name, error))
    }
}

impl Target {
    fn open(path: &Path) -> io::Result<Self> {
        // Opening it also refuses a file that may not be written.
        let replaced = match File::options().append(true).open(path) {
            Ok(file) => match file.metadata()? {
                metadata if metadata.is_file() && !links(path).any(|path| is_descriptor(&path)) => {
                    Some(metadata)
                }
                _ => return Ok(Self::Stream(file)),
            },
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let path = links(path).last().unwrap_or(path.into());
        let create = |path: &Path| File::create_new(path);
        let draft = drafts().make_in(directory_of(&path), create)?;
        if let Some(metadata) = replaced {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                // Only root may give a file away, but others may well keep its group.
                let _ = fchown(draft.as_file(), None, Some(metadata.gid()));
                let _ = fchown(draft.as_file(), Some(metadata.uid()), None);
            }
            draft.as_file().set_permissions(metadata.permissions())?;
        }
        Ok(Self::Replacement { draft, path })
    }
}

/// Makes temporary files, named so that users can tell whose they are if the program is killed.
pub fn drafts() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".cubetab-");
    builder
}

pub fn directory_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| *parent != Path::new(""));
    parent.unwrap_or(Path::new("."))
}

/// Whether `path` names a file that the shell has opened, perhaps to append to it.
fn is_descriptor(path: &Path) -> bool {
    let prefixes = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"];
    prefixes.iter().any(|prefix| path.starts_with(prefix))
}

/// `path`, then the target of each symbolic link in turn. Replacing the last, which may not exist
/// yet, keeps the links working. Opening `path` has already refused a loop.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let target = |link: &PathBuf| Some(directory_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.into()), target)
}

fn write_failure(name: &str, error: io::Error) -> Failure {
    match error.kind() {
        ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::at(name, cubetab::Error::Write(error)),
    }
}
