//! A report for people.

use super::excerpt::first_lines;
use super::report::{Counterexample, Report};
use super::shrink::Extent;
use crate::display::styled::{StyledText, fact};
use crate::judge::wording;
use crate::text::printable;

/// How many records of the input are shown. The outputs get as many lines as those take.
const FULL_RECORDS: usize = 10;
const BRIEF_LINES: usize = 3;
/// How much of the input a summary has room for: two visions, or six dice of `schemes`.
const SUMMARY_COLUMNS: usize = 80;

impl Report {
    /// The report for people. What the program printed is escaped and cut short.
    pub fn text(&self) -> StyledText {
        let mut text = fact("verdict", self.verdict());
        for (name, value) in &self.facts {
            text += &fact(&printable(name), printable(value));
        }
        text += &facts("passed", &self.passed);
        if self.failure().is_none() {
            let (time, size) = (self.trial.run.times(), self.size());
            let slowest = format!("{time} on {size}; for its speed, use `cubetab bench`");
            text += &fact("slowest run", slowest);
        }
        let peak = self.peak_mib.map(|peak| format!("{peak:.1} MiB"));
        text += &facts("peak memory", peak);
        text += &self.note_lines();
        if let Some(failure) = self.failure() {
            text += &fact("failed in", &failure.stage_name);
            text += &fact("time", self.trial.run.times());
            text += &self.counterexample(failure, self.full_lines(), &failure.reason.nets);
        }
        StyledText(text)
    }

    /// The lines of the [text](Report::text) that a row of a table has no room for: the notes, and
    /// the failure in brief.
    pub fn details(&self) -> StyledText {
        // An input that does not fit shows little of the mistake in any case.
        let fits = self.trial.size <= FULL_RECORDS;
        let lines = if fits { self.full_lines() } else { BRIEF_LINES };
        let brief = |failure| self.counterexample(failure, lines, "");
        let failure = self.failure().map(brief);
        StyledText(self.note_lines() + &failure.unwrap_or_default())
    }

    /// The [reason](Report::reason) on one line, after the input that it speaks of, or `None` if
    /// the program passed.
    pub fn summary(&self) -> Option<String> {
        let failure = self.failure()?;
        let mut input = match failure.is_shrunk {
            true => format!("input shrunk to {}", self.size()),
            false => format!("input of {}", self.size()),
        };
        if self.trial.input.len() <= SUMMARY_COLUMNS {
            let records: Vec<_> = self.trial.task.lines(&self.trial.input).collect();
            input += &format!(" ({})", records.join(", "));
        }
        let reason = failure.reason.text.replace('\n', "; ");
        Some(format!("{input}: {reason}"))
    }

    fn counterexample(&self, failure: &Counterexample, lines: usize, nets: &str) -> String {
        let size_name = match failure.is_shrunk {
            true => "shrunk to",
            false => "size",
        };
        let remark = match failure.extent {
            Extent::Minimal if self.trial.size > 1 => "; without any one of them, it passes",
            Extent::Minimal | Extent::Boundary | Extent::Rough => "",
            Extent::OutOfTime => ", when the time for shrinking ran out",
            Extent::Unrepeatable => "; the failure does not repeat on every run",
        };
        [
            fact(size_name, self.size() + remark),
            facts("input", first_lines(&self.trial.input, lines)),
            facts("output", first_lines(&failure.output, lines)),
            facts("expected", first_lines(&failure.expected, lines)),
            facts("stderr ends", self.trial.run.last_words()),
            facts("reason", failure.reason.text.lines()),
            nets.into(),
            facts("hint", failure.hint.iter().flat_map(|hint| hint.lines())),
        ]
        .concat()
    }

    fn full_lines(&self) -> usize {
        FULL_RECORDS + usize::from(self.trial.task.problem.rules().has_count)
    }

    fn note_lines(&self) -> String {
        facts("note", self.notes.iter().map(|note| printable(note)))
    }

    fn size(&self) -> String {
        wording::records(self.trial.task.problem, self.trial.size)
    }
}

/// A fact of any number of lines, with its name beside the first.
fn facts(name: &str, lines: impl IntoIterator<Item: std::fmt::Display>) -> String {
    let names = [name].into_iter().chain(std::iter::repeat(""));
    names
        .zip(lines)
        .map(|(name, line)| fact(name, line))
        .collect()
}
