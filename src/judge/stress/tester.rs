//! The whole test: run the stages, shrink the first failure, and explain it.

use super::execution::Execution;
use super::report::{Counterexample, Report, Timing};
use super::shrink::shrink;
use super::stage::{Plan, Stage};
use super::task::{Program, Task, Trial};
use super::{hint, reason};
use crate::judge::{facts, wording};
use crate::model::Layout;
use crate::problems::Problem;
use std::io;
use std::time::{Duration, Instant};

/// How long the problem's judge lets a program run.
pub fn time_limit(problem: Problem) -> Duration {
    Duration::from_secs(facts::of(problem).seconds.into())
}

/// Tests programs that should solve a [`Problem`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Tester {
    task: Task,
    each: bool,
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
        let (mut passed, mut timing) = (Vec::new(), Timing::default());
        for &stage in plan.stages() {
            let name = plan.name(stage);
            let trial = task.worst_of(&mut program, plan.inputs(stage), &name)?;
            if trial.fails() {
                let failure = self.investigate(&mut program, stage, trial, name)?;
                let failure = Some(Box::new(failure));
                return Ok(Report {
                    passed,
                    timing,
                    failure,
                });
            }
            passed.push(name);
            timing = self.timing(&trial)?;
        }
        Ok(Report {
            passed,
            timing,
            failure: None,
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

    fn investigate(
        self,
        program: &mut Program,
        stage: Stage,
        first: Trial,
        stage_name: String,
    ) -> io::Result<Counterexample> {
        let task = self.task;
        let shrunk = shrink(task, program, first.clone(), self.shrink_time)?;
        let domain = Vec::from_iter(self.plan().inputs(Stage::Domain));
        let hint = hint::other_layout(task, program, &shrunk.trial, &domain)?;
        let hint = hint.or_else(|| hint::other_call(task, stage, &first, &shrunk.trial));
        Ok(Counterexample {
            stage: stage_name,
            size: wording::records(task.problem, shrunk.trial.records.len()),
            expected: task.solve(&shrunk.trial.input)?,
            reason: reason::find(task, &shrunk.trial),
            shrunk,
            hint,
        })
    }
}
