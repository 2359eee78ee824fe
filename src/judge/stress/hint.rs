//! What may lie behind a failure. A hint states only what a run has shown, and asks the rest.

use super::execution::Ending;
use super::order;
use super::outcome::Outcome;
use super::reason::words;
use super::shrink::Extent;
use super::subject::Trial;
use super::task::Task;
use crate::judge::wording::{records, with_commas};
use crate::model::Layout;

const EACH: &str = "does it take one case a run? If so, pass --each";
const FILES: &str = "does it read and write files? If so, name them with --files IN OUT";
/// A failure that needs more records than this is hardly about what they hold.
const HANDFUL: usize = 10;

pub struct Evidence<'a> {
    pub task: Task,
    pub uses_files: bool,
    /// Whether the program has passed no input, so that it may have been called in the wrong way.
    pub has_passed_none: bool,
    pub first: &'a Trial,
    pub smallest: &'a Trial,
    pub extent: Extent,
    /// A face order that explains the failure.
    pub layout: Option<Layout>,
}

impl Evidence<'_> {
    pub fn hint(&self) -> Option<String> {
        let Self { task, smallest, .. } = *self;
        let (count, has_cases) = (smallest.records.len(), !task.problem.is_one_case());
        let is_silent = self.has_passed_none && smallest.run.output.is_empty();
        Some(if let Some(layout) = self.layout {
            let (domain, difference) = (
                task.problem.rules().domain,
                order::difference(layout, task.layout),
            );
            format!(
                "does it use the face order {layout},\n{difference}?\n\
                 in that order it passes {domain}\n\
                 to test it so, pass --layout {layout}"
            )
        } else if self.extent == Extent::Unrepeatable && !smallest.outcome.is_over_a_limit() {
            "does it read uninitialised memory, or past the end of an array?".into()
        } else if has_cases && self.has_one_answer() {
            format!("it gave one answer for several cases: {EACH}")
        } else if has_cases && count > 1 && (is_silent || smallest.outcome == Outcome::TimedOut) {
            EACH.into()
        } else if is_silent {
            self.about_files()?.into()
        } else if count > HANDFUL && matches!(self.extent, Extent::Minimal | Extent::Boundary) {
            let (passing, failing) = (records(task.problem, count - 1), with_commas(count));
            format!(
                "it passes with {passing} and fails with {failing}, which are those and one more\n\
                 is an array too small, or the type of a number?"
            )
        } else {
            return None;
        })
    }

    fn has_one_answer(&self) -> bool {
        let [first, _, ..] = self.first.records[..] else {
            return false;
        };
        match self.task.judge(&self.task.input(&[first]), &self.first.run) {
            Ok(Outcome::Wrong) => words(&self.first.run.text()).count() == 1,
            outcome => matches!(outcome, Ok(Outcome::Accepted)),
        }
    }

    /// For a program that gave no output for the sample.
    fn about_files(&self) -> Option<&'static str> {
        let Trial { run, outcome, .. } = self.smallest;
        let stderr = String::from_utf8_lossy(&run.stderr);
        let has_said_why = *outcome == Outcome::Crashed && !stderr.is_empty();
        Some(match (self.uses_files, run.ending) {
            _ if *outcome == Outcome::OutOfMemory => return None,
            _ if has_said_why && !stderr.contains("No such file") => return None,
            (false, _) => FILES,
            (true, Ending::NoOutputFile) => {
                "does it print to standard output, or give OUT another name?"
            }
            (true, _) => "does it open IN by that name, write to OUT, and close it?",
        })
    }
}
