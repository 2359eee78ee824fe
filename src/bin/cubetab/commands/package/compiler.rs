//! Compiles a checker for a judge that takes no source.

use crate::failure::printable;
use crate::output::drafts;
use std::process::Command;
use std::{fs, io};

/// The program is static, since the judge's machines may have other libraries than this one.
const ARGUMENTS: [&str; 7] = [
    "-std=c99",
    "-O2",
    "-static",
    "-s",
    "checker.c",
    "-o",
    "checker",
];

pub fn compile(source: &[u8]) -> io::Result<Vec<u8>> {
    let directory = drafts().tempdir()?;
    fs::write(directory.path().join("checker.c"), source)?;
    let run = Command::new("cc")
        .args(ARGUMENTS)
        .current_dir(&directory)
        .output();
    let run = run.map_err(|error| {
        io::Error::other(format!(
            "it needs a C compiler, but cc does not start: {error}"
        ))
    })?;
    if !run.status.success() {
        let (arguments, said) = (ARGUMENTS.join(" "), String::from_utf8_lossy(&run.stderr));
        let said = said.lines().map(|line| format!("\n{}", printable(line)));
        let message = format!(
            "`cc {arguments}` failed ({}){}",
            run.status,
            String::from_iter(said)
        );
        return Err(io::Error::other(message));
    }
    fs::read(directory.path().join("checker"))
}
