//! The whole test: run the stages, shrink the first failure, and explain it.

use super::execution::Execution;
use super::history::History;
use super::report::{Counterexample, Finding, Report};
use super::shrink::{Extent, shrink};
use super::stage::{Source, Stage};
use super::subject::Subject;
use super::task::Task;
use super::trial::{Figures, Trial};
use super::{hint, notes, order, reason};
use std::collections::HashMap;
use std::time::Instant;
use std::{fmt, io};

/// How much of standard error a report has.
const STDERR_BYTES: usize = 4096;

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
        for &stage in task.stages() {
            let name = task.name(stage);
            if let Some(first) = self.first_failure(&mut subject, stage, &name)? {
                let (run, failure) = investigate(&mut subject, first, stage, name)?;
                let finding = Finding::Failure(Box::new(failure));
                return Ok(report(&subject.history, passed, run, finding));
            }
            passed.push(name);
        }
        let history = &subject.history;
        let slowest = history.slowest.as_ref().expect("the sample has passed");
        let start = Instant::now();
        task.solve(&slowest.input)?;
        let cubetab_time = start.elapsed();
        let finding = Finding::Pass { cubetab_time };
        Ok(report(history, passed, slowest.figures(), finding))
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

fn report(history: &History, passed: Vec<String>, run: Figures, finding: Finding) -> Report {
    let mut notes = notes::find(history, run);
    if let Finding::Failure(failure) = &finding {
        notes.extend(failure.hint.as_ref().and_then(|hint| hint.note.clone()));
    }
    Report {
        passed,
        facts: Vec::new(),
        peak_mib: history.peak_mib(),
        notes,
        run,
        finding,
    }
}

fn investigate(
    subject: &mut Subject,
    first: Trial,
    stage: Stage,
    stage_name: String,
) -> io::Result<(Figures, Counterexample)> {
    let task = first.task;
    let shrunk = shrink(subject, first.clone())?;
    let trial = &shrunk.trial;
    if trial.is_misordered() && !subject.history.varies_in_order() {
        // Two or three groups may come in the same order many times, but thirty will not.
        for input in task.inputs(Stage::Exhaustive) {
            for _ in 0..2 {
                subject.try_on(task, &input, "trying whether the order varies")?;
            }
        }
    }
    if hint::may_be_about_state(&shrunk) {
        for record in task.records(&trial.input) {
            subject.try_on(task, &task.input(&[record]), "trying each case alone")?;
        }
    }
    let layout = match shrunk.extent {
        Extent::Unrepeatable => None,
        _ => order::find(subject, trial)?,
    };
    let hint = match layout {
        Some(layout) => Some(order::hint(task, layout)),
        None => hint::find(&subject.history, &shrunk),
    };
    let stderr = trial.run.stderr();
    let failure = Counterexample {
        stage,
        stage_name,
        input: trial.input.clone(),
        is_shrunk: trial.input != first.input,
        extent: shrunk.extent,
        output: trial.run.text(),
        stderr: stderr[stderr.len().saturating_sub(STDERR_BYTES)..].into(),
        expected: task.solve(&trial.input)?,
        reason: reason::find(trial),
        hint,
        layout,
    };
    Ok((trial.figures(), failure))
}
