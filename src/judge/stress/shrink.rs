//! Makes a failing input smaller and simpler for as long as it still fails.
//!
//! Candidates are lists of records and not text, so each is a valid input.

use super::subject::Subject;
use super::task::Task;
use super::trial::Trial;
use crate::judge::wording;
use crate::problems::Record;
use std::io;
use std::time::Instant;

/// A failure that needs more records than this, spread over the whole input, is one of size.
/// Trying to do without each would take a run for every record, and remove none.
const MANY_RECORDS: usize = 50;
/// The same for a failure over a limit, where a run may take all the time allowed.
pub const FEW_RECORDS: usize = 8;

/// What is known of the input at which shrinking ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// The program passes without any one record.
    Minimal,
    /// It passes without the last record.
    Boundary,
    /// It is over a limit of time or memory. Those vary from run to run, so no exact size was sought.
    Rough,
    OutOfTime,
    /// The program passed an input that it had failed.
    Unrepeatable,
}

#[derive(Clone, Debug)]
pub struct Shrunk {
    pub trial: Trial,
    pub extent: Extent,
}

pub fn shrink(subject: &mut Subject, first: Trial) -> io::Result<Shrunk> {
    let shrunk = |trial, extent| Ok(Shrunk { trial, extent });
    if !repeats(subject, &first)? {
        return shrunk(first, Extent::Unrepeatable);
    }
    let mut shrinker = Shrinker {
        task: first.task,
        subject,
        records: first.task.records(&first.input),
        smallest: first.clone(),
        start: Instant::now(),
    };
    let mut extent = shrinker.shrink()?;
    if shrinker.is_late() {
        extent = Extent::OutOfTime;
    }
    let smallest = shrinker.smallest;

    // A program that fails by chance shrinks to any input at all, so that is confirmed too.
    let is_rough = smallest.outcome.is_over_a_limit();
    if repeats(subject, &smallest)? && (is_rough || repeats(subject, &smallest)?) {
        shrunk(smallest, extent)
    } else if is_rough && !subject.history.is_erratic() {
        shrunk(first, Extent::Rough)
    } else if smallest.is_misordered() {
        // A few groups are often in order by luck, but they show the fault best.
        shrunk(smallest, Extent::Unrepeatable)
    } else {
        shrunk(first, Extent::Unrepeatable)
    }
}

fn repeats(subject: &mut Subject, failure: &Trial) -> io::Result<bool> {
    let again = subject.try_on(failure.task, &failure.input, "confirming a failure")?;
    Ok(again.fails())
}

struct Shrinker<'a, 'p> {
    task: Task,
    subject: &'a mut Subject<'p>,
    smallest: Trial,
    /// The records of `smallest`.
    records: Vec<Record>,
    start: Instant,
}

impl Shrinker<'_, '_> {
    fn shrink(&mut self) -> io::Result<Extent> {
        if self.smallest.outcome.is_over_a_limit() {
            while self.remove_blocks(self.len().div_ceil(2))? {}
            if self.len() > FEW_RECORDS {
                return Ok(Extent::Rough);
            }
        } else {
            self.cut_end()?;
        }
        let mut length = self.len();
        while length > 2 && !self.is_late() {
            length = length.div_ceil(2);
            let has_shrunk = self.remove_blocks(length)?;
            if !has_shrunk && self.len() > MANY_RECORDS.max(6 * length) {
                while self.simplify()? {}
                if self.keep_if_failing(self.records[..self.len() - 1].to_vec())? {
                    self.cut_end()?;
                }
                return Ok(Extent::Boundary);
            }
        }
        // Any change may let a record go that was needed before.
        while !self.is_late() && (self.remove_blocks(1)? || self.simplify()?) {}
        Ok(Extent::Minimal)
    }

    fn len(&self) -> usize {
        self.records.len()
    }

    fn is_late(&self) -> bool {
        self.start.elapsed() >= self.task.shrink_time
    }

    /// Bisects for a start that fails, and that passes without its last record.
    fn cut_end(&mut self) -> io::Result<()> {
        let mut passing = 0_usize;
        while passing + 1 < self.len() {
            let middle = passing.midpoint(self.len());
            if !self.keep_if_failing(self.records[..middle].to_vec())? {
                passing = middle;
            }
        }
        Ok(())
    }

    /// Tries to do without each block of `length` records, from the last. Returns whether one went.
    fn remove_blocks(&mut self, length: usize) -> io::Result<bool> {
        let mut has_shrunk = false;
        for start in (0..self.len()).step_by(length).rev() {
            let mut rest = self.records.clone();
            rest.drain(start..rest.len().min(start + length));
            has_shrunk |= !rest.is_empty() && self.keep_if_failing(rest)?;
        }
        Ok(has_shrunk)
    }

    /// Makes the first simplification that still fails. Returns whether there was one.
    fn simplify(&mut self) -> io::Result<bool> {
        let simplify = self.task.problem.rules().simplify;
        for records in simplify(&self.records, self.task.layout()) {
            // A candidate must sort lower, so that simplifying comes to an end.
            if self.task.input(&records) < self.smallest.input && self.keep_if_failing(records)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn keep_if_failing(&mut self, records: Vec<Record>) -> io::Result<bool> {
        if self.is_late() {
            return Ok(false);
        }
        let size = wording::records(self.task.problem, self.len());
        let activity = format!("shrinking a failure of {size}");
        let input = self.task.input(&records);
        let trial = self.subject.try_on(self.task, &input, &activity)?;
        let fails = trial.fails();
        if fails {
            self.smallest = trial;
            self.records = records;
        }
        Ok(fails)
    }
}
