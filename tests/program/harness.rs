//! Runs programs in a scratch directory.

use assert_cmd::Command;
use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::time::Duration;
use tempfile::TempDir;

pub const CUBETAB: &str = env!("CARGO_BIN_EXE_cubetab");
pub const PROBLEMS: [&str; 3] = ["handedness", "schemes", "coloring"];

#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The exit code, or minus the number of the signal that ended it.
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    /// The output of a run that must succeed without a word.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!((self.code, self.stderr.as_str()), (0, ""));
        self.stdout
    }
}

pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let name = |path: PathBuf| path.file_name().unwrap().to_str().unwrap().to_owned();
        entries(self.0.path()).into_iter().map(name).collect()
    }

    /// Runs a line of shell, in which `cubetab` is the program under test.
    pub fn shell(&self, line: &str, stdin: impl AsRef<[u8]>) -> Outcome {
        let directory = Path::new(CUBETAB).parent().unwrap().display();
        // Starting a shell would take a third of the time of the thousands of plain calls.
        let is_plain = line
            .bytes()
            .all(|b| b.is_ascii_alphanumeric() || b" ./-".contains(&b));
        let words = match Vec::from_iter(line.split_whitespace())[..] {
            ["cubetab", ref rest @ ..] if is_plain => [&[CUBETAB], rest].concat(),
            ref words if is_plain && line.starts_with("./") => words.into(),
            _ => vec!["sh", "-c", line],
        };
        let output = Command::new(words[0])
            .args(&words[1..])
            .env(
                "PATH",
                format!("{directory}:{}", std::env::var("PATH").unwrap()),
            )
            .current_dir(self.0.path())
            .write_stdin(stdin.as_ref())
            .timeout(Duration::from_secs(300))
            .output()
            .unwrap();
        let signal = output.status.signal();
        Outcome {
            code: output.status.code().unwrap_or_else(|| -signal.unwrap()),
            stdout: String::from_utf8_lossy(&output.stdout).into(),
            stderr: String::from_utf8_lossy(&output.stderr).into(),
        }
    }
}

/// A directory with three programs for `handedness`: `right`, `wrong` and `crashing`.
pub fn class() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("right", "#!/bin/sh\nexec cubetab solve handedness");
    scratch.write("wrong", "#!/bin/sh\nsed s/.*/right/");
    scratch.write("crashing", "#!/bin/sh\necho oops >&2; exit 3");
    scratch.shell("chmod +x *", "").success();
    scratch
}

pub fn cubetab(arguments: &str, stdin: impl AsRef<[u8]>) -> Outcome {
    Scratch::new().shell(&format!("cubetab {arguments}"), stdin)
}

/// Tests the cases at the same time, for a test that waits, or is long and would leave a core idle.
pub fn side_by_side<T: Send>(cases: impl IntoIterator<Item = T>, test: impl Fn(T) + Sync) {
    std::thread::scope(|scope| {
        for case in cases {
            scope.spawn(|| test(case));
        }
    });
}

pub fn entries(directory: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::from_iter(fs::read_dir(directory).unwrap().map(|e| e.unwrap().path()));
    paths.sort();
    paths
}

/// A file of `tests/cases`: an input, its output, and the line of its error if it has one.
pub struct Case {
    pub path: PathBuf,
    pub input: Vec<u8>,
    pub output: String,
    pub error_line: Option<String>,
}

pub fn cases(problem: &str) -> Vec<Case> {
    let directory = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/cases")
        .join(problem);
    let inputs = entries(&directory)
        .into_iter()
        .filter(|path| path.extension().unwrap() == "in");
    let cases = Vec::from_iter(inputs.map(|path| {
        Case {
            input: fs::read(&path).unwrap(),
            output: fs::read_to_string(path.with_extension("out")).unwrap(),
            error_line: fs::read_to_string(path.with_extension("err"))
                .ok()
                .map(|line| line.trim().into()),
            path,
        }
    }));
    assert!(!cases.is_empty());
    cases
}

/// Compiles C as strictly as an export promises. `CFLAGS` may add optimization and sanitizers.
pub const CC: &str = "cc -std=c99 -pedantic -Wall -Wextra -Werror $CFLAGS";

/// Whether compiled C runs under a sanitizer, which needs terabytes of address space.
pub fn is_sanitized() -> bool {
    std::env::var("CFLAGS").is_ok_and(|flags| flags.contains("-fsanitize"))
}

pub fn sample(problem: &str) -> String {
    std::fs::read_to_string(format!(
        "{}/samples/{problem}.in",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}
