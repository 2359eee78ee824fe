//! `bench`: times the solvers in memory, or a user's program against `solve`.

mod processes;
mod results;
mod solvers;

use crate::args::{Program, ReportFormat, problem};
use crate::failure::{Failure, report};
use crate::input::Input;
use crate::output::print;
use cubetab::judge::stress;
use cubetab::{Error, Generator, Layout, Problem, Solver};

use results::Row;
use std::io::Read;
use std::path::PathBuf;
use std::process::ExitCode;
use std::slice;

const AFTER_HELP: &str = "\
Without a COMMAND, it times these paths on data in memory:
  fast     what `solve` does with records that are written alike, in any layout or quoting
  general  the reader that takes every other record, one value at a time
  copy     a plain copy of the input, for comparison

With one, it times that program and `cubetab solve` as whole processes:
  $ cubetab bench schemes -- ./a.out
It then exits with 1 if the program is wrong, and 2 if it could not be timed.";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Bench {
    /// [default: all three]
    #[arg(value_parser = problem())]
    problem: Option<Problem>,
    /// How many records [default: 1000000, or for a COMMAND as many as a package's largest test]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=100_000_000))]
    count: Option<u64>,
    /// Give the programs this file, in place of random records
    #[arg(
        long,
        value_name = "FILE",
        conflicts_with = "count",
        requires = "command"
    )]
    input: Option<PathBuf>,
    /// How often to time each program
    #[arg(long, value_name = "N", default_value_t = 11, requires = "command")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// The order of the faces, such as UFRBLD [default: the problem's own]
    #[arg(long, value_name = "ORDER", requires = "command")]
    layout: Option<Layout>,
    /// How to print the results
    #[arg(long, value_enum, default_value = "text")]
    format: ReportFormat,
    #[command(flatten)]
    program: Program,
}

impl Bench {
    pub fn run(self) -> Result<ExitCode, Failure> {
        if let (Some(problem), [_, ..]) = (self.problem, &self.program.command[..]) {
            return Ok(self
                .race(problem)
                .unwrap_or_else(Failure::report_as_untested));
        }
        let mut rows = Vec::new();
        for &problem in self.problem.as_ref().map_or(Problem::ALL, slice::from_ref) {
            rows.extend(solvers::measure(problem, self.count.unwrap_or(1_000_000))?);
        }
        self.print(&rows, solvers::text)
    }

    fn race(&self, problem: Problem) -> Result<ExitCode, Failure> {
        let layout = self.layout.unwrap_or(problem.layout());
        let input = self.input(problem, layout)?;
        match processes::measure(problem, layout, input, &self.program, self.runs)? {
            Ok(rows) => self.print(&rows, processes::text),
            Err(fault) => {
                report(fault);
                report("to find a small input on which it fails, use `cubetab test`");
                Ok(ExitCode::FAILURE)
            }
        }
    }

    fn input(&self, problem: Problem, layout: Layout) -> Result<processes::Records, Failure> {
        if self.input.is_none() {
            let count = self.count.unwrap_or(stress::largest_test(problem));
            let mut bytes = solvers::room_for(problem, count)?;
            let generator = Generator::new(problem).layout(layout).count(count);
            generator.write(&mut bytes)?;
            return Ok((bytes, count));
        }
        let (mut input, mut bytes) = (Input::open(self.input.as_deref())?, Vec::new());
        let read = input.file.read_to_end(&mut bytes).map_err(Error::Read);
        match read.and_then(|_| Solver::new(problem).layout(layout).count(&bytes[..])) {
            Ok(0) => Err(Failure::at(&input.name, "it has no records")),
            Ok(count) => Ok((bytes, count)),
            Err(error) => Err(Failure::in_input(&input.name, error)),
        }
    }

    fn print(&self, rows: &[Row], text: fn(&[Row]) -> String) -> Result<ExitCode, Failure> {
        print(match self.format {
            ReportFormat::Text => results::machine() + &text(rows),
            ReportFormat::Json => results::json(rows),
        })?;
        Ok(ExitCode::SUCCESS)
    }
}
