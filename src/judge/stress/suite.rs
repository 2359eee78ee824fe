//! The whole test: run the stages, shrink the first failure, and explain it.

use super::execution::Execution;
use super::history::History;
use super::outcome::Outcome;
use super::report::{Counterexample, Report};
use super::shrink::{Extent, shrink};
use super::stage::Stage;
use super::subject::Subject;
use super::task::Task;
use super::trial::Trial;
use super::{hint, order, reason};
use crate::judge::facts;
use crate::problems::Generator;
use std::collections::HashMap;
use std::time::Instant;
use std::{fmt, io, mem};

/// The inputs of a [`Tester`](crate::judge::stress::Tester). Each is made when a program first gets
/// that far, and is kept for the next program.
#[derive(Clone)]
#[must_use]
pub struct Suite {
    task: Task,
    inputs: HashMap<Option<Generator>, Vec<String>>,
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
                let (trial, failure) = investigate(&mut subject, first, stage, name)?;
                return report(&subject, passed, trial, Some(failure));
            }
            passed.push(name);
        }
        let slowest = subject.history.slowest.take();
        let slowest = slowest.expect("the sample has passed");
        report(&subject, passed, slowest, None)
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

/// `trial` is the failing run, or else the slowest.
fn report(
    subject: &Subject,
    passed: Vec<String>,
    mut trial: Trial,
    failure: Option<Counterexample>,
) -> io::Result<Report> {
    let mut cubetab_time = None;
    // These may be megabytes. A failure has the output as text, and a pass shows no input.
    trial.run.output = Vec::new();
    if failure.is_none() {
        let start = Instant::now();
        trial.task.solve(&mem::take(&mut trial.input))?;
        cubetab_time = Some(start.elapsed());
    }
    Ok(Report {
        passed,
        facts: Vec::new(),
        peak_mib: subject.history.peak_mib,
        notes: notes(subject, &trial),
        trial,
        cubetab_time,
        failure,
    })
}

fn notes(subject: &Subject, trial: &Trial) -> Vec<String> {
    let mut notes = Vec::new();
    let limit = facts::of(trial.task.problem).original_mebibytes;
    if subject.history.peak_mib > Some(limit as f64) {
        let note = format!("its memory is over the original judge's limit of {limit} MB");
        notes.push(note);
    }
    if trial.outcome == Outcome::TimedOut && trial.run.timed_out_waiting() {
        let note = "it had a CPU for under half of the time limit, and spent the rest waiting";
        notes.push(note.into());
    }
    let (layout, own) = (trial.task.layout(), trial.task.problem.layout());
    if trial.outcome == Outcome::Accepted && layout != own {
        let note = format!("it was tested in the face order {layout}, not in the problem's {own}");
        notes.push(note);
    }
    if trial.outcome == Outcome::Accepted && trial.task.each {
        notes.push("it was not tried on many cases in a run, as a package's tests have".into());
    }
    notes.extend(trial.run.note().map(String::from));
    notes
}

fn investigate(
    subject: &mut Subject,
    first: Trial,
    stage: Stage,
    stage_name: String,
) -> io::Result<(Trial, Counterexample)> {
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
    let failure = Counterexample {
        stage,
        stage_name,
        is_shrunk: trial.input != first.input,
        extent: shrunk.extent,
        output: trial.run.text(),
        expected: task.solve(&trial.input)?,
        reason: reason::find(trial),
        hint,
        layout,
    };
    Ok((shrunk.trial, failure))
}
