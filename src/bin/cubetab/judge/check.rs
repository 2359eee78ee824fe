//! One call of a checker: a judge's arguments in, a verdict out in the form that it hears.

use super::protocol::{Convention, FAULT, MAX_MESSAGE_BYTES, Protocol, Role};
use crate::markup;
use cubetab::{Solver, Verdict};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::process::ExitCode;

pub fn run(solver: Solver, protocol: Protocol, arguments: &[OsString]) -> ExitCode {
    let convention = protocol.convention();
    let Some(call) = Call::parse(&convention, arguments) else {
        return wrong_call(protocol, &format!("expected {}", convention.usage));
    };
    let verdict = call.judge(solver).unwrap_or_else(Verdict::JudgeFault);
    let written = call.write_report(&verdict);
    announce(
        &convention,
        &written.map_or_else(Verdict::JudgeFault, |()| verdict),
    )
}

pub fn wrong_call(protocol: Protocol, reason: &str) -> ExitCode {
    announce(
        &protocol.convention(),
        &Verdict::JudgeFault(format!("wrong call: {reason}")),
    )
}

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

    /// `None` if the file does not exist, and need not.
    fn open(&self, role: Role, may_be_missing: bool) -> Result<Option<Box<dyn Read>>, String> {
        let path = match self.path(role) {
            None if role == Role::Answer => return Ok(None),
            Some(path) if path.as_os_str() != "-" => path,
            _ => return Ok(Some(Box::new(io::stdin()))),
        };
        match File::open(path) {
            Ok(file) => Ok(Some(Box::new(file))),
            Err(error) if may_be_missing && error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(format!("cannot open {}: {error}", path.display())),
        }
    }

    fn judge(&self, mut solver: Solver) -> Result<Verdict, String> {
        let input = self.open(Role::Input, false)?;
        let output = self.open(Role::Output, self.convention.output_may_be_missing)?;
        let answer = self.open(Role::Answer, true)?;
        let has_output = output.is_some();
        let [input, output, answer] =
            [input, output, answer].map(|file| file.unwrap_or(Box::new(io::empty())));
        Ok(match solver.check(input, output, answer) {
            Verdict::Malformed(_) if !has_output => {
                Verdict::Malformed("there is no output file".into())
            }
            verdict => verdict,
        })
    }

    fn write_report(&self, verdict: &Verdict) -> Result<(), String> {
        const OUTCOMES: [&str; 4] = ["accepted", "wrong-answer", "presentation-error", "fail"];
        let line = one_line("", verdict.message());
        let (path, content) = match (self.path(Role::Report), self.path(Role::FeedbackDirectory)) {
            (Some(report), _) if self.wants_xml => {
                let (outcome, text) = (OUTCOMES[kind(verdict)], markup::escape(line.trim_end()));
                let header = r#"<?xml version="1.0" encoding="windows-1251"?>"#;
                (
                    report.into(),
                    format!("{header}<result outcome = \"{outcome}\">{text}</result>\n"),
                )
            }
            (Some(report), _) => (report.into(), line),
            (_, Some(directory)) => (directory.join("judgemessage.txt"), line),
            (None, None) => return Ok(()),
        };
        fs::write(&path, content)
            .map_err(|error| format!("cannot write {}: {error}", path.display()))
    }
}

fn announce(convention: &Convention, verdict: &Verdict) -> ExitCode {
    let kind = kind(verdict);
    if let Err(error) = io::stdout().write_all(convention.stdout[kind].as_bytes()) {
        return announce(
            convention,
            &Verdict::JudgeFault(format!("cannot write the verdict: {error}")),
        );
    }
    let line = one_line(convention.prefixes[kind], verdict.message());
    // A judge that does not listen there still has the exit code.
    let _ = io::stderr().write_all(line.as_bytes());
    convention.exit_codes[kind].into()
}

/// The verdict's place in a [`PerVerdict`](super::protocol::PerVerdict).
fn kind(verdict: &Verdict) -> usize {
    match verdict {
        Verdict::Accepted(_) => 0,
        Verdict::Wrong(_) => 1,
        Verdict::Malformed(_) => 2,
        _ => FAULT,
    }
}

/// Short and printable, whatever paths and system errors `message` holds.
fn one_line(prefix: &str, message: &str) -> String {
    let printable = |c: char| if matches!(c, ' '..='~') { c } else { '?' };
    let text = prefix.chars().chain(message.chars().map(printable));
    text.take(MAX_MESSAGE_BYTES - 1).chain(['\n']).collect()
}
