//! One program's test, and its result.

use crate::failure::printable;
use crate::programs::{Program, Standing};
use crate::progress::Progress;
use crate::runner::{CannotStart, Runner, Settings};
use cubetab::judge::stress::{Outcome, Report, Suite};
use serde_json::json;
use std::io;

/// The verdict on a program that cannot start.
const UNTESTED: &str = "untested";

pub struct Tested<'a> {
    pub program: &'a Program,
    /// Or why it cannot start.
    pub report: Result<Report, String>,
}

impl<'a> Tested<'a> {
    pub fn new(program: &'a Program, settings: &Settings, suite: &mut Suite) -> io::Result<Self> {
        let runner = Runner::new(&program.words, settings)?;
        let progress = Progress::new();
        let name = printable(program.name());
        let mut runs = 0;
        let mut excuse = None;
        let mut has_really_run = false;
        let report = suite.test(|input, activity| {
            runs += 1;
            progress.step(&format!("run {runs} of {name}, {activity}"))?;
            let run = runner.run(input.as_bytes())?;
            excuse = program.excuse(&run);
            has_really_run |= excuse.is_none();
            Ok(run)
        });
        let report = match (report, excuse) {
            (Ok(_), Some(excuse)) if !has_really_run => Err(excuse),
            (Ok(report), _) => Ok(named(report, program)),
            (Err(error), _) => Err(CannotStart::message_in(&error).ok_or(error)?),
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

    fn json(&self) -> String {
        match &self.report {
            Ok(report) => report.json().trim_end().into(),
            Err(cause) => json!({
                "verdict": UNTESTED,
                "reason": cause,
                "passed": [],
                "peak_mib": null,
                "notes": [],
                "program": self.program.name(),
                "command": self.program.command(),
            })
            .to_string(),
        }
    }
}

/// With one object on each line.
pub fn json_array(results: &[Tested]) -> String {
    let objects = results.iter().map(|tested| format!("\n{}", tested.json()));
    format!("[{}\n]\n", objects.collect::<Vec<_>>().join(","))
}

fn named(mut report: Report, program: &Program) -> Report {
    if program.path.is_some() {
        report = report.with_fact("program", &program.name());
    }
    if let Some(note) = program.note() {
        report = report.with_note(note);
    }
    report.with_fact("command", &program.command())
}
