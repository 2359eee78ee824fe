//! The program under test, with its referee and its history.

use super::execution::Execution;
use super::history::History;
use super::referee::Referee;
use super::task::Task;
use super::trial::Trial;
use std::io;

/// Runs the program on an input. The second argument says what the run is for.
type Program<'a> = &'a mut dyn FnMut(&str, &str) -> io::Result<Execution>;

pub struct Subject<'a> {
    pub program: Program<'a>,
    pub referee: Referee,
    pub history: History,
}

impl Subject<'_> {
    pub fn try_on(&mut self, task: Task, input: &str, activity: &str) -> io::Result<Trial> {
        let run = || (self.program)(input, activity);
        let ruling = self.referee.runs(task, input, run)?;
        if let Some(other) = ruling.other {
            self.history.add(&Trial::new(task, input, other));
        }
        let trial = Trial::new(task, input, ruling.deciding);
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
