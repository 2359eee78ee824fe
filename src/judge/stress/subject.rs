//! The program under test: runs it, judges each run, and keeps count for the report.

use super::execution::Execution;
use super::outcome::Outcome;
use super::task::Task;
use crate::problems::Record;
use std::io;

/// A judged run.
#[derive(Clone, Debug)]
pub struct Trial {
    pub records: Vec<Record>,
    pub input: String,
    pub run: Execution,
    pub outcome: Outcome,
}

impl Trial {
    pub fn fails(&self) -> bool {
        self.outcome != Outcome::Accepted
    }
}

/// Runs the program on an input. The second argument says what the run is for.
type Program<'a> = &'a mut dyn FnMut(&str, &str) -> io::Result<Execution>;

pub struct Subject<'a> {
    pub program: Program<'a>,
    pub tally: Tally,
}

#[derive(Default)]
pub struct Tally {
    /// Whether a time-out has repeated. Confirming each further one would double the wait.
    is_slow: bool,
    /// How many time-outs did not repeat.
    pub slow_starts: usize,
    pub peak_mib: Option<f64>,
    /// The slowest run that passed.
    pub slowest: Option<Trial>,
}

impl Subject<'_> {
    /// A cold disk or Ctrl-Z can make any program time out once, so it gets a second run.
    pub fn try_on(&mut self, task: Task, records: &[Record], activity: &str) -> io::Result<Trial> {
        let mut trial = self.run_once(task, records, activity)?;
        if trial.outcome == Outcome::TimedOut && !self.tally.is_slow {
            trial = self.run_once(task, records, activity)?;
            self.tally.is_slow = trial.outcome == Outcome::TimedOut;
            self.tally.slow_starts += usize::from(!self.tally.is_slow);
        }
        Ok(trial)
    }

    pub fn first_failure(
        &mut self,
        task: Task,
        inputs: impl IntoIterator<Item: AsRef<[Record]>>,
        activity: &str,
    ) -> io::Result<Option<Trial>> {
        for records in inputs {
            let trial = self.try_on(task, records.as_ref(), activity)?;
            if trial.fails() {
                return Ok(Some(trial));
            }
            let trials = self.tally.slowest.take().into_iter().chain([trial]);
            self.tally.slowest = trials.max_by_key(|trial| trial.run.time);
        }
        Ok(None)
    }

    fn run_once(&mut self, task: Task, records: &[Record], activity: &str) -> io::Result<Trial> {
        let input = task.input(records);
        let run = (self.program)(&input, activity)?;
        if run.peak_mib() > self.tally.peak_mib {
            self.tally.peak_mib = run.peak_mib();
        }
        // A judge would have stopped the program at the limit, whatever it went on to do.
        let outcome = match run.peak_mib().zip(task.limit_mib) {
            Some((peak, limit)) if peak > limit as f64 => Outcome::OutOfMemory,
            _ => task.judge(&input, &run)?,
        };
        Ok(Trial {
            records: records.into(),
            input,
            run,
            outcome,
        })
    }
}
