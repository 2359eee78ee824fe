//! One program's test, and its result.

use crate::failure::printable;
use crate::programs::{Program, Standing};
use crate::progress::Progress;
use crate::runner::{Runner, Settings, Untested};
use cubetab::judge::stress::{Outcome, Report, Suite};
use serde::Serialize;
use std::io;

/// The verdict on a program that did not run.
const UNTESTED: &str = "untested";

pub struct Tested<'a> {
    pub program: &'a Program,
    /// The report, or why the program did not run.
    pub report: Result<Report, String>,
}

impl<'a> Tested<'a> {
    pub fn new(program: &'a Program, settings: &Settings, suite: &mut Suite) -> io::Result<Self> {
        let mut runner = program.runner(settings)?;
        let progress = Progress::new();
        let name = printable(program.name());
        let mut runs = 0;
        let report = suite.test(|input, activity| {
            runs += 1;
            progress.step(&format!("run {runs} of {name}, {activity}"))?;
            runner.run(input)
        });
        let report = match report {
            Ok(report) => Ok(completed(report, program, runner)),
            Err(error) => Err(Untested::cause_in(error)?),
        };
        Ok(Self { program, report })
    }

    pub fn verdict(&self) -> String {
        match &self.report {
            Ok(report) => report.verdict().to_string(),
            Err(_) => UNTESTED.into(),
        }
    }

    pub fn standing(&self) -> Standing {
        match self.report.as_ref().map(Report::verdict) {
            Ok(Outcome::Accepted) => Standing::Right,
            Ok(_) => Standing::Wrong,
            Err(_) => Standing::Unknown,
        }
    }

    pub fn json(&self) -> String {
        let untested = |reason| UntestedFields {
            verdict: UNTESTED,
            passed: [],
            reason,
            peak_mib: None,
            notes: [],
            command: self.program.command(),
            program: self.program.path.as_ref().map(|_| self.program.name()),
        };
        match &self.report {
            Ok(report) => report.json().trim_end().into(),
            Err(cause) => serde_json::to_string(&untested(cause)).expect("every key is text"),
        }
    }
}

/// The fields of a report that need no run, in the same order.
#[derive(Serialize)]
struct UntestedFields<'a> {
    verdict: &'a str,
    passed: [&'a str; 0],
    reason: &'a str,
    peak_mib: Option<f64>,
    notes: [&'a str; 0],
    command: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    program: Option<String>,
}

/// With one object on each line.
pub fn json_array(results: &[Tested]) -> String {
    let objects = results.iter().map(|tested| format!("\n{}", tested.json()));
    format!("[{}\n]\n", objects.collect::<Vec<_>>().join(","))
}

/// Adds what the library cannot know.
fn completed(mut report: Report, program: &Program, runner: Runner) -> Report {
    if let Some(doubt) = runner.doubt {
        report = report.with_reason(&doubt);
    }
    if program.path.is_some() {
        report = report.with_fact("program", &program.name());
    }
    if let Some(note) = program.note() {
        report = report.with_note(note);
    }
    report.with_fact("command", &program.command())
}
