//! The result of a test, as text and as JSON.

use super::hint::Hint;
use super::reason::Reason;
use super::shrink::Shrunk;
use super::task::Fault;
use super::wording::excerpt;
use crate::inspect::styled::{StyledText, fact};
use serde_json::json;
use std::time::Duration;

const SHOWN_LINES: usize = 10;
const SHOWN_COLUMNS: usize = 100;
const SHOWN_STDERR_BYTES: usize = 1000;

/// What a [`Tester`](crate::judge::stress::Tester) found.
#[derive(Clone, Debug)]
#[must_use]
pub struct Report {
    /// The names of the stages that the program passed.
    pub(super) passed: Vec<String>,
    pub(super) outcome: Outcome,
}

#[derive(Clone, Debug)]
pub enum Outcome {
    Accepted(Timing),
    Failed(Box<Counterexample>),
}

/// The slowest run of the last stage.
#[derive(Clone, Debug, Default)]
pub struct Timing {
    pub size: String,
    pub program: Duration,
    pub cubetab: Duration,
}

#[derive(Clone, Debug)]
pub struct Counterexample {
    pub stage: String,
    pub shrunk: Shrunk,
    pub size: String,
    pub expected: String,
    pub reason: Reason,
    pub hint: Option<Hint>,
}

impl Report {
    /// The smallest input found on which the program fails, or `None` if it passed.
    pub fn failing_input(&self) -> Option<&str> {
        match &self.outcome {
            Outcome::Accepted(_) => None,
            Outcome::Failed(failure) => Some(&failure.shrunk.trial.input),
        }
    }

    /// The report for people. What the program printed is escaped and cut short.
    pub fn text(&self) -> StyledText {
        let details = match &self.outcome {
            Outcome::Accepted(timing) => timing.text(),
            Outcome::Failed(failure) => failure.text(),
        };
        StyledText(fact("verdict", self.verdict()) + &facts("passed", &self.passed) + &details)
    }

    /// The report as one JSON object, on one line.
    pub fn json(&self) -> String {
        let object = match &self.outcome {
            Outcome::Accepted(timing) => json!({
                "verdict": self.verdict(),
                "passed": self.passed,
                "seconds": timing.program.as_secs_f64(),
                "cubetab_seconds": timing.cubetab.as_secs_f64(),
            }),
            Outcome::Failed(failure) => {
                let (trial, hint) = (&failure.shrunk.trial, failure.hint.as_ref());
                json!({
                    "verdict": self.verdict(),
                    "passed": self.passed,
                    "input": trial.input,
                    "minimal": failure.shrunk.is_minimal,
                    "output": trial.run.text(),
                    "expected": failure.expected,
                    "stderr": String::from_utf8_lossy(&trial.run.stderr),
                    "reason": failure.reason.text,
                    "hint": hint.map(|hint| &hint.text),
                    "layout": hint.and_then(|hint| Some(hint.layout?.to_string())),
                })
            }
        };
        format!("{object}\n")
    }

    fn verdict(&self) -> &'static str {
        let fault = match &self.outcome {
            Outcome::Accepted(_) => None,
            Outcome::Failed(failure) => failure.shrunk.trial.fault,
        };
        match fault {
            None => "accepted",
            Some(Fault::Wrong) => "wrong",
            Some(Fault::Malformed) => "malformed",
            Some(Fault::Crashed) => "crashed",
            Some(Fault::TimedOut) => "timed-out",
        }
    }
}

impl Timing {
    fn text(&self) -> String {
        let program = format!("{:.1?} on {}", self.program, self.size);
        let cubetab = format!("{:.1?}, not counting its start", self.cubetab);
        fact("time", program) + &fact("cubetab's time", cubetab)
    }
}

impl Counterexample {
    fn text(&self) -> String {
        let (trial, size) = (&self.shrunk.trial, &self.size);
        let shrunk = match self.shrunk.is_minimal {
            true if trial.records.len() == 1 => size.clone(),
            true => format!("{size}; without any one of them, it passes"),
            false => format!("{size}, when the time for shrinking ran out"),
        };
        [
            fact("failed in", &self.stage),
            fact("shrunk to", shrunk),
            first_lines("input", &trial.input),
            first_lines("output", &trial.run.text()),
            first_lines("expected", &self.expected),
            last_lines("stderr ends", &trial.run.stderr),
            facts("reason", self.reason.text.lines()),
            self.reason.nets.clone(),
            facts("hint", self.hint.iter().flat_map(|hint| hint.text.lines())),
        ]
        .concat()
    }
}

fn first_lines(name: &str, text: &str) -> String {
    let note = match text.lines().count() {
        0 => Some("(nothing)"),
        1..=SHOWN_LINES => None,
        _ => Some("..."),
    };
    let lines = text.lines().take(SHOWN_LINES);
    facts(
        name,
        lines
            .map(|line| excerpt(line, SHOWN_COLUMNS))
            .chain(note.map(String::from)),
    )
}

fn last_lines(name: &str, bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(&bytes[bytes.len().saturating_sub(SHOWN_STDERR_BYTES)..]);
    let earlier = text.lines().count().saturating_sub(SHOWN_LINES);
    facts(
        name,
        text.lines()
            .skip(earlier)
            .map(|line| excerpt(line, usize::MAX)),
    )
}

/// A fact of any number of lines, with its name beside the first.
fn facts(name: &str, lines: impl IntoIterator<Item: std::fmt::Display>) -> String {
    let names = [name].into_iter().chain(std::iter::repeat(""));
    String::from_iter(names.zip(lines).map(|(name, line)| fact(name, line)))
}
