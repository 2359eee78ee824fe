//! The whole test: run the stages, shrink the first failure, and explain it.

use super::execution::Execution;
use super::report::{Counterexample, Report};
use super::shrink::{Extent, shrink};
use super::subject::{Subject, Tally, Trial};
use super::task::Task;
use super::{hint, order, reason};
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
pub struct Tester(Task);

impl Tester {
    /// Uses the problem's own layout, many records a run and seed 0, and shrinks for 20 seconds.
    pub fn new(problem: Problem) -> Self {
        Self(Task {
            problem,
            layout: problem.layout(),
            each: false,
            seed: 0,
            uses_files: false,
            limit_mib: None,
            shrink_time: Duration::from_secs(20),
        })
    }

    /// Writes dice, or reads colourings, in `layout`.
    pub fn layout(self, layout: Layout) -> Self {
        Self(Task { layout, ..self.0 })
    }

    /// Whether to give one case a run. An input of `schemes` is one case already.
    pub fn each(self, each: bool) -> Self {
        let each = each && !self.0.problem.is_one_case();
        Self(Task { each, ..self.0 })
    }

    /// Whether the program opens files in place of its standard streams. Only hints depend on it.
    pub fn uses_files(mut self, uses_files: bool) -> Self {
        self.0.uses_files = uses_files;
        self
    }

    /// Fails a run whose [peak](Execution::peak_mib) is over this many MiB. There is no limit at first.
    pub fn memory_limit(mut self, limit_mib: Option<u64>) -> Self {
        self.0.limit_mib = limit_mib;
        self
    }

    /// Makes the inputs from `seed`.
    pub fn seed(self, seed: u64) -> Self {
        Self(Task { seed, ..self.0 })
    }

    /// Starts no run to shrink a failure after `shrink_time`.
    pub fn shrink_time(mut self, shrink_time: Duration) -> Self {
        self.0.shrink_time = shrink_time;
        self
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
        let (task, program, tally) = (self.0, &mut program, Tally::default());
        let (mut subject, mut passed, mut failure) = (Subject { program, tally }, Vec::new(), None);
        for &stage in task.stages() {
            let name = task.name(stage);
            if let Some(first) = subject.first_failure(task, task.inputs(stage), &name)? {
                failure = Some(investigate(task, &mut subject, &first, name)?);
                break;
            }
            passed.push(name);
        }
        let mut slowest = Default::default();
        if let (None, Some(trial)) = (&failure, &subject.tally.slowest) {
            let size = wording::records(task.problem, trial.records.len());
            let start = Instant::now();
            task.solve(&trial.input)?;
            slowest = (size, trial.run.time, start.elapsed());
        }
        Ok(Report {
            passed,
            slowest,
            peak_mib: subject.tally.peak_mib,
            notes: notes(task.problem, &subject.tally),
            failure,
        })
    }
}

fn notes(problem: Problem, tally: &Tally) -> Vec<String> {
    let runs = counted(tally.slow_starts as u64, "run", "runs");
    let limit = facts::of(problem).original_mebibytes;
    let slow = format!("{runs} timed out, but not when repeated");
    let large = format!("its memory is over the original judge's limit of {limit} MB");
    let notes = (tally.slow_starts > 0).then_some(slow).into_iter();
    Vec::from_iter(notes.chain((tally.peak_mib > Some(limit as f64)).then_some(large)))
}

fn investigate(
    task: Task,
    subject: &mut Subject,
    first: &Trial,
    stage: String,
) -> io::Result<Counterexample> {
    let has_passed = subject.tally.slowest.is_some();
    let (trial, extent) = shrink(task, subject, first)?;
    let layout = match extent {
        Extent::Unrepeatable => None,
        _ => order::find(task, subject, &trial)?,
    };
    let hint = layout.map(|layout| order::hint(task, layout));
    Ok(Counterexample {
        stage,
        size: wording::records(task.problem, trial.records.len()),
        expected: task.solve(&trial.input)?,
        reason: reason::find(task, &trial),
        hint: hint.or_else(|| hint::find(task, [first, &trial], extent, has_passed)),
        layout,
        trial,
        extent,
    })
}
