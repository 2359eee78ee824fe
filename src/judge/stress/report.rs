//! The result of a test, as text and as JSON.

use super::outcome::Outcome;
use super::reason::Reason;
use super::shrink::Extent;
use super::subject::Trial;
use crate::display::json;
use crate::display::styled::{StyledText, fact};
use crate::model::Layout;
use crate::text::printable;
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
    /// The size of the slowest run, its time, and the solver's time for the same input.
    pub(super) slowest: (String, Duration, Duration),
    pub(super) peak_mib: Option<f64>,
    pub(super) notes: Vec<String>,
    pub(super) failure: Option<Counterexample>,
}

#[derive(Clone, Debug)]
pub struct Counterexample {
    pub stage: String,
    pub trial: Trial,
    pub extent: Extent,
    pub size: String,
    pub expected: String,
    pub reason: Reason,
    pub hint: Option<String>,
    pub layout: Option<Layout>,
}

impl Report {
    /// The verdict.
    pub fn verdict(&self) -> Outcome {
        (self.failure.as_ref()).map_or(Outcome::Accepted, |failure| failure.trial.outcome)
    }

    /// The smallest input found on which the program fails, or `None` if it passed.
    pub fn failing_input(&self) -> Option<&str> {
        Some(&self.failure.as_ref()?.trial.input)
    }

    /// Why it fails on that input, or `None` if it passed. The wording may change between releases.
    pub fn reason(&self) -> Option<&str> {
        Some(&self.failure.as_ref()?.reason.text)
    }

    /// What may lie behind the failure. The wording may change between releases.
    pub fn hint(&self) -> Option<&str> {
        self.failure.as_ref()?.hint.as_deref()
    }

    /// The face order that the hint names, if it names one.
    pub fn layout(&self) -> Option<Layout> {
        self.failure.as_ref()?.layout
    }

    /// The report for people. What the program printed is escaped and cut short.
    pub fn text(&self) -> StyledText {
        let mut text = fact("verdict", self.verdict()) + &facts("passed", &self.passed);
        let (size, time, _) = &self.slowest;
        if self.failure.is_none() {
            let slowest = format!("{time:.1?} on {size}; for its speed, use `cubetab bench`");
            text += &fact("slowest run", slowest);
        }
        let peak = self.peak_mib.map(|peak| format!("{peak:.1} MiB"));
        text.extend([facts("peak memory", peak), facts("note", &self.notes)]);
        text.extend(self.failure.as_ref().map(Counterexample::text));
        StyledText(text)
    }

    /// The report as one JSON object, on one line.
    pub fn json(&self) -> String {
        let mut fields = vec![
            ("verdict", self.verdict().to_string().into()),
            ("passed", self.passed.clone().into()),
        ];
        match &self.failure {
            None => fields.extend([
                ("seconds", self.slowest.1.as_secs_f64().into()),
                ("cubetab_seconds", self.slowest.2.as_secs_f64().into()),
            ]),
            Some(failure @ Counterexample { trial, extent, .. }) => fields.extend([
                ("input", self.failing_input().into()),
                ("minimal", (*extent == Extent::Minimal).into()),
                ("repeatable", (*extent != Extent::Unrepeatable).into()),
                ("output", trial.run.text().into()),
                ("expected", failure.expected.as_str().into()),
                ("stderr", String::from_utf8_lossy(&trial.run.stderr).into()),
                ("reason", self.reason().into()),
                ("hint", self.hint().into()),
                ("layout", failure.layout.map(|o| o.to_string()).into()),
            ]),
        }
        fields.push(("peak_mib", self.peak_mib.into()));
        fields.push(("notes", self.notes.clone().into()));
        json::object(fields) + "\n"
    }
}

impl Counterexample {
    fn text(&self) -> String {
        let Self { trial, size, .. } = self;
        let remark = match self.extent {
            Extent::Minimal if trial.records.len() > 1 => "; without any one of them, it passes",
            Extent::Minimal | Extent::Boundary | Extent::Rough => "",
            Extent::OutOfTime => ", when the time for shrinking ran out",
            Extent::Unrepeatable => ", not shrunk: the failure does not repeat on every run",
        };
        [
            fact("failed in", &self.stage),
            fact("shrunk to", format_args!("{size}{remark}")),
            first_lines("input", &trial.input),
            first_lines("output", &trial.run.text()),
            first_lines("expected", &self.expected),
            last_lines("stderr ends", &trial.run.stderr),
            facts("reason", self.reason.text.lines()),
            self.reason.nets.clone(),
            facts("hint", self.hint.iter().flat_map(|hint| hint.lines())),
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
    let shown = |line: &str| match line.char_indices().nth(SHOWN_COLUMNS) {
        Some((end, _)) => printable(&line[..end]) + "...",
        None => printable(line),
    };
    let lines = text.lines().take(SHOWN_LINES).map(shown);
    facts(name, lines.chain(note.map(String::from)))
}

fn last_lines(name: &str, bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(&bytes[bytes.len().saturating_sub(SHOWN_STDERR_BYTES)..]);
    let earlier = text.lines().count().saturating_sub(SHOWN_LINES);
    facts(name, text.lines().skip(earlier).map(printable))
}

/// A fact of any number of lines, with its name beside the first.
fn facts(name: &str, lines: impl IntoIterator<Item: std::fmt::Display>) -> String {
    let names = [name].into_iter().chain(std::iter::repeat(""));
    String::from_iter(names.zip(lines).map(|(name, line)| fact(name, line)))
}
