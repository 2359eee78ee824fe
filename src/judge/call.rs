//! One call of a checker: a judge's arguments in, and the verdict out in that judge's format.

use super::protocol::{Convention, MAX_MESSAGE_BYTES, Protocol, Role};
use crate::problems::{Solver, Verdict};
use same_file::Handle;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

/// What a checker's process prints and exits with.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[must_use]
pub struct Reply {
    /// The exit code.
    pub exit_code: u8,
    /// The text for standard output.
    pub stdout: String,
    /// The text for standard error.
    pub stderr: String,
}

impl Protocol {
    /// Acts as a checker that was called with `arguments`: judges the files that they name, and
    /// writes the report file if they name one, which may not be one of the others. `stdin` stands
    /// for standard input.
    ///
    /// ```
    /// use cubetab::judge::Protocol;
    /// use cubetab::{Problem, Solver};
    ///
    /// // The input is a file, and `-` takes the contestant's output from `stdin`.
    /// let arguments = ["samples/handedness.in".into(), "-".into()];
    /// let solver = Solver::new(Problem::Handedness);
    /// let reply = Protocol::Testlib.check(solver, &arguments, &b"right left right"[..]);
    /// assert_eq!(reply.exit_code, 1);
    /// assert_eq!(reply.stderr, "wrong answer case 3: expected left, found \"right\"\n");
    /// ```
    pub fn check(self, solver: Solver, arguments: &[OsString], mut stdin: impl Read) -> Reply {
        let convention = self.convention();
        let Some(call) = Call::parse(&convention, arguments) else {
            let message = format!("wrong call: expected {}", convention.usage);
            return self.reply(&Verdict::JudgeFault(message));
        };
        if let Some(report) = call.report().filter(|report| call.reads(report)) {
            let message = format!(
                "wrong call: the report would replace {}, which the call reads",
                report.display()
            );
            return self.reply(&Verdict::JudgeFault(message));
        }
        let verdict = call.judge(solver, &mut stdin);
        let verdict = verdict.unwrap_or_else(Verdict::JudgeFault);
        let written = call.write_report(&verdict);
        self.reply(&written.map_or_else(Verdict::JudgeFault, |()| verdict))
    }

    /// `verdict` in the form that this protocol's judge reads.
    pub fn reply(self, verdict: &Verdict) -> Reply {
        let convention = self.convention();
        let kind = kind(verdict);
        let message = match convention.hides_mistakes {
            true => verdict.message_without_mistake(),
            false => verdict.message(),
        };
        let message = one_line(convention.prefixes[kind], message);
        let (stdout, stderr) = match convention.message_on_stdout {
            true => (message, String::new()),
            false => (convention.stdout[kind].into(), message),
        };
        Reply {
            exit_code: convention.exit_codes[kind],
            stdout,
            stderr,
        }
    }
}

type Stream<'a> = Option<Box<dyn Read + 'a>>;

struct Call<'a> {
    convention: &'a Convention,
    paths: &'a [OsString],
    wants_xml: bool,
}

impl<'a> Call<'a> {
    fn parse(convention: &'a Convention, arguments: &'a [OsString]) -> Option<Self> {
        let (paths, more) = arguments.split_at(arguments.len().min(convention.roles.len()));
        let wants_xml = convention.roles.contains(&Role::Report)
            && matches!(more, [flag] if flag == "-appes" || flag == "-APPES");
        let is_flag = |path: &OsString| matches!(path.as_encoded_bytes(), [b'-', _, ..]);
        let on_stdin = paths.iter().filter(|path| *path == "-").count()
            + usize::from(!convention.roles.contains(&Role::Output));
        let is_right = paths.len() >= convention.required
            && (more.is_empty() || wants_xml || convention.ignores_more)
            && !paths.iter().any(is_flag)
            && on_stdin <= 1;
        is_right.then_some(Self {
            convention,
            paths,
            wants_xml,
        })
    }

    fn path(&self, role: Role) -> Option<&Path> {
        let place = self.convention.roles.iter().position(|&r| r == role)?;
        self.paths.get(place).map(Path::new)
    }

    /// The file that gets the message, if there is one.
    fn report(&self) -> Option<PathBuf> {
        match self.path(Role::FeedbackDirectory) {
            Some(directory) => Some(directory.join("judgemessage.txt")),
            None => self.path(Role::Report).map(PathBuf::from),
        }
    }

    fn reads(&self, path: &Path) -> bool {
        // Only regular files are compared, since opening a pipe could block.
        let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
        let read = |role| match self.path(role) {
            Some(path) if path.as_os_str() != "-" => handle(path),
            _ => Handle::stdin().ok(),
        };
        let files = [Role::Input, Role::Output, Role::Answer].map(read);
        handle(path).is_some_and(|file| files.contains(&Some(file)))
    }

    /// `None` if the file is missing and that is allowed.
    fn open<'r>(&self, role: Role, stdin: &mut Stream<'r>) -> Result<Stream<'r>, String> {
        let is_optional = role == Role::Output && self.convention.output_may_be_missing;
        let may_be_missing = is_optional || role == Role::Answer;
        let path = match self.path(role) {
            None if role == Role::Answer => return Ok(None),
            Some(path) if path.as_os_str() != "-" => path,
            _ => return Ok(stdin.take()),
        };
        match File::open(path) {
            Ok(file) => Ok(Some(Box::new(file))),
            Err(error) if may_be_missing && error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(format!("cannot open {}: {error}", path.display())),
        }
    }

    fn judge(&self, mut solver: Solver, stdin: &mut dyn Read) -> Result<Verdict, String> {
        let stdin = &mut Some(Box::new(stdin) as _);
        let mut open = |role| self.open(role, stdin);
        let files = [open(Role::Input)?, open(Role::Output)?, open(Role::Answer)?];
        let has_output = files[1].is_some();
        let [input, output, answer] = files.map(|file| file.unwrap_or(Box::new(io::empty())));
        Ok(match solver.check(input, output, answer) {
            Verdict::Malformed(_) if !has_output => {
                Verdict::Malformed("there is no output file".into())
            }
            verdict => verdict,
        })
    }

    fn write_report(&self, verdict: &Verdict) -> Result<(), String> {
        const OUTCOMES: [&str; 4] = ["accepted", "wrong-answer", "presentation-error", "fail"];
        let Some(path) = self.report() else {
            return Ok(());
        };
        let mut content = one_line("", verdict.message());
        if self.wants_xml {
            let outcome = OUTCOMES[kind(verdict)];
            let text = escape_xml(content.trim_end());
            let header = r#"<?xml version="1.0" encoding="windows-1251"?>"#;
            content = format!("{header}<result outcome = \"{outcome}\">{text}</result>\n");
        }
        fs::write(&path, content)
            .map_err(|error| format!("cannot write {}: {error}", path.display()))
    }
}

/// The verdict's place in a [`PerVerdict`](super::protocol::PerVerdict).
fn kind(verdict: &Verdict) -> usize {
    match verdict {
        Verdict::Accepted(_) => 0,
        Verdict::Wrong(_) => 1,
        Verdict::Malformed(_) => 2,
        Verdict::JudgeFault(_) => 3,
    }
}

/// Short and printable, whatever paths and system errors `message` holds. A long one loses its
/// middle, since it starts with the place and ends with the cause or the way out.
fn one_line(prefix: &str, message: &str) -> String {
    const KEPT_START: usize = 80;
    const GAP: &str = "...";
    let printable = |c: char| if matches!(c, ' '..='~') { c } else { '?' };
    let mut line = prefix.to_owned();
    line.extend(message.chars().map(printable));
    line.push('\n');
    if line.len() > MAX_MESSAGE_BYTES {
        let kept_end = MAX_MESSAGE_BYTES - KEPT_START - GAP.len();
        line.replace_range(KEPT_START..line.len() - kept_end, GAP);
    }
    line
}

fn escape_xml(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('"', "&quot;");
    text.replace('<', "&lt;").replace('>', "&gt;")
}
