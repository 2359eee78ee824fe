//! The one way to run a program, judge the run, and repeat a time-out.

use super::execution::{Ending, Execution};
use super::outcome::Outcome;
use super::task::Task;
use super::trial::JudgedRun;
use crate::text::counted;
use std::io;
use std::time::Duration;

/// Runs one program and judges each run, as a [`Tester`](crate::judge::stress::Tester) does, but on
/// the caller's inputs.
///
/// A run that times out is made again. If that passes, the time-out is excused only where the
/// machine may be its cause. The program must have [wanted to run](Execution::with_wanted_to_run),
/// and either it was not seen to have a CPU for a quarter of the time, or the second run took over
/// half of the limit too. A program is excused once, or three times with one case a run.
#[derive(Clone, Debug)]
pub struct Referee {
    task: Task,
    /// How many time-outs did not repeat.
    flukes: u64,
    /// Once one has repeated, confirming each further one would only double the wait.
    has_timed_out_twice: bool,
}

impl Referee {
    pub(super) fn new(task: Task) -> Self {
        Self {
            task,
            flukes: 0,
            has_timed_out_twice: false,
        }
    }

    /// The verdict on `program`, which runs on `input`, and the run that it is for.
    ///
    /// # Errors
    ///
    /// The first that `program` returns, or if `input` is not valid.
    pub fn run(
        &mut self,
        input: &str,
        program: impl FnMut() -> io::Result<Execution>,
    ) -> io::Result<(Outcome, Execution)> {
        let JudgedRun { outcome, run } = self.runs(self.task, input, program)?.deciding;
        Ok((outcome, run))
    }

    /// Says how many time-outs did not repeat, if there was any.
    pub fn note(&self) -> Option<String> {
        let runs = counted(self.flukes, "run", "runs");
        (self.flukes > 0).then(|| format!("{runs} timed out, but not when repeated"))
    }

    pub(super) fn runs(
        &mut self,
        task: Task,
        input: &str,
        mut program: impl FnMut() -> io::Result<Execution>,
    ) -> io::Result<Ruling> {
        let mut judged = || -> io::Result<_> {
            let run = program()?;
            let outcome = task.judge(input, &run)?;
            Ok(JudgedRun { outcome, run })
        };
        let first = judged()?;
        let limit = match (first.outcome, first.run.ending) {
            (Outcome::TimedOut, Ending::TimedOut(limit)) if !self.has_timed_out_twice => limit,
            _ => return Ok(Ruling::by(first)),
        };
        let repeat = judged()?;
        if repeat.outcome == Outcome::TimedOut {
            self.has_timed_out_twice = true;
            return Ok(Ruling::by(repeat).beside(first));
        }
        self.flukes += 1;
        let most_flukes = if task.each { 3 } else { 1 };
        let is_excused =
            self.flukes <= most_flukes && may_be_the_machine(&first.run, &repeat.run, limit);
        Ok(match repeat.outcome {
            Outcome::Accepted if !is_excused => Ruling::by(first).beside(repeat),
            _ => Ruling::by(repeat),
        })
    }
}

fn may_be_the_machine(late: &Execution, repeat: &Execution, limit: Duration) -> bool {
    let hardly_had_a_cpu = late.cpu_time().is_none_or(|cpu| cpu < limit / 4);
    let is_near_the_limit = repeat.time > limit / 2;
    late.wanted_to_run() && (hardly_had_a_cpu || is_near_the_limit)
}

/// The runs on one input that count.
pub(super) struct Ruling {
    /// The run that gives the verdict.
    pub deciding: JudgedRun,
    /// Another, from which hints may be drawn.
    pub other: Option<JudgedRun>,
}

impl Ruling {
    fn by(deciding: JudgedRun) -> Self {
        let other = None;
        Self { deciding, other }
    }

    fn beside(self, other: JudgedRun) -> Self {
        let other = Some(other);
        Self { other, ..self }
    }
}
