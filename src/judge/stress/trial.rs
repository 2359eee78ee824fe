//! A judged run, with its input.

use super::execution::Execution;
use super::outcome::Outcome;
use super::task::Task;
use std::io;

#[derive(Clone, Debug)]
pub struct Trial {
    pub task: Task,
    pub input: String,
    /// How many records the input has.
    pub size: usize,
    pub run: Execution,
    pub outcome: Outcome,
}

impl Trial {
    pub fn judged(task: Task, input: &str, run: Execution) -> io::Result<Self> {
        Ok(Self {
            task,
            input: input.into(),
            size: task.lines(input).count(),
            outcome: task.judge(input, &run)?,
            run,
        })
    }

    pub fn fails(&self) -> bool {
        self.outcome != Outcome::Accepted
    }
}
