//! A judged run.

use super::execution::{Execution, words};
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

    pub fn fails(&self) -> bool {
        self.outcome != Outcome::Accepted
    }

    /// Whether the output has the right groups, and only the order of lines or numbers is wrong.
    pub fn is_misordered(&self) -> bool {
        let is_right_when_sorted = |right: String| {
            let output = self.run.text();
            // Sorting the words is slow, and most wrong groups have other sizes.
            line_sizes(&right) == line_sizes(&output) && sorted(&right) == sorted(&output)
        };
        self.task.problem.is_one_case()
            && self.outcome == Outcome::Wrong
            && self.task.solve(&self.input).is_ok_and(is_right_when_sorted)
    }
}

/// How many digits each line has that has any, ascending.
fn line_sizes(output: &str) -> Vec<usize> {
    let digits = |line: &str| line.bytes().filter(u8::is_ascii_digit).count();
    let mut sizes: Vec<_> = output
        .lines()
        .map(digits)
        .filter(|&size| size > 0)
        .collect();
    sizes.sort_unstable();
    sizes
}

fn sorted(output: &str) -> Vec<Vec<&str>> {
    let mut lines: Vec<_> = output
        .lines()
        .map(|line| words(line).collect::<Vec<_>>())
        .collect();
    lines.retain(|line| !line.is_empty());
    for line in &mut lines {
        line.sort_unstable();
    }
    lines.sort_unstable();
    lines
}
