//! The result of a test.

use super::outcome::Outcome;
use super::reason::Reason;
use super::shrink::Extent;
use super::stage::Stage;
use super::trial::Trial;
use crate::model::Layout;
use std::time::Duration;

const STDERR_BYTES: usize = 4096;

/// What a [`Tester`](crate::judge::stress::Tester) found.
///
/// Its methods give all that its [JSON](Report::json) has. The wording of stages' names, reasons,
/// hints and notes may change between releases.
#[derive(Clone, Debug)]
#[must_use]
pub struct Report {
    pub(super) passed: Vec<String>,
    /// The names and values that the caller has added.
    pub(super) facts: Vec<(String, String)>,
    pub(super) peak_mib: Option<f64>,
    pub(super) notes: Vec<String>,
    /// The failing run, or else the slowest.
    pub(super) trial: Trial,
    /// The solver's time for the input of the slowest run, if the program passed.
    pub(super) cubetab_time: Option<Duration>,
    pub(super) failure: Option<Counterexample>,
}

#[derive(Clone, Debug)]
pub struct Counterexample {
    pub stage: Stage,
    pub stage_name: String,
    /// Whether the input is no longer the stage's own.
    pub is_shrunk: bool,
    pub extent: Extent,
    pub output: String,
    pub expected: String,
    pub reason: Reason,
    pub hint: Option<String>,
    pub layout: Option<Layout>,
}

impl Report {
    /// Adds a line to the text, and a field to the JSON, for what only the caller knows: the
    /// program's name, for instance.
    pub fn with_fact(mut self, name: &str, value: &str) -> Self {
        self.facts.push((name.into(), value.into()));
        self
    }

    /// Adds to the [notes](Report::notes).
    pub fn with_note(mut self, note: &str) -> Self {
        self.notes.push(note.into());
        self
    }

    /// Adds a line to the [reason](Report::reason), if the program failed.
    pub fn with_reason(mut self, line: &str) -> Self {
        if let Some(failure) = &mut self.failure {
            failure.reason.text += &format!("\n{line}");
        }
        self
    }

    /// The verdict.
    pub fn verdict(&self) -> Outcome {
        self.trial.outcome
    }

    /// The names of the stages that the program passed.
    pub fn passed(&self) -> &[String] {
        &self.passed
    }

    /// What else is worth knowing, such as memory over the original judge's limit.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The most memory that any run held, in MiB, if that is known.
    pub fn peak_mib(&self) -> Option<f64> {
        self.peak_mib
    }

    /// How long the failing run took by the clock, or else the slowest.
    pub fn time(&self) -> Duration {
        self.trial.run.time
    }

    /// The CPU time of the same run, if that is known.
    pub fn cpu_time(&self) -> Option<Duration> {
        self.trial.run.cpu_time()
    }

    /// The solver's time in memory for the slowest run's input, or `None` if the program failed.
    pub fn cubetab_time(&self) -> Option<Duration> {
        self.cubetab_time
    }

    /// The stage in which the program failed. This and the methods below give `None` if it passed.
    pub fn stage(&self) -> Option<Stage> {
        Some(self.failure()?.stage)
    }

    /// That stage's name, as [`Report::passed`] would have it.
    pub fn failed_in(&self) -> Option<&str> {
        Some(&self.failure()?.stage_name)
    }

    /// The smallest input found on which the program fails.
    pub fn failing_input(&self) -> Option<&str> {
        self.failure().and(Some(&self.trial.input))
    }

    /// Whether it was seen to pass without any one of that input's records.
    pub fn is_minimal(&self) -> Option<bool> {
        Some(self.failure()?.extent == Extent::Minimal)
    }

    /// Whether the failure that is reported came again when it was confirmed. It can be `true`
    /// even if, in shrinking, a smaller input timed out once and then passed.
    pub fn is_repeatable(&self) -> Option<bool> {
        Some(self.failure()?.extent != Extent::Unrepeatable)
    }

    /// What it printed for that input, with U+FFFD for invalid text.
    pub fn output(&self) -> Option<&str> {
        Some(&self.failure()?.output)
    }

    /// A right output for that input.
    pub fn expected(&self) -> Option<&str> {
        Some(&self.failure()?.expected)
    }

    /// The last 4 KiB that it wrote to standard error for that input.
    pub fn stderr(&self) -> Option<&[u8]> {
        let all = self.trial.run.stderr();
        self.failure()
            .and(Some(&all[all.len().saturating_sub(STDERR_BYTES)..]))
    }

    /// Its [last words](crate::judge::stress::Execution::last_words) for that input.
    pub fn last_words(&self) -> Option<Vec<String>> {
        self.failure().map(|_| self.trial.run.last_words())
    }

    /// Why it fails on that input.
    pub fn reason(&self) -> Option<&str> {
        Some(&self.failure()?.reason.text)
    }

    /// What may lie behind the failure, if the runs suggest anything.
    pub fn hint(&self) -> Option<&str> {
        self.failure()?.hint.as_deref()
    }

    /// The face order that the hint names, if it names one.
    pub fn layout(&self) -> Option<Layout> {
        self.failure()?.layout
    }

    pub(super) fn failure(&self) -> Option<&Counterexample> {
        self.failure.as_ref()
    }
}
