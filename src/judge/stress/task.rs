//! A problem in a face order: writes its inputs, and judges runs on them.

use super::execution::{Ending, Execution};
use super::outcome::Outcome;
use crate::model::Layout;
use crate::problems::{Problem, Record, Solver, Verdict};
use std::io;

/// Runs the program on an input. The second argument says what the run is for.
pub type Program<'a> = dyn FnMut(&str, &str) -> io::Result<Execution> + 'a;

/// A judged run.
#[derive(Clone, Debug)]
pub struct Trial {
    pub records: Vec<Record>,
    pub input: String,
    pub run: Execution,
    pub outcome: Outcome,
}

impl Trial {
    pub fn fails(&self) -> bool {
        self.outcome != Outcome::Accepted
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub problem: Problem,
    pub layout: Layout,
}

impl Task {
    /// The input of `records`, in the statement's format.
    pub fn input(self, records: &[Record]) -> String {
        let (count, mut input) = (records.len() as u64, Vec::new());
        let written = (self.problem).write(count, records.iter().copied(), self.layout, &mut input);
        written.expect("written to memory");
        String::from_utf8(input).expect("records are ASCII")
    }

    pub fn solve(self, input: &str) -> io::Result<String> {
        let mut output = Vec::new();
        let solved = self.solver().solve(input.as_bytes(), &mut output);
        solved.map_err(io::Error::other)?;
        String::from_utf8(output).map_err(io::Error::other)
    }

    /// The verdict on `run`. It is an error if `input` is not valid.
    pub fn judge(self, input: &str, run: &Execution) -> io::Result<Outcome> {
        let (input, output) = (input.as_bytes(), &run.output[..]);
        let verdict = self.solver().check(input, output, io::empty());
        Ok(match (verdict, run.ending) {
            (Verdict::JudgeFault(message), _) => return Err(io::Error::other(message)),
            (_, Ending::TimedOut(_)) => Outcome::TimedOut,
            (_, Ending::Crashed) => Outcome::Crashed,
            (_, Ending::Exited(status)) if !status.success() => Outcome::Crashed,
            (Verdict::Accepted(_), Ending::Exited(_)) => Outcome::Accepted,
            (Verdict::Wrong(_), Ending::Exited(_)) => Outcome::Wrong,
            _ => Outcome::Malformed,
        })
    }

    /// Runs `program` on `records`, and judges it.
    pub fn try_on(
        self,
        program: &mut Program,
        records: Vec<Record>,
        activity: &str,
    ) -> io::Result<Trial> {
        let input = self.input(&records);
        let run = program(&input, activity)?;
        Ok(Trial {
            outcome: self.judge(&input, &run)?,
            records,
            input,
            run,
        })
    }

    /// The first trial that fails, or else the slowest.
    pub fn worst_of(
        self,
        program: &mut Program,
        inputs: impl Iterator<Item = Vec<Record>>,
        activity: &str,
    ) -> io::Result<Trial> {
        let mut slowest: Option<Trial> = None;
        for records in inputs {
            let trial = self.try_on(program, records, activity)?;
            if trial.fails() {
                return Ok(trial);
            }
            slowest = slowest
                .into_iter()
                .chain([trial])
                .max_by_key(|t| t.run.time);
        }
        slowest.ok_or_else(|| io::Error::other("no input to run"))
    }

    fn solver(self) -> Solver<'static> {
        Solver::new(self.problem).layout(self.layout)
    }
}
