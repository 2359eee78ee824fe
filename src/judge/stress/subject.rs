//! The program under test, with its history.

use super::execution::Execution;
use super::history::History;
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
    pub fn try_on(&mut self, task: Task, input: &str, activity: &str) -> io::Result<Trial> {
        let run = (self.program)(input, activity)?;
        let trial = Trial::judged(task, input, run)?;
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
