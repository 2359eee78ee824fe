//! Makes a failing input smaller and simpler for as long as it still fails.
//!
//! Candidates are lists of records and not text, so each is a valid input.

use super::task::{Program, Task, Trial};
use crate::judge::wording;
use crate::problems::Record;
use std::io;
use std::time::{Duration, Instant};

#[derive(Clone, Debug)]
pub struct Shrunk {
    pub trial: Trial,
    /// False if the time ran out first.
    pub is_minimal: bool,
}

pub fn shrink(
    task: Task,
    program: &mut Program,
    failure: Trial,
    time: Duration,
) -> io::Result<Shrunk> {
    let mut shrinker = Shrinker {
        task,
        program,
        smallest: failure,
        deadline: Instant::now().checked_add(time),
    };
    let is_minimal = match shrinker.shrink() {
        Ok(()) => true,
        Err(Stop::OutOfTime) => false,
        Err(Stop::Error(error)) => return Err(error),
    };
    let trial = shrinker.smallest;
    Ok(Shrunk { trial, is_minimal })
}

enum Stop {
    OutOfTime,
    Error(io::Error),
}

struct Shrinker<'a, 'p> {
    task: Task,
    program: &'a mut Program<'p>,
    smallest: Trial,
    deadline: Option<Instant>,
}

impl Shrinker<'_, '_> {
    fn shrink(&mut self) -> Result<(), Stop> {
        self.cut_end()?;
        let mut length = self.smallest.records.len();
        while length > 2 {
            length = length.div_ceil(2);
            self.remove_blocks(length)?;
        }
        // Any change may let a record go that was needed before.
        while self.remove_blocks(1)? || self.simplify()? {}
        Ok(())
    }

    /// Bisects for a short start that fails, which soon finds the size that overflows an array.
    fn cut_end(&mut self) -> Result<(), Stop> {
        let mut passing = 0_usize;
        while passing + 1 < self.smallest.records.len() {
            let middle = passing.midpoint(self.smallest.records.len());
            if !self.keep_if_failing(self.smallest.records[..middle].to_vec())? {
                passing = middle;
            }
        }
        Ok(())
    }

    /// Tries to do without each block of `length` records, from the last. Returns whether one went.
    fn remove_blocks(&mut self, length: usize) -> Result<bool, Stop> {
        let mut has_shrunk = false;
        for start in (0..self.smallest.records.len()).step_by(length).rev() {
            let mut rest = self.smallest.records.clone();
            rest.drain(start..rest.len().min(start + length));
            has_shrunk |= !rest.is_empty() && self.keep_if_failing(rest)?;
        }
        Ok(has_shrunk)
    }

    /// Makes the first simplification that still fails. Returns whether there was one.
    fn simplify(&mut self) -> Result<bool, Stop> {
        let simplify = self.task.problem.rules().simplify;
        for records in simplify(&self.smallest.records, self.task.layout) {
            // A candidate must sort lower, so that simplifying comes to an end.
            if self.task.input(&records) < self.smallest.input && self.keep_if_failing(records)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn keep_if_failing(&mut self, records: Vec<Record>) -> Result<bool, Stop> {
        if self.deadline.is_some_and(|end| Instant::now() >= end) {
            return Err(Stop::OutOfTime);
        }
        let size = wording::records(self.task.problem, self.smallest.records.len());
        let activity = format!("shrinking a failure of {size}");
        let trial = self.task.try_on(self.program, records, &activity);
        let trial = trial.map_err(Stop::Error)?;
        let fails = trial.fails();
        if fails {
            self.smallest = trial;
        }
        Ok(fails)
    }
}
