//! A problem with the settings of a test: writes its inputs, and judges runs on them.

use super::execution::{Ending, Execution};
use super::outcome::Outcome;
use crate::model::Layout;
use crate::problems::{Problem, Record, Solver, Verdict};
use std::{io, time::Duration};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Task {
    pub problem: Problem,
    /// Having chosen matters for the caller's own inputs, which may have a header.
    pub chosen_layout: Option<Layout>,
    /// Whether an input has just one record.
    pub each: bool,
    pub seed: u64,
    pub reads_file: bool,
    pub writes_file: bool,
    pub limit_mib: Option<u64>,
    pub shrink_time: Duration,
}

impl Task {
    pub fn layout(self) -> Layout {
        self.chosen_layout.unwrap_or(self.problem.layout())
    }

    pub fn in_layout(mut self, layout: Layout) -> Self {
        self.chosen_layout = Some(layout);
        self
    }

    /// The input of `records`, in the statement's format.
    pub fn input(self, records: &[Record]) -> String {
        let count = records.len() as u64;
        let records = records.iter().copied();
        let mut input = Vec::new();
        let written = self
            .problem
            .write(count, records, self.layout(), &mut input);
        written.expect("written to memory");
        String::from_utf8(input).expect("records are ASCII")
    }

    /// The lines of `input` that hold its records, one each.
    pub fn lines(self, input: &str) -> impl Iterator<Item = &str> {
        input.lines().skip(self.problem.rules().has_count.into())
    }

    /// The opposite of [`Task::input`].
    pub fn records(self, input: &str) -> Vec<Record> {
        let solver = self.solver();
        let record = |line: &str| solver.read_record(line.as_bytes());
        let records: Result<_, _> = self.lines(input).map(record).collect();
        records.expect("our inputs are valid")
    }

    pub fn solve(self, input: &str) -> io::Result<String> {
        let mut output = Vec::new();
        let solved = self.solver().solve(input.as_bytes(), &mut output);
        solved.map_err(io::Error::other)?;
        String::from_utf8(output).map_err(io::Error::other)
    }

    /// The verdict on `run`. It is an error if `input` is not valid.
    pub fn judge(self, input: &str, run: &Execution) -> io::Result<Outcome> {
        let mut solver = self.solver();
        let verdict = solver.check(input.as_bytes(), run.output(), io::empty());
        let memory = run.peak_mib().zip(self.limit_mib);
        Ok(match (verdict, run.ending) {
            (Verdict::JudgeFault(message), _) => return Err(io::Error::other(message)),
            // A judge would have stopped the program at the limit, whatever it went on to do.
            _ if memory.is_some_and(|(peak, limit)| peak > limit as f64) => Outcome::OutOfMemory,
            (_, Ending::TimedOut(_)) => Outcome::TimedOut,
            (_, Ending::Crashed) => Outcome::Crashed,
            (_, Ending::Exited(status)) if !status.success() => Outcome::Crashed,
            (Verdict::Accepted(_), Ending::Exited(_)) => Outcome::Accepted,
            (Verdict::Wrong(_), Ending::Exited(_)) => Outcome::Wrong,
            _ => Outcome::Malformed,
        })
    }

    pub fn accepts(self, input: &str, output: &str) -> bool {
        let mut solver = self.solver();
        let verdict = solver.check(input.as_bytes(), output.as_bytes(), io::empty());
        verdict.is_accepted()
    }

    fn solver(self) -> Solver<'static> {
        let solver = Solver::new(self.problem);
        match self.chosen_layout {
            Some(layout) => solver.layout(layout),
            None => solver,
        }
    }
}
