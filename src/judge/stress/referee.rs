//! The one way to run a program, judge the run, and repeat a time-out.

use super::execution::{Ending, Execution};
use super::outcome::Outcome;
use super::task::Task;
use crate::text::counted;
use std::io;

/// Runs one program and judges each run, as a [`Tester`](crate::judge::stress::Tester) does, but on
/// the caller's inputs.
///
/// A run that times out is made again. If that passes, the time-out is excused only where the
/// machine may be its cause: the program was not seen to have a CPU for a quarter of the time, or
/// the second run took over half of the limit too. A program is excused once, or three times with
/// one case a run.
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
        let mut runs = self.runs(self.task, input, program)?;
        Ok(runs.pop().expect("one run always counts"))
    }

    /// Says how many time-outs did not repeat, if there was any.
    pub fn note(&self) -> Option<String> {
        let runs = counted(self.flukes, "run", "runs");
        (self.flukes > 0).then(|| format!("{runs} timed out, but not when repeated"))
    }

    /// The runs that count. The last one gives the verdict.
    pub(super) fn runs(
        &mut self,
        task: Task,
        input: &str,
        mut program: impl FnMut() -> io::Result<Execution>,
    ) -> io::Result<Vec<(Outcome, Execution)>> {
        let mut judged = || program().and_then(|run| Ok((task.judge(input, &run)?, run)));
        let first = judged()?;
        let limit = match (first.0, first.1.ending) {
            (Outcome::TimedOut, Ending::TimedOut(limit)) if !self.has_timed_out_twice => limit,
            _ => return Ok(vec![first]),
        };
        let second = judged()?;
        if second.0 == Outcome::TimedOut {
            self.has_timed_out_twice = true;
            return Ok(vec![first, second]);
        }
        self.flukes += 1;
        let most_flukes = if task.each { 3 } else { 1 };
        let hardly_had_a_cpu = first.1.cpu_time().is_none_or(|cpu| cpu < limit / 4);
        let may_be_the_machine = hardly_had_a_cpu || second.1.time > limit / 2;
        let is_excused = may_be_the_machine && self.flukes <= most_flukes;
        Ok(match second.0 {
            Outcome::Accepted if !is_excused => vec![second, first],
            _ => vec![second],
        })
    }
}
