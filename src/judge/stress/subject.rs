//! The program under test: runs it, judges each run, and adds that to its history.

use super::execution::Execution;
use super::history::History;
use super::outcome::Outcome;
use super::task::Task;
use super::trial::Trial;
use std::io;

/// Runs the program on an input. The second argument says what the run is for.
type Program<'a> = &'a mut dyn FnMut(&str, &str) -> io::Result<Execution>;

pub struct Subject<'a> {
    pub program: Program<'a>,
    pub history: History,
}

impl Subject<'_> {
    /// A cold disk or Ctrl-Z can make any program time out once, so it gets a second run. After one
    /// time-out has repeated, confirming each further one would only double the wait.
    pub fn try_on(&mut self, task: Task, input: &str, activity: &str) -> io::Result<Trial> {
        let mut run = || Trial::new(task, input, (self.program)(input, activity)?);
        let mut trial = run()?;
        if trial.outcome == Outcome::TimedOut && !self.history.has_timed_out() {
            let second = run()?;
            match second.outcome {
                Outcome::TimedOut => self.history.add(&trial),
                _ => self.history.add_excused(&trial),
            }
            trial = second;
        }
        self.history.add(&trial);
        Ok(trial)
    }

    pub fn first_failure(
        &mut self,
        task: Task,
        inputs: &[String],
        activity: &str,
    ) -> io::Result<Option<Trial>> {
        for input in inputs {
            let trial = self.try_on(task, input, activity)?;
            if trial.fails() {
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }
}
