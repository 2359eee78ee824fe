//! A report for people.

use super::report::{Counterexample, Report};
use super::shrink::{Extent, Shrunk};
use super::trial::Trial;
use crate::display::styled::{StyledText, fact};
use crate::judge::wording;
use crate::text::printable;

const SHOWN_LINES: usize = 10;
const SHOWN_COLUMNS: usize = 100;
const SHOWN_STDERR_BYTES: usize = 1000;

impl Report {
    /// The report for people. What the program printed is escaped and cut short.
    pub fn text(&self) -> StyledText {
        let mut text = fact("verdict", self.verdict());
        for (name, value) in &self.facts {
            text += &fact(&printable(name), printable(value));
        }
        text += &facts("passed", &self.passed);
        if self.failure().is_none() {
            let time = time(self.trial());
            let size = size(self.trial());
            let slowest = format!("{time} on {size}; for its speed, use `cubetab bench`");
            text += &fact("slowest run", slowest);
        }
        text += &facts(
            "peak memory",
            self.peak_mib.map(|peak| format!("{peak:.1} MiB")),
        );
        text += &facts("note", self.notes.iter().map(|note| printable(note)));
        text.extend(self.failure().map(counterexample));
        StyledText(text)
    }
}

fn counterexample(failure: &Counterexample) -> String {
    let Shrunk { trial, extent } = &failure.shrunk;
    let (name, remark) = match extent {
        Extent::Minimal if trial.size > 1 => ("shrunk to", "; without any one of them, it passes"),
        Extent::Minimal | Extent::Boundary | Extent::Rough => ("shrunk to", ""),
        Extent::OutOfTime => ("shrunk to", ", when the time for shrinking ran out"),
        Extent::Unrepeatable => ("size", "; the failure does not repeat on every run"),
    };
    [
        fact("failed in", &failure.stage_name),
        fact(name, size(trial) + remark),
        fact("time", time(trial)),
        first_lines("input", &trial.input),
        first_lines("output", &failure.output),
        first_lines("expected", &failure.expected),
        last_lines("stderr ends", &trial.run.stderr),
        facts("reason", failure.reason.text.lines()),
        failure.reason.nets.clone(),
        facts("hint", failure.hint.iter().flat_map(|hint| hint.lines())),
    ]
    .concat()
}

fn size(trial: &Trial) -> String {
    wording::records(trial.task.problem, trial.size)
}

fn time(Trial { run, .. }: &Trial) -> String {
    match run.cpu_time() {
        Some(cpu_time) => format!("{:.1?} ({cpu_time:.1?} of CPU)", run.time),
        None => format!("{:.1?}", run.time),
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
    names
        .zip(lines)
        .map(|(name, line)| fact(name, line))
        .collect()
}
