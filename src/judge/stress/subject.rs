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
    program: Program<'a>,
    limit_mib: Option<u64>,
    /// Whether a time-out has repeated. Confirming each further one would double the wait.
    is_slow: bool,
    /// How many time-outs did not repeat.
    pub slow_starts: usize,
    pub peak_mib: Option<f64>,
    /// The slowest run that passed.
    pub slowest: Option<Trial>,
}

impl<'a> Subject<'a> {
    pub fn new(program: Program<'a>, limit_mib: Option<u64>) -> Self {
        Self {
            program,
            limit_mib,
            is_slow: false,
            slow_starts: 0,
            peak_mib: None,
            slowest: None,
        }
    }

    /// A cold disk or Ctrl-Z can make any program time out once, so it gets a second run.
    pub fn try_on(&mut self, task: Task, records: &[Record], activity: &str) -> io::Result<Trial> {
        let mut trial = self.run_once(task, records, activity)?;
        if trial.outcome == Outcome::TimedOut && !self.is_slow {
            trial = self.run_once(task, records, activity)?;
            self.is_slow = trial.outcome == Outcome::TimedOut;
            self.slow_starts += usize::from(!self.is_slow);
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
            let trials = self.slowest.take().into_iter().chain([trial]);
            self.slowest = trials.max_by_key(|trial| trial.run.time);
        }
        Ok(None)
    }

    pub fn fails_again(&mut self, task: Task, failure: &Trial) -> io::Result<bool> {
        Ok((self.try_on(task, &failure.records, "confirming a failure")?).fails())
    }

    fn run_once(&mut self, task: Task, records: &[Record], activity: &str) -> io::Result<Trial> {
        let input = task.input(records);
        let run = (self.program)(&input, activity)?;
        self.peak_mib = self
            .peak_mib
            .into_iter()
            .chain(run.peak_mib())
            .reduce(f64::max);
        // A judge would have stopped the program at the limit, whatever it went on to do.
        let outcome = match run.peak_mib().zip(self.limit_mib) {
            Some((peak, limit)) if peak > limit as f64 => Outcome::OutOfMemory,
            _ => task.judge(&input, &run)?,
        };
        let records = records.into();
        Ok(Trial {
            records,
            input,
            run,
            outcome,
        })
    }
}
