//! A report for people.

use super::report::{Counterexample, Report};
use super::shrink::Extent;
use super::trial::Figures;
use crate::display::styled::{StyledText, fact};
use crate::judge::wording;
use crate::text::printable;

const SHOWN_LINES: usize = 10;
const SHOWN_COLUMNS: usize = 100;
const SHOWN_STDERR_BYTES: usize = 1000;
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
            let time = time(self.run);
            let size = size(self.run);
            let slowest = format!("{time} on {size}; for its speed, use `cubetab bench`");
            text += &fact("slowest run", slowest);
        }
        text += &facts(
            "peak memory",
            self.peak_mib.map(|peak| format!("{peak:.1} MiB")),
        );
        text += &facts("note", self.notes.iter().map(|note| printable(note)));
        text.extend(
            self.failure()
                .map(|failure| counterexample(failure, self.run)),
        );
        StyledText(text)
    }

    /// The [reason](Report::reason) on one line, after the input that it speaks of, or `None` if
    /// the program passed.
    pub fn summary(&self) -> Option<String> {
        let failure = self.failure()?;
        let mut input = match failure.is_shrunk {
            true => format!("input shrunk to {}", size(self.run)),
            false => format!("input of {}", size(self.run)),
        };
        if failure.input.len() <= SUMMARY_COLUMNS {
            let records: Vec<_> = self.run.task.lines(&failure.input).collect();
            input += &format!(" ({})", records.join(", "));
        }
        let reason = failure.reason.text.replace('\n', "; ");
        Some(format!("{input}: {reason}"))
    }
}

fn counterexample(failure: &Counterexample, run: Figures) -> String {
    let size_name = match failure.is_shrunk {
        true => "shrunk to",
        false => "size",
    };
    let remark = match failure.extent {
        Extent::Minimal if run.size > 1 => "; without any one of them, it passes",
        Extent::Minimal | Extent::Boundary | Extent::Rough => "",
        Extent::OutOfTime => ", when the time for shrinking ran out",
        Extent::Unrepeatable => "; the failure does not repeat on every run",
    };
    [
        fact("failed in", &failure.stage_name),
        fact(size_name, size(run) + remark),
        fact("time", time(run)),
        first_lines("input", &failure.input),
        first_lines("output", &failure.output),
        first_lines("expected", &failure.expected),
        last_lines("stderr ends", &failure.stderr),
        facts("reason", failure.reason.text.lines()),
        failure.reason.nets.clone(),
        facts(
            "hint",
            failure.hint.iter().flat_map(|hint| hint.text.lines()),
        ),
    ]
    .concat()
}

fn size(run: Figures) -> String {
    wording::records(run.task.problem, run.size)
}

fn time(run: Figures) -> String {
    match run.cpu_time {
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
