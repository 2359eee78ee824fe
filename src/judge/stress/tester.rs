//! The whole test: run the stages, shrink the first failure, and explain it.

use super::execution::Execution;
use super::hint::Evidence;
use super::report::{Counterexample, Report, Timing};
use super::shrink::{Extent, shrink};
use super::stage::{Plan, Stage};
use super::subject::{Subject, Trial};
use super::task::Task;
use super::{order, reason};
use crate::judge::{facts, wording};
use crate::model::Layout;
use crate::problems::Problem;
use crate::text::counted;
use std::io;
use std::time::{Duration, Instant};

/// How long the problem's judge lets a program run.
pub fn time_limit(problem: Problem) -> Duration {
    Duration::from_secs(facts::of(problem).seconds.into())
}

/// How many records the largest tests of a package have.
pub fn largest_test(problem: Problem) -> u64 {
    facts::of(problem).max_records
}

/// Tests programs that should solve a [`Problem`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Tester {
    task: Task,
    each: bool,
    uses_files: bool,
    limit_mib: Option<u64>,
    seed: u64,
    shrink_time: Duration,
}

impl Tester {
    /// Uses the problem's own layout, many records a run and seed 0, and shrinks for 20 seconds.
    pub fn new(problem: Problem) -> Self {
        let layout = problem.layout();
        Self {
            task: Task { problem, layout },
            each: false,
            uses_files: false,
            limit_mib: None,
            seed: 0,
            shrink_time: Duration::from_secs(20),
        }
    }

    /// Writes dice, or reads colourings, in `layout`.
    pub fn layout(mut self, layout: Layout) -> Self {
        self.task.layout = layout;
        self
    }

    /// Whether to give one case a run. An input of `schemes` is one case already.
    pub fn each(self, each: bool) -> Self {
        let each = each && !self.task.problem.is_one_case();
        Self { each, ..self }
    }

    /// Whether the program opens files in place of its standard streams. Only hints depend on it.
    pub fn uses_files(self, uses_files: bool) -> Self {
        Self { uses_files, ..self }
    }

    /// Fails a run whose [peak](Execution::peak_mib) is over this many MiB. There is no limit at first.
    pub fn memory_limit(self, limit_mib: Option<u64>) -> Self {
        Self { limit_mib, ..self }
    }

    /// Makes the inputs from `seed`.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Starts no run to shrink a failure after `shrink_time`.
    pub fn shrink_time(self, shrink_time: Duration) -> Self {
        Self {
            shrink_time,
            ..self
        }
    }

    /// Tests `program`. It is called with each input, and with a few words on what that run is
    /// for, to show as progress.
    ///
    /// # Errors
    ///
    /// The first that `program` returns, or if memory runs out.
    pub fn test(
        self,
        mut program: impl FnMut(&str, &str) -> io::Result<Execution>,
    ) -> io::Result<Report> {
        let (task, plan) = (self.task, self.plan());
        let mut subject = Subject::new(&mut program, self.limit_mib);
        let (mut passed, mut failure) = (Vec::new(), None);
        for &stage in plan.stages() {
            let name = plan.name(stage);
            if let Some(first) = subject.first_failure(task, plan.inputs(stage), &name)? {
                failure = Some(Box::new(self.investigate(&mut subject, stage, &first)?));
                break;
            }
            passed.push(name);
        }
        let slowest = subject.slowest.as_ref().filter(|_| failure.is_none());
        Ok(Report {
            passed,
            timing: slowest.map_or(Ok(Timing::default()), |trial| self.timing(trial))?,
            peak_mib: subject.peak_mib,
            notes: self.notes(&subject),
            failure,
        })
    }

    fn plan(self) -> Plan {
        Plan {
            problem: self.task.problem,
            each: self.each,
            seed: self.seed,
        }
    }

    fn timing(self, trial: &Trial) -> io::Result<Timing> {
        let start = Instant::now();
        self.task.solve(&trial.input)?;
        Ok(Timing {
            cubetab: start.elapsed(),
            program: trial.run.time,
            size: wording::records(self.task.problem, trial.records.len()),
        })
    }

    fn notes(self, subject: &Subject) -> Vec<String> {
        let mut notes = Vec::new();
        if subject.slow_starts > 0 {
            let runs = counted(subject.slow_starts as u64, "run", "runs");
            notes.push(format!("{runs} timed out, but not when repeated"));
        }
        let limit = facts::of(self.task.problem).original_mebibytes;
        if subject.peak_mib > Some(limit as f64) {
            notes.push(format!(
                "its memory is over the original judge's limit of {limit} MB"
            ));
        }
        notes
    }

    fn investigate(
        self,
        subject: &mut Subject,
        stage: Stage,
        first: &Trial,
    ) -> io::Result<Counterexample> {
        let (task, has_passed_none) = (self.task, subject.slowest.is_none());
        let (trial, extent) = shrink(task, subject, first, self.shrink_time)?;
        let domain = Vec::from_iter(self.plan().inputs(Stage::Domain));
        let layout = match extent {
            Extent::Unrepeatable => None,
            _ => order::find(task, subject, &trial, &domain)?,
        };
        let evidence = Evidence {
            task,
            uses_files: self.uses_files,
            has_passed_none,
            first,
            smallest: &trial,
            extent,
            layout,
        };
        Ok(Counterexample {
            stage: self.plan().name(stage),
            size: wording::records(task.problem, trial.records.len()),
            expected: task.solve(&trial.input)?,
            reason: reason::find(task, &trial),
            hint: evidence.hint(),
            layout,
            trial,
            extent,
        })
    }
}
