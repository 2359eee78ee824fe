//! A judged run.

use super::execution::Execution;
use super::outcome::Outcome;
use super::task::Task;
use std::io;
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Trial {
    pub task: Task,
    pub input: String,
    /// How many records the input has.
    pub size: usize,
    pub run: Execution,
    pub outcome: Outcome,
}

/// A trial without its input and output, which may be megabytes.
#[derive(Clone, Copy, Debug)]
pub struct Figures {
    pub task: Task,
    pub size: usize,
    pub outcome: Outcome,
    pub time: Duration,
    pub cpu_time: Option<Duration>,
}

impl Trial {
    pub fn new(task: Task, input: &str, run: Execution) -> io::Result<Self> {
        // A judge would have stopped the program at the limit, whatever it went on to do.
        let outcome = match run.peak_mib().zip(task.limit_mib) {
            Some((peak, limit)) if peak > limit as f64 => Outcome::OutOfMemory,
            _ => task.judge(input, &run)?,
        };
        Ok(Self {
            task,
            input: input.into(),
            size: task.lines(input).count(),
            run,
            outcome,
        })
    }

    pub fn figures(&self) -> Figures {
        Figures {
            task: self.task,
            size: self.size,
            outcome: self.outcome,
            time: self.run.time,
            cpu_time: self.run.cpu_time(),
        }
    }

    pub fn fails(&self) -> bool {
        self.outcome != Outcome::Accepted
    }
}
