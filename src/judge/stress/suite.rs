//! The whole test: run the stages, shrink the first failure, and explain it.

use super::execution::Execution;
use super::history::History;
use super::report::{Counterexample, Finding, Report};
use super::shrink::{Extent, shrink};
use super::stage::{Source, Stage};
use super::subject::Subject;
use super::task::Task;
use super::trial::Trial;
use super::{hint, notes, order, reason};
use std::collections::HashMap;
use std::time::Instant;
use std::{fmt, io};

/// The inputs of a [`Tester`](crate::judge::stress::Tester). Each is made when a program first gets
/// that far, and is kept for the next program.
///
/// ```
/// use cubetab::Problem;
/// use cubetab::judge::stress::{Ending, Execution, Tester};
/// use std::{process::ExitStatus, time::Duration};
///
/// let mut suite = Tester::new(Problem::Handedness).suite();
/// for (answer, fails_on) in [("left", "162534\n"), ("right", "162543\n")] {
///     let report = suite.test(|input, _activity| {
///         let output = format!("{answer}\n").repeat(input.lines().count());
///         let ending = Ending::Exited(ExitStatus::default());
///         Ok(Execution::new(ending, output.into(), Vec::new(), Duration::ZERO))
///     })?;
///     assert_eq!(report.failing_input(), Some(fails_on));
/// }
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Suite {
    task: Task,
    inputs: HashMap<Source, Vec<String>>,
}

impl Suite {
    pub(super) fn new(task: Task) -> Self {
        let inputs = HashMap::new();
        Self { task, inputs }
    }

    /// Does what [`Tester::test`](crate::judge::stress::Tester::test) does.
    ///
    /// # Errors
    ///
    /// The first that `program` returns, or if memory runs out.
    pub fn test(
        &mut self,
        mut program: impl FnMut(&str, &str) -> io::Result<Execution>,
    ) -> io::Result<Report> {
        let task = self.task;
        let mut subject = Subject {
            program: &mut program,
            history: History::new(task),
        };
        let mut passed = Vec::new();
        let mut failure = None;
        for &stage in task.stages() {
            let name = task.name(stage);
            if let Some(first) = self.first_failure(&mut subject, stage, &name)? {
                failure = Some(investigate(&mut subject, first, stage, name)?);
                break;
            }
            passed.push(name);
        }
        let history = subject.history;
        let failing_trial = failure.as_ref().map(|failure| &failure.shrunk.trial);
        Ok(Report {
            passed,
            facts: Vec::new(),
            peak_mib: history.peak_mib(),
            notes: notes::find(task, &history, failing_trial),
            finding: match failure {
                Some(failure) => Finding::Failure(failure),
                None => pass(history.slowest.expect("the sample has passed"))?,
            },
        })
    }

    fn first_failure(
        &mut self,
        subject: &mut Subject,
        stage: Stage,
        name: &str,
    ) -> io::Result<Option<Trial>> {
        let task = self.task;
        for source in task.sources(stage) {
            let inputs = self.inputs.entry(source);
            let inputs = inputs.or_insert_with(|| task.inputs_from(source));
            if let Some(failure) = subject.first_failure(task, inputs, name)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }
}

impl fmt::Debug for Suite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Suite")
            .field("task", &self.task)
            .finish_non_exhaustive()
    }
}

fn pass(slowest: Trial) -> io::Result<Finding> {
    let start = Instant::now();
    slowest.task.solve(&slowest.input)?;
    Ok(Finding::Pass {
        cubetab_time: start.elapsed(),
        slowest,
    })
}

fn investigate(
    subject: &mut Subject,
    first: Trial,
    stage: Stage,
    stage_name: String,
) -> io::Result<Counterexample> {
    let task = first.task;
    let shrunk = shrink(subject, first)?;
    let trial = &shrunk.trial;
    if trial.is_misordered() && !subject.history.varies_in_order() {
        // Two or three groups may come in the same order many times, but thirty will not.
        for input in task.inputs(Stage::Exhaustive) {
            for _ in 0..2 {
                subject.try_on(task, &input, "trying whether the order varies")?;
            }
        }
    }
    let layout = match shrunk.extent {
        Extent::Unrepeatable => None,
        _ => order::find(subject, trial)?,
    };
    Ok(Counterexample {
        stage,
        stage_name,
        expected: task.solve(&trial.input)?,
        output: trial.run.text(),
        reason: reason::find(trial),
        hint: match layout {
            Some(layout) => Some(order::hint(task, layout)),
            None => hint::find(&subject.history, &shrunk),
        },
        layout,
        shrunk,
    })
}
