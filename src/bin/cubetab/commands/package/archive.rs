//! Zip archives that depend on their files alone, not on the time or the system.

use crate::directory::Entry;
use crate::progress::Progress;
use std::io::{self, Cursor, Write};
use zip::write::SimpleFileOptions;
use zip::{DateTime, System, ZipWriter};

pub fn zip(prefix: &str, files: &[Entry], progress: &Progress) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for Entry {
        path,
        content,
        mode,
    } in files
    {
        progress.step(&format!("compressing {}", path.display()))?;
        let options = SimpleFileOptions::default()
            .last_modified_time(DateTime::default())
            .system(System::Unix)
            .unix_permissions(*mode as u32 & 0o755);
        archive.start_file(format!("{prefix}{}", path.display()), options)?;
        archive.write_all(content)?;
    }
    Ok(archive.finish()?.into_inner())
}
