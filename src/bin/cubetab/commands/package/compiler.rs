//! Compiles a checker for a judge that takes no source.

use crate::failure::{naming, printable};
use crate::output::drafts;
use std::process::Command;
use std::{fs, io};

/// The program is static, since the judge's machines may have other libraries than this one.
const ARGUMENTS: &str = "-std=c99 -O2 -static -s checker.c -o checker";

pub fn compile(source: &[u8]) -> io::Result<Vec<u8>> {
    let directory = drafts().tempdir()?;
    let source_path = directory.path().join("checker.c");
    fs::write(&source_path, source).map_err(naming(&source_path))?;
    let mut cc = Command::new("cc");
    // After Ctrl-\, the compiler leaves its temporary files behind.
    cc.env("TMPDIR", ".");
    let run = cc.args(ARGUMENTS.split(' ')).current_dir(&directory);
    let missing = |error| format!("it needs a C compiler, but cc does not start: {error}");
    let run = run.output().map_err(missing).map_err(io::Error::other)?;
    if !run.status.success() {
        let said = String::from_utf8_lossy(&run.stderr);
        let said: String = said
            .lines()
            .map(|line| format!("\n{}", printable(line)))
            .collect();
        let message = format!("`cc {ARGUMENTS}` failed ({}){said}", run.status);
        return Err(io::Error::other(message));
    }
    let program_path = directory.path().join("checker");
    fs::read(&program_path).map_err(naming(&program_path))
}
