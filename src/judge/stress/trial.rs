//! A judged run.

use super::execution::Execution;
use super::outcome::Outcome;
use super::task::Task;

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
    pub fn new(task: Task, input: &str, (outcome, run): (Outcome, Execution)) -> Self {
        Self {
            task,
            input: input.into(),
            size: task.lines(input).count(),
            run,
            outcome,
        }
    }

    pub fn fails(&self) -> bool {
        self.outcome != Outcome::Accepted
    }
}
