//! The users' programs that `test` and `bench` run: one command, or one for each of several paths.

use crate::failure::Failure;
use crate::input::named_file;
use crate::runner::{Files, Runner, Settings};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;
use std::{env, io};

/// The word of a command that stands for each of the paths.
const PLACEHOLDER: &str = "{}";

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("subject").multiple(true))]
pub struct Programs {
    /// Several programs. Each PATH is one, or takes the place of the word {} in COMMAND
    #[arg(long = "programs", num_args = 1.., value_name = "PATH", group = "subject", requires = "problem")]
    paths: Vec<PathBuf>,
    /// Run the program in a temporary directory, where it reads IN and writes OUT. For either, - is the standard stream
    #[arg(long, num_args = 2, value_names = ["IN", "OUT"], value_parser = file_name, action = clap::ArgAction::Set, requires = "subject")]
    pub files: Option<Vec<PathBuf>>,
    /// How long one run may take. On Linux, waiting for a CPU or the disk does not count [default: the problem's limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "subject")]
    pub time_limit: Option<Duration>,
    /// The program and its arguments, which no shell reads
    #[arg(last = true, group = "subject", requires = "problem")]
    command: Vec<OsString>,
}

pub struct Program {
    /// The program's path, as it was given to `--programs`.
    pub path: Option<PathBuf>,
    pub words: Vec<OsString>,
}

/// How a program fared. The worst of a call is its exit code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Right = 0,
    Wrong = 1,
    Unknown = 2,
}

impl Standing {
    /// A failure of cubetab's own must not give 1, which says that a program is wrong.
    pub fn exit_code(worst: Result<Option<Self>, Failure>) -> ExitCode {
        let code = |standing| ExitCode::from(standing as u8);
        match worst {
            Ok(worst) => code(worst.unwrap_or(Self::Right)),
            Err(failure) => failure.report(code(Self::Unknown)),
        }
    }
}

impl Programs {
    pub fn is_empty(&self) -> bool {
        self.paths.is_empty() && self.command.is_empty()
    }

    /// Whether they were named by `--programs`, even if there is just one.
    pub fn is_list(&self) -> bool {
        !self.paths.is_empty()
    }

    /// COMMAND as a shell would take it, if there is one.
    pub fn command(&self) -> Option<String> {
        (!self.command.is_empty()).then(|| quoted(&self.command))
    }

    pub fn list(&self) -> Result<Vec<Program>, Failure> {
        let mut command = self.command.clone();
        if !self.is_list() {
            let (path, words) = (None, command);
            return Ok(vec![Program { path, words }]);
        }
        if command.is_empty() {
            command.push(PLACEHOLDER.into());
        }
        if !command.iter().any(|word| word == PLACEHOLDER) {
            let cause = "COMMAND needs the word {} where each program goes, as in: -- python3 {}";
            return Err(Failure::at("--programs", cause));
        }
        let program = |path: &PathBuf| Program::filled_in(&command, path);
        Ok(self.paths.iter().map(program).collect())
    }

    /// `default_limit` is the time limit, unless one was given.
    pub fn settings(&self, default_limit: Duration) -> Result<Settings, Failure> {
        let name = |place: usize| named_file(Some(&self.files.as_ref()?[place])).map(PathBuf::from);
        let files = Files {
            input: name(0),
            output: name(1),
        };
        if files.has_any() && files.input == files.output {
            return Err(Failure::at("--files", "IN and OUT must differ"));
        }
        let time_limit = self.time_limit.unwrap_or(default_limit);
        Ok(Settings { files, time_limit })
    }
}

impl Program {
    fn filled_in(command: &[OsString], path: &Path) -> Self {
        // Whoever runs a bare name looks for it on PATH. Other words stay as they are, since a
        // launcher may make `Main` of `Main.class`.
        let may_be_run = command[0] == PLACEHOLDER || is_executable(path);
        let filling = match may_be_run && path.parent() == Some("".as_ref()) {
            true => Path::new(".").join(path),
            false => path.into(),
        };
        let word = |word: &OsString| match word == PLACEHOLDER {
            true => filling.clone().into(),
            false => word.clone(),
        };
        Self {
            path: Some(path.into()),
            words: command.iter().map(word).collect(),
        }
    }

    pub fn runner(&self, settings: &Settings) -> io::Result<Runner> {
        Runner::new(&self.words, self.path.as_deref(), settings)
    }

    /// Whether `file` is one that the command names, or its program as found on PATH.
    pub fn names(&self, file: &Path, files: &Files) -> bool {
        let search = env::var_os("PATH").unwrap_or_default();
        let on_path = env::split_paths(&search).map(|folder| folder.join(&self.words[0]));
        // A word may be a line for a shell, as in `sh -c 'python3 cube.py'`.
        let inner = |word: &OsString| shlex::split(&word.to_string_lossy()).unwrap_or_default();
        let inner = self.words.iter().flat_map(inner).map(PathBuf::from);
        let words = self.words.iter().map(PathBuf::from).chain(inner);
        let words = words.filter(|word| !files.contains(word));
        // Only regular files are compared, since opening a pipe could block.
        let is_file =
            |path: PathBuf| path.is_file() && same_file::is_same_file(path, file).unwrap_or(false);
        file.is_file() && words.chain(on_path).any(is_file)
    }

    /// Its path, or else its command.
    pub fn name(&self) -> String {
        match &self.path {
            Some(path) => path.to_string_lossy().into(),
            None => self.command(),
        }
    }

    /// Its words, as a shell would take them.
    pub fn command(&self) -> String {
        quoted(&self.words)
    }

    /// A warning for `-- bin/*`, which runs the first program and makes arguments of the rest.
    /// One such argument is no sign of that: `./launch ./a` has it too.
    pub fn note(&self) -> Option<&'static str> {
        let note = "the command's arguments are all executable files, but cubetab ran only its first \
                    word; to name several programs, use --programs";
        let arguments = &self.words[1..];
        let looks_like_list = arguments.len() > 1 && arguments.iter().all(is_executable);
        (self.path.is_none() && looks_like_list).then_some(note)
    }
}

pub fn quoted(words: &[impl AsRef<OsStr>]) -> String {
    let words = Vec::from_iter(words.iter().map(|word| word.as_ref().to_string_lossy()));
    let line = shlex::try_join(words.iter().map(AsRef::as_ref));
    line.expect("an argument cannot hold a zero byte")
}

fn is_executable(word: impl AsRef<Path>) -> bool {
    let path = word.as_ref();
    #[cfg(unix)]
    let may_run = nix::unistd::access(path, nix::unistd::AccessFlags::X_OK).is_ok();
    #[cfg(not(unix))]
    let may_run = path
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("exe"));
    path.is_file() && may_run
}

fn file_name(text: &str) -> Result<PathBuf, &'static str> {
    match Path::new(text).file_name() {
        Some(name) if name == text => Ok(text.into()),
        _ => Err("expected a file's name, without a directory"),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(time)) if !time.is_zero() => Ok(time),
        _ => Err("expected a positive number"),
    }
}
