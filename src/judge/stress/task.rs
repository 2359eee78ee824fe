//! A problem in a face order: writes its inputs, and judges runs on them.

use super::execution::{Ending, Execution};
use crate::model::Layout;
use crate::problems::{Problem, Record, Solver, Verdict, dice};
use std::io;

/// Runs the program on an input. The second argument says what the run is for.
pub type Program<'a> = dyn FnMut(&str, &str) -> io::Result<Execution> + 'a;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Wrong,
    Malformed,
    Crashed,
    TimedOut,
}

/// A judged run.
#[derive(Clone, Debug)]
pub struct Trial {
    pub records: Vec<Record>,
    pub input: String,
    pub run: Execution,
    pub fault: Option<Fault>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub problem: Problem,
    pub layout: Layout,
}

impl Task {
    /// The input of `records`, in the statement's format.
    pub fn input(self, records: &[Record]) -> String {
        let (mut input, separator) = match self.problem {
            Problem::Schemes => (format!("{}\n", records.len()), " "),
            _ => (String::new(), ""),
        };
        for record in records {
            input += &match record {
                Record::Die(die) => dice::text(die, self.layout, separator),
                Record::Vision(vision) => vision.words().join(" "),
            };
            input.push('\n');
        }
        input
    }

    pub fn solve(self, input: &str) -> io::Result<String> {
        let mut output = Vec::new();
        let solved = self.solver().solve(input.as_bytes(), &mut output);
        solved.map_err(io::Error::other)?;
        String::from_utf8(output).map_err(io::Error::other)
    }

    /// What is wrong with `run`, if anything. It is an error if `input` is not valid.
    pub fn judge(self, input: &str, run: &Execution) -> io::Result<Option<Fault>> {
        let (input, output) = (input.as_bytes(), &run.output[..]);
        let verdict = self.solver().check(input, output, io::empty());
        Ok(match (verdict, run.ending) {
            (Verdict::JudgeFault(message), _) => return Err(io::Error::other(message)),
            (_, Ending::TimedOut(_)) => Some(Fault::TimedOut),
            (_, Ending::Exited(status)) if !status.success() => Some(Fault::Crashed),
            (Verdict::Accepted(_), Ending::Exited(_)) => None,
            (Verdict::Wrong(_), Ending::Exited(_)) => Some(Fault::Wrong),
            _ => Some(Fault::Malformed),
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
            fault: self.judge(&input, &run)?,
            records,
            input,
            run,
        })
    }

    /// The first trial that fails, or else the slowest.
    pub fn worst_of(
        self,
        program: &mut Program,
        inputs: &[Vec<Record>],
        activity: &str,
    ) -> io::Result<Trial> {
        let mut slowest: Option<Trial> = None;
        for records in inputs {
            let trial = self.try_on(program, records.clone(), activity)?;
            if trial.fault.is_some() {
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
