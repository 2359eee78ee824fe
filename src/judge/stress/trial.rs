//! A judged run, and one with its input.

use super::execution::Execution;
use super::outcome::Outcome;
use super::task::Task;

pub struct JudgedRun {
    pub outcome: Outcome,
    pub run: Execution,
}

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
    pub fn new(task: Task, input: &str, JudgedRun { outcome, run }: JudgedRun) -> Self {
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
